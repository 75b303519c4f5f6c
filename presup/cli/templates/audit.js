"use strict";
const byId = (id) => document.getElementById(id);
const form = byId("filters");
const filtered = [...document.querySelectorAll("[data-number]")];
const findings = [...document.querySelectorAll("#findings article")];
const findingOf = new Map(findings.map((finding) => [finding.dataset.number, finding]));
const questions = [...document.querySelectorAll("#transcript article")];

function applyFilters() {
  const chosen = [...form.querySelectorAll("select")].filter((select) => select.value);
  for (const item of filtered) {
    const values = { ...item.dataset, review: findingOf.get(item.dataset.number)?.dataset.review };
    item.hidden = !chosen.every((select) => values[select.name]?.split(" ").includes(select.value));
  }
  const shown = questions.filter((article) => !article.hidden).length;
  const names = chosen.map((select) => select.selectedOptions[0].text).join(", ");
  byId("shown").textContent =
    chosen.length ? `Showing ${shown} of ${questions.length} questions: ${names}.` : "";
  byId("no-findings").hidden = findings.some((finding) => !finding.hidden);
}

// Each finding has a key of its own, so that two open copies do not undo each other's work.
const keyOf = (finding) => `presup:${byId("export").dataset.case}:${finding.dataset.number}`;
const noteOf = (finding) => finding.querySelector("textarea");

function showReview(finding, review) {
  finding.dataset.review = review;
  for (const button of finding.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", button.value === review);
  }
}

function showProgress() {
  const done = findings.filter((finding) => finding.dataset.review !== "open").length;
  byId("progress").textContent = `${done} of ${findings.length} reviewed.`;
}

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    byId("unsaved").hidden = false;
    return null;
  }
}

function load() {
  for (const finding of findings) {
    const saved = withStorage((storage) => JSON.parse(storage.getItem(keyOf(finding))));
    showReview(finding, saved?.review ?? finding.dataset.review ?? "open");
    if (saved) noteOf(finding).value = saved.note;
  }
  showProgress();
}

function save(finding) {
  const saved = JSON.stringify({ review: finding.dataset.review, note: noteOf(finding).value });
  withStorage((storage) => storage.setItem(keyOf(finding), saved));
}

function decide(finding, review) {
  showReview(finding, finding.dataset.review === review ? "open" : review);
  showProgress();
  save(finding);
}

function step(from, by) {
  const shown = findings.filter((finding) => !finding.hidden);
  const next = from ? shown[shown.indexOf(from) + by] : shown[0];
  if (!next) return;
  next.focus();
  byId(`q${next.dataset.number}`).scrollIntoView({ block: "center" });
  next.scrollIntoView({ block: "nearest" });
}

function exportReview() {
  const rows = findings.map((finding) => [
    ...JSON.parse(finding.dataset.row), finding.dataset.review, noteOf(finding).value,
  ]);
  // A spreadsheet would run a cell that starts like a formula.
  const cell = (text) => `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
  const headings = [...JSON.parse(byId("export").dataset.headings), "Review", "Note"];
  // Excel would take a cite such as 17:11 for a time of day.
  for (const row of rows) row[1] = row[1].replace(/^(?=\d)/, "at ");
  const lines = [headings, ...rows].map((row) => row.map(cell).join(",") + "\r\n");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  link.download = "review.csv";
  link.click();
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".review button")) decide(target.closest("article"), target.value);
  // A link must arrive even where a filter hides its target.
  const link = target.closest("a[href^='#']");
  const article = link && byId(link.hash.slice(1))?.closest("article");
  if (article) article.hidden = false;
});
document.addEventListener("input", ({ target }) => {
  if (target.matches("textarea")) save(target.closest("article"));
});
document.addEventListener("keydown", (event) => {
  const finding = event.target.closest("#findings article");
  if (event.key === "Escape") finding?.focus();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("textarea, select")) return;
  const action = {
    j: () => step(finding, 1),
    k: () => step(finding, -1),
    ...(finding && {
      y: () => decide(finding, "kept"),
      x: () => decide(finding, "dismissed"),
      n: () => noteOf(finding).focus(),
    }),
  }[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
});
byId("export").addEventListener("click", exportReview);
form.addEventListener("change", applyFilters);
window.addEventListener("pageshow", applyFilters);
window.addEventListener("storage", load);
load();
for (const control of [form, ...document.querySelectorAll(".review")]) control.hidden = false;
byId("keys").hidden = !findings.length;

"use strict";
const form = document.getElementById("filters");
const articles = [...document.querySelectorAll("article")];
const questions = articles.filter((article) => article.closest("#transcript"));

function applyFilters() {
  const chosen = [...form.querySelectorAll("select")].filter((select) => select.value);
  for (const article of articles) {
    article.hidden = !chosen.every(
      (select) => article.dataset[select.name].split(" ").includes(select.value),
    );
  }
  const shown = questions.filter((article) => !article.hidden).length;
  const names = chosen.map((select) => select.selectedOptions[0].text).join(", ");
  document.getElementById("shown").textContent =
    chosen.length ? `Showing ${shown} of ${questions.length} questions: ${names}.` : "";
  document.getElementById("no-findings").hidden =
    Boolean(document.querySelector("#findings article:not([hidden])"));
}

// A link must arrive even where a filter hides its target.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  const article = link && document.getElementById(link.hash.slice(1)).closest("article");
  if (article) article.hidden = false;
});
form.addEventListener("change", applyFilters);
window.addEventListener("pageshow", applyFilters);
form.hidden = false;

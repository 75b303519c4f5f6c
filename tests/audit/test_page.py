"""The HTML page, in a real browser."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from presup.cli.audit_formats import write_audit

FERRY = Path(__file__).with_name("ferry.txt").read_text("utf-8")


@pytest.fixture
def show(browser, engine, tmp_path):
    """Open a transcript's page, which must log no error and ask for nothing but itself."""
    file, page = tmp_path / "audit.html", browser.new_page()
    problems, requests = [], []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", problems.append)
    page.on("request", lambda request: requests.append(request.url))

    def open_page(transcript, title="ferry.txt"):
        with file.open("w", encoding="utf-8") as stream:
            write_audit(engine.audit(transcript), stream, "html", title, show_all=False)
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert (problems, set(requests)) == ([], {file.as_uri()})


def test_findings_stand_beside_the_transcript(show):
    page = show(FERRY)
    expect(page.locator("#f1 .claim")).to_have_text("You silenced the fog alarm.")
    expect(page.locator("#q8 mark").last).to_contain_text("stop")
    expect(page.locator(".bars .loaded td").first).to_have_text("4")
    left, right = (page.locator(name).bounding_box() for name in ("#findings", "#transcript"))
    assert (left["y"], left["x"] + left["width"]) == (right["y"], right["x"])


@pytest.mark.parametrize(
    ("label", "choice", "findings", "questions"),
    [("Witness", "OTTO MARSH", 1, 2), ("Type", "check", 0, 2), ("Record", "denied", 1, 1)],
)
def test_filters(show, label, choice, findings, questions):
    page = show(FERRY)
    page.get_by_role("combobox", name=label).select_option(label=choice)
    expect(page.locator("#findings article:visible")).to_have_count(findings)
    expect(page.locator("#transcript article:visible")).to_have_count(questions)


def test_the_page_filters_by_volume_examiner_and_examination(show):
    direct = "DIRECT EXAMINATION BY MS. BIRCH:\nQ. Why did you hide the key?\nA. I never hid it.\n"
    page = show({"day 1": FERRY, "day 2": direct})
    for label, choice in [
        ("Volume", "day 2"),
        ("Examiner", "MS. BIRCH"),
        ("Examination", "direct"),
    ]:
        page.get_by_role("combobox", name=label).select_option(label=choice)
        expect(page.locator("#transcript article:visible")).to_have_count(1)
        expect(page.locator("#log td:visible").first).to_contain_text("day 2, line 2")
        page.get_by_role("combobox", name=label).select_option(label="all")


def test_the_keyboard_reaches_evidence_that_a_filter_hides(show):
    page = show(FERRY)
    page.get_by_role("combobox", name="Record").press("End")
    expect(page.locator("#q3")).to_be_hidden()
    for key in ["Tab", "Tab", "j", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#a3")).to_be_focused()
    expect(page.locator("#a3")).to_be_in_viewport()


def test_a_review_by_keyboard_survives_a_reload_and_exports(show):
    page = show(FERRY)
    page.keyboard.type('jyn=next, and "key"')
    page.keyboard.press("Escape")
    page.keyboard.type("jx")
    page.reload()
    expect(page.locator("#f1 [aria-pressed=true]")).to_have_text("Keep")
    expect(page.locator("#progress")).to_contain_text("2 of")
    page.get_by_role("combobox", name="Review").select_option("dismissed")
    expect(page.locator("#findings article:visible")).to_have_id("f2")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export review").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as lines:
        first, second, third, *_ = csv.DictReader(lines)
    assert (first["Cite"], first["Note"]) == ("at 17:11-14", '\'=next, and "key"')
    assert [each["Review"] for each in (first, second, third)] == ["kept", "dismissed", "open"]


def test_a_review_belongs_to_its_transcript(show):
    show(FERRY).locator("#f1").get_by_role("button", name="Dismiss").click()
    page = show(FERRY.replace("fog alarm", "fire alarm"))
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)


def test_a_review_that_cannot_be_stored_says_so(show):
    page = show(FERRY)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.keyboard.type("jy")
    expect(page.get_by_role("alert")).to_contain_text("Export it")


def test_printing_shows_everything_in_one_column(show):
    page = show(FERRY)
    page.emulate_media(media="print")
    expect(page.locator("select:visible")).to_have_count(0)
    findings, last = (page.locator(name).bounding_box() for name in ("#findings", "#q1"))
    assert last["y"] > findings["y"] + findings["height"]


def test_markup_in_a_transcript_stays_text(show):
    markup = '</p><img src="x"><script>document.title = 1</script>'
    page = show(f"Q. Why did you hide the key? {markup}\nA. {markup}\n", title=markup)
    expect(page.locator("#a1")).to_contain_text(markup)
    expect(page).to_have_title(f"Audit of {markup}")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)

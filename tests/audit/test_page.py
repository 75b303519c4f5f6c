"""The HTML page, in a real browser."""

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
    assert (problems, requests) == ([], [file.as_uri()])


def test_findings_stand_beside_the_transcript(show):
    page = show(FERRY)
    expect(page.locator("#f1 .claim")).to_have_text("You silenced the fog alarm.")
    expect(page.locator("#q8 mark").last).to_contain_text("stop")
    expect(page.locator(".bars .loaded td").first).to_have_text("5")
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


def test_the_keyboard_reaches_evidence_that_a_filter_hides(show):
    page = show(FERRY)
    for key in ["Tab"] * 4 + ["End"]:
        page.keyboard.press(key)
    expect(page.locator("#q3")).to_be_hidden()
    for key in ["Tab"] * 3 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#a3")).to_be_focused()
    expect(page.locator("#a3")).to_be_in_viewport()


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

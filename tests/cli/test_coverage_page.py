"""The coverage page, in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

CORPUS = "The judge rose.\nThe clerk didn't sit.\nWill it flood again?\nI know him.\n"


@pytest.fixture
def show(browser, presup, write):
    """Open a corpus's page, which must log no error and ask for nothing but itself."""
    address, page = Path("page.html").absolute().as_uri(), browser.new_page()
    problems, requests = [], []
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: requests.append(request.url))

    def open_page(corpus, *arguments, name="corpus.txt"):
        assert (
            presup("coverage", "-i", write(name, corpus), "-o", "page.html", *arguments).status == 0
        )
        page.goto(address)
        return page

    yield open_page
    page.close()
    assert (problems, requests) == ([], [address])


def test_the_charts_are_drawn_to_scale(show):
    page = show(CORPUS)
    expect(page.locator("#families tbody th")).to_have_text(["definite", "iterative"])
    two, one = (bar.bounding_box()["width"] for bar in page.locator("#families rect").all())
    assert two == pytest.approx(2 * one, abs=1)
    assert one > 100
    cells = page.locator("#embeddings tbody tr").first.locator("td")
    expect(cells).to_have_text(["1", "1", "0"])
    expect(cells.last).not_to_have_css("background-color", "rgb(197, 215, 242)")
    expect(cells.first).to_have_css("background-color", "rgb(197, 215, 242)")


def test_the_keyboard_reaches_the_gaps(show):
    page = show(CORPUS)
    for key in ["Tab"] * 7 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#gaps")).to_be_focused()
    expect(page.locator("#gaps mark", has_text="know")).to_be_in_viewport()


def test_it_fits_paper_and_a_phone(show):
    page = show(CORPUS)
    page.set_viewport_size({"width": 380, "height": 700})
    assert page.locator("html").evaluate("root => root.scrollWidth") == 380
    page.emulate_media(media="print")
    expect(page.locator("nav")).to_be_hidden()
    expect(page.locator("section:visible")).to_have_count(8)


def test_a_diff_comes_first(show, write):
    overlay = write("mine.yaml", "format: 1\ndisable: [iterative.again]\n")
    page = show(CORPUS, "--lexicon", overlay, "--diff")
    expect(page.locator("section").first.locator("#lost del")).to_have_text("It flooded before.")


def test_markup_in_a_corpus_stays_text(show):
    markup, name = '<img src="x"><script>document.title = 1</script>', "<img src=y>.txt"
    page = show(f"I know him. {markup}", name=name)
    expect(page.locator("#gaps q").first).to_contain_text(markup)
    expect(page).to_have_title(f"Coverage of {name}")
    assert page.locator("img, script").count() == 0

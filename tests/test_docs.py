"""Run the examples in the README and the docs, each page in an empty folder of its own.

In a `console` block, `$ presup ...` must print exactly what follows it, and `$ cat NAME` makes the
file that it shows. The `pycon` blocks of a page are one doctest. `sh` blocks are not run.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from presup.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]


def pages_with(language):
    fence = re.compile(rf"^```{language}\n(.*?)^```$", re.MULTILINE | re.DOTALL)
    found = {page.name: fence.findall(page.read_text("utf-8")) for page in PAGES}
    return [pytest.param(blocks, id=name) for name, blocks in found.items() if blocks]


@pytest.fixture(autouse=True)
def _empty_folder(engine, tmp_path, monkeypatch):
    # Asking for `engine` gets a first download, and its message, out of the way.
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("blocks", pages_with("console"))
def test_console_examples(blocks, capsys):
    before, *steps = re.split(r"^\$ ", "".join(blocks), flags=re.MULTILINE)
    assert not before, "A console block starts with a command."
    for step in steps:
        command, _, shown = step.replace("\\\n", "").partition("\n")
        program, *arguments = shlex.split(command, comments=True)
        if program == "cat" and not Path(*arguments).exists():
            Path(*arguments).write_text(shown, "utf-8")
        if program == "cat":
            printed = Path(*arguments).read_text("utf-8")
        else:
            assert program == "presup", f"Put `{command}` in an sh block."
            main(arguments)
            printed = "".join(capsys.readouterr())
        assert printed.rstrip("\n") == shown.rstrip("\n"), command


@pytest.mark.parametrize("blocks", pages_with("pycon"))
def test_python_examples(blocks):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "page", None, 0)
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    results = runner.run(examples, out=report.append)
    assert results.attempted
    assert not results.failed, "".join(report)


def anchors_of(page):
    prose = re.sub(r"^```.*?^```$", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return [re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_each_link_leads_to_one_place(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchors_of(target).count(anchor) == 1, f"{name}#{anchor}"

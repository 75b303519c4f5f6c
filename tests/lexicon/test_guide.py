"""docs/lexicon.md must be enough by itself, and must list exactly what the code has."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from presup.lexicon import schema
from presup.lexicon.tables import SHAPES

GUIDE = (Path(__file__).parents[2] / "docs" / "lexicon.md").read_text("utf-8")


def listed(heading):
    """The names in the first column of the table under a heading."""
    section = GUIDE.partition(f"\n### {heading}\n")[2].partition("\n#")[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    return sorted(name.replace("`", "") for cell in cells for name in cell.split(", "))


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("Keys of a file", schema.Document.yaml_keys()),
        ("Attributes", schema.Group.yaml_keys()),
        ("Keys of a rule", schema.Rule.yaml_keys()),
        ("Keys of a pattern", schema.Pattern.yaml_keys()),
        ("Keys of an example", schema.Example.yaml_keys()),
    ],
)
def test_the_reference_lists_what_the_code_has(heading, names):
    assert listed(heading) == sorted(names)


def test_the_reference_lists_every_table(engine):
    assert listed("The tables") == sorted(engine.pipeline.lexicon.tables)
    assert set(SHAPES) <= set(engine.pipeline.lexicon.tables)


def test_every_overlay_and_recipe_is_sound(faults):
    blocks = re.findall(r"^```yaml\n(format: .*?)^```", GUIDE, re.MULTILINE | re.DOTALL)
    recipes = re.findall(
        r"^\| [a-z ]+ \| `((?:classes|tables|remove|disable): .*)` \|$", GUIDE, re.MULTILINE
    )
    assert blocks
    assert recipes
    assert faults(*(block.encode() for block in blocks), *recipes) == []


def test_the_walk_through_works_from_an_outside_folder(engine, tmp_path):
    walk = GUIDE.partition("\n## Walk-through\n")[2].partition("\n## ")[0]
    blocks = "".join(re.findall(r"^```console\n(.*?)^```", walk, re.MULTILINE | re.DOTALL))
    printed = {"extract": "", "coverage": ""}
    for step in re.split(r"^\$ ", blocks, flags=re.MULTILINE)[1:]:
        command, _, shown = step.replace("\\\n", "").partition("\n")
        program, first, *rest = shlex.split(command)
        if program == "cat":
            (tmp_path / first).write_text(shown, "utf-8")
        elif first in printed:
            printed[first] += subprocess.check_output(
                [sys.executable, "-m", program, first, *rest], cwd=tmp_path, encoding="utf-8"
            )
    assert "2 gained, 0 lost" in printed["coverage"]
    for output in printed.values():
        assert "We lost." in output
        assert "You did not call us." in output

import json
import re
from pathlib import Path

import pytest

from presup.lexicon import schema
from presup.resources import builtin_folders

RULE = """format: 1
family: manner
rules:
  - id: my.alone
    match: {word: alone, as: adverb, parent: {as: verb, is: past}}
    presupposes: "{event}"
    slots: {event: [clause verb, drop adverb]}
    examples:
      - {text: She ate alone., gives: She ate.}
      - {text: She eats alone., gives: []}
"""


def test_the_starter_is_sound_as_written_and_with_every_sample_switched_on(presup, write):
    assert presup("lexicon", "init").status == 0
    assert presup("lexicon", "check", "lexicon.yaml").status == 0
    write("on.yaml", re.sub(r"(?m)^  # ", "  ", Path("lexicon.yaml").read_text("utf-8")))
    outcome = presup("lexicon", "check", "on.yaml")
    assert outcome.out == "1 file: 0 errors. 2 examples of 1 rule: 0 failures.\n"


def test_init_keeps_an_existing_file(presup, write):
    write("mine/lexicon.yaml", "work")
    assert presup("lexicon", "init", "mine").failed_with(1, "exists already")
    assert Path("mine/lexicon.yaml").read_text() == "work"


def test_the_starter_points_to_the_schema_of_the_validator(presup):
    presup("lexicon", "init", "new/verbs.yaml")
    name = Path("new/verbs.yaml").read_text("utf-8").splitlines()[0].partition("$schema=")[2]
    written = json.loads(Path("new", name).read_text())
    assert written == json.loads(presup("lexicon", "schema").out)
    assert list(written["properties"]) == schema.Document.yaml_keys()
    assert list(written["$defs"]["Pattern"]["properties"]) == schema.Pattern.yaml_keys()


def test_check_runs_examples_under_the_embeddings_unless_told_not_to(presup, write):
    outcome = presup("lexicon", "check", write("a.yaml", RULE))
    assert outcome.status == 1
    assert "a.yaml:9: rule my.alone: under the negation embedding" in outcome.out
    write("a.yaml", RULE.replace("gives: She ate.", "gives: She ate., embeds: no"))
    assert presup("lexicon", "check", "a.yaml").status == 0


def test_check_runs_the_sound_rules_despite_other_errors(presup, write):
    write("a.yaml", RULE.replace("She ate.}", "She slept.}") + "disable: nothing\n")
    outcome = presup("lexicon", "check", "a.yaml", "absent.yaml")
    assert outcome.status == 1
    assert "absent.yaml: cannot be read" in outcome.out
    assert outcome.out.endswith("2 files: 2 errors. 2 examples of 1 rule: 1 failure.\n")


def test_check_runs_no_example_over_a_broken_table(presup, write):
    outcome = presup("lexicon", "check", write("a.yaml", RULE + "tables: {pronouns: {she: []}}"))
    assert (outcome.status, outcome.err) == (1, "")
    assert outcome.out.endswith("1 error. 0 examples of 0 rules: 0 failures.\n")


def test_check_shows_which_builtin_example_an_overlay_breaks(presup, write):
    write(
        "a.yaml",
        "format: 1\nclasses: {non_manner_adverb: quietly}\n"
        "remove: {classes: {manner_adverb: quietly}}",
    )
    outcome = presup("lexicon", "check", str(builtin_folders()[-1] / "manner.yaml"), "a.yaml")
    assert '"He shut the door quietly." should give "He shut the door."' in outcome.out


def test_a_file_cannot_control_the_terminal(presup, write):
    write("a.yaml", 'format: 1\ndisable: "\\e[2J\\e]0;x\\a"')
    outcome = presup("lexicon", "check", "a.yaml")
    assert "unknown rule" in outcome.out
    assert not {"\x1b", "\a"} & set(outcome.out)


def test_show_finds_the_lemma_of_a_phrase(presup):
    [record] = presup("lexicon", "show", "Found", "out", "--format", "json").records
    [factive] = [each for each in record["classes"] if each["class_name"] == "factive_verb"]
    assert (factive["word"], factive["senses"][0]["signature"]) == ("find out", "+/+")
    assert "factive.verb" in factive["rules"]


def test_show_names_the_rules_that_spell_a_word_out(presup):
    assert "iterative.again" in presup("lexicon", "show", "again").out


def test_show_offers_the_nearest_word(presup):
    assert presup("lexicon", "show", "regrt").failed_with(1, "did you mean 'regret'?")


OWN = """format: 1
classes:
  # Verbs of the sea.
  sailing_verb: [tack]
rules:
  # A second go at sailing.
  - id: iterative.sailing
    family: iterative
    match: {class: sailing_verb, as: verb}
    presupposes: "{event}"
    slots: {event: [clause verb, prior]}
    examples:
      - {text: "We tacked.", gives: "We tacked before."}
      - {text: "We sank.", gives: []}
disable: [iterative.again]
"""


def test_all_that_is_listed_has_a_meaning(presup, engine):
    [items] = presup("lexicon", "list", "--format", "json").records
    names = {each["name"] for each in items}
    assert {*engine.pipeline.registry.triggers, *engine.pipeline.lexicon.classes} <= names
    assert {"finite", "clause X", "negate"} <= names
    assert [each["name"] for each in items if not each["meaning"]] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_overlays_comments_are_its_meanings(presup, tmp_path, encoding):
    (tmp_path / "own.yaml").write_text(OWN, encoding, newline="\r\n")
    out = presup("lexicon", "list", "rules", "classes", "--lexicon", "own.yaml").out
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert "sailing_verb Verbs of the sea." in lines
    assert any(line.startswith("iterative.sailing A second go at sailing. ") for line in lines)
    assert "iterative.again " not in out


def test_show_takes_a_rules_id(presup, tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    out = presup("lexicon", "show", "iterative.sailing", "--lexicon", "own.yaml").out
    assert '(own.yaml:7)\n  A second go at sailing. "We tacked." gives "We tacked before."' in out
    assert "\n  classes: sailing_verb\n" in out
    assert out.endswith('    - {text: "We sank.", gives: []}\n')
    assert "disabled" in presup("lexicon", "show", "iterative.again", "--lexicon", "own.yaml").out
    assert presup("lexicon", "show", "factive.verbs").failed_with(1, "'factive.verb'?")

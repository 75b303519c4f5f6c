import pytest

RULE = """
    family: manner
    rules:
      - id: my.rule
        match: {word: quietly, parent: {as: verb}}
        presupposes: "{event}"
        slots: {event: clause verb}
        examples:
          - {text: He ran quietly., gives: He ran quietly.}
          - {text: He ran., gives: []}
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "problem"),
    [
        ("match:", "mtch:", 5, "unknown key 'mtch'; did you mean 'match'?"),
        ("as: verb", "as: verb, clas: factive_verb", 5, "did you mean 'class'?"),
        ("as: verb", "as: verb, class: factive_vrb", 5, "did you mean 'factive_verb'?"),
        ("as: verb", "as: verb, is_not: finit", 5, "did you mean 'finite'?"),
        ("as: verb", "as: verb, dep: pcmop", 5, "did you mean 'pcomp'?"),
        ("as: verb", "as: verb, pos: verb", 5, "did you mean 'VERB'?"),
        ("as: verb", "as: verb, side: left", 5, "'side' must be 'before' or 'after'"),
        ("as: verb", "as: verb, tree: 'VP <<'", 5, "tree pattern"),
        ("word: quietly", "word: very quietly", 5, "more than one word"),
        ('"{event}"', '"{evnt}"', 6, "unknown slot 'evnt'; did you mean 'event'?"),
        ('"{event}"', '"{event} [be] odd"', 6, "must be a phrase"),
        ("clause verb", "[clause verb, negat]", 7, "did you mean 'negate'?"),
        ("clause verb", "clause vrb", 7, "unknown capture 'vrb'"),
        ("slots:", "dep: advmod\n        slots:", 7, "it belongs to a pattern"),
        ("slots:", "overrides: manner.advrb\n        slots:", 7, "did you mean 'manner.adverb'?"),
        ("slots:", "strength: 1.5\n        slots:", 7, "from 0 to 1"),
        ("gives: []", "gives: He ran.", 8, "must not fire"),
        ("text: He ran.,", "text: He ran, I think.,", 10, "holds a comma in quotes"),
        ("family: manner", "kind: lexical", 4, "name its family"),
    ],
)
def test_a_slip_in_a_rule_gives_one_fault_with_its_line_and_id(faults, old, new, line, problem):
    [fault] = faults(RULE.replace(old, new))
    assert fault.startswith(f"1.yaml:{line}: rule my.rule: ")
    assert problem in fault


@pytest.mark.parametrize(
    ("overlay", "problem"),
    [
        ("disable: manner.adverbs", "did you mean 'manner.adverb'?"),
        ("remove: {classes: {factive_verb: regrett}}", "did you mean 'regret'?"),
        ("remove: {classes: {factive_vrb: regret}}", "did you mean 'factive_verb'?"),
        ("remove: {tables: {kinds: poodel}}", "did you mean 'poodle'?"),
        ("remove: {tables: {knds: poodle}}", "did you mean 'kinds'?"),
        ("remove: {tables: {be_forms: past plural}}", "is needed"),
        ("remove: {tables: {factual_modals: [could, would]}}", "at least one row"),
        ("classes: {factive_verbs: [grok]}", "did you mean 'factive_verb'?"),
        ("classes: {factive_verb: 'grok, suss'}", "[grok, suss]"),
        ("classes: {factive_verb: [intuited]}", "by its base form, 'intuit'"),
        ("classes: {filler: ''}", "a word is missing"),
        ("classes: {factive_verb: {words: grok, signature: ++}}", "such as +/+"),
        ("classes: {change_of_object: [frob]}", "needs a 'state'"),
        ("classes: {change_of_subject: {words: frob, state: '{subjct} [be] up'}}", "'subject'?"),
        (
            "classes: {change_of_object: "
            "{words: frob, state: '{object} [be] up', object: [place_nuon]}}",
            "unknown class 'place_nuon'; did you mean 'place_noun'?",
        ),
        ("tables: {pronouns: {he: [he, him]}}", "reflexive"),
        ("tables: {pronoun_forms: {xem: xe}}", "no row in the table pronouns"),
        ("tables: {verb_forms: {grok: grokked}}", "five forms"),
        ("tables: {strength_weights: {base: nan}}", "a number"),
        ("tables: {strength_weights: {base: -99999}}", "a number"),
        ("tables: {strength_by_status: {gvien: 1}}", "did you mean 'given'?"),
        ("tables: {numbers: {dozen: twelve}}", "digits"),
        ("tables: {wording: {negation: []}}", "one word or phrase"),
        ("tables: {kinds: {Kelpie: dog}}", "lower case"),
        ("tables: {verbforms: {}}", "did you mean 'verb_forms'?"),
        ("tables: [kinds]", "'key: value'"),
    ],
)
def test_a_slip_in_words_or_tables_gives_one_fault(faults, overlay, problem):
    [fault] = faults(overlay)
    assert fault.startswith("1.yaml:2: ")
    assert problem in fault


def test_a_row_that_others_point_to_cannot_be_removed_alone(faults):
    found = faults("remove: {tables: {pronouns: he}}")
    assert any("'him' points to 'he'" in fault for fault in found)


def test_an_id_may_be_used_again_only_in_another_file(faults):
    assert faults(RULE, RULE) == []
    [fault] = faults(RULE + RULE.partition("rules:\n")[2])
    assert fault == "1.yaml:11: rule my.rule: the id is also used at 1.yaml:4"


def test_lines_stay_right_after_faulty_parts_are_cut_out(faults):
    broken = RULE.replace("rules:\n", "rules:\n      - oops\n      - {match: {}}\n")
    found = faults(broken.replace("quietly,", "quietly, side: x, is: vrb,"), "disable: nothing")
    places = [fault.partition(": ")[0] for fault in found]
    assert places == ["1.yaml:4", "1.yaml:5", "1.yaml:7", "1.yaml:7", "2.yaml:2"]


def test_a_template_of_one_slot_needs_no_quotes(faults):
    assert faults(RULE.replace('"{event}"', "{event}")) == []

import pytest

from presup import LexiconError

GROK = "classes: {factive_verb: [grok]}"
QUIETLY = "He shut the door quietly."
MANNER = """
    rules:
      - id: manner.adverb
        match: {word: quietly, parent: {as: verb}}
        presupposes: "{agent} [be] quiet"
        slots: {agent: subject_of verb}
        edits: past
        examples:
          - {text: He shut it quietly., gives: He was quiet.}
          - {text: He shut it., gives: []}
"""


def of_family(engine, text, family):
    return [each for each in engine.analyze(text).presuppositions if each.family == family]


def test_a_word_added_to_a_class_is_extracted_and_projected_like_the_rest(overlaid):
    engine = overlaid(GROK)
    text = "She doesn't grok that your dog barked."
    [fact] = of_family(engine, text, "factive")
    [owned] = [each for each in of_family(engine, text, "possessive") if not each.redundant]
    assert (fact.text, fact.status) == ("Your dog barked.", "projected")
    assert owned.embeddings == ("negation", "attitude")


def test_an_overlay_does_not_outlive_its_engine(overlaid, engine):
    overlaid(GROK)
    assert not of_family(engine, "She doesn't grok that we lost.", "factive")


def test_new_attributes_replace_the_old_entry_of_that_word_alone(overlaid, engine):
    changed = overlaid("classes: {factive_verb: {words: regret, strength: 0.1}}")

    def strength(engine, verb):
        return of_family(engine, f"She doesn't {verb} that we lost.", "factive")[0].strength

    assert strength(changed, "regret") < 0.5 < strength(engine, "regret")
    assert strength(changed, "resent") == strength(engine, "resent")
    [entry] = [e for e in changed.pipeline.lexicon.predicates("regret", "that") if e.pos == "VERB"]
    assert (entry.strength, entry.signature) == (0.1, "+/+")


def test_listing_a_known_word_again_changes_nothing(overlaid, engine):
    lexicon = overlaid("classes: {factive_verb: [know], change_of_object: [fix]}").pipeline.lexicon
    assert lexicon.classes == engine.pipeline.lexicon.classes


def test_a_removed_word_neither_triggers_nor_embeds(overlaid):
    engine = overlaid(*["remove: {classes: {factive_verb: [Resent]}}"] * 2)
    assert not of_family(engine, "She resents that we lost.", "factive")
    assert not engine.pipeline.lexicon.predicates("resent", "that")


def test_rows_are_added_changed_and_removed(overlaid):
    engine = overlaid("""
        tables:
          kinds: {kelpie: [dog]}
          wording: {"earlier, after the verb": earlier}
        remove: {tables: {kinds: poodle}}
    """)

    def status(breed):
        return of_family(engine, f"If you have a {breed}, your dog is clever.", "possessive")[
            0
        ].status

    assert (status("kelpie"), status("poodle")) == ("filtered", "projected")
    assert (
        of_family(engine, "He stopped working.", "aspectual")[0].text == "He was working earlier."
    )


def test_a_rule_replaces_the_one_with_its_id_and_keeps_its_family_and_kind(overlaid):
    [found] = of_family(overlaid(MANNER), QUIETLY, "manner")
    assert (found.text, found.kind) == ("He was quiet.", "structural")


def test_the_later_overlay_decides_whether_a_rule_is_disabled(overlaid):
    disable = "disable: manner.adverb"
    assert not of_family(overlaid(MANNER, disable, disable), QUIETLY, "manner")
    assert of_family(overlaid(disable, MANNER), QUIETLY, "manner")


def test_overrides_survive_the_disabling_of_either_rule(overlaid):
    def rules(disabled):
        found = of_family(overlaid(f"disable: {disabled}"), "Ann stopped to smoke.", "name")
        return [each.rule for each in found]

    assert rules("name.unclassified") == ["name.person"]
    assert rules("name.person") == ["name.unclassified"]


def test_a_tree_condition_decides_the_match(overlaid):
    def fires(tree):
        engine = overlaid(MANNER.replace("word: quietly,", f"word: quietly, tree: '{tree}',"))
        return bool(of_family(engine, QUIETLY, "manner"))

    assert fires("ADVP > VP")
    assert not fires("ADVP > NP")


def test_a_step_that_empties_a_phrase_skips_the_match(overlaid):
    engine = overlaid(MANNER.replace("subject_of verb", "[word verb, drop verb]"))
    reasons = [each.reason for each in engine.analyze(QUIETLY).skipped if each.family == "manner"]
    assert reasons == ["nothing is left of the phrase"]


def test_the_engine_raises_the_first_fault_and_counts_the_rest(overlaid):
    with pytest.raises(LexiconError, match=r"1\.yaml:2: table pronouns: .* 1 more"):
        overlaid("tables: {pronouns: {he: [he]}, verb_forms: {go: went}}")


@pytest.mark.parametrize("text", ["She hasn't sussed that we lost.", "He susses that we lost."])
def test_a_verb_that_no_dictionary_has_is_found_in_every_form(overlaid, text):
    engine = overlaid("classes: {factive_verb: [suss]}")
    assert [each.text for each in of_family(engine, text, "factive")] == ["We lost."]


def test_an_overlay_may_remove_what_a_release_had(faults):
    assert not faults(
        """
        remove:
          classes: {repetitive_verb: [redistribute], prospect_gerund_verb: [blame for]}
          tables: {count_qualifiers: [the]}
        """
    )

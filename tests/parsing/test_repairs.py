"""Repairs, each with a sentence that a parser gets wrong. "not: " marks what must not be said."""
# ruff: noqa: E501

import pytest

from presup import Engine
from presup.english.syntax.mood import is_direct_question

DEFAULT = """
abbreviated_adverb | Did you know that it weighed approx. 40 kilos? | It weighed approx. 40 kilos.
adjective_as_clause | The raft starts to break free. | The raft was not breaking free before.
all_before_number | Ann knows that not all guests left. | Not all guests left.
asked_when | She does wonder when these lights change. | These lights change.
auxiliary_lemma | He knows that she's signed it. | She has signed it.
base_form_after_do | When did she found it? | She founded it.
coined_verb | WHEN DID YOU STOP TEXTING? | You stopped texting.
complementiser | Ann might have pretended that Bo had paid. | Bo had not paid.
contrast_after_comma | It is the clerk who signs, not the judge. | Someone signs.
copula_as_auxiliary | Why is two-factor authentication mandatory on Nimbary? | Two-factor authentication is mandatory on Nimbary.
copular_subject | Who was mayor of Leeds in 1990? | Someone was mayor of Leeds in 1990.
correlative | Both Ines and Tariq sing. | There is a person called Ines.
finite_tag | When you hit the child, who was driving? | You hit the child.
fronted_phrase | Why did Ann sing and dance? | Ann sang and danced.
gerund_as_noun | He gave up smoking. | He was smoking before.
high_conjunct | Did you know that Bo is ill and we are away? | We are away.
instead_of | Ann walked instead of driving. | Ann did not drive.
it_cleft | It was the car that he stole. | He stole something.
kind_genitive | His master's degree is fake. | He has a master's degree.
linking_verb_as_auxiliary | The shop remains closed. | The shop was closed before.
lost_subject | Bob, too, resigned. | Someone other than Bob resigned.
low_conjunct | You knew the brakes were bad and sold the car. | The brakes were bad.
modifier_as_subject | You did not report the worn brakes to a clerk. | There are worn brakes.
name_with_particle | We met Ada von der Tann at the fair. | There is a person called Ada von der Tann.
never_once | He has never once stopped smoking. | He was smoking before.
not_only | Ann not only sang but also danced. | Ann sang.
noun_as_clause | The mill closed in what year? | The mill closed.
noun_complement | It might be the case that Ann hasn't paid yet. | Ann is expected to pay.
noun_joined_to_verb | Ever since the tractor displaced the horse and buggy a decade ago, almost all farms have run on oil. | The tractor displaced the horse and buggy a decade ago.
noun_tagged_as_name | Why did the harbour wall collapse? | The harbour wall collapsed.
noun_tagged_as_verb | Does Ann drink only water? | Ann drinks water.
offered_answers | Which is faster, a horse or a van? | A horse or a van is faster.
only_as_adjective | She drinks only water. | She drinks water.
organisation_as_place | There is an organization called the Bank of England. | not: There is a country called England.
predicate_complement | Isn't it odd that the bell never rang? | The bell never rang.
punctuation | Did you know that the anti-tank guns failed? | The anti-tank guns failed.
question_as_relative | Mr. Tarr, who signed the check? | Someone signed the check.
question_under_preposition | Over how many species of owls can be found in the wood? | Some species of owls can be found in the wood.
reparse_question | Why did Ann outsell Bo? | Ann outsold Bo.
spliced_clause | Bo stopped smoking, he said. | Bo was smoking before.
standard_of_comparison | Ann is a better cook than Bo is. | Bo is a cook.
stranded_adverb | She forgot to pay again. | She forgot to pay before.
stray_genitive | Did Bo meet a colleague of Ann's? | Ann has a colleague.
supposing_word | Assuming Bo has a van, his van is red. | not: Bo has a van.
that_after_preposition | Given that parking is free, why should I walk? | Parking is free.
that_one | Is that one still in use? | That one was in use before.
trailing_condition | Ann regrets that Bo left, if he left. | not: Bo left, if he left.
verb_form | They re-covered the sofa. | The sofa was covered before.
verb_tagged_as_noun | Why did the bank lower rates? | The bank lowered rates.
vocative | Why did you lie, Mr. Doyle? | You lied.
"""
# Mistakes of spaCy's own model.
MEDIUM = """
clause_as_subject | Either Wanda has no tractor or her tractor is in the barn. | not: Wanda has a tractor.
gerund_after_preposition | She succeeded in fishing. | She tried to fish.
reparse_complement | Ann regrets that the alarm rings. | The alarm rings.
reparse_question | Why is the sky green? | The sky is green.
subject_joined_to_object | Does she know that Bo moved to Rome and Ann stayed in Oslo? | Ann stayed in Oslo.
"""


def cases(table):
    rows = [line.split(" | ") for line in table.strip().splitlines()]
    return [pytest.param(*row, id=row[0]) for row in rows]


def check(engine, repair, text, wanted):
    [parsed] = engine.pipeline.parser.parse([text])
    assert repair in parsed.sentences[0].repairs
    found = [each.text for each in engine.extract(text)]
    assert (wanted.removeprefix("not: ") in found) != wanted.startswith("not: ")


@pytest.fixture(scope="module")
def medium():
    return Engine("en_core_web_md")


@pytest.mark.parametrize(("repair", "text", "wanted"), cases(DEFAULT))
def test_repair_is_traced_and_gives_the_sentence(engine, repair, text, wanted):
    check(engine, repair, text, wanted)


@pytest.mark.parametrize(("repair", "text", "wanted"), cases(MEDIUM))
def test_repair_of_an_official_model_s_parse(medium, repair, text, wanted):
    check(medium, repair, text, wanted)


def test_a_surname_that_is_also_a_noun_is_a_name_at_a_sentence_s_start(engine):
    [parsed] = engine.pipeline.parser.parse(["Ann Roe is a pilot. Roe lives alone."])
    assert "name_tagged_as_noun" in parsed.sentences[1].repairs
    assert parsed.sentences[1].words[0].pos == "PROPN"


def test_a_progressive_is_not_read_as_an_adjective(engine):
    [sentence] = engine.pipeline.parser.parse(["Were you texting?"])[0].sentences
    assert ("progressive_as_adjective" in sentence.repairs, sentence.root.lemma) == (True, "text")


def test_a_verb_between_a_name_and_a_noun_is_found(engine):
    [sentence] = engine.pipeline.parser.parse(["Bruno breeds pigeons."])[0].sentences
    assert ("verb_as_compound" in sentence.repairs, sentence.root.lemma) == (True, "breed")


def test_all_as_a_determiner_is_scalar(engine):
    analysis = engine.analyze("Not all lamps work.")
    assert [each.text for each in analysis.implicatures] == ["Some lamps work."]


def test_two_clauses_read_as_one_subject_still_filter(said):
    text = "Either Wanda has no tractor or her tractor is in the barn."
    assert "Wanda has a tractor." not in said(text)


def test_a_repair_cannot_make_a_word_its_own_head(engine):
    [sentence] = engine.pipeline.parser.parse(["Ann left."])[0].sentences
    subject = sentence.words[0]
    subject.attach(subject, "conj")
    assert (subject.head, subject.dep) == (sentence.root, "nsubj")


def test_a_relative_clause_that_is_parsed_as_a_main_one_is_no_question(engine):
    [sentence] = engine.pipeline.parser.parse(["We thanked the clerk who signed it."])[0].sentences
    signed = sentence.words[5]
    signed.attach(sentence.root, "parataxis")
    assert not is_direct_question(signed)

"""The named edits of a clause. Each is pure: it returns a new clause, or abstains."""

from dataclasses import replace

from presup.english.syntax import morphology, nouns
from presup.english.syntax.adjuncts import is_condition
from presup.english.syntax.arguments import is_time_adjunct, object_of, subject_of
from presup.english.syntax.mood import is_main, is_question
from presup.english.syntax.tree import Word
from presup.english.syntax.verbs import (
    VerbGroup,
    clause_head,
    finite_head,
    is_negative,
    is_verb,
    negators,
    read_group,
)
from presup.english.wording import phrases
from presup.english.wording.clause import Abstention, Clause, Phrase, Token


def drop(clause: Clause, word: Word) -> Clause:
    """Leave out a word, with all that depends on it."""
    used = clause.words()
    if word not in used and word.head not in used:
        raise Abstention("the trigger is in an aside")
    return clause.without(word.subtree())


def stop_at(clause: Clause, word: Word) -> Clause:
    """Leave out a word and the adjuncts that follow it."""
    adjuncts = {"prep", "advmod", "npadvmod", "advcl"}
    shorter = clause.without_dependents(
        lambda head: head.index > word.index > _index(clause) and head.dep in adjuncts
    )
    return drop(shorter if shorter.rest or clause.group.lemma != "be" else clause, word)


def _index(clause: Clause) -> int:
    return clause.head.index if clause.head else 0


def alone(clause: Clause) -> Clause:
    """Leave out the coordinated verb phrases."""
    following = clause.partners[0].rest if clause.partners and not clause.rest else ()
    if following and following[0].role == "dobj":
        raise Abstention("the verb may share its object with the next one")
    return replace(clause, partners=())


def core(clause: Clause) -> Clause:
    """Leave out the adverbial clauses, and what comes before the subject."""
    clause = clause.without_dependents(lambda head: head.dep == "advcl")
    return replace(clause, opening=())


def affirm(clause: Clause) -> Clause:
    """Take the negation off."""

    def is_negation(word: Word) -> bool:
        no_longer = word.lower in {"longer", "more"} and word.has_child("no")
        return word.dep == "neg" or word.is_a("negative_adverb") or no_longer

    clause = clause.without_dependents(is_negation)
    return clause.with_group(replace(clause.group, negated=False))


def affirm_over(clause: Clause, word: Word) -> Clause:
    """Take the negation off if it comes before the word, and so has the word in its scope."""
    head = clause.head
    negations = [*negators(head), *head.dependents("neg")] if head else []
    if negations and all(negation.index > word.index for negation in negations):
        return clause
    return affirm(clause)


def negate(clause: Clause) -> Clause:
    """Reverse the polarity."""
    affirmed = affirm(clause)
    if clause.group.negated or affirmed.middle != clause.middle or affirmed.rest != clause.rest:
        return affirmed
    quantified = clause.subject and clause.subject.head and nouns.is_quantified(clause.subject.head)
    if quantified or any(word.is_a("negative_word") for word in clause.words()):
        raise Abstention("a quantifier makes the negation ambiguous")
    if clause.partners:
        raise Abstention("it is not known which of the coordinated verbs is denied")
    if clause.subject and (denied := _with_no(clause.subject)):
        return replace(clause, subject=denied)

    def under_negation(phrase: Phrase) -> Phrase:
        table = clause.lexicon.tables["under_negation"]
        tokens = (
            replace(token, text=table[token.text][0]) if token.text in table else token
            for token in phrase.tokens
        )
        plain = phrase is clause.subject or phrases.holds_clause(phrase)
        return phrase if plain else replace(phrase, tokens=tuple(t for t in tokens if t.text))

    clause = clause.without_dependents(lambda word: word.is_a("focus_particle"))
    return clause.mapped(under_negation).with_group(replace(clause.group, negated=True))


def _with_no(subject: Phrase) -> Phrase | None:
    """The denial of "someone called" is "no one called", and not "someone did not call"."""
    first = subject.tokens[0]
    opens = first.word and subject.head in (first.word, first.word.head)
    word = first.word.lexicon.lookup("denied_subjects", first.word.lower) if first.word else None
    return replace(subject, tokens=(Token(word), *subject.tokens[1:])) if word and opens else None


def _actual_group(group: VerbGroup, clause: Clause) -> VerbGroup:
    modal, lexicon = group.modal, clause.lexicon
    if modal and group.perfect and lexicon.has("epistemic_perfect_modal", modal):
        return replace(group, modal=None, perfect=False, tense="past")
    if modal and lexicon.has("epistemic_modal", modal):
        return replace(group, modal=None, tense="present")
    return group


def actual(clause: Clause) -> Clause:
    """Lift off a modal or adverb that says only how likely the clause is."""
    clause = clause.without_dependents(lambda word: word.is_a("modal_adverb"))
    # The "had" of "if she had read it" only makes the supposition unreal.
    if clause.head and is_condition(clause.head) and clause.group.perfect:
        return past(clause)
    return clause.with_group(_actual_group(clause.group, clause))


def timed(clause: Clause, verb: Word) -> Clause:
    """Give the clause the time of the finite clause that this verb heads or is in."""
    governor = finite_head(verb)
    source = _actual_group(read_group(governor), clause) if governor else None
    group = replace(clause.group, modal=None, tense="present")
    was_unable = source is not None and source.modal == "could" and source.negated
    if source and (source.earlier or was_unable):
        group = replace(group, tense="past")
    elif source and source.modal and clause.lexicon.has("future_modal", source.modal):
        group = replace(group, tense=None, modal=source.modal)
    return clause.with_group(group)


def finite(clause: Clause) -> Clause:
    """Give a clause without tense the time of the one above it. "Having left" is past."""
    if clause.group.finite or clause.head is None:
        return clause
    if clause.group.perfect:
        return past(clause)
    verb = clause.head
    if verb.tag == "VBN" and not clause.group.passive and not clause.group.perfect:
        clause = clause.with_group(replace(clause.group, passive="be"))
    return timed(clause, verb)


def past(clause: Clause) -> Clause:
    """Put the clause in the simple past."""
    group = replace(clause.group, tense="past", modal=None, perfect=False)
    if clause.group.modal:
        group = replace(group, agreement=None)
    elif (
        clause.group.perfect and group.lemma == "be" and clause.head and clause.head.has_child("to")
    ):
        # "Has been to Rome" has no simple past.
        group = replace(group, perfect=True)
    return clause.with_group(group)


def present(clause: Clause) -> Clause:
    """Say of the present what an unreal past tense only supposes."""
    group = replace(clause.group, tense="present", agreement=None)
    if modal := clause.group.modal:
        factual = clause.lexicon.lookup("factual_modals", modal)
        if factual is None:
            raise Abstention("the modal has no factual counterpart")
        group = replace(group, tense=None, modal=factual)
    return clause.with_group(group)


def prior(clause: Clause) -> Clause:
    """Move the clause to an earlier time, without the words that tie it to this one."""

    def is_tied(word: Word) -> bool:
        as_well = word.lower == "well" and word.has_child("as")
        if word.dep == "advmod" and (as_well or word.is_a("focus_particle", "modal_adverb")):
            return True
        if word.dep == "advmod" and any(child.dep == "advcl" for child in word.children):
            return True
        if word.lower == "back" and any(map(is_time_adjunct, word.dependents("prep"))):
            return True
        return is_time_adjunct(word) and (clause.group.lemma != "be" or len(clause.rest) > 1)

    if clause.group.negated and clause.subject == Phrase.of(clause.lexicon.wording("thing")):
        raise Abstention("the earlier state is of no particular thing")
    still_undone = clause.group.perfect and clause.group.negated
    clause = past(core(clause)).without_dependents(is_tied)
    clause = clause.with_group(replace(clause.group, perfect=still_undone))
    if clause.subject and clause.subject.head:
        marks = clause.subject.head.dependents("advmod", "neg")
        clause = clause.without(word for word in marks if word.is_a("focus_particle", "negator"))
    return replace(clause, prior=True)


def current(clause: Clause) -> Clause:
    """Say that a state holds now. "Has been smoking" suits a habit as well as a single act."""
    clause = present(prior(clause))
    is_activity = clause.group.progressive
    return replace(clause, prior=False, group=replace(clause.group, perfect=is_activity))


def lapsed(clause: Clause) -> Clause:
    """Say that it is not so now."""
    clause = negate(present(prior(clause)))
    now = Phrase.of(clause.lexicon.wording("at present"))
    return replace(clause, prior=False, rest=(*clause.rest, now))


def ongoing(clause: Clause) -> Clause:
    """Make the clause progressive, unless its verb names a state."""
    verbs = [part.group.lemma for part in (clause, *clause.partners)]
    stative = any(verb == "be" or clause.lexicon.has("stative_verb", verb) for verb in verbs)
    return clause.with_group(replace(clause.group, progressive=not stative))


def simple(clause: Clause) -> Clause:
    """Take the progressive off."""
    return clause.with_group(replace(clause.group, progressive=False))


def unprefixed(clause: Clause) -> Clause:
    """Take "re-" off the verb."""
    stem = clause.group.lemma.removeprefix("re").removeprefix("-")
    if "VERB" not in morphology.parts_of_speech(stem) and "-" in clause.group.lemma:
        raise Abstention("what follows the prefix is not a known verb")
    return clause.with_group(replace(clause.group, lemma=stem))


def agentless(clause: Clause) -> Clause:
    """Say only what is done to the object, in the passive."""
    theme = object_of(clause.head) if clause.head else None
    if theme is None and clause.subject and (_is_agent(clause.subject) or not clause.group.finite):
        raise Abstention("the object is not known")
    if theme is None or theme.is_a("reflexive"):
        return replace(clause, rest=tuple(p for p in clause.rest if p.role in {"dobj", "prt"}))
    subject = clause.subject
    if not clause.group.passive:
        subject = next((phrase for phrase in clause.rest if phrase.head is theme), None)
    if subject is None:
        raise Abstention("the object is not known")
    if nouns.is_negative(theme):
        raise Abstention("the earlier state is of no particular thing")
    group = replace(clause.group, passive="be", progressive=False)
    particles = tuple(phrase for phrase in clause.rest if phrase.role == "prt")
    bare = replace(clause, group=group, middle=(), rest=particles)
    return bare.with_subject(phrases.in_case(subject, "subject"))


def _is_agent(subject: Phrase) -> bool:
    return subject.head is None or nouns.is_sort(subject.head, "person_noun")


def arguments(clause: Clause) -> Clause:
    """Keep only the verb's arguments and the preposition right after it."""

    def is_adjunct(word: Word) -> bool:
        follows_verb = word.dep == "prep" and word.previous is word.head
        return word.dep in {"prep", "advmod", "npadvmod", "advcl"} and not follows_verb

    return clause.without_dependents(is_adjunct)


def _unspecified(focus: Word) -> str:
    is_person = nouns.is_sort(focus, "person_noun") or nouns.category(focus) == "person"
    return focus.lexicon.wording("person" if is_person else "thing")


def _replaced(clause: Clause, focus: Word, words: Phrase) -> Clause:
    if clause.subject and clause.subject.head is focus:
        return clause.with_subject(words)
    if not any(phrase.holds(focus) for phrase in clause.phrases()):
        raise Abstention("the focus is not in the clause")
    return clause.mapped(lambda phrase: phrase.substituted(focus.subtree(), words.tokens))


def alternative(clause: Clause, focus: Word) -> Clause:
    """Put "someone other than X" in the place of X."""
    vague = focus.is_a("indefinite_pronoun") or focus.has_child("other", "another", "some", "many")
    if nouns.is_quantified(focus) or focus.tag.startswith("W") or vague:
        raise Abstention("the focus names nothing that could have an alternative")
    other = phrases.in_case(phrases.referring(focus), "object")
    words = other.prefixed(f"{_unspecified(focus)} {clause.lexicon.wording('alternative')}")
    if clause.subject and clause.subject.head is focus:
        own = nouns.pronoun(focus)
        others = (word for word in clause.words() if not focus.dominates(word))
        if any(word.is_a("reflexive") or (own and nouns.pronoun(word) == own) for word in others):
            raise Abstention("a pronoun ties the rest of the clause to its subject")
    return _replaced(clause, focus, replace(words, head=None, agreement="singular"))


def subject(clause: Clause, word: Word) -> Clause:
    """Make another phrase the subject."""
    return clause.with_subject(phrases.in_case(phrases.referring(word), "subject"))


def one_before(clause: Clause, determiner: Word) -> Clause:
    """Put "a" in the place of "another"."""
    noun = determiner.head
    if noun is None or nouns.is_plural(noun) or is_verb(noun) or noun.child("nummod"):
        raise Abstention("the noun cannot take an article")
    article = [Token(clause.lexicon.wording("article"))]
    replaced = [determiner, *(word for word in noun.subtree() if word.index < determiner.index)]
    return clause.mapped(lambda phrase: phrase.substituted(replaced, article))


def exactly_one(clause: Clause) -> Clause:
    """Put "exactly one person" for a subject "someone", and "exactly one thing" for any other."""
    personal = clause.subject == Phrase.of(clause.lexicon.wording("person"))
    return clause.with_subject(
        Phrase.of(clause.lexicon.wording("one person" if personal else "one thing"))
    )


def polarity_for(clause: Clause, particle: Word) -> Clause:
    """Keep the negation for "either", which needs it, and lift it off any other particle."""
    return clause if particle.is_a("negative_particle") else affirm_over(clause, particle)


def repeated(clause: Clause) -> Clause:
    """Keep only what a verb with "re-" repeats: the subject's act, or the object's fate."""
    head = clause.head
    if head is None:
        return clause
    entries = clause.lexicon.classes["repetitive_verb"].get(head.lemma.replace("-", ""), [])
    if any(entry.control == "subject" for entry in entries) and not clause.group.passive:
        return replace(arguments(clause), middle=())
    return agentless(clause)


def particular(clause: Clause) -> Clause:
    """Abstain where an indefinite would turn a state of one thing into a claim about any.

    Whoever buys a car did not own that car, but may well have owned a car. So it is "the car" if
    the purchase is stated, and otherwise there is no car to speak of.
    """
    for phrase in clause.phrases():
        head = phrase.head
        unnamed = head is None and clause.lexicon.has("placeholder", phrase.tokens[0].text)
        if unnamed or (head and _is_of_any(head, is_subject=phrase is clause.subject)):
            raise Abstention("the earlier state is of no particular thing")
    for phrase in clause.phrases():
        head = phrase.head
        if head is None or not nouns.is_indefinite(head) or head.child("nummod"):
            continue
        if clause.group.lemma == "be" and clause.rest == (phrase,):
            continue
        verb, article = clause_head(head), head.child("det")
        happened = verb is not None and read_group(verb).earlier
        is_subject = phrase is clause.subject
        # "Work began" is of some work in particular, though it has no article.
        is_bare = head.tag == "NN" and not (article or head.pos == "PRON")
        if happened and is_subject and is_bare and (head.dep != "dobj" or head.child("prep")):
            continue
        if happened and not clause.group.negated and not (article and is_subject):
            continue
        if not (verb and article and article.lower in {"a", "an"} and _is_stated(verb)):
            raise Abstention("the earlier state is of no particular thing")
        definite = Token(clause.lexicon.wording("definite article"))
        clause = clause.substituted([article], [definite])
    return clause


def _is_of_any(head: Word, *, is_subject: bool) -> bool:
    """Tell whether the phrase would be read as of a whole kind: "all camps", "children"."""
    if not is_subject:
        return nouns.is_quantified(head)
    if head.has_child("the", "these", "those") or head.child("poss", "nummod"):
        return False
    is_bare_theme = head.tag == "NNS" and head.dep in {"dobj", "nsubjpass"} and not head.children
    return is_bare_theme or head.has_child("all", "every", "each")


def _is_stated(verb: Word) -> bool:
    """Tell whether the speaker says outright that it happened."""
    group = read_group(verb)
    is_plain = group.earlier and not group.modal and not is_negative(verb)
    subject = subject_of(verb)
    is_of_one = subject is not None and not nouns.is_quantified(subject)
    return is_plain and is_of_one and is_main(verb) and not is_question(verb.sentence)

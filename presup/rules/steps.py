"""The steps by which a slot is filled: a source that reads the parse, then named edits.

A step is written as a name, followed by a capture where it needs one: "clause verb", "past".
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from presup.english.syntax import arguments, mood, nouns
from presup.english.syntax.tree import Word
from presup.english.syntax.verbs import clause_head
from presup.english.syntax.wh import alternatives, asking_word, phrase_in_place, wh_phrase, wh_word
from presup.english.wording import (
    edits,
    nominals,
    phrases,
    questions,
    reader,
    realiser,
    swaps,
    wellformed,
)
from presup.english.wording.clause import Abstention, Clause, Phrase, Token
from presup.english.wording.events import deed, event
from presup.english.wording.instances import instance
from presup.english.wording.scalar_edits import suggested
from presup.lexicon.faults import unknown
from presup.rules.conditions import TESTS

Value = Clause | Phrase
Type = Literal["word", "clause", "phrase"]

# The tests that a question without a premise passes, and the reason to give for each.
NO_PREMISE = {
    "asks_identity": "the question only asks what, who, when or how something is",
    "needs_manner": 'the verb says nothing without "how"',
    "rhetorical": "the question may be rhetorical, or only supposes",
}


@dataclass(frozen=True)
class Step:
    """A function, the type that it returns, and whether a capture is passed to it."""

    function: Callable[..., Value]
    gives: Type
    takes_capture: bool = False


def _argument(find: Callable[[Word], Word | None]) -> Callable[[Word], Phrase]:
    def source(verb: Word) -> Phrase:
        head = find(verb)
        if head is None:
            raise Abstention("an argument of the verb is not known")
        if head is arguments.subject_of(verb):
            return reader.read_subject(verb)
        return _phrase(head, verb)

    return source


def _phrase(head: Word, verb: Word | None = None) -> Phrase:
    if any(word.is_a("question_word") for word in (head, *head.dependents("det", "poss", "amod"))):
        raise Abstention("the phrase is what is being asked for")
    return phrases.referring(head, apart_from=verb)


def _bare_phrase(head: Word) -> Phrase:
    """Copy a noun phrase as far as its noun."""
    return phrases.copy(head, lambda word: word.index > head.index or word.pos in {"INTJ", "X"})


def _owner(pronoun: Word) -> Phrase:
    form = nouns.pronoun_form(pronoun, "subject")
    # "A men's room" and "women's coats" say what kind, and not whose.
    is_goods = pronoun.head is not None and pronoun.head.is_a("artifact_noun")
    is_bare = not pronoun.child("det", "poss", "nummod", "amod")
    is_market = is_goods and is_bare and pronoun.is_a("customer_group")
    if is_market or (pronoun.has_child("a", "an") and nouns.is_plural(pronoun)):
        raise Abstention("the possessor only describes the noun")
    if form is None:
        return phrases.with_article(_phrase(pronoun))
    return Phrase((Token(form, pronoun),), pronoun, nouns.agreement(pronoun))


def _wh_phrase(verb: Word) -> Phrase:
    wh = wh_word(verb)
    if wh is None:
        raise Abstention("the clause has no question word")
    return Phrase(tuple(Token(word.text, word) for word in wh_phrase(wh, verb)), wh)


def _complement(verb: Word) -> Phrase:
    phrase = phrases.copy(verb)
    wellformed.check_phrase(phrase)
    return phrase


def _word(word: Word) -> Phrase:
    return Phrase((Token(word.text, word),), word, nouns.agreement(word))


def _verb_over(word: Word) -> Word:
    verb = clause_head(word)
    if verb is None:
        raise Abstention("the clause has no verb")
    return verb


def _previous_statement(word: Word) -> Clause:
    previous = word.sentence.previous
    if previous is None or wh_word(previous.root):
        raise Abstention("no statement comes before")
    return reader.read_clause(previous.root)


def _premise(verb: Word) -> Clause:
    for test, reason in NO_PREMISE.items():
        if TESTS[test](verb):
            raise Abstention(reason)
    if not (mood.is_direct_question(verb) or any(map(phrase_in_place, verb.subtree()))):
        raise Abstention("the parse does not read the sentence as a question")
    return questions.answered(reader.read_clause(verb))


def _controlled(clause: Clause) -> Clause:
    """Give a clause without a subject that of the clause above it."""
    if clause.subject or clause.head is None:
        return clause
    return clause.with_subject(reader.read_subject(_verb_over(clause.head)))


def _by_hearer(clause: Clause) -> Clause:
    return clause.with_subject(phrases.hearer(clause.lexicon))


def _owned_by(clause: Clause, possessor: Word) -> Clause:
    return clause.with_subject(phrases.in_case(_owner(possessor), "subject"))


def _dated(clause: Clause, noun: Word) -> Clause:
    return edits.past(clause) if TESTS["bygone"](noun) else clause


def _up_to(clause: Clause, change: Word) -> Clause:
    """Say what held before a change, or what holds now if the change is yet to come."""
    earlier = edits.prior(clause)
    if change.is_a("resuming_verb"):
        return earlier
    on_the_way = (
        change.is_a("travel_verb") and TESTS["progressive"](change) and not TESTS["past"](change)
    )
    if on_the_way or TESTS["pending"](change):
        return edits.current(clause)
    # "Before" would say that the change came about.
    return replace(earlier, prior=TESTS["gerund"](change) or not TESTS["prospective"](change))


def _first_part(clause: Clause, particle: Word) -> Clause:
    """Leave out the "but also" that answers a "not only"."""
    focus = particle.head
    if focus is None or focus is clause.head:
        return edits.alone(clause)
    later = [word for word in focus.children if word.dep in {"cc", "conj"} or word.lower == "also"]
    shorter = clause.without(word for each in later for word in each.subtree())
    if shorter.subject and shorter.subject.head is focus:
        number: nouns.Agreement = "plural" if nouns.is_plural(focus) else "singular"
        return shorter.with_subject(replace(shorter.subject, agreement=number))
    return shorter


def _noun(head: Word) -> Phrase:
    if head.is_punctuation:
        raise Abstention("the phrase has no noun")
    return nominals.noun(head)


STEPS: dict[Type, dict[str, Step]] = {
    "word": {
        "clause": Step(reader.read_clause, "clause", takes_capture=True),
        "premise": Step(_premise, "clause", takes_capture=True),
        "asking_word": Step(lambda w: _word(asking_word(w.sentence) or w), "phrase", True),
        "previous_statement": Step(_previous_statement, "clause", takes_capture=True),
        "event": Step(event, "clause", takes_capture=True),
        "deed": Step(deed, "clause", takes_capture=True),
        "instance": Step(instance, "clause", takes_capture=True),
        "suggested": Step(suggested, "clause", takes_capture=True),
        "phrase": Step(_phrase, "phrase", takes_capture=True),
        "bare_phrase": Step(_bare_phrase, "phrase", takes_capture=True),
        "wh_phrase": Step(_wh_phrase, "phrase", takes_capture=True),
        "clause_around": Step(lambda word: reader.read_clause(_verb_over(word)), "clause", True),
        "word": Step(_word, "phrase", takes_capture=True),
        "governor": Step(lambda word: _word(_verb_over(word)), "phrase", takes_capture=True),
        "governing_subject": Step(lambda w: reader.read_subject(_verb_over(w)), "phrase", True),
        "alternatives": Step(lambda verb: _word(alternatives(verb) or verb), "phrase", True),
        "complement": Step(_complement, "phrase", takes_capture=True),
        "owner": Step(_owner, "phrase", takes_capture=True),
        "noun": Step(_noun, "phrase", takes_capture=True),
        "name": Step(nominals.name, "phrase", takes_capture=True),
        "subject_of": Step(reader.read_subject, "phrase", takes_capture=True),
        "agent_of": Step(_argument(arguments.agent_of), "phrase", takes_capture=True),
        "object_of": Step(_argument(arguments.object_of), "phrase", takes_capture=True),
    },
    "clause": {
        "action": Step(realiser.action, "phrase"),
        "controlled": Step(_controlled, "clause"),
        "by_hearer": Step(_by_hearer, "clause"),
        "owned_by": Step(_owned_by, "clause", True),
        "dated": Step(_dated, "clause", takes_capture=True),
        "up_to": Step(_up_to, "clause", takes_capture=True),
        "first_part": Step(_first_part, "clause", takes_capture=True),
        **{
            edit.__name__: Step(edit, "clause")
            for edit in (
                edits.actual,
                edits.affirm,
                edits.alone,
                edits.arguments,
                edits.core,
                edits.exactly_one,
                edits.finite,
                edits.lapsed,
                edits.negate,
                edits.ongoing,
                edits.particular,
                edits.past,
                edits.present,
                edits.prior,
                edits.repeated,
                edits.simple,
                edits.unprefixed,
                questions.equated,
                questions.open_question,
            )
        },
        **{
            edit.__name__: Step(edit, "clause", takes_capture=True)
            for edit in (
                edits.affirm_over,
                edits.alternative,
                edits.drop,
                edits.one_before,
                edits.polarity_for,
                edits.stop_at,
                edits.subject,
                edits.timed,
                swaps.compared,
                swaps.instead,
                swaps.unmeasured,
            )
        },
    },
    "phrase": {
        **{
            edit.__name__: Step(edit, "phrase")
            for edit in (
                nominals.countable,
                nominals.head_only,
                nominals.indefinite,
                nominals.plural,
                nominals.restricted,
                nominals.uncounted,
            )
        },
        **{
            edit.__name__: Step(edit, "phrase", takes_capture=True)
            for edit in (nominals.drop, nominals.followed_by, nominals.matching, nominals.stop_at)
        },
    },
}


def check(steps: Sequence[str], start: Type, captures: set[str]) -> Type:
    """Return the type that the steps give, or raise ValueError with the first fault."""
    current = start
    for text in steps:
        name, *names = text.split() or [""]
        step = STEPS[current].get(name)
        if step is None:
            what = "source" if current == "word" else f"edit of a {current}"
            raise ValueError(unknown(what, name, STEPS[current]))
        if len(names) != step.takes_capture:
            raise ValueError(f"'{name}' takes {'one capture' if step.takes_capture else 'nothing'}")
        if names and names[0] not in captures:
            raise ValueError(unknown("capture", names[0], captures))
        current = step.gives
    return current


def run(steps: Sequence[str], value: Value | None, captures: Mapping[str, Word]) -> Value:
    """Apply the steps. An edit whose capture was optional, and is absent, changes nothing."""
    for text in steps:
        name, *names = text.split()
        if names and names[0] not in captures:
            continue
        current: Type = (
            "word" if value is None else "clause" if isinstance(value, Clause) else "phrase"
        )
        given: list[Any] = [] if value is None else [value]
        value = STEPS[current][name].function(*given, *(captures[each] for each in names))
        if isinstance(value, Phrase) and not value.tokens:
            raise Abstention("nothing is left of the phrase")
    if value is None:
        raise Abstention("the words for a slot were not found")
    return value

"""The form of a question, and the clause that a yes or no to it would settle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from presup.audit.replies import Reply, ReplyReader
from presup.audit.wording import words_of
from presup.discourse import polarity
from presup.discourse.stems import stem
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import mood, nouns, verbs
from presup.english.syntax.tree import SUBJECTS, Sentence, Word
from presup.english.syntax.wh import alternatives, wh_word
from presup.types import QuestionType


@dataclass(frozen=True)
class Asking:
    """How a question is put.

    `frame` holds the words that only wrap the clause, as "isn't it true" does. `of_truth` is set
    where the witness is asked if the clause is right, and `of_memory` where only if it is known.
    """

    form: QuestionType
    sentence: Sentence | None = None
    clause: Word | None = None
    frame: tuple[Word, ...] = ()
    of_truth: bool = False
    of_memory: bool = False

    def standpoint(self, reply: Reply) -> Standpoint | None:
        """Return the clause as the reply leaves it, true or false, if the reply settles it."""
        if self.clause is None:
            return None
        sign = self._sign(self.clause, reply)
        if self.of_memory:
            sign = int(bool(sign) and not reply.is_negative)
        return Standpoint(self.clause, sign) if sign else None

    def _sign(self, clause: Word, reply: Reply) -> int:
        # The sign of the clause as worded, if its event took place.
        happened = -1 if polarity.is_negative(clause) else 1
        if echo := reply.echo:
            lexicon = clause.lexicon
            framing = {stem(word.text, lexicon) for word in self.frame}
            sign = 1 if stem(echo.auxiliary, lexicon) in framing else happened
            if sign == happened or reply.cue in {None, "no" if echo.negative else "yes"}:
                return -sign if echo.negative else sign
        # "Didn't you leave?" suggests that you did.
        suggested = happened if verbs.is_inverted(clause) else 1
        match reply.cue:
            case "agree":
                return suggested
            case "disagree":
                return -suggested
            case "yes" if happened < 0 and not verbs.is_inverted(clause):
                # A bare yes to "You didn't go, did you?" could mean either.
                return int(self.of_truth or self.of_memory)
            case "yes":
                return happened
            case "no":
                return 0 if happened < 0 and self.frame else -happened
        return 0


def read_asking(sentences: Sequence[Sentence], replies: ReplyReader) -> Asking:
    """Read a turn by its last question, or by its last sentence if none asks."""
    if not sentences:
        return Asking("leading")
    last = next((each for each in reversed(sentences) if _asks(each)), sentences[-1])
    words = " ".join(part for each in replies.phrases(words_of(last)) for part in each)
    if position := sentences.index(last):
        statement = _of_sentence(sentences[position - 1])
        if _is_tag(words, last):
            return replace(statement, form="check", of_truth=_asks_if_true(last))
        if last.lexicon.has("recalling_question", words):
            return replace(statement, form="check", of_memory=True)
    return _of_sentence(last)


def _asks(sentence: Sentence) -> bool:
    return mood.is_question(sentence) or _is_request(sentence.root)


def _is_request(verb: Word) -> bool:
    return verbs.is_imperative(verb) and verb.is_a("requesting_verb")


def _is_tag(words: str, sentence: Sentence) -> bool:
    """Tell "Correct?", "Didn't you?" and "Isn't that so?" when they stand by themselves."""
    lexicon = sentence.lexicon
    if lexicon.has("invariant_tag", words) or lexicon.has("assent_question", words):
        return True
    first, *rest = [word for word in words.split() if not lexicon.has("negator", word)] or [""]
    is_auxiliary = first in lexicon.tables["auxiliaries"] or first in lexicon.tables["modals"]
    if not (is_auxiliary and rest and lexicon.has("tag_subject", rest[0])):
        return False
    return len(rest) == 1 or lexicon.has("confirming_word", " ".join(rest[1:]))


def _asks_if_true(sentence: Sentence) -> bool:
    """Tell "..., correct?" from "..., did you?". The parse has lost the tag, but not its place."""
    words = sentence.words
    start = words[-2].span[1] if sentence.tagged and len(words) > 1 else words[0].span[0]
    tag = sentence.source[start : words[-1].span[1]].lower().replace(",", " ").strip("?. ")
    return any(sentence.lexicon.has("putting_word", word) for word in tag.split())


def _of_sentence(sentence: Sentence) -> Asking:
    main = _main_clause(sentence)
    if not verbs.is_verb(main):
        is_open = any(word.is_a("question_word") for word in sentence.words)
        return Asking("set" if is_open else "check", sentence)
    if not sentence.tagged:
        if _is_open(main):
            return Asking("set", sentence)
        if verbs.is_imperative(main):
            return Asking("imperative", sentence)
    framed = _framed_clause(main)
    frame = tuple(sentence.words[: framed.edges()[0].index]) if framed else ()
    if sentence.tagged:
        of_truth = bool(framed) or _asks_if_true(sentence)
        return Asking("check", sentence, framed or main, frame, of_truth)
    if framed:
        return Asking("leading", sentence, framed, frame, of_truth=True)
    if not mood.is_direct_question(main):
        return Asking("leading", sentence, main)
    if alternatives(main) and not main.child("dobj"):
        return Asking("propositional", sentence)
    return Asking("leading" if verbs.negators(main) else "propositional", sentence, main)


def _main_clause(sentence: Sentence) -> Word:
    """Return the clause that asks, which in "You left, and why did you?" is not the root."""
    asking = (w for w in reversed(sentence.words) if mood.is_main(w) and mood.is_direct_question(w))
    found = None if sentence.tagged else next(asking, None)
    return found if found and found.child(*SUBJECTS) else sentence.root


def _is_open(verb: Word) -> bool:
    if wh_word(verb) and (mood.is_direct_question(verb) or verb.sentence.has_question_mark):
        return verbs.is_inverted(verb) or not any(map(nouns.pronoun, verb.dependents(*SUBJECTS)))
    is_polite = verbs.read_group(verb).modal is not None and verbs.is_inverted(verb)
    return is_polite and verb.is_a("requesting_verb")


def _framed_clause(verb: Word) -> Word | None:
    """Return the statement inside "isn't it true that ..." or "would you agree that ..."."""
    predicates = [verb, *verb.dependents("acomp", "attr", *SUBJECTS)]
    if not any(word.is_a("putting_word") for word in predicates):
        return None
    if verbs.read_group(verb).earlier or (verbs.is_negative(verb) and not verbs.is_inverted(verb)):
        return None
    subject = verb.child(*SUBJECTS)
    if verb.is_a("putting_word") and not (subject and nouns.pronoun(subject) in {"you", "we"}):
        return None
    hosts = [*predicates, *(each for word in predicates for each in word.dependents("xcomp"))]
    clauses = (each for host in hosts for each in host.dependents("ccomp", "acl", "relcl"))
    inner = next((each for each in clauses if each.index > verb.index and not wh_word(each)), None)
    return inner and (_framed_clause(inner) or inner)

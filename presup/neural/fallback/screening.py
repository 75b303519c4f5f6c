"""The checks of a model's sentence that need no model."""

from dataclasses import dataclass

from presup.candidate import Candidate
from presup.discourse.clauses import read_proposition
from presup.discourse.compare import compare
from presup.discourse.stems import Stems, content, resemblance, restates
from presup.english.syntax import mood, verbs
from presup.english.syntax.tree import Sentence, Word
from presup.english.wording import embedding, reader, wellformed
from presup.english.wording.clause import Abstention, Clause
from presup.neural.fallback.at_issue import invents_owner, is_at_issue
from presup.neural.fallback.leftovers import Leftover, text_of
from presup.neural.tasks import Draft, Prompt
from presup.parsing.parser import ParsedText
from presup.pipeline import SentenceReading
from presup.projection.projector import Projected, project
from presup.scoring.scorer import scored
from presup.types import SPEAKER_STATUSES

RULE = "contextual.model"
RULED_OUT = "ruled out by projection"
# The share of content words at which a draft only repeats the sentence.
COPY = 0.9
# Below this probability of its own wording, the generator is mostly guessing.
LEAST_CONFIDENCE = 0.02


class Rejected(Exception):  # noqa: N818 - an outcome, not an error
    """The model's sentence is not kept. The message says why."""


@dataclass(frozen=True)
class Inquiry:
    """A sentence with leftovers, and what the model is asked about it."""

    part: SentenceReading
    leftovers: list[Leftover]
    prompt: Prompt


def screen(
    inquiry: Inquiry, draft: Draft, parsed: ParsedText, others: list[Projected]
) -> Projected:
    """Project the draft from the leftover that it is about, or raise `Rejected`."""
    part = inquiry.part
    clause = _clause(draft, parsed)
    [sentence] = parsed.sentences
    words = content(draft.text, sentence.lexicon)
    _check_names(sentence, inquiry.prompt)
    _check_news(clause, words, [*part.projected, *others])
    if _is_copy(words, part.sentence):
        raise Rejected("copy")
    if is_at_issue(sentence, part.sentence, inquiry.leftovers):
        raise Rejected("stated or supposed")
    if invents_owner(sentence, part.sentence):
        raise Rejected("invented owner")
    if draft.confidence < LEAST_CONFIDENCE:
        raise Rejected("unsure")
    leftover = max(inquiry.leftovers, key=lambda each: _bearing(each, words))
    trigger, span = part.sentence.quote([leftover.word])
    candidate = Candidate(
        rule=RULE,
        family="contextual",
        kind="contextual",
        anchor=leftover.word,
        whole_clause=False,
        trigger=trigger,
        span=span,
        content=clause,
        text=draft.text,
        soft=True,
        strength=0.5,
        redundant=False,
    )
    projected = scored(project(candidate, part.utterance, part.store))
    if projected.presupposition.status not in {"projected", "given"}:
        raise Rejected(RULED_OUT)
    return projected


def _clause(draft: Draft, parsed: ParsedText) -> Clause:
    """Hold the model to the standard that the realiser holds the rules to."""
    if not draft.whole or len(parsed.sentences) != 1 or not draft.text.endswith((".", '."')):
        raise Rejected("fragment")
    [sentence] = parsed.sentences
    if mood.is_question(sentence) or not embedding.is_statement(sentence):
        raise Rejected("fragment")
    try:
        clause = reader.read_clause(sentence.root)
        wellformed.check(clause)
    except Abstention as reason:
        raise Rejected("fragment") from reason
    if clause.subject is None or not clause.group.finite:
        raise Rejected("fragment")
    return clause


def _check_names(sentence: Sentence, prompt: Prompt) -> None:
    said = f"{prompt.context} {prompt.sentence}".lower()
    if any(word.pos in {"PROPN", "NUM"} and word.lower not in said for word in sentence.words):
        raise Rejected("invented name or number")
    # "There is a person called He."
    naming = sentence.lexicon.wording("naming")
    for name in (word.next for word in sentence.words if word.lower == naming):
        if name and name.text.istitle() and name.lexicon.lookup("pronoun_forms", name.lower):
            raise Rejected("invented name or number")


def _check_news(clause: Clause, words: Stems, known: list[Projected]) -> None:
    """Leave to the rules whatever they have spoken on, whichever way they decided."""
    claim = read_proposition(clause)
    for other in known:
        result = other.presupposition
        relation = compare(other.claim, claim, clause.lexicon)
        if relation == "conflicts":
            raise Rejected("against a rule")
        said, taken = content(result.text, clause.lexicon), result.status in SPEAKER_STATUSES
        if relation == "follows" or restates(words, said):
            raise Rejected("duplicate" if taken else RULED_OUT)
        # Nothing is taken for granted of a son who is only supposed.
        is_supposed = not taken and result.kind == "existential"
        if is_supposed and words & _content_of([other.candidate.anchor]):
            raise Rejected(RULED_OUT)


def _is_copy(words: Stems, sentence: Sentence) -> bool:
    return not words or resemblance(words, content(text_of(sentence), sentence.lexicon)) >= COPY


def _bearing(leftover: Leftover, words: Stems) -> tuple[int, bool]:
    """Rank a leftover by how many of the draft's words its own clause has."""
    own = leftover.word.subtree(verbs.is_verb if not leftover.abstained else None)
    return len(words & _content_of(own)), leftover.abstained


def _content_of(words: list[Word]) -> Stems:
    return content(" ".join(word.text for word in words), words[0].lexicon)

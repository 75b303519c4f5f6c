"""The checks of a model's sentence that need no model."""

from dataclasses import dataclass, field

from presup.candidate import Candidate
from presup.discourse.compare import compare
from presup.discourse.stems import Stems, content, resemblance, restates
from presup.english.syntax import mood
from presup.english.syntax.tree import Sentence
from presup.english.wording import embedding, reader, wellformed
from presup.english.wording.clause import Abstention, Clause
from presup.neural.fallback.at_issue import invents_owner, is_at_issue
from presup.neural.fallback.leftovers import Leftover, nearest
from presup.neural.fallback.prompts import text_of
from presup.neural.tasks import PRECONDITION, Draft, ListPrompt, Prompt
from presup.parsing.parser import ParsedText
from presup.pipeline import Consultation, SentenceReading
from presup.projection.projector import Projected, project
from presup.scoring.scorer import scored
from presup.types import SPEAKER_STATUSES

RULE = "contextual.model"
RULED_OUT = "ruled out by projection"
# The share of content words at which a draft only repeats the sentence.
COPY = 0.9
# Below this probability of its own wording, the generator is mostly guessing.
LEAST_CONFIDENCE = 0.02
LEAST_BELIEF = 0.5


class Rejected(Exception):  # noqa: N818 - an outcome, not an error
    """The model's sentence is not kept. The message says why."""


@dataclass(frozen=True)
class Inquiry:
    """Leftovers, what the model is asked about them, and what comes of their sentence."""

    part: SentenceReading
    leftovers: list[Leftover]
    prompt: Prompt | ListPrompt
    consultation: Consultation = field(default_factory=Consultation)

    def wants(self, wanted: str) -> bool:
        return any(each.wanted == wanted for each in self.leftovers)


def screen(inquiry: Inquiry, draft: Draft, parsed: ParsedText) -> Projected:
    """Project the draft from the leftover that it is about, or raise `Rejected`."""
    part = inquiry.part
    clause = _clause(draft, parsed)
    [sentence] = parsed.sentences
    words = content(draft.text, sentence.lexicon)
    leftover = nearest(inquiry.leftovers, words)
    candidate = Candidate(
        rule=RULE,
        family="contextual",
        kind="contextual",
        anchor=leftover.word,
        whole_clause=False,
        trigger=part.sentence.source[slice(*leftover.span)],
        span=leftover.span,
        content=clause,
        text=draft.text,
        soft=True,
        strength=0.5,
        redundant=False,
    )
    _check_names(sentence, inquiry.prompt)
    check_news(candidate, part.projected)
    _check_wording(inquiry, sentence, words)
    if draft.confidence < LEAST_CONFIDENCE or draft.belief < LEAST_BELIEF:
        raise Rejected("unsure")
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


def _check_names(sentence: Sentence, prompt: Prompt | ListPrompt) -> None:
    said = f"{prompt.context} {prompt.sentence}".lower()
    if any(word.pos in {"PROPN", "NUM"} and word.lower not in said for word in sentence.words):
        raise Rejected("invented name or number")
    # "There is a person called He."
    naming = sentence.lexicon.wording("naming")
    for name in (word.next for word in sentence.words if word.lower == naming):
        if name and name.text.istitle() and name.lexicon.lookup("pronoun_forms", name.lower):
            raise Rejected("invented name or number")


def check_news(candidate: Candidate, known: list[Projected]) -> None:
    """Leave to the rules whatever they have spoken on, whichever way they decided."""
    clause, claim = candidate.content, candidate.claim
    words = content(candidate.text, clause.lexicon)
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
        if is_supposed and words & content(other.candidate.anchor.text, clause.lexicon):
            raise Rejected(RULED_OUT)


def _check_wording(inquiry: Inquiry, draft: Sentence, words: Stems) -> None:
    """Refuse a draft that gives back the sentence's own news, or says too little or too much."""
    said = inquiry.part.sentence
    own = content(text_of(said), said.lexicon)
    # A question's statement has the very words of the question.
    is_asked = mood.is_question(said) and inquiry.wants("question")
    if not words or (resemblance(words, own) >= COPY and not is_asked):
        raise Rejected("copy")
    if inquiry.wants(PRECONDITION) and is_at_issue(draft, said, inquiry.leftovers):
        raise Rejected("stated or supposed")
    if invents_owner(draft, said):
        raise Rejected("invented owner")
    if draft.root.child("expl") and words <= own:
        raise Rejected("bare existence")

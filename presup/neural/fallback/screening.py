"""The checks of a model's sentence that need no model."""

from dataclasses import dataclass, field

from presup.candidate import Candidate
from presup.discourse.compare import compare
from presup.discourse.propositions import IS
from presup.discourse.stems import Stems, content, resemblance, restates
from presup.english.syntax import mood, verbs
from presup.english.syntax.tree import Sentence, Word
from presup.english.wording import reader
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
        named=clause,
        text=draft.text,
        soft=True,
        strength=0.5,
        redundant=False,
    )
    _check_names(sentence, inquiry.prompt)
    # "Ann was in the band" has nearly the words of "Ann left the band", and is another claim.
    is_earlier = leftover.wanted == PRECONDITION and not words & _content_of(leftover.word)
    _check_news(
        candidate,
        [x for x in part.projected if not (is_earlier and _is_event(x, leftover.word))],
    )
    if not words or (not is_earlier and _is_copy(inquiry, words)):
        raise Rejected("copy")
    _check_wording(inquiry, sentence, words)
    if clause.lexicon.has("unreal_modal", clause.group.modal or ""):
        raise Rejected("stated or supposed")
    projected = scored(project(candidate, part.utterance, part.store))
    if projected.presupposition.status not in {"projected", "given"}:
        raise Rejected(RULED_OUT)
    return projected


def _clause(draft: Draft, parsed: ParsedText) -> Clause:
    """Ask little of the parse: what made a rule abstain often misleads the parser here too."""
    if not draft.whole or len(parsed.sentences) != 1 or not draft.text.endswith((".", '."')):
        raise Rejected("fragment")
    [sentence] = parsed.sentences
    if mood.is_question(sentence) or not verbs.is_verb(sentence.root):
        raise Rejected("fragment")
    try:
        clause = reader.read_clause(sentence.root)
    except Abstention as reason:
        raise Rejected("fragment") from reason
    if clause.subject is None:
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


def _check_news(candidate: Candidate, known: list[Projected]) -> None:
    """Leave to the rules whatever they have spoken on, whichever way they decided."""
    clause, claim = candidate.content, candidate.claim
    words = content(candidate.text, clause.lexicon)
    for other in known:
        result = other.presupposition
        relation = compare(other.claim, claim, clause.lexicon)
        if relation == "conflicts":
            raise Rejected("against a rule")
        said, taken = content(result.text, clause.lexicon), result.status in SPEAKER_STATUSES
        # A long phrase's existence has most of the words of any claim about it.
        repeats = restates(words, said) and (result.kind != "existential" or words <= said)
        if relation == "follows" or repeats:
            raise Rejected("duplicate" if taken else RULED_OUT)
        # Nothing is taken for granted of a son who is only supposed.
        is_supposed = not taken and result.kind == "existential"
        if is_supposed and words & _content_of(other.candidate.anchor):
            raise Rejected(RULED_OUT)


def _is_event(result: Projected, verb: Word) -> bool:
    """Tell a rule's result that takes the verb's own event for granted."""
    return verb in result.candidate.words and result.presupposition.status in SPEAKER_STATUSES


def _is_copy(inquiry: Inquiry, words: Stems) -> bool:
    said = inquiry.part.sentence
    # A question's statement has the very words of the question.
    is_asked = mood.is_question(said) and inquiry.wants("question")
    return not is_asked and resemblance(words, content(text_of(said), said.lexicon)) >= COPY


def _check_wording(inquiry: Inquiry, draft: Sentence, words: Stems) -> None:
    """Refuse a draft that gives back the sentence's own news, or says too little or too much."""
    said = inquiry.part.sentence
    if inquiry.wants(PRECONDITION):
        if is_at_issue(draft, said, inquiry.leftovers):
            raise Rejected("stated or supposed")
        if invents_owner(draft, said, inquiry.leftovers):
            raise Rejected("invented owner")
    is_existence = draft.root.lemma == IS and draft.root.child("expl")
    if is_existence and words <= content(text_of(said), said.lexicon):
        raise Rejected("bare existence")


def _content_of(word: Word) -> Stems:
    return content(word.text, word.lexicon)

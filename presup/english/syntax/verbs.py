"""Reads the verb group of a clause: its auxiliaries become features."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from presup.english.syntax import morphology
from presup.english.syntax.nouns import Agreement
from presup.english.syntax.tree import AUXILIARIES, SUBJECTS, VERBS, Word, remembered
from presup.lexicon import wordnet

Tense = Literal["past", "present"]
TENSES: dict[str, Tense] = {"past": "past", "present": "present"}
AGREEMENTS: dict[str, Agreement] = {"first": "first", "singular": "singular", "plural": "plural"}
FINITE_TAGS: dict[str, tuple[Tense, Agreement | None]] = {
    "VBD": ("past", None),
    "VBZ": ("present", "singular"),
    "VBP": ("present", "plural"),
}


@dataclass(frozen=True, slots=True)
class VerbGroup:
    """A verb and its features. Without tense or modal it is not finite."""

    lemma: str
    tense: Tense | None = None
    modal: str | None = None
    perfect: bool = False
    progressive: bool = False
    passive: str | None = None
    negated: bool = False
    agreement: Agreement | None = None

    @property
    def finite(self) -> bool:
        """Whether the group can head a sentence."""
        return bool(self.tense or self.modal)

    @property
    def earlier(self) -> bool:
        """Whether it speaks of a time before now."""
        return self.tense == "past" or self.perfect


def is_verb(word: Word) -> bool:
    """Tell whether the word heads a clause."""
    return word.pos in VERBS and word.dep not in {*AUXILIARIES, "amod", "compound", "prep"}


def auxiliaries(verb: Word) -> list[Word]:
    """Return the verb's auxiliaries, without infinitival "to"."""
    return [word for word in verb.dependents(*AUXILIARIES) if word.tag != "TO"]


def negators(verb: Word) -> list[Word]:
    """Return the verb's own "not"."""
    holders = [verb, *auxiliaries(verb)]
    return [child for holder in holders for child in holder.children if child.is_a("negator")]


@remembered
def is_infinitive(verb: Word) -> bool:
    """Tell whether the verb, or the one that it is coordinated with, has "to"."""
    if any(child.tag == "TO" for child in verb.dependents("aux")):
        return True
    return shares_auxiliaries(verb) and bool(verb.head and is_infinitive(verb.head))


def shares_auxiliaries(verb: Word) -> bool:
    """Tell whether a coordinated verb leans on the auxiliaries of the one before."""
    head = verb.head
    if verb.dep != "conj" or not head or not is_verb(head):
        return False
    if verb.child(*SUBJECTS, "expl", *AUXILIARIES):
        return False
    # In "were elected and held office", the second verb is active.
    if (
        head.child("auxpass")
        and verb.child("dobj")
        and not verb.is_a("two_object_verb", "naming_participle")
    ):
        return False
    tag = {"VBD": "VBN", "VBP": "VB"}.get(head.tag, head.tag)
    leans = bool(head.child(*AUXILIARIES)) or shares_auxiliaries(head)
    return leans and verb.lower in morphology.verb_forms(verb.lemma, tag, verb.lexicon)


@remembered
def read_group(verb: Word) -> VerbGroup:
    """Read the features that the verb and its auxiliaries show."""
    negated = bool(negators(verb))
    if shares_auxiliaries(verb) and verb.head:
        shared = read_group(verb.head)
        joined_by_but = verb.head.has_child("but")
        negated = negated or (shared.negated and not joined_by_but)
        return replace(shared, lemma=verb.lemma, negated=negated)
    chain = [*auxiliaries(verb), verb]
    group = VerbGroup(verb.lemma, negated=negated)
    if not is_infinitive(verb):
        group = _with_finiteness(group, chain[0], verb)
    for auxiliary, following in pairwise(chain):
        if auxiliary.lemma == "have" or auxiliary.lower == "having":
            group = replace(group, perfect=True)
        elif auxiliary.lemma == "be" and following.lower.endswith(("ing", "in'", "gon")):
            group = replace(group, progressive=True)
        elif auxiliary.lemma in {"be", "get"}:
            group = replace(group, passive=auxiliary.lemma)
    if len(chain) == 1 and _is_reduced_passive(verb):
        return replace(group, tense=None, passive="be")
    return group


def _is_reduced_passive(verb: Word) -> bool:
    """Tell whether a participle stands for a whole passive clause: "when reheated"."""
    if verb.tag not in {"VBN", "VBD"} or verb.child(*SUBJECTS, "expl", "dobj", "ccomp"):
        return False
    if verb.dep == "conj":
        return bool(verb.head and _is_reduced_passive(verb.head))
    is_marked = any(word.pos == "SCONJ" or word.dep == "mark" for word in verb.children)
    return verb.dep in {"advcl", "acl"} and (verb.tag == "VBN" or is_marked)


def needs_object(verb: Word) -> bool:
    """Tell whether the verb has an object, or a clause in its place, in all its senses."""
    return bool(wordnet.row("transitive_verbs", verb.lemma))


def takes_no_object(verb: Word) -> bool:
    """Tell whether the verb has an object in none of its senses."""
    return verb.is_a("intransitive_verb") or bool(wordnet.row("intransitive_verbs", verb.lemma))


def _with_finiteness(group: VerbGroup, first: Word, verb: Word) -> VerbGroup:
    lexicon = first.lexicon
    modal = lexicon.lookup("modals", first.lower)
    if modal and first.lemma == "have":
        return replace(group, tense="past")
    if modal and (first is not verb or first.tag == "MD"):
        return replace(group, modal=modal)
    listed = lexicon.tables["auxiliaries"].get(first.lower)
    if listed and (first is not verb or first.lemma == "be"):
        return replace(group, tense=TENSES.get(listed[1]), agreement=AGREEMENTS.get(listed[2]))
    tense, agreement = FINITE_TAGS.get(first.tag, (None, None))
    return replace(group, tense=tense, agreement=agreement)


@remembered
def is_negative(verb: Word) -> bool:
    """Tell whether "not" or a negative adverb denies the clause."""
    return read_group(verb).negated or any(
        child.dep == "neg" or child.is_a("negative_adverb") or _is_no_longer(child)
        for child in verb.dependents("neg", "advmod")
    )


def _is_no_longer(word: Word) -> bool:
    return word.lower == "longer" and bool(word.previous and word.previous.lower == "no")


@remembered
def is_inverted(verb: Word) -> bool:
    """Tell whether an auxiliary or "be" comes before the subject."""
    subject = verb.child("expl") or verb.child(*SUBJECTS)
    first = next(iter(auxiliaries(verb)), verb if verb.lemma == "be" else None)
    return bool(subject and first and first.index < subject.index)


def clause_head(word: Word) -> Word | None:
    """Return the verb of the nearest clause that holds the word."""
    return next((head for head in word.ancestors() if is_verb(head)), None)


def finite_head(verb: Word) -> Word | None:
    """Return the verb itself if it is finite, or else the nearest finite verb above it."""
    return next((v for v in (verb, *verb.ancestors()) if is_verb(v) and read_group(v).finite), None)


@remembered
def is_imperative(verb: Word) -> bool:
    """Tell whether the verb heads a command."""
    first = verb.first_conjunct()
    if first.head or verb.child(*SUBJECTS, "expl") or first.child(*SUBJECTS, "expl"):
        return False
    bare = first.tag in {"VB", "VBP"} and first.lower == first.lemma and not is_infinitive(first)
    return bare and all(word.lower == "do" for word in auxiliaries(first))


def has_fitting_form(verb: Word) -> bool:
    """Tell whether the verb has the form that its last auxiliary, or "to", asks for."""
    helpers = verb.dependents(*AUXILIARIES)
    if not helpers or "VERB" not in morphology.parts_of_speech(verb.lower):
        return True
    last = "have" if helpers[-1].lower == "having" else helpers[-1].lemma
    tags = {"be": ("VBG", "VBN"), "get": ("VBG", "VBN"), "have": ("VBN",)}.get(last, ("VB",))
    return any(verb.lower in morphology.verb_forms(verb.lemma, tag, verb.lexicon) for tag in tags)

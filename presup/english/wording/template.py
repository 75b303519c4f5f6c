"""Templates such as "{owner} [have] {thing}", which become clauses."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from presup.english.syntax.verbs import VerbGroup
from presup.english.wording import phrases
from presup.english.wording.clause import Clause, Phrase
from presup.lexicon.words import Lexicon

VERB = re.compile(r"\[(not )?([a-z]+)\]")
SLOT = re.compile(r"\{(\w+)\}")
EXPLETIVE = "there"


@dataclass(frozen=True)
class Template:
    """Words and slots on either side of one verb. With no verb, one slot holds a whole clause."""

    before: tuple[str, ...]
    verb: VerbGroup | None
    after: tuple[str, ...]
    slots: tuple[str, ...]


@cache
def parse_template(text: str) -> Template:
    """Read a template, or raise ValueError with what is wrong with it."""
    slots, verbs = tuple(SLOT.findall(text)), list(VERB.finditer(text))
    if SLOT.fullmatch(text.strip()):
        return Template((), None, (), slots)
    if len(verbs) != 1 or not text[: verbs[0].start()].strip():
        raise ValueError("a template is one {slot}, or a subject and then one verb in [brackets]")
    verb = verbs[0]
    group = VerbGroup(verb[2], tense="present", negated=bool(verb[1]))
    before, after = _parts(text[: verb.start()]), _parts(text[verb.end() :].rstrip(". "))
    if any(set(part) & set("{}[]") and not SLOT.fullmatch(part) for part in (*before, *after)):
        raise ValueError("a brace or bracket in the template is not closed")
    return Template(before, group, after, slots)


def _parts(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in re.split(r"(\{\w+\})", text) if part.strip())


def fill(template: Template, values: Mapping[str, Clause | Phrase], lexicon: Lexicon) -> Clause:
    """Build the clause that a template describes."""
    if template.verb is None:
        whole = values[template.slots[0]]
        assert isinstance(whole, Clause)  # the registry has checked it
        return whole

    def phrase(part: str, case: str) -> Phrase:
        slot = SLOT.fullmatch(part)
        value = values[slot[1]] if slot else Phrase.of(part)
        assert isinstance(value, Phrase)
        return phrases.in_case(value, case)

    rest = tuple(phrase(part, "object") for part in template.after)
    if len(template.before) == 1:
        subject = phrase(template.before[0], "subject")
    else:
        pieces = (phrase(part, "object") for part in template.before)
        subject = Phrase(tuple(token for piece in pieces for token in piece.tokens))
    if template.before[0].lower() == EXPLETIVE:
        things = [piece for piece in rest if piece.head]
        counted = any(part.split()[-1] == "of" for part in template.after)
        number = "plural" if counted else things[-1].agreement if things else "singular"
        subject = replace(subject, agreement=number)
    return Clause(lexicon, template.verb, subject=subject, rest=rest)

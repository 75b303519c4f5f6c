"""Describes a whole question, to foresee whether the witness or counsel will reject it."""

import math
from collections.abc import Sequence

from presup.audit.attributions import cites_witness
from presup.audit.heard import Heard
from presup.audit.ranking import Checked
from presup.english.syntax import nouns, verbs
from presup.english.syntax.tree import Word
from presup.english.syntax.wh import wh_word
from presup.projection.strength import Features

# What is left of the friction between counsel and witness after each question.
LINGERING = 0.97


def describe(heard: Heard, standings: Sequence[Checked], friction: float) -> Features:
    """Describe it by its form, and by the `friction` of the questions that were lately rejected."""
    asking = heard.asking
    words = asking.sentence.words if asking.sentence else []
    opened = next((x for x in words if _is_opened(x, is_set=asking.form == "set")), None)
    group = verbs.read_group(opened) if opened else None
    aimed = [each for each in standings if each.premise.anchor.sentence is asking.sentence]
    return {
        "open": opened is not None,
        "open, of the past": bool(group and group.earlier and not group.modal),
        "open, of the witness": bool(opened) and any(nouns.pronoun(x) == "you" for x in words),
        "asks who": bool(opened) and any(word.lower == "who" for word in words),
        "assumes something new": any(each.features and not each.is_given for each in aimed),
        "asks of what is established": any(
            x.is_established for x in aimed if x.premise.family == "question"
        ),
        "cites the witness": any(map(cites_witness, words)),
        "negative": any(word.is_a("negator") for word in words),
        "cut off": heard.exchange.is_cut_off,
        "friction": math.sqrt(friction),
    }


def _is_opened(verb: Word, *, is_set: bool) -> bool:
    """Tell the verb that a question word asks about."""
    if not verbs.is_verb(verb) or verb.dep in {"relcl", "advcl"} or wh_word(verb) is None:
        return False
    return is_set or verbs.is_inverted(verb)

"""How likely a reader takes the speaker to be committed: sums of named weights, from the YAML."""

import math

from presup.candidate import Candidate
from presup.english.syntax import complements, nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import Word
from presup.lexicon.words import Lexicon
from presup.projection.operators import Operator, operators_over

Features = dict[str, float]
PERSONS = {"i": "first person", "we": "first person", "you": "second person"}


def _logit(probability: float) -> float:
    bounded = min(max(probability, 0.01), 0.99)
    return math.log(bounded / (1 - bounded))


def logistic(log_odds: float) -> float:
    """Return the probability that has these log-odds."""
    return 1 / (1 + math.exp(-log_odds))


def weigh(features: Features, table: str, lexicon: Lexicon) -> float:
    """Return the sum of the features by their weights. One without a weight counts for nothing."""
    weights = lexicon.tables[table]
    return sum(
        value * float(weights[name][0]) for name, value in features.items() if name in weights
    )


def _person_and_tense(word: Word) -> tuple[str, str]:
    verb = verbs.finite_head(word)
    subject = subject_of(verb) if verb else None
    person = PERSONS.get((subject and nouns.pronoun(subject)) or "", "third person")
    return person, "past" if verb and verbs.read_group(verb).earlier else "present"


def trigger_features(candidate: Candidate, operators: list[Operator]) -> Features:
    """Describe a presupposition by its trigger, operators, person and tense."""
    features = {"base": 1.0, "prior": _logit(candidate.strength), candidate.family: 1.0}
    hardness = "soft" if candidate.soft else "hard"
    features |= {f"{hardness} under {operator.kind}": 1.0 for operator in operators}
    if candidate.family == "factive" and operators:
        features |= {
            f"embedded factive, {each}": 1.0 for each in _person_and_tense(candidate.anchor)
        }
    return features


def strength(candidate: Candidate, operators: list[Operator]) -> float:
    """Return the strength of a presupposition that nothing in the text binds or denies."""
    total = weigh(
        trigger_features(candidate, operators), "strength_weights", candidate.anchor.lexicon
    )
    return logistic(total)


def complement_features(clause: Word) -> Features | None:
    """Describe a that-clause by its predicate, and that predicate's operators, person and tense."""
    governor = complements.governor_of(clause)
    if governor is None or governor.entry.frame != "that":
        return None
    entry = governor.entry
    if entry.signature == "+/+":
        sort = "factive"
    elif entry.signature.startswith("-"):
        sort = "counterfactive"
    elif entry.signature.startswith("+"):
        sort = "proof"
    else:
        sort = "neg-raiser" if entry.neg_raising else entry.operator or "attitude"
    person, tense = _person_and_tense(governor.word)
    features = {sort: 1.0, "prior": (entry.strength or 0.5) - 0.5}
    kinds = {operator.kind for operator in operators_over(governor.word)} - {"attitude", "report"}
    for kind in kinds:
        features[f"{sort} under {kind}"] = 1.0
    if "negation" in kinds:
        features[f"negated {sort}, {person}, {tense}"] = 1.0
        if kinds & {"question", "conditional"}:
            features[f"negated {sort} in a question or conditional"] = 1.0
    matrix = verbs.finite_head(governor.word)
    modal = verbs.read_group(matrix).modal if matrix else None
    if modal:
        features[f"after {modal}"] = 1.0
    return features | {person: 1.0, tense: 1.0}


def belief(clause: Word) -> float | None:
    """Return how far the speaker seems to believe (1) or disbelieve (-1) a that-clause."""
    features = complement_features(clause)
    if features is None:
        return None
    return max(-1.0, min(1.0, weigh(features, "belief_weights", clause.lexicon)))

"""What the models are given."""

from dataclasses import dataclass

from presup.types import Label

# In the order of PECaN's label numbers.
CLASSES: tuple[Label, ...] = ("presupposition", "entailment", "contradiction", "neutral")


@dataclass(frozen=True)
class Prompt:
    """A sentence, what the rules found in it, and the words that they left over."""

    context: str
    sentence: str
    known: tuple[str, ...]
    leftovers: tuple[str, ...]


@dataclass(frozen=True)
class Pair:
    """A premise, as its last sentence and the context before it, and a hypothesis."""

    context: str
    sentence: str
    hypothesis: str


@dataclass(frozen=True)
class Draft:
    """A sentence that the generator wrote, and the probability that it gave to that wording.

    It is not `whole` if it broke off or lost a letter.
    """

    text: str
    confidence: float = 1.0
    whole: bool = True


@dataclass(frozen=True)
class Settings:
    """How to train. The same settings and data give the same weights on the same machine."""

    base: str
    epochs: int
    batch_size: int
    learning_rate: float
    seed: int

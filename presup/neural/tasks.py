"""What the models are given."""

from dataclasses import dataclass

from presup.types import Label

# In the order of PECaN's label numbers.
CLASSES: tuple[Label, ...] = ("presupposition", "entailment", "contradiction", "neutral")
PRECONDITION = "precondition"


@dataclass(frozen=True)
class Prompt:
    """A sentence in three parts, with one trigger in the middle, and what is wanted of that."""

    context: str
    before: str
    trigger: str
    after: str
    wanted: str = PRECONDITION

    @property
    def sentence(self) -> str:
        return self.before + self.trigger + self.after


@dataclass(frozen=True)
class ListPrompt:
    """What a generator of format 1 is asked: a sentence, the rules' results and all leftovers."""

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

    It is not `whole` if it broke off or lost a letter. `belief` is the probability that the
    generator gave to there being any such sentence.
    """

    text: str
    confidence: float = 1.0
    whole: bool = True
    belief: float = 1.0


@dataclass(frozen=True)
class Settings:
    """How to train. The same settings and data give the same weights on the same machine."""

    base: str
    epochs: int
    batch_size: int
    learning_rate: float
    seed: int

"""What the masked language model is asked and answers. It needs no torch."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cloze:
    """A place in a text, and the words that might stand there.

    `after_nothing` is how the text goes on if the gap stays empty, where that differs by a capital.
    """

    before: str
    after: str
    choices: tuple[str, ...]
    after_nothing: str | None = None


@dataclass(frozen=True)
class Filling:
    """The log probability of each choice if some word stands in the gap, and the log-odds of none.

    A masked model cannot predict an empty gap. `absence` is how much likelier it finds the next
    token straight after the words before the gap than one word further on.
    """

    logs: dict[str, float]
    absence: float

    def odds(self, choice: str) -> float:
        """Return the log-odds of a choice against an empty gap."""
        return self.logs[choice] - self.absence

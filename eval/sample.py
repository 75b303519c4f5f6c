"""Draw outputs on real text for someone to judge."""

import random

from eval.corpora import Line
from eval.run import Run
from presup.types import Presupposition


def draw_sample(run: Run, count: int) -> list[tuple[Line, Presupposition]]:
    """Return seeded random outputs, half of them not existential as far as there are enough."""
    lines = run.real_lines()
    results = run.engine.pipe(line.text for line in lines)
    outputs = [(line, one) for line, found in zip(lines, results, strict=True) for one in found]
    generator = random.Random(run.seed)
    generator.shuffle(outputs)
    # Existentials are most of the output and the easiest to get right.
    existential = [output for output in outputs if output[1].kind == "existential"]
    others = [output for output in outputs if output[1].kind != "existential"]
    drawn = others[: max(count - count // 2, count - len(existential))]
    drawn += existential[: count - len(drawn)]
    generator.shuffle(drawn)
    return drawn


def describe_output(number: int, line: Line, found: Presupposition) -> str:
    """Lay out an output under its source line, with the trigger in double brackets."""
    start, end = found.span
    marked = f"{line.text[:start]}[[{line.text[start:end]}]]{line.text[end:]}"
    return f"{number}. ({line.corpus}) {marked}\n    {found.rule}: {found.text}"

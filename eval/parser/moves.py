"""The moves by which spaCy's parser and recogniser would reach a known answer.

spaCy works them out afresh at every update, which takes most of its training time.
"""

from collections.abc import Iterator, Mapping

from spacy.pipeline._parser_internals.nonproj import projectivize
from spacy.tokens import Doc

NOBODY = -1
BREAK = "B-ROOT"
# The tokens that the model looks at, the move to make, and whether BREAK has just been made.
Step = tuple[int, ...]


def parser_steps(doc: Doc, moves: Mapping[str, int]) -> Iterator[Step]:
    """Yield the states of the arc-eager parser in which it has a choice."""
    heads, labels = projectivize([each.head.i for each in doc], [each.dep_ for each in doc])
    starts = {sentence.start for sentence in doc.sents}
    leftmost: dict[int, int] = {}
    rightmost: dict[int, int] = {}
    stack: list[int] = []

    def step(word: int, move: str, *, has_broken: bool = False) -> Step:
        top, second, third = (*stack[:-4:-1], NOBODY, NOBODY, NOBODY)[:3]
        following = word + 1 if word + 1 < len(heads) else NOBODY
        children = leftmost.get(word), leftmost.get(top), rightmost.get(top)
        known = (
            each for each in (move, move.partition("||")[0], f"{move[0]}-dep") if each in moves
        )
        seen = (NOBODY if child is None else child for child in children)
        return word, following, top, second, third, *seen, moves[next(known)], has_broken

    for word, head in enumerate(heads):
        if word in starts:
            stack.clear()
        while stack and stack[-1] != head and any(n == head or heads[n] == word for n in stack):
            is_dependent = heads[stack[-1]] == word
            yield step(word, f"L-{labels[stack[-1]]}" if is_dependent else "D")
            if is_dependent:
                leftmost[word] = stack[-1]
            stack.pop()
        if word + 1 in starts:
            yield step(word, BREAK)
        yield step(word, f"R-{labels[word]}" if head < word else "S", has_broken=word + 1 in starts)
        if head < word:
            rightmost[head] = word
        stack.append(word)


def recogniser_steps(doc: Doc, moves: Mapping[str, int]) -> list[Step]:
    """Return the recogniser's state at each token."""
    steps: list[Step] = [(n, NOBODY, NOBODY, moves["O"], False) for n in range(len(doc))]
    for name in doc.ents:
        places = "U" if len(name) == 1 else "B" + "I" * (len(name) - 2) + "L"
        for n, place in enumerate(places, start=name.start):
            inside = (name.start, n - 1) if n > name.start else (NOBODY, NOBODY)
            steps[n] = (n, *inside, moves[f"{place}-{name.label_}"], False)
    return steps

"""Checks what callers pass to the engine, and says what is wrong with it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from presup.check.corpus import Corpus, Source
from presup.discourse.speakers import DEFAULT_SPEAKER, Message
from presup.documents.passage import Passage as FilePassage
from presup.errors import InputError, InputTypeError

ChatMessage = Mapping[str, Any]
Context = str | ChatMessage | Sequence[str | ChatMessage] | None
Passage = str | Mapping[str, Any] | FilePassage
Passages = Corpus | Passage | Iterable[Passage] | None
# A question by itself, or a mapping with `question`, and any `passages` and `history` of its own.
Row = str | Mapping[str, Any]


def _kind(value: object) -> str:
    return "None" if value is None else type(value).__name__


def checked(text: object, what: str = "text") -> str:
    """Return the text, if it is one."""
    if not isinstance(text, str):
        hint = "; decode it first" if isinstance(text, bytes) else ""
        raise InputTypeError(f"{what} must be a string, not {_kind(text)}{hint}")
    return text


def each_checked(texts: Iterable[str]) -> Iterator[str]:
    """Return the texts, each checked as it is reached."""
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise InputTypeError(f"texts must be an iterable of strings, not {_kind(texts)}")
    return map(checked, texts)


def each_pair(pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Yield each premise and hypothesis, checked as they are reached."""
    if isinstance(pairs, str | bytes) or not isinstance(pairs, Iterable):
        raise InputTypeError(f"pairs must be an iterable of pairs of strings, not {_kind(pairs)}")
    for pair in pairs:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise InputTypeError(f"each pair must be a premise and a hypothesis, not {_kind(pair)}")
        yield checked(pair[0], "premise"), checked(pair[1], "hypothesis")


def messages_of(
    context: Context, speaker: str = DEFAULT_SPEAKER, what: str = "context"
) -> list[Message]:
    """Return a context's items, each with its speaker. A plain string has the text's own."""
    if not checked(speaker, "speaker").strip():
        raise InputError("speaker must be a name or a role, not an empty string")
    if context is None:
        return []
    if isinstance(context, list | tuple):
        return [_message(each, speaker, f"each utterance of {what}") for each in context]
    return [_message(context, speaker, f"{what}, unless it is a list,")]


def _message(item: object, speaker: str, what: str) -> Message:
    if not isinstance(item, Mapping):
        return Message(speaker, checked(item, what))
    # A call of a tool has no content.
    if not item.get("role") or not ("content" in item or "tool_calls" in item):
        raise InputError(f"a chat message needs 'role' and 'content', and this has {list(item)}")
    content = item.get("content")
    if isinstance(content, list):
        parts = (part.get("text", "") if isinstance(part, Mapping) else part for part in content)
        content = "\n\n".join(checked(part, "each part of a message") for part in parts)
    text = "" if content is None else checked(content, "a message's content")
    return Message(checked(item["role"], "a message's role"), text)


def sources_of(passages: Passages) -> list[Source]:
    """Return passages with their ids. One that has none goes by its index."""
    if isinstance(passages, str | bytes | Mapping | FilePassage) or not isinstance(
        passages, Iterable
    ):
        return [] if passages is None else [_source(passages, 0)]
    return [_source(each, index) for index, each in enumerate(passages)]


def _source(passage: object, index: int) -> Source:
    if isinstance(passage, FilePassage):
        name = passage.place_of(0) if passage.id is None else passage.id
        return Source(index if name is None else name, passage.text)
    if not isinstance(passage, Mapping):
        return Source(index, checked(passage, "a passage, unless it is a mapping,"))
    if "text" not in passage:
        raise InputError(f"a passage needs 'text', and this has {list(passage)}")
    name = passage.get("id")
    return Source(index if name is None else name, checked(passage["text"], "a passage's text"))


class Inquiry(NamedTuple):
    """A question to be checked, with the passages and the history that are its own."""

    question: str
    sources: list[Source]
    history: list[Message]

    @property
    def size(self) -> int:
        return sum(
            map(
                len,
                (self.question, *(x.text for x in self.sources), *(x.text for x in self.history)),
            )
        )


def inquiry_of(row: Row) -> Inquiry:
    """Return a row of a batch, checked."""
    if not isinstance(row, Mapping):
        return Inquiry(checked(row, "question"), [], [])
    if "question" not in row:
        raise InputError(f"a row needs 'question', and this has {list(row)}")
    history = messages_of(row.get("history"), what="history")
    return Inquiry(checked(row["question"], "question"), sources_of(row.get("passages")), history)

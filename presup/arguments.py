"""Checks what callers pass to the engine, and says what is wrong with it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from presup.discourse.speakers import DEFAULT_SPEAKER, Message
from presup.errors import InputError, InputTypeError

ChatMessage = Mapping[str, Any]
Context = str | ChatMessage | Sequence[str | ChatMessage] | None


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

"""Puts a statement under negation, a question, a modal and "if"."""

from presup.english.syntax import mood, verbs
from presup.english.wording import embedding
from presup.english.wording.clause import Abstention
from presup.errors import InputError
from presup.pipeline import Pipeline


def embed(pipeline: Pipeline, text: str) -> dict[str, str]:
    """Return the four forms of one declarative sentence that keep its presuppositions."""
    [parsed] = pipeline.parser.parse([text])
    if len(parsed.sentences) != 1 or parsed.unread:
        count = len(parsed.sentences) + len(parsed.unread)
        problem = parsed.unread[0].reason if count == 1 else f"this text has {count}"
        raise InputError(f"embed takes one declarative sentence, and {problem}")
    [sentence] = parsed.sentences
    if mood.is_question(sentence):
        raise InputError("embed takes a declarative sentence, and this is a question")
    if verbs.is_imperative(sentence.root):
        raise InputError("embed takes a declarative sentence, and this is a command")
    if not embedding.is_statement(sentence):
        raise InputError("embed takes a declarative sentence, and this has no main clause")
    try:
        return embedding.embeddings(sentence)
    except Abstention as reason:
        raise InputError(f"the sentence cannot be embedded: {reason}") from reason

"""The linguist's test: a presupposition follows from a sentence and from its denial alike."""

from dataclasses import replace

from presup.english.syntax import adjuncts, mood, verbs
from presup.english.syntax.tree import Sentence, Word
from presup.english.wording import embedding, reader, realiser, surface
from presup.english.wording.clause import Abstention

# These clauses are background, so it is the clause above them that must be denied.
BACKGROUND = frozenset({"advcl", "relcl", "acl", "pcomp", "csubj", "csubjpass"})


def counterpart(word: Word) -> str | None:
    """Return the word's clause with the other polarity or, failing that, the sentence questioned.

    Asking the clause, and not the whole sentence, keeps "if" and "hopes that" from hiding it.
    """
    sentence = word.sentence
    verb = next(filter(_is_at_issue, (word, *word.ancestors())), None)
    try:
        if verb is not None:
            clause = reader.read_clause(verb, alone=True)
            if clause.group.negated == verbs.is_negative(verb):
                group = replace(clause.group, negated=not clause.group.negated)
                tokens = realiser.statement(clause.with_group(group))
                return surface.sentence(tokens, sentence.lexicon)
    except Abstention:
        pass
    return questioned(sentence)


def questioned(sentence: Sentence) -> str | None:
    """Return a statement as a question, with all its clauses."""
    if mood.is_question(sentence) or not embedding.is_statement(sentence):
        return None
    try:
        return embedding.embeddings(sentence)["question"]
    except Abstention:
        return None


def _is_at_issue(word: Word) -> bool:
    if not verbs.is_verb(word) or not verbs.read_group(word).finite:
        return False
    first = word.first_conjunct()
    return first.dep not in BACKGROUND or adjuncts.is_condition(first)

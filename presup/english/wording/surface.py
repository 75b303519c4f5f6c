"""The realiser's last step: polarity items, articles, punctuation, spacing and capitals."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from presup.english.syntax import adjuncts, lookup, mood, morphology, nouns
from presup.english.syntax.tree import AUXILIARIES, QUOTES, SUBJECTS, Word
from presup.english.syntax.verbs import is_verb
from presup.english.wording.clause import Abstention, Token
from presup.lexicon.words import Lexicon

COPIED_MARKS = frozenset({",", "-", "/", "–", *QUOTES})
CLITICS = frozenset({"n't", "'s", "'", "'re", "'ve", "'ll", "'d", "'m", ",", "%"})


def sentence(tokens: list[Token], lexicon: Lexicon, end: str = ".") -> str:
    """Write the tokens out as a sentence."""
    tokens = _with_articles(_with_settings(_with_polarity(tokens, lexicon), lexicon), lexicon)
    tokens = _with_punctuation([_uncapitalised(token) for token in tokens], lexicon)
    text = tokens[0].text
    for before, token in pairwise(tokens):
        text += (" " if _is_spaced(before, token) else "") + token.text
    text = text.replace("can not", "cannot") if "can not only" not in text else text
    start = next((n for n, letter in enumerate(text) if letter not in QUOTES), 0)
    if text[start : start + 2].islower():
        text = text[:start] + text[start].upper() + text[start + 1 :]
    return text if text.endswith(end) else text + end


def check_unbroken(tokens: Sequence[Token]) -> None:
    """Abstain if a dash, bracket or stop lies between two words that are side by side."""
    for before, token in pairwise(tokens):
        marks = [m for m in _marks_between(before.word, token.word) if m.text not in COPIED_MARKS]
        if marks and not (token.word and adjuncts.is_subtitle(token.word)):
            raise Abstention("the words run across a break in the sentence")


def _with_polarity(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """Replace each negative polarity item that has lost its licenser."""
    table = lexicon.tables["unlicensed"]
    result: list[Token] = []
    position = 0
    while position < len(tokens):
        token = tokens[position]
        pair = " ".join(each.text.lower() for each in tokens[position : position + 2])
        item = pair if pair in table and _ends_phrase(tokens, position + 2) else token.text.lower()
        if item in table and not _is_licensed(token, result, lexicon):
            result += [Token(table[item][0], token.word)] if table[item][0] else []
            position += len(item.split())
        else:
            result.append(token)
            position += 1
    return result


def _ends_phrase(tokens: list[Token], position: int) -> bool:
    """Tell "at all" from "at all costs"."""
    last = tokens[min(position, len(tokens)) - 1].word
    return not (last and last.dep in {"det", "predet"}) and not (last and last.child("prep"))


def _is_licensed(item: Token, before: list[Token], lexicon: Lexicon) -> bool:
    """Tell whether the item still has a licenser, or never needed one: "ever since"."""
    word = item.word
    if word is None or (word.lower == "ever" and word.next and word.next.lower == "since"):
        return True
    if _is_free_choice(word):
        return True
    if any(lexicon.has("licenser", token.text.lower()) for token in before):
        return True
    if any(_licenses(token.word) for token in before if token.word):
        return True
    sentence = word.sentence
    return not (mood.is_question(sentence) or any(map(_licenses, sentence.words[: word.index])))


def _is_free_choice(word: Word) -> bool:
    """Tell the "any" of "any day now" and of "could see that any fault was punished"."""
    head = word.head if word.dep == "det" else word
    if head is None or not word.lower.startswith("any"):
        return False
    if lookup.phrase_around(word, "free_choice_phrase"):
        return True
    licensers = filter(_licenses, word.sentence.words[: word.index])
    is_denied = any(each.tag != "MD" for each in licensers) or mood.is_question(word.sentence)
    return head.dep in SUBJECTS and not is_denied


def _licenses(word: Word) -> bool:
    ranks = word.tag in {"JJS", "RBS"} or (word.dep == "amod" and word.is_a("ranking_modifier"))
    return ranks or word.is_a("licenser")


def _with_settings(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """Put back the article that "lives in desert", "left UK" or "has highest tower" lacks."""
    result = tokens[:1]
    for before, token in pairwise(tokens):
        if token.word and _are_neighbours(before, token) and _lacks_the(token.word):
            result.append(Token(lexicon.wording("definite article")))
        result.append(token)
    return result


def _lacks_the(word: Word) -> bool:
    before, noun = word.previous, word.head
    if before is None or before.pos not in {"ADP", "VERB", "AUX"} or before.dep == "amod":
        return False
    if word.tag == "JJS" and word.dep == "amod" and noun and noun.tag == "NN":
        is_ranked = word.lower not in {"most", "least", "best"} and noun.dep in {"dobj", "attr"}
        return is_ranked and noun.edges()[0] is word and mood.is_question(word.sentence)
    if word.is_a("name_with_the") and not word.text.islower():
        return word.dep in {"pobj", "dobj", "poss"}
    is_bare = word.dep == "pobj" and word.tag == "NN" and not word.children
    is_setting = is_bare and before.is_a("setting_preposition")
    return is_setting and word.lexicon.has("setting_noun", word.text)


def _with_articles(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """Choose between "a" and "an", unless the text itself chose for a name or a number."""
    articles = (lexicon.wording("article"), lexicon.wording("article before a vowel"))
    result = list(tokens)
    for position, (token, following) in enumerate(pairwise(tokens)):
        is_article = token.text.lower() in articles and (not token.word or token.word.dep == "det")
        if is_article and (following.text.islower() or not _are_neighbours(token, following)):
            vowel = morphology.takes_an(following.text, lexicon)
            result[position] = replace(token, text=articles[vowel])
        if token == Token(lexicon.wording("location")) and position + 1 < len(tokens):
            result[position] = Token(lexicon.wording(_location(tokens[position + 1 :])))
    return result


def _location(tokens: list[Token]) -> str:
    """Choose among "at", "in" and "on" for the place that follows."""
    words = [token.word for token in takewhile(lambda token: token.word, tokens) if token.word]
    place = next((word for word in words if word.head not in words), None)
    if place is None:
        return "location"
    if place.is_a("surface_noun"):
        return "surface location"
    region = place.pos == "PROPN" and not place.is_a("place_head", "organisation_head")
    enclosing = place.is_a("enclosing_place_noun") or (
        region and (nouns.is_sort(place, "place_noun") or place.entity == "GPE")
    )
    return "enclosing location" if enclosing else "location"


def _uncapitalised(token: Token) -> Token:
    """Take off a capital that the word had only for opening its sentence."""
    word = token.word
    if word is None or token.text != word.text or not token.text[1:].islower():
        is_article = word and word.dep == "det" and token.text == "A"
        opens_title = word and word.previous and word.previous.index and word.previous.text == '"'
        return replace(token, text="a") if is_article and not opens_title else token
    before = word.previous
    opens = before is None or (before.text in QUOTES and before.index == 0)
    named = word.pos == "PROPN" or word.entity in {"NORP", "LANGUAGE", "GPE", "PERSON"}
    if opens and (not named or word.pos == "DET"):
        return replace(token, text=word.lower)
    return token


def _with_punctuation(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """Restore the marks between words that are still side by side."""
    check_unbroken(tokens)
    result = [tokens[0]]
    for before, token in pairwise(tokens):
        marks = _marks_between(before.word, token.word) or _marks_at_seam(before.word, token.word)
        result += [Token(mark.text, mark) for mark in marks if not _is_stray_comma(mark, result)]
        result.append(token)
    result = _with_closing_quote(result)
    result = [_in_full(before, token, lexicon) for before, token in _pairs(result)]
    quotes = [token for token in result if token.word and token.word.is_punctuation]
    quotes = [token for token in quotes if token.text in QUOTES]
    opens_first = not quotes or not (quotes[0].word and quotes[0].word.spaced)
    if len(quotes) % 2 or not opens_first or not all(map(_is_pair, quotes[::2], quotes[1::2])):
        result = [token for token in result if token not in quotes]
    return result


def _marks_at_seam(first: Word | None, second: Word | None) -> list[Word]:
    """Keep the comma of a list once an aside has gone from before it: "tea (iced), milk"."""
    comma = second.previous if second else None
    if first is None or second is None or comma is None or comma.text != "," or first.dep == "cc":
        return []
    items = (word for word in (second, *second.ancestors()) if word.dep == "conj")
    item = next((word for word in items if word.edges()[0] is second), None)
    is_listed = item and item.head and not is_verb(item) and item.head.dominates(first)
    return [comma] if is_listed and first.index < comma.index else []


def _is_pair(opening: Token, closing: Token) -> bool:
    """Tell whether two quotation marks were a pair in the text."""
    first, last = opening.word, closing.word
    if first is None or last is None or first.text != last.text:
        return True
    inside = first.sentence.words[first.index + 1 : last.index]
    return not any(word.text == first.text == '"' for word in inside)


def _is_stray_comma(mark: Word, before: list[Token]) -> bool:
    """Tell a comma that is left between a word and its complement, once an aside has gone."""
    last, following = before[-1].word, mark.next
    if mark.text != "," or last is None or following is None:
        return False
    if last.head is following and last.dep in {"amod", "det", "poss"}:
        return mark.sentence.source.count(",", last.span[1], following.span[0]) > 1
    heads = takewhile(
        lambda word: word.index >= following.index, (following, *following.ancestors())
    )
    is_complement = any(
        word.dep in {"attr", "acomp"} and word.edges()[0] is following for word in heads
    )
    verb = following.head if following.dep in AUXILIARIES else following
    subject = verb.child(*SUBJECTS) if verb else None
    is_predicate = subject is not None and subject.edges()[1] is last
    return (is_complement or is_predicate) and not any(token.text == "," for token in before)


def _with_closing_quote(tokens: list[Token]) -> list[Token]:
    """Close a title or term whose quotation marks end where the sentence does."""
    last = tokens[-1].word
    marks = [token.word for token in tokens if token.text == '"' and token.word]
    if last is None or len(marks) % 2 == 0:
        return tokens
    after = takewhile(lambda word: word.is_punctuation, last.sentence.words[last.index + 1 :])
    closing = next((word for word in after if word.text == '"'), None)
    inside = last.sentence.words[marks[-1].index + 1 : last.index + 1]
    kept = {token.word for token in tokens}
    is_whole = bool(inside) and not marks[-1].spaced and all(word in kept for word in inside)
    return [*tokens, Token(closing.text, closing)] if closing and is_whole else tokens


def _pairs(tokens: list[Token]) -> list[tuple[Token | None, Token]]:
    return list(zip([None, *tokens], tokens, strict=False))


def _in_full(before: Token | None, token: Token, lexicon: Lexicon) -> Token:
    """Write out a contraction that has lost the word that it leant on."""
    if token.text == "n't" and not (before and _are_neighbours(before, token)):
        return Token(lexicon.wording("negation"))
    if before and token.text in {"na", "ta"} and before.text.lower() not in {"gon", "wan", "got"}:
        return Token(lexicon.wording("goal"))
    return token


def _marks_between(first: Word | None, second: Word | None) -> list[Word]:
    if first is None or second is None or first.sentence is not second.sentence:
        return []
    if first.is_punctuation or second.is_punctuation:
        return []
    between = first.sentence.words[first.index + 1 : second.index]
    return between if all(word.is_punctuation for word in between) else []


def _are_neighbours(first: Token, second: Token) -> bool:
    return bool(first.word and second.word and first.word.next is second.word)


def _is_spaced(before: Token, token: Token) -> bool:
    word = token.word
    if word and word.is_punctuation and word.previous:
        return word.previous.spaced and token.text != ","
    if token.text in CLITICS:
        return False
    if before.word and word and _are_neighbours(before, token):
        as_written = (before.text + token.text).lower() == before.word.lower + word.lower
        return before.word.spaced or not (as_written or before.word.is_punctuation)
    return True

"""Signs that a clause comes from a bad parse or a broken sentence, and should not be said."""

from itertools import pairwise

from presup.english.syntax import adjuncts, lookup, morphology, nouns
from presup.english.syntax.tree import AUXILIARIES, NOMINALS, NOUNS, SUBJECTS, Word
from presup.english.syntax.verbs import (
    has_fitting_form,
    is_imperative,
    is_infinitive,
    is_inverted,
    is_verb,
    needs_object,
    read_group,
)
from presup.english.syntax.wh import OPEN_CLAUSES, wh_word
from presup.english.wording import gaps
from presup.english.wording.clause import Abstention, Clause, Phrase

MAX_WORDS = 45
COMPLEMENTS = frozenset(
    {"dobj", "attr", "acomp", "oprd", "ccomp", "xcomp", "prep", "prt", "advmod", "dative", ""}
)
LEANING = frozenset({"det", "cc", "mark", "aux", "auxpass", "compound", "poss", "predet"})


def check(clause: Clause) -> None:
    """Abstain, with the reason, unless the clause is fit to be realised."""
    if len(clause.words()) > MAX_WORDS:
        raise Abstention(f"the sentence would have more than {MAX_WORDS} words")
    parts = (clause, *clause.partners)
    for part in parts:
        _check_verb(part, is_last=part is parts[-1])
    if clause.subject:
        _check_subject(clause.subject)
        _check_genitive(clause.subject.head, clause.head)
        _check_number(clause)
    _check_ending(clause)
    for phrase in clause.phrases():
        # A verb that heads a template's slot has been through the realiser already.
        if not (clause.head is None and phrase.head and is_verb(phrase.head)):
            check_phrase(phrase)


def check_phrase(phrase: Phrase) -> None:
    """Abstain unless the words that the phrase copies hang together."""
    kept = {token.word for token in phrase.tokens if token.word}
    for position, token in enumerate(phrase.tokens):
        word = token.word
        if word is None or token.text.lower() != word.lower:
            continue
        following = phrase.tokens[position + 1] if position + 1 < len(phrase.tokens) else None
        _check_word(word, kept)
        leans = following is None and word.dep in LEANING and word is not phrase.head
        if leans or (word.text.endswith("-") and word.spaced):
            raise Abstention("the phrase breaks off")
        filled = following is not None and (
            following.word is None or following.word.index < word.index
        )
        if not filled:
            _check_complete(word, kept)


def _check_ending(clause: Clause) -> None:
    """Abstain where the speaker broke off before the clause was whole."""
    words = [word for word in clause.words() if not word.is_punctuation]
    last = max(words, key=lambda word: word.index, default=None)
    following = last.next if last and clause.head else None
    if following and following.dep == "dep" and following.pos in {*NOMINALS, "VERB"}:
        raise Abstention("the parser could not place a word")
    if last and following and (_lacks_subject(following, last) or _is_speaker(last, following)):
        raise Abstention("the clause runs on into another")
    # In 'they wrote "And So On"', the parser may leave the title out of the clause.
    if last and last is clause.head and following and following.text == '"' and last.spaced:
        raise Abstention("the verb lacks its complement")
    if last and clause.head and last.is_a("infinitive_adjective") and last.dep == "acomp":
        raise Abstention("the phrase breaks off")
    if last is None or not adjuncts.is_cut_off(last):
        return
    later = [word for word in last.sentence.words[last.index + 1 :] if not word.is_punctuation]
    # A question word after the break starts the question anew.
    is_final = not later or later[0].is_a("question_word")
    takes_more = last.pos in {"VERB", "AUX", "ADJ"} and not last.is_a("intransitive_verb")
    is_open = last.pos in {"ADP", "PART", "SCONJ"} and last.dep != "prt"
    if last.is_a("leaning_word") or is_open or (is_final and takes_more and last.dep != "acomp"):
        raise Abstention("the phrase breaks off")


def _lacks_subject(word: Word, last: Word) -> bool:
    """In "when he slept his dreams were dark", the parser may leave "were" without a subject."""
    verb = word.head if word.dep in AUXILIARIES else word
    if verb is None or last.pos not in NOUNS or not is_verb(verb) or not verb.dominates(last):
        return False
    return read_group(verb).finite and not verb.child(*SUBJECTS, "expl") and not is_imperative(verb)


def _is_speaker(word: Word, mark: Word) -> bool:
    """Tell the "B" of "it was late B: yes" from that of "plan B: leave"."""
    before = word.previous
    is_letter = mark.text == ":" and len(word.text) == 1 and word.text.isupper()
    return is_letter and before is not None and before.text.islower() and before.pos != "NOUN"


def _check_verb(clause: Clause, *, is_last: bool) -> None:
    head, lemma = clause.head, clause.group.lemma
    if head is None:
        return
    readings = morphology.parts_of_speech(head.lower)
    unverbal = bool(readings) and not readings & {"VERB", "AUX"} and lemma != "be"
    if unverbal or head.tag == "MD" or not lemma.replace("-", "").isalpha():
        raise Abstention("the clause has no verb")
    if any(
        phrase.tokens[0].text.lower() == "the"
        for phrase in clause.opening
        if phrase.role == "advmod"
    ):
        raise Abstention("the clause is half of a comparison")
    _check_form(head)
    _check_order(clause, head)
    reported = [p.head for p in clause.rest if p.head and p.role == "ccomp" and is_verb(p.head)]
    if any(read_group(verb).finite for verb in reported) and not _takes_clause(head):
        raise Abstention("the clause runs on into another")
    roles = [phrase.role for phrase in clause.rest]
    if (roles.count("dobj") > 1 and not head.is_a("two_object_verb")) or roles.count("attr") > 1:
        raise Abstention("the parse gives the verb two objects")
    if lemma == "be":
        complete = any(not _is_time_adverb(phrase) for phrase in clause.rest)
    else:
        # A thing as subject may be what the verb is done to: "the file downloaded".
        agent = clause.subject.head if clause.subject else None
        is_transitive = lemma == head.lemma and needs_object(head)
        is_transitive = is_transitive and bool(agent and nouns.is_sort(agent, "person_noun"))
        needs_more = head.is_a("incomplete_verb") or is_transitive
        needs_more = needs_more and is_last and not clause.group.passive
        complete = not needs_more or any(_completes(phrase, head) for phrase in clause.rest)
    if _says_nothing(clause):
        raise Abstention("the clause would say nothing")
    if not complete or _has_lost_its_clause(clause, head):
        raise Abstention("the verb lacks its complement")


def _check_order(clause: Clause, verb: Word) -> None:
    inner = [phrase.head for phrase in clause.middle if phrase.head]
    is_mixed = any(
        word.pos in {"NOUN", "PROPN", "VERB", "ADP"} and word.dep != "npadvmod" for word in inner
    )
    # "Tired though he was" has its predicate in front.
    before = (
        marker.previous if (marker := verb.child("mark")) and marker.lower == "though" else None
    )
    is_fronted = before and before.pos == "ADJ" and verb.lemma == "be"
    if is_mixed or (is_fronted and not verb.child("acomp", "attr")):
        raise Abstention("the clause is not in plain word order")
    # In "when he came on Monday, his knee", what follows the comma is the next subject.
    heads = [
        phrase.head for phrase in clause.rest if phrase.head and phrase.head.index > verb.index
    ]
    for first, second in pairwise(heads):
        if second.dep == "dobj" and adjuncts.is_set_off(second) and not adjuncts.is_set_off(first):
            raise Abstention("the clause runs on into another")


def _says_nothing(clause: Clause) -> bool:
    """Tell "it was something", "it looks like something" and "you think something of it"."""
    first = clause.rest[0].tokens if clause.rest else ()
    if len(first) == 2 and first[0].text == "like" and first[1].word is None:
        return clause.lexicon.has("impression_verb", clause.group.lemma)
    if len(first) != 1 or first[0].word or clause.head is None:
        return False
    if clause.group.lemma == "think":
        return clause.head.has_child("of") and first[0].text == clause.lexicon.wording("thing")
    is_filler = first[0].text in map(clause.lexicon.wording, ("thing", "some"))
    return clause.group.lemma == "be" and is_filler and len(clause.rest) == 1


def _has_lost_its_clause(clause: Clause, verb: Word) -> bool:
    """In "since I know Ann is shy", the parser can end the clause at "know"."""
    following = verb.next
    if clause.rest or clause.group.passive or following is None or following.head is verb:
        return False
    opens_clause = following.pos in {"PROPN", "PRON", "DET"} and not verb.child("dobj", "ccomp")
    return opens_clause and verb.dep == "advcl" and bool(lookup.predicate_entries(verb, "that"))


def _check_form(verb: Word) -> None:
    """Let no mistake of the text's own, or of its parse, be copied."""
    if not has_fitting_form(verb):
        raise Abstention("the verb does not fit its auxiliary")
    subject, group = verb.child("nsubj", "nsubjpass"), read_group(verb)
    if subject is None or subject.pos != "NOUN" or subject.child("conj", "nummod", "prep"):
        return
    if subject.tag == "NNS" and subject.lower.endswith("s") and not subject.lower.endswith("ics"):
        disagrees = group.agreement == "singular" and subject.lower != subject.lemma
    else:
        is_one = subject.has_child("the") and morphology.plural(subject.lower) != subject.lower
        single = is_one or subject.has_child("a", "an", "this", "that")
        single = single or subject.is_a("artifact_noun", "person_noun")
        single = single and not subject.is_a("collective_noun", "group_noun", "organisation_noun")
        disagrees = (
            group.agreement == "plural"
            and group.tense == "present"
            and single
            and not nouns.is_plural(subject)
        )
    if disagrees:
        raise Abstention("the verb does not agree with its subject")


def _takes_clause(verb: Word) -> bool:
    if verb.lemma == "be":
        return not verb.child("attr") or verb.has_child("it")
    frames = (lookup.predicate_entries(verb, "that"), lookup.predicate_entries(verb, "wh"))
    return any(frames) or verb.is_a("linking_verb") or bool(wh_word(verb.child("ccomp") or verb))


def _is_time_adverb(phrase: Phrase) -> bool:
    return bool(phrase.head and phrase.role == "advmod" and phrase.head.is_a("time_adverb"))


def _completes(phrase: Phrase, verb: Word) -> bool:
    moved = bool(phrase.head and (phrase.head.head is not verb or phrase.head.index < verb.index))
    return moved or phrase.role in COMPLEMENTS


def _check_subject(subject: Phrase) -> None:
    head, first = subject.head, subject.tokens[0].word
    if first and first.dep == "neg" and (first.head is None or first.head.tag.startswith("W")):
        raise Abstention("the subject is not known")
    if head is None or head.dep in {"expl", "csubj", "csubjpass"}:
        return
    if head.pos not in {*NOMINALS, "DET", "ADJ"} and head.tag != "VBG":
        raise Abstention("the subject is not a noun phrase")
    if (
        head.lower in {"all", "both", "each"}
        and head.previous
        and head.previous.pos in NOMINALS
        and len(subject.tokens) == 1
    ):
        raise Abstention("the subject is not known")
    # "All she must do is become a citizen" has no passive in it.
    is_cleft = head.dep == "nsubjpass" and head.child("relcl") and head.edges()[1].lemma == "do"
    if is_cleft or (head.tag in {"WDT", "WP"} and head.lower == "that"):
        raise Abstention("the subject is not known")


def _check_genitive(subject: Word | None, verb: Word | None) -> None:
    """In "the PC's are new", the subject is not one PC."""
    if subject and verb and subject.head is verb and subject.next and subject.next.tag == "POS":
        raise Abstention("the subject is not known")


def _check_number(clause: Clause) -> None:
    """A template's own "a child" cannot be said of several."""
    subject, first = clause.subject, clause.rest[0].tokens[0] if clause.rest else None
    if subject is None or subject.head is None or first is None or first.word is not None:
        return
    is_several = subject.agreement == "plural" and subject.head.lower != "you"
    if is_several and clause.group.lemma == "be" and first.text in {"a", "an"}:
        raise Abstention("the predicate does not agree with its subject")


def _check_word(word: Word, kept: set[Word]) -> None:
    if word.dep == "dep" or word.tag in {"XX", "NFP", "LS"}:
        raise Abstention("the parser could not place a word")
    # "Father" must not be all that is left of "father-in-law".
    joined = adjuncts.after_hyphen(word)
    if joined and joined.pos == "ADP" and joined not in kept:
        raise Abstention("the phrase breaks off")
    if word.is_a("question_word") and not any(is_verb(h) and h in kept for h in word.ancestors()):
        raise Abstention("a question word is left over")
    is_nounless = word.pos == "ADJ" and word.has_child("a", "an")
    if word.dep in {"pobj", "dobj", "attr"} and (is_nounless or word.text in {"the", "a", "an"}):
        raise Abstention("the phrase breaks off")
    if word.tag == "MD" and word.dep == "ccomp" and word.next and word.next.dep == "cc":
        raise Abstention("an inner clause has no verb")
    if not is_verb(word):
        if word.child("mark") or (word.dep in {"relcl", "ccomp"} and word.pos in NOMINALS):
            raise Abstention("an inner clause has no verb")
        if word.dep == "conj" and word.pos == "NOUN" and word.head and word.head.dep == "relcl":
            raise Abstention("a verb of the main clause has strayed into an inner one")
        return
    _check_inner_verb(word, kept)


def _check_inner_verb(word: Word, kept: set[Word]) -> None:
    _check_form(word)
    if is_inverted(word) and word.dep != "advcl":
        raise Abstention("a question is embedded in the clause")
    if len(word.dependents(*SUBJECTS)) > 1:
        raise Abstention("the parse gives the clause two subjects")
    if word.dep == "relcl" and word.head in kept and _lacks_gap(word):
        raise Abstention("the clause runs on into another")
    has_subject = word.child(*SUBJECTS, "expl") or word.dep in {"conj", "xcomp", "ccomp", "aside"}
    if not has_subject and not is_infinitive(word) and word.tag in {"VBZ", "VBP"}:
        raise Abstention("an inner clause has no subject")
    is_bare = word.tag == "VB" and word.dep == "advcl" and not word.child("aux", *SUBJECTS)
    first = word.head if word.dep == "conj" and word.tag in {"VB", "VBP"} else None
    if (
        first
        and (first.tag == "VBZ" or not is_verb(first))
        and first in kept
        and not word.child("aux", *SUBJECTS)
    ):
        is_bare = True
    if is_bare or (word.dep == "xcomp" and word.child("aux") and read_group(word).finite):
        raise Abstention("a verb of the main clause has strayed into an inner one")


def _lacks_gap(verb: Word) -> bool:
    """Tell "I am no fool I am a poet" from "the poet I met"."""
    if verb.head is None or verb.head.is_a("content_noun", "factive_noun", "titled_noun"):
        return False
    is_whole = verb.child("dobj", "attr", "acomp") and verb.child(*SUBJECTS)
    if not is_whole or verb.child("mark") or wh_word(verb) or not read_group(verb).finite:
        return False
    return not gaps.is_traceable(verb)


def _check_complete(word: Word, kept: set[Word]) -> None:
    """Check that a preposition or inner verb has what it needs, or a gap that explains it."""
    if any(child in kept and child.index > word.index for child in word.children):
        return
    lost = any(child.index > word.index and not child.is_punctuation for child in word.children)
    if word.pos == "ADP" and word.dep in {"prep", "agent"}:
        after_passive = bool(word.head and is_verb(word.head) and read_group(word.head).passive)
        stands_alone = after_passive or word.is_a("path_adverb")
        if lost or not (stands_alone or _is_in_open_clause(word, kept)):
            raise Abstention("a preposition has no object")
    elif word.tag == "TO" and word.dep == "xcomp":
        raise Abstention("the verb lacks its complement")
    elif is_verb(word) and word.is_a("incomplete_verb") and word.tag != "VBN":
        has_gap = _is_in_open_clause(word, kept) and not _has_relative_subject(word)
        if (
            not has_gap
            and (lost or word.lemma not in {"be", "have", "do"})
            and not word.child("conj")
        ):
            raise Abstention("the verb lacks its complement")


def _has_relative_subject(verb: Word) -> bool:
    subject = verb.child(*SUBJECTS)
    return subject is not None and subject.is_a("relative_pronoun")


def _is_in_open_clause(word: Word, kept: set[Word]) -> bool:
    return any(
        is_verb(head)
        and (head.dep in OPEN_CLAUSES or wh_word(head) in kept or head.has_child("than", "as"))
        for head in (word, *word.ancestors())
        if head in kept
    )

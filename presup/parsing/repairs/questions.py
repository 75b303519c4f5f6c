"""Repairs of the dependents of a question's verb."""

from presup.english.syntax import lookup, morphology
from presup.english.syntax.mood import may_ask
from presup.english.syntax.tree import AUXILIARIES, NOMINALS, SUBJECTS, VERBS, Word
from presup.english.syntax.verbs import clause_head, is_inverted, is_verb
from presup.english.syntax.wh import wh_phrase, wh_word
from presup.parsing.repairs.anchors import at


@at(pos=VERBS)
def copular_subject(word: Word) -> bool:
    """In "what colour are the wings", make the phrase after "be" its subject."""
    if word.lemma != "be" or word.child("expl") or word.dep in {"aux", "auxpass", "relcl"}:
        return False
    after = [w for w in word.dependents("attr") if w.index > word.index and w.pos in NOMINALS]
    if not after or word.child(*SUBJECTS) or word.dep == "conj":
        return False
    before = [w for w in word.children if w.index < word.index and not w.is_punctuation]
    asks = not before or any(w.is_a("question_word") for part in before for w in part.subtree())
    if not asks or word.tag in {"VB", "VBG", "VBN"}:
        return False
    after[0].dep = "nsubj"
    return True


@at(dep=AUXILIARIES)
def copula_as_auxiliary(word: Word) -> bool:
    """In "when was the siege?" and "is it still open?", make "be" the verb."""
    head = word.head
    if word.lemma != "be" or head is None:
        return False
    is_mistagged = head.tag == "VB" and "ADJ" in morphology.parts_of_speech(head.lower)
    is_adjective = is_mistagged or (
        head.pos == "ADJ" and morphology.parts_of_speech(head.lower) <= {"ADJ", "NOUN", "ADV"}
    )
    if head.dependents(*AUXILIARIES) != [word] or not (is_adjective or head.pos in NOMINALS):
        return False
    subject = head.child(*SUBJECTS)
    word.attach(head.head, head.dep)
    for child in list(head.children):
        if child.index < word.index or child.dep in {*SUBJECTS, "advmod", "neg", "punct"}:
            child.attach(word, "nsubj" if child is subject else child.dep)
    if is_mistagged:
        head.pos, head.tag = "ADJ", "JJ"
    head.attach(word, "acomp" if is_adjective else "attr" if subject else "nsubj")
    return True


def fronted_phrase(word: Word) -> bool:
    """Hang a question's fronted phrase on its verb, and not as a second subject."""
    head = word.head
    if head is None or word.pos == "PUNCT":
        return False
    if head.dep in AUXILIARIES and head.head and not word.is_a("negator"):
        word.attach(
            head.head, "dobj" if word.dep in SUBJECTS and word.index < head.index else word.dep
        )
        return True
    if word.dep not in {"attr", "pobj"} and head.dep != "conj":
        return False
    if not any(each.is_a("question_word") for each in (word, *word.children)):
        return False
    verb = clause_head(word)
    is_second_object = word.dep == "pobj" and len(head.dependents("pobj")) > 1
    if verb and is_second_object and word.index < head.index:
        word.attach(verb, "dobj")
        return True
    first = head.first_conjunct()
    if head is not first and word.index < first.index:
        word.attach(first, word.dep)
        return True
    is_alone = head.lemma != "be" or (
        len(head.dependents("attr", "expl")) == 1 and head.child("prep")
    )
    if word.dep == "attr" and is_verb(head) and is_alone and not head.child(*SUBJECTS):
        word.dep = "nsubj"
        return word.index < head.index
    return False


@at(lower={",", ":"})
def offered_answers(word: Word) -> bool:
    """Set aside the end of "which is faster, a horse or a car?"."""
    words = word.sentence.words
    if not any(each.is_a("question_word") for each in words[: word.index]):
        return False
    tail = words[word.index + 1 :]
    is_choice = any(each.lower == "or" for each in tail)
    is_list = any(each.text == "," for each in tail)
    offers = (is_choice or is_list) if word.text == ":" else (is_choice and not is_list)
    if not word.sentence.has_question_mark or not offers:
        return False
    root = word.sentence.root
    if root in tail or any(each.dep in SUBJECTS for each in tail):
        return False
    for top in [each for each in tail if each.head not in tail and not each.is_punctuation]:
        top.attach(root, "aside")
    return True


@at(dep={"advcl"})
def asked_when(word: Word) -> bool:
    """Read "wonder when he left" as a question, where the verb has no other complement."""
    verb = word.head
    if verb is None or word.index < verb.index:
        return False
    first = word.edges()[0]
    if first.lower not in {"when", "whether"} or (first.previous and first.previous.is_punctuation):
        return False
    for governor in (*verb.dependents("xcomp"), verb):
        takes_question = any(lookup.predicate_entries(governor, "wh"))
        between = word.sentence.words[governor.index + 1 : first.index]
        is_next = governor.index < first.index and all(each.pos == "ADV" for each in between)
        needs_one = first.lower == "whether" or is_next
        if (
            takes_question
            and needs_one
            and not governor.child("ccomp")
            and not governor.child("auxpass")
        ):
            word.attach(governor, "ccomp")
            return True
    return False


@at(dep={"relcl"})
def question_as_relative(word: Word) -> bool:
    """Read "when you left, who had the key?" and "Mr. Pike, who called?" as asking "who"."""
    sentence = word.sentence
    if not sentence.has_question_mark or sentence.tagged:
        return False
    (first, last), lead = word.edges(), sentence.root
    is_set_off = first.previous is not None and first.previous.text == ","
    ends_sentence = all(each.is_punctuation for each in sentence.words[last.index + 1 :])
    if not (first.is_a("question_word") and is_set_off and ends_sentence):
        return False
    if is_verb(lead):
        markers = (w for w in lead.dependents("mark", "advmod") if w.index < lead.index)
        is_subordinate = any(w.is_a("temporal_marker", "conditional_marker") for w in markers)
        if not is_subordinate or is_inverted(lead):
            return False
    word.attach(None, "ROOT")
    if is_verb(lead):
        lead.attach(word, "advcl")
    else:
        is_addressed = lead.pos == "PROPN" or lead.is_a("person_title")
        lead.attach(word, "vocative" if is_addressed else "prep" if lead.pos == "ADP" else "aside")
    return True


@at(dep={"pcomp"}, pos=VERBS)
def question_under_preposition(word: Word) -> bool:
    """Make the verb the root of "over how many owls nest here?" and "in what year did it shut?"."""
    preposition, wh = word.head, wh_word(word)
    if preposition is None or preposition.head or wh is None or preposition.next is not wh:
        return False
    phrase = wh_phrase(wh, word)
    top = next(each for each in phrase if each.head not in phrase)
    is_rough = top.dep in SUBJECTS and wh.lower == "how" and wh.head is not None
    if not may_ask(word.sentence) or not (is_rough or is_inverted(word)):
        return False
    word.attach(None, "ROOT")
    for child in list(preposition.children):
        child.attach(word, child.dep)
    if is_rough:
        preposition.pos, preposition.tag = "ADV", "RB"
        preposition.attach(wh.head, "advmod")
    else:
        preposition.attach(word, "prep")
        top.attach(preposition, "pobj")
    return True


@at(lower={"one"}, dep={"attr"})
def that_one(word: Word) -> bool:
    """In "is that one still open?", make one phrase of "that one"."""
    pointer, copula = word.previous, word.head
    if pointer is None or copula is None or pointer.lower not in {"this", "that"}:
        return False
    if pointer.dep != "nsubj" or not (word.next and word.next.lower in {"still", "already"}):
        return False
    for each in [child for child in word.children if child.index > word.index]:
        each.attach(copula, each.dep)
    pointer.attach(word, "det")
    word.dep, word.pos, word.tag = "nsubj", "NOUN", "NN"
    return True

"""The ways in which a statement rules a claim out, beyond what the comparison of clauses finds."""

from presup.check.alignment import Alignment
from presup.check.claims import Claim
from presup.check.statements import is_abolished
from presup.discourse import values
from presup.discourse.links import listed, synonyms
from presup.discourse.propositions import Proposition, Role
from presup.discourse.stems import Stems, content, stem
from presup.discourse.terms import Term, content_of
from presup.discourse.values import Date, Value
from presup.english.syntax import verbs
from presup.english.syntax.arguments import object_of, subject_of
from presup.english.syntax.tree import Word
from presup.english.wording.clause import Token
from presup.lexicon.words import Lexicon


def conflicts(aligned: Alignment) -> bool:
    """Tell whether the statement rules the claim out."""
    if aligned.is_disowned or aligned.is_reversed:
        return False
    if aligned.claim.negated:
        return _affirms(aligned)
    tests = (
        denies,
        _has_other_value,
        _has_other_name,
        _has_opposite,
        _says_it_goes_on,
        _says_it_ended,
    )
    return any(test(aligned) for test in tests)


def _affirms(aligned: Alignment) -> bool:
    """Tell whether the statement plainly says all that a negative claim denies."""
    claim, statement = aligned.claim, aligned.statement
    if aligned.coverage < 1 or not aligned.focus or len(claim.cues) < 2 or claim.is_existential:
        return False
    if any(statement.denies(word) for words in aligned.partners.values() for word in words):
        return False
    clause = verbs.finite_head(aligned.focus[0])
    is_past = bool(clause and verbs.read_group(clause).tense == "past")
    is_now = claim.proposition is not None and claim.proposition.time == "present"
    return not (is_past and is_now) and (bool(statement.labels) or aligned.cohesion > 0)


def denies(aligned: Alignment) -> bool:
    """Tell whether the statement denies the claim's content, or something more general."""
    claim, statement = aligned.claim, aligned.statement
    lexicon = statement.sentence.lexicon
    said = _question_stems(claim)
    if statement.labels:
        labels = [_narrowing(content(label, lexicon), lexicon) for label in statement.labels]
        is_about_it = all(label and _is_among(label, said, lexicon) for label in labels)
        has_names = not any(cue.is_name for cue in aligned.missing) or not statement.heading
        return statement.sign < 0 and is_about_it and has_names and bool(aligned.partners)
    return any(_rules_out(denial, aligned, said) for denial in statement.denials)


def _question_stems(claim: Claim) -> Stems:
    """Return the stems of the claim's whole sentence, which says which case is meant."""
    sentence = claim.words[0].sentence
    return content_of([Token(word.text, word) for word in sentence.words], sentence.lexicon)


def _rules_out(denial: Proposition, aligned: Alignment, said: Stems) -> bool:
    claim, lexicon = aligned.claim, aligned.statement.sentence.lexicon
    roles = [role.term for role in denial.roles if _narrows(role, lexicon)]
    terms = [*filter(None, [denial.object]), *roles]
    if any(
        term.value and not any(values.implies(x, term.value) for x in claim.values)
        for term in terms
    ):
        return False
    is_finding = any(
        lexicon.has("finding_word", x) for x in (denial.predicate, *(x.head for x in terms[:1]))
    )
    is_general = _speaks_for_all(denial, claim)
    if not (
        is_general or (is_finding and denial.subject.reference != "anything" and denial.object)
    ):
        terms.append(denial.subject)
    words = frozenset(word for term in terms for word in _distinctive(term, said)) | {
        denial.predicate
    }
    denied = _narrowing(words, lexicon)
    if is_finding:
        denied = frozenset(word for word in denied if not lexicon.has("finding_word", word))
    own = {word for word in denied if _is_among(frozenset({word}), claim.stems, lexicon)}
    if not own or not _is_among(denied, said, lexicon):
        return False
    # That Ann has no dog says nothing against her wanting one.
    is_event = denial.predicate in denied
    if claim.is_existential:
        heads = {cue.stem for cue in claim.cues if cue.word.head not in claim.words}
        return not is_event and not heads.isdisjoint(own) and _is_about(claim, denial)
    verb = next((cue for cue in claim.cues if cue.word is claim.verb), None)
    if is_event and denial.predicate not in own:
        return False
    if verb is None:
        return not aligned.missing or _is_among(
            claim.stems - _subject_stems(claim), denied, lexicon
        )
    return claim.proposition is None or verb in aligned.partners


def _narrows(role: Role, lexicon: Lexicon) -> bool:
    """Tell "on this plan" from "on any plan" and "such as colds"."""
    noun = role.term.mention
    return not lexicon.has("example_marker", role.marker) and not (noun and noun.has_child("any"))


def _speaks_for_all(denial: Proposition, claim: Claim) -> bool:
    """Tell whether a denial's subject narrows nothing: it is the provider, or anyone at all."""
    subject, lexicon = denial.subject, claim.words[0].lexicon
    if subject.pronoun in {"i", "we", "you"}:
        return subject.pronoun == "we" or (subject.pronoun == "you" and denial.modal is not None)
    is_provider = subject.reference == "name" and lexicon.has("offering_verb", denial.predicate)
    return is_provider and not any(word.pos == "PROPN" for word in claim.words[0].sentence.words)


def _is_about(claim: Claim, denial: Proposition) -> bool:
    """Tell "there is no fee" from "the fee is not refunded" and "no fee covers it"."""
    thing = denial.object if denial.object and not denial.subject.negative else denial.subject
    lexicon = claim.words[0].lexicon
    if lexicon.has("providing_word", thing.head) or lexicon.has("lacking_word", thing.head):
        thing = next(
            (role.term for role in denial.roles if thing.head == "negative"), denial.subject
        )
    elif denial.subject.negative and denial.object:
        return False
    return _is_among(_narrowing(thing.words, lexicon) - {"evidence", "sign"}, claim.stems, lexicon)


def _subject_stems(claim: Claim) -> Stems:
    return claim.proposition.subject.words if claim.proposition else frozenset()


def _distinctive(term: Term, said: Stems) -> Stems:
    """Return a term's stems. Whoever says "Basic" need not say "the Basic plan"."""
    named = term.mention.dependents("compound", "amod") if term.mention else []
    is_named = any(word.text[0].isupper() and word.index for word in named)
    return (
        term.known - {term.head}
        if is_named and term.head not in said and term.reference == "definite"
        else term.known
    )


def _narrowing(words: Stems, lexicon: Lexicon) -> Stems:
    empty = ("providing_word", "lacking_word", "placeholder", "vacuous_adverb")
    return frozenset(x for x in words if not any(lexicon.has(name, x) for name in empty))


def _is_among(wanted: Stems, said: Stems, lexicon: Lexicon) -> bool:
    return all(not said.isdisjoint(synonyms(word, lexicon)) for word in wanted)


def _has_other_value(aligned: Alignment) -> bool:
    """Tell whether the statement is about the same thing, and gives it one value, which differs."""
    statement, missing = aligned.statement, aligned.missing
    if len(aligned.missing_values) != 1 or not aligned.partners or aligned.is_denied:
        return False
    if len(missing) > 1 or any(cue.is_name for cue in missing) or aligned.has_rival_name:
        return False
    [wanted] = aligned.missing_values
    given = [(value, word) for value, word in statement.values if type(value) is type(wanted)]
    rivals = [word for value, word in given if values.differ(value, wanted)]
    if len(rivals) != 1 or statement.denies(rivals[0]) or _is_narrowed(aligned):
        return False
    if isinstance(wanted, Date):
        return not missing and _is_dated_once(aligned, rivals[0])
    return _is_measure(wanted) or any(
        rivals[0].head in words for words in aligned.partners.values()
    )


def _is_measure(value: Value) -> bool:
    return not isinstance(value, Date) and bool(value.dimension or value.per)


def _is_narrowed(aligned: Alignment) -> bool:
    """Tell whether a table's cell is in a row or a column that the question does not mention."""
    statement, said = aligned.statement, _question_stems(aligned.claim)
    lexicon = statement.sentence.lexicon
    for label in (content(each, lexicon) for each in statement.labels):
        meant = (x for word in label for x in (word, *listed("label_verbs", word, lexicon)))
        if said.isdisjoint(meant):
            return True
    return False


def _is_dated_once(aligned: Alignment, date: Word) -> bool:
    if aligned.statement.labels:
        return True
    verb = verbs.clause_head(date)
    is_shared = any(verb in words for words in aligned.partners.values())
    return (
        verb is not None
        and (is_shared or verb.lemma == "be")
        and verb.is_a("once_only_verb", "locating_verb")
    )


def _has_other_name(aligned: Alignment) -> bool:
    """Tell "Headquarters: Leeds" against "headquartered in Hull"."""
    statement, missing = aligned.statement, aligned.missing
    if not statement.labels or not missing or not all(cue.is_name for cue in missing):
        return False
    lexicon = statement.sentence.lexicon
    label = content(statement.labels[-1], lexicon)
    shared = {stem(x.text, lexicon) for words in aligned.partners.values() for x in words}
    is_asked_of = bool(label) and label <= shared and any(cue.is_name for cue in aligned.partners)
    is_single = any(lexicon.has("single_field", word) for word in label)
    return is_asked_of and is_single and statement.sentence.words[-2].pos == "PROPN"


def _has_opposite(aligned: Alignment) -> bool:
    """Tell whether the statement differs from the claim only in predicating the opposite."""
    missing, verb = aligned.missing, aligned.claim.verb
    if len(missing) != 1 or aligned.missing_values or not aligned.partners or verb is None:
        return False
    [cue] = missing
    is_predicate = cue.word is verb or (cue.word.head is verb and cue.word.dep == "acomp")
    shared = {word for words in aligned.partners.values() for word in words}
    for word in aligned.opposites(cue) if is_predicate else ():
        clause = word if verbs.is_verb(word) else word.head
        if (
            clause
            and not shared.isdisjoint({subject_of(clause), object_of(clause)})
            and not aligned.statement.denies(word)
        ):
            return True
    return False


def _says_it_goes_on(aligned: Alignment) -> bool:
    """Tell "the service is still running" against "why was the service closed"."""
    verb, statement = aligned.claim.verb, aligned.statement
    if verb is None or not verb.is_a("abolishing_verb") or verb.child("xcomp"):
        return False
    ended = object_of(verb) or subject_of(verb)
    own = [cue for cue in aligned.claim.cues if ended and ended.dominates(cue.word)]
    if not own or any(cue not in aligned.partners for cue in own):
        return False
    clauses = {verbs.clause_head(word) for cue in own for word in aligned.partners[cue]}
    return any(
        verbs.read_group(clause).tense == "present"
        and not statement.denies(clause)
        and any(word.is_a("persistence_word") for word in (clause, *clause.children))
        for clause in filter(None, clauses)
    )


def _says_it_ended(aligned: Alignment) -> bool:
    """Tell "the night bus was withdrawn" against "why does the night bus run"."""
    claim = aligned.claim
    if claim.proposition and claim.proposition.time != "present":
        return False
    own = [words for cue, words in aligned.partners.items() if cue.word is not claim.verb]
    missing = [cue for cue in aligned.missing if cue.word is not claim.verb]
    return (
        not (missing or claim.is_existential)
        and bool(own)
        and all(x and all(map(is_abolished, x)) for x in own)
    )

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from presup.english import constituents
from presup.english.syntax.brackets import derive_brackets
from presup.english.syntax.tree import Sentence, Word


@pytest.fixture(scope="module")
def parse(engine):
    return lambda text: engine.pipeline.parser.parse([text])[0].sentences[0]


def built(lexicon, rows):
    """A sentence from rows of text, tag, part of speech, relation and the head's position."""
    sentence = Sentence(lexicon, "")
    sentence.words = [
        Word(sentence, index, text, text, tag, pos, dep, "", (0, 0), True)
        for index, (text, tag, pos, dep, _) in enumerate(rows)
    ]
    for word, (*_, dep, head) in zip(sentence.words, rows, strict=True):
        if head is not None:
            word.attach(sentence.words[head], dep)
    return sentence


def outline(node):
    """The phrases of a tree, without its part-of-speech nodes."""
    if isinstance(node[0], str):
        return node[0]
    return f"({node.label()} {' '.join(map(outline, node))})"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "It was Tom who called.",
            "(S (NP It) (VP was (NP Tom) (SBAR (WHNP who) (S (VP called)))) .)",
        ),
        ("Is Tom happy?", "(SQ Is (NP Tom) (ADJP happy) ?)"),
        (
            "Who did you say she saw?",
            "(SBARQ (WHNP Who) (SQ did (NP you) (VP say (SBAR (S (NP she) (VP saw))))) ?)",
        ),
        (
            "Ann's sister has been sleeping.",
            "(S (NP (NP Ann 's) sister) (VP has (VP been (VP sleeping))) .)",
        ),
        (
            "The man to whom I spoke has resigned.",
            "(S (NP (NP The man) (SBAR (WHPP to (NP whom)) (S (NP I) (VP spoke)))) "
            "(VP has (VP resigned)) .)",
        ),
        (
            "He paid before leaving.",
            "(S (NP He) (VP paid (PP before (S (VP leaving)))) .)",
        ),
        (
            "Ann left after the bell rang and the doors opened.",
            "(S (NP Ann) (VP left (SBAR after "
            "(S (S (NP the bell) (VP rang)) and (S (NP the doors) (VP opened))))) .)",
        ),
        (
            "Ann and Bo sang and danced.",
            "(S (NP (NP Ann) and (NP Bo)) (VP (VP sang) and (VP danced)) .)",
        ),
        ("Nice work!", "(FRAG (NP Nice work) !)"),
    ],
)
def test_derived_phrases(parse, text, expected):
    assert outline(constituents.tree(parse(text))[0]) == expected


def test_a_branch_parted_from_its_head_hangs_higher(parse):
    rows = [
        ("Guests", "NNS", "NOUN", "nsubj", 1),
        ("came", "VBD", "VERB", "ROOT", None),
        ("from", "IN", "ADP", "prep", 0),
        ("Rome", "NNP", "PROPN", "pobj", 2),
    ]
    tree = constituents.tree(built(parse("Hi.").lexicon, rows))
    assert outline(tree[0]) == "(S (NP Guests) (VP came (PP from (NP Rome))))"


KINDS = [
    ("saw", "VBD", "VERB"),
    ("was", "VBD", "AUX"),
    ("dog", "NN", "NOUN"),
    ("who", "WP", "PRON"),
    ("of", "IN", "ADP"),
    (",", ",", "PUNCT"),
]
RELATIONS = ["nsubj", "expl", "aux", "mark", "cc", "conj", "preconj", "relcl", "prep", "punct"]


@given(st.data())
def test_any_dependency_tree_gives_nested_phrases(parse, data):
    order = data.draw(st.integers(1, 10).flatmap(lambda size: st.permutations(range(size))))
    rows = {order[0]: (*data.draw(st.sampled_from(KINDS)), "ROOT", None)}
    for index in order[1:]:
        head = data.draw(st.sampled_from(list(rows)))
        kind, relation = data.draw(st.sampled_from(KINDS)), data.draw(st.sampled_from(RELATIONS))
        rows[index] = (*kind, relation, head)
    sentence = built(parse("Hi.").lexicon, [rows[index] for index in sorted(rows)])

    brackets = derive_brackets(sentence)
    assert all(each.start < each.end for each in brackets)
    assert not [(a, b) for a in brackets for b in brackets if a.start < b.start < a.end < b.end]
    assert constituents.tree(sentence).pos() == [(w.text, w.tag) for w in sentence.words]


def test_the_deepest_sentence_can_be_searched(parse):
    rows = [("said", "VBD", "VERB", "ccomp", n - 1 if n else None) for n in range(250)]
    sentence = built(parse("Hi.").lexicon, rows)
    assert constituents.matches(sentence.root, "S << SBAR")
    assert constituents.bracketed(sentence).count("said") == 250


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("DT", ["The", "the"]),
        ("NP", ["key", "shed"]),
        ("NP < PP", ["key"]),
        ("NN >> PP", ["shed"]),
        ("VP < (VP < VBN)", ["vanished"]),
        ('* < i@"THE"', ["The", "the"]),
        ("SBAR", []),
    ],
)
def test_a_word_matches_through_the_nodes_that_it_heads(parse, pattern, expected):
    words = parse("The key to the shed has vanished.").words
    assert [word.text for word in words if constituents.matches(word, pattern)] == expected


def test_the_tree_is_built_once_and_only_on_demand(parse):
    sentence = parse("Ann (my aunt) left.")
    assert sentence.constituents is None
    assert constituents.tree(sentence) is constituents.tree(sentence)
    assert "(-LRB- -LRB-)" in constituents.bracketed(sentence)


@pytest.mark.parametrize(
    ("pattern", "reason"),
    [
        ("", "column 1"),
        ("NP < (DT", "column 4"),
        ("NP <<< S", "<<<"),
        ("/(/", "regex|missing"),
        ("NP=n < DT", "name its nodes"),
        ("NP < @noun", "macros"),
        ("NP" + " < DT" * 500, "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_pattern_is_refused_in_one_line(pattern, reason):
    with pytest.raises(ValueError, match=reason) as caught:
        constituents.check(pattern)
    assert "\n" not in str(caught.value)


def test_nltk_waits_for_a_rule_that_needs_it():
    program = (
        "import sys, presup\n"
        "for text in ('Ann left when the bell rang.', 'Ann is the one who called.'):\n"
        "    presup.extract(text)\n"
        "    print('nltk' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stdout.split() == [b"False", b"True"]

"""The moves that training teaches lead spaCy's own components to the known answer."""

import pytest
from spacy.tokens import Doc

from eval.parser.moves import NOBODY, parser_steps, recogniser_steps
from presup.parsing.models import load_pipeline

TEXT = "Why did Ann Lee sell the old boat that she had built in Lisbon? Nobody knows, I think."


@pytest.fixture(scope="module")
def nlp():
    return load_pipeline()


def numbered(system):
    return {system.get_class_name(n): n for n in range(system.n_moves)}


def test_the_parser_s_steps_have_spacy_s_states_and_give_the_tree(nlp):
    parsed, system = nlp(TEXT), nlp.get_pipe("parser").moves
    copy = Doc(nlp.vocab, [token.text for token in parsed])
    [state], starts = system.init_batch([copy]), {each.start for each in parsed.sents}
    for *seen, move, _ in parser_steps(parsed, numbered(system)):
        while state.B(0) in starts and state.stack:
            system.apply_transition(state, "D")
        word, top = state.B(0), state.S(0)
        stack = [top, state.S(1), state.S(2)]
        assert seen == [
            word,
            state.B(1),
            *stack,
            state.L(word, 1),
            state.L(top, 1),
            state.R(top, 1),
        ]
        system.apply_transition(state, system.get_class_name(move))
    system.set_annotations(state, copy)
    assert [each.head.i for each in copy] == [each.head.i for each in parsed]


def test_the_recogniser_s_steps_spell_the_names(nlp):
    doc = Doc(
        nlp.vocab, ["Ann", "Lee", "left", "Peru"], ents=["B-PERSON", "I-PERSON", "O", "B-GPE"]
    )
    system = nlp.get_pipe("ner").moves
    steps = recogniser_steps(doc, numbered(system))
    assert [system.get_class_name(each[3]) for each in steps] == [
        "B-PERSON",
        "L-PERSON",
        "O",
        "U-GPE",
    ]
    assert [each[1] for each in steps] == [NOBODY, 0, NOBODY, NOBODY]

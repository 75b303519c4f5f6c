import pytest

from presup import Engine
from presup.parsing import annotator
from presup.parsing.models import load_pipeline

TEXTS = [
    "There is a heron, and it ain't gonna leave.",
    "Let's see whether Ann Lee's sisters were in Lisbon.",
    "He has been leaving; they're not, are they?",
]


@pytest.fixture(scope="module")
def nlp():
    return load_pipeline("en_core_web_md")


def labels(docs):
    return [(t.text, t.tag_, t.pos_, t.lemma_, t.dep_, str(t.morph)) for doc in docs for t in doc]


def test_the_shortcuts_give_spacy_s_own_labels_on_first_sight_and_after(nlp):
    quick = annotator.Annotator(nlp)
    for _ in range(2):
        with quick.workspace():
            docs = quick.annotate(list(map(nlp.make_doc, TEXTS)))
        assert labels(docs) == labels(nlp.pipe(TEXTS))
        assert [t.ent_type_ for t in docs[1] if t.text in {"Lee", "Lisbon"}] == ["PERSON", "GPE"]


def test_the_caller_s_pipeline_is_left_as_it_was(nlp):
    ops = nlp.get_pipe("tok2vec").model.ops
    Engine(nlp).extract(TEXTS[1])
    assert nlp.get_pipe("tok2vec").model.ops is ops


def test_the_vocabulary_stops_growing_and_results_stay_right(nlp, monkeypatch):
    monkeypatch.setattr(annotator, "MAX_NEW_STRINGS", 50)
    engine, sizes = Engine(nlp), []
    for start in range(3100, 3500, 100):
        texts = [f"Why did you sell your {n} boats?" for n in range(start, start + 100)]
        found = [each[0].text for each in engine.pipe(texts)]
        assert found == [f"You sold your {n} boats." for n in range(start, start + 100)]
        sizes.append(len(nlp.vocab.strings))
    assert len(set(sizes)) == 1

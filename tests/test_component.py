import pickle
import shutil
import subprocess
import sys

import pytest
import spacy
from spacy import displacy
from spacy.language import Language
from spacy.tokens import DocBin

from presup import Engine, LexiconError, ParserError
from presup.parsing.models import load_pipeline

TEXTS = [
    "Who did you blame when your project failed?",
    "HAVE YOU STOPPED\nSMOKING?",
    "Well, um, Ann’s car isn’t red, is it?",
    "Did Mr. Mead re-examine the New York office?",
    "",
]
FLOOD = "Will it flood again?"


@pytest.fixture(scope="module")
def loaded():
    return load_pipeline()


@pytest.fixture
def nlp(loaded):
    """A pipeline, from which whatever a test adds is taken again."""
    names = loaded.pipe_names
    yield loaded
    for name in set(loaded.pipe_names) - set(names):
        loaded.remove_pipe(name)


@pytest.fixture
def overlay(tmp_path):
    file = tmp_path / "mine" / "less.yaml"
    file.parent.mkdir()
    file.write_text("format: 1\ndisable: [iterative.again]\n", "utf-8")
    return file


def test_spacy_finds_the_factory_and_loads_no_engine_for_it():
    script = (
        "import spacy, sys; spacy.blank('en').add_pipe('presup');"
        "print('presup.engine' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@pytest.mark.parametrize("place", [{"last": True}, {"first": True}])
def test_results_equal_extract_wherever_it_stands(nlp, engine, place):
    nlp.add_pipe("merge_noun_chunks", before="ner")
    nlp.add_pipe("presup", **place)
    assert [nlp(text)._.presuppositions for text in TEXTS] == list(map(engine.extract, TEXTS))


def test_later_components_run_once_and_see_the_results(nlp):
    seen = []
    Language.component("watch", func=lambda doc: seen.append(doc._.presuppositions) or doc)
    nlp.add_pipe("presup")
    nlp.add_pipe("watch")
    nlp(FLOOD)
    assert [[each.text for each in found] for found in seen] == [["It flooded before."]]


def test_an_engine_can_use_a_pipeline_that_holds_the_component(nlp, engine):
    nlp.add_pipe("presup")
    assert Engine(parser=nlp).extract(TEXTS[0]) == engine.extract(TEXTS[0])


def test_displacy_draws_the_triggers(nlp):
    nlp.add_pipe("presup", config={"spans_key": "sc"})
    doc = nlp(TEXTS[0])
    assert [(span.text, span.label_) for span in doc.spans["sc"]] == [
        ("Who", "question"),
        ("when", "adverbial"),
        ("your project", "possessive"),
    ]
    assert "possessive" in displacy.render(doc, style="span", jupyter=False)


def test_results_cross_processes_and_a_docbin(nlp, engine):
    nlp.add_pipe("presup")
    stored = DocBin(docs=nlp.pipe(TEXTS, n_process=2, batch_size=2), store_user_data=True)
    docs = list(DocBin(store_user_data=True).from_bytes(stored.to_bytes()).get_docs(nlp.vocab))
    assert [doc._.presuppositions for doc in docs] == list(engine.pipe(TEXTS))
    assert len(docs[0].spans["presup"]) == 3


def test_it_pickles_for_processes_that_are_spawned(nlp, engine):
    nlp.add_pipe("presup")
    nlp(FLOOD)
    assert pickle.loads(pickle.dumps(nlp))(FLOOD)._.presuppositions == engine.extract(FLOOD)


def test_a_saved_pipeline_carries_its_overlay(nlp, overlay, tmp_path):
    nlp.add_pipe("presup", config={"lexicon": [str(overlay.parent)]})
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(overlay.parent)
    again = spacy.load(tmp_path / "saved")
    again.get_pipe("presup").to_disk(tmp_path / "saved" / "presup")
    assert [each.family for each in again("Will the mill flood again?")._.presuppositions] == [
        "definite"
    ]


def test_a_missing_overlay_is_named(nlp, tmp_path):
    component = nlp.add_pipe("presup", config={"lexicon": "absent.yaml"})
    with pytest.raises(LexiconError, match=r"absent\.yaml"):
        nlp(FLOOD)
    with pytest.raises(LexiconError, match=r"absent\.yaml"):
        component.to_disk(tmp_path)


def test_a_pipeline_without_a_parser_is_refused(nlp):
    blank = spacy.blank("en")
    assert blank(FLOOD)._.presuppositions is None
    blank.add_pipe("presup")
    with pytest.raises(ParserError, match="no dependency parser"):
        blank(FLOOD)
    nlp.add_pipe("presup")
    assert nlp(FLOOD)._.presuppositions
    with nlp.select_pipes(disable="parser"), pytest.raises(ParserError, match="disabled"):
        nlp(FLOOD)

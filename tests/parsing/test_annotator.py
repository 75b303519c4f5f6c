from concurrent.futures import ThreadPoolExecutor

import pytest

from presup import Engine
from presup.parsing import annotator
from presup.parsing.models import load_pipeline

TEXTS = [
    "There is a heron, and it ain't gonna leave.",
    "Let's see whether Ann Lee's sisters were in Lisbon.",
    "He has been leaving; they're not, are they?",
]


@pytest.fixture(scope="module", params=["en_presup", "en_core_web_md"])
def nlp(request):
    return load_pipeline(request.param)


def labels(docs):
    return [(t.text, t.tag_, t.pos_, t.lemma_, t.dep_) for doc in docs for t in doc]


def ask_about_boats(engine, start):
    numbers = range(start, start + 100)
    found = engine.pipe([f"Why did you sell your {n} boats?" for n in numbers])
    assert [each[0].text for each in found] == [f"You sold your {n} boats." for n in numbers]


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


@pytest.fixture
def few_strings(monkeypatch):
    monkeypatch.setattr(annotator, "MAX_NEW_STRINGS", 50)


def test_an_engine_s_own_vocabulary_stops_growing_and_results_stay_right(few_strings):
    private = load_pipeline(private=True)
    engine, sizes = Engine(private), []
    for start in range(3100, 3500, 100):
        ask_about_boats(engine, start)
        sizes.append(len(private.vocab.strings))
    assert len(set(sizes)) == 1


def test_threads_may_share_an_engine(few_strings):
    engine = Engine()
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda start: ask_about_boats(engine, start), range(4000, 4900, 100)))


def test_threads_may_share_a_caller_s_pipeline_among_engines_and_their_own_work(few_strings):
    shared = load_pipeline()
    engines = [Engine(shared), Engine(shared)]

    def work(start):
        own = shared(f"Zq{start} sank.")
        ask_about_boats(engines[start // 100 % 2], start)
        return own

    starts = range(5000, 5900, 100)
    with ThreadPoolExecutor(3) as pool:
        docs = list(pool.map(work, starts))
    assert [doc[0].text for doc in docs] == [f"Zq{start}" for start in starts]


def test_the_caller_s_own_memory_zone_is_left_open_and_frees_the_engine_s_strings(few_strings):
    shared = load_pipeline()
    engine = Engine(shared)
    ask_about_boats(engine, 6000)
    size = len(shared.vocab.strings)
    for _ in range(2):
        with shared.memory_zone():
            own = shared("Zqxv sank.")
            ask_about_boats(engine, 6100)
            assert own[0].text == "Zqxv"
    assert len(shared.vocab.strings) == size

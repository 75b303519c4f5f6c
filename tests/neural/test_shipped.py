"""The shipped adapter and calibration, on the real base models."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from presup import InputError
from presup.cli import options

LAW_SCHOOL = "He didn't finish law school."


def test_the_model_adds_what_needs_world_knowledge(shipped, engine):
    assert not engine.extract(LAW_SCHOOL)
    [found] = shipped.extract(LAW_SCHOOL)
    assert found.text == "He attended law school."
    assert (found.source, found.family, found.kind) == ("model", "contextual", "contextual")
    assert LAW_SCHOOL[slice(*found.span)] == found.trigger == "finish"
    assert found.embeddings == ("negation",)
    assert 0 < found.strength < 1
    assert 0.5 < found.confidence < 1
    assert 0 < found.salience < 1


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ("He never became a lawyer", ["He attended law school."]),
        ("He has just finished medical school", []),
    ],
)
def test_the_context_can_block_a_precondition(shipped, before, expected):
    for text in (f"{before}; he did not finish law school.", f"{before}. {LAW_SCHOOL}"):
        assert [each.text for each in shipped.extract(text) if "law s" in each.text] == expected


def test_the_rules_results_stand_and_batches_change_nothing(shipped, engine):
    texts = ["Who called?", "", "Did Ann's son pass the audition?", LAW_SCHOOL, "Cats purr \ud800."]
    for text, found in zip(texts, shipped.pipe(texts), strict=True):
        assert [each for each in found if each.source == "rule"] == engine.extract(text)
        assert [each.text for each in found] == [each.text for each in shipped.extract(text)]


@pytest.mark.parametrize(
    ("text", "draft", "reason"),
    [
        ("She passed the exam.", "She was successful.", "fails the negation test"),
        ("She didn't pass the exam.", "She was successful.", "does not follow"),
    ],
)
def test_nli_rejects_what_is_not_presupposed(shipped, monkeypatch, text, draft, reason):
    from presup.neural.tasks import Draft

    monkeypatch.setattr(shipped.models.generator, "propose", lambda _: [[Draft(draft)]])
    [reading] = shipped.read_many([text])
    assert [(each.kept, each.rejected) for each in reading.consultations] == [
        ([], [(draft, reason)])
    ]


@pytest.mark.parametrize("doubt", [{"confidence": 0.001}, {"confidence": 0.5, "belief": 0.3}])
def test_a_draft_that_the_generator_doubts_is_dropped(shipped, monkeypatch, doubt):
    from presup.neural.tasks import Draft

    draft = Draft("He attended law school.", **doubt)
    monkeypatch.setattr(shipped.models.generator, "propose", lambda _: [[draft]])
    [reading] = shipped.read_many([LAW_SCHOOL])
    assert [each.rejected for each in reading.consultations] == [[(draft.text, "unsure")]]


def test_jobs_feed_the_one_copy_of_the_models_in_their_parent(shipped, monkeypatch):
    asked, propose = [], shipped.models.generator.propose
    monkeypatch.setattr(
        shipped.models.generator, "propose", lambda x: asked.extend(x) or propose(x)
    )
    texts = [LAW_SCHOOL, *["Who called?"] * 300, LAW_SCHOOL]
    found = [[each.text for each in own] for own in shipped.pipe(texts, jobs=2)]
    law_school = ["He attended law school."]
    assert found == [law_school, *[["Someone called."]] * 300, law_school]
    assert len(asked) == 2


def test_a_gpu_gets_the_prompts_of_many_texts_at_once(shipped, monkeypatch):
    from presup.neural.models import GPU_BATCHES

    sizes = []
    monkeypatch.setattr(shipped.models, "batches_at_once", GPU_BATCHES)
    monkeypatch.setattr(
        shipped.models.generator, "propose", lambda x: sizes.append(len(x)) or [[]] * len(x)
    )
    assert len(list(shipped.pipe(["He lost."] * 1680))) == 1680
    assert sizes == [240, 480, 960]


def test_many_pairs_are_classified_at_once_and_one_too_long_spoils_no_other(shipped):
    pairs = [
        (LAW_SCHOOL, "He attended law school."),
        ("Eve bought a hat.", "The hat was " + "zq-xj " * 150 + "zqxj" * 500 + "."),
        ("The film was dull.", "The film was thrilling."),
    ]
    first, error, last = shipped.verdicts_or_errors(pairs)
    assert (first.label, last.label) == ("presupposition", "contradiction")
    assert isinstance(error, InputError)


def test_a_sentence_too_long_for_the_model_is_listed(shipped):
    typed = " and ".join(["incomprehensibility" * 2] * 40)
    [skipped] = shipped.analyze(f"She typed {typed}.").skipped
    assert "not asked" in skipped.reason


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label", "source"),
    [
        (LAW_SCHOOL, "He attended law school.", "presupposition", "model"),
        ("Eve was soaked by the downpour.", "Eve got wet.", "entailment", "model"),
        ("The film was dull.", "The film was thrilling.", "contradiction", "model"),
        ("Eve bought a hat.", "The hat was green.", "neutral", "model"),
        ("Ann's car isn't red.", "Ann has a car.", "presupposition", "rule"),
        ("If Jo has a son, Jo's son is tall.", "Jo has a son.", "neutral", "rule"),
    ],
)
def test_classify_asks_the_model_only_about_open_pairs(shipped, premise, hypothesis, label, source):
    verdict = shipped.classify(premise, hypothesis)
    assert (verdict.label, verdict.source) == (label, source)
    assert len(verdict.scores) == 5
    assert sum(verdict.scores.values()) == pytest.approx(1)


@pytest.mark.parametrize("length", [1, 3, 8, 30])
def test_remembered_positions_change_no_result(torch, length):
    from transformers import DebertaV2Config, DebertaV2Model

    from presup.neural.positions import remember_positions

    sizes = {"hidden_size": 16, "num_attention_heads": 2, "num_hidden_layers": 2, "vocab_size": 60}
    attention = {"relative_attention": True, "share_att_key": True, "pos_att_type": ["p2c", "c2p"]}
    table = {"position_buckets": 8, "max_relative_positions": 16, "initializer_range": 0.5}
    model = DebertaV2Model(DebertaV2Config(**sizes, **attention, **table)).eval()
    tokens = torch.arange(2 * length).view(2, length)
    with torch.inference_mode():
        before = model(tokens).last_hidden_state
        remember_positions(model)
        assert torch.allclose(model(tokens).last_hidden_state, before, atol=1e-4)


def test_the_semantic_score_counts_a_paraphrase_and_no_weaker_claim(shipped, monkeypatch, tmp_path):
    from eval.semantic import semantic_matches

    monkeypatch.setenv("PRESUP_CACHE_DIR", str(tmp_path))
    found = ["Ann purchased an automobile.", "Someone got a thing.", "Ann bought a car."]
    cases = [(["Ann bought a car."], [each]) for each in found]
    assert semantic_matches(shipped.models, cases) == [1, 0, 1]
    # The second time, every judgement is on disk.
    assert semantic_matches(None, cases) == [1, 0, 1]


def test_threads_can_share_the_nli_model(shipped):
    from presup.neural.tasks import Pair

    pairs = [Pair("", "Eve bought a poodle.", text) for text in ("Eve got a dog.", "Eve is tall.")]
    nli = shipped.models.nli
    with ThreadPoolExecutor(4) as threads:
        judged = list(threads.map(nli.judge, [pairs, pairs[::-1]] * 2))
    assert [[x.follows > 0.5 for x in each] for each in judged] == [[1, 0], [0, 1]] * 2


def test_a_cached_model_needs_no_network(shipped, monkeypatch, caplog):
    from presup.neural.hub import REVISIONS
    from presup.neural.nli import NLI_MODEL, Nli

    assert shipped.models.nli
    caplog.clear()
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("It used the network."))
    folder = Nli(shipped.models.device)._tokenizer.name_or_path
    assert Path(folder).name == REVISIONS[NLI_MODEL]
    assert "Downloading" not in caplog.text


def test_coverage_counts_what_was_asked_kept_and_rejected(presup, shipped, monkeypatch, tmp_path):
    from presup.neural.tasks import Draft

    drafts = [Draft("He attended law school."), Draft("Law school.")]
    monkeypatch.setattr(shipped.models.generator, "propose", lambda _: [drafts])
    monkeypatch.setattr(options, "build_engine", lambda *_: shipped)
    (tmp_path / "notes.txt").write_text(f"{LAW_SCHOOL}\nWho called?\n")
    command = ("coverage", "-i", "notes.txt", "--fallback", "--format")
    report = json.loads(presup(*command, "json").out)
    assert report["model"] == {"asked": 1, "kept": 1, "rejected": 1, "reasons": {"fragment": 1}}
    assert "contextual" in [row["family"] for row in report["families"]]
    for name in ("text", "html"):
        assert "1 kept and 1 rejected" in presup(*command, name).out

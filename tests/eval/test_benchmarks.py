import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from eval import corpora
from eval.__main__ import main
from eval.challenge import score_challenge
from eval.inference import score_confer
from eval.nope import score_nope_generation
from eval.pgen import score_pgen
from eval.references import score_references
from eval.robustness import check_robustness
from eval.run import Run
from eval.sample import draw_sample


def nope_row(sentence, hypothesis, label="E"):
    metadata = {"context1": "It was late.", "context2": "It rained.", "target_sentence": sentence}
    metadata["trigger_type"] = "temporal_adverbs"
    return json.dumps({"hypothesis": hypothesis, "label": label, "metadata": metadata})


def challenge_row(phenomenon, must, must_not):
    row = {"text": "Is your boat red?", "context": [], "phenomenon": phenomenon}
    return json.dumps(row | {"must": must, "must_not": must_not})


FILES = {
    corpora.PGEN: json.dumps(
        [
            {"input": "Is your boat red?", "output": ["You have a boat.", "There is paint."]},
            {"input": "Is the ferry late?", "output": ["There is a ferry."]},
        ]
    ),
    corpora.NOPE: "\n".join(
        [
            nope_row("We ate after Ann left.", "Ann left."),
            nope_row("Is your boat red?", "You have a boat."),
            nope_row("We ate after Ann left.", "Ann sang.", label="N"),
        ]
    ),
    corpora.CHALLENGE: "\n".join(
        [
            challenge_row("possessive", [["you", "boat|ship"]], [["red"]]),
            challenge_row("lookalike", [], [["boat"]]),
        ]
    ),
    corpora.CONFER: "premise,hypothesis,gold_label,type\n"
    '"If Ann has a goat, her goat eats.",Ann has a goat.,N,filter\n'
    '"If it rains, Ann\'s goat hides.",Ann has a goat.,N,hole\n'
    "Ann sang.,Ann did not sing.,C,other\n",
    corpora.TRANSCRIPTS: "Q. Is the ferry late?\n\nA. It did. We ate after it sank.\n",
    corpora.EWT: "# text = Rain fell\n"
    "1\tRain\train\tNOUN\tNN\t_\t2\tnsubj\t_\t_\n2\tfell\tfall\tVERB\tVBD\t_\t0\troot\t_\t_\n\n",
    corpora.FALSEQA: 'question,answer,label\n"So, why do eels sing?",They do not.,1\n'
    "Is the moon red?,No.,0\nIs your sea red?,No.,0\n",
}


@pytest.fixture
def run(engine, tmp_path):
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    return Run(engine, tmp_path)


def gum_sentence(text, entities):
    rows = [f"# text = {text}"]
    for number, word in enumerate(text.split(), start=1):
        pos = "PRON" if word in {"his", "her", "It"} else "X"
        misc = f"Entity=({entities[word]}-person-new-s-cf1-1-coref)" if word in entities else "_"
        rows.append(f"{number}\t{word}\t_\t{pos}\t_\t_\t0\troot\t_\t{misc}")
    return "\n".join(rows) + "\n\n"


def test_references(run):
    sentences = [
        gum_sentence("Tom lost his hat .", {"Tom": 1, "his": 1}),
        gum_sentence("Ann sold her car .", {"Ann": 2, "her": 3}),
    ]
    (run.data / "gum").mkdir()
    (run.data / "gum/dev.conllu").write_text("# newdoc id = one\n" + "".join(sentences))
    report = score_references(run)
    assert report.figures == {"pronouns": 1, "precision": 50.0, "coverage": 200.0}
    assert len(report.misses) == 1


def test_pgen(run):
    report = score_pgen(run)
    assert report.figures["f1"] == 80
    assert report.figures["precision"] == report.figures["recall, non-existential"] == 100
    assert report.figures["recall"] == pytest.approx(200 / 3)
    assert report.breakdowns[0].rows == {"definite": (1, 100), "possessive": (1, 100)}
    assert ["There is paint." in miss for miss in report.misses] == [True]


def test_nope_counts_agreed_items_and_only_the_trigger_s_own_family(run):
    assert score_nope_generation(run).figures == {"sentences": 2, "recall": 50}


def test_challenge(run):
    report = score_challenge(run)
    assert report.figures == {"sentences": 2, "accuracy": 50, "recall": 100, "violations": 50}
    assert report.breakdowns[0].rows == {"lookalike": (1, 0), "possessive": (1, 100)}


def test_real_lines_are_seeded_and_drawn_from_each_corpus(run):
    lines = replace(run, limit=3).real_lines()
    assert [line.corpus for line in lines] == ["transcripts", "ewt", "falseqa"]
    assert lines == run.real_lines()[:3]
    assert lines[1].text == "Rain fell"


def test_robustness_counts_lines_and_sentences(run):
    report = check_robustness(run)
    assert (report.figures["lines"], report.figures["sentences"], report.failed) == (6, 7, False)
    assert report.breakdowns[0].rows["definite"] == [2]


def test_robustness_finds_the_line_that_raises_and_the_span_that_is_wrong(run):
    class Faulty:
        def analyze(self, text):
            if "moon" in text:
                raise KeyError(text)
            return run.engine.analyze(text.replace("Is your sea", "Well, is your sea"))

        def analyze_many(self, texts):
            return map(self.analyze, texts)

    report = check_robustness(replace(run, engine=Faulty()))
    assert report.figures["exceptions"] == 1
    assert report.figures["span mismatches"] == len(report.misses) - 1
    assert {miss.splitlines()[0] for miss in report.misses} == {
        "Is the moon red?",
        "Is your sea red?",
    }
    assert report.failed


def test_a_sample_is_seeded_and_half_existential(run):
    drawn = draw_sample(run, 2)
    assert sorted(found.kind == "existential" for _, found in drawn) == [False, True]
    assert drawn == draw_sample(run, 2)


def test_the_command_prints_tables_and_samples_and_names_a_missing_file(run):
    (run.data / corpora.CHALLENGE).unlink()
    arguments = ["--data", str(run.data), "pgen", "sample", "challenge", "-n", "1"]
    result = CliRunner().invoke(main, arguments)
    assert "| f1 | 80.0 |" in " ".join(result.stdout.split())
    assert result.stdout.count("[[") == 1
    assert result.exit_code == 1
    assert "challenge.jsonl is missing" in result.stderr


def test_confer_scores_classify_without_the_contradictions(run):
    report = score_confer(run)
    assert report.figures == {"pairs": 2, "accuracy": 50}
    assert report.breakdowns[0].rows == {"filter": (1, 100), "hole": (1, 0)}

"""benepar's real component, with a tiny model that is built and trained here."""

import importlib.util
import shutil
import subprocess
import sys

import pytest

from presup import Engine
from presup.english import constituents
from presup.errors import ParserError
from presup.parsing.models import load_pipeline

needs_extra = pytest.mark.skipif(
    importlib.util.find_spec("benepar") is None,
    reason="needs the benepar extra: run make test-benepar",
)

TEXT = "Ann is the one who re-examined it."
# No derived tree has an RRC or this flat clause, so they can only have come from the model.
TREE = (
    "(ROOT (S (NP (NNP Ann)) (VP (VBZ is) (NP (NP (DT the) (CD one))"
    " (RRC (WP who) (S (VP (VBD re-examined) (NP (PRP it))))))) (. .)))"
)
RULE = """
format: 1
family: relative
rules:
  - id: relative.reduced
    match: {as: verb, dep: relcl, tree: RRC}
    presupposes: "there [be] a reduced relative"
    examples:
      - {text: "Ann is the one who re-examined it.", gives: "There is a reduced relative."}
      - {text: "Ann left.", gives: []}
"""


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    import torch
    import transformers
    from benepar import InputSentence, nkutil, parse_chart
    from nltk import Tree

    from presup.parsing.benepar_model import restore_tokenizer_method

    folder = tmp_path_factory.mktemp("benepar")
    transformers.AutoTokenizer.from_pretrained("google-t5/t5-small").save_pretrained(folder)
    config = transformers.T5Config(d_model=16, d_kv=8, d_ff=16, num_layers=1, num_heads=2)
    config.save_pretrained(folder)
    restore_tokenizer_method()
    torch.manual_seed(0)
    parser = parse_chart.ChartParser(
        tag_vocab={"WRONG": 0},
        label_vocab={"": 0, "S": 1, "NP": 2, "VP": 3, "RRC": 4, "S::VP": 5},
        char_vocab=None,
        hparams=nkutil.HParams(
            d_model=32,
            d_label_hidden=32,
            d_tag_hidden=4,
            use_chars_lstm=False,
            use_pretrained=True,
            use_encoder=False,
            predict_tags=True,
            tag_loss_scale=1.0,
            force_root_constituent=True,
        ),
        pretrained_model_path=str(folder),
    ).eval()

    tree = Tree.fromstring(TREE)
    example = InputSentence(words=tree.leaves(), space_after=[True] * 6 + [False] * 2)
    batch = parser.pad_encoded([parser.encode(example)])
    wanted = torch.tensor(parser.decoder.chart_from_tree(tree))
    optimiser = torch.optim.Adam(parser.parameters(), lr=0.02)
    for _ in range(100):
        optimiser.zero_grad()
        scores, _ = parser(batch)
        torch.nn.functional.cross_entropy(scores[0].flatten(0, 1), wanted.flatten()).backward()
        optimiser.step()

    config.benepar = parser.config
    config.save_pretrained(folder)
    torch.save(parser.state_dict(), folder / "benepar_model.bin")
    return folder


@pytest.fixture(scope="module")
def nlp():
    return load_pipeline()


@pytest.fixture(scope="module")
def benepar_engine(model, nlp):
    return Engine(parser=nlp, constituency=model)


def sentences(engine, text):
    return engine.pipeline.parser.parse([text])[0].sentences


@needs_extra
def test_the_tree_is_the_models_with_presups_tokens_and_tags(benepar_engine):
    _, sentence = sentences(benepar_engine, f"Bo left. {TEXT}")
    assert constituents.bracketed(sentence) == TREE
    assert [w.text for w in sentence.words if constituents.matches(w, "RRC")] == ["re-examined"]


@needs_extra
@pytest.mark.parametrize(
    "text",
    [
        "Ann left.\n",
        "Ann left\n\n",
        "Ann\n  left \t early.\r\n\r\nBo (my son) stayed ",
        "Ann left \u200b\ufffd",
        "\x7f",
        "Ann said 你好 🙂…",
        "Ann typed </s> and <pad>",
        "Hi",
    ],
)
def test_awkward_text_keeps_one_leaf_for_each_word(benepar_engine, text):
    for sentence in sentences(benepar_engine, text):
        tags = [tag for _, tag in constituents.tree(sentence).pos()]
        assert tags == [word.tag for word in sentence.words]


@needs_extra
@pytest.mark.parametrize("text", ["", " ", "\n", " \t\n\u00a0"])
def test_white_space_alone_gives_nothing(benepar_engine, text):
    assert benepar_engine.extract(text) == []


@needs_extra
@pytest.mark.parametrize("blank", ["\n", " ", "\u200b"])
def test_a_blank_token_does_not_reach_the_model(benepar_engine, blank):
    (sentence,) = sentences(benepar_engine, TEXT)
    sentence.words[-1].text = blank
    assert len(constituents.tree(sentence).leaves()) == len(sentence.words)


@needs_extra
def test_over_512_subwords_the_derived_tree_stands_in(benepar_engine, engine):
    text = f"Ann is the one who wrote {' '.join(['zqxjkvwzqxjkvw'] * 60)}."
    (ours,), (derived,) = sentences(benepar_engine, text), sentences(engine, text)
    assert constituents.bracketed(ours) == constituents.bracketed(derived)


@needs_extra
def test_the_callers_pipeline_is_left_as_it_was(model, nlp):
    components, serialised = list(nlp.pipe_names), nlp(TEXT).to_bytes()
    constituents.tree(sentences(Engine(parser=nlp, constituency=model), TEXT)[0])
    assert nlp.pipe_names == components
    assert nlp(TEXT).to_bytes() == serialised


@needs_extra
def test_a_rule_sees_the_models_tree_in_a_fresh_and_silent_process(model, nlp, tmp_path):
    rule = tmp_path / "rule.yaml"
    rule.write_text(RULE)
    program = (
        "import sys, presup\n"
        "engine = presup.Engine(lexicon=sys.argv[1], constituency=sys.argv[2])\n"
        "print(*(each.rule for each in engine.analyze(sys.argv[3]).presuppositions))"
    )
    command = [sys.executable, "-c", program, rule, model, TEXT]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stderr == ""
    assert "relative.reduced" in done.stdout.split()
    derived = Engine(parser=nlp, lexicon=rule).analyze(TEXT).presuppositions
    assert "relative.reduced" not in [each.rule for each in derived]


@needs_extra
def test_a_model_is_found_by_name(model, nlp, tmp_path, monkeypatch):
    shutil.copytree(model, tmp_path / "models" / "benepar_tiny")
    monkeypatch.setattr("nltk.data.path", [str(tmp_path)])
    (sentence,) = sentences(Engine(parser=nlp, constituency="benepar_tiny"), TEXT)
    assert constituents.bracketed(sentence) == TREE


@needs_extra
@pytest.mark.parametrize("name", ["benepar_absent", "no/such/folder", ""])
def test_a_missing_model_is_one_clear_error(name):
    with pytest.raises(ParserError, match=r"Cannot find the benepar model.*benepar\.download"):
        Engine(constituency=name)


@needs_extra
def test_a_folder_without_a_model_is_one_clear_error(tmp_path):
    with pytest.raises(ParserError, match=r"\ACannot load .* as a benepar model: .*\Z"):
        Engine(constituency=tmp_path)


def test_a_missing_extra_is_one_clear_error(monkeypatch):
    monkeypatch.setitem(sys.modules, "benepar.integrations.downloader", None)
    with pytest.raises(ParserError, match=r"pip install '\.\[benepar\]'"):
        Engine(constituency="benepar_en3")


def test_a_model_must_be_a_name_or_a_folder():
    with pytest.raises(ParserError, match="not bool"):
        Engine(constituency=True)

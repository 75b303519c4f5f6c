from eval.running_text import read_documents
from eval.suggest import held_out
from eval.trigger_tasks import adverb_task, article_task


def parsed(engine, *texts):
    return [each.sentences for _, each in engine.pipeline.parse_many(texts)]


def test_the_article_and_its_capital_are_hidden(engine):
    phrases = list(article_task(parsed(engine, "The goat ate a hat. Goats like it.")))
    assert [each.article for each in phrases] == ["the", "a", "none", "none"]
    assert [each.gap and each.gap.after[:5] for each in phrases] == [
        "goat ",
        "hat. ",
        "goats",
        None,
    ]


def test_each_removed_adverb_has_a_negative_with_the_same_verb(engine):
    documents = parsed(engine, "The choir also sang. Bo still paints.", "A lark sang.")
    positive, negative = adverb_task(engine.pipeline, documents, seed=0)
    assert (positive.adverb, negative.adverb) == ("also", None)
    assert (positive.middle.before, positive.middle.after) == ("The choir", " sang.")
    assert negative.end.before == "A lark sang"


def test_a_prediction_never_rests_on_its_own_document():
    documents = [n for n in range(10) for _ in range(4)]
    labels = ["odd" if n == 3 else "usual" for n in documents]
    rows = [[float(n == 3)] for n in documents]
    assert set(held_out(rows, labels, documents)) == {"usual"}


def test_plain_text_is_cut_into_documents(tmp_path):
    (tmp_path / "story.txt").write_text("It rained all day.\n" * 400)
    documents = read_documents(tmp_path / "story.txt")
    assert len(documents) == 3
    assert sum(each.count("rained") for each in documents) == 400

def test_the_model_prefers_the_article_that_fits(shipped):
    from presup.neural.cloze import Cloze

    known, new = shipped.models.masked.fill(
        [
            Cloze("I bought a bike and a car.", "bike was cheaper than the car.", ("the", "a")),
            Cloze("Once upon a time there was", "king.", ("the", "a")),
        ]
    )
    assert known.logs["the"] > known.logs["a"]
    assert new.logs["a"] > new.logs["the"]


def test_the_model_ranks_the_rules_proposals(shipped, engine):
    text = "Ann passed the exam. Bob passed the exam. I saw a dog. A dog was barking."
    ranked, plain = shipped.suggest(text), engine.suggest(text)
    assert [each.antecedent for each in ranked] == [each.antecedent for each in plain]
    assert ranked[0].trigger in {"too", "also"}
    assert all(0 < a.score < 1 and a.score != b.score for a, b in zip(ranked, plain, strict=True))

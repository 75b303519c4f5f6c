from presup.discourse import store


def test_work_per_sentence_does_not_grow_with_the_text(engine, monkeypatch):
    compare, calls = store.compare, []
    monkeypatch.setattr(store, "compare", lambda *args: calls.append(1) or compare(*args))

    def comparisons(repeats):
        calls.clear()
        engine.analyze("A goat ate a hat. The cow did not eat the goat's shoe again. " * repeats)
        return len(calls)

    assert comparisons(200) < 12 * comparisons(20)


def test_a_distant_statement_still_gives_or_denies(engine):
    filler = "It rained. " * 30
    [found] = engine.extract("Is my van here?", context=["I own a van.", filler])
    assert found.status == "given"
    [found] = engine.extract("Is my van here?", context=["I have no van.", filler])
    assert found.status == "contradicted"

from presup.discourse import store
from presup.discourse.speakers import Message
from presup.projection import filters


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


def test_evidence_says_who_how_and_where(engine):
    context = [Message("user", "Is my van here?"), Message("assistant", "Yes. You have a van.")]
    reading = engine.pipeline.read("Is my van red?", context)
    claim = reading.sentences[0].projected[0].claim
    said, asked = (each.commitment for each in reading.store.evidence(claim))
    assert (said.holder, said.mode, said.quoted) == (
        "assistant",
        "asserted",
        ("You have a van", (5, 19)),
    )
    assert (asked.holder, asked.mode, asked.source.sentence.turn.source) == ("user", "asked", 0)


def test_an_old_statement_is_found_among_many_on_its_topic(engine):
    others = [f"Ann sold {number} boats." for number in range(2, 60)]
    found = engine.extract(
        "Why did Ann sell the farm?", context=["Ann never sold the farm.", *others]
    )
    assert next(each.status for each in found if each.family == "question") == "contradicted"


def test_anything_is_about_the_situation_in_question(engine):
    def status(*between):
        context = ["I didn't see anything.", *between]
        return engine.extract("Why did I see a nurse?", context=context)[0].status

    assert status() == "contradicted"
    assert status("It was dark.", "Later I walked home.") == "projected"


def test_a_context_is_read_once_and_no_text_changes_it(engine, monkeypatch):
    context, parse, parsed = ["Tom keeps 31 geese."], engine.pipeline.parser.parse, []
    monkeypatch.setattr(engine.pipeline.parser, "parse", lambda x: parsed.extend(x) or parse(x))
    statuses = [engine.extract("Is my van here?", context=context)[0].status for _ in range(3)]
    assert (parsed.count(context[0]), statuses) == (1, ["projected"] * 3)


def test_work_grows_with_a_sentence_s_clauses_and_no_faster(engine, monkeypatch):
    compare, calls = filters.compare, []
    monkeypatch.setattr(filters, "compare", lambda *args: calls.append(1) or compare(*args))

    def comparisons(clauses):
        calls.clear()
        engine.analyze(" and ".join(["the goat ate my hat"] * clauses))
        return len(calls)

    assert comparisons(48) < 6 * comparisons(12)

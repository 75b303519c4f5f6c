import json
from typing import get_args

import pytest

from presup.inference.problems.reader import own_set, read_problems
from presup.types import Family, Status

FRACAS = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE fracas-problems SYSTEM "absent.dtd">
<fracas-problems>
<comment class="section">1 Pets</comment>
<problem id="001" fracas_answer="yes">
  <p idx="2">Zoë's cat is old.</p><p idx="1">It rained</p>
  <q>Does Zoë have a cat?</q><h>Zoë has a cat.</h><a>Yes</a>
</problem>
<problem id="002" fracas_answer="no"><p idx="1">Bo hums.</p><h>Bo owns a harp.</h></problem>
<problem id="003" fracas_answer="undef"><p idx="1">Bo hums.</p><h>Bo sings.</h></problem>
</fracas-problems>"""
JSEM = """<jsem-dataset>
<problem jsem_id="7" answer="yes" language="jp" phenomena="factive, tense"
  inference_type="presupposition">
  <link resource="fracas" link_id="12"/><description>A note.</description>
  <p idx="1"><script>猫が寝ている。</script><translit>neko ga nete iru</translit></p>
  <h><script>猫がいる。</script></h>
</problem>
<problem jsem_id="8" answer="yes" language="jp" phenomena="factive" inference_type="presupposition">
  <p idx="1"><script>誰が来た？</script><english>Who came?</english></p>
  <h><script>誰かが来た。</script><english>Someone came.</english></h>
</problem>
<problem jsem_id="9" answer="unknown" language="en">
  <p idx="1"><script>猫が寝ている。</script></p><h><script>犬がいる。</script></h>
</problem>
</jsem-dataset>"""


def report(presup, *arguments):
    return json.loads(presup("problems", *arguments, "--format", "json").out)


def statuses(found):
    return [each["status"] for each in found["results"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_fracas(presup, write, encoding):
    found = report(presup, write("set.xml", FRACAS.encode(encoding)))
    assert statuses(found) == ["passed", "failed", "not_scored"]
    assert found["results"][0]["premises"] == ["It rained", "Zoë's cat is old."]
    assert found["by_section"]["1 Pets"]["accuracy"] == 50


def test_failures_are_listed_and_fail_the_run(presup, write):
    outcome = presup("problems", write("set.xml", FRACAS))
    assert outcome.status == 1
    assert "FAILED 002: expected no, got unknown" in outcome.out


def test_japanese_is_read_whole_and_never_scored(presup, write):
    name = write("set.xml", JSEM)
    found = report(presup, name)
    assert statuses(found) == ["not_run", "passed", "not_run"]
    problem = found["results"][0]["problem"]
    assert problem["phenomena"] == ["factive", "tense"]
    assert problem["premises"][0]["translit"] == "neko ga nete iru"
    assert problem["links"] == [{"resource": "fracas", "link_id": "12"}]
    assert "no English text (1): 7" in presup("problems", name).out


def test_a_baseline_lets_only_new_failures_fail(presup, write):
    name = write("set.xml", FRACAS)
    presup("problems", name, "-o", "before.json")
    assert presup("problems", name, "--baseline", "before.json").status == 0
    overlay = write(
        "mine.yaml", "format: 1\ndisable: [possessive.existence, possessive.uniqueness]\n"
    )
    outcome = presup("problems", name, "--baseline", "before.json", "--lexicon", overlay)
    assert outcome.status == 1
    assert "New failures since the baseline: 001." in outcome.out


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        ('<!DOCTYPE a [<!ENTITY e "text">]><a>&e;</a>', "entity"),
        ("<a><problem></a>", "line 1"),
        ("<a/>", "no <problem>"),
        ('<a><problem id="4" answer="maybe"/></a>', "problem 4"),
        ('<a><problem id="4" answer="no"/><problem id="4" answer="no"/></a>', "two problems"),
    ],
)
def test_a_bad_file_gets_one_line(presup, write, xml, cause):
    assert presup("problems", write("bad.xml", xml)).failed_with(1, "bad.xml", cause)


def test_the_own_set_covers_every_family_and_status():
    phenomena = {name for each in read_problems(own_set(), "own") for name in each.phenomena}
    assert phenomena >= {*get_args(Family), *get_args(Status)}


def test_the_own_set_fails_only_where_it_is_known_to(presup):
    failed = {r["problem"]["id"] for r in report(presup)["results"] if r["status"] == "failed"}
    assert failed <= {"4", "21", "25", "27", "62"}

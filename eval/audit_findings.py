"""The audit on the transcripts that are set aside: its findings, to be judged, and its recall."""

from pathlib import Path

from eval import real_text
from eval.rejections import is_rejected
from eval.report import Breakdown, Report, describe_miss, percent
from eval.run import Run
from presup.audit.auditor import Audited, audit_each
from presup.audit.case import read_volumes
from presup.audit.features import as_unanswered
from presup.audit.ranking import foreseen, weighed
from presup.cli import audit_wording as wording
from presup.transcript import file_text
from presup.types import Audit, Question

TOP_FINDINGS, EXCHANGES_SHOWN = 20, 3


def _set_aside(run: Run) -> list[Path]:
    kinds = ("hearings", "depositions")
    found = [x for kind in kinds for x in real_text.transcripts(run.data, kind, set_aside=True)]
    return run.limited(found)


def list_findings(run: Run) -> Report:
    """Count each transcript's findings. The top-ranked ones are its `misses`, to be judged."""
    rows, listed = {}, []
    for path in _set_aside(run):
        audit = run.engine.audit(file_text(path))
        findings = wording.findings_of(audit)
        denied = [each for each in findings if each.assumptions[0].record == "denied"]
        rows[path.stem] = [len(audit), len(findings), len(denied)]
        shown = findings[: max(TOP_FINDINGS, len(denied))]
        listed += [_in_context(path, each, audit) for each in shown]
    table = Breakdown(("transcript", "questions", "findings", "denied"), rows)
    return Report({"findings": sum(row[1] for row in rows.values())}, [table], listed)


def _in_context(path: Path, finding: Question, audit: Audit) -> str:
    first = finding.assumptions[0]
    shown = audit[max(0, finding.number - 1 - EXCHANGES_SHOWN) : finding.number]
    return describe_miss(
        f"{path.name}, finding {finding.rank}, {wording.extent(finding)}",
        assumption=f"{first.text} {wording.standing(first, audit)}",
        proof=" ".join([wording.proof_heading(first, finding), *wording.quoted(first.proof)]),
        **{
            f"question {each.number}": f"Q. {each.question} {each.objection or ''} A. {each.answer}"
            for each in shown
        },
    )


def is_flagged_unanswered(audited: Audited) -> bool:
    """Tell whether the question would be a finding if the transcript stopped right after it."""
    described = ((x, as_unanswered(x.features)) for x in audited.standings if x.features)
    return foreseen(audited.foresight, audited.heard.lexicon).flagged or any(
        weighed(standing, "unanswered", features).flagged for standing, features in described
    )


def score_recall(run: Run) -> Report:
    """Flag each question with its answer and objection hidden, and see which were then rejected."""
    rows, misses = {}, []
    for path in _set_aside(run):
        outcomes = []
        for each in audit_each(run.engine.pipeline, read_volumes(file_text(path))):
            asked, flagged = each.question, is_flagged_unanswered(each)
            rejected = is_rejected(asked.question, asked.answer, asked.objection)
            outcomes.append((1, flagged, rejected, flagged and rejected))
            if rejected and not flagged:
                misses.append(describe_miss(asked.question, answer=asked.answer))
        rows[path.stem] = [sum(column) for column in zip(*outcomes, strict=True)]
    questions, flagged_count, rejected_count, caught = map(sum, zip(*rows.values(), strict=True))
    figures = {
        "rejected questions flagged, %": percent(caught, rejected_count),
        "all questions flagged, %": percent(flagged_count, questions),
    }
    headings = ("transcript", "questions", "flagged", "rejected", "rejected and flagged")
    return Report(figures, [Breakdown(headings, rows)], misses)

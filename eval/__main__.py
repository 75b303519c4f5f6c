"""The `python -m eval` command."""

from collections.abc import Callable
from pathlib import Path

import click

from eval.audit import score_audit, time_audit
from eval.audit_findings import list_findings, score_recall
from eval.challenge import score_challenge
from eval.inference import (
    score_commitment,
    score_confer,
    score_implicature,
    score_imppres,
    score_some,
)
from eval.nope import score_nope_generation
from eval.parser.agreement import score_agreement
from eval.pgen import score_pgen
from eval.references import score_references
from eval.report import Report, print_report
from eval.robustness import check_robustness
from eval.run import Run
from eval.sample import describe_output, draw_sample
from eval.speed import measure_memory, time_document, time_jobs, time_pipe, time_start
from presup.engine import Engine
from presup.errors import PresupError
from presup.resources import DEFAULT_PARSER

BENCHMARKS: dict[str, Callable[[Run], Report]] = {
    "pgen": score_pgen,
    "nope-gen": score_nope_generation,
    "challenge": score_challenge,
    "imppres": score_imppres,
    "confer": score_confer,
    "commitmentbank": score_commitment,
    "implicature": score_implicature,
    "some": score_some,
    "references": score_references,
    "agreement": score_agreement,
    "speed": time_pipe,
    "start": time_start,
    "document": time_document,
    "jobs": time_jobs,
    "memory": measure_memory,
    "robustness": check_robustness,
    "audit": score_audit,
    "audit-findings": list_findings,
    "audit-recall": score_recall,
    "audit-speed": time_audit,
}


@click.command(context_settings={"show_default": True})
@click.argument("names", nargs=-1, type=click.Choice([*BENCHMARKS, "sample"]))
@click.option(
    "--data",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder of corpora, laid out as docs/results.md says.",
)
@click.option("--parser", default=DEFAULT_PARSER, help="A spaCy package's name or a folder.")
@click.option("--limit", type=click.IntRange(min=1), help="Use a seeded sample of this many rows.")
@click.option("--seed", default=0, help="The seed of every sample.")
@click.option("--misses", is_flag=True, help="Print every item that was wrong.")
@click.option(
    "-n", "--count", default=100, type=click.IntRange(min=1), help="Outputs that `sample` prints."
)
def main(
    names: tuple[str, ...],
    data: Path,
    parser: str,
    limit: int | None,
    seed: int,
    misses: bool,
    count: int,
) -> None:
    """Run the named benchmarks, or all of them. `sample` prints outputs to be judged."""
    failed = False
    try:
        run = Run(Engine(parser=parser), data, limit, seed, parser)
        for name in names or BENCHMARKS:
            if name == "sample":
                for number, output in enumerate(draw_sample(run, count), start=1):
                    click.echo(describe_output(number, *output))
            else:
                report = BENCHMARKS[name](run)
                print_report(name, report, show_misses=misses)
                failed |= report.failed
    except FileNotFoundError as error:
        raise click.ClickException(
            f"{error.filename} is missing: docs/results.md says where it is published."
        ) from error
    except PresupError as error:
        raise click.ClickException(str(error)) from error
    click.get_current_context().exit(int(failed))


if __name__ == "__main__":
    main(prog_name="python -m eval")

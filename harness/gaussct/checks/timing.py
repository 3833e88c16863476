"""`timing`: does the clock tell two classes of secret inputs apart?"""

from gaussct.checks.job import Job
from gaussct.report.model import Outcome
from gaussct.timing import verdict
from gaussct.timing.design import factors_of
from gaussct.timing.live import open_source
from gaussct.timing.model import ALPHA, Criteria
from gaussct.timing.raw import open_raw
from gaussct.timing.run import Budget, Run, run_experiment


def collect(job: Job) -> Run | None:
    """None if the target's only secret is coins that it never draws."""
    target, settings, rng = job.target, job.settings, job.rng()
    asked = target.manifest.timing
    criteria = Criteria(
        alpha=job.alpha(ALPHA),
        tolerance=asked.tolerance,
        resolution=asked.resolution,
        min_calls=asked.measurements,
        slow_path_calls=asked.measurements / 1000,
    )
    factors = factors_of(target, rng)
    with (
        open_raw(settings.raw, target.name, job.build.label) as raw,
        open_source(job.workspace, target, job.binary(), factors, rng) as source,
    ):
        run = run_experiment(source, criteria, Budget.of(settings.budget, settings.effort), raw)
    return run if source.drew_coins or any(f.kind != "coins" for f in factors) else None


def judge(run: Run | None) -> Outcome:
    return verdict.NOTHING_VARIES if run is None else verdict.judge(run)

"""Observes one target."""

from gaussct.checks.disclosure.budget import budget_for
from gaussct.checks.disclosure.design import design, hidden_inputs
from gaussct.checks.disclosure.driver import DRAW_SITE, Recorder
from gaussct.checks.disclosure.experiment import run_experiments
from gaussct.checks.disclosure.observations import Observations, Place, Symbol
from gaussct.checks.job import Job
from gaussct.errors import TargetError
from gaussct.execute.session import open_session
from gaussct.execute.sites import Site
from gaussct.report.model import Disclosure

FALSE_ALARM_RATE = 1e-6


def observe(job: Job) -> Observations:
    target, alpha = job.target, job.alpha(FALSE_ALARM_RATE)
    if target.manifest.disclose:
        raise TargetError("this version cannot record the branches of [[disclose]] functions")
    binary = job.binary(traced=True)
    settings = design(target, job.rng())
    with open_session(job.workspace, target, binary, "transcript") as session:
        recorder = Recorder(session)
        budget = budget_for(job, recorder, settings)
        experiments = run_experiments(recorder, target, settings, budget, alpha)
        table, sites = recorder.symbols()
    symbols = tuple(
        Symbol(site, None if overflow else value, count)
        for site, value, overflow, count in table[["site", "value", "overflow", "count"]].tolist()
    )
    places = {DRAW_SITE: Place(None), **dict(enumerate(map(_place, sites), DRAW_SITE + 1))}
    return Observations(
        hidden_inputs(target), alpha, budget.looks, experiments, places, symbols, notes=budget.notes
    )


def _place(site: Site) -> Place:
    return Place(Disclosure(name=site.name, file=site.file, line=site.line, function=site.function))

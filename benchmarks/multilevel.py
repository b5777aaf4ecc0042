"""Mixed models over loopback against R in process: `python -m benchmarks.multilevel`.

With `--million` it also fits a million visits to 20,000 doctors, which takes a quarter of an hour.
"""

import functools
import importlib.util
import math
import sys
import typing
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict
from benchmarks.viewing import viewing
from benchmarks.visits import Reach, visits

TWO = "processing + (1 | observer) + (1 | patient)"
FOUR = f"{TWO} + (1 | processing:observer) + (1 | processing:patient)"
CROSSED = "outcome ~ age + treated + (1 | patient) + (1 | doctor)"
RATINGS, READS = (24, 200), (20, 250)


@dataclass(frozen=True)
class Job:
    rpc: str
    formula: str
    size: tuple[int, int]
    rivals: tuple[str, ...]
    factor: float  # How many times faster than the fastest rival it must be.
    options: dict[str, str] = field(default_factory=dict)


JOBS = {
    "Clmm": Job("clmm", f"score ~ {TWO}", RATINGS, ("clmm",), 150),
    "Glmer": Job(
        "glmer", f"usable ~ {TWO}", READS, ("glmer", "glmmTMB"), 8, {"family": "binomial"}
    ),
    "Lmer": Job("lmer", f"annoyance ~ {TWO}", READS, ("lmerTest",), 2),
    "Glmer, 4 variances": Job(
        "glmer", f"usable ~ {FOUR}", READS, ("glmer4",), 1, {"family": "binomial"}
    ),
}


def viewings() -> list[bool]:
    study = functools.partial(viewing, 1, interaction_sd=0.25)
    script = Path(__file__).with_suffix(".R")
    in_r = time_in_r(script, study(*RATINGS)) | time_in_r(
        script, study(*READS).drop(columns="score")
    )
    met = []
    for name, job in JOBS.items():
        observers, patients = job.size
        with fresh_server() as (client, peak_megabytes):
            fit = functools.partial(getattr(client, job.rpc), formula=job.formula, **job.options)
            calls = [functools.partial(fit, study(observers, n)) for n in (patients, 10 * patients)]
            small, large = map(fastest_seconds, calls)
            fits, peak = [call() for call in calls], peak_megabytes()
        if not all(own.info.converged for own in fits):
            sys.exit(f"{name} did not converge")
        print(
            f"\n{name}, {observers} x {patients} x 2: {1000 * small:.1f} ms; "
            f"at ten times the patients {1000 * large:.0f} ms"
        )
        rivals = {rival: in_r[rival] for rival in job.rivals if rival in in_r}
        for rival, theirs in rivals.items():
            # With its default tolerance, glmer's own likelihood is good to about five digits.
            if not math.isclose(fits[0].log_lik, theirs.check, rel_tol=2e-5):
                sys.exit(f"{name} reached {fits[0].log_lik}, but {rival} reached {theirs.check}")
        if len(rivals) < len(job.rivals):
            print(f"not measured: against {' and '.join(job.rivals)}, which R does not have here")
        else:
            ratio = min(theirs.seconds for theirs in rivals.values()) / small
            times = " and ".join(f"{rival} ({t.seconds:.2f} s)" for rival, t in rivals.items())
            target = f"at least {job.factor} times as fast as {times}"
            met.append(verdict(target, f"{ratio:.1f}", ratio >= job.factor))
        growth = large / small
        target = "at most 15 times slower at ten times the patients"
        met.append(verdict(target, f"{growth:.1f}", growth <= 15))
        met.append(verdict("under 1 GB", f"{peak:.0f} MB", peak <= 1000))
    return met


def against_glmm() -> list[bool]:
    """The Python package of that name, which is compiled, and runs in the caller's process."""
    if not importlib.util.find_spec("glmm"):
        print("\nnot measured: against the package glmm, which is not installed")
        return []
    glmm, study = importlib.import_module("glmm"), viewing(1, *READS, interaction_sd=0.25)
    met = []
    print()
    for job, factor in (JOBS["Lmer"], 0.5), (JOBS["Glmer"], 2):
        theirs = fastest_seconds(functools.partial(glmm.fit, study, job.formula, **job.options))
        with fresh_server() as (client, _):
            fit = getattr(client, job.rpc)
            own = fastest_seconds(functools.partial(fit, study, formula=job.formula, **job.options))
        target = f"{job.rpc}: at least {factor} times as fast as glmm ({1000 * theirs:.1f} ms)"
        met.append(verdict(target, f"{theirs / own:.2f}", theirs / own >= factor))
    return met


def crossed(reach: Reach, *, million: bool) -> list[bool]:
    """Only within clinics is the work linear: elsewhere more doctors fill in the factor."""
    table, larger = visits(1, 40_000, 2000, reach), {}
    sizes = [400_000] * (reach != "anywhere") + [1_000_000] * million
    with fresh_server() as (client, peak_megabytes):
        fit = functools.partial(client.lmer, formula=CROSSED)
        small, log_lik = fastest_seconds(functools.partial(fit, table)), fit(table).log_lik
        print(f"\nLmer, 40,000 visits to 2,000 doctors, {reach}: {small:.2f} s")

        def converged(many: pd.DataFrame) -> None:
            if not fit(many).info.converged:
                sys.exit(f"{len(many):,} visits did not converge")

        for rows in sizes:
            call = functools.partial(converged, visits(1, rows, 20_000, reach))
            larger[rows] = fastest_seconds(call, patience=4)
            print(f"{rows:,} to 20,000: {larger[rows]:.1f} s, {peak_megabytes():.0f} MB")
    met = []
    if theirs := time_in_r(Path(__file__).with_suffix(".R"), table).get("lmer"):
        if not math.isclose(log_lik or math.nan, theirs.check, rel_tol=1e-9):
            sys.exit(f"Lmer reached {log_lik}, but lme4 reached {theirs.check}")
        target = f"at least 2 times as fast as lme4 without lmerTest ({theirs.seconds:.2f} s)"
        met.append(verdict(target, f"{theirs.seconds / small:.1f}", theirs.seconds >= 2 * small))
    if 400_000 in larger:
        growth, most = larger[400_000] / small, 15 if reach == "clinic" else round(10**1.5)
        target = f"at most {most} times slower at ten times the size"
        met.append(verdict(target, f"{growth:.1f}", growth <= most))
    return met


if __name__ == "__main__":
    met = viewings() + against_glmm()
    for reach in typing.get_args(Reach):
        met += crossed(reach, million="--million" in sys.argv)
    sys.exit(not all(met))

"""Mixed models over loopback against R in process: `python -m benchmarks.multilevel`."""

import functools
import math
import sys
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict
from benchmarks.viewing import viewing

TWO = "processing + (1 | observer) + (1 | patient)"
FOUR = f"{TWO} + (1 | processing:observer) + (1 | processing:patient)"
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


def main() -> bool:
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
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())

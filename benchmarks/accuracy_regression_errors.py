"""Bias and coverage of accuracy by regression: `python -m benchmarks.accuracy_regression_errors`.

Calls come from a Gaussian copula, so their rates are known exactly whatever they share.
"""

import argparse
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtr

import radstat

SENSITIVITY, SPECIFICITY, PREVALENCE = (0.7, 0.8), 0.8, 0.2
READERS = {"random": "(1 | reader) + (1 | reader:modality)"}
# How the study is made, and the call's options besides id.
SCENARIOS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "200 patients": ({}, {}),
    "200 patients, a fifth of results missing": ({"missing": 0.2}, {}),
    "50 patients": ({"patients": 50}, {}),
    "50 patients, 6 segments": ({"patients": 50, "segments": 6}, {}),
    "The same, with `(1 \\| id:segment)`": (
        {"patients": 50, "segments": 6},
        {"random": "(1 | id:segment)"},
    ),
    "The same, without `id`": ({"patients": 50, "segments": 6}, {"id": None}),
    "200 patients in 8 centres, `(1 \\| centre)`": ({"centres": 8}, {"random": "(1 | centre)"}),
    "100 patients, 6 readers, crossed effects": ({"patients": 100, "readers": 6}, READERS),
    "The same, with `id` alone": ({"patients": 100, "readers": 6}, {}),
    "400 patients, confounded, adjusted": (
        {"patients": 400, "confounded": True},
        {"adjustment": "size * truth"},
    ),
    "The same, unadjusted": ({"patients": 400, "confounded": True}, {}),
}


def accuracy_study(
    seed: int,
    patients: int = 200,
    segments: int = 1,
    readers: int = 1,
    centres: int = 1,
    missing: float = 0,
    *,
    confounded: bool = False,
) -> pd.DataFrame:
    """With `confounded`, large lesions are found more often, and more often sent to MRI than CT."""
    random = np.random.default_rng(seed)
    mri, reader, patient, segment = np.indices((2, readers, patients, segments)).reshape(4, -1)
    truth = (random.random((patients, segments)) < 0.45)[patient, segment].astype(int)
    centre, size = patient % centres, random.uniform(-1, 1, patients)[patient]
    shared = [(0.6, [patient]), (0.5, [patient, segment]), (0.3, [patient, mri])]
    shared += [(0.3, [reader, truth]), (0.2, [reader, mri, truth])] * (readers > 1)
    shared += [(0.3, [centre]), (0.2, [centre, mri])] * (centres > 1)
    latent = random.normal(0, 0.6, len(mri))
    for sd, by in shared:
        latent += random.normal(0, sd, [level.max() + 1 for level in by])[tuple(by)]
    latent /= np.sqrt(0.6**2 + sum(sd**2 for sd, _ in shared))
    rate = np.where(truth, np.take(SENSITIVITY, mri), 1 - SPECIFICITY)
    kept = random.random(len(mri)) >= missing
    if confounded:
        rate += 0.18 * size * truth
        kept &= random.random(len(mri)) < 0.6 + 0.4 * size * (2 * mri - 1)
    columns = {"id": patient, "segment": segment, "reader": reader, "centre": centre, "size": size}
    study = pd.DataFrame(columns).assign(
        modality=np.array(["ct", "mri"])[mri], truth=truth, test=(ndtr(latent) < rate).astype(int)
    )
    return study[kept]


def rates(client: radstat.Client, name: str, studies: int) -> "pd.Series[float]":
    """The means, over studies, of two estimates and of whether each interval held the truth."""
    design, options = SCENARIOS[name]
    options = {"id": "id", **options}
    se, fpr, p = SENSITIVITY[0], 1 - SPECIFICITY, PREVALENCE
    truths = {
        ("ct", "sensitivity"): se,
        ("ct", "specificity"): SPECIFICITY,
        ("ct", "lr_positive"): se / fpr,
        ("ct", "ppv"): p * se / (p * se + (1 - p) * fpr),
        ("ct - mri", "sensitivity"): se - SENSITIVITY[1],
        ("ct - mri", "specificity"): 0,
    }
    rows = []
    for seed in range(studies):
        table = accuracy_study(seed, **design)
        result = client.accuracy_regression(table, prevalence=p, **options)
        found = {(row.group, row.term): row for row in (*result.measures, *result.comparisons)}
        row = {
            f"mean {group}": found[group, "sensitivity"].estimate for group in ("ct", "ct - mri")
        }
        for key, truth in truths.items():
            low, high = found[key].conf_low, found[key].conf_high
            row[" ".join(key)] = low is not None and high is not None and low <= truth <= high
        rows.append(row)
    return pd.DataFrame(rows).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=1000)
    studies = parser.parse_args().studies
    with radstat.connect() as client:
        for i, name in enumerate(SCENARIOS):
            found = rates(client, name, studies)
            if i == 0:
                print(f"| Study | {' | '.join(found.index)} |")
            cells = [f"{x:.3f}" if "mean" in str(k) else f"{x:.1%}" for k, x in found.items()]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

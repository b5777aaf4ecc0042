"""Awkward tables and options: a refusal, or an answer that explains whatever it leaves out."""

import math
import random

import pandas as pd
import pytest

import radstat
from tests.answers import codes

POOLS = [
    [0, 1],
    [0, 1],
    [0, 1, 1, 0, None],
    [True, False],
    [1],
    [1, 2, 3, 4],
    [0.1, 0.2, 0.35, 0.9, None],
    [0, 0.5, 1],
    [-1e300, 1e-300, 3, 1e300],
    [1, 2, math.inf],
    [None],
    ["yes", "no", ""],
    ["a", "b", "c"],
]
COLUMN = list("pqrst")
MAYBE = [None, None, None, *COLUMN[3:]]
ROC = {
    "cluster": MAYBE,
    "method": ["delong", "bootstrap"],
    "replicates": [100],
    "partial_specificity": [None, None, [0.8, 1], [0, 1e-9]],
    "direction": ["higher", "lower"],
}
LONG = {"subject": ["p"], "rater": ["q", None], "rating": ["r"]}
WIDE = {"columns": [["p", "q"], ["p", "q", "r"]]}
KAPPA = {"weights": ["unweighted", "linear", "quadratic"], "levels": [None, None, [0, 1, 2, 3, 4]]}
LIMITS = {
    "scale": ["difference", "ratio", "percent"],
    "true_value": ["varies", "varies", "constant"],
    "limit_interval": [None, None, "exact", "mover"],
    "points": [True],
}
ACCURACY = {"threshold": [None, 1], "indeterminate": [None, [1], ["c"]], "prevalence": [0.1]}
# Each RPC, its options' choices, and the way to a figure that is set unless there is a warning.
CALLS = [
    ("diagnostic_accuracy", {"truth": ["p"], "test": ["q"]} | ACCURACY, "odds_ratio.conf_low"),
    ("roc", {"truth": ["p"], "score": ["q"], "at_sensitivity": [[0, 1]]} | ROC, "auc.conf_low"),
    (
        "roc_test",
        {"truth": ["p"], "x": ["q"], "y": ["r"], "paired": [True, False]} | ROC,
        "p_value",
    ),
    ("roc_test", {"truth": ["p"], "x": ["q"], "group": ["r"]} | ROC, "p_value"),
    ("calibration", {"truth": ["p"], "probability": ["r"], "span": [0.1, 1]}, "slope.conf_low"),
    ("cohen_kappa", {"x": ["p"], "y": ["q"]} | KAPPA, "conf_low"),
    ("cohen_kappa", LONG | KAPPA, "p_value"),
    *[(rpc, layout, "p_value") for rpc in ("fleiss_kappa", "kendall_w") for layout in (WIDE, LONG)],
    *[("icc", layout, "within_sd") for layout in (WIDE, LONG)],
    ("bland_altman", {"x": ["p"], "y": ["q"], "subject": MAYBE} | LIMITS, "lower_limit.conf_low"),
    ("bland_altman", LONG | LIMITS | {"occasion": MAYBE}, "bias.p_value"),
]


def awkward_table(rng):
    n = rng.choice([0, 1, 2, 4, 4, 6, 6, 12, 40])
    table = pd.DataFrame({name: rng.choices(rng.choice(POOLS), k=n) for name in COLUMN})
    if rng.random() < 0.4:
        table["p"] = [row % 2 for row in range(n)]
        table["q"] = [row // 2 % 2 for row in range(n)]
    if rng.random() < 0.2:
        name = rng.choice(COLUMN)
        table[name] = pd.Categorical(table[name], ordered=True)
    return table


@pytest.mark.parametrize(("rpc", "choices", "figure"), CALLS)
def test_answers_or_refuses(client, rpc, choices, figure):
    rng, answered = random.Random(5), 0
    for _ in range(250):
        table = awkward_table(rng)
        options = {name: rng.choice(values) for name, values in choices.items()}
        try:
            found = result = getattr(client, rpc)(table, **options)
        except radstat.InvalidArgument:
            continue
        answered += 1
        for name in figure.split("."):
            found = getattr(found, name)
        explained = set(codes(result)) - {"missing_values", "too_few_cases"}
        assert explained or math.isfinite(found)
        assert result.info.n + result.info.n_dropped == len(table)
        assert str(result)
    assert answered

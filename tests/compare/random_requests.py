"""Seeded random requests, on tables with ties, gaps, constants and infinite values."""

import numpy as np
import pandas as pd

NUMBERS = ["x", "y", "tied", "grade", "gappy", "small", "scale", "flag"]
GROUPS = ["arm", "site", "flag", "grade", "call", "unused"]
AWKWARD = ["constant", "empty", "infinite", "huge", "site", "unused"]


def table(random):
    n = random.choice([1, 2, 3, 4, 6, 9, 10, 13, 20, 35, 52, 110])
    x = random.normal(size=n)

    def words(*levels):
        return random.choice(levels, n)

    return pd.DataFrame(
        {
            "x": x + 0.5,
            "y": x + random.normal(size=n),
            "tied": (x + random.normal(size=n)).round(1),
            "grade": random.integers(1, 5, n),
            "gappy": np.where(random.random(n) < 0.3, np.nan, random.exponential(size=n)),
            "small": random.normal(size=n) / 1e4,
            "scale": pd.Categorical(words("poor", "fair", "good"), ["poor", "fair", "good"], True),
            "flag": random.random(n) < 0.5,
            "arm": words("a", "B"),
            "site": words("x", "Y", "z"),
            "call": words("yes", "no"),
            "unused": pd.Categorical(words("p", "r"), ["r", "q", "p"]),
            "constant": 0.1,
            "empty": np.nan,
            "infinite": np.where(random.random(n) < 0.3, np.sign(x) * np.inf, x),
            "huge": x * 1e300,
        }
    )


def request(random):
    """An RPC's name, and its arguments but for the table."""

    def pick(*options):
        return options[random.integers(len(options))]

    def column(usual):
        return pick(*(AWKWARD if random.random() < 0.12 else usual))

    x, y, flag = column(NUMBERS), column(NUMBERS), pick(True, False)
    formula, pair = {"formula": f"{x} ~ {column(GROUPS)}"}, {"x": x, "y": y}
    level = {"conf_level": pick(0.95, 0.95, 0.6, 0.99)}
    sided = {"alternative": pick("two_sided", "less", "greater"), **level}
    samples = pick(formula, {"x": x}, pair, pair | {"paired": True}) | {"mu": pick(0, 0, 1)} | sided
    exact, correct = {"exact": pick(None, True, False)}, {"correct": pick(True, False)}
    method = {"method": pick("pearson", "spearman", "kendall")}
    classes = {"x": column(GROUPS), "y": column(GROUPS)}
    cells = {"counts": random.poisson(pick(0.7, 4, 40), 4).tolist()}
    wider = {"counts": random.poisson(pick(0.7, 3), 12).tolist(), "nrow": pick(2, 3, 6)}
    columns = {"columns": list(dict.fromkeys([x, y, column(NUMBERS)]))}
    adjust = pick("holm", "hochberg", "hommel", "bonferroni", "bh", "by", "none")
    return pick(
        ("cor_test", pair | method | sided | exact | {"continuity": flag}),
        ("cor_test", pair | sided | {"null_value": 0.4}),
        ("cor_test", {"x": x, "y": "arm", "method": "point_biserial", "positive": "a"}),
        ("cor_matrix", columns | method | {"adjust": adjust}),
        (
            "polychoric",
            {"x": column(["grade", "flag"]), "y": column(["scale", "call"]), "ml": flag},
        ),
        ("describe", columns | {"by": pick(None, column(GROUPS))}),
        ("t_test", samples | {"var_equal": flag}),
        ("wilcox_test", samples | exact | correct),
        ("wilcox_test", samples | exact | correct | {"conf_int": True}),
        ("kruskal_test", formula),
        ("friedman_test", columns),
        ("oneway_test", formula | {"var_equal": flag}),
        ("tukey_hsd", formula | level),
        ("shapiro_test", {"x": x}),
        ("chisq_test", pick(classes, cells, wider, {"x": column(GROUPS)}) | correct),
        ("fisher_test", pick(classes, cells | sided, wider)),
        (
            "mcnemar_test",
            pick(classes, cells, {"x": "flag", "y": "call"}) | correct | {"exact": flag},
        ),
        ("mcnemar_test", cells | {"conf_method": pick("wald", "tango")}),
        ("p_adjust", {"p": (random.random(pick(1, 2, 3, 20)) ** 3).round(2), "method": adjust}),
    )

"""The publications behind an answer's methods."""

import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import resources
from typing import Any

from radstat_server.presentation.answers import Answer
from radstat_server.presentation.wording import phrases

_ORH = ("Obuchowski and Rockette 1995", "Hillis 2007")
_ALWAYS = {
    "AccuracyRegression": ("Bruun 2025",),
    "BlandAltman": ("Bland and Altman 1986",),
    "BoxCox": ("Box and Cox 1964",),
    "Clogit": ("Gail et al. 1981",),
    "Clm": ("McCullagh 1980",),
    "Clmm": ("McCullagh 1980",),
    "CohenKappa": ("Cohen 1960",),
    "Coxph": ("Cox 1972",),
    "DecisionCurve": ("Vickers and Elkin 2006",),
    "FeatureIcc": ("Shrout and Fleiss 1979", "Koo and Li 2016"),
    "Crr": ("Fine and Gray 1999",),
    "FleissKappa": ("Fleiss 1971",),
    "FriedmanTest": ("Friedman 1937",),
    "Gee": ("Liang and Zeger 1986",),
    "Glm": ("McCullagh and Nelder 1989",),
    "Glmnet": ("Friedman et al. 2010",),
    "Icc": ("Shrout and Fleiss 1979",),
    "Jafroc": ("Chakraborty and Berbaum 2004", *_ORH),
    "Impute": ("Rubin 1987", "Barnard and Rubin 1999", "White et al. 2011"),
    "KruskalTest": ("Kruskal and Wallis 1952",),
    "LimitsOfAgreement": ("Christensen et al. 2020",),
    "Lmer": ("Bates et al. 2015",),
    "McnemarTest": ("McNemar 1947",),
    "MethodComparison": ("Lin 1989", "Passing and Bablok 1983", "Linnet 1993"),
    "MrmcBinary": _ORH,
    "MrmcPredictive": (_ORH[0], "Zou and Donner 2008"),
    "MrmcTime": _ORH,
    "MrmcTrial": _ORH,
    "Polychoric": ("Olsson 1979",),
    "PowerMrmc": ("Hillis et al. 2011",),
    "RaterAgreement": ("Gwet 2008", "Hayes and Krippendorff 2007", "Fleiss 1971"),
    "Repeatability": ("Raunig et al. 2015",),
    "PowerMrmcTrial": ("Hillis et al. 2011",),
    "PowerRocTest": ("Obuchowski et al. 2004",),
    "SampleSizeAccuracy": ("Buderer 1996",),
    "ShapiroTest": ("Royston 1995",),
    "SimulateMrmc": ("Roe and Metz 1997",),
    "SurvSpline": ("Royston and Parmar 2002",),
    "Survdiff": ("Harrington and Fleming 1982",),
    "Survfit": ("Kaplan and Meier 1958",),
    "TimeRoc": ("Blanche et al. 2013", "Graf et al. 1999"),
    "Validate": ("Harrell et al. 1996",),
    "Vgc": ("Båth and Månsson 2007",),
    "WilcoxTest": ("Wilcoxon 1945",),
}
_PROPER = ("Metz and Pan 1999",)
_DELONG = {"delong": ("DeLong et al. 1988",)}
_SPEARMAN = {"spearman": ("Bonett and Wright 2000",)}
_ADJUSTMENTS = {
    "holm": ("Holm 1979",),
    "hochberg": ("Hochberg 1988",),
    "hommel": ("Hommel 1988",),
    "by": ("Benjamini and Yekutieli 2001",),
    **dict.fromkeys(("bh", "fdr"), ("Benjamini and Hochberg 1995",)),
}
# By the analysis, its argument, and that argument's value.
_BY_CHOICE: dict[str, dict[str, Mapping[Any, tuple[str, ...]]]] = {
    "CohenKappa": {"weights": {"linear": ("Cohen 1968",), "quadratic": ("Cohen 1968",)}},
    "CorMatrix": {"method": _SPEARMAN, "adjust": _ADJUSTMENTS},
    "CorTest": {"method": _SPEARMAN},
    "Coxph": {"ties": {"efron": ("Efron 1977",)}},
    "DiagnosticAccuracy": {
        "interval": {"exact": ("Clopper and Pearson 1934",), "wilson": ("Wilson 1927",)}
    },
    "Glm": {
        "firth": {True: ("Firth 1993", "Heinze and Schemper 2002")},
        "family": {"negative_binomial": ("Lawless 1987",)},
    },
    "Glmnet": {"alpha": {1: ("Tibshirani 1996",)}},
    "Mrmc": {
        "method": {
            "orh": _ORH,
            "or": _ORH[:1],
            "dbm": ("Dorfman et al. 1992", "Hillis 2007"),
            "ustat": ("Gallas 2006",),
        },
        "cov": _DELONG,
        "endpoint": {"proper_binormal_auc": _PROPER},
    },
    "OnewayTest": {"var_equal": {False: ("Welch 1951",)}},
    "PAdjust": {"method": _ADJUSTMENTS},
    "Roc": {"method": _DELONG, "fit": {"proper_binormal": _PROPER}},
    "RocTest": {"method": _DELONG},
}
# By the analysis, and a part that its result may have.
_BY_PART = {
    "Aov": {"sphericity": "Mauchly 1940"},
    "Calibration": {"spiegelhalter": "Spiegelhalter 1986"},
    **{name: {"coefficient_ratios": "Fieller 1954"} for name in ("Clm", "Clmm")},
    **{name: {"grade": "Landis and Koch 1977"} for name in ("CohenKappa", "FleissKappa")},
    "Coxph": {
        "zph": "Grambsch and Therneau 1994",
        "smooths": "Eilers and Marx 1996",
        "frailty": "Therneau et al. 2003",
    },
    "Survreg": {"smooths": "Eilers and Marx 1996"},
    "Cuminc": {"tests": "Gray 1988"},
    "KruskalTest": {"pairwise": "Dunn 1964"},
    "RaterAgreement": {"conger": "Conger 1980"},
    "Repeatability": {"inter_rater_icc": "Eliasziw et al. 1994"},
    "Survfit": {
        "median_follow_up": "Schemper and Smith 1996",
        "incidence": "Aalen and Johansen 1978",
        "is_interval_censored": "Turnbull 1976",
    },
}


@cache
def bibliography() -> dict[str, str]:
    file = resources.files(__package__) / "bibliography.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))


def of_method(answer: Answer) -> Iterator[str]:
    name = answer.rpc.name
    yield from _ALWAYS.get(name, ())
    for argument, choices in _BY_CHOICE.get(name, {}).items():
        yield from choices.get(answer.settings.get(argument), ())
    for part, work in _BY_PART.get(name, {}).items():
        if getattr(answer.result, part):
            yield work
    if name == "DiagnosticAccuracy" and answer.result.at_prevalence and answer.settings["as_r"]:
        yield "Mercaldo et al. 2007"
    if grid := getattr(answer.result, "marginal_grid", None):
        yield "Searle et al. 1980"
        if len(grid.pairs) > 1:
            yield from {**_ADJUSTMENTS, "dunnett": ("Dunnett 1955",)}.get(grid.adjustment, ())
    if answer.settings.get("pairwise"):
        yield from _ADJUSTMENTS.get(answer.settings["adjust"], ())


def of_corrections(answer: Answer) -> list[str]:
    """The works behind the corrections, whose sentences already name them."""
    return [work for correction in answer.result.info.corrections for work in correction.works]


def sentence(works: Iterable[str]) -> str:
    named = (work.rpartition(" ") for work in dict.fromkeys(works))
    return phrases.listed("Methods followed", (f"{x} ({year})" for x, _, year in named))


def listed(works: Iterable[str]) -> list[str]:
    """In alphabetical order."""
    entries = {bibliography()[work] for work in works}
    return sorted(entries, key=lambda x: unicodedata.normalize("NFKD", x).encode("ascii", "ignore"))

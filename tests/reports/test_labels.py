"""Labels and units, and words in place of code, wherever a reader meets a name."""

import re

import numpy as np
import pytest
from matplotlib.text import Text

import radstat
from radstat_server.data.formula.parser import parse_step
from radstat_server.data.formula.words import Vocabulary, in_words
from radstat_server.data.table import Label

pytestmark = pytest.mark.filterwarnings("ignore")

LABELS = {
    "v_size": "Tumour size (mm)",
    "v_again": "Second reading",
    "v_age": "Age",
    "v_dose": "Dose level",
    "v_arm": "Treatment",
    "v_time": "Follow-up",
    "v_died": "Death",
    "v_site": "Hospital",
    "v_old": "Age band",
}
UNITS = {"v_age": "years", "v_time": "months", "v_again": "mm"}
MODEL = "v_size + factor(v_dose) + I(v_age > 60) * v_arm"
SURVIVAL = "Surv(v_time, v_died) ~ "
OLD = ["v_old = cut(v_age, c(0, 60, Inf), labels = c('younger', 'older'))"]
CALLS = [
    ("glm", {"formula": f"v_died ~ {MODEL}", "family": "binomial"}),
    ("lm", {"formula": "log(v_size) ~ ns(v_age, 3) + ordered(v_dose)"}),
    ("lmer", {"formula": "v_size ~ v_age + (1 | v_site)"}),
    ("univariable_table", {"formula": f"v_died ~ {MODEL}", "model": "logistic"}),
    ("coxph", {"formula": f"{SURVIVAL}v_age + strata(v_dose)", "newdata": {"v_age": [50, 70]}}),
    ("survfit", {"formula": f"{SURVIVAL}v_old + I(v_size > 20)", "derive": OLD, "times": [5]}),
    ("survdiff", {"formula": f"{SURVIVAL}factor(v_dose)"}),
    ("cuminc", {"time": "v_time", "event": "v_died", "by": "v_arm"}),
    ("t_test", {"formula": "v_size ~ v_arm"}),
    ("kruskal_test", {"formula": "v_size ~ v_dose"}),
    ("tukey_hsd", {"formula": "v_size ~ factor(v_dose)"}),
    ("fisher_test", {"x": "v_arm", "y": "v_died"}),
    ("describe", {"columns": ["v_size", "v_site"], "by": "v_arm", "p_values": True}),
    ("cor_test", {"x": "v_size", "y": "v_age"}),
    ("cor_matrix", {"columns": ["v_size", "v_age", "v_time"]}),
    ("bland_altman", {"x": "v_size", "y": "v_again"}),
    ("method_comparison", {"x": "v_size", "y": "v_again"}),
    ("limits_of_agreement", {"columns": ["v_size", "v_again"]}),
    ("roc", {"truth": "v_died", "score": "v_size"}),
    ("roc_test", {"truth": "v_died", "x": "v_size", "y": "v_age"}),
]


@pytest.fixture(scope="module")
def cohort():
    rng, n = np.random.default_rng(2), 120
    size = rng.uniform(5, 40, n)
    return {
        "v_size": size,
        "v_again": size + rng.normal(size=n),
        "v_age": rng.integers(35, 85, n),
        "v_dose": rng.integers(1, 4, n),
        "v_arm": rng.choice(["A", "B"], n),
        "v_time": rng.exponential(20, n),
        "v_died": rng.integers(0, 2, n),
        "v_site": rng.choice(list("PQRSTU"), n),
    }


def drawn(result):
    try:
        figure = result.plot()
    except radstat.FigureUnavailable:
        return []
    return [" ".join(text.get_text().split()) for text in figure.findobj(Text)]


def read(result):
    return "\n".join([str(result.sentences()), *map(str, result.journal_tables()), *drawn(result)])


@pytest.mark.parametrize(("name", "arguments"), CALLS, ids=[name for name, _ in CALLS])
def test_no_name_of_a_labelled_column_reaches_a_reader(client, cohort, name, arguments):
    result = getattr(client, name)(radstat.labelled(cohort, LABELS, UNITS), **arguments)
    assert re.findall(r".{0,40}v_\w+.{0,20}", read(result)) == []


def test_a_slope_is_per_its_unit(client, cohort):
    formula = "v_time ~ v_size + I(v_age / 10) + scale(v_again)"
    text = read(client.lm(radstat.labelled(cohort, LABELS, UNITS), formula=formula))
    for words in ("per mm of Tumour size", "Age (per 10 years)", "per SD of Second reading"):
        assert words in text


def test_a_legend_has_no_code_even_without_labels(client, cohort):
    labels = drawn(client.glm(cohort, formula=f"v_died ~ {MODEL}", family="binomial"))
    times = "\N{MULTIPLICATION SIGN}"
    wanted = {"v_dose: 2 vs 1", "v_age > 60: yes vs no", f"v_age > 60: yes {times} v_arm: B"}
    assert wanted <= set(labels)


def test_a_step_that_changes_the_unit_drops_the_label(client, cohort):
    table = radstat.labelled(cohort, LABELS, UNITS)
    for step, labels in [("v_size = v_size / 10", 0), ("v_size = round(v_size)", 1)]:
        assert len(client.t_test(table, x="v_size", derive=[step]).info.labels) == labels


def test_a_label_stays_text(client, cohort, tmp_path):
    label = "<script>x</script> $\\frac{$ \x1b[31m"
    result = client.cor_test(radstat.labelled(cohort, {"v_age": label}), x="v_size", y="v_age")
    result.write_report(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;script&gt;x" in page
    assert "<script>x" not in page
    assert "\x1b" not in page + read(result)


@pytest.mark.parametrize(
    ("label", "unit"),
    [
        ("Dose (mGy·cm)", "mGy·cm"),
        ("BMI [kg/m2]", "kg/m2"),
        ("Size (baseline)", ""),
        ("Scan (A)", ""),
    ],
)
def test_only_a_usual_unit_is_taken_from_a_label(label, unit):
    assert Label.of(label, "").unit == unit


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("w / h^2", "Weight / h squared"),
        ("w >= 80 & !is.na(h)", "Weight ≥ 80 kg and h known"),
        (
            'fct_collapse(g, low = c("a", "b"), other_level = "high")',
            "g, with a and b as low; the rest as high",
        ),
        (
            "cut(w, c(-Inf, 60, Inf), right = FALSE)",
            "Weight, cut at 60 kg (each cut point in the interval above it)",
        ),
        ('factor(g, 1:2, c("no", "yes"))', "g, in the categories 1 to 2, named no and yes"),
        ("abs(" * 45 + "h" + ")" * 45, "absolute (" * 44 + "absolute h" + ")" * 44),
    ],
    ids=lambda text: text[:20],
)
def test_a_step_in_words(expression, words):
    _, node = parse_step(f"x = {expression}", "derive")
    assert in_words(node, Vocabulary({"w": Label("Weight", "kg")})) == words

"""Draws the figures in docs/figures/ from simulated data: python -m examples.gallery"""

import io
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from PIL import Image

import radstat
from examples.simulate import reader_study
from radstat.records import Result

ROOT = Path(__file__).parents[1]
SHOWN = {
    "mrmc": ("roc", "differences", "reader_roc"),
    "split_plot": ("design",),
    "vgc": ("vgc",),
    "ordinal_summary": ("scores",),
    "glm": ("ratios",),
    "survfit": ("survival", "cumulative_hazard"),
    "cuminc": ("incidence",),
    "kruskal_test": ("box",),
    "t_test": ("paired",),
    "log_line": ("log_axes",),
    "box_cox": ("profile",),
    "post_test_probability": ("likelihood_ratios",),
    "coxph": ("schoenfeld",),
    "bland_altman": ("bland_altman",),
    "line": ("fit",),
    "lm": ("qq", "influence", "partial"),
    "calibration": ("calibration",),
    "diagnostic_accuracy": ("post_test",),
    "power_mrmc": ("power",),
}


def cohort(n: int = 200, seed: int = 1) -> pd.DataFrame:
    """Patients with a lesion that was measured twice, and their follow-up."""
    random = np.random.default_rng(seed)
    size, age = random.lognormal(3, 0.35, n), random.normal(64, 9, n)
    arm = random.choice(["ablation", "surgery"], n)
    stage = random.choice(["I", "II", "III"], n)
    risk = 1 / (1 + np.exp(-(0.12 * (size - 22) + 0.03 * (age - 64) + (stage == "III"))))
    relapse = random.exponential(40 * np.exp(0.6 * (arm == "surgery") - 0.03 * (size - 20)))
    ends = np.array([random.uniform(12, 72, n), relapse, random.exponential(150, n)])
    return pd.DataFrame(
        {
            "age": age,
            "arm": arm,
            "stage": stage,
            "size_ct": size,
            "size_mr": size + random.normal(0.8, 1.5, n),
            "suv": 1 + 0.2 * size + 0.02 * age + (stage == "III") + random.normal(0, 1.2, n),
            "risk": risk,
            "malignant": (random.random(n) < risk).astype(int),
            "months": ends.min(axis=0),
            "outcome": np.array(["censored", "relapse", "death"])[ends.argmin(axis=0)],
            "event": (ends.argmin(axis=0) > 0).astype(int),
        }
    )


def grading(seed: int = 1) -> pd.DataFrame:
    """Five observers' grades of 40 patients' images at three doses."""
    random = np.random.default_rng(seed)
    dose, observer, patient = np.indices((3, 5, 40)).reshape(3, -1)
    quality = 0.6 * dose + random.normal(0, 0.4, 5)[observer] + random.normal(0, 0.6, 40)[patient]
    grade = np.digitize(quality + random.normal(0, 0.7, len(dose)), [-0.8, 0.1, 1, 1.9])
    words = pd.Index(["bad", "poor", "fair", "good", "excellent"])
    return pd.DataFrame(
        {
            "dose": np.array(["1 mGy", "2 mGy", "4 mGy"])[dose],
            "observer": [f"O{i + 1}" for i in observer],
            "patient": patient,
            "quality": pd.Categorical.from_codes(grade.tolist(), words, ordered=True),
        }
    )


def analyses(client: radstat.Client) -> dict[str, Callable[[], Result]]:
    reads = radstat.read_table(ROOT / "examples/reader_study.csv")
    study, patients, grades = reader_study(seed=2), cohort(), grading()
    blocks = study[study["reader"].str[-1].astype(int).sub(1) // 2 == study["case"] % 3]
    return {
        "mrmc": lambda: client.mrmc(reads),
        "split_plot": lambda: client.mrmc(blocks.sample(frac=0.97, random_state=1)),
        "vgc": lambda: client.vgc(
            grades,
            formula="quality ~ dose",
            reference="1 mGy",
            compared="4 mGy",
            case="patient",
            observer="observer",
        ),
        "ordinal_summary": lambda: client.ordinal_summary(grades, formula="quality ~ dose"),
        "glm": lambda: client.glm(
            patients, formula="malignant ~ size_ct + age + stage + arm", family="binomial"
        ),
        "survfit": lambda: client.survfit(
            patients, formula="Surv(months, event) ~ arm", times=[12, 24, 36, 48, 60]
        ),
        "cuminc": lambda: client.cuminc(
            patients, time="months", event="outcome", censored="censored", by="arm"
        ),
        "coxph": lambda: client.coxph(patients, formula="Surv(months, event) ~ arm + size_ct"),
        "bland_altman": lambda: client.bland_altman(patients, x="size_mr", y="size_ct"),
        "line": lambda: client.lm(patients, formula="suv ~ size_ct"),
        "lm": lambda: client.lm(patients, formula="suv ~ size_ct + age + stage"),
        "calibration": lambda: client.calibration(patients, truth="malignant", probability="risk"),
        "diagnostic_accuracy": lambda: client.diagnostic_accuracy(tp=45, fn=5, fp=20, tn=80),
        "kruskal_test": lambda: client.kruskal_test(patients, formula="suv ~ stage"),
        "t_test": lambda: client.t_test(patients.head(25), x="size_ct", y="size_mr", paired=True),
        "log_line": lambda: client.lm(patients, formula="log(suv) ~ log(size_ct)"),
        "box_cox": lambda: client.box_cox(patients, formula="size_ct ~ stage"),
        "post_test_probability": lambda: client.post_test_probability(
            pretest=0.3, sensitivity=0.9, specificity=0.75
        ),
        "power_mrmc": lambda: client.power_mrmc(reads, effect=0.05, power=0.8),
    }


def save_small(figure: Figure, path: Path, dpi: int) -> None:
    """With few colours, since these are for the screen and live in the repository."""
    drawn = io.BytesIO()
    figure.savefig(drawn, format="png", dpi=dpi)
    picture = Image.open(drawn).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main() -> None:
    folder = ROOT / "docs/figures"
    folder.mkdir(exist_ok=True)
    with radstat.connect() as client:
        for name, analyse in analyses(client).items():
            result = analyse()
            for figure in SHOWN[name]:
                dpi = 240 if figure == "roc" else 140
                save_small(result.plot(figure), folder / f"{name}-{figure}.png", dpi)


if __name__ == "__main__":
    main()

"""Writes the simulated workbooks in examples/studies/: python -m examples.spreadsheets"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

from examples.simulate import reader_study

FOLDER = Path(__file__).parent / "studies"
Sheets = dict[str, pd.DataFrame]


def mammography(seed: int = 4, cases: int = 160) -> Sheets:
    """Six readers rate each case twice, and have a column for each reading."""
    random = np.random.default_rng(seed)
    reads = reader_study(seed=seed, cases=cases, modalities=("Unaided", "With AI"))
    reads["column"] = reads["modality"] + "_" + reads["reader"]
    ratings = reads.pivot(index=["case", "truth"], columns="column", values="rating").reset_index()
    about = pd.DataFrame(
        {
            "case": ratings["case"],
            "cancer": np.where(ratings["truth"], "yes", "no"),
            "density": random.choice(list("ABCD"), cases, p=[0.12, 0.4, 0.36, 0.12]),
        }
    )
    patients = about.assign(
        age=random.normal(57 + 4 * ratings["truth"], 8).round(),
        family_history=np.where(random.random(cases) < 0.12 + 0.1 * ratings["truth"], "yes", "no"),
    )
    return {"Patients": patients, "Reads": about.join(ratings.drop(columns=["case", "truth"]))}


def abdominal_ct(seed: int = 1, per_protocol: int = 40) -> Sheets:
    """Each patient has one of four protocols, and five observers grade each scan."""
    random = np.random.default_rng(seed)
    protocol = random.permutation(np.arange(4).repeat(per_protocol))
    n, male = len(protocol), random.random(len(protocol)) < 0.5
    height, bmi = random.normal(164 + 13 * male, 7), random.lognormal(np.log(26), 0.15, n)
    excess = np.log(bmi / 26)
    dlp = np.array([620, 480, 370, 290])[protocol] * np.exp(
        1.4 * excess + random.normal(0, 0.14, n)
    )
    noise = np.array([11, 12.5, 11.5, 15])[protocol] * np.exp(excess + random.normal(0, 0.1, n))
    patients = pd.DataFrame(
        {
            "patient": np.arange(n) + 1,
            "protocol": np.array(["120 kV", "100 kV", "100 kV DL", "80 kV DL"])[protocol],
            "age": random.normal(62, 12, n).round(),
            "sex": np.where(male, "male", "female"),
            "height": height.round(),
            "weight": (bmi * (height / 100) ** 2).round(),
            "dlp": dlp.round(),
            "noise": noise.round(1),
        }
    )
    grades = patients[["patient", "protocol"]].copy()
    words = np.array(["poor", "fair", "good", "excellent"])
    quality = -5 * np.log(noise / 12) + random.normal(0, 0.7, n)
    for observer, leniency in enumerate(random.normal(0, 0.6, 5), 1):
        seen = quality + leniency + random.logistic(size=n)
        grades[f"O{observer}"] = words[np.digitize(seen, [-3.2, -1.2, 1.3])]
    return {"Patients": patients, "Grades": grades}


def chest_radiographs(
    seed: int = 1, readers: int = 8, diseased: int = 80, healthy: int = 120
) -> Sheets:
    """Readers mark nodules without and with an algorithm's help, and it also reads alone.

    Each radiograph has one harmless shadow besides any nodules. Its rating is its worst finding's.
    """
    random = np.random.default_rng(seed)
    cases = diseased + healthy
    nodules = np.repeat(np.arange(diseased), 1 + (random.random(diseased) < 0.25))
    case = np.concatenate([nodules, np.arange(cases)])
    is_nodule = np.arange(len(case)) < len(nodules)
    lesion = pd.Series(nodules).groupby(nodules).cumcount().reindex(range(len(case))) + 1
    patients = pd.DataFrame(
        {
            "case": np.arange(cases) + 1,
            "nodule": np.where(np.arange(cases) < diseased, "yes", "no"),
            "age": random.normal(61, 11, cases).round(),
            "sex": random.choice(["female", "male"], cases),
            "view": random.choice(["PA", "AP"], cases, p=[0.65, 0.35]),
        }
    )
    findings = pd.DataFrame({"case": case + 1, "lesion": lesion})
    plainness = 1.9 * is_nodule + random.normal(0, 0.75, len(case))
    by_algorithm = plainness + 0.5 * is_nodule + random.normal(0, 0.7, len(case))
    scores = findings.assign(rating=(100 / (1 + np.exp(1.3 - by_algorithm))).round())
    marks, reads = [], [scores.groupby("case", as_index=False)["rating"].max().assign(reader="AI")]
    slowness = random.normal(0, 0.3, cases)
    for number in range(1, readers + 1):
        own = plainness + random.normal(0, 0.5, len(case)) + random.normal(0, 0.15)
        trust, pace = random.normal(0.4, 0.08), random.normal(np.log(35), 0.25)
        for modality, seen, gain in (
            ("Unaided", own, 0),
            ("With AI", (1 - trust) * own + trust * by_algorithm, random.normal(0.15, 0.07)),
        ):
            who = {"modality": modality, "reader": f"R{number}"}
            grade = 1 + np.digitize(seen + random.normal(0, 0.4, len(case)), [0.2, 0.8, 1.4, 2.2])
            rated = findings.assign(**who, rating=grade)
            seconds = np.exp(pace - gain + slowness + random.normal(0, 0.3, cases)).round(1)
            marks.append(rated[grade > 2])
            worst = rated.groupby("case", as_index=False)["rating"].max()
            reads.append(worst.assign(**who, seconds=seconds))
    order = ["modality", "reader", "case"]
    every_read = pd.concat([*reads[1:], reads[0]]).merge(patients[["case", "nodule", "view"]])
    return {
        "Patients": patients,
        "Reads": every_read[[*order, "nodule", "view", "rating", "seconds"]],
        "Marks": pd.concat(marks)[[*order, "lesion", "rating"]],
        "Nodules": findings[is_nodule | (case >= diseased)],
    }


def lung_cancer(seed: int = 2, n: int = 420) -> Sheets:
    """Survival after a PET/CT. Tests were more often left undone in older or sicker patients."""
    random = np.random.default_rng(seed)
    age, burden = random.normal(67, 9, n).round(), random.normal(size=n)
    stage = np.digitize(burden + random.logistic(0, 0.6, n), [-0.4, 0.7])
    volume = np.exp(2.8 + 0.6 * burden + random.normal(0, 0.6, n))
    albumin = 40 - 1.5 * burden - 0.08 * (age - 67) + random.normal(0, 3.5, n)
    smoker = random.random(n) < 0.4
    risk = 0.03 * (age - 67) + 0.35 * stage + 0.4 * np.log2(volume / 16)
    risk += 0.35 * smoker - 0.06 * (albumin - 40)
    death, end = 60 * random.weibull(1.2, n) * np.exp(-risk / 1.2), random.uniform(24, 72, n)
    patients = pd.DataFrame(
        {
            "patient": np.arange(n) + 1,
            "age": age,
            "stage": np.array(["I", "II", "III"])[stage],
            "smoking": np.where(smoker, "current", "never or former"),
            "albumin": albumin.round(),
            "volume": volume.round(1),
            "diameter": (12.4 * volume ** (1 / 3) * random.lognormal(0, 0.15, n)).round(),
            "months": np.minimum(death, end).clip(0.1).round(1),
            "died": 1 * (death < end),
        }
    )
    frailty = 0.04 * (age - 67) + 0.8 * (death < 18)
    for name, odds in {"stage": -3.2, "smoking": -2.7, "albumin": -2.1, "volume": -2.3}.items():
        patients[name] = patients[name].mask(odds + frailty + random.logistic(size=n) > 0)
    return {"Patients": patients}


WORKBOOKS: dict[str, Callable[[], Sheets]] = {
    "prediction_model": lung_cancer,
    "reader_study": mammography,
    "ai_trial": chest_radiographs,
    "dose_study": abdominal_ct,
}

if __name__ == "__main__":
    for name, simulate in WORKBOOKS.items():
        with pd.ExcelWriter(FOLDER / f"{name}.xlsx") as book:
            for sheet, table in simulate().items():
                table.to_excel(book, sheet_name=sheet, index=False)

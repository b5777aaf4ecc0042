"""Writes the simulated workbooks in examples/studies/: python -m examples.spreadsheets"""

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


WORKBOOKS = {"reader_study": mammography, "dose_study": abdominal_ct}

if __name__ == "__main__":
    for name, simulate in WORKBOOKS.items():
        with pd.ExcelWriter(FOLDER / f"{name}.xlsx") as book:
            for sheet, table in simulate().items():
                table.to_excel(book, sheet_name=sheet, index=False)

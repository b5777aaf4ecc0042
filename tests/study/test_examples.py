"""The example studies go from a workbook to a Word document."""

import docx
import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

from examples import spreadsheets
from radstat import cli


def report_of(name, client, folder):
    study, report = spreadsheets.FOLDER / f"{name}.toml", folder / "report.docx"
    assert cli.main(["run", str(study), "--report", str(report), "--server", client.address]) == 0
    document = docx.Document(report)
    text = "\n".join(paragraph.text for paragraph in document.paragraphs)
    assert "Warnings" not in text
    assert "Not drawn" not in text
    rows = [[cell.text for cell in row.cells] for table in document.tables for row in table.rows]
    return document, text.partition("Supplement")[0], rows


@pytest.mark.parametrize("name", spreadsheets.WORKBOOKS)
def test_a_workbook_is_the_simulated_one(name):
    saved = pd.read_excel(spreadsheets.FOLDER / f"{name}.xlsx", sheet_name=None)
    for sheet, table in spreadsheets.WORKBOOKS[name]().items():
        as_saved, simulated = (
            x.astype(object).where(x.notna(), None).to_numpy().tolist()
            for x in (saved[sheet], table)
        )
        assert as_saved == simulated


def test_the_reader_study(client, tmp_path):
    document, _, rows = report_of("reader_study", client, tmp_path)
    assert (len(document.tables), len(document.inline_shapes)) == (4, 4)
    reads = spreadsheets.mammography()["Reads"]
    sick, well = (reads[reads["cancer"] == state].filter(like="With AI") for state in ("yes", "no"))
    area = stats.mannwhitneyu(sick, well).statistic.mean() / (len(sick) * len(well))
    overall = next(row for row in rows if row[0].startswith("All readers"))
    assert overall[2].startswith(f"{area:.3f} (")


def test_the_ai_trial(client, tmp_path):
    document, text, rows = report_of("ai_trial", client, tmp_path)
    assert (len(document.tables), len(document.inline_shapes)) == (12, 7)
    assert "the trial met its primary objective" in text
    assert "did not meet" not in text
    reads = spreadsheets.chest_radiographs()["Reads"]
    found = (reads["rating"] >= 4)[reads["nodule"] == "yes"].groupby(reads["modality"]).mean()
    times = np.exp(np.log(reads["seconds"]).groupby(reads["modality"]).mean())
    claims = {row[0]: row for row in rows if row[-1] == "Shown"}
    gain = claims["Sensitivity, superiority"][3].split()[0]
    assert float(gain) == approx(100 * (found["With AI"] - found["Unaided"]), abs=0.05)
    ratio = claims["Reading time, superiority"][3].split()[0]
    assert float(ratio) == approx(times["With AI"] / times["Unaided"], abs=0.0005)


def test_the_dose_study(client, tmp_path):
    _, text, rows = report_of("dose_study", client, tmp_path)
    assert not any(name in text for name in ("dlp", "bmi", "rating ~"))
    patients = spreadsheets.abdominal_ct()["Patients"]
    bmi = (patients["weight"] / (patients["height"] / 100) ** 2).round(1)
    x = pd.get_dummies(patients["protocol"], dtype=float).assign(bmi=bmi - bmi.mean())
    means = dict(zip(x, np.exp(np.linalg.lstsq(x, np.log(patients["dlp"]))[0]), strict=True))
    shown = rows[rows.index(["Protocol", "Estimate (95% CI)"]) + 4]
    assert shown[0] == "80 kV DL"
    assert float(shown[1].split()[0]) == approx(means["80 kV DL"], abs=0.5)


def test_the_prediction_model(client, tmp_path):
    _, text, rows = report_of("prediction_model", client, tmp_path)
    patients = spreadsheets.lung_cancer()["Patients"]
    assert f"Of 420 observations, {patients.isna().any(axis=1).sum()} (" in text
    assert ["Observations", "420", "420", "420"] in rows
    assert "imputed without its outcome" in text
    ratio = next(row[1] for row in rows if row[0].startswith("Albumin (per"))
    low, high = map(float, ratio.partition("(")[2].rstrip(")").split(","))
    assert low < np.exp(-0.06) < high  # The simulation's own hazard ratio.

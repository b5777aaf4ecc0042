"""A threshold on a scale of words cuts at the grade that the user named and the report quotes."""

import json

import pandas as pd
import pyreadstat
import pytest

import radstat
from radstat.cli import main

WORDS = ["none", "slight", "some", "much", "certain"]
BI_RADS = ["1", "2", "3", "4a", "4b", "5"]
LESIONS = pd.DataFrame(
    {"truth": [0] * 6 + [1] * 6, "test": pd.Categorical(BI_RADS * 2, BI_RADS, True)}
)


def test_sentences_quote_the_grade(client, reads):
    worded = reads.assign(rating=pd.Categorical.from_codes(reads.rating - 1, WORDS, ordered=True))
    study = client.mrmc(worded, endpoint="sensitivity", threshold=3.5)
    assert "Ratings of much or higher counted as positive." in study.sentences().methods
    worded = worded.drop(columns=["case", "patient"])
    test = client.diagnostic_accuracy(worded, test="rating", threshold=2, direction="lower")
    assert "Results of slight or lower counted as positive." in test.sentences().methods
    curve = client.roc(worded, score="rating")
    best = WORDS[int(curve.youden.threshold)]
    assert f"At a threshold of {best} or higher," in curve.sentences().results


def test_a_value_label_is_found_by_its_code(client, reads, tmp_path):
    labels = {"rating": dict(enumerate(WORDS))}
    path = tmp_path / "reads.sav"
    pyreadstat.write_sav(reads.assign(rating=reads.rating - 1), path, variable_value_labels=labels)
    with pytest.warns(radstat.FileNote):
        study = client.mrmc(radstat.read_table(path), endpoint="sensitivity", threshold=3)
    assert "Ratings of much or higher" in study.sentences().methods
    assert study.modalities == client.mrmc(reads, endpoint="sensitivity", threshold=4).modalities


@pytest.mark.parametrize(("direction", "remedy"), [("higher", 5.5), ("lower", 6.5)])
def test_a_number_that_names_one_grade_and_counts_to_another(client, direction, remedy):
    with pytest.raises(radstat.InvalidArgument, match=f"grade '5' .* give {remedy} for the first"):
        client.diagnostic_accuracy(LESIONS, threshold=5, direction=direction)
    result = client.diagnostic_accuracy(LESIONS, threshold=remedy, direction=direction)
    assert f"Results of 5 or {direction}" in result.sentences().methods


@pytest.mark.parametrize(
    ("grade", "direction", "called"), [("4a", "higher", 3), ("4b", "higher", 2), ("4b", "lower", 5)]
)
def test_the_command_line_takes_a_grades_name(client, capsys, tmp_path, grade, direction, called):
    LESIONS.to_csv(path := tmp_path / "lesions.csv", index=False)
    command = ["diagnostic-accuracy", str(path), "--server", client.address, "--json"]
    command += ["--threshold", grade, "--direction", direction]
    assert main(command) == 1
    assert "a scale declared with --order" in capsys.readouterr().err
    assert main([*command, "--order", "test", *BI_RADS]) == 0
    printed = capsys.readouterr()
    assert f"counts {grade} or {direction} as positive" in printed.err
    sensitivity = json.loads(printed.out)["measures"][0]
    assert sensitivity["estimate"] == pytest.approx(called / 6)

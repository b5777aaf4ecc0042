"""Long tables, whose rows are paired by an ID."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import radstat

LONG = pd.DataFrame(
    {
        "patient": ["p3", "p1", "p2", "p4", "p5", "p2", "p1", "p3", "p5", "p6", "p6"],
        "scan": list("aaaaabbbbab"),
        "cnr": [7, 3, 5, 9, 4, 4.5, 1, 3, np.nan, np.nan, np.nan],
    }
)
BY_ID = {"formula": "cnr ~ scan", "id": "patient"}


@pytest.mark.parametrize("test", ["t_test", "wilcox_test"])
def test_pairs_follow_the_ids_and_those_left_out_are_named(client, test):
    wide = pd.DataFrame({"a": [3, 5, 7], "b": [1, 4.5, 3]})
    expected = getattr(client, test)(wide, x="a", y="b", paired=True)
    for table in (LONG, LONG[::-1]):
        found = getattr(client, test)(table, **BY_ID)
        assert (found.statistic, found.p_value) == (expected.statistic, expected.p_value)
        assert found.dropped_ids == ("p4", "p5", "p6")
        assert (found.info.n, found.info.n_dropped) == (6, 5)
        assert "'p4', 'p5', 'p6'" in found.info.warnings[-1].message
        assert "paired by patient" in found.sentences().methods
        assert "p4" not in str(found.sentences())


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (pd.concat([LONG, LONG[:1]]), BY_ID, "'p3' of 'patient' has several values for 'a'"),
        (LONG.assign(scan=list("aaaaabbcbab")), BY_ID, "keep two"),
        (LONG.assign(patient=range(11)), BY_ID, "No ID"),
        (LONG, {"formula": "cnr ~ scan", "paired": True}, "set `id`"),
        (LONG, {"x": "cnr", "id": "patient"}, "unset `id`"),
        (LONG, {"formula": "cnr ~ 1", "id": "patient"}, "outcome ~ condition"),
    ],
)
def test_what_does_not_make_pairs_is_refused(client, table, options, message):
    with pytest.raises(radstat.InvalidArgument, match=message):
        client.t_test(table, **options)


def test_mcnemar_refuses_lesions_of_one_patient(client):
    long = pd.read_csv(Path(__file__).parents[1] / "recorded/tables/journal_long.csv")
    lesions = long.assign(lesion=long.patient, patient=long.patient // 3)
    with pytest.raises(radstat.InvalidArgument, match="overstate"):
        client.mcnemar_test(lesions, formula="seen ~ protocol", id="lesion")


def test_friedman_names_the_blocks_that_it_leaves_out(client):
    found = client.friedman_test(LONG, formula="cnr ~ scan | patient", pairwise=True)
    assert found.dropped_ids == ("p4", "p5", "p6")
    [pair] = found.pairwise
    assert (pair.term, pair.estimate, pair.statistic, pair.p_value) == ("a - b", 2, 6, 0.25)

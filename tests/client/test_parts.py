import dataclasses
import math
import pickle

import pytest

from radstat_server.answer.schema import Estimate


def test_a_part_is_a_frozen_dataclass():
    row = Estimate(term="age", estimate=2.0)
    assert math.isnan(row.p_value)
    assert row.changed(estimate=3.0) == dataclasses.replace(row, estimate=3.0) != row
    assert len({row, Estimate(term="age", estimate=2.0, group="")}) == 1
    assert pickle.loads(pickle.dumps(row)) == row
    with pytest.raises(dataclasses.FrozenInstanceError):
        row.estimate = 3.0


def test_a_misspelt_field_is_refused():
    with pytest.raises(TypeError, match="pvalue"):
        Estimate(pvalue=0.5)
    with pytest.raises(TypeError, match="pvalue"):
        Estimate().changed(pvalue=0.5)

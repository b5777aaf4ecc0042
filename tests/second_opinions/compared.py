import numpy as np
from pytest import approx


def column(rows, field="estimate"):
    return np.array([getattr(row, field) for row in rows])


def assert_same_fit(rows, estimates, std_errors, rel=1e-6):
    assert column(rows) == approx(np.asarray(estimates), rel=rel)
    assert column(rows, "std_error") == approx(np.asarray(std_errors), rel=rel)

"""Diagnostic accuracy: binary tests, ROC curves and calibration."""

from radstat_server.analyses.diagnostic.accuracy import diagnostic_accuracy
from radstat_server.analyses.diagnostic.calibration import calibration
from radstat_server.analyses.diagnostic.post_test import post_test_probability
from radstat_server.analyses.diagnostic.roc_analysis import roc
from radstat_server.analyses.diagnostic.roc_comparison import roc_test
from radstat_server.analyses.diagnostic.side_by_side import accuracy_table

__all__ = [
    "accuracy_table",
    "calibration",
    "diagnostic_accuracy",
    "post_test_probability",
    "roc",
    "roc_test",
]

"""Diagnostic accuracy by regression, after Bruun's `confreg`."""

from radstat_server.analyses.accuracy_regression.analysis import accuracy_regression

__all__ = ["accuracy_regression"]

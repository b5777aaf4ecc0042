"""The size and power of a study of ROC curves."""

from radstat_server.analyses.roc_planning.plan import power_roc_test

__all__ = ["power_roc_test"]

"""Prediction models: their validation, and what presents them."""

from radstat_server.analyses.prediction.markers import decision_curve, time_roc
from radstat_server.analyses.prediction.points import nomogram
from radstat_server.analyses.prediction.validation import validate

__all__ = ["decision_curve", "nomogram", "time_roc", "validate"]

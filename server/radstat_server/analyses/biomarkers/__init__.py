"""Quantitative biomarkers: precision, the comparison of methods, and agreement among readers."""

from radstat_server.analyses.biomarkers.coefficients import rater_agreement
from radstat_server.analyses.biomarkers.features import feature_icc
from radstat_server.analyses.biomarkers.limits import limits_of_agreement
from radstat_server.analyses.biomarkers.precision import repeatability
from radstat_server.analyses.biomarkers.two_methods import method_comparison

__all__ = [
    "feature_icc",
    "limits_of_agreement",
    "method_comparison",
    "rater_agreement",
    "repeatability",
]

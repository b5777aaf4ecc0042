"""Missing data."""

from radstat_server.analyses.imputation.analysis import impute

__all__ = ["impute"]

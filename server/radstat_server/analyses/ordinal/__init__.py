"""Regression for grades."""

from radstat_server.analyses.ordinal.analysis import clm, clmm
from radstat_server.analyses.ordinal.multinomial import multilevel_multinom

__all__ = ["clm", "clmm", "multilevel_multinom"]

"""Analysis of variance in error strata."""

from radstat_server.analyses.anova.analysis import aov

__all__ = ["aov"]

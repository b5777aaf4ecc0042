"""Baseline tables, and comparisons of groups."""

from radstat_server.analyses.compare.adjustment import p_adjust
from radstat_server.analyses.compare.baseline import describe
from radstat_server.analyses.compare.independence import chisq_test, fisher_test
from radstat_server.analyses.compare.means import oneway_test, t_test
from radstat_server.analyses.compare.normality import shapiro_test
from radstat_server.analyses.compare.paired_proportions import mcnemar_test
from radstat_server.analyses.compare.several_ranks import friedman_test, kruskal_test
from radstat_server.analyses.compare.tukey import tukey_hsd
from radstat_server.analyses.compare.two_ranks import wilcox_test

__all__ = [
    "chisq_test",
    "describe",
    "fisher_test",
    "friedman_test",
    "kruskal_test",
    "mcnemar_test",
    "oneway_test",
    "p_adjust",
    "shapiro_test",
    "t_test",
    "tukey_hsd",
    "wilcox_test",
]

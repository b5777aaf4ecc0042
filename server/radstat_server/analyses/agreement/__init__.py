"""Agreement among raters and between methods."""

from radstat_server.analyses.agreement.concordance import kendall_w
from radstat_server.analyses.agreement.differences import bland_altman
from radstat_server.analyses.agreement.kappas import cohen_kappa, fleiss_kappa
from radstat_server.analyses.agreement.reliability import icc

__all__ = ["bland_altman", "cohen_kappa", "fleiss_kappa", "icc", "kendall_w"]

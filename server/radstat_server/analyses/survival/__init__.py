"""Survival analysis."""

from radstat_server.analyses.survival.competing_risks import cuminc
from radstat_server.analyses.survival.conditional import clogit
from radstat_server.analyses.survival.cox import coxph
from radstat_server.analyses.survival.failure_time import survreg
from radstat_server.analyses.survival.fine_gray import crr
from radstat_server.analyses.survival.kaplan_meier import survfit
from radstat_server.analyses.survival.log_rank import survdiff
from radstat_server.analyses.survival.spline import surv_spline

__all__ = ["clogit", "coxph", "crr", "cuminc", "surv_spline", "survdiff", "survfit", "survreg"]

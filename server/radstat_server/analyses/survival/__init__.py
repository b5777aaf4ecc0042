"""Survival analysis.

Other families fit a Cox model with two plain functions:

    formula = parse_formula(text, data, allow={"Surv", "strata", "offset"})
    frame = survival_frame(formula, data, notes)     # model_frame, less empty intervals
    design = cox_design(frame)                       # No intercept, and no columns for strata()
    fit = cox_fit(frame, design.matrix[:, columns])  # Honours strata() and offset()
    fit.coefficients, fit.covariance                 # NaN where aliased, infinite or unconverged
    fit.log_lik, fit.null_log_lik, fit.events, fit.converged, fit.kept, fit.infinite
    read_outcome(frame).positive                     # For `info.positive`
"""

from radstat_server.analyses.survival.competing_risks import cuminc
from radstat_server.analyses.survival.cox import coxph
from radstat_server.analyses.survival.failure_time import survreg
from radstat_server.analyses.survival.kaplan_meier import survfit
from radstat_server.analyses.survival.log_rank import survdiff
from radstat_server.analyses.survival.spline import surv_spline
from radstat_server.models.survival.cox import cox_design as cox_design
from radstat_server.models.survival.cox import cox_fit as cox_fit
from radstat_server.models.survival.outcome import read_outcome as read_outcome
from radstat_server.models.survival.outcome import survival_frame as survival_frame

__all__ = ["coxph", "cuminc", "surv_spline", "survdiff", "survfit", "survreg"]

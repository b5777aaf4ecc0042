"""The call to R's glmnet that gives the same coefficients."""

from radstat_server.data.formula.syntax import spell_number
from radstat_server.models import terms
from radstat_server.models.penalised import PenalisedFit


def r_call(fit: PenalisedFit) -> str:
    """At the penalty that was chosen: R would draw other folds."""
    problem, penalty, frame = fit.problem, fit.penalty, fit.problem.frame
    if terms.calls(frame, "strata") or terms.calls(frame, "cluster") or len(fit.design.names) < 3:
        return ""  # glmnet has no formulas, and needs two features.
    rows = problem.r_fit("model.frame", "drop.unused.levels = TRUE", outcome=fit.r_outcome)
    has_first = fit.design.has_intercept or fit.has_own_baseline
    arguments = [
        "model.matrix(terms(frame), frame)" + ("[, -1]" if has_first else ""),
        "model.response(frame)",
        f'family = "{fit.family}"',
        f"alpha = {spell_number(penalty.alpha)}",
        f"lambda = {spell_number(float(fit.path.penalties[fit.chosen]))}",
    ]
    if problem.weights_column:
        arguments.append("weights = model.weights(frame)")
    if frame.formula.terms.calls("offset"):
        arguments.append("offset = model.offset(frame)")
    if not has_first:
        arguments.append("intercept = FALSE")
    if not penalty.standardize:
        arguments.append("standardize = FALSE")
    if penalty.unpenalised:
        features = fit.model.penalised[fit.design.assign > 0]
        places = ", ".join(str(j + 1) for j, shrunk in enumerate(features) if not shrunk)
        arguments.append(f"penalty.factor = replace(rep(1, {len(features)}), c({places}), 0)")
    return problem.r_script(
        "library(survival)" if fit.family == "cox" else "",
        f"frame <- {rows}",
        f"coef(glmnet::glmnet({', '.join(arguments)}, thresh = 1e-14))",
    )

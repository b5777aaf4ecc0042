"""R code for each modality's measures and their standard errors. No package has the method."""

from radstat_server.analyses import r_values
from radstat_server.analyses.accuracy_regression.study import CallStudy
from radstat_server.answer import r_code
from radstat_server.data.table import Factor, Table
from radstat_server.numerics.arrays import Floats

_BLANKS = "data[] <- lapply(data, function(x) replace(x, !nzchar(trimws(x)), NA))"
_LEAST_SQUARES = "b <- qr.coef(qr(X), d$test); WX <- X"
_MIXED = """fit <- lme4::lmer(d$test ~ 0 + X + (1 | id), d, REML = FALSE)
b <- lme4::fixef(fit); A <- lme4::getME(fit, "A")
WX <- X - as.matrix(Matrix::crossprod(A, A %*% X / (1 + Matrix::rowSums(A^2))))"""
_MEASURES = """U <- rowsum(WX * c(d$test - X %*% b), d$id) %*% solve(crossprod(X, WX))
V <- crossprod(U) * nrow(U) / (nrow(U) - 1)
measures <- function(r) c(sensitivity = r[2], specificity = 1 - r[1], auc = (1 + r[2] - r[1]) / 2,
  lr_positive = r[2] / r[1], lr_negative = (1 - r[2]) / (1 - r[1]),
  accuracy = p * r[2] + (1 - p) * (1 - r[1]), ppv = p * r[2] / (p * r[2] + (1 - p) * r[1]),
  npv = (1 - p) * (1 - r[1]) / ((1 - p) * (1 - r[1]) + p * (1 - r[2])))
by_modality <- split(seq_len(2 * nlevels(d$modality)), rep(sort(unique(d$modality)), each = 2))
lapply(by_modality, function(i) { J <- numDeriv::jacobian(measures, unname(b[i]))
  cbind(estimate = measures(unname(b[i])), std_error = sqrt(diag(J %*% V[i, i] %*% t(J)))) })"""


def r_call(
    data: Table, study: CallStudy, states: Floats, calls: Floats, prevalence: float, *, mixed: bool
) -> str:
    """For a model with no further random effects, no interaction with the cell and no empty cell.

    `calls` is NaN where a result is not used.
    """
    columns, adjustment = study.columns, study.frame.formula
    parts = {
        "truth": r_values.recoded(data[columns.truth], states),
        "test": r_values.recoded(data[columns.test], calls),
        "modality": r_code.column(columns.modality)
        if columns.modality
        else r_code.string(columns.test),
        "id": r_code.column(columns.id) if columns.id else "seq_len(nrow(data))",
    }
    x = "model.matrix(~ 0 + interaction(truth, modality), d)"
    if adjustment.terms.terms:
        terms = "~" + " + ".join(adjustment.terms.labels)
        parts["z"] = f"I(model.matrix({terms}, model.frame({terms}, data, na.action = na.pass)))"
        x = f"cbind({x}, scale(d$z, scale = FALSE)); X <- X[, with(qr(X), pivot[1:rank])]"
    factors = (column for column in data.values() if isinstance(column, Factor))
    setup = ["library(splines)"] if adjustment.has_splines else []
    if any(factor.without_blank() is not factor for factor in factors):
        setup.append(_BLANKS)
    return "\n".join(
        [
            *setup,
            r_values.complete_rows(**parts),
            f"d$modality <- factor(d$modality); p <- {prevalence!r}",
            f"X <- {x}",
            _MIXED if mixed else _LEAST_SQUARES,
            _MEASURES,
        ]
    )

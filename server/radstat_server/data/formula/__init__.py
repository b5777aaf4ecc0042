"""R's formula language. Formulas are parsed here, and never run as code.

    formula = parse_formula("log(y) ~ dose * sex + offset(t)", data, allow={"offset"})
    frame = model_frame(formula, data, notes.drop_incomplete, columns=[weights])
    frame.response            # Numbers, Logicals, Factor, or a Bundle from cbind() or Surv()
    frame.design()            # R's model.matrix: matrix, names, and each column's term
    frame.offset()
    frame.column(weights)     # A further column, on the rows that were kept
    frame.value(formula.terms.variables[0])
    frame.at(newdata)         # The same variables at other rows, in the bases of the fit

`allow` names what only some analyses understand: "offset", "cbind", "Surv", "strata", "cluster",
"tt", and "|" for the random effects that `frame.random_effects()` then returns.
"""

from radstat_server.data.formula.design import Design
from radstat_server.data.formula.frame import ModelFrame, RandomEffect, model_frame
from radstat_server.data.formula.terms import Formula, Terms, parse_formula
from radstat_server.data.formula.values import Basis, Bundle, Variable

__all__ = [
    "Basis",
    "Bundle",
    "Design",
    "Formula",
    "ModelFrame",
    "RandomEffect",
    "Terms",
    "Variable",
    "model_frame",
    "parse_formula",
]

# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    Estimate,
    Info,
    Matrix,
)
from radstat_server.answer.schema.performance import (
    Performance,
)


class SelectedFeature(Part):
    """A coefficient that the penalty left in the model. It is shrunk, and so no estimate of an
    effect.

    Attributes:
        term: The column.
        estimate: Its coefficient.
        standardized: The same for one standard deviation of the column.
        ratio: The odds or hazard ratio for one unit.
    """

    term: str = ""
    estimate: float = math.nan
    standardized: float = math.nan
    ratio: float = math.nan


class PenaltyStep(Part):
    """The model at one penalty.

    Attributes:
        penalty: The penalty.
        n_selected: The features whose coefficient is not zero.
        deviance_ratio: The share of the null deviance that is explained.
        cv_deviance: The held-out deviance for each row; for a linear model, the mean
            squared error.
        cv_std_error: Its standard error, from the spread of the folds.
    """

    penalty: float = math.nan
    n_selected: int = 0
    deviance_ratio: float = math.nan
    cv_deviance: float = math.nan
    cv_std_error: float = math.nan


class GlmnetResponse(Part):
    """A penalised model.

    Attributes:
        info: What the server did.
        penalty: The penalty at which the coefficients and predictions are given.
        lambda_min: The penalty with the least cross-validated deviance.
        lambda_1se: The largest whose deviance is within one standard error of that.
        n_features: The design's columns, without the intercept.
        n_selected: Those whose coefficient is not zero.
        deviance_ratio: The share of the null deviance that the model explains, in the rows
            that it was fitted to.
        coefficients: Every coefficient, in its column's own unit, named and ordered as in
            R. Only `estimate` is set.
        selected: Those that are not zero.
        path: Each penalty that was tried, largest first.
        coefficient_paths: With `coefficient_paths`: for one standard deviation of each
            feature that is ever selected (rows), at each step of `path`.
        predictions: With `newdata`: each row's mean, probability, or hazard over that of a
            row of zeros.
        survival: With `times`: each row's survival, by Breslow's baseline hazard.
        n_folds: The number of folds; 0 if nothing was cross-validated.
        validation: With `validation`: the performance in that table.
    """

    info: Info
    penalty: float = math.nan
    lambda_min: float = math.nan
    lambda_1se: float = math.nan
    n_features: int = 0
    n_selected: int = 0
    deviance_ratio: float = math.nan
    coefficients: Sequence[Estimate] = ()
    selected: Sequence[SelectedFeature] = ()
    path: Sequence[PenaltyStep] = ()
    coefficient_paths: Matrix | None = None
    predictions: Sequence[Estimate] = ()
    survival: Matrix | None = None
    n_folds: int = 0
    validation: Performance | None = None

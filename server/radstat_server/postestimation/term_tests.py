"""Type II tests: each term given all others, but for the interactions that contain it."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
from scipy import linalg

from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import ratio_test
from radstat_server.answer.schema import HypothesisTest, TermTest, WarningCode
from radstat_server.data.formula.terms import Term
from radstat_server.data.table import Logicals, Numbers
from radstat_server.errors import InvalidInput, OverLimit, listing
from radstat_server.models.fit import Fit, Restriction
from radstat_server.models.small_samples import is_wider
from radstat_server.models.terms import label
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.combinations import joint_test, joint_test_in_r
from radstat_server.postestimation.comparisons import deviance_test, likelihood_ratio

MAX_TERMS = 100
_MARGINALITY = cited(
    description="A term within an interaction was tested as if that interaction were absent, "
    "by the model's own weights, and not where a covariate is zero",
    by=["Nelder 1977"],
)
_BY_F = cited(
    description="Because the dispersion was estimated from few rows, terms were tested by F and "
    "not by chi-squared",
    by=["McCullagh and Nelder 1989"],
)


def term_tests(fit: Fit) -> list[TermTest]:
    tester = TermTester(fit, "term_tests", "term_tests")
    tests = [tester.test(label(term), [term]) for term in fit.own_terms]
    untested = [test.term for test in tests if math.isnan(test.p_value)]
    if untested and not fit.failed:
        fit.problem.notes.warn(
            WarningCode.NO_COMPARISON,
            f"There is no test of {listing(untested)}: the other terms determine it, its errors "
            "cannot be estimated, or the fit without it failed.",
        )
    return tests


class TermTester:
    """Tests a fit's terms for the response field `table`, refitting each smaller model once."""

    def __init__(self, fit: Fit, table: str, field: str) -> None:
        self._fit, self._table = fit, table
        if len(fit.design.terms) > MAX_TERMS:
            raise OverLimit(
                field,
                f"`{field}` would need a model of {len(fit.design.terms):,} terms, and the limit "
                f"is {MAX_TERMS}; use fewer, or test some with `reduced`.",
            )
        self._refits: dict[frozenset[Term], Fit | None] = {frozenset(): fit}

    def test(self, name: str, tested: Sequence[Term]) -> TermTest:
        """Of these terms together."""
        fit, figures = self._fit, self._fit.problem.corrections.r_figures
        if fit.failed:
            return TermTest(term=name)
        others = [term for term in fit.own_terms if term not in tested]
        above = [term for term in others if any(set(own) < set(term) for own in tested)]
        by_wald = fit.tests_terms_by != "ratio" or not fit.errors.has_likelihood
        earlier = len(figures)
        test = self._wald(tested, above) if by_wald else self._ratio(tested, above)
        figures[earlier:] = [replace(row, term=name) for row in figures[earlier:]]
        if math.isnan(test.p_value):
            return TermTest(term=name, df=test.df)
        by_wald |= test.name == "F" and fit.n_variances > 0  # With few levels, it stands in.
        return TermTest(term=name, kind="wald" if by_wald else "likelihood_ratio", **vars(test))

    def _ratio(self, tested: Sequence[Term], above: Sequence[Term]) -> HypothesisTest:
        fit, larger, smaller = self._fit, self._without(above), self._without([*above, *tested])
        if larger is None or smaller is None:
            return HypothesisTest()
        test = likelihood_ratio(larger, smaller)
        if math.isnan(test.statistic):
            return test
        if fit.df_dispersion is not None:  # The dispersion is always the whole model's.
            drop, df = max(smaller.deviance - larger.deviance, 0), int(test.df)
            in_r = ratio_test(drop / df, fit.dispersion, df, None)
            sound = deviance_test(fit, drop, df) if is_wider(1, fit.df_dispersion) else in_r
            return fit.problem.corrections.row(self._table, _BY_F, sound=sound, in_r=in_r)
        weights = self._hypothesis(tested, above, fit.parameters.covariance)
        restriction = Restriction(weights, np.zeros(len(weights)))
        return fit.sound_ratio(self._table, test, restriction if len(weights) == test.df else None)

    def _without(self, terms: Collection[Term]) -> Fit | None:
        fit, dropped = self._fit, frozenset(terms)
        if dropped not in self._refits:
            formula = fit.problem.formula
            left = tuple(term for term in formula.terms.terms if term not in dropped)
            formula = replace(formula, terms=replace(formula.terms, terms=left))
            try:
                smaller = fit.nested(formula)
                self._refits[dropped] = smaller if fit.contains(smaller) else None
            except InvalidInput:
                self._refits[dropped] = None
        return self._refits[dropped]

    def _wald(self, tested: Sequence[Term], above: Sequence[Term]) -> HypothesisTest:
        fit, corrections = self._fit, self._fit.problem.corrections
        if fit.tests_terms_by == "lmerTest":
            # It goes by the design alone, whose columns the parameters make orthonormal.
            metric = np.eye(len(fit.parameters.values))
            above_in_r = [x for x in above if self._numbers(x) == self._numbers(tested[0])]
            own, theirs = (self._as_lmer_test(tested, x, metric) for x in (above, above_in_r))
        else:  # car goes by a robust covariance too, which is noisy and so finds too much.
            own = self._hypothesis(tested, above, fit.parameters.covariance)
            theirs = self._hypothesis(tested, above, fit.errors.covariance)
        weights = theirs if corrections.as_r else own
        if not len(weights):
            return HypothesisTest(df=0)
        earlier, test = len(corrections.r_figures), joint_test(fit, self._table, weights)
        if np.array_equal(weights, theirs, equal_nan=True) or not len(theirs):
            return test
        del corrections.r_figures[earlier:]
        in_r = joint_test_in_r(fit, theirs, theirs @ fit.parameters.values)
        return corrections.row(self._table, _MARGINALITY, sound=test, in_r=in_r)

    def _as_lmer_test(
        self, tested: Sequence[Term], above: Sequence[Term], metric: Floats
    ) -> Floats:
        """It tests plain coefficients, unless the term is in an interaction or is the only one."""
        weights = self._hypothesis(tested, above, metric)
        return _triangular(weights) if above or len(self._fit.own_terms) == 1 else weights

    def _numbers(self, term: Term) -> set[str]:
        """To lmerTest, as to SAS, an interaction contains only terms with the same of these."""
        values = (self._fit.problem.frame.value(node) for node in term)
        return {x.name for x in values if isinstance(x, Numbers) and not isinstance(x, Logicals)}

    def _hypothesis(self, tested: Sequence[Term], above: Sequence[Term], metric: Floats) -> Floats:
        """What dropping `tested` fixes once `above` is gone, made uncorrelated with the latter."""
        parameters = self._fit.parameters
        given, both = self._fixed_by(above), self._fixed_by([*tested, *above])
        if parameters.aliases.size:
            both = linalg.null_space(given @ both.T).T @ both if len(given) else both
            given, own = given * parameters.sizes(), both * parameters.sizes()
        else:
            own = both[: len(both) - len(given)]
        own, given = parameters.weights_as_listed(own), parameters.weights_as_listed(given)
        if not len(given):
            return own
        given = given / np.sqrt(np.diag(given @ metric @ given.T))[:, None]
        if not (np.isfinite(given).all() and np.isfinite(own).all()):
            return np.full_like(own, np.nan)
        slopes = np.linalg.lstsq(given @ metric @ given.T, given @ metric @ own.T, rcond=None)[0]
        return np.asarray(own - slopes.T @ given)

    def _fixed_by(self, terms: Sequence[Term]) -> Floats:
        """The estimable combinations of these terms' coefficients, each in its column's size."""
        fit = self._fit
        places = [j for term in terms for j in fit.places_of(label(term)).tolist()]
        rows = np.eye(len(fit.names))[places]
        if not (fit.parameters.aliases.size and places):
            return rows
        aliases = fit.parameters.aliases * fit.parameters.sizes()[:, None]
        axes, lengths, _ = np.linalg.svd(rows @ linalg.orth(aliases / linalg.norm(aliases, axis=0)))
        return np.asarray(axes[:, int((lengths > 1e-7).sum()) :].T @ rows)


def _triangular(weights: Floats) -> Floats:
    """Each row less its part in those after it. Satterthwaite's df for F depend on this choice."""
    if len(weights) < 2 or not np.isfinite(weights).all():
        return weights
    q, r = np.linalg.qr(weights[::-1].T)
    return np.asarray((q * r.diagonal()).T[::-1])

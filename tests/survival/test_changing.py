"""A smooth tt() on whole rows, against the same model on follow-up split at every event."""

import numpy as np
import pytest
from pytest import approx

from radstat_server.models.survival.cox import TimeEffect, _in_pieces
from radstat_server.numerics.survival import changing
from radstat_server.numerics.survival.changing import ChangingLikelihood
from radstat_server.numerics.survival.cox import PartialLikelihood, fit_cox
from radstat_server.numerics.survival.follow_up import sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets


def likelihood(efron, n=150, times=30):
    """With two strata, late entry, ties, weights, an offset and an aliased column."""
    random = np.random.default_rng(5)
    stratum, end = random.integers(2, size=n), random.integers(1, times + 1, n)
    first, event = random.integers(end) * (random.random(n) < 0.4), random.random(n) < 0.7
    stratum[: 2 * times], end[: 2 * times] = np.divmod(np.arange(2 * times), times)
    end[: 2 * times] += 1
    first[: 2 * times], event[: 2 * times] = 0, True  # So that every set has an event.
    sets, _ = RiskSets(
        np.tile(np.arange(1.0, times + 1), 2),
        np.arange(2).repeat(times),
        first + times * stratum,
        end + times * stratum,
        event,
        random.uniform(0.5, 2, n),
    ).in_order_of_exit()
    x = np.asfortranarray(random.normal(size=(n, 2)).round(1)[:, [0, 0, 0, 1]])
    return PartialLikelihood(sets, x, random.normal(0, 0.2, n), efron)


@pytest.mark.parametrize("efron", [True, False])
def test_whole_rows_give_what_their_pieces_give(monkeypatch, efron):
    monkeypatch.setattr(changing, "_CELLS_AT_ONCE", 500)
    plain, effect = likelihood(efron), TimeEffect("log", np.empty(0))
    varies = np.array([False, False, True, True])
    pieces, source = _in_pieces(plain, list(varies), effect)
    split = fit_cox(pieces)
    whole = fit_cox(ChangingLikelihood.of(plain, varies, effect(plain.sets.time)[:, 0]))
    assert whole.kept.tolist() == [True, False, True, True]
    assert whole.log_lik == approx(split.log_lik, rel=1e-12)
    beta = split.best.parameters
    assert whole.best.parameters == approx(beta)
    assert whole.variance == approx(split.variance)
    assert whole.best.expected == approx(sum_by(source, split.best.expected))
    assert whole.dfbeta() == approx(sum_by(source, split.dfbeta()))
    net = sum_by(source, split.likelihood.net_agreement(beta))
    assert whole.likelihood.net_agreement(beta) == approx(net)
    own, theirs = whole.scores(source).roots, split.scores(source).roots
    assert own.T @ own == approx(theirs.T @ theirs, abs=1e-9)

"""Harrell's concordance, with its infinitesimal-jackknife variance, in n log n time."""

import numpy as np
from numpy.typing import NDArray

from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.survival.follow_up import stable_order, sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets

Pairs = NDArray[np.complex128]  # Two weights for each item, which one pass then serves.
_FITS_THE_CACHE = 13  # Bits.


def concordance(sets: RiskSets, score: Floats, clusters: Ints | None) -> tuple[float, float]:
    """How often the row with the event has a higher score than another that was still at risk.

    Equal scores count a half. Two events at one time are no pair.
    """
    weights, events = sets.weights, sets.event_rows
    failing = sets.sum_events(weights)
    pairs = sets.sum_while_at_risk(failing)
    pairs[events] += (sets.sum_at_risk(weights) - 2 * failing)[sets.event_sets]
    total = weights @ pairs
    if not total > 1e-12 * weights.sum() * weights.min():
        return np.nan, np.nan
    net = _net_agreement(sets, distinct(score)[1])
    somers_d = weights @ net / total
    influence = weights * (net - somers_d * pairs) / total
    if clusters is not None:
        influence = sum_by(clusters, influence)
    return float(1 + somers_d) / 2, float(influence @ influence)


def _net_agreement(sets: RiskSets, ranks: Ints) -> Floats:
    """For each row, the weight of its partners in concordant pairs less that in discordant ones.

    Exits and entries are laid out in time. A row is at risk for the events before its exit and
    not for those before its entry, so an entry is an exit of negative weight.
    """
    late = np.flatnonzero(sets.first)
    rows = np.append(np.arange(len(ranks)), late)
    when = np.append(2 * sets.end - sets.event, 2 * sets.first[late])
    keys = when * len(ranks) + ranks[rows]
    order = np.argsort(keys)
    rows, keys = rows[order], keys[order]
    failing = when[order] % 2 == 1
    weights, ranks = np.append(sets.weights, -sets.weights[late])[order], ranks[rows]

    earlier = _signed_sums_of_earlier(
        ranks, np.asarray(weights * (1 + 1j * failing), dtype=complex)
    )
    by_rank = sum_by(ranks, weights)
    overall = (2 * by_rank.cumsum() - by_rank - by_rank.sum())[ranks]
    net = failing * (overall - earlier.real) - np.sign(weights) * earlier.imag
    # Events at one time lie in order of rank, so each two that differ were counted as discordant.
    alike = (np.diff(keys[failing], prepend=-1) > 0).cumsum()
    net[failing] += sets.sum_events(sets.weights)[sets.event_sets]
    net[failing] -= sum_by(alike, weights[failing])[alike]
    return sum_by(rows, net)


def _signed_sums_of_earlier(ranks: Ints, weights: Pairs) -> Pairs:
    """For each i, the sum over j < i of weights[j] sign(ranks[i] - ranks[j])."""
    order = stable_order(ranks)
    places = np.empty(len(order), dtype=np.int32)
    places[order] = np.arange(len(order))
    ranked = weights[order]
    below = _sums_of_earlier_and_lower(places, weights, (len(order) - 1).bit_length())
    # The order counts earlier items of equal rank as lower, though they are neither.
    before, counts = ranked.cumsum() - ranked, np.bincount(ranks)
    tied = before - np.repeat(before[counts.cumsum() - counts], counts)
    return np.asarray((2 * below - tied)[places] - (weights.cumsum() - weights))


def _sums_of_earlier_and_lower(places: NDArray[np.int32], weights: Pairs, bits: int) -> Pairs:
    """In the order of `places`, whose lowest `bits` bits are a permutation.

    A radix sort from the top bit: when a block is halved, each item bound for the upper half
    gains the weight of the earlier ones bound for the lower.
    """
    if bits > _FITS_THE_CACHE:
        upper = places & (1 << bits - 1) != 0
        low, high = np.flatnonzero(~upper), np.flatnonzero(upper)
        lower_weights = weights[low]
        sums = _sums_of_earlier_and_lower(places[low], lower_weights, bits - 1)
        if not len(high):
            return sums
        gained = np.empty(len(high), dtype=complex)
        passed = np.append(0, lower_weights.cumsum())[high - np.arange(len(high))]
        gained[places[high] & (1 << bits - 1) - 1] = passed
        gained += _sums_of_earlier_and_lower(places[high], weights[high], bits - 1)
        return np.concatenate([sums, gained])
    n, size = len(places), 1 << bits
    places = np.append(places & size - 1, np.arange(n, size, dtype=np.int32))
    weights, sums = np.append(weights, np.zeros(size - n)), np.zeros(size, dtype=complex)
    for bit in reversed(range(bits)):
        half = 1 << bit
        upper = places & half != 0
        low, high = np.flatnonzero(~upper), np.flatnonzero(upper)
        order = np.concatenate([low, high])
        places, weights, sums = places[order], weights[order], sums[order]
        running = np.append(0, weights[: size // 2].cumsum())
        sums[size // 2 :] += running[high - np.arange(size // 2)] - running[:-1:half].repeat(half)
    ranked = np.empty(size, dtype=complex)
    ranked[places] = sums
    return ranked[:n]

"""Harrell's concordance, with its infinitesimal-jackknife variance, in n log n time."""

import numpy as np
from numpy.typing import NDArray

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.survival.follow_up import stable_order, sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets

Pairs = NDArray[np.complex128]  # Two weights for each item, which one pass then serves.
_FITS_THE_CACHE = 13  # The logarithm, to base 2, of such a block's length.


def concordance(sets: RiskSets, net: Floats, clusters: Ints | None) -> tuple[float, float]:
    """How often the row with the event has a higher score than another that was still at risk.

    Equal scores count a half. Two events at one time are no pair. `net` is `net_agreement`.
    """
    weights, pairs = sets.weights, comparable(sets)
    total = weights @ pairs
    if not total > 1e-12 * weights.sum() * weights.min():
        return np.nan, np.nan
    somers_d = weights @ net / total
    influence = weights * (net - somers_d * pairs) / total
    if clusters is not None:
        influence = sum_by(clusters, influence)
    return float(1 + somers_d) / 2, float(influence @ influence)


def comparable(sets: RiskSets) -> Floats:
    """For each row, the weight of its partners in pairs whose order is known."""
    failing = sets.sum_events(sets.weights)
    pairs = sets.sum_while_at_risk(failing)
    pairs[sets.event_rows] += (sets.sum_at_risk(sets.weights) - 2 * failing)[sets.event_sets]
    return pairs


def net_agreement(sets: RiskSets, ranks: Ints) -> Floats:
    """For each row, the weight of its partners in concordant pairs less that in discordant ones.

    Exits and entries are laid out in time. A row is at risk for the events before its exit and
    not for those before its entry, so an entry is an exit of negative weight.
    """
    rows, failing, weights = _timeline(sets, ranks)
    ranks = ranks[rows]
    net, earlier = _signed_sums(ranks, weights, failing)
    net *= failing
    net -= np.sign(weights) * earlier
    # Events at one time lie in order of rank, so each two that differ were counted as discordant.
    alike = np.diff(sets.event_sets * len(ranks) + ranks[failing], prepend=-1).astype(bool).cumsum()
    net[failing] += sets.sum_events(sets.weights)[sets.event_sets]
    net[failing] -= sum_by(alike, weights[failing])[alike]
    return sum_by(rows, net)


def _timeline(sets: RiskSets, ranks: Ints) -> tuple[Ints, Bools, Floats]:
    """Exits and entries by time and then rank: each one's row, whether it fails, and its weight."""
    late = np.flatnonzero(sets.first)
    rows = np.append(np.arange(len(ranks)), late)
    when = np.append(2 * sets.end - sets.event, 2 * sets.first[late])
    order = np.argsort(when * len(ranks) + ranks[rows])
    return rows[order], when[order] & 1 == 1, np.append(sets.weights, -sets.weights[late])[order]


def _signed_sums(ranks: Ints, weights: Floats, failing: Bools) -> tuple[Floats, Floats]:
    """Sums of weights[j] sign(ranks[i] - ranks[j]): over j > i, and over the failing j < i."""
    places = np.empty(len(ranks), dtype=np.int32)
    places[stable_order(ranks)] = np.arange(len(ranks), dtype=np.int32)
    pairs = weights.astype(complex)
    np.multiply(weights, failing, out=pairs.imag)
    # The signed sum of the earlier is twice the earlier and lower, less all the earlier.
    sums = pairs.cumsum()
    sums -= pairs
    sums *= -0.5
    _sort_adding_earlier_and_lower(places.copy(), pairs, sums, (len(ranks) - 1).bit_length())
    sums *= 2
    # Now in order of rank, which counted earlier items of equal rank as lower.
    sums += pairs
    running = pairs.cumsum(out=pairs)
    sums -= running
    counts = np.bincount(ranks)
    counts = counts[counts > 0]
    lasts = counts.cumsum() - 1
    sums.imag[counts[0] :] += running.imag[lasts[:-1]].repeat(counts[1:])
    # The later are all less the earlier; the weight of lower ranks cancels from the two.
    sums.real += running.real[-1] - running.real[lasts].repeat(counts)
    sums = sums[places]
    return -sums.real, sums.imag


def _sort_adding_earlier_and_lower(
    places: NDArray[np.int32], weights: Pairs, sums: Pairs, bits: int
) -> None:
    """Sorts `weights` and `sums` in place, by `places`, whose lowest `bits` bits are a permutation.

    A radix sort from the top bit: when a block is halved, each item bound for the upper half
    gains in `sums` the weight of the earlier ones bound for the lower.
    """
    if bits <= _FITS_THE_CACHE:
        gained = _sums_of_earlier_and_lower(places, weights, bits)
        own = places & (1 << bits) - 1
        weights[own], sums[own] = weights.copy(), sums.copy()
        sums += gained
        return
    upper = places & (1 << bits - 1) != 0
    low, high = np.flatnonzero(~upper), np.flatnonzero(upper)
    halves = [slice(len(low))]
    if len(high):
        halves.append(slice(len(low), None))
        for values in (places, weights, sums):
            values[: len(low)], values[len(low) :] = values[low], values[high]
        sums[len(low) :] += np.append(0, weights[: len(low)].cumsum())[high - np.arange(len(high))]
    for half in halves:
        _sort_adding_earlier_and_lower(places[half], weights[half], sums[half], bits - 1)


def _sums_of_earlier_and_lower(places: NDArray[np.int32], weights: Pairs, bits: int) -> Pairs:
    """The same sort for a short block, all its halves at once. In the order of `places`."""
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

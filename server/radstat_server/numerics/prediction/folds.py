"""Which rows a model learns from. A patient's rows always go together."""

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints

_BOOTSTRAP = 2**20  # Beyond the number of any repeat of the folds.


def by_content(x: Floats, *more: Floats) -> Ints:
    """Numbers the rows by what they hold, so that the table's order cannot matter."""
    sizes = np.abs(x).max(axis=0)
    # Rounding hides the last digits of a basis, which do depend on that order.
    keys = [*np.round(x / np.where(sizes > 0, sizes, 1), 9).T, *more]
    order = np.lexsort(keys[-4:])  # The last keys mostly settle it.
    if not np.any([np.diff(key[order]) for key in keys[-4:]], axis=0).all():
        order = np.lexsort(keys)
    return np.argsort(order)


def deal(units: Ints, events: Bools | None, k: int, random: np.random.Generator) -> Ints:
    """Each row's fold. Units with an event are dealt out first, so that each fold has its share."""
    order = random.permutation(int(units.max()) + 1)
    if events is not None:
        order = order[np.argsort(np.bincount(units, events)[order] == 0, kind="stable")]
    return np.asarray(np.argsort(order) % k)[units]


def draw(units: Ints, replicates: range, seed: int) -> Floats:
    """How often each row is in each of these bootstrap replicates."""
    count = int(units.max()) + 1
    stream = np.random.PCG64([seed, _BOOTSTRAP])
    stream.advance(replicates.start * count)  # A replicate takes one number for each unit.
    drawn = (np.random.Generator(stream).random((len(replicates), count)) * count).astype(np.intp)
    drawn += count * np.arange(len(replicates))[:, None]
    times = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
    return times.take(units, axis=1).astype(np.float64)

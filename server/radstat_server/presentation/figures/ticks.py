"""Ticks that can be read at one column's width."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullLocator

_ROUNDING = 1e-9
_DIGITS_ACROSS = 54  # The whole figure.


def whole(axis: Axis) -> None:
    axis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 2.5, 5, 10]))


def logarithmic(axis: Axis, most: int) -> None:
    """Plain numbers, such as 0.5, 1 and 2, in place of powers of ten."""
    low, high = axis.get_view_interval()
    powers = np.arange(np.floor(np.log10(low)), np.ceil(np.log10(high)) + 1)
    choices = [np.outer(10**powers, multiples).ravel() for multiples in ([1, 2, 5], [1, 3], [1])]
    choices += [10 ** powers[powers % step == 0] for step in (2, 3, 5, 10, 20, 50, 100, 200)]
    if high / low < 6:
        even = MaxNLocator(max(most - 1, 2), steps=[1, 2, 5, 10]).tick_values(low, high)
        choices.insert(0, np.array(even))
    inside = (ticks[(low <= ticks) & (ticks <= high)] for ticks in choices)
    ticks = next(ticks for ticks in inside if len(ticks) <= max(most, 3))
    axis.set_ticks(ticks, [f"{tick:.7g}" for tick in ticks])
    axis.set_minor_locator(NullLocator())


def of_differences(axes: Axes, *, as_ratios: bool) -> None:
    """The upright axis of a plot of agreement."""
    axes.use_sticky_edges = False
    if as_ratios:
        axes.set_yscale("log")
        axes.autoscale_view()
        logarithmic(axes.yaxis, 7)


def tidy(figure: Figure) -> None:
    """Mends what matplotlib's own choice of ticks gets wrong."""
    for axes in figure.axes:
        for axis, set_limits in ((axes.xaxis, axes.set_xlim), (axes.yaxis, axes.set_ylim)):
            low, high = axis.get_view_interval()
            # Values that differ by rounding alone, as the leverages of a balanced design do.
            if abs(high - low) < _ROUNDING * abs(high):
                set_limits(low - abs(low) / 10, high + abs(high) / 10)
        locator = axes.xaxis.get_major_locator()
        if isinstance(locator, MaxNLocator):
            # The layout has yet to make room for long numbers on the left.
            beside = axes.yaxis.get_major_formatter().format_ticks(list(axes.get_yticks()))
            extra = max([0, *(len(label) - 3 for label in beside)])
            room = _DIGITS_ACROSS * axes.get_position().width - extra
            for bins in range(len(locator()) - 1, 0, -1):
                low, high = axes.get_xlim()
                places = np.array(locator())
                labels = axes.xaxis.get_major_formatter().format_ticks(list(places))
                if max(map(len, labels)) + 1 <= room * (places[1] - places[0]) / (high - low):
                    break
                locator.set_params(nbins=bins)

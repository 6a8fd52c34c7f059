"""Tables of values at nodes, shared by the trigonometric recipes."""

from collections.abc import Callable

import numpy as np
from mpmath import mp
from numpy.typing import NDArray

from tools.fit import Output, round_to
from tools.fit.rounding import Number

Array = NDArray[np.float64]

STEPS = 8  # nodes in half a turn


def rounding_error(values: Array) -> Array:
    return np.asarray(np.abs(values - values.astype(np.float32)))


def at_nodes(function: Callable[[Number], Number], factor: Number = 1) -> list[Number]:
    """A function of half turns at the nodes of a whole turn, times a factor."""
    return [factor * function(mp.mpf(n) / STEPS) for n in range(2 * STEPS)]


def write_excesses(
    out: Output, name: str, values: list[Number], slopes: list[Number], reach: Number
) -> None:
    """What rounding each value and slope adds to value + slope r.

    It is taken halfway to the end of the reach where the result, and so its ULP, is smaller.
    """

    def excess(value: Number, slope: Number) -> Number:
        r = -mp.sign(value * slope) * reach / 2
        return (round_to(value) - value) + (round_to(slope) - slope) * r

    out.table(name, map(excess, values, slopes))

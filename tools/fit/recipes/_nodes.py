"""Gal's accurate tables: nodes moved slightly, to where the tabulated values are almost floats."""

import numpy as np
from mpmath import mp
from numpy.typing import NDArray

from tools.fit.rounding import Number

Array = NDArray[np.float64]

STEPS = 8  # nodes in half a turn


def rounding_error(values: Array) -> Array:
    return np.asarray(np.abs(values - values.astype(np.float32)))


def _ulp(value: float) -> float:
    return float(np.spacing(np.float32(value)))


def circle_offsets(unit: Number, slope: Number, grid: float, limit: float) -> list[float]:
    """For each node of a quadrant, a multiple of `grid` to add to it, in `unit` radians.

    It makes the sine, the cosine and both times `slope` nearly floats. Each error counts by what it
    does to the least result near that node.
    """
    offsets: Array = np.arange(-limit, limit, grid, dtype=np.float64)
    reach, factor = np.pi / (2 * STEPS), float(slope)

    def harm(angles: Array) -> Array:
        slope_error = rounding_error(factor * np.cos(angles)) * reach / float(unit)
        least = np.sin(angles.mean() - reach)
        return np.asarray((rounding_error(np.sin(angles)) + slope_error) / _ulp(least))

    def best(node: int) -> float:
        angles = node * np.pi / STEPS + offsets * float(unit)
        return float(offsets[np.maximum(harm(angles), harm(np.pi / 2 - angles)).argmin()])

    # Mirrored about pi/4, the third node is the first, and the second has two equal answers.
    return [0.0, best(1), abs(best(2)), -best(1)]


def circle_nodes(offsets: list[float], unit: Number) -> list[Number]:
    """The nodes of a whole turn, in half turns."""
    return [mp.mpf(n) / STEPS + offsets[n % 4] * (unit / mp.pi) for n in range(2 * STEPS)]

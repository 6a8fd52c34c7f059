"""Nodes whose inverse tangents are almost exactly floats, and the inverse tangent between them."""

import numpy as np
from mpmath import mp

from tools.fit import Output, minimax
from tools.fit.recipes._nodes import rounding_error

# One for each half binade from 1/4 to 2, then one for all above. Each lies off centre, toward the
# side of its piece where results have the smaller ULP.
NODES = [0.283, 0.435, 0.575, 0.87, 1.22, 1.72, 4.1]
# The first piece's index: the exponent and leading fraction bit of the floats just below 1/4.
FIRST_PIECE = (127 - 2) * 2 - 1


def _angle_near(node: float) -> float:
    """A multiple of 2^-22, so that subtracting it from pi is exact, whose tangent is a float."""
    angles = (round(mp.atan(node) * 2**22) + np.arange(-512, 512, dtype=np.float64)) * 2.0**-22
    return float(angles[rounding_error(np.tan(angles)).argmin()])


def recipe(out: Output) -> None:
    angles = np.roll([0.0, *map(_angle_near, NODES)], FIRST_PIECE).tolist()
    out.integer("FIRST_PIECE", FIRST_PIECE)
    out.integer("PIECES", len(angles))
    out.table("ANGLES", angles)
    out.table("TANGENTS", map(mp.tan, angles))
    out.polynomial("ARCTANGENT", minimax(mp.atan, 0, 0.25, [3, 5, 7], fixed={1: 1}))
    out.parts("PI", mp.pi, [24, 24])

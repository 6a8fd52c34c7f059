"""The logarithm of the gamma function: everyday pieces, small arguments and negative zeros."""

from itertools import pairwise

from mpmath import mp

from tools.fit import Fit, Output, minimax, round_to
from tools.fit.recipes._expansions import exact_line_row, octave_edges, octave_index, write_rows
from tools.fit.rounding import Number

_WINDOW = 0.25  # results smaller than this come from the expansions about the negative zeros
_FIRST_HALF_UNIT = 4  # each half unit from -2 down holds one zero


def _lgamma(x: Number) -> Number:
    return mp.log(abs(mp.gamma(x)))


def _about_zero(half_unit: int) -> Fit:
    pole, middle = -((half_unit + 1) // 2), -(half_unit // 2) - mp.mpf(0.5)

    def reaching(level: Number) -> Number:
        if _lgamma(middle) > level:
            return middle
        # In the logarithm of the distance from the pole, the function is nearly a line.
        step = mp.findroot(lambda s: _lgamma(pole + (middle - pole) * mp.exp(s)) - level, (-3, -2))
        return pole + (middle - pole) * mp.exp(step)

    centre = round_to(reaching(0), "double")
    low, high = sorted(reaching(side * _WINDOW * 1.001) for side in (-1, 1))
    fixed = {0: _lgamma(mp.mpf(centre))}
    return minimax(_lgamma, low, high, range(15), centre=centre, fixed=fixed, dtype="double")


def recipe(out: Output) -> None:
    # Halfway between the usual edges, which puts the zeros at 1 and 2 inside their pieces.
    edges = octave_edges(15 / 32, 8, 64)[::2]
    rows = [exact_line_row(_lgamma, low, high, 6, [1, 2]) for low, high in pairwise(edges)]
    write_rows(out, "LGAMMA", rows, octave_index(0.5, 4))
    out.constant("TABLE_START", edges[0])
    out.constant("TABLE_END", edges[-1])
    small = minimax(
        lambda x: mp.loggamma(1 + x), 0, edges[0], range(1, 8), weight=lambda x: 1 / _lgamma(x)
    )
    out.polynomial("LOG_FACTORIAL_OVER_X", small)
    out.constant("LOG_ROOT_TWO_PI", mp.log(2 * mp.pi) / 2)
    out.constant("WINDOW", _WINDOW)
    zeros = [_about_zero(_FIRST_HALF_UNIT + i) for i in range(16)]
    out.piecewise("NEAR_ZERO", zeros, first=_FIRST_HALF_UNIT)

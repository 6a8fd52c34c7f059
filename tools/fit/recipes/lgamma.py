"""The logarithm of the gamma function: everyday pieces, small arguments and negative zeros."""

from itertools import pairwise

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._expansions import (
    Row,
    exact_line_row,
    octave_edges,
    octave_index,
    on_grid,
    write_rows,
)
from tools.fit.rounding import Number

_WINDOW = 0.25  # negative arguments with smaller results than this have a table of their own
_WINDOW_DEGREE = 9


def _lgamma(x: Number) -> Number:
    return mp.log(abs(mp.gamma(x)))


def _reaching(level: float, half_unit: int) -> Number:
    """Where the function has this value between -half_unit / 2 and half a unit below."""
    pole, middle = -((half_unit + 1) // 2), -(half_unit // 2) - mp.mpf(0.5)
    if _lgamma(middle) > level:
        return middle
    # In the logarithm of the distance from the pole, the function is nearly a line.
    step = mp.findroot(lambda s: _lgamma(pole + (middle - pole) * mp.exp(s)) - level, (-3, -2))
    return pole + (middle - pole) * mp.exp(step)


def _window_row(start: float, end: float) -> Row:
    """The line's centre, value and slope, then what it leaves as a polynomial in its rise."""
    half_unit = int(2 * start)
    low, high = sorted(_reaching(side * _WINDOW * 1.001, half_unit) for side in (-1, 1))
    low, high = max(low, -end), min(high, -start)
    if low >= high:
        return [0.0] * (_WINDOW_DEGREE + 4), 0.0
    zero = _reaching(0, half_unit)
    centre = round_to(zero if low - 0.01 < zero < high + 0.01 else (low + high) / 2)
    # Arguments are multiples of 2^-22, so the line is a multiple of 2^-25 below 1/2: a float.
    exact = _lgamma(mp.mpf(centre))
    value = on_grid(exact, 2.0**-25)
    # The slope halfway to the piece's middle keeps the rest small at both ends.
    slope = on_grid(mp.digamma(centre + (mp.mpf(low + high) / 2 - centre) / 2), 1 / 8) or 1 / 8
    fit = minimax(
        lambda rise: _lgamma(centre + rise / slope) - value - rise,
        *sorted((edge - mp.mpf(centre)) * slope for edge in (low, high)),
        range(_WINDOW_DEGREE + 1),
        fixed={0: exact - value},
        weight=lambda rise: 1 / _lgamma(centre + rise / slope),
    )
    return [centre, value, slope, *fit.coefficients], fit.error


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
    # Sixteenths where the window is wide, then half units, each of which holds one zero.
    edges = [*(k / 16 for k in range(36, 53)), *(k / 2 for k in range(7, 20))]
    write_rows(out, "NEAR_ZERO", [_window_row(start, end) for start, end in pairwise(edges)])

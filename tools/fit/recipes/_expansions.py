"""Tables for kernels/expansions.pxd: a row for each piece, with its centre and coefficients.

Each centre is searched for, as in Gal's accurate tables, so that the polynomial's value there is
all but a float. The constant term then needs no low part.
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from mpmath import mp

from tools.fit import Fit, Output, minimax, round_to
from tools.fit.fits import Function
from tools.fit.rounding import Number

PIECES = 32
_MOST_CANDIDATES = 2**15

Row = tuple[list[float], float]  # the entries, and the error of their fit


def ulp(value: Number) -> float:
    return 2.0 ** (math.frexp(value)[1] - 24)


def octave_edges(start: float, per_octave: int, count: int = PIECES) -> list[float]:
    """The edges of pieces that the exponent and leading bits of a float choose."""
    edges = [start]
    for _ in range(count):
        edges.append(edges[-1] + ulp(edges[-1]) * 2**23 / per_octave)
    return edges


def octave_index(edge: float, per_octave: int) -> int:
    """Those bits, for the piece that starts at `edge`."""
    return int(np.float32(edge).view(np.uint32)) * per_octave >> 23


def on_grid(value: Number, grid: float) -> float:
    return float(mp.nint(value / grid)) * grid


def _accurate_point(draft: Fit, low: float, high: float, grid: float | None) -> tuple[float, float]:
    """A float near the draft's centre, and the draft's value there: a float, or on the grid."""
    reach = (high - low) / 32
    step = max(ulp(max(abs(low), abs(high))), ulp(reach) * 2**24 / _MOST_CANDIDATES)
    count = int(reach / step)
    centres = on_grid(draft.centre, step) + step * np.arange(-count, count + 1)
    values = np.polyval(draft.coefficients[::-1], centres - draft.centre)
    rounded = np.rint(values / grid) * grid if grid else values.astype(np.float32)
    best = np.argmin(abs(values - rounded))
    return float(centres[best]), float(rounded[best])


def _draft(function: Function, low: float, high: float, degree: int, weight: Function) -> Fit:
    middle = (low + high) / 2
    return minimax(
        function, low, high, range(degree + 1), centre=middle, weight=weight, dtype="double"
    )


def plain_row(
    function: Function, low: float, high: float, degree: int, centre: float | None = None
) -> Row:
    """centre, c0, c1, ... A given centre must be one where the function is a float."""
    function = cache(function)
    if centre is None:
        draft = _draft(function, low, high, degree, lambda x: 1 / function(x))
        centre, value = _accurate_point(draft, low, high, None)
    else:
        value = function(mp.mpf(centre))
    fit = minimax(function, low, high, range(degree + 1), centre=centre, fixed={0: value})
    return [centre, *fit.coefficients], fit.error


def row_beside_line(
    function: Function,
    low: float,
    high: float,
    degree: int,
    line: tuple[float, float, float],
    weight: Function,
) -> Row:
    """The line's centre, value and slope, then c1, c2, ... for what the line leaves."""
    centre, value, slope = line
    fit = minimax(
        lambda x: function(x) - value - slope * (x - centre),
        low,
        high,
        range(1, degree + 1),
        centre=centre,
        weight=weight,
    )
    return [*line, *fit.coefficients], fit.error


def exponent_row(function: Function, low: float, high: float, degree: int, grid: float) -> Row:
    """A `row_beside_line` of least absolute error, whose value is a multiple of `grid`."""
    function = cache(function)
    draft = _draft(function, low, high, degree, lambda _: 1)
    centre, value = _accurate_point(draft, low, high, grid)
    slope = round_to(mp.diff(function, centre))
    return row_beside_line(function, low, high, degree, (centre, value, slope), lambda _: 1)


def exact_line_row(
    function: Function, low: float, high: float, degree: int, zeros: Sequence[float] = ()
) -> Row:
    """A `row_beside_line` whose line is a float at every float of the piece.

    A piece that holds one of the function's `zeros` is centred there. Next to 0 the floats are
    so dense that the slope must be a power of two.
    """
    function = cache(function)

    def weight(x: Number) -> Number:
        return 1 / function(x)

    ends = function(mp.mpf(low)), function(mp.mpf(high))
    secant = (ends[1] - ends[0]) / (high - low)
    zero = next((zero for zero in zeros if low <= zero <= high), None)
    if zero == 0:
        slope = 2.0 ** round(math.log2(secant))
        return row_beside_line(function, low, high, degree, (0.0, 0.0, slope), weight)
    draft = _draft(function, low, high, degree, weight) if zero is None else None
    grid = ulp(max(map(abs, ends)))
    while True:
        centre, value = _accurate_point(draft, low, high, grid) if draft else (zero or 0.0, 0.0)
        slope = on_grid(secant, grid / ulp(low))
        if all(abs(value + slope * (x - centre)) <= grid * 2**24 for x in (low, high)):
            return row_beside_line(function, low, high, degree, (centre, value, slope), weight)
        grid *= 2


def write_rows(out: Output, name: str, rows: Sequence[Row], first: int = 0) -> None:
    """The table NAME, in which rows[i] is row (first + i) % 32, and NAME_COLUMNS."""
    columns = len(rows[0][0])
    width = -(-columns // 4) * 4
    table = [0.0] * (PIECES * width)
    for i, (entries, _) in enumerate(rows):
        start = (first + i) % PIECES * width
        table[start : start + columns] = entries
    errors = [error for _, error in rows]
    out.report(name, max(errors), f", in piece {errors.index(max(errors))} of {len(rows)}")
    out.integer(f"{name}_COLUMNS", columns)
    out.table(name, table)

"""J0, J1, Y0 and Y1 below the asymptotic range.

Each piece is a line that a float FMA evaluates without rounding, plus a small polynomial.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._bessel import bessel_j, bessel_y, y_without_logarithm
from tools.fit.recipes.bessel_asymptotic import FROM
from tools.fit.rounding import Number

Function = Callable[[Number], Number]

PIECES = 16
FIRST_Y_PIECE = 6
_SLACK = 1e-5  # for the rounding of a piece's number


@dataclass(frozen=True)
class _Line:
    centre: float
    value: float
    slope: float

    def __call__(self, x: Number) -> Number:
        return self.value + self.slope * (x - self.centre)


def _ulp(x: Number) -> float:
    return 2.0 ** (int(mp.floor(mp.log(abs(x), 2))) - 23)


def _exact_lines(centre: float, value: Number, slope: Number, ends: list[Number]) -> list[_Line]:
    """The lines near the given one whose values, at the floats between `ends`, are all floats."""
    lines = []
    for bits in range(-1, 8):
        for rounding in mp.floor, mp.ceil:
            rounded = float(rounding(slope * 2**bits)) / 2**bits
            grain = _ulp(min(centre, *ends)) / 2**bits if rounded else _ulp(value or 1)
            line = _Line(centre, float(mp.nint(value / grain)) * grain, rounded)
            if all(abs(line(x)) <= grain * 2**24 for x in ends):
                lines.append(line)
    return lines


def _best_line(function: Function, low: Number, high: Number) -> _Line:
    """The exact line that leaves the polynomial the least share of the result."""
    if low == 0:
        return _Line(0, float(function(0)), 0 if function(0) else 0.5)
    grid = mp.linspace(low, high, 17)
    values = [function(x) for x in grid]
    slope, reach = (values[-1] - values[0]) / (high - low), (high - low) / 2
    lines = []
    around = max(low - reach, low / 2), high + reach
    if function(around[0]) * function(around[1]) < 0:
        zero = mp.findroot(function, around, solver="anderson")
        lines += _exact_lines(round_to(zero), 0, slope, [low, high])
    if values[0] * values[-1] > 0:
        for x in grid[4:-4]:
            centre = float(mp.nint(x * 256)) / 256
            lines += _exact_lines(centre, function(centre), slope, [low, high])

    def share(line: _Line) -> Number:
        return max(abs(1 - line(x) / value) for x, value in zip(grid, values, strict=True))

    return min(lines, key=share)


def _pieces(out: Output, name: str, function: Function, edges: list[Number], terms: int) -> None:
    lines, fits = [], []
    for low, high in pairwise(edges):
        low, high = low * (1 - _SLACK), high * (1 + _SLACK)
        line = _best_line(function, low, high)

        def rest(x: Number, line: _Line = line) -> Number:
            return function(x) - line(x)

        # The constant term is not fitted: at a zero it is the whole result.
        options = {"fixed": {0: rest(line.centre)}, "weight": lambda x: 1 / function(x)}
        fits.append(minimax(rest, low, high, range(terms), centre=line.centre, **options))
        lines.append(line)
    out.piecewise(name, fits)
    out.table(f"{name}_LINES", [line.value for line in lines] + [line.slope for line in lines])


def _logarithmic(out: Output, top: Number) -> None:
    """Y0 = (TWO_OVER_PI_0 + Y0_LOG) log x + Y0_REST and Y1 = x (Y1_LOG log x + Y1_REST) - 2/(pi x).

    The polynomials are in x^2.
    """
    factor = 2 / mp.pi
    out.parts("TWO_OVER_PI", factor, [24, 24])
    out.constant("HALF_PI", mp.pi / 2)
    for name, function, terms in (
        ("Y0_LOG", lambda x: factor * bessel_j(0, x) - round_to(factor), 4),
        ("Y0_REST", lambda x: y_without_logarithm(0, x), 4),
        ("Y1_LOG", lambda x: factor * bessel_j(1, x) / x, 3),
        ("Y1_REST", lambda x: (y_without_logarithm(1, x) + factor / x) / x, 4),
    ):
        weight = "absolute" if name.startswith("Y0") else lambda z: z / factor
        fit = minimax(lambda z, f=function: f(mp.sqrt(z)), 0, top**2, range(terms), weight=weight)
        out.polynomial(name, fit)


def recipe(out: Output) -> None:
    # A piece's number is the whole number nearest to J_SCALE x, or to Y_SCALE sqrt(x).
    j_scale = round_to((PIECES - 0.501) / FROM)
    y_scale = round_to((FIRST_Y_PIECE + PIECES - 0.501) / mp.sqrt(FROM))
    j_edges = [mp.mpf(max(0, i - 0.5)) / j_scale for i in range(PIECES + 1)]
    y_edges = [(mp.mpf(FIRST_Y_PIECE + i - 0.5) / y_scale) ** 2 for i in range(PIECES + 1)]
    pieces_from = y_edges[0] * (1 + _SLACK)
    out.integer("PIECES", PIECES)
    out.integer("FIRST_Y_PIECE", FIRST_Y_PIECE)
    out.constant("J_HALFWAY", j_edges[PIECES // 2] * (1 - _SLACK))
    out.constant("Y_HALFWAY", y_edges[PIECES // 2] * (1 - _SLACK))
    out.constant("J_SCALE", j_scale)
    out.constant("Y_SCALE", y_scale)
    out.constant("Y_PIECES_FROM", pieces_from)
    for order in 0, 1:
        _pieces(out, f"J{order}", partial(bessel_j, order), j_edges, 7)
        _pieces(out, f"Y{order}", partial(bessel_y, order), y_edges, 9)
    _logarithmic(out, pieces_from)

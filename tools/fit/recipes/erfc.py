"""The tails of the Gaussian with its exponential divided out, in pieces chosen by x + 1."""

from itertools import pairwise

from mpmath import mp

from tools.fit import Output, minimax
from tools.fit.fits import Function
from tools.fit.recipes._expansions import octave_edges, octave_index, plain_row, write_rows
from tools.fit.rounding import Number


def _erfcx(x: Number) -> Number:
    return mp.erfc(x) * mp.exp(x * x)


def _scaled_normal_tail(x: Number) -> Number:
    return _erfcx(x / mp.sqrt(2)) / 2


def _table(
    out: Output, name: str, function: Function, per_octave: int, degree: int, from_zero: bool
) -> None:
    rows = [
        plain_row(function, low - 1, high - 1, degree, 0.0 if from_zero and low == 1 else None)
        for low, high in pairwise(octave_edges(1, per_octave))
    ]
    write_rows(out, name, rows, octave_index(1, per_octave))


def recipe(out: Output) -> None:
    _table(out, "ERFCX_TO_15", _erfcx, 8, 5, from_zero=False)
    _table(out, "ERFCX_TO_255", _erfcx, 4, 6, from_zero=False)
    # Centred on 0, the first piece halves a subnormal argument of gelu in one rounding.
    _table(out, "NORMAL_TAIL", _scaled_normal_tail, 8, 5, from_zero=True)
    # x erfcx(x) as a polynomial in 1 / x^2.
    far = minimax(lambda s: _erfcx(s**-0.5) * s**-0.5, 0, mp.mpf(254) ** -2, [0, 1], pairs=1)
    out.constant("FAR_LIMIT", far.coefficients[0])
    out.constant("FAR_LIMIT_LOW", far.low_parts[0])
    out.constant("FAR_SLOPE", far.coefficients[1])

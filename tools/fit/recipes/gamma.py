"""The two logarithms that the gamma function and its reflection are made of."""

from mpmath import mp

from tools.fit import Output, minimax
from tools.fit.recipes._expansions import PIECES, exponent_row, write_rows

_PIECES_PER_ROOT = 4.85  # sqrt(42) of these are just under 31.5
# Logarithms stay below 2^7, so any sum of multiples of 2^-17 is a float.
_GRID = 2.0**-17
_SINC_SLOPE = -29 / 16  # log sinc(1/2) over 1/4, to five bits


def recipe(out: Output) -> None:
    out.constant("PIECES_PER_ROOT", _PIECES_PER_ROOT)
    edges = [0.0, *(((k + 0.5) / _PIECES_PER_ROOT) ** 2 for k in range(PIECES))]
    rows = [
        exponent_row(lambda x: mp.loggamma(1 + x), edges[k], edges[k + 1], 5, _GRID)
        for k in range(PIECES)
    ]
    write_rows(out, "LOG_FACTORIAL", rows)
    out.constant("SINC_SLOPE", _SINC_SLOPE)
    rest = minimax(
        lambda square: mp.log(mp.sincpi(mp.sqrt(square))) - _SINC_SLOPE * square,
        0,
        0.25,
        range(1, 7),
        weight="absolute",
    )
    out.polynomial("LOG_SINC_REST", rest)

"""The inverses of erf, erfc and the normal distribution, in pieces chosen by the tail's area."""

from itertools import pairwise

from flint import arb, ctx
from mpmath import mp

from tools.fit import Output
from tools.fit.fits import PRECISION, Function, to_arb, to_mpf
from tools.fit.recipes._expansions import (
    exact_line_row,
    octave_edges,
    octave_index,
    plain_row,
    write_rows,
)
from tools.fit.rounding import Number

# Takes -log of the largest area beyond the tables, 2^-8, to just above 8.
_LOG_OFFSET = 2.5


@ctx.workprec(PRECISION)
def _erfcinv(area: Number) -> Number:
    return to_mpf(arb.erfcinv(to_arb(area)))


def _normal_quantile(area: Number) -> Number:
    return mp.sqrt(2) * _erfcinv(2 * area)


def _tables(out: Output, name: str, function: Function, whole: float) -> None:
    """NAME for the eight octaves of area below `whole`, and NAME_FAR in the area's logarithm."""
    edges = octave_edges(whole / 256, 4)
    rows = [exact_line_row(function, low, high, 5, [whole]) for low, high in pairwise(edges)]
    write_rows(out, name, rows, octave_index(edges[0], 4))
    # The smallest float has the logarithm -103.3.
    rows = [
        plain_row(lambda log: function(mp.exp(log)), _LOG_OFFSET - high, _LOG_OFFSET - low, 4)
        for low, high in pairwise(octave_edges(8, 8, 30))
    ]
    write_rows(out, f"{name}_FAR", rows, octave_index(8, 8))


def recipe(out: Output) -> None:
    edges = octave_edges(1 / 256, 4)
    rows = [
        exact_line_row(lambda x: _erfcinv(1 - x), 1 - high, 1 - low, 5, [0])
        for low, high in pairwise(edges)
    ]
    write_rows(out, "ERFINV", rows, octave_index(edges[0], 4))
    _tables(out, "ERFCINV", _erfcinv, 1)
    _tables(out, "QUANTILE", _normal_quantile, 0.5)
    out.constant("LOG_OFFSET", _LOG_OFFSET)

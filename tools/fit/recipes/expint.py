"""The exponential integrals: beside 0 less a logarithm, and elsewhere over an exponential."""

from itertools import pairwise

from mpmath import mp

from tools.fit import Output, minimax
from tools.fit.recipes._expansions import octave_edges, octave_index, plain_row, write_rows


def recipe(out: Output) -> None:
    for name, function, edges in (
        ("SCALED_E1", lambda x: mp.e1(x) * mp.exp(x), octave_edges(0.5, 4, 31)),
        ("SCALED_EI", lambda x: mp.ei(x) * mp.exp(-x), octave_edges(0.75, 4, 28)),
    ):
        rows = [plain_row(function, low, high, 6) for low, high in pairwise(edges)]
        write_rows(out, name, rows, octave_index(edges[0], 4))
    zero = mp.findroot(mp.ei, 0.37)
    out.constant("ZERO", zero, "double")
    out.constant("INVERSE_ZERO", 1 / zero, "double")
    regular = minimax(
        lambda x: (mp.ei(x) - mp.log(abs(x) / zero)) / (x - zero),
        -0.5,
        0.75,
        range(7),
        weight=lambda x: (x - zero) / mp.ei(x),
        dtype="double",
    )
    out.polynomial("EI_REGULAR", regular)

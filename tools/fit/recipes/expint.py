"""The exponential integrals: beside 0 less a logarithm, and elsewhere over an exponential."""

from itertools import pairwise

from mpmath import mp

from tools.fit import Output, minimax
from tools.fit.recipes._expansions import (
    octave_edges,
    octave_index,
    on_grid,
    plain_row,
    write_rows,
)


def recipe(out: Output) -> None:
    for name, function, edges in (
        ("SCALED_E1", lambda x: mp.e1(x) * mp.exp(x), octave_edges(0.5, 4, 31)),
        ("SCALED_EI", lambda x: mp.ei(x) * mp.exp(-x), octave_edges(0.75, 4, 28)),
    ):
        rows = [plain_row(function, low, high, 6) for low, high in pairwise(edges)]
        write_rows(out, name, rows, octave_index(edges[0], 4))
    euler = on_grid(mp.euler, 2.0**-16)
    out.constant("EULER", euler)
    out.constant("EULER_LOW", mp.euler - euler)
    regular = minimax(
        lambda x: mp.e1(x) + mp.log(x) + mp.euler - x, 0, 0.5, range(2, 6), weight="absolute"
    )
    out.polynomial("E1_REGULAR", regular)
    zero = mp.findroot(mp.ei, 0.37)
    out.constant("ZERO", zero, "double")
    out.constant("INVERSE_ZERO", 1 / zero, "double")
    regular = minimax(
        lambda x: (mp.ei(x) - mp.log(x / zero)) / (x - zero),
        0,
        0.75,
        range(6),
        weight=lambda x: (x - zero) / mp.ei(x),
        dtype="double",
    )
    out.polynomial("EI_REGULAR", regular)

"""I0 and I1: a series below 1, and pieces of exp(-x) I(x), two to an octave, above."""

from functools import partial
from itertools import pairwise

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._bessel import bessel_i
from tools.fit.rounding import Number

PIECES = 16
_EDGES = [start * 2**octave for octave in range(7) for start in (1, 1.5)]
_FIRST_PIECE = 2 * 127 % PIECES  # the exponent field of 1.0 and its leading fraction bit


def _scaled(order: int, x: Number, less: Number = 0) -> Number:
    return bessel_i(order, x) * mp.exp(-x) - less


def recipe(out: Output) -> None:
    out.polynomial("I0_SERIES", minimax(partial(bessel_i, 0), 0, 1, [2, 4, 6, 8], fixed={0: 1}))
    out.polynomial("I1_SERIES", minimax(partial(bessel_i, 1), 0, 1, [3, 5, 7, 9], fixed={1: 0.5}))
    for order in 0, 1:
        scaled = partial(_scaled, order)
        levels, fits = [0.0] * PIECES, []
        for piece, (low, high) in enumerate(pairwise(_EDGES), _FIRST_PIECE):
            level = levels[piece % PIECES] = round_to(2 / (1 / scaled(low) + 1 / scaled(high)))
            options = {"centre": (low + high) / 2, "weight": lambda x, f=scaled: 1 / f(x)}
            fits.append(minimax(partial(scaled, less=level), low, high, range(9), **options))
        out.table(f"I{order}_LEVELS", levels)
        out.piecewise(f"I{order}", fits, _FIRST_PIECE)

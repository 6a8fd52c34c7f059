"""tanhf."""

from itertools import pairwise

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._exp_log import bits_of
from tools.fit.rounding import Number

FIRST_PIECE = 7 / 32  # the piece below 1/4, which serves every smaller argument too
SATURATED = 9.25  # tanh rounds to 1 from 9.02
SEARCH = 64


def _best_centre(middle: Number) -> float:
    """A float near `middle` whose tanh is very close to a float."""
    nearest = round_to(mp.tanh(middle))
    ulp = mp.ldexp(1, mp.frexp(nearest)[1] - 24)
    # Close to 1, each step in the value moves the centre far, but its rounding no longer matters.
    steps = int(min(SEARCH, (1 - nearest) / ulp / 256))
    centres = (round_to(mp.atanh(nearest + step * ulp)) for step in range(-steps, steps + 1))
    return min(centres, key=lambda centre: abs(mp.tanh(centre) - round_to(mp.tanh(centre))))


def recipe(out: Output) -> None:
    edges = [2.0**octave * (1 + i / 4) for octave in range(-2, 3) for i in range(4)]
    centres = [0.0] * 32
    for low, high in pairwise([*edges, 8, SATURATED]):
        centres[(bits_of(low) >> 21) % 32] = _best_centre(mp.mpf(low + high) / 2)
    out.constant("FIRST_PIECE", FIRST_PIECE)
    out.constant("SATURATED", SATURATED)
    out.table("CENTRES", centres)
    out.table("VALUES", map(mp.tanh, centres))

    def weight(r: Number) -> Number:
        """|r| passes 1/4 only from x = 4 on, where the result is 500 times less sensitive."""
        return 1 / r if r < 0.26 else mp.one / 500

    out.polynomial("TANH_TAIL", minimax(mp.tanh, 0, 0.5, [3, 5, 7], fixed={1: 1}, weight=weight))

"""Sines and cosines at the multiples of pi/8, and between them."""

from mpmath import mp

from tools.fit import Output, minimax
from tools.fit.recipes._nodes import STEPS, at_nodes, write_excesses


def recipe(out: Output) -> None:
    # The nearest node is found with a rounded 1/pi, which errs by 0.0042 at the largest argument.
    reach = mp.pi / (2 * STEPS) + 0.0042
    sines, cosines = at_nodes(mp.sinpi), at_nodes(mp.cospi)
    out.integer("STEPS", STEPS)
    out.table("SINES", [-0.0, *sines[1:]])
    out.table("COSINES", cosines)
    write_excesses(out, "SINE_EXCESSES", sines, cosines, reach)
    write_excesses(out, "COSINE_EXCESSES", cosines, at_nodes(mp.sinpi, -1), reach)
    out.polynomial(
        "SINE_DEFICIT", minimax(lambda r: r - mp.sin(r), 0, reach, [3, 5], weight="absolute")
    )
    out.polynomial("VERSINE", minimax(lambda r: 1 - mp.cos(r), 0, reach, [2, 4], weight="absolute"))

"""Sines and cosines at the nodes near multiples of pi/8, and between them."""

from mpmath import mp

from tools.fit import Output, minimax
from tools.fit.recipes._nodes import STEPS, circle_nodes, circle_offsets


def recipe(out: Output) -> None:
    offsets = circle_offsets(unit=1, slope=1, grid=2.0**-26, limit=2.0**-12)
    nodes = circle_nodes(offsets, unit=1)
    out.integer("STEPS", STEPS)
    out.table("OFFSETS", offsets)
    out.table("SINES", [-0.0, *map(mp.sinpi, nodes[1:])])
    out.table("COSINES", map(mp.cospi, nodes))
    # The nearest node is found with a rounded 1/pi, which errs by 0.0053 at the largest argument.
    reach = mp.pi / (2 * STEPS) + 0.0056
    out.polynomial(
        "SINE_DEFICIT", minimax(lambda r: r - mp.sin(r), 0, reach, [3, 5], weight="absolute")
    )
    out.polynomial("VERSINE", minimax(lambda r: 1 - mp.cos(r), 0, reach, [2, 4], weight="absolute"))

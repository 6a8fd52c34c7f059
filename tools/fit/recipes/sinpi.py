"""sin(pi x) and its slope at the nodes near multiples of 1/8, and between them."""

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._nodes import STEPS, circle_nodes, circle_offsets


def recipe(out: Output) -> None:
    # Every slope is too large by the factor that makes pi a float, and SINE_DEFICIT takes it back.
    slope = mp.mpf(round_to(mp.pi))
    offsets = circle_offsets(unit=mp.pi, slope=slope, grid=2.0**-27, limit=2.0**-11)
    nodes = circle_nodes(offsets, unit=mp.pi)
    out.integer("STEPS", STEPS)
    out.table("OFFSETS", offsets)
    out.table("SINES", map(mp.sinpi, nodes))
    out.table("COSINES", map(mp.cospi, nodes))
    out.table("SINE_SLOPES", [slope * mp.cospi(node) for node in nodes])
    out.table("COSINE_SLOPES", [-slope * mp.sinpi(node) for node in nodes])
    reach = 1 / (2 * STEPS) + max(map(abs, offsets))
    deficit = minimax(
        lambda r: r - mp.sinpi(r) / slope, 0, reach, [1, 3, 5], weight=lambda r: 1 / r
    )
    out.polynomial("SINE_DEFICIT", deficit)
    out.polynomial(
        "VERSINE", minimax(lambda r: 1 - mp.cospi(r), 0, reach, [2, 4], weight="absolute")
    )

"""sin(pi x) and its slope at the multiples of 1/8, and between them."""

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._nodes import STEPS, at_nodes, write_excesses


def recipe(out: Output) -> None:
    # Every slope is too large by the factor that makes pi a float, and SINE_DEFICIT takes it back.
    slope = mp.mpf(round_to(mp.pi))
    reach = 1 / (2 * STEPS)
    out.integer("STEPS", STEPS)
    for name, values, slopes in [
        ("SINE", at_nodes(mp.sinpi), at_nodes(mp.cospi, slope)),
        ("COSINE", at_nodes(mp.cospi), at_nodes(mp.sinpi, -slope)),
    ]:
        out.table(f"{name}S", values)
        out.table(f"{name}_SLOPES", slopes)
        write_excesses(out, f"{name}_EXCESSES", values, slopes, reach)
    deficit = minimax(
        lambda r: r - mp.sinpi(r) / slope, 0, reach, [1, 3, 5], weight=lambda r: 1 / r
    )
    out.polynomial("SINE_DEFICIT", deficit)
    out.polynomial(
        "VERSINE", minimax(lambda r: 1 - mp.cospi(r), 0, reach, [2, 4], weight="absolute")
    )

"""The exponential in float pairs."""

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._exp_log import powers_of_two, rounding_shift


def recipe(out: Output) -> None:
    out.constant("LOG2_E", 1 / mp.ln2)
    out.parts("LN2", mp.ln2, [24, 24])
    out.constant("TO_32NDS", rounding_shift(32))
    out.table("POWERS", powers_of_two(32))
    out.table("POWER_ERRORS", [power / round_to(power) - 1 for power in powers_of_two(32)])
    reach = mp.ln2 / 64 + 2**-10
    fit = minimax(mp.expm1, -reach, reach, [1, 2, 3], fixed={1: 1}, weight="absolute")
    out.polynomial("EXPM1_OVER_R", fit)

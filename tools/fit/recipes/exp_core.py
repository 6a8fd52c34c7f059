"""The exponential in float pairs and in double lanes."""

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._exp_log import bits_less_index, powers_of_two, rounding_shift


def recipe(out: Output) -> None:
    out.constant("LOG2_E", 1 / mp.ln2)
    out.parts("LN2", mp.ln2, [24, 24])
    out.constant("TO_32NDS", rounding_shift(32))
    out.table("POWERS", powers_of_two(32))
    out.table("POWER_ERRORS", [power / round_to(power) - 1 for power in powers_of_two(32)])
    reach = mp.ln2 / 64 + 2**-10
    fit = minimax(mp.expm1, -reach, reach, [1, 2, 3], fixed={1: 1}, weight="absolute")
    out.polynomial("EXPM1_OVER_R", fit)

    out.constant("LOG2_E_DOUBLE", 1 / mp.ln2, "double")
    out.constant("LN2_DOUBLE", mp.ln2, "double")
    out.constant("TO_16THS_DOUBLE", rounding_shift(16, "double"), "double")
    out.table("POWER_BITS_DOUBLE", bits_less_index(powers_of_two(16), "double"), "uint64_t")
    for name, function, reach in [
        ("EXP_DOUBLE", mp.exp, mp.ln2 / 32),
        ("EXP2_DOUBLE", lambda r: 2**r, mp.one / 32),
    ]:
        fit = minimax(function, -reach, reach, range(5), fixed={0: 1}, dtype="double")
        out.polynomial(name, fit)

"""expf, exp2f, exp10f, and the reduction that other kernels take from them."""

from mpmath import mp

from tools.fit import Fit, Output, minimax
from tools.fit.recipes._exp_log import bits_less_index, common_factor, powers_of_two, rounding_shift
from tools.fit.rounding import Number


def excess(log_of_base: Number, degree: int, slack: float = 1e-5) -> Fit:
    """base^r / factor - 1, for the table's factor and the r that a step of 2^(1/8) leaves.

    `slack` is the error of the estimate that was rounded to k.
    """
    reach = (1 / 16 + slack) * mp.ln2 / abs(log_of_base)
    factor = common_factor(8)
    return minimax(
        lambda r: mp.exp(r * log_of_base) / factor - 1,
        -reach,
        reach,
        range(degree + 1),
        weight=lambda r: mp.exp(-r * log_of_base),
    )


def recipe(out: Output) -> None:
    out.constant("TO_EIGHTHS", rounding_shift(8))
    out.constant("LOG2_E", 1 / mp.ln2)
    out.constant("LOG2_10", mp.ln10 / mp.ln2)
    out.parts("LN2", mp.ln2, [24, 24])
    out.parts("LOG10_2", mp.ln2 / mp.ln10, [22, 24])

    factor = common_factor(8)
    powers = [factor * power for power in powers_of_two(8)]
    out.table("POWERS", powers)
    out.table("POWER_BITS", bits_less_index(powers), "uint32_t")

    out.polynomial("EXP_CUBIC", excess(1, 3))
    out.polynomial("EXP2_CUBIC", excess(mp.ln2, 3))
    out.polynomial("EXP10_CUBIC", excess(mp.ln10, 3))
    out.polynomial("EXP_MINUS", excess(-1, 3))

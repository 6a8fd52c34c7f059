"""expf, exp2f, exp10f, expm1f, and the reduction that other kernels take from them."""

from mpmath import mp

from tools.fit import Fit, Output, minimax, round_to
from tools.fit.recipes._exp_log import bits_less_index, powers_of_two, rounding_shift
from tools.fit.rounding import Number

EXPM1_NEAR_ZERO = 0.14  # past it |result| > 1/8, two binades above r


def excess(log_of_base: Number, degree: int, constant: float = 0.0, slack: float = 1e-5) -> Fit:
    """base^r - 1 from its linear term on, for the r that a step of 2^(1/8) leaves.

    `slack` is the error of the estimate that was rounded to k.
    """
    reach = (1 / 16 + slack) * mp.ln2 / log_of_base
    return minimax(
        lambda r: mp.expm1(r * log_of_base),
        -reach,
        reach,
        range(1, degree + 1),
        fixed={0: constant},
        weight=lambda r: mp.exp(-r * log_of_base),
    )


def recipe(out: Output) -> None:
    out.constant("TO_EIGHTHS", rounding_shift(8))
    out.constant("LOG2_E", 1 / mp.ln2)
    out.constant("LOG2_10", mp.ln10 / mp.ln2)
    out.parts("LN2", mp.ln2, [24, 24])
    out.parts("LOG10_2", mp.ln2 / mp.ln10, [22, 24])

    powers = powers_of_two(8)
    errors = [power / round_to(power) - 1 for power in powers]
    out.table("POWERS", powers)
    out.table("POWER_BITS", bits_less_index(powers), "uint32_t")
    out.table("POWER_ERRORS", errors)

    # The best cubic's error at 0, from Chebyshev's T4. Being under 2^-25, it leaves e^0 = 1.
    constant = round_to(-((mp.ln2 / 16) ** 4) / 192)
    out.table("CUBIC_CONSTANTS", [error + constant for error in errors])
    out.polynomial("EXP_CUBIC", excess(1, 3, constant))
    out.polynomial("EXP2_CUBIC", excess(mp.ln2, 3, constant))
    out.polynomial("EXP10_CUBIC", excess(mp.ln10, 3, constant))
    out.polynomial("EXP_QUARTIC", excess(1, 4))

    out.constant("EXPM1_NEAR_ZERO", EXPM1_NEAR_ZERO)
    tail = minimax(mp.expm1, -EXPM1_NEAR_ZERO, EXPM1_NEAR_ZERO, range(2, 6), fixed={1: 1})
    out.polynomial("EXPM1_TAIL", tail)

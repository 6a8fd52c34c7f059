"""sinhf and coshf."""

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._exp_log import bits_less_index, bits_of, powers_of_two
from tools.fit.rounding import Number

SINH_NEAR_ZERO = 0.14  # past it the result is over 1/8, two binades above r
SEARCH = 3072  # beside the square root of 2, it takes this many steps for the roundings to differ


def _with_float_reciprocal(near: Number) -> Number:
    """The float beside `near`, in [1, 2), whose reciprocal is closest to a float."""
    steps = sorted(range(-SEARCH, SEARCH), key=abs)
    candidates = (round_to(near) + mp.ldexp(step, -23) for step in steps)
    return min(candidates, key=lambda value: abs(value * round_to(1 / value) - 1))


def recipe(out: Output) -> None:
    powers = powers_of_two(8)
    rising = [_with_float_reciprocal(power) for power in powers]
    out.table("RISING_BITS", bits_less_index([value / 2 for value in rising]), "uint32_t")
    falling = [bits_of(0.5 / value) + (i << 20) for i, value in enumerate(rising)]
    out.table("FALLING_BITS", falling, "uint32_t")
    out.table("NUDGES", [mp.log(powers[i] / value) for i, value in enumerate(rising)])

    reach = mp.ln2 / 16 + mp.ldexp(SEARCH, -23)
    out.constant("SINH_NEAR_ZERO", SINH_NEAR_ZERO)
    out.polynomial("SINH_ODD", minimax(mp.sinh, 0, SINH_NEAR_ZERO, [3, 5], fixed={1: 1}))
    out.polynomial("SINH_EVEN", minimax(mp.cosh, 0, reach, [2, 4], fixed={0: 1}))
    out.polynomial("COSH_ODD", minimax(mp.sinh, 0, reach, [1, 3], weight="absolute"))
    even = minimax(lambda r: mp.cosh(r) - 1, 0, reach, [0, 2], weight="absolute")
    out.polynomial("COSH_EVEN", even)

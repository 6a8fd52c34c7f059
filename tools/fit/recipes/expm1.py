"""expm1f."""

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._exp_log import (
    FIRST_CENTRE,
    FIRST_REACH,
    bits_less_index,
    even_floats_around,
    powers_of_two,
    rounding_shift,
    subtracts_exactly,
)

BIAS = 4.5e-9 / 24  # an octave: it outweighs the small errors at 2^24, and is 0.4 ULP at 2^126


def _beside_zero(centre: float, scale: int) -> float:
    candidates = even_floats_around(scale * mp.exp(centre))
    return next(value for value in candidates if subtracts_exactly(mp.log(value / scale)))


def recipe(out: Output) -> None:
    powers = powers_of_two(16)
    inner = [next(even_floats_around(power)) for power in powers[2:-1]]
    entries = [1.0, _beside_zero(FIRST_CENTRE, 1), *inner, _beside_zero(-FIRST_CENTRE, 2)]
    nudges = [mp.log(entry / power) for entry, power in zip(entries, powers, strict=True)]
    out.constant("TO_16THS", rounding_shift(16))
    out.constant("LN2_1_BIASED", mp.ln2 - round_to(mp.ln2) + BIAS)
    out.table("ENTRY_BITS", bits_less_index(entries), "uint32_t")
    out.table("NUDGES", nudges)
    tail = minimax(mp.expm1, -FIRST_REACH, FIRST_REACH, range(2, 5), fixed={1: 1})
    out.polynomial("EXPM1_TAIL", tail)

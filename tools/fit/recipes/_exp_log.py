"""What the recipes of the exponentials and logarithms share."""

import struct
from collections.abc import Iterator, Sequence

import numpy as np
from mpmath import mp

from tools.fit.fits import Function
from tools.fit.rounding import Number, round_to

# The centre beside zero, where the step is ln 2 / 16. From 0.022 to 0.065 it keeps what is left of
# the argument a binade below the result, and so below 2^-5, where floats are 2^-29 apart.
FIRST_CENTRE = 0.037
FIRST_REACH = 0.0285


def bits_of(value: Number) -> int:
    """The encoding of the nearest float."""
    return int.from_bytes(struct.pack("<f", value), "little")


def to_multiple(value: Number, exponent: int) -> Number:
    """The nearest multiple of 2^exponent."""
    return mp.ldexp(mp.nint(mp.ldexp(value, -exponent)), exponent)


def rounding_shift(steps: int) -> float:
    """The constant whose ULP is 1 / steps, in the middle of its binade."""
    return 1.5 * 2.0**23 / steps


def powers_of_two(steps: int) -> list[Number]:
    return [2 ** (mp.mpf(i) / steps) for i in range(steps)]


def common_factor(steps: int) -> Number:
    """The factor just above 1 that brings all the powers_of_two closest to floats."""
    significands = np.arange(2**23, 2**23 + 2**17, dtype=np.uint64)
    powers = powers_of_two(steps)
    # Wrapping products leave each rounding error, in units of 2^-64 ULP.
    fractions = np.array([int(mp.ldexp(power - 1, 64)) for power in powers], np.uint64)
    errors = np.outer(fractions, significands).view(np.int64) / np.array(powers, float)[:, None]
    best = np.ptp(errors, axis=0).argmin()
    middle = (errors[:, best].max() + errors[:, best].min()) / 2
    return mp.ldexp(int(significands[best]) - mp.ldexp(middle, -64), -23)


def even_floats_around(value: Number) -> Iterator[float]:
    """The floats in [1, 2) whose last bit is clear, starting with the closest."""
    nearest = round_to(to_multiple(value, -22))
    return (nearest + side * step * 2.0**-22 for step in range(2**12) for side in (1, -1))


def subtracts_exactly(centre: Number) -> bool:
    """Whether x - centre is all but a float, for a centre close to FIRST_CENTRE."""
    return abs(centre - to_multiple(centre, -29)) < 2.0**-35


def bits_less_index(values: Sequence[Number]) -> list[int]:
    """Encodings to which a kernel adds its index, shifted to lie just below the exponent field.

    The bits above the index then scale the entry, and need no mask.
    """
    step = 2**23 // len(values)
    return [bits_of(value) - i * step for i, value in enumerate(values)]


def central_inverses(pieces: int) -> list[Number]:
    """1/c for the middles c of equal pieces of [1, 2], but with c = 1 first and c = 2 last."""
    inner = [pieces / (pieces + i + mp.mpf(0.5)) for i in range(1, pieces - 1)]
    return [mp.one, *inner, mp.mpf(0.5)]


def reduced_range(inverses: Sequence[Number]) -> tuple[Number, Number]:
    """The least and the greatest m / c - 1 over equal pieces of [1, 2]."""
    ends = [
        (1 + mp.mpf(i + side) / len(inverses)) * inverse - 1
        for i, inverse in enumerate(inverses)
        for side in (0, 1)
    ]
    return min(ends), max(ends)


def beside_one(piece: int, pieces: int) -> tuple[int, int]:
    """The leading bits, as a number, and the exponent of this piece's floats in [0.75, 1.5)."""
    exponent = 0 if piece < pieces // 2 else -1
    return (127 + exponent) * pieces + piece, exponent


def log_offsets(
    centres: Sequence[Number], logarithm: Function, step: Sequence[float], grid: int
) -> tuple[list[Number], list[Number]]:
    """Tables with logarithm(2^k c) = (n step[0] + high) + (n step[1] + low).

    n is the leading bits of an argument, and the first sum is a multiple of 2^grid. The step is
    not exact, so the tables are made for arguments beside 1, where the result is least.
    """
    highs, lows = [], []
    for piece, centre in enumerate(centres):
        leading, exponent = beside_one(piece, len(centres))
        value = logarithm(mp.ldexp(centre, exponent))
        highs.append(to_multiple(value, grid) - leading * mp.mpf(step[0]))
        lows.append(value - to_multiple(value, grid) - leading * mp.mpf(step[1]))
    return highs, lows

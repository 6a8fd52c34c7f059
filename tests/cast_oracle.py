"""What a cast must give, in exact integer arithmetic, and the inputs that are worth asking about.

A number is `significand * 2**exponent`. ml_dtypes and en_dtypes only decode and encode values
that their formats hold exactly.
"""

from functools import cache

import en_dtypes  # noqa: F401
import ml_dtypes  # noqa: F401
import numpy as np

# Mantissa bits, least normal exponent, largest value, and what an infinite result becomes.
FLOATS = {
    "float64": (52, -1022, np.finfo(np.float64).max, np.inf),
    "float32": (23, -126, (2 - 2.0**-23) * 2.0**127, np.inf),
    "float16": (10, -14, 65504.0, np.inf),
    "bfloat16": (7, -126, (2 - 2.0**-7) * 2.0**127, np.inf),
    "float8_e4m3fn": (3, -6, 448.0, np.nan),
    "float8_e5m2": (2, -14, 57344.0, np.inf),
    "float8_e8m0fnu": (0, -127, 2.0**127, np.nan),
    "float4_e2m1fn": (1, 0, 6.0, 6.0),
    "hifloat8": (None, -22, 32768.0, np.inf),
}
INTEGERS = [f"{sign}int{width}" for sign in ("", "u") for width in (8, 16, 32, 64)]
TYPES = [*FLOATS, *INTEGERS]
MODES = ["nearest_even", "nearest_away", "floor", "ceil", "trunc", "odd"]
ONE = np.uint64(1)


def bits(x):
    x = np.asarray(x)
    return x.view(f"u{x.itemsize}")


def as_float64(x):
    with np.errstate(invalid="ignore"):
        return (x.astype(np.float32) if x.itemsize == 1 else x).astype(np.float64)


def encoded(values, target):
    with np.errstate(all="ignore"):
        values = np.where(np.isnan(values), np.nan, values)
        return (values.astype(np.float32) if target == "hifloat8" else values).astype(target)


def _bit_length(word):
    length = np.zeros(word.shape, np.int64)
    for step in (32, 16, 8, 4, 2, 1):
        length += step * (word >> (length + step).astype(np.uint64) != 0)
    return length + (word != 0)


class Numbers:
    """An array of any type, taken apart."""

    def __init__(self, x):
        self.array = x
        value = as_float64(x)
        self.nan, self.infinite, self.negative = np.isnan(value), np.isinf(value), np.signbit(value)
        if x.dtype.kind in "iu":
            word = x.astype(np.uint64)
            self.significand = np.where(self.negative, -word, word)
            self.exponent = np.zeros(x.shape, np.int64)
        else:
            fraction, exponent = np.frexp(np.where(np.isfinite(value), np.abs(value), 0))
            self.significand = np.ldexp(fraction, 53).astype(np.uint64)
            self.exponent = exponent.astype(np.int64) - 53
        self.binade = self.exponent + _bit_length(self.significand) - 1


class Oracle:
    """The numbers, placed between their neighbours in a target whose exponent is unbounded."""

    def __init__(self, x, target, integral=False):
        self.x, self.target = x, target
        step = np.zeros_like(x.binade)
        if target in FLOATS:
            width, least = FLOATS[target][:2]
            binade = np.maximum(x.binade, least)
            if target == "hifloat8":
                width = np.select([binade < -15, abs(binade) >= 8, abs(binade) >= 4], [0, 1, 2], 3)
            step = np.maximum(binade - width, 0) if integral else binade - width
        self.step = np.maximum(step, x.exponent)
        shift = (self.step - x.exponent).astype(np.uint64)  # NumPy shifts by 64 or more to 0
        self.lower = x.significand >> shift
        rest = x.significand - (self.lower << shift)
        half = ONE << (shift - ONE)
        self.inexact = rest != 0
        self.tie = self.inexact & (rest == half)
        self.past_half = (half != 0) & (rest > half)
        self.is_odd = self.lower & ONE == 1
        if target in ("float8_e8m0fnu", "hifloat8"):  # without a mantissa, the exponent decides
            self.is_odd &= (width != 0) | ((self.step + 127) % 2 == 1)

    def _goes_up(self, mode):
        if mode.startswith("nearest"):
            return self.past_half | (self.tie & (self.is_odd | (mode == "nearest_away")))
        where = {"floor": self.x.negative, "ceil": ~self.x.negative, "odd": ~self.is_odd}
        return self.inexact & where.get(mode, mode == "away")

    def expected(self, mode, saturate=False, ascend=False, unbounded=False):
        """The results, and where each of overflow and invalid is raised.

        The mode may also be "away" from zero. `unbounded` makes every overflow infinite.
        """
        steps = self.lower + self._goes_up(mode)
        if self.target in INTEGERS:
            return self._integers(steps, saturate)
        x = self.x
        _, least, largest, infinity = FLOATS[self.target]
        with np.errstate(over="ignore", under="ignore"):
            size = np.ldexp(steps.astype(np.float64), self.step)
        exceeds = size > largest
        stops = {"floor": ~x.negative, "ceil": x.negative}.get(mode, mode in ("trunc", "odd"))
        stops = saturate | (stops & ~x.infinite & (not (ascend or unbounded)))
        size = np.where(exceeds | x.infinite, np.where(stops, largest, infinity), size)
        overflow = (exceeds | (x.infinite & (infinity != np.inf))) & (not saturate)
        invalid = x.nan & (self.target == "float4_e2m1fn")
        value = np.where(x.negative, -size, size)
        if self.target == "float8_e8m0fnu":
            invalid = ~x.nan & (x.negative | ((x.significand == 0) & ~x.infinite))
            overflow &= ~invalid
            value = np.where(invalid, np.nan, np.maximum(value, 2.0**least))
        nan = 0.0 if self.target == "float4_e2m1fn" or (ascend and saturate) else np.nan
        return encoded(np.where(x.nan, nan, value), self.target), overflow, invalid

    def _integers(self, steps, saturate):
        x, limits = self.x, np.iinfo(self.target)
        limit = np.where(x.negative, np.uint64(-limits.min), np.uint64(limits.max))
        size = steps << self.step.astype(np.uint64)
        outside = x.infinite | (x.binade >= 64) | (size > limit)
        size = np.where(outside, limit, size)
        result = np.where(x.negative, -size, size).astype(self.target)
        return result, np.zeros_like(outside), x.nan | (outside & (not saturate))


def every_value(name):
    dtype = np.dtype(name)
    count = 16 if name == "float4_e2m1fn" else 256**dtype.itemsize
    return np.arange(count, dtype=f"u{dtype.itemsize}").view(dtype)


@cache
def _landmarks(target):
    """Values and midpoints of a target, as float64: all of a narrow one's, else a sample."""
    rng = np.random.default_rng(5)
    if np.dtype(target).itemsize <= 2:
        values = np.unique(np.abs(as_float64(every_value(target))))
        values = values[np.isfinite(values)]
        beyond = values[-1] + (values[-1] - values[-2]) * np.array([1, 2, 3, 4])
        values = np.concatenate([values, beyond])
        return np.concatenate([values, (values[:-1] + values[1:]) / 2])
    # Whole numbers of 25 bits are float32's values and midpoints, in whichever binade.
    edges = np.array([0, 1, 2, 3, 2**24 - 3, 2**24 - 2, 2**24 - 1])
    digits = 2**24 + np.concatenate(
        [np.tile(edges, (280, 1)), rng.integers(2**24, size=(280, 8))], 1
    )
    spread = np.ldexp(digits, np.arange(-174, 106)[:, None])
    return np.concatenate([spread.ravel(), np.arange(64) / 2, np.ldexp(np.arange(64), -150)])


def hard_inputs(source, target):
    """Every value of a narrow source. From a wide one, those at and beside the landmarks."""
    dtype = np.dtype(source)
    if dtype.itemsize <= 2:
        return every_value(source)
    rng = np.random.default_rng(7)
    unsigned = np.dtype(f"u{dtype.itemsize}")
    marks = _landmarks(target)
    noise = rng.integers(256**dtype.itemsize, size=2000, dtype=unsigned)
    if dtype.kind == "f":
        with np.errstate(over="ignore", under="ignore"):
            marks = np.concatenate([marks, [np.inf, np.finfo(dtype).max, 2.0**52, 2.0**53]])
            words = bits(marks.astype(dtype))
    else:
        marks = marks[(marks == np.floor(marks)) & (marks < 256**dtype.itemsize)]
        powers = np.ones(1, unsigned) << np.arange(8 * dtype.itemsize, dtype=unsigned)
        midpoints = (noise | powers[-1]) >> 11 << 11 | 1024  # of float64, before they are shifted
        shifted = midpoints >> rng.integers(14, size=noise.size, dtype=unsigned)
        words = np.concatenate([marks.astype(unsigned), powers, shifted])
    x = np.concatenate([words - 1, words, words + 1, noise]).view(dtype)
    return x if dtype.kind == "u" else np.concatenate([x, -x])


def assert_same_bits(actual, expected, x, label=""):
    assert actual.dtype == expected.dtype, label
    wrong = np.flatnonzero(bits(actual) != bits(expected))[:5]
    assert not wrong.size, f"{label}: {x[wrong]!r} gave {actual[wrong]!r}, not {expected[wrong]!r}"

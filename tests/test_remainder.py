"""The remainders against rational arithmetic, where quotients are hardest to get right."""

import math
from fractions import Fraction

import numpy as np
import pytest

import ascmath

COUNT = 3000


def any_magnitude(rng):
    return rng.integers(1, 0x7F800000, COUNT, dtype=np.uint32).view(np.float32)


def near_whole_and_half_quotients(rng):
    y = np.ldexp(rng.integers(1, 2 ** rng.integers(1, 25, COUNT)), rng.integers(-149, 70, COUNT))
    x = (y * rng.integers(1, 2 ** rng.integers(1, 30, COUNT)) / 2).astype(np.float32)
    moved = x.view(np.int32) + rng.integers(-1, 2, COUNT, dtype=np.int32)
    return np.maximum(moved, 0).view(np.float32), y.astype(np.float32)


@pytest.fixture(params=["any exponents", "near whole and half quotients"])
def pairs(request):
    rng = np.random.default_rng(1)
    if request.param == "any exponents":
        x, y = any_magnitude(rng), any_magnitude(rng)
    else:
        x, y = near_whole_and_half_quotients(rng)
    signs = rng.choice(np.float32([-1, 1]), (2, COUNT))
    return x * signs[0], y * signs[1]


def exact_division(pairs, to_whole):
    rests, quotients = [], []
    for x, y in zip(*(operand.tolist() for operand in pairs), strict=True):
        quotients.append(to_whole(Fraction(x) / Fraction(y)))
        rests.append(float(Fraction(x) - quotients[-1] * Fraction(y)) or math.copysign(0, x))
    return np.float32(rests).view(np.uint32), quotients


def test_fmodf_is_exact(pairs):
    rests, _ = exact_division(pairs, math.trunc)
    np.testing.assert_array_equal(ascmath.fmodf(*pairs).view(np.uint32), rests)


def test_remainderf_and_remquof_are_exact(pairs):
    rests, quotients = exact_division(pairs, round)
    rest, low_bits = ascmath.remquof(*pairs)
    np.testing.assert_array_equal(ascmath.remainderf(*pairs).view(np.uint32), rests)
    np.testing.assert_array_equal(rest.view(np.uint32), rests)
    assert low_bits.tolist() == [n % 8 if n >= 0 else -(-n % 8) for n in quotients]


def test_the_widest_gap():
    largest, least = np.finfo(np.float32).max, 2.0**-149
    assert ascmath.fmodf(largest, 11 * least) == (int(largest) << 149) % 11 * least

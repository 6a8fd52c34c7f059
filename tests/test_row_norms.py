"""normf and rnormf: accurate, and the same bits whatever the layout."""

import ctypes
import math

import ml_dtypes
import numpy as np
import pytest
from operands import assert_same_bits, flags_of

import ascmath

LENGTHS = [*range(1, 19), 31, 100, 2048, 2051, 2070, 140_001]


def table(length, dtype=np.float32):
    rows = 300 if length < 1000 else 35
    return (np.random.default_rng(length).random((rows, length), np.float32) - 0.5).astype(dtype)


def layouts(x):
    yield np.asfortranarray(x)
    yield np.repeat(x, 2, axis=1)[:, ::2]
    yield np.repeat(x, 2, axis=0)[::2]
    yield x[::-1, ::-1].copy()[::-1, ::-1]


@pytest.mark.parametrize("length", LENGTHS)
def test_below_one_ulp_at_any_scale(length):
    x = table(length)[:5] * np.float32([[1e-35], [1e-20], [1], [1e19], [1e35]])
    true = np.sqrt([math.fsum(row) for row in (x.astype(float) ** 2).tolist()])
    for result, expected in (ascmath.normf(x), true), (ascmath.rnormf(x), 1 / true):
        assert (np.abs(result - expected) < np.spacing(result)).all()


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize("length", LENGTHS[:-1])
def test_layout_and_type_change_no_bit(length, dtype):
    x = table(length, dtype)
    expected = ascmath.normf(x.astype(np.float32)).astype(dtype if x.itemsize == 2 else np.float32)
    for view in (x, *layouts(x)):
        assert_same_bits(ascmath.normf(view), expected)
        assert_same_bits(ascmath.normf(view[:3]), expected[:3])


@pytest.mark.parametrize("length", [9, 16, 37, 2051, 140_001])
def test_the_order_of_summation_is_fixed(length):
    """Each sum is so close to a float32 midpoint that the order of the additions decides."""
    rng = np.random.default_rng(4)
    x = np.zeros((32, length), np.float32)
    for row in x:
        large = [1, 1, 2.0**-12, 2.0**-12]
        small = rng.uniform(0.3, 1.2, 4) * 2.0**-26
        row[rng.choice(length, 8, replace=False)] = [*large, *small]
    expected = np.array([ascmath.normf(row) for row in x])
    assert len(set(expected.tolist())) == 2
    for view in (x, *layouts(x)):
        assert_same_bits(ascmath.normf(view), expected)


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("length", [2, 5, 40, 5000, 140_001])
def test_an_infinity_beats_a_nan_wherever_they_are(length, order):
    x = np.ones((9, length), np.float32, order=order)
    x[:3, [0, -1]] = [[np.nan, -np.inf], [np.inf, np.nan], [1, -np.nan]]
    with np.errstate(all="raise"):
        assert_same_bits(ascmath.normf(x)[:3], np.float32([np.inf, np.inf, np.nan]))
        assert_same_bits(ascmath.rnormf(x)[:3], np.float32([0, 0, np.nan]))


@pytest.mark.parametrize(
    ("name", "x", "flag", "expected"),
    [
        ("normf", np.float32([3e38, 3e38]), "overflow", np.inf),
        ("normf", np.float16([6e4, 6e4]), "overflow", np.inf),
        ("normf", np.float64([1e39, 1]), "overflow", np.inf),
        ("rnormf", np.float32([1e-45, 0]), "overflow", np.inf),
        ("rnormf", np.float32([0, -0.0]), "divide", np.inf),
        ("rnormf", np.float32([]), "divide", np.inf),
        ("rnormf", np.full(300_000, 65504, np.float16), "underflow", 0),
    ],
)
def test_flags(name, x, flag, expected):
    assert flags_of(getattr(ascmath, name), x) == (expected, {flag})


def test_no_elements_and_no_rows():
    assert_same_bits(ascmath.normf(np.empty((3, 0))), np.zeros(3, np.float32))
    assert ascmath.normf(np.empty((0, 3))).shape == (0,)


@pytest.mark.parametrize("shape", [(1_000_000, 3), (3000, 1000), (3_000_001,)])
def test_threads_change_no_bit(shape):
    x, saved = np.random.default_rng(5).random(shape, np.float32), ascmath.get_num_threads()
    try:
        ascmath.set_num_threads(1)
        expected = ascmath.rnormf(x)
        ascmath.set_num_threads(3)
        assert_same_bits(ascmath.rnormf(x), expected)
    finally:
        ascmath.set_num_threads(saved)


@pytest.mark.parametrize("name", ["normf", "rnormf"])
@pytest.mark.parametrize("length", [1, 3, 15, 16, 500])
def test_c_gives_the_same_bits_even_in_place(name, length):
    library, x = ctypes.CDLL(ascmath.get_library()), np.tile(table(length), (8, 1))
    expected = getattr(ascmath, name)(x)
    one = getattr(library, f"asc_{name}")
    one.restype = ctypes.c_float
    assert [one(length, row.ctypes) for row in x[:50]] == expected[:50].tolist()
    sizes = ctypes.c_size_t(length), ctypes.c_size_t(len(x))
    getattr(library, f"asc_{name}_array")(x.ctypes, sizes[0], x.ctypes, sizes[1])
    assert_same_bits(x.ravel()[: len(x)], expected)

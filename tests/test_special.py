"""Exact values, zeros and identities of the error, gamma and exponential integral functions."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ascmath
from ascmath.testing import reference, ulp_error

EPSILON = 2.0**-23


def floats(low, high):
    return st.floats(low, high, width=32).map(np.float32)


def neighbours(points, reach):
    centres = np.asarray(points, np.float32).view(np.int32)
    return (
        (centres[:, None] + np.arange(-reach, reach + 1, dtype=np.int32)).view(np.float32).ravel()
    )


def assert_faithful(name, x):
    assert ulp_error(getattr(ascmath, name)(x), reference(name, x)).max() < 1


def test_factorials_that_fit_a_float_are_exact():
    assert ascmath.tgammaf(np.arange(1, 15)).tolist() == [math.factorial(n) for n in range(14)]


@pytest.mark.parametrize(
    ("name", "x", "expected"),
    [
        ("lgammaf", 1, 0.0),
        ("lgammaf", 2, 0.0),
        ("erfcf", 0, 1.0),
        ("erfcxf", 0, 1.0),
        ("normcdff", 0, 0.5),
        ("erfcinvf", 1, 0.0),
        ("normcdfinvf", 0.5, 0.0),
        ("geluf", 20, 20.0),
    ],
)
def test_exact_values(name, x, expected):
    assert getattr(ascmath, name)(x).tobytes() == np.float32(expected).tobytes()


def test_lgamma_keeps_relative_accuracy_around_its_negative_zeros():
    # Beside the pole at -n the function is near -log(n! distance), which is 0 at 1 / n!.
    steps = np.exp(np.linspace(-0.6, 0.6, 61))
    beside_poles = [side * steps / math.factorial(n) - n for n in range(4, 10) for side in (-1, 1)]
    zeros = neighbours([-2.4570247, -2.7476826, -3.143581, -3.9552943, -4.039362], 20)
    x = np.concatenate([*beside_poles, zeros, np.linspace(-3.3, -2.2, 500)]).astype(np.float32)
    assert_faithful("lgammaf", x)


def test_ei_keeps_relative_accuracy_around_its_zero():
    assert_faithful("expif", neighbours([0.37250742], 100))


def test_gamma_underflows_with_the_sign_of_its_interval():
    x = -np.float32([50.5, 51.5, 1000.5, 1001.5, 2**23 - 1.5, 2**23 - 0.5])
    with np.errstate(under="ignore"):
        result = ascmath.tgammaf(x)
    assert not result.any()
    assert np.signbit(result).tolist() == [True, False] * 3


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [("erfcf", 9.1, 10.1), ("normcdff", -14.2, -12.9), ("geluf", -14.4, -13), ("exp1f", 82, 100)],
)
def test_results_fade_through_the_subnormals(name, low, high):
    with np.errstate(under="ignore"):
        assert_faithful(name, np.linspace(low, high, 300, dtype=np.float32))


@given(st.integers(-30 * 2**16, 33 * 2**16).filter(lambda n: n % 2**16))
def test_gamma_recurrence(numerator):
    x = numerator / 2**16
    expected = x * float(ascmath.tgammaf(x))
    assert float(ascmath.tgammaf(x + 1)) == pytest.approx(expected, rel=2 * EPSILON, abs=0)


@given(floats(-12, 12))
def test_the_two_sides_make_a_whole(x):
    with np.errstate(under="ignore"):
        assert abs(float(ascmath.erff(x)) + float(ascmath.erfcf(x)) - 1) < 1.5 * EPSILON
        assert abs(float(ascmath.normcdff(x)) + float(ascmath.normcdff(-x)) - 1) < EPSILON


@given(floats(1, 9))
def test_the_inverses_undo_the_tails(x):
    # From 1 on, the inverses shrink relative errors.
    assert ascmath.erfcinvf(ascmath.erfcf(x)) == pytest.approx(x, rel=2 * EPSILON)
    assert ascmath.normcdfinvf(ascmath.normcdff(-x)) == pytest.approx(-x, rel=2 * EPSILON)


@given(floats(2.0**-100, 80))
def test_e1_is_ei_reflected(x):
    assert ascmath.exp1f(x) == -ascmath.expif(-x)

"""Exact results, symmetries and bounds of the exponential and hyperbolic functions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ascmath
from ascmath.testing import assert_max_ulp, reference

FLOATS = st.lists(st.floats(width=32, allow_nan=False), min_size=1, max_size=20).map(np.float32)


def test_powers_of_two_and_ten_are_exact_both_ways():
    for base, exponents, power, logarithm in [
        (2.0, np.arange(-149, 128), ascmath.exp2f, ascmath.log2f),
        (10.0, np.arange(11), ascmath.exp10f, ascmath.log10f),
    ]:
        np.testing.assert_array_equal(power(exponents), base**exponents)
        np.testing.assert_array_equal(ascmath.powf(base, exponents), base**exponents)
        np.testing.assert_array_equal(logarithm(base**exponents), exponents)


@pytest.mark.parametrize("root", [1, 2, 4, 8])
@pytest.mark.parametrize("exponent", range(1, 16))
def test_representable_powers_are_exact(exponent, root):
    """(m^root)^(exponent / root) at every scale, for each odd m that keeps both within 24 bits."""
    odd = np.arange(1.0, min(2 ** (24 / max(exponent, root)), 4096), 2)
    m = np.ldexp(odd[:, None], np.arange(-149, 128)).ravel()
    with np.errstate(all="ignore"):
        x, expected = m**root, m**exponent
        fits = np.all([(np.float32(v) == v) & (v > 0) & (v < np.inf) for v in (x, expected)], 0)
    np.testing.assert_array_equal(ascmath.powf(x[fits], exponent / root), expected[fits])


def test_huge_powers_of_numbers_near_one():
    """The logarithm's error is multiplied by up to 150."""
    random = np.random.default_rng(1)
    x = np.float32(random.uniform(0.93, 1.07, 5000))
    y = np.float32(random.choice([-149, -126, -124, 124, 127], x.size) / np.log2(x, dtype=float))
    assert_max_ulp(ascmath.powf(x, y), reference("powf", x, y), 0.99)


@given(x=FLOATS, y=st.integers(-40, 40) | st.integers(2**24 - 4, 2**24))
def test_parity_of_the_exponent_gives_the_sign(x, y):
    with np.errstate(all="ignore"):
        assert ascmath.powf(-x, y).tobytes() == (ascmath.powf(x, y) * (-1) ** (y % 2)).tobytes()


@given(x=FLOATS)
def test_symmetries_hold_to_the_bit(x):
    with np.errstate(all="ignore"):
        for odd in (ascmath.sinhf, ascmath.tanhf, ascmath.asinhf):
            assert odd(-x).tobytes() == (-odd(x)).tobytes()
        inside = np.clip(x, -1, 1)
        assert ascmath.atanhf(-inside).tobytes() == (-ascmath.atanhf(inside)).tobytes()
        assert ascmath.coshf(-x).tobytes() == ascmath.coshf(x).tobytes()


def test_results_stay_within_the_range_of_the_function():
    x = np.float32([*np.geomspace(1e-45, 1, 5000), *np.linspace(1, 120, 5000)])
    with np.errstate(all="ignore"):
        assert (ascmath.coshf(x) >= 1).all()
        assert (ascmath.tanhf(x) <= 1).all()
        assert (ascmath.expm1f(-x) >= -1).all()
        assert (ascmath.sigmoidf(x) <= 1).all()
        assert (ascmath.expf(-x) <= 1).all()
        assert (ascmath.expf(x) >= 1).all()


@pytest.mark.parametrize(
    "name",
    [
        *("expf", "exp2f", "exp10f", "expm1f", "sigmoidf", "siluf"),
        *("logf", "log2f", "log10f", "log1pf", "powf"),
    ],
)
@pytest.mark.parametrize("intruder", [np.nan, -2.0, 1e-42, 3e38])
def test_an_unusual_neighbour_changes_nothing(name, intruder):
    """These kernels send the whole vector down another path."""
    function = getattr(ascmath, name)
    x, *rest = np.float32(np.random.default_rng(2).uniform(0.01, 20, (function.nin, 4096)))
    mixed = x.copy()
    mixed[::2] = intruder
    with np.errstate(all="ignore"):
        np.testing.assert_array_equal(function(mixed, *rest)[1::2], function(x, *rest)[1::2])

"""The oracle against mpmath and published values, and the float64 screen against the oracle."""

import sys
from fractions import Fraction

import mpmath as mp
import numpy as np
import pytest
from flint import arb, ctx
from hypothesis import given, settings
from hypothesis import strategies as st

from ascmath._catalog import FUNCTIONS
from ascmath.testing import reference
from ascmath.testing._estimate import estimate, has_estimate
from ascmath.testing._large_order import bessel_by_contour
from ascmath.testing._reference import widen
from tools.accuracy import samples

INF, NAN = np.inf, np.nan
FINITE = st.floats(width=32, allow_nan=False, allow_infinity=False)

# Every function for which the oracle has a formula or a call of Arb of its own.
IN_MPMATH = {
    "sinpif": mp.sinpi,
    "cospif": mp.cospi,
    "tanpif": lambda x: mp.sinpi(x) / mp.cospi(x),
    "rsqrtf": lambda x: 1 / mp.sqrt(x),
    "rcbrtf": lambda x: mp.sign(x) / mp.cbrt(abs(x)),
    "norm3df": lambda *x: mp.norm(x),
    "rnorm4df": lambda *x: 1 / mp.norm(x),
    "erfcxf": lambda x: mp.exp(x * x) * mp.erfc(x),
    "erfinvf": mp.erfinv,
    "erfcinvf": lambda x: mp.erfinv(1 - x),
    "normcdff": mp.ncdf,
    "normcdfinvf": lambda p: mp.sqrt(2) * mp.erfinv(2 * p - 1),
    "lgammaf": mp.loggamma,
    "jnf": lambda n, x: mp.besselj(int(n), x),
    "ynf": lambda n, x: mp.bessely(int(n), x),
    "cyl_bessel_i0f": lambda x: mp.besseli(0, x),
    "cyl_bessel_i1f": lambda x: mp.besseli(1, x),
    "expif": mp.ei,
    "exp1f": mp.e1,
    "sigmoidf": mp.sigmoid,
    "siluf": lambda x: x * mp.sigmoid(x),
    "geluf": lambda x: x * mp.ncdf(x),
}


def is_rounded_to_odd(value, true):
    """Compared exactly, as ``true`` is an mpf or a Fraction."""
    number = type(true)
    below, above = (number(float(np.nextafter(value, side))) for side in (-INF, INF))
    return number(float(value)) == true or (value.view(np.uint64) & 1 and below < true < above)


@pytest.mark.parametrize("name", IN_MPMATH)
def test_the_oracle_agrees_with_mpmath(name):
    inputs = samples.everyday(FUNCTIONS[name], np.random.default_rng(0), 5)
    with mp.workprec(200):
        for value, *point in zip(reference(name, *inputs), *inputs, strict=True):
            assert is_rounded_to_odd(value, IN_MPMATH[name](*(mp.mpf(float(x)) for x in point)))


@pytest.mark.parametrize("x", [1e-30, 800, 980, 1000.5, 1001, 1001.5, 1020, 3000, 1e30])
def test_quadrature_for_large_orders_agrees_with_the_series(x):
    j, y = bessel_by_contour(1001, x)
    with ctx.workprec(4000):
        assert abs(j / arb(x).bessel_j(1001) - 1) < 1e-20
        assert abs(y / arb(x).bessel_y(1001) - 1) < 1e-20


@pytest.mark.parametrize("x", [2.0**31 - 2**14, 2.0**31 - 128, 2.0**31, 2.0**31 + 2**14, 1e20])
def test_quadrature_keeps_the_wronskian_at_the_largest_order(x):
    (j, y), (next_j, next_y) = (bessel_by_contour(n, x) for n in (2**31 - 2, 2**31 - 1))
    with ctx.workprec(200):
        assert abs((next_j * y - j * next_y) * arb.pi() * x / 2 - 1) < 1e-17


@pytest.mark.parametrize(
    ("name", "inputs", "expected"),
    [
        ("j0f", [[INF, -INF]], [0, 0]),
        ("j1f", [[INF, -INF, -0.0]], [0, -0.0, -0.0]),
        ("y1f", [[INF, 0, -0.0, -1]], [0, -INF, -INF, NAN]),
        ("jnf", [[3, -3, 0, 2**31], [-0.0, -0.0, 0, 1]], [-0.0, 0, 1, NAN]),
        ("ynf", [[2, -3, 2], [0, 0, -1]], [-INF, INF, NAN]),
        ("expif", [[0, -0.0, -INF, INF]], [-INF, -INF, -0.0, INF]),
        ("sinpif", [[1, -1, -0.0, 0.5]], [0, -0.0, -0.0, 1]),
        ("cospif", [[0.5, -1.5, 3]], [0, 0, -1]),
        ("tanpif", [[1, 2, -1, -2, 0.5, 1.5, 0.75]], [-0.0, 0, 0, -0.0, INF, -INF, -1]),
        ("rsqrtf", [[-0.0, 4, INF]], [-INF, 0.5, 0]),
        ("rcbrtf", [[-0.0, -8, -INF]], [-INF, -0.5, -0.0]),
        ("hypotf", [[INF, NAN, 3], [NAN, 1, 4]], [INF, NAN, 5]),
        ("rnormf", [[[INF, NAN], [0, -0.0], [0, 4]]], [0, INF, 0.25]),
        ("erfcinvf", [[1, 0, 2, 3]], [0, INF, -INF, NAN]),
        ("normcdfinvf", [[0.5, 0, 1]], [0, -INF, INF]),
        ("geluf", [[-INF, -0.0, INF]], [-0.0, -0.0, INF]),
        ("expf", [[1e30, -1e30]], [sys.float_info.max, 5e-324]),
        ("fmaxf", [[-0.0, 0, NAN, 1], [0, -0.0, 1, NAN]], [0, 0, 1, 1]),
        ("fminf", [[-0.0, 0, NAN], [0, -0.0, 1]], [-0.0, -0.0, 1]),
        ("saturatef", [[NAN, -0.0, 2]], [0, 0, 1]),
        ("roundf", [[-0.25, 2.5, -0.5, 0.49999999999999994]], [-0.0, 3, -1, 0]),
        ("nextafterf", [np.float16([1, 0, 65504]), INF], [1 + 2**-10, 2**-24, INF]),
    ],
)
def test_special_and_exact_values(name, inputs, expected):
    assert list(map(repr, reference(name, *inputs).tolist())) == [repr(float(x)) for x in expected]


def test_integer_results_saturate():
    assert reference("lrintf", [NAN, 1e30, -INF, 2.5]).tolist() == [0, 2**63 - 1, -(2**63), 2]
    assert reference("ilogbf", [0, NAN, INF, 1e-45]).tolist() == [-(2**31)] * 2 + [2**31 - 1, -149]


@settings(max_examples=200)
@given(FINITE, FINITE, FINITE)
def test_fma_against_rational_arithmetic(x, y, z):
    assert is_rounded_to_odd(reference("fmaf", x, y, z), Fraction(x) * Fraction(y) + Fraction(z))


@settings(max_examples=200)
@given(FINITE, FINITE.filter(bool))
def test_remquo_against_rational_arithmetic(x, y):
    n = round(Fraction(x) / Fraction(y))
    remainder, quotient = reference("remquof", x, y)
    assert Fraction(remainder) == Fraction(x) - n * Fraction(y)
    assert quotient == abs(n) % 8 * (1 if n > 0 else -1)


@pytest.mark.parametrize("name", list(filter(has_estimate, FUNCTIONS)))
def test_the_screen_stays_within_its_bound(name):
    def in_range(values):
        return np.copysign(np.clip(np.abs(values), 2.0**-170, 2.0**130), values)

    function = FUNCTIONS[name]
    for inputs in samples.assortment(function, np.random.default_rng(5), count=200, steps=0):
        with np.errstate(all="ignore"):
            exact = reference(name, *inputs)
            value, bound = estimate(name, *widen(function, inputs))
            is_close = np.abs(in_range(value) - in_range(exact)) <= bound
        assert (is_close | np.isinf(bound) | (np.isnan(value) & np.isnan(exact))).all()


def test_inputs_are_converted_and_broadcast_like_the_ufuncs():
    assert reference("expf", 0.1) == reference("expf", np.float32(0.1))
    assert reference("floorf", 0.99999999) == 0
    assert reference("powf", [[1], [2]], [1, 2, 3]).shape == (2, 3)
    assert reference("expf", np.empty((0, 2))).shape == (0, 2)
    assert reference("sincospif", 0.5) == (1, 0)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (("exp", 1), ValueError, "did you mean expf"),
        (("powf", 1), TypeError, r"takes \(x, y\)"),
        (("expf", 1j), TypeError, "real numbers"),
        (("jnf", 1.5, 1), TypeError, "integers for n"),
        (("normf", 1), ValueError, "at least one dimension"),
    ],
)
def test_bad_calls_are_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        reference(*arguments)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "ascmath.testing._oracle", raising=False)
    monkeypatch.setitem(sys.modules, "gmpy2", None)
    with pytest.raises(ImportError, match=r"gmpy2 is missing.*ascmath\[reference\]"):
        reference("expf", 1)

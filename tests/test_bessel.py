"""What sampling misses in the Bessel functions: zeros, turning points and the ends of the range."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ascmath
from ascmath.testing import assert_max_ulp, reference

pytestmark = pytest.mark.usefixtures("ignore_flags")

INT_MIN, INT_MAX = -(2**31), 2**31 - 1
LARGE_ORDERS = [1001, 4096, 10**5 + 1, 2**24 + 1, 10**9, INT_MAX, INT_MIN]


def check(name, *inputs):
    assert_max_ulp(getattr(ascmath, name)(*inputs), reference(name, *inputs), 0.9999)


def orders_and_arguments(n, x):
    n, x = np.broadcast_arrays(np.asarray(n, np.int32), np.asarray(x, np.float32))
    return n.ravel(), x.ravel()


def bisect(predicate, low, high):
    """The last floats at which the predicate is what it is at `low`."""
    low, high = (np.asarray(end, np.float32).view(np.int32) for end in (low, high))
    start = predicate(low.view(np.float32))
    for _ in range(31):
        middle = low + (high - low) // 2
        same = predicate(middle.view(np.float32)) == start
        low, high = np.where(same, middle, low), np.where(same, high, middle)
    return low.view(np.float32)


def zeros(function, start, count):
    """The float below each zero in `count` unit steps. It only picks inputs: the oracle judges."""
    grid = np.arange(start, start + count, dtype=np.float32)
    changes = np.flatnonzero(np.diff(function(grid) > 0))
    return bisect(lambda x: function(x) > 0, grid[changes], grid[changes + 1])


def beside(x, steps=(-4096, -300, -20, -1, 0, 1, 2, 20, 300, 4096)):
    return (x.view(np.int32)[:, None] + np.int32(steps)).view(np.float32).ravel()


@pytest.mark.parametrize("name", ["j0f", "j1f", "y0f", "y1f"])
@pytest.mark.parametrize("start", [0.5, 1000, 2**14 - 50, 10**6])
def test_beside_zeros(name, start):
    found = zeros(getattr(ascmath, name), start, 100)
    assert found.size >= 31
    check(name, beside(found))


@pytest.mark.parametrize("name", ["jnf", "ynf"])
@pytest.mark.parametrize("n", [*range(2, 18), 31, 100, 999, 1000])
def test_beside_zeros_of_any_order(name, n):
    found = zeros(lambda x: getattr(ascmath, name)(n, x), n, 50)
    assert found.size >= 3
    check(name, *orders_and_arguments(n, beside(found[:12])))


@pytest.mark.parametrize("name", ["jnf", "ynf"])
@pytest.mark.parametrize("n", [2, 15, 16, 1000])
def test_large_arguments_that_land_closest_to_zeros(name, n):
    x = np.exp2(np.random.default_rng(n).uniform(12, 127, 200_000)).astype(np.float32)
    closest = np.argsort(np.abs(getattr(ascmath, name)(n, x)) * np.sqrt(x))[:20]
    check(name, *orders_and_arguments(n, x[closest]))


@pytest.mark.parametrize("n", LARGE_ORDERS)
def test_large_orders_around_the_turning_point(n):
    widths = np.array([-20, -8, -3, -1, -0.2, 0, 0.5, 2, 9, 15.5, 17.5, 40, 1e3, 1e7, 1e20])
    n, x = orders_and_arguments(n, abs(n) + widths * np.cbrt(abs(n)))
    j, y = reference("jnf", n, x), reference("ynf", n, x)
    oscillating = x > np.abs(n.astype(float))
    for function, exact in (ascmath.jnf, j), (ascmath.ynf, y):
        actual = function(n, x)
        assert_max_ulp(actual[~oscillating], exact[~oscillating], 0.9999)
        amplitude_ulp = np.spacing(np.hypot(j, y)[oscillating].astype(np.float32))
        assert np.all(np.abs(actual - exact)[oscillating] < amplitude_ulp)


@pytest.mark.parametrize("n", [2, 3, 8, 15, 16, 17, 33, 50, 300, 1000, *LARGE_ORDERS])
def test_underflow_and_overflow_edges(n):
    ends = [1e-45], [0.999999 * abs(n)]
    underflow = bisect(lambda x: ascmath.jnf(n, x) == 0, *ends)
    overflow = bisect(lambda x: np.isinf(ascmath.ynf(n, x)), *ends)
    steps = (-30, -1, 0, 1, 2, 30)
    check("jnf", *orders_and_arguments(n, beside(underflow, steps)))
    check("ynf", *orders_and_arguments(n, beside(overflow, steps)))


@pytest.mark.parametrize("name", ["jnf", "ynf"])
def test_lanes_do_not_feel_their_neighbours_orders(name):
    function, rng = getattr(ascmath, name), np.random.default_rng(1)
    n = rng.choice([*range(-18, 19), 40, -333, 1000, 1001, 20_000], 1500).astype(np.int32)
    x = ((np.abs(n) + 1) * rng.lognormal(0.2, 0.6, n.size)).astype(np.float32)
    x[::50] = rng.choice([0, np.inf, np.nan, -1, 1e-40, 3e38], 30)
    alone = np.array([function(order, argument) for order, argument in zip(n, x, strict=True)])
    np.testing.assert_array_equal(function(n, x).view(np.uint32), alone.view(np.uint32))


def test_orders_zero_and_one_are_the_named_functions():
    x = np.random.default_rng(2).lognormal(1, 3, 2000).astype(np.float32)
    for n, (j, y) in enumerate([(ascmath.j0f, ascmath.y0f), (ascmath.j1f, ascmath.y1f)]):
        np.testing.assert_array_equal(ascmath.jnf(n, x), j(x))
        np.testing.assert_array_equal(ascmath.ynf(n, x), y(x))


@settings(max_examples=200)
@given(st.integers(-INT_MAX, INT_MAX) | st.integers(-40, 40), st.floats(0, width=32))
def test_reflections(n, x):
    sign = -1 if n % 2 else 1
    j, y = ascmath.jnf(n, x), ascmath.ynf(n, x)
    reflected = [ascmath.jnf(-n, x), ascmath.jnf(n, -x), ascmath.ynf(-n, x)]
    assert np.float32(reflected).tobytes() == np.float32([sign * j, sign * j, sign * y]).tobytes()


@settings(max_examples=200)
@given(st.integers(0, 10**6) | st.integers(0, 40), st.floats(-1, 30))
def test_wronskian(n, widths):
    x = np.float32(n + 1 + widths * 0.9 * np.cbrt(n + 1))
    j, y = (f(np.int32([n, n + 1]), x).astype(float) for f in (ascmath.jnf, ascmath.ynf))
    bound = 2**-21 * np.prod(np.hypot(j, y))
    assert abs(j[1] * y[0] - j[0] * y[1] - 2 / (np.pi * float(x))) <= bound

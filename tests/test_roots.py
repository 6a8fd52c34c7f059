"""Roots and norms whose true value is a float must be exact, at every scale."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ascmath


def test_perfect_cubes():
    roots = np.ldexp(np.arange(-256.0, 257)[:, None], np.arange(-49, 35))
    np.testing.assert_array_equal(ascmath.cbrtf(roots**3), roots)


def test_reciprocal_roots_of_powers_of_two():
    halves, thirds = np.arange(-74, 64), np.arange(-49, 43)
    np.testing.assert_array_equal(ascmath.rsqrtf(4.0**halves), 0.5**halves)
    np.testing.assert_array_equal(ascmath.rcbrtf(-(8.0**thirds)), -(0.5**thirds))


def test_pythagorean_tuples():
    a, b, c, d = np.random.default_rng(2).integers(1, 2000, (4, 20_000)).astype(float)
    scale = np.ldexp(1.0, np.arange(a.size) % 250 - 149)
    for function, parts in [
        (ascmath.hypotf, [b]),
        (ascmath.norm3df, [b, c]),
        (ascmath.norm4df, [b, c, d]),
    ]:
        squares = sum(part * part for part in parts)
        sides = [side * scale for side in (a * a - squares, *(2 * a * part for part in parts))]
        np.testing.assert_array_equal(function(*sides), (a * a + squares) * scale)


def test_reciprocal_lengths_that_are_powers_of_two():
    side = 2.0 ** np.arange(-127, 128)
    np.testing.assert_array_equal(ascmath.rhypotf(0, side), 1 / side)
    np.testing.assert_array_equal(ascmath.rnorm3df(0, -side, 0), 1 / side)
    np.testing.assert_array_equal(ascmath.rnorm4df(side, side, -side, side), 0.5 / side)


@pytest.mark.parametrize("name", ["hypotf", "rhypotf"])
@settings(max_examples=50)
@given(x=st.floats(width=32), y=st.floats(width=32))
def test_signs_do_not_change_a_length(name, x, y):
    with np.errstate(all="ignore"):
        lengths = getattr(ascmath, name)([x, -x, x, -x], [y, y, -y, -y])
    assert len(set(lengths.view(np.uint32).tolist())) == 1


@pytest.mark.parametrize("lowest", [2.0**-102, 1.0, 2.0**126])
def test_sqrtf_is_correctly_rounded_in_every_register(lowest):
    """One register in four has a method of its own, so a single sweep misses most of its inputs."""
    register = {"avx512": 16, "avx2": 8}.get(ascmath.isa(), 4)
    first = np.float32(lowest).view(np.uint32)
    x = (first + np.arange(2**24 + 3 * register, dtype=np.uint32) % 2**24).view(np.float32)
    expected, result = np.sqrt(x), np.empty(2**24, np.float32)  # IEEE 754's own operation
    for start in range(0, 4 * register, register):
        window = slice(start, start + 2**24)
        assert np.array_equal(ascmath.sqrtf(x[window], out=result), expected[window])

"""What is particular to the trigonometric functions: reduction, exact cases and symmetry."""

import gmpy2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from operands import assert_same_bits

import ascmath
from ascmath.testing import assert_max_ulp, reference

finite = st.floats(width=32, allow_nan=False, allow_infinity=False)
arrays = st.lists(finite, min_size=1, max_size=70).map(np.float32)


def nearest_to_quarter_turns():
    """For each binade, the floats that continued fractions put beside multiples of pi/2."""
    found = []
    with gmpy2.context(precision=400):
        for exponent in range(-23, 105):
            rest = gmpy2.frac(gmpy2.exp2(exponent + 1) / gmpy2.const_pi())
            before, denominator = 0, 1
            while denominator < 2**24:
                found.append(denominator * 2.0**exponent)
                whole = int(gmpy2.floor(1 / rest))
                rest = 1 / rest - whole
                before, denominator = denominator, whole * denominator + before
    return np.float32(found)


@pytest.mark.parametrize("name", ["sinf", "cosf", "tanf"])
def test_reduction_keeps_relative_accuracy_beside_zeros_and_poles(name):
    x = nearest_to_quarter_turns()
    assert np.abs(reference("cosf", x)).min() < 2e-9
    assert_max_ulp(getattr(ascmath, name)(x), reference(name, x))


@pytest.mark.parametrize("name", ["sinf", "cosf", "tanf", "sinpif", "cospif", "tanpif"])
@pytest.mark.parametrize("neighbour", [1e30, np.nan])
def test_a_neighbour_on_the_rare_path_changes_nothing(name, neighbour):
    function = getattr(ascmath, name)
    x = np.float32(2 ** np.random.default_rng(1).uniform(-30, 40, 20_000))
    x.sort()
    mixed = np.stack([x, np.full_like(x, neighbour)], axis=1)
    with np.errstate(divide="ignore"):
        assert_same_bits(function(mixed)[:, 0], function(x))


@pytest.mark.parametrize("start", [0, 2, 100, 2**19 - 2, 2**19, 2**21])
@pytest.mark.parametrize("sign", [1, -1])
def test_quarters_of_a_half_turn_are_exact_and_signed_as_in_c23(start, sign):
    x = sign * np.float32(start + np.arange(8) / 4)
    assert_same_bits(ascmath.sinpif(x[::2]), sign * np.float32([0, 1, 0, -1]))
    assert_same_bits(ascmath.cospif(x[::2]), np.float32([1, 0, -1, 0]))
    with pytest.warns(RuntimeWarning, match="divide"):
        tangents = ascmath.tanpif(x)
    assert_same_bits(tangents, sign * np.float32([0, 1, np.inf, -1, -0.0, 1, -np.inf, -1]))


@given(arrays)
def test_the_paired_functions_give_the_bits_of_the_single_ones(x):
    assert_same_bits(ascmath.sincosf(x), (ascmath.sinf(x), ascmath.cosf(x)))
    assert_same_bits(ascmath.sincospif(x), (ascmath.sinpif(x), ascmath.cospif(x)))


@pytest.mark.parametrize(
    ("name", "sign"),
    [(name, -1) for name in ("sinf", "tanf", "sinpif", "tanpif", "asinf", "atanf")]
    + [("cosf", 1), ("cospif", 1)],
)
def test_symmetry_is_exact(name, sign):
    function, rng = getattr(ascmath, name), np.random.default_rng(3)
    x = np.float32([rng.uniform(0, 7, 500_000), 2 ** rng.uniform(-149, 127, 500_000)])
    x = x[x <= 1] if name == "asinf" else x
    with np.errstate(divide="ignore"):
        assert_same_bits(function(-x), sign * function(x))


@pytest.mark.parametrize("exponent", [-149, -135, -110, -100, 0, 80, 100, 116])
def test_atan2f_is_accurate_at_every_scale(exponent):
    y, x = np.ldexp(np.float32(np.random.default_rng(2).integers(-4095, 4096, (2, 2000))), exponent)
    assert_max_ulp(ascmath.atan2f(y, x), reference("atan2f", y, x))

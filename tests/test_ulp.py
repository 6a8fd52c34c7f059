"""The ULP measures of ascmath.testing."""

import en_dtypes
import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ascmath.testing import assert_max_ulp, ulp_distance, ulp_error

SMALL_FORMATS = [
    np.float16,
    ml_dtypes.bfloat16,
    ml_dtypes.float8_e4m3fn,
    ml_dtypes.float8_e5m2,
    ml_dtypes.float8_e8m0fnu,
    ml_dtypes.float4_e2m1fn,
    en_dtypes.hifloat8,
]
FINITE = st.floats(width=32, allow_nan=False, allow_infinity=False)


def every_value(dtype):
    """In order, without NaN and with one zero."""
    size = np.dtype(dtype).itemsize
    values = np.arange(256**size).astype(f"u{size}").view(dtype)
    with np.errstate(invalid="ignore"):
        wide, first = np.unique(values.astype(np.float32), return_index=True)
    return values[first[~np.isnan(wide)]]


@pytest.mark.parametrize("dtype", SMALL_FORMATS)
def test_distance_counts_the_values_between(dtype):
    values = every_value(dtype)
    assert (ulp_distance(values, values[0]) == np.arange(values.size)).all()


@pytest.mark.parametrize("dtype", SMALL_FORMATS)
def test_error_is_the_fraction_of_the_step(dtype):
    values = every_value(dtype)
    values = values[np.isfinite(values.astype(np.float32))]
    wide = values.astype(np.float32).astype(np.float64)
    quarter = wide[:-1] + np.diff(wide) / 4
    assert (ulp_error(values[:-1], quarter) == 0.25).all()
    assert (ulp_error(values[1:], quarter) == 0.75).all()


@given(FINITE, FINITE)
def test_error_extends_distance(a, b):
    assert ulp_error(np.float32(a), b) == ulp_distance(np.float32(a), np.float32(b))


def test_distance_in_wide_formats():
    assert ulp_distance(1.0, 1 + 2.0**-50) == 4
    assert ulp_distance(-5e-324, 5e-324) == 2
    assert ulp_distance(np.float32(-np.inf), np.float32(np.inf)) == 2 * 0x7F800000
    assert ulp_distance(np.array([1, 2], ">f4"), np.float32(1)).tolist() == [0, 2**23]
    assert ulp_distance([np.nan, np.nan, 0.0], [np.nan, 1, -0.0]).tolist() == [0, np.inf, 0]


@pytest.mark.parametrize(
    ("actual", "exact", "error"),
    [
        (np.inf, 1e10, 0),
        (np.inf, 65520, 0.5),
        (65504, 65520, 0.5),
        (np.inf, 65504, np.inf),
        (65504, 65536, np.inf),
        (-np.inf, np.inf, np.inf),
        (np.nan, np.nan, 0),
        (np.nan, 1, np.inf),
        (1, np.nan, np.inf),
        (0, 2.0**-26, 0.25),
        (1 - 2.0**-11, 1 + 2.0**-12, 1.25),
    ],
)
def test_error_at_the_edges(actual, exact, error):
    assert ulp_error(np.float16(actual), exact) == error


def test_other_types_are_refused():
    with pytest.raises(TypeError, match="one format"):
        ulp_distance(np.float16(1), np.float32(1))
    with pytest.raises(TypeError, match="not int"):
        ulp_error([1], [1.0])


def test_a_failed_assertion_shows_the_worst_elements():
    actual = np.ones((2, 3), ml_dtypes.bfloat16)
    exact = np.array([[1, 1, 1 + 2**-6], [1, 1.5, 1]])
    assert_max_ulp(actual, exact, 64)
    with pytest.raises(AssertionError, match=r"2 of 6 bfloat16.*\n.*\[1, 1\].* 64 ULP\n.*\[0, 2\]"):
        assert_max_ulp(actual, exact)
    with pytest.raises(AssertionError, match="shape"):
        assert_max_ulp(actual, exact[0])

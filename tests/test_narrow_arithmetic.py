"""nextafterf and fmaf work in float16 and bfloat16 themselves."""

import gmpy2
import ml_dtypes
import numpy as np
import pytest

import ascmath

pytestmark = [
    pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16]),
    pytest.mark.usefixtures("ignore_flags"),
]


def all_values(dtype):
    values = np.arange(2**16, dtype=np.uint16).view(dtype)
    return values[~np.isnan(values)]


def test_nextafterf_steps_through_every_value(dtype):
    ordered = np.unique(all_values(dtype).astype(np.float64))
    below, above = ordered[:-1].astype(dtype), ordered[1:].astype(dtype)
    np.testing.assert_array_equal(ascmath.nextafterf(below, np.inf), above)
    np.testing.assert_array_equal(ascmath.nextafterf(above, -np.inf), below)
    np.testing.assert_array_equal(ascmath.nextafterf(above, above), above)


def test_nextafterf_heeds_a_python_number_between_two_values(dtype):
    one, step = np.ones(1, dtype), float(ml_dtypes.finfo(dtype).eps)
    assert float(ascmath.nextafterf(one, 1 + 2.0**-23)[0]) == 1 + step
    assert float(ascmath.nextafterf(1 + 2.0**-23, 2 * one)[0]) == 1 + step
    assert float(ascmath.nextafterf(1 + 2.0**-23, one)[0]) == 1


def test_a_vanishing_product_breaks_a_tie_in_fmaf(dtype):
    step = float(ml_dtypes.finfo(dtype).eps)
    result = ascmath.fmaf(np.array([2.0**-14, 0, -(2.0**-14)], dtype), 1e-44, 1 + step / 2)
    assert result.astype(float).tolist() == [1 + step, 1, 1]


def test_fmaf_rounds_once(dtype):
    info, rng = ml_dtypes.finfo(dtype), np.random.default_rng(3)
    x, y, z = rng.choice(all_values(dtype), (3, 6000))
    # Half of these products are ties, which the smallest addend must break.
    y[::2] = 1.5
    z[::4] = np.copysign(float(info.smallest_subnormal), z[::4].astype(float))
    precision = info.nmant + 1
    triples = np.stack([x, y, z], axis=1).astype(float).tolist()
    operands = [[gmpy2.mpfr(value) for value in triple] for triple in triples]
    with gmpy2.context(
        precision=precision, emin=info.minexp + 2 - precision, emax=info.maxexp, subnormalize=True
    ):
        expected = [float(gmpy2.fma(*triple)) for triple in operands]
    np.testing.assert_array_equal(ascmath.fmaf(x, y, z).astype(float), expected)

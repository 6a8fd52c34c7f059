"""The rounding functions take float64 as it is, and their integer results saturate."""

import math
from fractions import Fraction

import numpy as np
import pytest

import ascmath


def round_away(x):
    return (-1 if x < 0 else 1) * math.floor(abs(Fraction(x)) + Fraction(1, 2))


@pytest.fixture(params=[np.float32, np.float64])
def edges(request):
    """Each power of two up to 2^65, the ties beside it, and their neighbours."""
    x = (2.0 ** np.arange(-2, 66)[:, None] + [-1.5, -0.5, 0, 0.5, 1.5]).astype(request.param)
    x = np.concatenate([x, np.nextafter(x, np.inf), np.nextafter(x, -np.inf)]).ravel()
    return np.concatenate([x, -x])


@pytest.mark.parametrize(
    ("name", "exact"),
    [
        ("floorf", math.floor),
        ("ceilf", math.ceil),
        ("truncf", math.trunc),
        ("rintf", round),
        ("roundf", round_away),
    ],
)
def test_float_results(name, exact, edges):
    result = getattr(ascmath, name)(edges)
    assert result.tolist() == [exact(x) for x in edges.tolist()]
    np.testing.assert_array_equal(np.signbit(result), np.signbit(edges))


@pytest.mark.parametrize(("name", "exact"), [("llrintf", round), ("llroundf", round_away)])
def test_integer_results_saturate(name, exact, edges):
    with np.errstate(invalid="ignore"):
        result = getattr(ascmath, name)(edges)
    assert result.tolist() == [min(max(exact(x), -(2**63)), 2**63 - 1) for x in edges.tolist()]

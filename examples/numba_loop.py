"""Scalar C functions inside a numba loop, without the GIL: the modes of a circular drum."""

import ctypes

import numba
import numpy as np
from scipy import special

import ascmath

library = ctypes.CDLL(ascmath.get_library())
unary = ctypes.CFUNCTYPE(ctypes.c_float, ctypes.c_float)
j0f = unary(("asc_j0f", library))
j1f = unary(("asc_j1f", library))


@numba.njit(nogil=True)
def zeros_of_j0(count: int) -> np.ndarray:
    """Newton's method from the asymptotic position of each zero; the derivative of J0 is -J1."""
    zeros = np.empty(count, np.float32)
    for index in range(count):
        x = np.float32((index + 0.75) * np.pi)
        for _ in range(4):
            x += j0f(x) / j1f(x)
        zeros[index] = x
    return zeros


zeros = zeros_of_j0(1000)
np.testing.assert_array_max_ulp(zeros, special.jn_zeros(0, 1000).astype(np.float32), 1)
print("The first zeros of J0:", zeros[:4])

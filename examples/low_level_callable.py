"""An integrand for SciPy that runs with no Python call: Planck's radiation law.

scipy.LowLevelCallable needs ``double (double)``, so a numba cfunc wraps the float function.
"""

import ctypes

import numba
import numpy as np
from scipy import LowLevelCallable, integrate

import ascmath

library = ctypes.CDLL(ascmath.get_library())
expm1f = ctypes.CFUNCTYPE(ctypes.c_float, ctypes.c_float)(("asc_expm1f", library))


@numba.cfunc("float64(float64)")
def planck(x: float) -> float:
    return x**3 / expm1f(x)


# The integrand has float32's precision, so ask for no more than that.
total, _ = integrate.quad(LowLevelCallable(planck.ctypes), 0, np.inf, epsrel=1e-6)
np.testing.assert_allclose(total, np.pi**4 / 15, rtol=1e-6)
print(f"The integral of x^3 / (e^x - 1) is {total:.6f}; pi^4 / 15 is {np.pi**4 / 15:.6f}")

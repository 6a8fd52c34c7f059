"""The C library through ctypes: a scalar call, two results, and an array call."""

import ctypes

import numpy as np

import ascmath

library = ctypes.CDLL(ascmath.get_library())

library.asc_j0f.argtypes = [ctypes.c_float]
library.asc_j0f.restype = ctypes.c_float
value = library.asc_j0f(2.4048254)
assert value == ascmath.j0f(2.4048254)
print(f"j0f beside its first zero: {value:.8g}")

library.asc_sincosf.argtypes = [ctypes.c_float, *[ctypes.POINTER(ctypes.c_float)] * 2]
library.asc_sincosf.restype = None
sine, cosine = ctypes.c_float(), ctypes.c_float()
library.asc_sincosf(1e30, sine, cosine)
assert (sine.value, cosine.value) == ascmath.sincosf(1e30)
print(f"sincosf(1e30): {sine.value:.8g}, {cosine.value:.8g}")

# ndpointer refuses any other dtype or layout, which C would misread.
floats = np.ctypeslib.ndpointer(np.float32, flags="C_CONTIGUOUS")
library.asc_tgammaf_array.argtypes = [floats, floats, ctypes.c_size_t]
library.asc_tgammaf_array.restype = None
x = np.arange(1, 7, dtype=np.float32)
factorials = np.empty_like(x)
library.asc_tgammaf_array(x, factorials, x.size)
assert factorials.tolist() == [1, 1, 2, 6, 24, 120]
print("tgammaf of 1 to 6:", factorials)

"""The square root and its reciprocal.

The reciprocal avoids the divider: halving the bits of x gives it to 4%, a polynomial to 15 bits,
and one Newton step the rest. That step's one rounding error, in the square, costs 0.36 ULP.
"""

from ascmath.kernels.fitted.roots cimport RSQRT, RSQRT_SEED
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport is_outside
from ascmath.lanes cimport F32, Mask, U32, as_float, bits, fma, narrow, rarely, select, sqrt, widen


cdef inline F32 sqrtf(F32 x) noexcept nogil:
    return sqrt(x)


cdef inline F32 rough_rsqrt(F32 x) noexcept nogil:
    """1 / sqrt(x) to 15 bits, for a positive normal x."""
    cdef F32 seed = as_float(U32(RSQRT_SEED) - (bits(x) >> 1))
    return seed * horner(x * seed * seed, RSQRT)


cdef inline F32 rsqrtf(F32 x) noexcept nogil:
    cdef F32 rough = rough_rsqrt(x)
    cdef F32 result = fma(fma(-x, rough * rough, 1.0), rough * 0.5, rough)
    if rarely(rsqrtf_is_unusual(x)):
        return select(rsqrtf_is_unusual(x), narrow(1.0 / sqrt(widen(x))), result)
    return result


cdef inline Mask rsqrtf_is_unusual(F32 x) noexcept nogil:
    # Both x and the square of the result must be normal.
    return is_outside(x, 2.0**-126, 2.0**125)

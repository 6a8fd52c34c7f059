"""The square root and its reciprocal.

The reciprocal avoids the divider: halving the bits of x gives it to 4%, a polynomial to 15 bits,
and one Newton step the rest. That step's one rounding error, in the square, costs 0.36 ULP.
Every fourth register's square root is made the same way, while the divider works on the rest.
"""

# vectors: avx512=4, avx2=4, neon=4

from libc.float cimport FLT_MAX

from ascmath.kernels.fitted.roots cimport RSQRT_LEAST, RSQRT_SEED, RSQRT_VERTEX
from ascmath.kernels.ranges cimport may_be_outside
from ascmath.lanes cimport (
    F32, I32, LANES, Mask, U32, as_float, as_signed, bits, column_maximum, every_fourth, fma,
    is_nan, narrow, rarely, select, sqrt, widen,
)


cdef inline F32 rough_half_rsqrt(F32 x) noexcept nogil:
    """1 / (2 sqrt(x)) to 15 bits, for a positive normal x."""
    cdef F32 seed = as_float(U32(RSQRT_SEED) - (bits(x) >> 1))
    cdef F32 offset = fma(x * seed, seed, -RSQRT_VERTEX)
    return seed * fma(offset, offset, RSQRT_LEAST)


cdef inline F32 _sqrt_by_multiplying(F32 x) noexcept nogil:
    """Correctly rounded, for +0 or 2^-102 <= x < inf. Below, the residuals underflow."""
    cdef F32 half = rough_half_rsqrt(x)
    cdef F32 root = x * (half + half)
    # This step falls short, so it gives the answer or the float below it.
    root = fma(fma(-root, root, x), half, root)
    # Tuckerman's test: the next float is nearer if x exceeds the product of the two.
    cdef F32 excess = fma(root, as_float(bits(root) + 1), -x)
    return as_float(bits(root) + (bits(excess) >> 31))


cdef inline F32 sqrtf(F32 x) noexcept nogil:
    if LANES == 1 or rarely(sqrtf_is_unusual(x)):
        return sqrt(x)
    return every_fourth(sqrt(x), _sqrt_by_multiplying(x))


cdef inline Mask sqrtf_is_unusual(F32 x) noexcept nogil:
    if LANES == 1:
        return is_nan(sqrt(x))
    # As signed integers, these differences put the tiny values at the top and zero at the bottom.
    cdef I32 smallness = as_signed(0x80000000U - bits(x))
    cdef Mask tiny = column_maximum(smallness) > as_signed(0x80000000U - bits(F32(2.0**-102)))
    return tiny | (column_maximum(bits(x)) > bits(F32(FLT_MAX)))


cdef inline F32 rsqrtf(F32 x) noexcept nogil:
    cdef F32 half = rough_half_rsqrt(x)
    cdef F32 rough = half + half
    cdef F32 result = fma(fma(-x, rough * rough, 1.0), half, rough)
    cdef Mask is_wrong
    if rarely(rsqrtf_is_unusual(x)):
        is_wrong = (x < 2.0**-126) | (x >= 2.0**125)  # a NaN is right already
        if rarely(is_wrong):
            return select(is_wrong, narrow(1.0 / sqrt(widen(x))), result)
    return result


cdef inline Mask rsqrtf_is_unusual(F32 x) noexcept nogil:
    # Both x and the square of the result must be normal.
    return may_be_outside(x, 2.0**-126, 2.0**125)

"""The cube root and its reciprocal, without a division.

A multiple of the bits of |x| gives a power of it to 4%. A polynomial in that seed's defect
improves it, and a last step corrects by a residual that FMA makes nearly exact.
"""

# vectors: avx512=4, avx2=2, neon=2

from libc.math cimport INFINITY

from ascmath.kernels.fitted.roots cimport (
    CBRT, CBRT_SEED, CBRT_SLOPE, RCBRT_INTERCEPT, RCBRT_LAST_STEP, RCBRT_SEED, RCBRT_SLOPE,
    SLOPE_SHIFT,
)
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport may_be_outside
from ascmath.lanes cimport (
    F32, Mask, U32, abs, as_float, bits, copysign, fma, is_nan_inf_or_zero, rarely, select,
)


cdef inline F32 _cube_root(F32 x) noexcept nogil:
    cdef F32 seed = as_float(U32(CBRT_SEED) - (bits(abs(x)) >> SLOPE_SHIFT) * CBRT_SLOPE)
    cdef F32 root = x * seed  # the seed is near |x|^(-2/3)
    cdef F32 factor = horner(root * seed * root, CBRT)
    root = root * factor
    # Newton's step, where rounding the square costs 0.24 ULP.
    return fma(fma(-(root * root), root, x), seed * (1.0 / 3.0) * factor, root)


cdef inline F32 cbrtf(F32 x) noexcept nogil:
    if not rarely(cbrtf_is_unusual(x)):
        return _cube_root(x)
    cdef Mask tiny = abs(x) < 2.0**-100
    cdef F32 root = _cube_root(select(tiny, x * 2.0**51, x))
    return select(is_nan_inf_or_zero(x), x, select(tiny, root * 2.0**-17, root))


cdef inline Mask cbrtf_is_unusual(F32 x) noexcept nogil:
    # Below this the residual would lose bits to underflow.
    return may_be_outside(abs(x), 2.0**-100, INFINITY)


cdef inline F32 _reciprocal_cube_root(F32 x) noexcept nogil:
    """For a positive normal x."""
    cdef F32 seed = as_float(U32(RCBRT_SEED) - (bits(x) >> SLOPE_SHIFT) * RCBRT_SLOPE)
    cdef F32 root = seed * fma(-(x * seed), seed * seed, RCBRT_INTERCEPT)
    # Cut to 12 bits, the root has an exact square. Rounding x root costs 0.34 ULP.
    root = as_float(bits(root) & 0xfffff000U)
    cdef F32 defect = fma(-(x * root), root * root, 1.0)
    return fma(root * defect, horner(defect, RCBRT_LAST_STEP), root)


cdef inline F32 rcbrtf(F32 x) noexcept nogil:
    if not rarely(rcbrtf_is_unusual(x)):
        return copysign(_reciprocal_cube_root(abs(x)), x)
    cdef Mask tiny = abs(x) < 2.0**-126
    cdef F32 root = _reciprocal_cube_root(select(tiny, abs(x) * 2.0**24, abs(x)))
    return select(is_nan_inf_or_zero(x), 1.0 / x, copysign(select(tiny, root * 2.0**8, root), x))


cdef inline Mask rcbrtf_is_unusual(F32 x) noexcept nogil:
    return may_be_outside(abs(x), 2.0**-126, INFINITY)

"""Functions of one IEEE operation or little more: signs, order, division and fused multiply-add."""

# vectors: avx2=2, neon=2

from ascmath.lanes cimport (
    F32, F64, I32, LANES, Mask, U32, abs, any, as_float, as_signed, bits, copysign, flip_sign, fma,
    has_bits, is_nan, maximum, minimum, narrow, nowhere, rarely, select, widen,
)


cdef inline F32 fabsf(F32 x) noexcept nogil:
    return abs(x)


cdef inline F32 copysignf(F32 x, F32 y) noexcept nogil:
    return copysign(x, y)


cdef inline F32 _skipping_nan(F32 result, F32 x, F32 y) noexcept nogil:
    # NaNs are everyday input here, so only a scalar call gains from the branch.
    if LANES > 1 or rarely(is_nan(x - y)):
        return select(is_nan(x), y, select(is_nan(y), x, result))
    return result


cdef inline F32 fmaxf(F32 x, F32 y) noexcept nogil:
    # The two orders differ only for zeros of unlike sign, and for a NaN.
    return _skipping_nan(as_float(bits(maximum(x, y)) & bits(maximum(y, x))), x, y)


cdef inline F32 fminf(F32 x, F32 y) noexcept nogil:
    return _skipping_nan(as_float(bits(minimum(x, y)) | bits(minimum(y, x))), x, y)


cdef inline Mask fmaxf_is_unusual(F32 x, F32 y) noexcept nogil:
    return is_nan(x) & is_nan(y) if LANES > 1 else is_nan(x - y)


cdef inline Mask fminf_is_unusual(F32 x, F32 y) noexcept nogil:
    return fmaxf_is_unusual(x, y)


cdef inline F32 fdimf(F32 x, F32 y) noexcept nogil:
    cdef F32 difference = x - y
    if rarely(is_nan(difference)):
        return select(x <= y, 0.0, difference)
    return as_float(maximum(as_signed(bits(difference)), 0))  # as integers, without a branch


cdef inline F32 saturatef(F32 x) noexcept nogil:
    # On floats, compilers make branches of the scalar form.
    cdef I32 clamped = minimum(maximum(as_signed(bits(x)), 0), as_signed(bits(F32(1.0))))
    return select(is_nan(x), 0.0, as_float(clamped))


cdef inline Mask saturatef_is_unusual(F32 x) noexcept nogil:
    return nowhere()


cdef inline F32 fdividef(F32 x, F32 y) noexcept nogil:
    return x / y


cdef inline F32 fmaf(F32 x, F32 y, F32 z) noexcept nogil:
    return fma(x, y, z)


cdef inline F32 _fma_to_odd(F32 x, F32 y, F32 z) noexcept nogil:
    """Any narrower format rounds this as it would the exact value."""
    cdef F32 nearest = fma(x, y, z)
    cdef F64 product = widen(x) * widen(y), addend = widen(z), rounded = widen(nearest)
    # Rounding is monotonic, so each half has the sign of the error or is zero. Both are zero only
    # if the error is below the last bit of the product and of the addend, so that there is none.
    cdef F64 excess = flip_sign(
        ((rounded - product) - addend) + ((rounded - addend) - product), rounded
    )
    cdef U32 truncated = select(narrow(excess > 0), bits(nearest) - 1, bits(nearest))
    return as_float(select(narrow(abs(excess) > 0), truncated | 1, truncated))


cdef inline F32 fmaf_narrow(
    F32 x, F32 y, F32 z, int mantissa_bits, int min_exponent
) noexcept nogil:
    """Narrowing can only go wrong from an inexact result with no bits below the midpoints'."""
    cdef F32 nearest = fma(x, y, z)
    cdef Mask is_short = ~has_bits(bits(nearest), U32((1 << (22 - mantissa_bits)) - 1))
    if mantissa_bits > 7 and not rarely(is_short):  # in bfloat16 it is too common to branch on
        return nearest
    # The test above, in float32. It holds unless the product has bits below the least subnormal.
    cdef U32 errors = bits(fma(x, y, -nearest) + z) | bits(fma(x, y, z - nearest))
    cdef Mask is_inexact = has_bits(errors, U32(0x7FFFFFFF))
    if rarely(is_short & (is_inexact | (abs(x * y) < 2.0**-101))):
        if any(is_short & (is_inexact | ((x != 0) & (y != 0) & (abs(x * y) < 2.0**-101)))):
            return _fma_to_odd(x, y, z)
    return nearest

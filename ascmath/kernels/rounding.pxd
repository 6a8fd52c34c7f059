"""Rounding to whole numbers, in float32 and float64."""

# vectors: avx2=4, neon=2

from libc.stdint cimport INT64_MAX, INT64_MIN

from ascmath.lanes cimport (
    F32, F64, I64, Mask, Real, abs, as_signed, bits, ceil, copysign, floor, is_nan, narrow, rint,
    select, to_int, trunc, usually, widen,
)


cdef inline Real floorf(Real x) noexcept nogil:
    return floor(x)


cdef inline Real ceilf(Real x) noexcept nogil:
    return ceil(x)


cdef inline Real truncf(Real x) noexcept nogil:
    return trunc(x)


cdef inline Real rintf(Real x) noexcept nogil:
    return rint(x)


cdef inline Real roundf(Real x) noexcept nogil:
    # Adding 1/2 itself would carry the number just below 1/2 up to 1. Adding that number instead
    # still rounds a tie's sum up to the next whole number.
    if Real is F32:
        return trunc(x + copysign(0.5 - 2.0**-25, x))
    else:
        return trunc(x + copysign(0.5 - 2.0**-54, x))


# Only an infinity rounds to one, and that raises no flag.
cdef inline Mask floorf_is_unusual(F32 x) noexcept nogil:
    return is_nan(x)


cdef inline Mask ceilf_is_unusual(F32 x) noexcept nogil:
    return is_nan(x)


cdef inline Mask truncf_is_unusual(F32 x) noexcept nogil:
    return is_nan(x)


cdef inline Mask rintf_is_unusual(F32 x) noexcept nogil:
    return is_nan(x)


cdef inline Mask fits_int64(Real x) noexcept nogil:
    if Real is F32:
        return (x >= -(2.0**63)) & (x < 2.0**63)
    else:
        return narrow((x >= -(2.0**63)) & (x < 2.0**63))


cdef inline I64 _saturated(F64 whole) noexcept nogil:
    cdef I64 result = select(whole >= 2.0**63, I64(INT64_MAX), to_int(whole))
    result = select(whole < -(2.0**63), I64(INT64_MIN), result)
    return select(is_nan(whole), I64(0), result)


cdef inline I64 _to_int64(F32 whole) noexcept nogil:
    if usually(abs(whole) < 2.0**31):
        return widen(to_int(whole))
    return _saturated(widen(whole))


cdef inline I64 lrintf(F32 x) noexcept nogil:
    return _to_int64(rint(x))


cdef inline I64 lroundf(F32 x) noexcept nogil:
    return _to_int64(roundf(x))


cdef inline I64 lrintf_f64(F64 x) noexcept nogil:
    # The sum has a ULP of 1, so its low bits are the answer. AVX2 has no such conversion.
    cdef F64 shift = F64(1.5 * 2.0**52)
    if usually(abs(x) < 2.0**51):
        return as_signed(bits(x + shift) - bits(shift))
    return _saturated(rint(x))


cdef inline I64 lroundf_f64(F64 x) noexcept nogil:
    return lrintf_f64(roundf(x))

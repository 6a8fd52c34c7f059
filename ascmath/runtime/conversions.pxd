"""Whole vectors of the other float types, to and from float32."""

from libc.stdint cimport UINT32_MAX, uint16_t, uint32_t

from ascmath.lanes cimport (
    F32,
    F64,
    LANES,
    U32,
    abs,
    any,
    bits,
    is_finite,
    is_nan_inf_or_zero,
    load,
    minimum,
    narrow,
    rarely,
    store,
)
from ascmath.runtime cimport FLOAT16, OVERFLOW, UNDERFLOW
from ascmath.runtime.narrow cimport RAW, load_narrow, store_narrow

cdef enum:
    INFINITY_BITS = 0x7F800000
    # The bits of the midpoints above the largest value and below the least.
    FLOAT16_OVERFLOWS_FROM = 0x477FF000
    FLOAT16_VANISHES_UP_TO = 0x33000000
    BFLOAT16_OVERFLOWS_FROM = 0x7F7F8000
    BFLOAT16_VANISHES_UP_TO = 0x00008000


cdef inline void widen_inputs(
    const uint16_t *source, float *target, size_t count, int format
) noexcept nogil:
    cdef size_t i = 0
    while i < count:
        store(target + i, load_narrow(source + i, format))
        i += LANES


cdef inline int narrow_inputs(const double *source, float *target, size_t count) noexcept nogil:
    cdef F64 wide
    cdef F32 value
    cdef size_t i = 0
    cdef int flags = 0
    while i < count:
        wide = load(source + i)
        value = narrow(wide)
        store(target + i, value)
        if rarely(is_nan_inf_or_zero(value)):
            flags |= OVERFLOW if any(~is_finite(value) & narrow(is_finite(wide))) else 0
            flags |= UNDERFLOW if any((value == 0) & narrow(wide != 0)) else 0
        i += LANES
    return flags


cdef inline int narrow_results(
    const float *source, uint16_t *target, size_t count, int format
) noexcept nogil:
    """Finds the flags from two running minimums: what is below a bound wraps around."""
    cdef uint32_t top = FLOAT16_OVERFLOWS_FROM if format == FLOAT16 else BFLOAT16_OVERFLOWS_FROM
    cdef uint32_t bottom = FLOAT16_VANISHES_UP_TO if format == FLOAT16 else BFLOAT16_VANISHES_UP_TO
    cdef U32 magnitude, above_top = U32(UINT32_MAX), above_zero = U32(UINT32_MAX)
    cdef F32 value
    cdef size_t i = 0
    while i < count:
        value = load(source + i)
        store_narrow(target + i, value, format)
        magnitude = bits(abs(value))
        above_top = minimum(above_top, magnitude - top)
        above_zero = minimum(above_zero, magnitude - 1)
        i += LANES
    if format == RAW:
        return 0
    return ((OVERFLOW if any(above_top < INFINITY_BITS - top) else 0)
            | (UNDERFLOW if any(above_zero < bottom) else 0))

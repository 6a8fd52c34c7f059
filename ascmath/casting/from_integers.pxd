"""Stages from integers of 32 and 64 bits to the float type of their width, and to float64.

An integer is split into a high and a low half, each an exact float. The high half is a whole
number of the result's steps, and an even one, so only the low half needs rounding.
"""

from libc.stdint cimport int32_t, uint32_t, uint64_t

from ascmath.casting cimport *
from ascmath.casting.rounding cimport binade, round_in_binade
from ascmath.casting.stage cimport Noise, Stage, next_noise, read_ahead, start_noise
from ascmath.lanes cimport *


cdef inline F64 low_word_value(U64 word) noexcept nogil:
    """The low 32 bits, placed in the mantissa of 2^52."""
    return as_float((word & 0xFFFFFFFFU) | bits(F64(2.0 ** 52))) - 2.0 ** 52


cdef inline F32 rounded_int32(
    U32 word, bint is_signed, asc_rounding rounding, U32 noise
) noexcept nogil:
    cdef F32 sign = as_float(word) if is_signed else F32(0)
    cdef F32 high, low
    if is_signed and rounding == ASC_NEAREST_EVEN:
        return to_float(as_signed(word))
    cdef U32 widest = column_maximum(word + (1 << 24 if is_signed else 0))
    if not rarely(widest >= (1 << 25 if is_signed else 1 << 24)):
        return to_float(as_signed(word))
    word = select(sign_is_set(sign), -word, word)
    high = flip_sign(to_float(as_signed(word >> 16)), sign)
    low = flip_sign(to_float(as_signed(word & 0xFFFF)), sign)
    high = high * 65536
    if rounding != ASC_NEAREST_EVEN:
        low = round_in_binade(low, binade(high, 23), 23, rounding, noise)
    return high + low


cdef inline F64 rounded_int64(
    U64 word, bint is_signed, asc_rounding rounding, U32 noise
) noexcept nogil:
    cdef F64 sign = as_float(word) if is_signed else F64(0)
    cdef F64 high, low
    if usually(word + (1ULL << 51 if is_signed else 0) < (1ULL << 52 if is_signed else 1ULL << 51)):
        return as_float(word + bits(F64(1.5 * 2.0 ** 52))) - 1.5 * 2.0 ** 52
    word = select(sign_is_set(sign), -word, word)
    high = flip_sign(low_word_value(word >> 32), sign) * 2.0 ** 32
    low = flip_sign(low_word_value(word), sign)
    if rounding != ASC_NEAREST_EVEN:
        low = round_in_binade(low, binade(high, 52), 52, rounding, noise)
    return high + low


cdef inline int int32_to_float32(
    const uint32_t *source, float *result, size_t count, size_t index, const Stage *stage,
    bint is_signed, asc_rounding rounding,
) noexcept nogil:
    cdef Noise noise = start_noise(stage, index)
    cdef size_t i = 0
    while i < count:
        read_ahead(source, i, 4)
        store(result + i, rounded_int32(load(source + i), is_signed, rounding, next_noise(&noise)))
        i += LANES
    return 0


cdef inline int int64_to_float64(
    const uint64_t *source, double *result, size_t count, size_t index, const Stage *stage,
    bint is_signed, asc_rounding rounding,
) noexcept nogil:
    cdef Noise noise = start_noise(stage, index)
    cdef size_t i = 0
    while i < count:
        read_ahead(source, i, 8)
        store(result + i, rounded_int64(load(source + i), is_signed, rounding, next_noise(&noise)))
        i += LANES
    return 0


cdef inline int int64_to_nearest_float32(
    const uint64_t *source, float *result, size_t count
) noexcept nogil:
    cdef size_t i = 0
    while i < count:
        read_ahead(source, i, 8)
        store(result + i, narrow(rounded_int64(load(source + i), True, ASC_ODD, U32(0))))
        i += LANES
    return 0


cdef inline int int32_to_float64(
    const uint32_t *source, double *result, size_t count, bint is_signed
) noexcept nogil:
    cdef size_t i = 0
    while i < count:
        if is_signed:
            store(result + i, to_double(load(<const int32_t *>source + i)))
        else:
            store(result + i, low_word_value(widen(load(source + i))))
        i += LANES
    return 0

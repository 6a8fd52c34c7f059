"""Reads a stage's source as float32, which is exact or else rounded to odd."""

from libc.float cimport FLT_MAX, FLT_MIN
from libc.math cimport INFINITY, NAN
from libc.stdint cimport uint16_t, uint32_t

from ascmath.casting cimport *
from ascmath.casting.formats cimport float_format
from ascmath.casting.from_integers cimport rounded_int32
from ascmath.casting.overflow cimport confined
from ascmath.casting.rounding cimport binade, round_bits, round_in_binade
from ascmath.casting.stage cimport Stage
from ascmath.lanes cimport *

cdef enum:
    DROPPED = 0x1FFFFFFF  # the bits of a double that a normal float32 has no room for


cdef inline F32 confined_float32(
    F64 x, F32 y, asc_rounding rounding, const Stage *stage, int *flags
) noexcept nogil:
    return as_float(confined(
        bits(y), abs(y) > FLT_MAX, narrow(abs(x) == INFINITY), sign_is_set(y),
        float_format(ASC_FLOAT32), rounding, stage, flags))


cdef inline F32 narrowed(
    F64 x, asc_rounding rounding, U32 noise, bint cleans_nan, const Stage *stage, int *flags
) noexcept nogil:
    """x rounded to float32. Only rounding to odd may leave `cleans_nan` off."""
    cdef U32 low = narrow(bits(x))
    cdef F32 first, y, general
    cdef Mask at_edge
    if rounding == ASC_NEAREST_EVEN:
        first = y = narrow(x)
        if rarely(abs(y) > FLT_MAX):
            y = confined_float32(x, y, rounding, stage, flags)
        return select(is_nan(first), NAN, y)
    # Among the normal numbers, truncate, and then see from the low word whether to step up.
    first = narrow(as_float(bits(x) & ~U64(DROPPED)))
    if rounding == ASC_ODD:
        y = select(has_bits(low, U32(DROPPED)), as_float(bits(first) | 1), first)
    else:
        low = low ^ round_bits(low, U32(DROPPED), sign_is_set(first), rounding, noise)
        y = select(has_bits(low, U32(DROPPED + 1)), as_float(bits(first) + 1), first)
    at_edge = (abs(first) <= FLT_MIN) | (abs(first) >= FLT_MAX)
    if rarely(at_edge):
        if any(at_edge & narrow(x != 0)):
            general = narrow(round_in_binade(x, binade(x, -126), 23, rounding, noise))
            first = select(at_edge, general, first)  # a NaN's payload may have been all dropped
            y = select(at_edge, confined_float32(x, general, rounding, stage, flags), y)
    return select(is_nan(first), NAN, y) if cleans_nan else y


cdef inline F32 load_float32(
    const char *source, size_t i, asc_type kind, const Stage *stage, int *flags
) noexcept nogil:
    if kind == ASC_FLOAT64:
        return narrowed(load(<const double *>source + i), ASC_ODD, U32(0), False, stage, flags)
    if kind == ASC_INT32:
        return rounded_int32(load(<const uint32_t *>source + i), True, ASC_ODD, U32(0))
    if kind == ASC_FLOAT16:
        return load_float16(<const uint16_t *>source + i)
    if kind == ASC_BFLOAT16:
        return as_float(load(<const uint16_t *>source + i) << 16)
    return load(<const float *>source + i)

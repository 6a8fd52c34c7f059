"""Reads a stage's source as float32, exactly or so that rounding it again does no harm."""

from libc.float cimport FLT_MAX
from libc.math cimport INFINITY, NAN
from libc.stdint cimport uint8_t, uint16_t, uint32_t

from ascmath.casting cimport *
from ascmath.casting.formats cimport float_format, size_of
from ascmath.casting.from_integers cimport rounded_int32
from ascmath.casting.overflow cimport confined
from ascmath.casting.rounding cimport binade, round_bits, round_in_binade
from ascmath.casting.stage cimport Stage, read_ahead
from ascmath.lanes cimport *
from ascmath.runtime.results cimport canonical

cdef enum:
    DROPPED = 0x1FFFFFFF  # the bits of a double that a normal float32 has no room for


cdef inline F32 confined_float32(
    F64 x, F32 y, asc_rounding rounding, const Stage *stage, int *flags
) noexcept nogil:
    return as_float(confined(
        bits(y), abs(y) > FLT_MAX, narrow(abs(x) == INFINITY), sign_is_set(y),
        float_format(ASC_FLOAT32), rounding, stage, flags))


cdef inline F32 narrowed(
    F64 x, asc_rounding rounding, U32 noise, const Stage *stage, int *flags
) noexcept nogil:
    """x rounded to float32."""
    cdef U32 low = narrow(bits(x))
    cdef F32 truncated, y, general
    cdef Mask at_edge
    if rounding == ASC_NEAREST_EVEN:
        y = narrow(x)
        if rarely(abs(y) > FLT_MAX):
            y = confined_float32(x, y, rounding, stage, flags)
        return canonical(y)
    # Among the normal numbers, truncate, and then see from the low word whether to step up.
    truncated = narrow(as_float(bits(x) & ~U64(DROPPED)))
    if rounding == ASC_ODD:
        y = select(has_bits(low, U32(DROPPED)), as_float(bits(truncated) | 1), truncated)
    else:
        low = low ^ round_bits(low, U32(DROPPED), sign_is_set(truncated), rounding, noise)
        y = select(has_bits(low, U32(DROPPED + 1)), as_float(bits(truncated) + 1), truncated)
    # The exponent fields 254, 255, 0 and 1.
    at_edge = ((bits(truncated) + 0x01000000) & 0x7E000000) == 0
    if rarely(at_edge):
        y = select(narrow(is_nan(x)), NAN, y)
        at_edge = at_edge & narrow(abs(x) > 0)
        if rarely(at_edge):
            general = narrow(round_in_binade(x, binade(x, -126), 23, rounding, noise))
            y = select(at_edge, confined_float32(x, general, rounding, stage, flags), y)
    return y


cdef inline F32 narrowed_for_nearest(F64 x, const Stage *stage, int *flags) noexcept nogil:
    """A float32 that formats of up to 16 bits round to nearest as they would x."""
    cdef F32 y = narrow(x)
    # Their midpoints end in twelve zeros, and so does the infinity that an overflow gives.
    if rarely(((bits(y) & 0xFFF) == 0) & (y != 0)):
        return narrowed(x, ASC_ODD, U32(0), stage, flags)
    return y


cdef inline F32 e8m0_value(U32 code) noexcept nogil:
    # 2^-127 is subnormal.
    return as_float(select(code == 0xFF, U32(0x7FC00000U), maximum(code << 23, 0x400000)))


cdef inline F32 load_float32(
    const char *source, size_t i, asc_type kind, const Stage *stage, int *flags
) noexcept nogil:
    read_ahead(source, i, size_of(kind))
    if kind == ASC_FLOAT64:
        return narrowed_for_nearest(load(<const double *>source + i), stage, flags)
    if kind == ASC_INT32:
        return rounded_int32(load(<const uint32_t *>source + i), True, ASC_ODD, U32(0))
    if kind == ASC_FLOAT16:
        return load_float16(<const uint16_t *>source + i)
    if kind == ASC_BFLOAT16:
        return as_float(load(<const uint16_t *>source + i) << 16)
    if kind == ASC_FLOAT8_E8M0FNU:
        return e8m0_value(load(<const uint8_t *>source + i))
    return load(<const float *>source + i)

"""Every type of 16 bits or fewer as a float32, which holds it exactly."""

from libc.math cimport INFINITY, NAN
from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t

from ascmath.casting cimport *
from ascmath.casting.formats cimport Format, float_format, has_infinity
from ascmath.casting.sources cimport e8m0_value, load_float32
from ascmath.kernels.fitted.hifloat8 cimport VALUE_PAIRS
from ascmath.lanes cimport *
from ascmath.runtime.results cimport canonical


cdef inline F32 minifloat_value(U32 code, Format form, bint *is_wary) noexcept nogil:
    """`is_wary` stays set from the first infinity or NaN on, which keeps the branch predictable."""
    cdef U32 magnitude = code & (form.sign - 1)
    cdef U32 rebias = U32(126 + form.min_exponent) << 23
    cdef F32 value = as_float((magnitude << (23 - form.mantissa_bits)) + rebias)
    cdef F32 least_normal = as_float(rebias + 0x800000)
    # A subnormal was read with a leading one and an exponent too low by one.
    value = minimum(fma(value, 2.0, -least_normal), value)
    # As in ml_dtypes, any of the bits above a 4-bit code's magnitude makes it negative.
    value = copysign(value, as_float(code + (0x80000000U - form.sign)))
    if form.nan and (is_wary[0] or any(column_maximum(as_signed(magnitude)) > form.largest)):
        is_wary[0] = True
        if has_infinity(form):
            value = select(magnitude == form.infinity, value * INFINITY, value)
        value = select(as_signed(magnitude) > form.largest + has_infinity(form), NAN, value)
    return value


cdef inline F32 hifloat8_value(U32 code) noexcept nogil:
    cdef U32 pair = lookup(VALUE_PAIRS, code >> 1, 64)
    cdef U32 word = select(has_bits(code, U32(1)), pair & 0xFFFF0000U, pair << 16)
    return as_float(select(code == 0x80, U32(0x7FC00000U), word | ((code << 24) & 0x80000000U)))


cdef inline F32 load_narrow(
    const char *source, size_t i, asc_type kind, bint *is_wary
) noexcept nogil:
    cdef U32 code
    if kind == ASC_FLOAT16 or kind == ASC_BFLOAT16:
        return canonical(load_float32(source, i, kind, NULL, NULL))
    if kind == ASC_INT8:
        return to_float(load(<const int8_t *>source + i))
    if kind == ASC_INT16:
        return to_float(load(<const int16_t *>source + i))
    if kind == ASC_UINT16:
        return to_float(as_signed(load(<const uint16_t *>source + i)))
    code = load(<const uint8_t *>source + i)
    if kind == ASC_UINT8:
        return to_float(as_signed(code))
    if kind == ASC_HIFLOAT8:
        return hifloat8_value(code)
    if kind == ASC_FLOAT8_E8M0FNU:
        return e8m0_value(code)
    return minifloat_value(code, float_format(kind), is_wary)


cdef inline int narrow_to_float32(
    const char *source, float *result, size_t count, asc_type kind
) noexcept nogil:
    cdef bint is_wary = False
    cdef size_t i = 0
    while i < count:
        store(result + i, load_narrow(source, i, kind, &is_wary))
        i += LANES
    return 0

"""Float32 to and from the 16-bit formats, for functions that are computed in float32."""

from libc.stdint cimport uint16_t, uint32_t

from ascmath.lanes cimport (
    F32,
    U32,
    Mask,
    abs,
    as_float,
    bits,
    load,
    load_float16,
    select,
    store,
    store_float16,
)
from ascmath.runtime cimport BFLOAT16, FLOAT16

cdef enum:
    # In place of a format: sign operations move the bits as they are, NaN payloads and all.
    RAW = -1


cdef inline F32 load_narrow(const uint16_t *source, int format) noexcept nogil:
    if format == FLOAT16:
        return load_float16(source)
    return as_float(load(source) << 16)


cdef inline void store_narrow(uint16_t *target, F32 value, int format) noexcept nogil:
    """Ties go to even. A NaN must have no low payload bits, which could carry."""
    cdef U32 word = bits(value)
    if format == FLOAT16:
        store_float16(target, value)
    elif format == BFLOAT16:
        store(target, (word + 0x7FFF + ((word >> 16) & 1)) >> 16)
    else:
        store(target, word >> 16)


cdef inline uint32_t narrow_unit(int format) noexcept nogil:
    """The narrow format's last place, as a bit of `aligned_bits`."""
    return 1 << (13 if format == FLOAT16 else 16)


cdef inline U32 aligned_bits(F32 value, int format) noexcept nogil:
    """Adding float16's least normal number lines its subnormals up with the rest."""
    cdef F32 magnitude = abs(value)
    if format == FLOAT16:
        return bits(select(magnitude < 2.0 ** -14, magnitude + 2.0 ** -14, magnitude))
    return bits(value)


cdef inline Mask is_midpoint(F32 value, int format) noexcept nogil:
    """Only there can narrowing a result that is below 1 ULP round it wrongly."""
    return (aligned_bits(value, format) & (narrow_unit(format) - 1)) == narrow_unit(format) // 2

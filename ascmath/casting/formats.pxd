"""What the conversions need to know about each type. With a constant type it all folds away."""

from libc.stdint cimport int64_t, uint32_t, uint64_t

from ascmath.casting cimport *


# A float format of up to 32 bits. `largest`, `infinity`, `nan` and `sign` are encodings.
cdef struct Format:
    int mantissa_bits
    int min_exponent  # of the normal numbers
    float largest_value
    uint32_t largest
    uint32_t infinity  # or what stands for it: NaN, else the largest value
    uint32_t nan  # or 0
    uint32_t sign


cdef inline Format float_format(asc_type kind) noexcept nogil:
    if kind == ASC_FLOAT16:
        return Format(10, -14, 65504, 0x7BFF, 0x7C00, 0x7E00, 0x8000)
    if kind == ASC_BFLOAT16:
        return Format(7, -126, 3.3895313892515355e38, 0x7F7F, 0x7F80, 0x7FC0, 0x8000)
    if kind == ASC_FLOAT8_E4M3FN:
        return Format(3, -6, 448, 0x7E, 0x7F, 0x7F, 0x80)
    if kind == ASC_FLOAT8_E5M2:
        return Format(2, -14, 57344, 0x7B, 0x7C, 0x7E, 0x80)
    if kind == ASC_FLOAT8_E8M0FNU:
        return Format(0, -127, 1.7014118346046923e38, 0xFE, 0xFF, 0xFF, 0)
    if kind == ASC_FLOAT4_E2M1FN:
        return Format(1, 0, 6, 0x7, 0x7, 0, 0x8)
    if kind == ASC_HIFLOAT8:
        return Format(3, -22, 32768, 0x6E, 0x6F, 0x80, 0x80)
    return Format(
        23, -126, 3.4028234663852886e38, 0x7F7FFFFF, 0x7F800000, 0x7FC00000, 0x80000000U)


cdef inline bint has_infinity(Format form) noexcept nogil:
    return form.infinity != form.nan and form.infinity != form.largest


cdef inline bint is_type(asc_type kind) noexcept nogil:
    return <unsigned>kind <= ASC_UINT64


cdef inline bint is_integer(asc_type kind) noexcept nogil:
    return kind >= ASC_INT8


cdef inline bint is_unsigned(asc_type kind) noexcept nogil:
    return kind >= ASC_UINT8


cdef inline int size_of(asc_type kind) noexcept nogil:
    if is_integer(kind):
        return 1 << ((<int>kind - <int>ASC_INT8) & 3)
    if kind <= ASC_FLOAT32:
        return 8 if kind == ASC_FLOAT64 else 4
    return 2 if kind <= ASC_BFLOAT16 else 1


cdef inline uint64_t highest_integer(asc_type kind) noexcept nogil:
    return <uint64_t>-1 >> (64 - 8 * size_of(kind) + (not is_unsigned(kind)))


cdef inline int64_t lowest_integer(asc_type kind) noexcept nogil:
    return 0 if is_unsigned(kind) else <int64_t>~highest_integer(kind)

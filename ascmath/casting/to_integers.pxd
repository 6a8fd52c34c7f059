"""Stages that end in an integer type. They saturate, and read the target's range at run time."""

from libc.stdint cimport (
    INT32_MAX, UINT32_MAX, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t,
)

from ascmath.casting cimport *
from ascmath.casting.formats cimport highest_integer, is_unsigned, lowest_integer, size_of
from ascmath.casting.rounding cimport round_whole
from ascmath.casting.sources cimport load_float32
from ascmath.casting.stage cimport Noise, Stage, next_noise, read_ahead, start_noise
from ascmath.lanes cimport *
from ascmath.runtime cimport INVALID

ctypedef fused Small:
    int8_t
    int16_t
    uint8_t
    uint16_t

ctypedef fused SmallWord:
    uint8_t
    uint16_t


cdef inline void store_words(char *result, size_t i, int size, U32 word) noexcept nogil:
    if size == 4:
        store(<uint32_t *>result + i, word)
    elif size == 2:
        store(<uint16_t *>result + i, word)
    else:
        store(<uint8_t *>result + i, word)


cdef inline int integer_flags(bint has_nan, bint is_outside, const Stage *stage) noexcept nogil:
    return INVALID if has_nan or (is_outside and not stage.policy & SATURATE) else 0


cdef inline double first_beyond(asc_type kind) noexcept nogil:
    """The power of two above the type's highest value."""
    return 2.0 * ((highest_integer(kind) >> 1) + 1)


cdef inline void store_wide(char *result, size_t i, int size, U64 word) noexcept nogil:
    if size == 8:
        store(<uint64_t *>result + i, word)
    else:
        store_words(result, i, size, narrow(word))


cdef inline U64 saturated_wide(F64 x, const Stage *stage, int *flags) noexcept nogil:
    """Any whole number, infinity or NaN as any integer type."""
    cdef F64 lowest = F64(lowest_integer(stage.target)), beyond = F64(first_beyond(stage.target))
    cdef F64 fitting = select(is_nan(x), 0.0, maximum(x, lowest))
    flags[0] |= integer_flags(any(is_nan(x)), any((x < lowest) | (x >= beyond)), stage)
    # The upper half of uint64 has the bits of a negative int64.
    fitting = select(x >= 2.0 ** 63, x - 2.0 ** 64, fitting)
    return select(x >= beyond, U64(highest_integer(stage.target)), as_unsigned(to_int(fitting)))


cdef inline U32 saturated_word(F32 x, const Stage *stage, int *flags) noexcept nogil:
    """The same for the types that int32 holds."""
    cdef F32 lowest = F32(lowest_integer(stage.target)), beyond = F32(first_beyond(stage.target))
    cdef F32 fitting = select(is_nan(x), 0.0, maximum(x, lowest))
    flags[0] |= integer_flags(any(is_nan(x)), any((x < lowest) | (x >= beyond)), stage)
    return select(x >= beyond, U32(highest_integer(stage.target)), as_unsigned(to_int(fitting)))


cdef inline int to_integer(
    const char *source, char *result, size_t count, size_t index, Stage stage,
    asc_type kind, asc_rounding rounding,
) noexcept nogil:
    """From a float type that float32 holds. For an unsigned target, the sign counts as large."""
    cdef int size = size_of(stage.target)
    cdef U32 counted = U32(UINT32_MAX >> (not is_unsigned(stage.target)))
    cdef U32 limit = bits(F32(min(first_beyond(stage.target), 2.0 ** 31)))
    cdef Noise noise = start_noise(&stage, index)
    cdef int flags = 0
    cdef size_t i = 0
    cdef F32 x
    while i < count:
        x = load_float32(source, i, kind, NULL, NULL)
        if rounding != ASC_TRUNC:  # which to_int does
            x = round_whole(x, rounding, next_noise(&noise))
        if rarely(column_maximum(bits(x) & counted) >= limit):
            if highest_integer(stage.target) <= INT32_MAX:
                store_words(result, i, size, saturated_word(trunc(x), &stage, &flags))
            else:
                store_wide(result, i, size, saturated_wide(widen(trunc(x)), &stage, &flags))
        elif size == 8:
            store(<int64_t *>result + i, widen(to_int(x)))
        else:
            store_words(result, i, size, as_unsigned(to_int(x)))
        i += LANES
    return flags


cdef inline int float64_to_integer(
    const double *source, char *result, size_t count, size_t index, Stage stage,
    asc_rounding rounding,
) noexcept nogil:
    """Adding 1.5 2^52 leaves a whole number below 2^51 in the low bits."""
    cdef int size = size_of(stage.target)
    cdef F64 shift = F64(1.5 * 2.0 ** 52)
    cdef int64_t lowest = max(lowest_integer(stage.target), -(1LL << 50))
    cdef U64 start = bits(shift) + <uint64_t>lowest
    cdef U64 span = U64(min(highest_integer(stage.target), 1ULL << 50) - lowest)
    cdef Noise noise = start_noise(&stage, index)
    cdef int flags = 0
    cdef size_t i = 0
    cdef F64 x
    cdef U64 shifted
    while i < count:
        read_ahead(source, i, 8)
        x = round_whole(load(source + i), rounding, next_noise(&noise))
        shifted = bits(x + shift)
        if rarely(shifted - start > span):
            store_wide(result, i, size, saturated_wide(x, &stage, &flags))
        elif size == 8:
            store(<uint64_t *>result + i, shifted - bits(shift))
        else:
            store_words(result, i, size, narrow(shifted))
        i += LANES
    return flags


cdef inline U32 load_words(const char *source, size_t i, asc_type kind) noexcept nogil:
    if kind == ASC_INT8:
        return as_unsigned(load(<const int8_t *>source + i))
    if kind == ASC_INT16:
        return as_unsigned(load(<const int16_t *>source + i))
    if kind == ASC_UINT8:
        return load(<const uint8_t *>source + i)
    if kind == ASC_UINT16:
        return load(<const uint16_t *>source + i)
    return load(<const uint32_t *>source + i)


cdef inline int int32_to_integer(
    const char *source, char *result, size_t count, const Stage *stage, asc_type kind
) noexcept nogil:
    """From any integer type of up to 32 bits."""
    cdef int size = size_of(stage.target)
    cdef int32_t lowest = max(lowest_integer(kind), lowest_integer(stage.target))
    cdef uint32_t highest = min(highest_integer(kind), highest_integer(stage.target))
    cdef U32 changed = U32(0)
    cdef size_t i = 0
    cdef U32 word, clamped
    while i < count:
        word = load_words(source, i, kind)
        if is_unsigned(kind):
            clamped = minimum(word, U32(highest))
        else:
            clamped = as_unsigned(minimum(maximum(as_signed(word), I32(lowest)), I32(highest)))
        changed = changed | (clamped ^ word)
        if size < 8:
            store_words(result, i, size, clamped)
        elif is_unsigned(kind):
            store(<uint64_t *>result + i, widen(clamped))
        else:
            store(<int64_t *>result + i, widen(as_signed(clamped)))
        i += LANES
    return integer_flags(False, any(changed != 0), stage)


cdef inline int small_to_small(
    const Small *source, SmallWord *result, size_t count, const Stage *stage, asc_type kind
) noexcept nogil:
    """A plain loop, which compilers vectorise without widening the elements to 32-bit lanes."""
    cdef Small lowest = max(lowest_integer(kind), lowest_integer(stage.target))
    cdef Small highest = min(highest_integer(kind), highest_integer(stage.target))
    cdef Small changed = 0, word, clamped
    cdef size_t i
    for i in range(count & -<size_t>LANES):
        word = source[i]
        clamped = min(max(word, lowest), highest)
        changed |= clamped ^ word
        result[i] = <SmallWord>clamped
    return integer_flags(False, changed != 0, stage)


cdef inline int small_to_integer(
    const Small *source, char *result, size_t count, const Stage *stage, asc_type kind
) noexcept nogil:
    if size_of(stage.target) == 1:
        return small_to_small(source, <uint8_t *>result, count, stage, kind)
    if size_of(stage.target) == 2:
        return small_to_small(source, <uint16_t *>result, count, stage, kind)
    return int32_to_integer(<const char *>source, result, count, stage, kind)


cdef inline int int64_to_integer(
    const uint64_t *source, char *result, size_t count, const Stage *stage, asc_type kind
) noexcept nogil:
    cdef int size = size_of(stage.target)
    cdef int64_t lowest = lowest_integer(stage.target)
    cdef uint64_t highest = min(highest_integer(kind), highest_integer(stage.target))
    cdef U64 changed = U64(0)
    cdef size_t i = 0
    cdef U64 word, clamped
    while i < count:
        read_ahead(source, i, 8)
        word = load(source + i)
        if is_unsigned(kind):
            clamped = minimum(word, U64(highest))
        else:
            clamped = as_unsigned(minimum(maximum(as_signed(word), I64(lowest)), I64(highest)))
        changed = changed | (clamped ^ word)
        store_wide(result, i, size, clamped)
        i += LANES
    return integer_flags(False, any(changed != 0), stage)

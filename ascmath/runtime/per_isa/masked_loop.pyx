"""The loop of the masked operations and expint: sweeps over the bits, around a kernel if any."""

# vectors: avx512=4, avx2=2, neon=2

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from ascmath.casting cimport *
from ascmath.casting.formats cimport Format, float_format, is_integer, size_of
from ascmath.casting.masked cimport *
from ascmath.casting.to_integers cimport store_words
from ascmath.lanes cimport *
from ascmath.runtime cimport (
    BFLOAT16,
    BLOCK,
    FLOAT16,
    FLOAT32,
    INVALID,
    OVERFLOW,
    UNDERFLOW,
    Buffer,
    evaluate,
)

ctypedef fused Word:
    U32
    U64

# One pass over a block. A lane that the mask turns off gets `kept`'s value, or else `filler`.
cdef struct Sweep:
    int operation
    asc_type kind
    bint flushes
    const uint8_t *mask
    const char *kept
    uint32_t filler


cdef inline Word load_word(const char *source, size_t i, int size, Word like) noexcept nogil:
    if Word is U64:
        return load(<const uint64_t *>source + i)
    else:
        if size == 4:
            return load(<const uint32_t *>source + i)
        if size == 2:
            return load(<const uint16_t *>source + i)
        return load(<const uint8_t *>source + i)


cdef inline Word on_integer(Word word, int operation, Word sign) noexcept nogil:
    if operation == ASC_ABS:
        return select(has_bits(word, sign), -word, word)
    if operation == ASC_NEG:
        return -word
    if operation == ASC_RELU:
        return select(has_bits(word, sign), 0, word)
    return word ^ (sign + sign - 1) if operation == ASC_BITWISE_NOT else word


cdef inline Mask is_below_zero(U32 word, Format form) noexcept nogil:
    return word - (form.sign + 1) < form.infinity


cdef inline U32 on_float(U32 word, int operation, Format form) noexcept nogil:
    cdef U32 magnitude = word & ~form.sign
    if operation == ASC_ABS:
        return magnitude
    if operation == ASC_NEG:
        return word ^ form.sign
    if operation == ASC_RELU:
        word = select(word == magnitude, word, U32(0))
        return select(magnitude > form.infinity, U32(form.nan), word)
    if operation == NEGATIVE_TO_NAN:
        return select(is_below_zero(word, form), U32(form.nan), word)
    if operation == INFINITY_TO_LARGEST:
        return select(word == form.infinity, U32(form.largest), word)
    return word


cdef inline int sweep_words(
    Sweep how, const char *source, char *result, size_t count, int size, Word sign
) noexcept nogil:
    """Returns UNDERFLOW if it flushed anything."""
    cdef Format form = float_format(how.kind)
    cdef bint is_raw = is_integer(how.kind) or how.operation == ASC_BITWISE_NOT
    cdef Mask invalid = nowhere(), flushed = nowhere(), subnormal, live
    cdef size_t i = 0
    cdef Word word, other
    while i < count:
        word = load_word(source, i, size, sign)
        if Word is U64:
            word = on_integer(word, how.operation, sign)
        else:
            if is_raw:
                word = on_integer(word, how.operation, sign)
            else:
                if how.flushes:
                    subnormal = (word & ~sign) - 1 < (1U << form.mantissa_bits) - 1
                    flushed = flushed | subnormal
                    word = select(subnormal, word & sign, word)
                if how.operation == NEGATIVE_TO_NAN:
                    invalid = invalid | is_below_zero(word, form)
                word = on_float(word, how.operation, form)
        if how.mask != NULL:
            live = load(how.mask + i) != 0
            other = load_word(how.kept, i, size, sign) if how.kept else (sign ^ sign) + how.filler
            if Word is U64:
                word = select(widen(live), word, other)
            else:
                word = select(live, word, other)
        if Word is U64:
            store(<uint64_t *>result + i, word)
        else:
            store_words(result, i, size, word)
        i += LANES
    return (INVALID if any(invalid) else 0) | (UNDERFLOW if any(flushed) else 0)


cdef int sweep(Sweep how, const char *source, char *result, size_t count) noexcept nogil:
    cdef int size = size_of(how.kind)
    if size == 8:
        return sweep_words(how, source, result, count, 8, U64(1) << 63)
    if size == 4:
        return sweep_words(how, source, result, count, 4, U32(1) << 31)
    if size == 2:
        return sweep_words(how, source, result, count, 2, U32(1) << 15)
    return sweep_words(how, source, result, count, 1, U32(1) << (
        3 if how.kind == ASC_FLOAT4_E2M1FN else 7))


cdef inline int converted(
    const Masked *masked, const uint8_t *mask, char **operands, size_t count
) noexcept nogil:
    """Casts operand 0 into operand 2. Operand 1 has room to clear the lanes that are off."""
    cdef Cast cast = Cast(masked.source, masked.kind, ASC_NEAREST_EVEN, 0, 0)
    sweep(Sweep(COPY, masked.source, False, mask, NULL, 0), operands[0], operands[1], count)
    return apply_cast(&cast, operands + 1, NULL, count, 0)


cdef inline int around_kernel(
    const Masked *masked, Sweep last, const char *source, char *scratch, char *result, size_t count
) noexcept nogil:
    """Lanes that are off go through the kernel as 1, which raises no flag."""
    cdef Format form = float_format(masked.kind)
    cdef uint32_t one = <uint32_t>(1 - form.min_exponent) << form.mantissa_bits
    cdef Sweep first = Sweep(COPY, masked.kind, last.flushes, last.mask, NULL, one)
    cdef uint8_t types[2]
    cdef char *operands[2]
    cdef int silenced = 0, flags
    last.operation = COPY
    if masked.operation == EXPINT:
        first.operation = NEGATIVE_TO_NAN
        if masked.kind != ASC_FLOAT32:
            last.operation = INFINITY_TO_LARGEST
            silenced = OVERFLOW
    types[0] = FLOAT32 if masked.kind == ASC_FLOAT32 else BFLOAT16
    if masked.kind == ASC_FLOAT16:
        types[0] = FLOAT16
    types[1] = types[0]
    if masked.operation != EXPINT and last.mask == NULL and not last.flushes:
        operands[0] = <char *>source
        operands[1] = result
        return evaluate(masked.function, types, operands, NULL, count)
    operands[0] = operands[1] = scratch
    flags = sweep(first, source, scratch, count) & INVALID
    flags |= evaluate(masked.function, types, operands, NULL, count) & ~silenced
    return flags | sweep(last, scratch, result, count)


cdef public int masked_loop "PER_ISA(masked_loop)"(
    char **operands, size_t count, size_t first_index, const void *parameters
) noexcept nogil:
    cdef const Masked *masked = <const Masked *>parameters
    cdef Sweep how = Sweep(masked.operation, masked.kind, masked.options & ASC_FTZ, NULL, NULL, 0)
    cdef int inputs = input_count(masked), flags = 0
    cdef size_t size = size_of(masked.kind), done = 0, length
    cdef Buffer buffers[2]
    cdef char *chain[3]
    cdef char *result
    chain[1] = buffers[0].bytes
    chain[2] = buffers[1].bytes
    while done < count:
        length = min(count - done, <size_t>BLOCK)
        chain[0] = operands[0] + done * size_of(masked.source)
        result = operands[inputs] + done * size
        if inputs > 1:
            how.mask = <const uint8_t *>operands[1] + done
        if inputs > 2:
            how.kept = operands[2] + done * size
        if masked.source != masked.kind:
            flags |= converted(masked, how.mask, chain, length)
            chain[0] = chain[2]
        if masked.function == NULL:
            sweep(how, chain[0], result, length)
        else:
            flags |= around_kernel(masked, how, chain[0], chain[2], result, length)
        done += length
    return flags

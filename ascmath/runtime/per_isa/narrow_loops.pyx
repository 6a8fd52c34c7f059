"""Loops that work on 16-bit elements as they are, two to a lane. They need MAX_LANES elements."""

# vectors: avx512=1, avx2=1, neon=1

from libc.stdint cimport uint16_t, uint32_t
from libc.string cimport memcpy

from ascmath.lanes cimport LANES, U32, any, load, store
from ascmath.runtime cimport (
    BLOCK, DIVIDE, FLOAT16, INVALID, OVERFLOW, UNDERFLOW, Evaluation, Table,
)

cdef extern from * nogil:
    """
    #include "ascmath/runtime/runtime.h"
    extern "C" LoopFunction PER_ISA(adapted_loop);
    static const uint32_t BOTH = 0x00010001, SIGNS = 0x8000 * BOTH, MAGNITUDES = 0x7FFF * BOTH;
    """
    const uint32_t BOTH, SIGNS, MAGNITUDES
    int adapted_loop "PER_ISA(adapted_loop)"(char **, size_t, size_t, const void *)


cdef inline U32 pairs(const uint16_t *source) noexcept nogil:
    return load(<const uint32_t *>source)


cdef public int sign_loop "PER_ISA(sign_loop)"(
    char **operands, size_t count, size_t _first_index, const void *parameters
) noexcept nogil:
    """fabsf and copysignf."""
    cdef int inputs = (<const Evaluation *>parameters).function.inputs
    cdef uint16_t *x = <uint16_t *>operands[0]
    cdef uint16_t *y = <uint16_t *>operands[inputs - 1]
    cdef uint16_t *results = <uint16_t *>operands[inputs]
    cdef uint32_t signs = SIGNS if inputs == 2 else 0
    cdef size_t i = 0
    while i < count:
        store(<uint32_t *>(results + i), (pairs(x + i) & MAGNITUDES) | (pairs(y + i) & signs))
        i += 2 * LANES
    return 0


cdef inline void look_up(
    const uint16_t *table, const uint16_t *x, uint16_t *results, size_t count
) noexcept nogil:
    """Plain loads, which beat the gather instructions."""
    cdef uint32_t pair
    cdef size_t i = 0
    cdef int k
    while i < count:
        for k in range(0, 16, 2):
            memcpy(&pair, x + i + k, 4)
            pair = table[pair & 0xFFFF] | <uint32_t>table[pair >> 16] << 16
            memcpy(results + i + k, &pair, 4)
        i += 16


cdef inline U32 reaches(U32 pair, uint32_t bound) noexcept nogil:
    """Sets the top bit of each half whose magnitude is at least the bound."""
    return (pair & MAGNITUDES) + (0x8000 - bound) * BOTH


cdef inline bint has_top_bit(U32 pair) noexcept nogil:
    return any((pair & SIGNS) != 0)


cdef inline bint all_finite_and_nonzero(
    const uint16_t *results, size_t count, uint32_t infinity
) noexcept nogil:
    cdef U32 unusual = U32(0)
    cdef size_t i = 0
    while i < count:
        unusual = unusual | reaches(pairs(results + i), infinity) | ~reaches(pairs(results + i), 1)
        i += 2 * LANES
    return not has_top_bit(unusual)


cdef inline int suspected_flags(
    const Table *table, const uint16_t *x, const uint16_t *results, size_t count, uint32_t infinity
) noexcept nogil:
    """At least those that the block raises. Zero, the usual pole, is told apart from overflow."""
    cdef U32 given, result, is_number, is_nan
    cdef U32 invalid = U32(0), infinite = U32(0), vanishes = U32(0), zero = U32(0)
    cdef size_t i = 0
    if all_finite_and_nonzero(results, count, infinity):
        return 0
    while i < count:
        given, result = pairs(x + i), pairs(results + i)
        is_number = reaches(given, 1) & ~reaches(given, infinity + 1)
        is_nan = reaches(result, infinity + 1)
        invalid = invalid | (is_number & is_nan)
        infinite = infinite | (is_number & reaches(result, infinity) & ~is_nan)
        vanishes = vanishes | (is_number & ~reaches(result, 1))
        zero = zero | ~reaches(given, 1)
        i += 2 * LANES
    return (table.zero_flags if has_top_bit(zero) else 0) | table.other_flags & (
        (INVALID if has_top_bit(invalid) else 0)
        | (DIVIDE | OVERFLOW if has_top_bit(infinite) else 0)
        | (UNDERFLOW if has_top_bit(vanishes) else 0)
    )


cdef public int tabulated_loop "PER_ISA(tabulated_loop)"(
    char **operands, size_t count, size_t first_index, const void *parameters
) noexcept nogil:
    """The table holds no flags, so a block that may raise a new one is computed after all."""
    cdef const Evaluation *evaluation = <const Evaluation *>parameters
    cdef uint32_t infinity = 0x7C00 if evaluation.types[0] == FLOAT16 else 0x7F80
    cdef const Table *table = evaluation.table
    cdef uint16_t kept[BLOCK]
    cdef char *block[2]
    cdef uint16_t *x
    cdef uint16_t *results
    cdef size_t done = 0, length, blocks_to_compute = 1
    cdef int flags = 0, unraised
    while done < count:
        length = min(count - done, <size_t>BLOCK)
        x, results = <uint16_t *>operands[0] + done, <uint16_t *>operands[1] + done
        unraised = (table.zero_flags | table.other_flags) & ~flags
        if unraised and results < x + length and x < results + length:
            x = <uint16_t *>memcpy(kept, x, 2 * length)
        look_up(table.results, x, results, length)
        if unraised and unraised & suspected_flags(table, x, results, length, infinity):
            if x != kept:  # more each time, lest every block be done twice
                length = min(count - done, blocks_to_compute * BLOCK)
                blocks_to_compute *= 2
            block[0], block[1] = <char *>x, <char *>results
            flags |= adapted_loop(block, length, first_index + done, parameters)
        done += length
    return flags

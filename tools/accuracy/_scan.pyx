# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
"""The loops that touch every one of 2^32 results, written so that the compiler vectorises them.

Each screen writes the indices of the results that it cannot clear, and returns their count.
"""

from libc.math cimport fabs, isinf, isnan
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

cdef enum:
    RUN = 512  # Values are made and tested this many at a time, in the first-level cache.
    TERMS = 6
    QUIET_NAN = 0x7FC00000

ctypedef fused Word:
    uint8_t
    uint32_t
    uint64_t


cdef inline uint32_t float_bits(float x) noexcept nogil:
    cdef uint32_t word
    memcpy(&word, &x, 4)
    return word


cdef inline bint is_clear(double y, double value, double bound, double limit) noexcept nogil:
    """Whether y has the right sign and is within limit ULPs of anything within bound of value."""
    cdef int64_t y_word, value_word, word
    cdef double binade = max(min(fabs(y), fabs(value)), 2.0 ** -126)
    memcpy(&word, &binade, 8)
    word &= 0x7FF0000000000000LL
    memcpy(&binade, &word, 8)
    memcpy(&y_word, &y, 8)
    memcpy(&value_word, &value, 8)
    return (
        (fabs(y - value) + bound < limit * 2.0 ** -23 * binade)
        & (bound <= fabs(value))
        & (fabs(value) < 2.0 ** 128 - 2.0 ** 104)
        & ((y_word ^ value_word) >= 0)
    )


cdef inline uint32_t saturated_bits(double value) noexcept nogil:
    return <uint32_t>QUIET_NAN if isnan(value) else float_bits(<float>value)


cdef inline double horner(const double *terms, double u) noexcept nogil:
    cdef double total = terms[TERMS - 1]
    cdef int k
    for k in range(1, TERMS):
        total = total * u + terms[TERMS - 1 - k]
    return total


cdef inline int collect(
    const float *y, const double *values, double bound, double growth, double limit, int first,
    int *found
) noexcept nogil:
    """Test one run. The bound grows with the square of the value, by the factor growth."""
    cdef int k, count = 0
    cdef int64_t cleared = 0
    for k in range(RUN):
        cleared += is_clear(y[k], values[k], bound + growth * values[k] * values[k], limit)
    if cleared != RUN:
        for k in range(RUN):
            found[count] = first + k
            count += not is_clear(y[k], values[k], bound + growth * values[k] * values[k], limit)
    return count


cdef inline int collect_unequal(
    const float *y, uint32_t want, int first, int *found
) noexcept nogil:
    cdef int k, count = 0
    cdef uint32_t difference = 0
    for k in range(RUN):
        difference |= float_bits(y[k]) ^ want
    if difference:
        for k in range(RUN):
            found[count] = first + k
            count += float_bits(y[k]) != want
    return count


def screen_polynomials(
    const float[::1] y, const double[:, ::1] terms, const double[::1] bounds, double limit,
    int[::1] found
):
    """Blocks of y against polynomials on [-1, 1).

    A negative bound marks a block that is all zero, infinite or NaN, and a NaN bound one to skip.
    """
    cdef int size = y.shape[0] // bounds.shape[0], count = 0, run, first, block, k
    cdef double values[RUN]
    cdef double start, step = 2.0 / size
    for run in range(y.shape[0] // RUN):
        first = run * RUN
        block = first // size
        if bounds[block] < 0:
            count += collect_unequal(
                &y[first], saturated_bits(terms[block, 0]), first, &found[count]
            )
        elif bounds[block] >= 0:
            start = first % size * step - 1
            for k in range(RUN):
                values[k] = horner(&terms[block, 0], start + k * step)
            count += collect(&y[first], values, bounds[block], 0, limit, first, &found[count])
    return count


def screen_waves(
    const float[::1] y, const double[:, ::1] p, const double[:, ::1] q, const double[::1] bounds,
    const double[::1] cosines, const double[::1] sines, bint is_tangent, double limit,
    int[::1] found
):
    """Blocks of y against p cos + q sin, for polynomials p and q, or against its tangent form."""
    cdef int size = cosines.shape[0], count = 0, run, first, block, k
    cdef double values[RUN]
    cdef double start, u, p0, q0, step = 2.0 / size
    cdef const double *c
    cdef const double *s
    for run in range(y.shape[0] // RUN):
        first = run * RUN
        block = first // size
        start, c, s = first % size * step - 1, &cosines[first % size], &sines[first % size]
        if is_tangent:
            p0, q0 = p[block, 0], q[block, 0]
            for k in range(RUN):
                values[k] = (p0 * c[k] + q0 * s[k]) / (q0 * c[k] - p0 * s[k])
        else:
            for k in range(RUN):
                u = start + k * step
                values[k] = horner(&p[block, 0], u) * c[k] + horner(&q[block, 0], u) * s[k]
        count += collect(
            &y[first], values, bounds[block], is_tangent * bounds[block], limit, first,
            &found[count]
        )
    return count


def screen_values(
    const float[::1] y, const double[::1] values, const double[::1] bounds, double limit,
    int[::1] found
):
    """Each of y against its own estimate."""
    cdef int k, count = 0
    cdef bint is_saturated
    for k in range(y.shape[0]):
        is_saturated = (not fabs(values[k]) < 2.0 ** 129) & (not isinf(bounds[k]))
        found[count] = k
        count += not (
            is_clear(y[k], values[k], bounds[k], limit)
            | (is_saturated & (float_bits(y[k]) == saturated_bits(values[k])))
        )
    return count


def screen_mirror(const uint32_t[::1] y, const uint32_t[::1] mirror, uint32_t sign, int[::1] found):
    """Each of y against the result for the opposite input, whose sign bit differs by sign."""
    cdef int k, count = 0
    cdef uint32_t difference = 0
    for k in range(y.shape[0]):
        difference |= y[k] ^ mirror[k] ^ (sign if mirror[k] != QUIET_NAN else 0)
    if difference:
        for k in range(y.shape[0]):
            found[count] = k
            count += y[k] != mirror[k] ^ (sign if mirror[k] != QUIET_NAN else 0)
    return count


def count_from(uint32_t first, uint32_t[::1] words):
    cdef int k
    for k in range(words.shape[0]):
        words[k] = first + k


def digest(uint32_t first, const Word[::1] results):
    """A sum of hashes of (input, result), so that pieces can be added up in any order."""
    cdef int k
    cdef uint32_t key, word
    cdef uint64_t total = 0
    for k in range(results.shape[0]):
        key = (first + k) * 0x9E3779B1U
        word = <uint32_t>results[k] + key
        if Word is uint64_t:
            word += <uint32_t>(results[k] >> 32) * 0x85EBCA6BU
        total += <uint64_t>(word ^ (word >> 15)) * (key | 1U)
    return total

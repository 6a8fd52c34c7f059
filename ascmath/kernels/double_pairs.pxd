"""Arithmetic on unevaluated sums of two doubles, good to about 2^-100 of the largest operand."""

from ascmath.lanes cimport F64, Mask64, fma, select, sqrt


cdef struct Pair:
    F64 high
    F64 low


cdef inline Pair pair(F64 high, F64 low) noexcept nogil:
    cdef Pair result
    result.high = high
    result.low = low
    return result


cdef inline Pair as_pair(F64 a) noexcept nogil:
    return pair(a, F64(0.0))


cdef inline Pair negated(Pair a) noexcept nogil:
    return pair(-a.high, -a.low)


cdef inline Pair select_pair(Mask64 condition, Pair a, Pair b) noexcept nogil:
    return pair(select(condition, a.high, b.high), select(condition, a.low, b.low))


cdef inline Pair add(Pair a, Pair b) noexcept nogil:
    """Knuth's two-sum. After cancellation the low part may be the larger."""
    cdef F64 high = a.high + b.high
    cdef F64 taken = high - a.high
    return pair(high, ((a.high - (high - taken)) + (b.high - taken)) + (a.low + b.low))


cdef inline Pair normalised(Pair a) noexcept nogil:
    return add(as_pair(a.high), as_pair(a.low))


cdef inline Pair multiply(Pair a, Pair b) noexcept nogil:
    cdef F64 high = a.high * b.high
    return pair(high, fma(a.low, b.high, fma(a.high, b.low, fma(a.high, b.high, -high))))


cdef inline Pair divide(F64 a, Pair b) noexcept nogil:
    cdef F64 high = a / b.high
    return pair(high, fma(-high, b.low, fma(-high, b.high, a)) / b.high)


cdef inline Pair square_root(Pair a) noexcept nogil:
    cdef F64 high = sqrt(a.high)
    return pair(high, (fma(-high, high, a.high) + a.low) / (high + high))


cdef inline int not_unrolled(int count) noexcept nogil:
    """Hides a loop's count. Unrolled, the rare loops over pairs would be most of the code."""
    cdef volatile int hidden = count
    return hidden


cdef inline Pair pair_polynomial(Pair x, const double *table, int terms) noexcept nogil:
    """The table holds each coefficient's high and low parts, from the highest power down."""
    cdef Pair total = pair(F64(table[0]), F64(table[1]))
    cdef int i
    for i in range(2, 2 * not_unrolled(terms), 2):
        total = add(multiply(total, x), pair(F64(table[i]), F64(table[i + 1])))
    return total

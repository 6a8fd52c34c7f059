"""The arithmetic of normf and rnormf."""

from libc.math cimport INFINITY

from ascmath.kernels.ranges cimport is_outside
from ascmath.lanes cimport F32, F64, Mask, narrow, rarely, select, sqrt


cdef inline double sum_in_order(const float *row, int length) noexcept nogil:
    cdef double total = -0.0
    cdef int i
    for i in range(length):
        total += <double>row[i] * row[i]
    return total


cdef inline double joined(double earlier, double later) noexcept nogil:
    """The sum of two sums of squares, in which an infinity beats a NaN."""
    return INFINITY if earlier == INFINITY or later == INFINITY else earlier + later


cdef inline F32 length_from(F64 sum_of_squares, bint reciprocal) noexcept nogil:
    """Narrowing before the root is faster, and costs 0.36 ULP."""
    cdef F64 square = 1.0 / sum_of_squares if reciprocal else sum_of_squares
    cdef Mask is_extreme = is_outside(narrow(square), 2.0**-126, INFINITY)
    if rarely(is_extreme):
        return select(is_extreme, narrow(sqrt(square)), sqrt(narrow(square)))
    return sqrt(narrow(square))

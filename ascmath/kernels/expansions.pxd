"""Functions tabulated as 32 short polynomials, accurate to a fraction of an ULP in float lanes.

A table has a row for each piece: a centre, the value there, and the coefficients of what is added
to it. The centres are chosen so that each value is a float to several more bits than it holds, and
the rest is a small part of the result, so that its rounding errors count for little.
"""

from ascmath.kernels.exp_core cimport exp_pair
from ascmath.lanes cimport F32, U32, fma, lookup_column


cdef inline F32 table_entry(const float *table, int columns, U32 piece, int column) noexcept nogil:
    return lookup_column(table, piece, (columns + 3) // 4 * 4, column)


cdef inline F32 row_polynomial(
    F32 offset, U32 piece, const float *table, int columns, int first
) noexcept nogil:
    """The polynomial whose coefficients are the columns from `first` on."""
    cdef F32 total = table_entry(table, columns, piece, columns - 1)
    cdef int column
    for column in range(columns - 2, first - 1, -1):
        total = fma(total, offset, table_entry(table, columns, piece, column))
    return total


cdef inline (F32, F32, F32) expand(
    F32 x, U32 piece, const float *table, int columns
) noexcept nogil:
    """(value, offset, slope), where the function is value + offset slope."""
    cdef F32 offset = x - table_entry(table, columns, piece, 0)
    cdef F32 value = table_entry(table, columns, piece, 1)
    return value, offset, row_polynomial(offset, piece, table, columns, 2)


cdef inline (F32, F32) expansion_times_exp(
    F32 value, F32 offset, F32 slope, F32 power, F32 power_low
) noexcept nogil:
    """(value + offset slope) e^(power + power_low), as a float and an exponent to scale it by."""
    cdef F32 high, low, exponent
    high, low, exponent = exp_pair(power, power_low)
    return fma(value, high, fma(fma(offset, slope, value), low, offset * high * slope)), exponent


cdef inline F32 expand_beside_line(
    F32 x, U32 piece, const float *table, int columns
) noexcept nogil:
    """A function with zeros, near which the linear term is most of the result.

    The third column is a slope of so few bits that the line through the centre is exact.
    """
    cdef F32 offset = x - table_entry(table, columns, piece, 0)
    cdef F32 value = table_entry(table, columns, piece, 1)
    cdef F32 line = fma(offset, table_entry(table, columns, piece, 2), value)
    return fma(offset, row_polynomial(offset, piece, table, columns, 3), line)

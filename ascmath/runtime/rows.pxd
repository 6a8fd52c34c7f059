"""normf and rnormf: the length of each row of a table.

Squares are exact in double, and are added there in an order that depends only on the row's length,
so the bits do not depend on the path, the strides or the threads. A very long row is cut into
segments, which threads share, and a segment into pieces; per_isa/row_norms.pyx sums a piece.
"""

from libc.stddef cimport ptrdiff_t

cdef extern from "ascmath/runtime/rows.h" nogil:
    enum:
        INTERLEAVED
        MOST_ROWS

    ctypedef struct Rows:
        const char *x
        char *result
        size_t count
        size_t length
        ptrdiff_t x_stride
        ptrdiff_t result_stride
        ptrdiff_t step
        int x_type
        int result_type
        bint reciprocal

    # Runs under the default control bits, on several threads if that pays, and raises the flags.
    void row_norms "asc_internal_row_norms"(const Rows *rows)

"""Shares the rows of normf and rnormf among threads."""

from libc.stddef cimport ptrdiff_t

from ascmath.runtime cimport (
    Environment,
    active_isa,
    enter_default_environment,
    parallel,
    restore_environment,
    size_of,
)
from ascmath.runtime.row_sums cimport joined
from ascmath.runtime.rows cimport MOST_ROWS, Rows

ctypedef int (*Stage)(const Rows *rows, double *sums) noexcept nogil

cdef extern from *:
    """
    DECLARE_PER_ISA(RowStage, sum_squares)
    DECLARE_PER_ISA(RowStage, store_lengths)
    """
    const Stage sum_squares_by_isa[]
    const Stage store_lengths_by_isa[]

cdef enum:
    GRAIN = 32768  # elements
    LONGEST_UNCUT = 4 * GRAIN
    MOST_SEGMENTS = 64
    LONG_ROWS_AT_ONCE = 32

ctypedef struct Segments:
    Rows rows
    size_t length
    double (*sums)[LONG_ROWS_AT_ONCE]


cdef inline Rows some_rows(const Rows *rows, size_t start, size_t count) noexcept nogil:
    cdef Rows some = rows[0]
    some.x += <ptrdiff_t>start * rows.x_stride
    some.result += <ptrdiff_t>start * rows.result_stride
    some.count = count
    return some


cdef int run_rows(const void *context, size_t start, size_t stop) noexcept nogil:
    cdef double sums[MOST_ROWS]
    cdef Rows some
    cdef int isa = active_isa(), flags = 0
    while start < stop:
        some = some_rows(<const Rows *>context, start, min(stop - start, <size_t>MOST_ROWS))
        flags |= sum_squares_by_isa[isa](&some, sums)
        flags |= store_lengths_by_isa[isa](&some, sums)
        start += some.count
    return flags


cdef int run_segments(const void *context, size_t start, size_t stop) noexcept nogil:
    cdef const Segments *segments = <const Segments *>context
    cdef Rows part = segments.rows
    cdef int flags = 0
    while start < stop:
        part.x = segments.rows.x + <ptrdiff_t>start * part.step
        part.length = min(stop - start, segments.length)
        flags |= sum_squares_by_isa[active_isa()](&part, segments.sums[start // segments.length])
        start += part.length
    return flags


cdef int run_long_rows(const Rows *rows) noexcept nogil:
    cdef double sums[MOST_SEGMENTS][LONG_ROWS_AT_ONCE]
    cdef Segments segments
    cdef size_t start = 0, segment, row
    cdef int flags = 0
    segments.length = GRAIN * ((rows.length - 1) // (GRAIN * MOST_SEGMENTS) + 1)
    segments.sums = sums
    while start < rows.count:
        segments.rows = some_rows(rows, start, min(rows.count - start, <size_t>LONG_ROWS_AT_ONCE))
        flags |= parallel(run_segments, &segments, rows.length, segments.length)
        for segment in range(1, (rows.length - 1) // segments.length + 1):
            for row in range(segments.rows.count):
                sums[0][row] = joined(sums[0][row], sums[segment][row])
        flags |= store_lengths_by_isa[active_isa()](&segments.rows, sums[0])
        start += segments.rows.count
    return flags


cdef public void asc_internal_row_norms(const Rows *rows) noexcept nogil:
    cdef Environment saved = enter_default_environment()
    cdef size_t grain
    cdef int flags
    if rows.length > LONGEST_UNCUT:
        flags = run_long_rows(rows)
    elif rows.count * rows.length <= GRAIN or rows.result == rows.x:  # in place, order matters
        flags = run_rows(rows, 0, rows.count)
    else:
        # Whole vectors of rows, which also keeps neighbouring columns with one thread.
        grain = (GRAIN // rows.length // 16 + 1) * 16
        if rows.step != size_of(rows.x_type):
            grain = max(grain, <size_t>MOST_ROWS)
        flags = parallel(run_rows, rows, rows.count, grain)
    restore_environment(saved, flags)

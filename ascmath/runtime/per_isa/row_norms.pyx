"""Sums the squares in a block of rows, and takes the roots.

Each piece of a row is summed by `sum_in_order` if it is short. Otherwise its first
length % INTERLEAVED elements start the running sums, the rest are dealt to them in turn, and
neighbouring sums are added in pairs. Lanes run along the rows or across them, as the layout suits,
and both ways keep that order.
"""

# vectors: avx512=1, avx2=2, neon=4

from libc.math cimport INFINITY
from libc.stddef cimport ptrdiff_t
from libc.stdint cimport int32_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from ascmath.lanes cimport (
    F32,
    F64,
    LANES,
    abs,
    is_nan,
    is_nan_or_inf,
    load,
    maximum,
    narrow,
    nowhere,
    rarely,
    select,
    store,
    widen,
)
from ascmath.runtime cimport BFLOAT16, FLOAT16, FLOAT32, FLOAT64, size_of
from ascmath.runtime.conversions cimport narrow_inputs, narrow_results, widen_inputs
from ascmath.runtime.results cimport canonical, flags_for
from ascmath.runtime.row_sums cimport joined, length_from, sum_in_order
from ascmath.runtime.rows cimport INTERLEAVED, MOST_ROWS, Rows
from ascmath.runtime.strides cimport move_strided

cdef extern from *:
    """
    static const int32_t POSITIONS[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    """
    const int32_t POSITIONS[]

cdef enum:
    PIECE = 2048
    ROWS_PER_FOLD = 32
    FEWEST_ACROSS = 8


cdef inline size_t padded(size_t count) noexcept nogil:
    return (count + LANES - 1) & -<size_t>LANES


cdef inline void copy_strided(
    char *target, ptrdiff_t target_stride, const char *source, ptrdiff_t source_stride,
    size_t count, int size,
) noexcept nogil:
    if target_stride == source_stride == size:
        memcpy(target, source, count * size)
    elif size == 2:
        move_strided(<uint16_t *>NULL, target, target_stride, source, source_stride, count)
    elif size == 4:
        move_strided(<uint32_t *>NULL, target, target_stride, source, source_stride, count)
    else:
        move_strided(<uint64_t *>NULL, target, target_stride, source, source_stride, count)


cdef int convert(const char *source, float *target, size_t count, int kind) noexcept nogil:
    if kind == FLOAT64:
        return narrow_inputs(<const double *>source, target, count)
    if kind == FLOAT16:
        widen_inputs(<const uint16_t *>source, target, count, FLOAT16)
    else:
        widen_inputs(<const uint16_t *>source, target, count, BFLOAT16)
    return 0


cdef int stage(
    float *target, const char *source, ptrdiff_t stride, size_t count, int kind
) noexcept nogil:
    """Copies up to PIECE elements as float32, and pads them with zeros to whole vectors."""
    cdef double raw[PIECE + INTERLEAVED]
    cdef int size = size_of(kind), flags = 0
    cdef size_t whole = count & -<size_t>LANES
    if kind == FLOAT32:
        if whole < count:
            store(target + whole, F32(0.0))
        copy_strided(<char *>target, 4, source, stride, count, 4)
        return 0
    if stride == size:
        flags = convert(source, target, whole, kind)
        source, target, count = source + whole * size, target + whole, count - whole
    memset(<char *>raw + count * size, 0, LANES * sizeof(double))
    if size == 2:
        copy_strided(<char *>raw, 2, source, stride, count, 2)
    else:
        copy_strided(<char *>raw, 8, source, stride, count, 8)
    return flags | convert(<char *>raw, target, count, kind)


cdef inline F64 squared(F32 x) noexcept nogil:
    return widen(x) * widen(x)


cdef inline void sum_short_rows(
    const float *x, ptrdiff_t stride, int length, size_t count, double *sums
) noexcept nogil:
    """Given a constant length and stride, compilers vectorise this across the rows."""
    cdef ptrdiff_t row
    for row in range(<ptrdiff_t>count):
        sums[row] = sum_in_order(x + row * stride, length)


cdef inline void deal_squares(const float *row, size_t length, double *running) noexcept nogil:
    cdef F64 totals[INTERLEAVED]
    cdef size_t i = length % INTERLEAVED
    cdef int k
    for k in range(INTERLEAVED // LANES):
        totals[k] = squared(select(load(POSITIONS + k * LANES) < i, load(row + k * LANES), 0.0))
    while i < length:
        for k in range(INTERLEAVED // LANES):
            totals[k] = totals[k] + squared(load(row + i + k * LANES))
        i += INTERLEAVED
    for k in range(INTERLEAVED // LANES):
        store(running + k * LANES, totals[k])


cdef inline void add_pairs(const double *source, double *target, size_t count) noexcept nogil:
    cdef size_t i
    for i in range(count):
        target[i] = source[2 * i] + source[2 * i + 1]


cdef inline void sum_long_rows(
    const float *x, ptrdiff_t stride, size_t length, size_t count, double *sums
) noexcept nogil:
    cdef double running[ROWS_PER_FOLD * INTERLEAVED]
    cdef double halved[ROWS_PER_FOLD * 8]
    cdef size_t done = 0, some, row
    while done < count:
        some = min(count - done, <size_t>ROWS_PER_FOLD)
        for row in range(some):
            deal_squares(x + <ptrdiff_t>(done + row) * stride, length, running + row * INTERLEAVED)
        add_pairs(running, halved, 8 * some)
        add_pairs(halved, running, 4 * some)
        add_pairs(running, halved, 2 * some)
        add_pairs(halved, sums + done, some)
        done += some


cdef inline bint has_infinity(const float *row, size_t length) noexcept nogil:
    cdef int found = 0
    cdef size_t i
    for i in range(length):
        found |= (row[i] == INFINITY) | (row[i] == -INFINITY)
    return found


cdef void sum_floats(
    const float *x, ptrdiff_t stride, size_t length, size_t count, double *sums
) noexcept nogil:
    cdef size_t row
    cdef long nans = 0
    if length >= INTERLEAVED:
        sum_long_rows(x, stride, length, count, sums)
    elif <ptrdiff_t>length == stride == 2:
        sum_short_rows(x, 2, 2, count, sums)
    elif <ptrdiff_t>length == stride == 3:
        sum_short_rows(x, 3, 3, count, sums)
    elif <ptrdiff_t>length == stride == 4:
        sum_short_rows(x, 4, 4, count, sums)
    elif <ptrdiff_t>length == stride == 8:
        sum_short_rows(x, 8, 8, count, sums)
    else:
        sum_short_rows(x, stride, length, count, sums)
    for row in range(count):
        nans += sums[row] != sums[row]
    for row in range(count if nans else 0):
        if sums[row] != sums[row] and has_infinity(x + <ptrdiff_t>row * stride, length):
            sums[row] = INFINITY


cdef int sum_along(const Rows *rows, double *sums) noexcept nogil:
    """For rows of at most a piece."""
    cdef float staged[PIECE]
    cdef size_t length = rows.length, done = 0, some = 1
    cdef bint has_no_gaps = rows.x_stride == <ptrdiff_t>length * rows.step
    cdef int flags = 0
    if rows.x_type == FLOAT32 and rows.step == sizeof(float):
        sum_floats(<const float *>rows.x, rows.x_stride // 4, length, rows.count, sums)
        return 0
    while done < rows.count:
        if has_no_gaps:
            some = min(rows.count - done, PIECE // length)
        flags |= stage(
            staged, rows.x + <ptrdiff_t>done * rows.x_stride, rows.step, some * length, rows.x_type
        )
        sum_floats(staged, length, length, some, sums + done)
        done += some
    return flags


cdef int sum_across(const Rows *rows, double *sums) noexcept nogil:
    """For rows of at most a piece, a column at a time."""
    cdef double running[INTERLEAVED][MOST_ROWS]
    cdef float largest[MOST_ROWS]
    cdef float staged[MOST_ROWS]
    cdef size_t count = padded(rows.count), head = rows.length % INTERLEAVED, column, i
    cdef int width = INTERLEAVED if rows.length >= INTERLEAVED else 1, flags = 0, k
    cdef bint is_ready = rows.x_type == FLOAT32 and rows.x_stride == 4 and count == rows.count
    cdef const float *x
    cdef double *totals
    memset(largest, 0, count * sizeof(float))
    for k in range(width):
        memset(running[k], 0, count * sizeof(double))
    for column in range(rows.length):
        x = <const float *>(rows.x + <ptrdiff_t>column * rows.step)
        if not is_ready:
            flags |= stage(staged, <const char *>x, rows.x_stride, rows.count, rows.x_type)
            x = staged
        totals = running[(column if column < head else column - head) & (width - 1)]
        i = 0
        while i < count:
            store(totals + i, load(totals + i) + squared(load(x + i)))
            store(largest + i, maximum(abs(load(x + i)), load(largest + i)))
            i += LANES
    while width > 1:
        width //= 2
        for k in range(width):
            for i in range(count):
                running[k][i] = running[2 * k][i] + running[2 * k + 1][i]
    for i in range(rows.count):
        sums[i] = INFINITY if largest[i] == INFINITY else running[0][i]
    return flags


cdef inline bint is_better_across(const Rows *rows) noexcept nogil:
    if rows.count < FEWEST_ACROSS or (rows.x_type == FLOAT32 and rows.step == sizeof(float)):
        return False
    if rows.length < INTERLEAVED:
        return rows.x_stride != <ptrdiff_t>rows.length * rows.step
    return max(rows.x_stride, -rows.x_stride) < max(rows.step, -rows.step)


cdef public int sum_squares "PER_ISA(sum_squares)"(const Rows *rows, double *sums) noexcept nogil:
    cdef double later[MOST_ROWS]
    cdef Rows piece = rows[0]
    cdef size_t done = 0, row
    cdef int flags = 0
    if rows.length == 0:
        memset(sums, 0, rows.count * sizeof(double))
    while done < rows.length:
        piece.x = rows.x + <ptrdiff_t>done * rows.step
        piece.length = min(rows.length - done, <size_t>PIECE)
        if is_better_across(&piece):
            flags |= sum_across(&piece, <double *>later if done else sums)
        else:
            flags |= sum_along(&piece, <double *>later if done else sums)
        for row in range(rows.count if done else 0):
            sums[row] = joined(sums[row], later[row])
        done += piece.length
    return flags


cdef public int store_lengths "PER_ISA(store_lengths)"(
    const Rows *rows, double *sums
) noexcept nogil:
    """`sums` must have room for whole vectors."""
    cdef float lengths[MOST_ROWS]
    cdef uint16_t narrowed[MOST_ROWS]
    cdef size_t count = rows.count, i
    cdef F64 total
    cdef F32 result
    cdef int flags = 0
    for i in range(count, padded(count)):
        sums[i] = 1
    i = 0
    while i < count:
        total = load(sums + i)
        result = length_from(total, rows.reciprocal)
        if rarely(is_nan_or_inf(result)):
            flags |= flags_for(
                result, is_nan(result), narrow(is_nan_or_inf(total)), narrow(total == 0), nowhere()
            )
            result = canonical(result)
        store(lengths + i, result)
        i += LANES
    if rows.result_type == FLOAT32:
        copy_strided(rows.result, rows.result_stride, <char *>lengths, 4, count, 4)
    else:
        flags |= narrow_results(lengths, narrowed, count, rows.result_type)
        copy_strided(rows.result, rows.result_stride, <char *>narrowed, 2, count, 2)
    return flags

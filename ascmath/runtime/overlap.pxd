"""How much reordering the overlap between a call's operands allows."""

from libc.stddef cimport ptrdiff_t

cdef enum Overlap:
    DISJOINT
    IN_PLACE  # an element may be computed only once
    READS_AHEAD  # and blocks must go in order
    FEEDS_BACK  # an element may read the one before, as in accumulate and reduce


cdef inline Overlap overlap_between(
    const char *source, ptrdiff_t source_stride, ptrdiff_t source_size,
    const char *target, ptrdiff_t target_stride, ptrdiff_t target_size,
    size_t count,
) noexcept nogil:
    cdef ptrdiff_t lead = <size_t>source - <size_t>target
    cdef ptrdiff_t source_span = source_stride * <ptrdiff_t>(count - 1)
    cdef ptrdiff_t target_span = target_stride * <ptrdiff_t>(count - 1)
    if (lead + min(source_span, 0) >= max(target_span, 0) + target_size
            or lead + max(source_span, 0) + source_size <= min(target_span, 0)):
        return DISJOINT
    cdef ptrdiff_t step = max(target_stride, -target_stride), phase
    if step < max(source_size, target_size):
        # Narrowing onto the start of the source still writes behind what it reads.
        if step == target_stride != 0 and lead >= 0 and source_stride >= step:
            return READS_AHEAD
        return FEEDS_BACK
    if source_stride == target_stride:
        if lead == 0:
            return IN_PLACE
        phase = (lead % step + step) % step
        if target_size <= phase <= step - source_size:
            return DISJOINT  # two columns of one table
    if target_stride > 0 and lead >= 0 and source_stride >= target_stride:
        return READS_AHEAD
    if target_stride < 0 and lead <= 0 and source_stride <= target_stride:
        return READS_AHEAD if lead + source_size <= target_size else FEEDS_BACK
    return FEEDS_BACK

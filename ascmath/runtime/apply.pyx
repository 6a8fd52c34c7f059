"""Fits a loop over whole contiguous vectors to any length, strides and overlap."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from ascmath.runtime cimport (
    BLOCK,
    MAX_OPERANDS,
    Buffer,
    Environment,
    Job,
    enter_default_environment,
    parallel,
    restore_environment,
)
from ascmath.runtime.overlap cimport DISJOINT, FEEDS_BACK, IN_PLACE, Overlap, overlap_between

cdef enum:
    CACHE_LINE = 64
    WORTH_ALIGNING = 512
    # Below this, reading the clock to size up the work would itself show.
    WORTH_TIMING = 32768
    GRAIN = 4096

ctypedef struct Call:
    const Job *job
    char **operands
    ptrdiff_t strides[MAX_OPERANDS]
    bint is_contiguous
    Overlap overlap

ctypedef fused Element:
    uint8_t
    uint16_t
    uint32_t
    uint64_t


cdef inline void gather_as(
    Element *buffer, const char *source, ptrdiff_t stride, size_t count, size_t padded
) noexcept nogil:
    """Pads with the first element, which raises no flag and takes no branch of its own."""
    cdef Element element
    cdef size_t i
    memcpy(&element, source, sizeof(Element))
    if stride == 0 or count < padded:
        for i in range(padded):
            buffer[i] = element
    if stride == sizeof(Element):
        memcpy(buffer, source, count * sizeof(Element))
    elif stride != 0:
        for i in range(count):
            memcpy(buffer + i, source + <ptrdiff_t>i * stride, sizeof(Element))


cdef inline void scatter_as(
    const Element *buffer, char *target, ptrdiff_t stride, size_t count
) noexcept nogil:
    cdef size_t i
    if stride == sizeof(Element):
        memcpy(target, buffer, count * sizeof(Element))
    else:
        for i in range(count):
            memcpy(target + <ptrdiff_t>i * stride, buffer + i, sizeof(Element))


cdef void gather(
    char *buffer, const char *source, ptrdiff_t stride, int size, size_t count, size_t padded
) noexcept nogil:
    if size == 4:
        gather_as(<uint32_t *>buffer, source, stride, count, padded)
    elif size == 8:
        gather_as(<uint64_t *>buffer, source, stride, count, padded)
    elif size == 2:
        gather_as(<uint16_t *>buffer, source, stride, count, padded)
    else:
        gather_as(<uint8_t *>buffer, source, stride, count, padded)


cdef void scatter(
    char *buffer, char *target, ptrdiff_t stride, int size, size_t count
) noexcept nogil:
    if size == 4:
        scatter_as(<uint32_t *>buffer, target, stride, count)
    elif size == 8:
        scatter_as(<uint64_t *>buffer, target, stride, count)
    elif size == 2:
        scatter_as(<uint16_t *>buffer, target, stride, count)
    else:
        scatter_as(<uint8_t *>buffer, target, stride, count)


cdef int run_buffered(const Call *call, size_t start, size_t stop) noexcept nogil:
    """Block by block, copying only the operands that the loop cannot use where they are."""
    cdef const Job *job = call.job
    cdef Buffer buffers[MAX_OPERANDS]
    cdef char *operands[MAX_OPERANDS]
    cdef size_t first = start, count, padded
    cdef ptrdiff_t stride
    cdef char *at
    cdef int flags = 0, k
    while start < stop:
        count = min(stop - start, <size_t>BLOCK)
        padded = (count + job.lanes - 1) & -<size_t>job.lanes
        for k in range(job.inputs + job.outputs):
            stride = call.strides[k]
            at = call.operands[k] + <ptrdiff_t>start * stride
            if stride == job.sizes[k] and count == padded:
                operands[k] = at
                continue
            operands[k] = buffers[k].bytes
            if k < job.inputs and (stride != 0 or start == first):
                gather(operands[k], at, stride, job.sizes[k], count, padded)
        flags |= job.loop(operands, padded, start, job.parameters)
        for k in range(job.inputs, job.inputs + job.outputs):
            if operands[k] == buffers[k].bytes:
                at = call.operands[k] + <ptrdiff_t>start * call.strides[k]
                scatter(operands[k], at, call.strides[k], job.sizes[k], count)
        start += count
    return flags


cdef inline int run_direct(const Call *call, size_t start, size_t count) noexcept nogil:
    cdef char *operands[MAX_OPERANDS]
    cdef int k
    for k in range(call.job.inputs + call.job.outputs):
        operands[k] = call.operands[k] + start * call.strides[k]
    return call.job.loop(operands, count, start, call.job.parameters)


cdef int run_range(const void *context, size_t start, size_t stop) noexcept nogil:
    """A ragged end is a whole vector that repeats some elements, where that is allowed."""
    cdef const Call *call = <const Call *>context
    cdef size_t lanes = call.job.lanes, head, body
    cdef int output = call.job.inputs, flags = 0
    cdef bint may_repeat = call.is_contiguous and call.overlap == DISJOINT
    if stop - start < lanes:
        return run_buffered(call, start, stop)
    if stop - start >= WORTH_ALIGNING and call.strides[output] == call.job.sizes[output]:
        head = -<size_t>(call.operands[output] + start * call.job.sizes[output]) % CACHE_LINE
        head = <uint32_t>head // call.job.sizes[output]
        if head and may_repeat:
            flags = run_direct(call, start, (head + lanes - 1) & -lanes)
        elif head:
            flags = run_buffered(call, start, start + head)
        start += head
    if not call.is_contiguous:
        return flags | run_buffered(call, start, stop)
    body = (stop - start) & -lanes
    flags |= run_direct(call, start, body)
    if start + body == stop:
        return flags
    if may_repeat:
        return flags | run_direct(call, stop - lanes, lanes)
    return flags | run_buffered(call, start + body, stop)


cdef inline Overlap worst_overlap(const Call *call, size_t count) noexcept nogil:
    cdef const Job *job = call.job
    cdef Overlap worst = DISJOINT, found
    cdef int source, target
    for target in range(job.inputs, job.inputs + job.outputs):
        if call.strides[target] == 0:
            return FEEDS_BACK
        for source in range(target):
            found = overlap_between(
                call.operands[source], call.strides[source], job.sizes[source],
                call.operands[target], call.strides[target], job.sizes[target], count,
            )
            if found > worst:
                worst = found
    return worst


cdef public int asc_internal_apply(
    const Job *job, char **operands, const ptrdiff_t *strides, size_t count
) noexcept nogil:
    if count == 0:
        return 0
    cdef Call call
    cdef int flags = 0, k
    cdef size_t i
    call.job = job
    call.operands = operands
    call.is_contiguous = True
    for k in range(job.inputs + job.outputs):
        call.strides[k] = job.sizes[k] if strides == NULL else strides[k]
        call.is_contiguous &= call.strides[k] == job.sizes[k]
    call.overlap = worst_overlap(&call, count) if count > 1 else FEEDS_BACK
    cdef Environment saved = enter_default_environment()
    if call.overlap == FEEDS_BACK:
        for i in range(count):
            flags |= run_buffered(&call, i, i + 1)
    elif count >= WORTH_TIMING and call.overlap <= IN_PLACE:
        flags = parallel(run_range, &call, count, GRAIN)
    else:
        flags = run_range(&call, 0, count)
    restore_environment(saved, flags)
    return flags

"""Fits a loop over whole contiguous vectors to any length, strides and overlap."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint32_t

from ascmath.runtime cimport (
    MAX_OPERANDS,
    Environment,
    Job,
    Task,
    active_isa,
    enter_default_environment,
    parallel,
    restore_environment,
)
from ascmath.runtime.call cimport Call
from ascmath.runtime.overlap cimport DISJOINT, FEEDS_BACK, IN_PLACE, Overlap, overlap_between

cdef extern from *:
    """
    DECLARE_PER_ISA(TaskFunction, run_buffered)
    """
    const Task run_buffered_by_isa[]

cdef enum:
    CACHE_LINE = 64
    WORTH_ALIGNING = 512
    # Below this, reading the clock to size up the work would itself show.
    WORTH_TIMING = 32768
    GRAIN = 4096


cdef inline int run_buffered(const Call *call, size_t start, size_t stop) noexcept nogil:
    return run_buffered_by_isa[call.isa](call, start, stop)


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
    call.isa = active_isa()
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
    elif count < <size_t>job.lanes:
        flags = run_buffered(&call, 0, count)
    elif count >= WORTH_TIMING and call.overlap <= IN_PLACE:
        flags = parallel(run_range, &call, count, GRAIN)
    else:
        flags = run_range(&call, 0, count)
    restore_environment(saved, flags)
    return flags

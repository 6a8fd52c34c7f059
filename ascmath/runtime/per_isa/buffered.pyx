"""Runs a loop through buffers, for operands that are strided, broadcast or too short."""

# vectors: avx512=1, avx2=1, neon=1

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport UINT64_MAX, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from ascmath.runtime cimport BLOCK, MAX_OPERANDS, Buffer, Job
from ascmath.runtime.call cimport Call
from ascmath.runtime.strides cimport Element, move_strided

cdef extern from "ascmath/lanes/copies.hpp" nogil:
    void copy_padded(char *buffer, const char *source, size_t count, size_t padded, uint64_t filler)
    void copy_out(char *target, const char *buffer, size_t count)


cdef inline void gather_as(
    Element *buffer, const char *source, ptrdiff_t stride, size_t count, size_t padded
) noexcept nogil:
    """Pads with the first element, which raises no flag and takes no branch of its own."""
    cdef Element first
    cdef size_t size = sizeof(Element)
    memcpy(&first, source, size)
    cdef uint64_t filler = first * (UINT64_MAX // <Element>UINT64_MAX)
    if stride == 0 or count == 1:
        copy_padded(<char *>buffer, source, 0, padded * size, filler)
    elif stride == <ptrdiff_t>size:
        copy_padded(<char *>buffer, source, count * size, padded * size, filler)
    else:
        if count < padded:
            copy_padded(<char *>buffer, source, 0, padded * size, filler)
        move_strided(buffer, <char *>buffer, size, source, stride, count)


cdef inline void scatter_as(
    Element *buffer, char *target, ptrdiff_t stride, size_t count
) noexcept nogil:
    if count == 1:
        memcpy(target, buffer, sizeof(Element))
    elif stride == sizeof(Element):
        copy_out(target, <char *>buffer, count * sizeof(Element))
    else:
        move_strided(buffer, target, stride, <char *>buffer, sizeof(Element), count)


cdef inline void gather(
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


cdef inline void scatter(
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


cdef public int run_buffered "PER_ISA(run_buffered)"(
    const void *context, size_t start, size_t stop
) noexcept nogil:
    """Block by block, copying only the operands that the loop cannot use where they are."""
    cdef const Call *call = <const Call *>context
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

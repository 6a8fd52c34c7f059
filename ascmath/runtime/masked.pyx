"""The entry points of the Ascend masked operations and expint."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t
from libc.string cimport strcmp

from ascmath.casting cimport *
from ascmath.casting.formats cimport is_type, size_of
from ascmath.casting.masked cimport *
from ascmath.runtime cimport MAX_LANES, Function, Job, Loop, active_isa, apply, functions

cdef extern from *:
    """
    #include "ascmath/runtime/runtime.h"
    DECLARE_PER_ISA(LoopFunction, masked_loop)
    """
    const Loop masked_loop_by_isa[]


cdef inline const Function *function_named(const char *name) noexcept nogil:
    cdef const Function *function = functions
    while function.name[0] != name[0] or strcmp(function.name, name) != 0:
        function += 1
    return function


cdef inline const Function *function_for(int operation) noexcept nogil:
    if operation == ASC_EXP:
        return function_named("expf")
    if operation == ASC_SQRT:
        return function_named("sqrtf")
    if operation == ASC_LN:
        return function_named("logf")
    if operation == ASC_LOG2:
        return function_named("log2f")
    if operation == ASC_LOG10:
        return function_named("log10f")
    return function_named("expif") if operation == EXPINT else NULL


cdef public int asc_internal_masked(
    Masked *masked, char **operands, const ptrdiff_t *strides, size_t count
) noexcept nogil:
    cdef Job job
    masked.function = function_for(masked.operation)
    job.loop = masked_loop_by_isa[active_isa()]
    job.parameters = masked
    job.lanes = MAX_LANES
    job.inputs = input_count(masked)
    job.outputs = 1
    job.sizes[0] = size_of(masked.source)
    job.sizes[2] = job.sizes[3] = size_of(masked.kind)
    job.sizes[1] = 1 if masked.has_mask else size_of(masked.kind)
    return apply(&job, operands, strides, count)


cdef public asc_status asc_masked_array(
    asc_operation operation, const void *x, const uint8_t *mask, void *y, asc_type kind, size_t n,
    int options,
) noexcept nogil:
    cdef Masked masked = Masked(operation, kind, kind, mask != NULL, options, NULL)
    cdef char *operands[4]
    cdef size_t size
    if <unsigned>operation > ASC_LOG10 or options & ~(ASC_MERGING | ASC_FTZ):
        return ASC_BAD_MODE
    if not is_type(kind) or not takes(operation, kind):
        return ASC_BAD_TYPE
    if n and (x == NULL or y == NULL):
        return ASC_NULL_POINTER
    size = n * size_of(kind)
    if (x != y and overlaps(x, size, y, size)) or (mask != NULL and overlaps(mask, n, y, size)):
        return ASC_OVERLAP
    operands[0] = <char *>x
    operands[1] = <char *>mask
    operands[2] = operands[input_count(&masked)] = <char *>y
    asc_internal_masked(&masked, operands, NULL, n)
    return ASC_OK

"""Picks the loop that computes a catalog function on given element types."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t

from ascmath.runtime cimport (
    BFLOAT16,
    BOOL,
    FLOAT16,
    FLOAT64,
    INT64,
    Evaluation,
    Function,
    Job,
    KernelLoops,
    Loop,
    active_isa,
    apply,
    size_of,
)

cdef extern from *:
    """
    DECLARE_PER_ISA(LoopFunction, adapted_loop)
    """
    const Loop adapted_loop_by_isa[]


cdef public int asc_internal_evaluate(
    const Function *function, const uint8_t *types, char **operands,
    const ptrdiff_t *strides, size_t count,
) noexcept nogil:
    cdef int isa = active_isa(), k
    cdef const KernelLoops *loops = &function.loops[isa]
    cdef Job job
    cdef Evaluation evaluation
    cdef bint needs_adapter = False
    job.loop = loops.float32
    job.parameters = &evaluation
    job.lanes = loops.lanes
    job.inputs = function.inputs
    job.outputs = function.outputs
    for k in range(job.inputs + job.outputs):
        job.sizes[k] = size_of(types[k])
        needs_adapter |= types[k] > BOOL and (k < job.inputs or types[k] != INT64)
    if types[0] == FLOAT64 and loops.float64 != NULL:
        job.loop = loops.float64
    elif needs_adapter:
        if types[job.inputs] == FLOAT16:
            job.loop = loops.float16
        elif types[job.inputs] == BFLOAT16:
            job.loop = loops.bfloat16
        evaluation = Evaluation(function, types, job.loop)
        job.loop = adapted_loop_by_isa[isa]
    return apply(&job, operands, strides, count)

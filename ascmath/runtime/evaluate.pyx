"""Picks the loop that computes a catalog function on given element types."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t

from ascmath.runtime cimport (
    BFLOAT16,
    BOOL,
    FLOAT16,
    FLOAT64,
    INT64,
    MAX_LANES,
    Evaluation,
    Function,
    Job,
    KernelLoops,
    Loop,
    Table,
    active_isa,
    apply,
    size_of,
)
from ascmath.runtime.tables cimport WORTH_A_TABLE, table_in

cdef extern from *:
    """
    DECLARE_PER_ISA(LoopFunction, adapted_loop)
    DECLARE_PER_ISA(LoopFunction, sign_loop)
    DECLARE_PER_ISA(LoopFunction, tabulated_loop)
    """
    const Loop adapted_loop_by_isa[]
    const Loop sign_loop_by_isa[]
    const Loop tabulated_loop_by_isa[]


cdef inline void prefer_narrow_loop(
    Job *job, Evaluation *evaluation, size_t count, int isa
) noexcept nogil:
    """For operands that all have one 16-bit format."""
    cdef const Function *function = evaluation.function
    cdef Table **slot
    if function.keeps_nan_bits:
        job.loop, job.lanes = sign_loop_by_isa[isa], MAX_LANES
    elif function.tables != NULL and count >= WORTH_A_TABLE:
        slot = function.tables + (evaluation.types[0] == BFLOAT16)
        evaluation.table = table_in(slot, evaluation, job.loop)
        if evaluation.table != NULL:
            job.loop, job.lanes = tabulated_loop_by_isa[isa], MAX_LANES


cdef public int asc_internal_evaluate(
    const Function *function, const uint8_t *types, char **operands,
    const ptrdiff_t *strides, size_t count,
) noexcept nogil:
    cdef int isa = active_isa(), k
    cdef const KernelLoops *loops = &function.loops[isa]
    cdef Job job
    cdef Evaluation evaluation
    cdef bint needs_adapter = False, is_one_type = True
    job.loop = loops.float32
    job.parameters = &evaluation
    job.lanes = loops.lanes
    job.inputs = function.inputs
    job.outputs = function.outputs
    for k in range(job.inputs + job.outputs):
        job.sizes[k] = size_of(types[k])
        is_one_type &= types[k] == types[0]
        needs_adapter |= types[k] > BOOL and (k < job.inputs or types[k] != INT64)
    if types[0] == FLOAT64 and loops.float64 != NULL:
        job.loop = loops.float64
    elif needs_adapter:
        if types[job.inputs] == FLOAT16:
            job.loop = loops.float16
        elif types[job.inputs] == BFLOAT16:
            job.loop = loops.bfloat16
        evaluation = Evaluation(function, types, job.loop, NULL)
        job.loop = adapted_loop_by_isa[isa]
        if is_one_type and job.sizes[0] == 2:
            prefer_narrow_loop(&job, &evaluation, count, isa)
    return apply(&job, operands, strides, count)

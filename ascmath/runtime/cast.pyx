"""Plans a cast as a chain of stages, and runs it."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint64_t

from ascmath.casting cimport *
from ascmath.casting.formats cimport is_integer, is_type, size_of
from ascmath.casting.stage cimport Stage, seed_stage
from ascmath.runtime cimport BLOCK, Buffer, Job, Loop, active_isa, apply

cdef extern from * nogil:
    """
    #include "ascmath/runtime/runtime.h"
    typedef Loop StageFinder(int source, int target, int rounding, int *lanes);
    DECLARE_PER_ISA(StageFinder, stage_loop)
    """
    ctypedef Loop (*Finder)(int, int, int, int *) noexcept nogil
    const Finder stage_loop_by_isa[]

cdef enum:
    MAX_STAGES = 3
    PORTABLE = 0  # the instruction set of one lane

cdef struct Plan:
    const Cast *cast
    int isa
    int lanes
    int length
    asc_type reached
    Loop loops[MAX_STAGES]
    Stage stages[MAX_STAGES]


cdef inline asc_rounding interim_rounding(const Cast *cast) noexcept nogil:
    """Two stochastic roundings are as unbiased as one, but e8m0 must not be handed a zero."""
    if cast.rounding == ASC_STOCHASTIC and cast.target != ASC_FLOAT8_E8M0FNU:
        return ASC_STOCHASTIC
    return ASC_ODD


cdef inline bint add_stage(Plan *plan, asc_type target) noexcept nogil:
    """False if there is no loop for it."""
    cdef const Cast *cast = plan.cast
    cdef asc_rounding rounding = cast.rounding
    if target != cast.target and target != plan.reached:
        rounding = interim_rounding(cast)
    cdef Loop loop = stage_loop_by_isa[plan.isa](plan.reached, target, rounding, &plan.lanes)
    if loop == NULL:
        return False
    plan.loops[plan.length] = loop
    plan.stages[plan.length] = Stage(target, cast.target, cast.policy, rounding, 0, 0)
    plan.length += 1
    plan.reached = target
    return True


cdef inline void make_plan(Plan *plan, const Cast *cast, int isa) noexcept nogil:
    """Heads for float32, which has a loop to every type, until some loop reaches the target."""
    cdef bint is_narrow_float = not is_integer(cast.source) and size_of(cast.source) < 4
    plan.cast = cast
    plan.isa = isa
    plan.length = 0
    plan.reached = cast.source
    # Widening a narrow float leaves the policy to a later stage.
    if is_narrow_float and (
            cast.policy & INTEGRAL or (cast.policy & SATURATE and cast.target == ASC_FLOAT32)):
        add_stage(plan, ASC_FLOAT32)
    if cast.policy & INTEGRAL and not is_integer(cast.source):
        add_stage(plan, plan.reached)
        if plan.reached == cast.target:
            return
    while not add_stage(plan, cast.target):
        if not add_stage(plan, ASC_FLOAT32):
            add_stage(plan, ASC_FLOAT64)


cdef int run_stages(
    char **operands, size_t count, size_t first_index, const void *parameters
) noexcept nogil:
    cdef const Plan *plan = <const Plan *>parameters
    cdef size_t source_size = size_of(plan.cast.source), target_size = size_of(plan.cast.target)
    cdef Buffer buffers[MAX_STAGES - 1]
    cdef char *chain[MAX_STAGES + 1]
    cdef size_t done = 0, length
    cdef int flags = 0, k
    for k in range(MAX_STAGES - 1):
        chain[k + 1] = buffers[k].bytes
    while done < count:
        length = min(count - done, <size_t>BLOCK)
        chain[0] = operands[0] + done * source_size
        chain[plan.length] = operands[1] + done * target_size
        for k in range(plan.length):
            flags |= plan.loops[k](chain + k, length, first_index + done, plan.stages + k)
        done += length
    return flags


cdef public int asc_internal_cast(
    const Cast *cast, char **operands, const ptrdiff_t *strides, size_t count, uint64_t first_index
) noexcept nogil:
    cdef Plan plan
    cdef Job job
    cdef char *rest[2]
    cdef uint64_t done = 0, length
    cdef int flags = 0, k
    make_plan(&plan, cast, active_isa())
    job.loop = plan.loops[0] if plan.length == 1 else run_stages
    job.parameters = <void *>plan.stages if plan.length == 1 else <void *>&plan
    job.lanes = plan.lanes
    job.inputs = job.outputs = 1
    job.sizes[0] = size_of(cast.source)
    job.sizes[1] = size_of(cast.target)
    if cast.rounding != ASC_STOCHASTIC:
        return apply(&job, operands, strides, count)
    while done < count:  # the generator counts in 32 bits
        length = min(count - done, (~(first_index + done) & 0xFFFFFFFFU) + 1)
        for k in range(plan.length):
            seed_stage(plan.stages + k, cast.seed, first_index + done)
        for k in range(2):
            rest[k] = operands[k] + <ptrdiff_t>done * (strides[k] if strides else job.sizes[k])
        flags |= apply(&job, rest, strides, length)
        done += length
    return flags


cdef public void cast_one(const Cast *cast, const void *x, void *y) noexcept nogil:
    """For the named casts' scalar forms, which may assume the default control bits."""
    cdef Plan plan
    cdef uint64_t interim
    cdef char *operands[2]
    cdef int k
    make_plan(&plan, cast, PORTABLE)
    operands[0] = <char *>x
    for k in range(plan.length):
        operands[1] = <char *>y if k == plan.length - 1 else <char *>&interim
        plan.loops[k](operands, 1, 0, plan.stages + k)
        operands[0] = operands[1]


cdef public asc_status asc_cast_array(
    const void *x, asc_type x_type, void *y, asc_type y_type, size_t n,
    asc_rounding rounding, int saturate, uint64_t seed,
) noexcept nogil:
    cdef Cast cast = Cast(x_type, y_type, rounding, SATURATE if saturate else 0, seed)
    cdef char *operands[2]
    if not is_type(x_type) or not is_type(y_type):
        return ASC_BAD_TYPE
    if <unsigned>rounding > ASC_STOCHASTIC:
        return ASC_BAD_MODE
    if n and (x == NULL or y == NULL):
        return ASC_NULL_POINTER
    if overlaps(x, n * size_of(x_type), y, n * size_of(y_type)) and (
            x != y or size_of(y_type) > size_of(x_type)):
        return ASC_OVERLAP
    operands[0] = <char *>x
    operands[1] = <char *>y
    asc_internal_cast(&cast, operands, NULL, n, 0)
    return ASC_OK

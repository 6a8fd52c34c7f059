"""Runs a float32 loop on other element types, block by block. All functions share it."""

# vectors: avx512=1, avx2=1, neon=1

from libc.math cimport NAN
from libc.stdint cimport (
    INT32_MAX,
    INT32_MIN,
    UINT32_MAX,
    int32_t,
    int64_t,
    uint16_t,
    uint32_t,
    uint64_t,
)
from libc.string cimport memmove

from ascmath.lanes cimport (
    F32,
    I64,
    LANES,
    U32,
    Mask,
    any,
    as_signed,
    load,
    maximum,
    minimum,
    narrow,
    rarely,
    select,
    store,
)
from ascmath.runtime cimport (
    BFLOAT16,
    BLOCK,
    BOOL,
    FLOAT16,
    FLOAT64,
    INT64,
    INVALID,
    MAX_LANES,
    MAX_OPERANDS,
    Buffer,
    Evaluation,
    Function,
    InputList,
    size_of,
)
from ascmath.runtime.conversions cimport narrow_inputs, narrow_results, widen_inputs
from ascmath.runtime.narrow cimport RAW, aligned_bits, is_midpoint, narrow_unit


cdef inline bint clamp_integers(
    const char *source, int32_t *target, size_t count, bint is_signed
) noexcept nogil:
    """True if any was beyond int32."""
    cdef I64 wide, clamped, changes = I64(0)
    cdef size_t i = 0
    while i < count:
        wide = load(<const int64_t *>source + i)
        if is_signed:
            clamped = maximum(minimum(wide, INT32_MAX), INT32_MIN)
        else:
            clamped = as_signed(minimum(load(<const uint64_t *>source + i), INT32_MAX))
        store(target + i, narrow(clamped))
        changes = changes | (wide ^ clamped)
        i += LANES
    return any(changes != 0)


cdef void void_bad_orders(
    const int64_t *orders, const int32_t *clamped, const float *x, float *voided, size_t count
) noexcept nogil:
    """Makes x a NaN beside each order that was clamped."""
    cdef size_t i
    memmove(voided, x, count * sizeof(float))
    for i in range(count):
        if orders[i] != clamped[i]:
            voided[i] = NAN


cdef bint is_listed(const InputList *listed, uint16_t x) noexcept nogil:
    cdef size_t low = 0, high = listed.count, middle
    while high - low > 1:
        middle = (low + high) // 2
        if listed.inputs[middle] <= x:
            low = middle
        else:
            high = middle
    return listed.inputs[low] == x


cdef inline void nudge_midpoints(
    const InputList *misrounded, const uint16_t *x, uint32_t *results, size_t count, int format
) noexcept nogil:
    """Where the tie would wrongly go to the even neighbour, moves it toward the odd one."""
    cdef uint32_t steps[MAX_LANES]
    cdef F32 result
    cdef Mask is_tie
    cdef U32 toward_odd
    cdef size_t i = 0
    cdef int lane
    while i < count:
        result = load(<float *>results + i)
        is_tie = is_midpoint(result, format)
        if rarely(is_tie):
            toward_odd = select(
                (aligned_bits(result, format) & narrow_unit(format)) == 0, U32(1), U32(UINT32_MAX)
            )
            store(steps, select(is_tie, toward_odd, U32(0)))
            for lane in range(LANES):
                if steps[lane] and is_listed(misrounded, x[i + lane]):
                    results[i + lane] += steps[lane]
        i += LANES


cdef inline int adapt_inputs(
    const Evaluation *evaluation, char **given, char **adapted, size_t count, Buffer *buffers,
    bint is_raw,
) noexcept nogil:
    cdef int flags = 0, k, kind
    cdef bint was_clamped = False
    for k in range(evaluation.function.inputs):
        kind = evaluation.types[k]
        adapted[k] = given[k] if kind <= BOOL else buffers[k].bytes
        if kind == BFLOAT16 or (kind == FLOAT16 and is_raw):
            widen_inputs(<uint16_t *>given[k], <float *>adapted[k], count, BFLOAT16)
        elif kind == FLOAT16:
            widen_inputs(<uint16_t *>given[k], <float *>adapted[k], count, FLOAT16)
        elif kind == FLOAT64:
            flags |= narrow_inputs(<double *>given[k], <float *>adapted[k], count)
        elif kind >= INT64:
            was_clamped = clamp_integers(given[k], <int32_t *>adapted[k], count, kind == INT64)
    if was_clamped and evaluation.function.takes_order:
        void_bad_orders(<int64_t *>given[0], <int32_t *>adapted[0], <float *>adapted[1],
                        <float *>buffers[1].bytes, count)
        adapted[1] = buffers[1].bytes
        flags |= INVALID
    return flags


cdef inline int adapt_outputs(
    const Function *function, char **given, char **adapted, size_t count, int format
) noexcept nogil:
    """An output may be the input, so all are corrected before any is written."""
    cdef const InputList *misrounded
    cdef int flags = 0, k
    for k in range(function.inputs, function.inputs + function.outputs):
        misrounded = &function.misrounded[k - function.inputs][format == BFLOAT16]
        if misrounded.count:
            nudge_midpoints(misrounded, <uint16_t *>given[0], <uint32_t *>adapted[k], count, format)
    for k in range(function.inputs, function.inputs + function.outputs):
        if adapted[k] != given[k]:
            flags |= narrow_results(<float *>adapted[k], <uint16_t *>given[k], count, format)
    return flags


cdef public int adapted_loop "PER_ISA(adapted_loop)"(
    char **operands, size_t count, size_t first_index, const void *parameters
) noexcept nogil:
    cdef const Evaluation *evaluation = <const Evaluation *>parameters
    cdef const Function *function = evaluation.function
    cdef Buffer buffers[MAX_OPERANDS]
    cdef char *given[MAX_OPERANDS]
    cdef char *adapted[MAX_OPERANDS]
    cdef int format = evaluation.types[function.inputs], flags = 0, k, size
    cdef bint is_raw = function.keeps_nan_bits and size_of(evaluation.types[0]) == 2
    cdef size_t done = 0, length
    while done < count:
        length = min(count - done, <size_t>BLOCK)
        for k in range(function.inputs + function.outputs):
            size = size_of(evaluation.types[k])
            given[k] = operands[k] + done * size
            adapted[k] = buffers[k].bytes if size == 2 else given[k]
        flags |= adapt_inputs(evaluation, given, adapted, length, buffers, is_raw)
        flags |= evaluation.loop(adapted, length, first_index + done, NULL)
        if is_raw:
            adapt_outputs(function, given, adapted, length, RAW)
        elif format == FLOAT16:
            flags |= adapt_outputs(function, given, adapted, length, FLOAT16)
        elif format == BFLOAT16:
            flags |= adapt_outputs(function, given, adapted, length, BFLOAT16)
        done += length
    return flags

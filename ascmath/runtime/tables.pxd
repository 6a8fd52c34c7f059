"""Every result of a 16-bit function of one argument, kept from the first call that wants it."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t, uint16_t
from libc.stdlib cimport free, malloc

from ascmath.runtime cimport (
    MAX_LANES,
    Environment,
    Evaluation,
    Function,
    Loop,
    Table,
    enter_default_environment,
    evaluate,
    publish_once,
    read_shared,
    restore_environment,
)

cdef enum:
    WORTH_A_TABLE = 2048  # elements in one call
    NEGATIVE_ZERO = 0x8000
    QUIET_NAN = 0x7FFF  # in both formats


cdef inline int in_place(
    Loop compute, const Evaluation *evaluation, uint16_t *values, size_t count
) noexcept nogil:
    cdef char *operands[2]
    operands[0] = operands[1] = <char *>values
    return compute(operands, count, 0, evaluation)


cdef inline const Table *table_in(
    Table **slot, const Evaluation *evaluation, Loop compute
) noexcept nogil:
    """NULL if there is no memory. Threads that race each build one, and all but one are dropped."""
    cdef Table *table = read_shared(slot)
    if table != NULL:
        return table
    table = <Table *>malloc(sizeof(Table))
    if table == NULL:
        return NULL
    cdef uint16_t zeros[MAX_LANES]
    cdef int x
    for x in range(MAX_LANES):
        zeros[x] = x % 2 * NEGATIVE_ZERO
    for x in range(1 << 16):
        table.results[x] = <uint16_t>x
    table.results[0] = table.results[NEGATIVE_ZERO] = QUIET_NAN
    cdef Environment saved = enter_default_environment()
    table.zero_flags = in_place(compute, evaluation, zeros, MAX_LANES)
    table.other_flags = in_place(compute, evaluation, table.results, 1 << 16)
    restore_environment(saved, 0)
    table.results[0], table.results[NEGATIVE_ZERO] = zeros[0], zeros[1]
    if not publish_once(slot, table):
        free(table)
    return read_shared(slot)


cdef inline uint16_t first_scalar_result(
    const Function *function, uint8_t format, uint16_t x
) noexcept nogil:
    """Scalar calls come in loops, so the first poses as a long one to have the table built."""
    cdef uint16_t results[WORTH_A_TABLE]
    cdef uint8_t *types = [format, format]
    cdef char **operands = [<char *>&x, <char *>results]
    cdef ptrdiff_t *strides = [0, 2]
    evaluate(function, types, operands, strides, WORTH_A_TABLE)
    return results[0]

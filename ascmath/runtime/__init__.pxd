"""The library's internal interface: array loops, dispatch and threads, free of Python."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t, uint16_t

cdef extern from "ascmath/runtime/runtime.h" nogil:
    enum:
        INVALID
        DIVIDE
        OVERFLOW
        UNDERFLOW
        MAX_OPERANDS
        MAX_LANES
        MAX_ISAS
        BLOCK

    # Element types. Kernels' loops take the first three as they are.
    enum:
        FLOAT32
        INT32
        BOOL
        FLOAT16
        BFLOAT16
        FLOAT64
        INT64
        UINT64

    ctypedef struct Environment:
        pass

    Environment enter_default_environment()
    # Also raises the flags. Any other that arose in between is dropped.
    void restore_environment(Environment saved, int flags)

    # Works on contiguous inputs, then outputs, and returns flags. `count` is a positive multiple
    # of the job's lanes, and `first_index` is the first element's index in the whole array. It
    # must read a vector's inputs before it writes the outputs, and may be given an element twice.
    ctypedef int (*Loop)(
        char **operands, size_t count, size_t first_index, const void *parameters
    ) noexcept nogil

    ctypedef struct Job:
        Loop loop
        const void *parameters
        int lanes  # a power of two, up to MAX_LANES
        int inputs
        int outputs
        uint8_t sizes[MAX_OPERANDS]  # 1, 2, 4 or 8 bytes an element

    # Runs a job on any length, byte strides (NULL: contiguous) and overlap, on several threads
    # if that pays, under the default control bits. Raises the flags, and returns them.
    int apply "asc_internal_apply"(
        const Job *job, char **operands, const ptrdiff_t *strides, size_t count
    )

    ctypedef int (*Task)(const void *context, size_t start, size_t stop) noexcept nogil

    # Covers [0, count) with calls of the task that start at multiples of `grain`, and returns
    # the union of their flags. It times the first calls to see whether threads would pay.
    int parallel "asc_internal_parallel"(Task task, const void *context, size_t count, size_t grain)
    # The same, for items of unknown cost: it uses threads from the start.
    int spread "asc_internal_spread"(Task task, const void *context, size_t count)

    # A function's loops for one instruction set. The 16-bit ones work on float32 too, and are
    # the float32 loop itself unless the narrow format changes the function.
    ctypedef struct KernelLoops:
        int lanes
        Loop float32
        Loop float64
        Loop float16
        Loop bfloat16

    ctypedef struct InputList:
        size_t count
        const uint16_t *inputs  # sorted

    ctypedef struct Table:
        uint16_t *results  # by input
        int zero_flags  # all that the inputs 0 and -0 raise
        int other_flags

    ctypedef struct Function:
        const char *name
        int inputs
        int outputs
        bint takes_order
        bint keeps_nan_bits
        KernelLoops loops[MAX_ISAS]
        InputList misrounded[2][2]  # by output, then float16 or bfloat16: see midpoints.txt
        Table **tables  # slots for float16 and bfloat16, or NULL if computing is faster

    ctypedef struct Evaluation:
        const Function *function
        const uint8_t *types
        Loop loop
        const Table *table

    # Ends with a NULL name.
    const Function functions "asc_internal_functions"[]

    # `apply` for a function of the catalog, with an element type for each operand.
    int evaluate "asc_internal_evaluate"(
        const Function *function, const uint8_t *types, char **operands,
        const ptrdiff_t *strides, size_t count,
    )

    # The index into `Function.loops` and the arrays that DECLARE_PER_ISA makes.
    int active_isa()
    # The names of the paths that this processor runs, slowest first, then NULL.
    const char *available_isa "asc_internal_available_isa"(int rank)
    const char *isa_name "asc_isa"()
    const char *version "asc_version"()
    int get_num_threads "asc_get_num_threads"()
    int set_num_threads "asc_set_num_threads"(int count)

    T read_shared[T](const T *at)
    void write_shared[T](T *at, size_t value)
    bint publish_once(Table **at, Table *value)
    T fetch_and_add[T](T *at, ptrdiff_t value)

    ctypedef struct Buffer:
        char *bytes


cdef inline int size_of(int element_type) noexcept nogil:
    if element_type <= INT32:
        return 4
    if element_type >= FLOAT64:
        return 8
    return 1 if element_type == BOOL else 2

"""What other extension modules use to make ufuncs."""

from libc.stdint cimport uint8_t

from ascmath.runtime cimport MAX_OPERANDS, Function

# The data of each loop that a catalog function's `types` lists.
ctypedef struct TypedFunction:
    const Function *function
    uint8_t types[MAX_OPERANDS]

cdef void *permanent(size_t count, size_t size) except NULL
cdef int add_loop(object ufunc, tuple dtypes, void *loop, int identity) except -1
cdef int add_promoter(object ufunc, object promoter) except -1

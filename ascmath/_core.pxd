"""What other extension modules use to make ufuncs."""

cdef void *permanent(size_t count, size_t size) except NULL
cdef int add_loop(object ufunc, tuple dtypes, void *loop, int identity) except -1
cdef int add_promoter(object ufunc, object promoter) except -1

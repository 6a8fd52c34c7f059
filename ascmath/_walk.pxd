"""Hands the library the elements of NumPy arrays, for the functions that are not ufuncs."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint32_t

from ascmath._array_api cimport *
from ascmath._numpy_api cimport NPY_CASTING, npy_intp
from ascmath.casting cimport overlaps
from ascmath.runtime cimport DIVIDE, INVALID, OVERFLOW, UNDERFLOW

cdef enum:
    MAX_ARRAYS = 3
    WORTH_RELEASING_GIL = 4096

# Returns flags. The strides are NULL if every array is contiguous.
ctypedef int (*Visit)(
    void *context, char **operands, const ptrdiff_t *strides, size_t count, size_t first_index
) noexcept nogil

# The last array is the output, whose shape the others broadcast to.
cdef struct Walk:
    Visit visit
    void *context
    int count
    PyArrayObject *arrays[MAX_ARRAYS]
    bint needs_c_order
    bint reads_output


cdef inline int visit_run(
    const Walk *walk, char **operands, const ptrdiff_t *strides, size_t count, size_t first_index
) noexcept:
    if count < WORTH_RELEASING_GIL:
        return walk.visit(walk.context, operands, strides, count, first_index)
    with nogil:
        return walk.visit(walk.context, operands, strides, count, first_index)


cdef inline bint is_one_run(const Walk *walk, char **operands, size_t size) noexcept:
    cdef PyArrayObject *output = walk.arrays[walk.count - 1]
    cdef PyArrayObject *array
    cdef size_t written = size * PyArray_ITEMSIZE(output), read
    cdef int k
    for k in range(walk.count):
        array = walk.arrays[k]
        operands[k] = PyArray_BYTES(array)
        read = size * PyArray_ITEMSIZE(array)
        if not (PyArray_CHKFLAGS(array, NPY_ARRAY_C_CONTIGUOUS | NPY_ARRAY_ALIGNED)
                and PyArray_ISNOTSWAPPED(array) and PyArray_SAMESHAPE(array, output)):
            return False
        if overlaps(operands[k], read, PyArray_BYTES(output), written) and not (
                operands[k] == PyArray_BYTES(output) and read == written):
            return False
    return True


cdef inline int iterate(const Walk *walk) except -1:
    """NumPy copies what is unaligned, byte-swapped or overlapping."""
    cdef uint32_t common = NPY_ITER_ALIGNED | NPY_ITER_NBO | NPY_ITER_OVERLAP_ASSUME_ELEMENTWISE
    cdef uint32_t uses[MAX_ARRAYS]
    cdef int flags = 0, k
    for k in range(walk.count - 1):
        uses[k] = common | NPY_ITER_READONLY
    uses[walk.count - 1] = common | (
        NPY_ITER_READWRITE if walk.reads_output else NPY_ITER_WRITEONLY)
    cdef NpyIter *iterator = NpyIter_MultiNew(
        walk.count, <PyArrayObject **>walk.arrays,
        NPY_ITER_EXTERNAL_LOOP | NPY_ITER_BUFFERED | NPY_ITER_GROWINNER | NPY_ITER_COPY_IF_OVERLAP,
        NPY_CORDER if walk.needs_c_order else NPY_KEEPORDER,
        <NPY_CASTING>NPY_EQUIV_CASTING, uses, NULL,
    )
    cdef char **operands = NpyIter_GetDataPtrArray(iterator)
    cdef const npy_intp *strides = NpyIter_GetInnerStrideArray(iterator)
    cdef const npy_intp *length = NpyIter_GetInnerLoopSizePtr(iterator)
    cdef size_t done = 0
    cdef IterNext advance
    try:
        advance = NpyIter_GetIterNext(iterator, NULL)
        while True:
            flags |= visit_run(walk, operands, strides, length[0], done)
            done += length[0]
            if not advance(iterator):
                return flags
    finally:
        NpyIter_Deallocate(iterator)


cdef inline int report(const char *name, int flags) except -1:
    """Warns or raises as `np.errstate` asks."""
    if flags:
        PyUFunc_GiveFloatingpointErrors(name, (
            (NPY_FPE_INVALID if flags & INVALID else 0)
            | (NPY_FPE_DIVIDEBYZERO if flags & DIVIDE else 0)
            | (NPY_FPE_OVERFLOW if flags & OVERFLOW else 0)
            | (NPY_FPE_UNDERFLOW if flags & UNDERFLOW else 0)))
    return 0


cdef inline int walk_arrays(const Walk *walk, const char *name) except -1:
    """Visits every element, then reports the flags."""
    cdef size_t size = PyArray_SIZE(walk.arrays[walk.count - 1])
    cdef char *operands[MAX_ARRAYS]
    cdef int flags = 0
    if is_one_run(walk, operands, size):
        flags = visit_run(walk, operands, NULL, size, 0)
    elif size:
        flags = iterate(walk)
    return report(name, flags)

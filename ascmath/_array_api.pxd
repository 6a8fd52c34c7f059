"""The part of NumPy's C API that handling arrays needs. Call `import_numpy` first."""

from cpython.object cimport PyObject
from libc.stdint cimport uint32_t

from ascmath._numpy_api cimport NPY_CASTING, PyArray_Descr, npy_intp

cdef extern from *:
    """
    // The limited API hides this struct of NumPy's, and its general accessors are slow.
    struct Float32Scalar { PyObject_HEAD float value; };
    #define new_float32_scalar() PyType_GenericAlloc(&PyFloatArrType_Type, 0)
    // The top bit is NumPy's private mark for a view that warns when it is written.
    #define is_freely_writeable(array) (PyArray_ISWRITEABLE(array) && PyArray_FLAGS(array) >= 0)
    """
    enum:
        NPY_ARRAY_C_CONTIGUOUS
        NPY_ARRAY_ALIGNED
        NPY_ITER_READONLY
        NPY_ITER_WRITEONLY
        NPY_ITER_READWRITE
        NPY_ITER_ALIGNED
        NPY_ITER_NBO
        NPY_ITER_OVERLAP_ASSUME_ELEMENTWISE
        NPY_ITER_COPY_IF_OVERLAP
        NPY_ITER_EXTERNAL_LOOP
        NPY_ITER_BUFFERED
        NPY_ITER_GROWINNER
        NPY_EQUIV_CASTING

    ctypedef enum NPY_ORDER:
        NPY_CORDER
        NPY_KEEPORDER

    ctypedef struct Float32Scalar:
        float value

    ctypedef struct PyArrayObject:
        pass

    object new_float32_scalar()
    bint PyArray_Check(object)
    bint PyArray_CheckExact(object)
    bint PyArray_DescrCheck(object)
    void PyArray_ScalarAsCtype(object, void *value)
    bint is_freely_writeable(PyArrayObject *)
    object PyArray_DescrFromType "(PyObject *)PyArray_DescrFromType"(int)
    object PyArray_Scalar(void *value, PyArray_Descr *, PyObject *base)
    object PyArray_FROM_O(object)
    # These two take over a reference: to the dtype, and to the array.
    object PyArray_NewLikeArray(PyArrayObject *, NPY_ORDER, PyArray_Descr *, bint subclass)
    object PyArray_Return(PyArrayObject *)
    PyArray_Descr *PyArray_DESCR(PyArrayObject *)
    char *PyArray_BYTES(PyArrayObject *)
    int PyArray_NDIM(PyArrayObject *)
    npy_intp PyArray_SIZE(PyArrayObject *)
    npy_intp PyArray_ITEMSIZE(PyArrayObject *)
    bint PyArray_CHKFLAGS(PyArrayObject *, int)
    bint PyArray_ISNOTSWAPPED(PyArrayObject *)
    bint PyArray_SAMESHAPE(PyArrayObject *, PyArrayObject *)
    int PyArray_FailUnlessWriteable(PyArrayObject *, const char *name) except -1
    int PyUFunc_GiveFloatingpointErrors(const char *name, int errors) except -1

    enum:
        NPY_FPE_INVALID
        NPY_FPE_DIVIDEBYZERO
        NPY_FPE_OVERFLOW
        NPY_FPE_UNDERFLOW

    ctypedef struct NpyIter:
        pass

    ctypedef int (*IterNext "NpyIter_IterNextFunc *")(NpyIter *) noexcept
    NpyIter *NpyIter_MultiNew(
        int count, PyArrayObject **arrays, uint32_t flags, NPY_ORDER order, NPY_CASTING casting,
        uint32_t *array_flags, PyArray_Descr **dtypes,
    ) except NULL
    IterNext NpyIter_GetIterNext(NpyIter *, char **message) except NULL
    char **NpyIter_GetDataPtrArray(NpyIter *)
    npy_intp *NpyIter_GetInnerStrideArray(NpyIter *)
    npy_intp *NpyIter_GetInnerLoopSizePtr(NpyIter *)
    int NpyIter_Deallocate(NpyIter *) except 0


cdef inline PyArrayObject *as_array(object array) noexcept:
    return <PyArrayObject *><PyObject *>array

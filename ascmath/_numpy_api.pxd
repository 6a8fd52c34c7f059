"""The part of NumPy's C API that making a ufunc needs. Call `import_numpy` first."""

from cpython.object cimport PyObject
from libc.stddef cimport ptrdiff_t

cdef extern from *:
    """
    #include <numpy/arrayobject.h>
    #include <numpy/ufuncobject.h>
    static int import_numpy() {
        return PyArray_ImportNumPyAPI() < 0 ? -1 : PyUFunc_ImportUFuncAPI();
    }
    """
    int import_numpy() except -1

    ctypedef ptrdiff_t npy_intp

    enum:
        NPY_BOOL
        NPY_INT
        NPY_LONG
        NPY_ULONG
        NPY_LONGLONG
        NPY_HALF
        NPY_FLOAT
        NPY_DOUBLE
        NPY_METH_strided_loop
        NPY_METH_get_reduction_initial
        PyUFunc_None
        PyUFunc_Zero
        PyUFunc_ReorderableNone

    ctypedef enum NPY_CASTING:
        NPY_NO_CASTING

    ctypedef enum NPY_ARRAYMETHOD_FLAGS:
        NPY_METH_IS_REORDERABLE

    ctypedef struct PyArray_Descr:
        int type_num

    ctypedef struct PyArray_DTypeMeta:
        pass

    ctypedef void (*PyUFuncGenericFunction)(
        char **operands, const npy_intp *dimensions, const npy_intp *strides, void *data
    ) noexcept nogil

    ctypedef struct PyUFuncObject:
        int nin
        int nargs
        PyUFuncGenericFunction *functions
        void **data
        const char *name
        const char *types
        void *vectorcall

    ctypedef struct PyArrayMethod_Context:
        PyObject *caller
        PyArray_Descr **descriptors

    ctypedef struct PyType_Slot:
        int slot
        void *pfunc

    ctypedef struct PyArrayMethod_Spec:
        const char *name
        int nin
        int nout
        NPY_CASTING casting
        NPY_ARRAYMETHOD_FLAGS flags
        PyArray_DTypeMeta **dtypes
        PyType_Slot *slots

    # NumPy keeps every one of these pointers, so what they point to must never be freed.
    object PyUFunc_FromFuncAndDataAndSignature(
        PyUFuncGenericFunction *loops, void **data, const char *types, int loop_count, int inputs,
        int outputs, int identity, const char *name, const char *doc, int unused,
        const char *signature,
    )
    int PyUFunc_AddLoopFromSpec(object ufunc, PyArrayMethod_Spec *spec) except -1
    int PyUFunc_AddPromoter(object ufunc, object dtypes, object promoter) except -1
    npy_intp PyDataType_ELSIZE(const PyArray_Descr *) nogil

    PyArray_DTypeMeta PyArray_PyLongDType
    PyArray_DTypeMeta PyArray_PyFloatDType
    PyArray_DTypeMeta PyArray_PyComplexDType

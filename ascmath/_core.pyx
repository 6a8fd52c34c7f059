"""NumPy's side of the library: makes ufuncs whose loops call it, and reads its settings."""

from cpython.object cimport PyObject
from cpython.pycapsule cimport PyCapsule_New
from cpython.ref cimport Py_INCREF
from libc.stddef cimport ptrdiff_t
from libc.stdint cimport INT64_MAX, uint8_t, uint64_t
from libc.stdlib cimport calloc
from libc.string cimport memmove, memset, strdup

from ascmath cimport _numpy_api as np
from ascmath cimport runtime
from ascmath.runtime cimport MAX_OPERANDS, Function
from ascmath.runtime.fold cimport fold
from ascmath.runtime.rows cimport Rows, row_norms

np.import_numpy()

PyLongDType = <object><PyObject *>&np.PyArray_PyLongDType
PyFloatDType = <object><PyObject *>&np.PyArray_PyFloatDType
PyComplexDType = <object><PyObject *>&np.PyArray_PyComplexDType

cdef dict promoters = {}

# The gufuncs follow the library's table, which holds only elementwise functions.
cdef Function[2] row_functions
row_functions[0].name, row_functions[0].inputs, row_functions[0].outputs = "normf", 1, 1
row_functions[1].name, row_functions[1].inputs, row_functions[1].outputs = "rnormf", 1, 1


cdef uint8_t element_type(int type_number) noexcept nogil:
    if type_number == np.NPY_FLOAT:
        return runtime.FLOAT32
    if type_number == np.NPY_DOUBLE:
        return runtime.FLOAT64
    if type_number == np.NPY_HALF:
        return runtime.FLOAT16
    if type_number == np.NPY_BOOL:
        return runtime.BOOL
    if type_number == np.NPY_INT:
        return runtime.INT32
    if type_number == np.NPY_LONG or type_number == np.NPY_LONGLONG:
        return runtime.INT64
    return runtime.UINT64 if type_number == np.NPY_ULONG else runtime.BFLOAT16


cdef void listed_loop(
    char **operands, const np.npy_intp *dimensions, const np.npy_intp *strides, void *data
) noexcept nogil:
    cdef const TypedFunction *typed = <TypedFunction *>data
    runtime.evaluate(typed.function, typed.types, operands, strides, dimensions[0])


cdef void folding_loop(
    char **operands, const np.npy_intp *dimensions, const np.npy_intp *strides, void *data
) noexcept nogil:
    """A reduction would otherwise go one element at a time."""
    cdef const TypedFunction *typed = <TypedFunction *>data
    if (operands[0] == operands[2] and strides[0] == strides[2] == 0 and dimensions[0] > 1
            and typed.types[0] == typed.types[1] == typed.types[2]):
        fold(typed.function, typed.types, operands[0], operands[1], strides[1], dimensions[0])
    else:
        listed_loop(operands, dimensions, strides, data)


cdef void row_loop(
    char **operands, const np.npy_intp *dimensions, const np.npy_intp *strides, void *data
) noexcept nogil:
    cdef const TypedFunction *typed = <TypedFunction *>data
    cdef Rows rows = Rows(
        operands[0], operands[1], dimensions[0], dimensions[1], strides[0], strides[1], strides[2],
        typed.types[0], typed.types[1], typed.function == &row_functions[1],
    )
    row_norms(&rows)


cdef int added_loop(
    np.PyArrayMethod_Context *context, char **operands, const np.npy_intp *dimensions,
    const np.npy_intp *strides, void *_data,
) noexcept nogil:
    """A loop that is added from a spec has no data of its own, so it asks its ufunc."""
    cdef np.PyUFuncObject *ufunc = <np.PyUFuncObject *>context.caller
    cdef TypedFunction typed = (<TypedFunction *>ufunc.data[0])[0]
    cdef int k
    for k in range(ufunc.nargs):
        typed.types[k] = element_type(context.descriptors[k].type_num)
    ufunc.functions[0](operands, dimensions, strides, &typed)
    return 0


cdef int copy_integers(
    np.PyArrayMethod_Context *context, char **operands, const np.npy_intp *dimensions,
    const np.npy_intp *strides, void *_data,
) noexcept nogil:
    """Rounds integers, which changes none but a uint64 that is too large for an int64."""
    cdef ptrdiff_t size = np.PyDataType_ELSIZE(context.descriptors[0]), i
    cdef uint64_t value, largest = 0
    if context.descriptors[0].type_num != context.descriptors[1].type_num:
        for i in range(dimensions[0]):
            value = (<uint64_t *>(operands[0] + i * strides[0]))[0]
            (<uint64_t *>(operands[1] + i * strides[1]))[0] = min(value, <uint64_t>INT64_MAX)
            largest = max(largest, value)
        if largest > <uint64_t>INT64_MAX:
            runtime.restore_environment(runtime.enter_default_environment(), runtime.INVALID)
    elif strides[0] == strides[1] == size:
        memmove(operands[1], operands[0], dimensions[0] * size)
    else:
        for i in range(dimensions[0]):
            memmove(operands[1] + i * strides[1], operands[0] + i * strides[0], size)
    return 0


cdef int start_at_zero(
    np.PyArrayMethod_Context *context, unsigned char _is_empty, void *initial
) noexcept:
    memset(initial, 0, np.PyDataType_ELSIZE(context.descriptors[0]))
    return 1


cdef int promote(
    object ufunc, PyObject **given, PyObject **demanded, PyObject **chosen
) except -1:
    """NumPy caches the answer, so the rule itself is in Python."""
    cdef int k, count = ufunc.nargs
    dtypes = promoters[ufunc](
        [<object>given[k] if given[k] else None for k in range(count)],
        [<object>demanded[k] if demanded[k] else None for k in range(count)],
    )
    for k in range(count):
        Py_INCREF(dtypes[k])
        chosen[k] = <PyObject *>dtypes[k]
    return 0


cdef void *permanent(size_t count, size_t size) except NULL:
    cdef void *memory = calloc(count, size)
    if memory == NULL:
        raise MemoryError
    return memory


cdef int add_loop(object ufunc, tuple dtypes, void *loop, int identity) except -1:
    cdef np.PyArray_DTypeMeta *classes[MAX_OPERANDS]
    cdef np.PyType_Slot slots[3]
    cdef np.PyArrayMethod_Spec spec
    cdef int k
    for k in range(len(dtypes)):
        dtype_class = type(dtypes[k])
        classes[k] = <np.PyArray_DTypeMeta *><PyObject *>dtype_class
    memset(slots, 0, sizeof(slots))
    slots[0] = np.PyType_Slot(np.NPY_METH_strided_loop, loop)
    if identity == np.PyUFunc_Zero:
        slots[1] = np.PyType_Slot(np.NPY_METH_get_reduction_initial, <void *>start_at_zero)
    spec.name = "ascmath"
    spec.nin = ufunc.nin
    spec.nout = ufunc.nout
    spec.casting = np.NPY_NO_CASTING
    spec.flags = <np.NPY_ARRAYMETHOD_FLAGS>0
    if identity != np.PyUFunc_None:
        spec.flags = np.NPY_METH_IS_REORDERABLE
    spec.dtypes = classes
    spec.slots = slots
    return np.PyUFunc_AddLoopFromSpec(ufunc, &spec)


cdef int promote_inputs(object ufunc, tuple dtype_classes) except -1:
    capsule = PyCapsule_New(<void *>promote, "numpy._ufunc_promoter", NULL)
    return np.PyUFunc_AddPromoter(ufunc, dtype_classes + (None,) * ufunc.nout, capsule)


cdef int add_promoter(object ufunc, object promoter) except -1:
    promoters[ufunc] = promoter
    return promote_inputs(ufunc, (None,) * ufunc.nin)


cdef int table_size() noexcept:
    cdef int size = 0
    while runtime.functions[size].name != NULL:
        size += 1
    return size


cdef const Function *function_at(int index) noexcept:
    cdef int beyond = index - table_size()
    return &runtime.functions[index] if beyond < 0 else <const Function *>&row_functions[beyond]


def function_names():
    """The functions in the library's table, in its order, and then the gufuncs."""
    return [function_at(index).name.decode() for index in range(table_size() + 2)]


def make_ufunc(int index, str doc, kinds, promoter, str reduction):
    """Makes the ufunc for an entry of `function_names`.

    `kinds` is a `_promotion.Loops`. `reduction` is "ordered", "any order" or "from zero".
    """
    cdef list listed = kinds.listed
    cdef const Function *function = function_at(index)
    cdef bint takes_rows = index >= table_size()
    cdef int width = function.inputs + function.outputs, count = len(listed), row, k
    cdef int identity = {
        "ordered": np.PyUFunc_None,
        "any order": np.PyUFunc_ReorderableNone,
        "from zero": np.PyUFunc_Zero,
    }[reduction]
    loops = <np.PyUFuncGenericFunction *>permanent(count, sizeof(np.PyUFuncGenericFunction))
    data = <void **>permanent(count, sizeof(void *))
    typed = <TypedFunction *>permanent(count, sizeof(TypedFunction))
    type_numbers = <char *>permanent(count, width)
    for row in range(count):
        loops[row] = row_loop if takes_rows else listed_loop
        if identity == np.PyUFunc_ReorderableNone:
            loops[row] = folding_loop
        data[row] = &typed[row]
        typed[row].function = function
        for k in range(width):
            type_numbers[row * width + k] = listed[row][k].num
            typed[row].types[k] = element_type(type_numbers[row * width + k])
    ufunc = np.PyUFunc_FromFuncAndDataAndSignature(
        loops, data, type_numbers, count, function.inputs, function.outputs, identity,
        function.name, strdup(doc.encode()), 0, <char *>"(n)->()" if takes_rows else NULL,
    )
    for dtypes in kinds.added + kinds.mixed:
        add_loop(ufunc, dtypes, <void *>added_loop, identity)
    # A float32 array must not take these loops. With a rival for their inputs, NumPy asks.
    for dtypes in kinds.mixed:
        promote_inputs(ufunc, tuple(map(type, dtypes[:function.inputs])))
    for dtypes in kinds.copied:
        add_loop(ufunc, dtypes, <void *>copy_integers, identity)
    add_promoter(ufunc, promoter)
    return ufunc


def available_isas():
    names = []
    while runtime.available_isa(len(names)) != NULL:
        names.append(runtime.available_isa(len(names)).decode())
    return tuple(names)


def isa():
    return runtime.isa_name().decode()


def version():
    return runtime.version().decode()


def get_num_threads():
    return runtime.get_num_threads()


def set_num_threads(int count):
    """False if the library refuses the count."""
    return runtime.set_num_threads(count) == 0

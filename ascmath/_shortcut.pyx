"""Takes plain calls on contiguous arrays and numbers straight to the library.

NumPy's general machinery takes longer than computing a thousand elements. Any call that it might
treat differently (subclasses, broadcasting, casts, other keywords, overlap) is left to it.
"""

from cpython.float cimport PyFloat_AsDouble, PyFloat_CheckExact
from cpython.long cimport PyLong_AsLongLongAndOverflow, PyLong_CheckExact
from cpython.object cimport Py_TYPE, PyObject
from cpython.ref cimport Py_INCREF
from libc.float cimport FLT_MAX, FLT_MIN
from libc.math cimport fabs
from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t

from ascmath cimport _array_api as arrays
from ascmath cimport _numpy_api as np
from ascmath cimport runtime
from ascmath._core cimport TypedFunction
from ascmath._walk cimport report
from ascmath.runtime cimport BFLOAT16, BOOL, FLOAT32, FLOAT64, INT32, INT64, MAX_OPERANDS, UINT64

from ascmath import _promotion
from ascmath._catalog import FUNCTIONS

np.import_numpy()

ctypedef object (*Vectorcall)(object ufunc, PyObject **arguments, size_t count, PyObject *keywords)

cdef enum:
    WORTH_RELEASING_THE_GIL = 1024
    UNSET = -1

ctypedef union Number:
    float single
    double wide
    long long integer

ctypedef struct Plan:
    char *operands[MAX_OPERANDS]
    ptrdiff_t strides[MAX_OPERANDS]
    uint8_t types[MAX_OPERANDS]
    Number numbers[MAX_OPERANDS]
    arrays.PyArrayObject *model  # the first array, whose shape they all have
    int inputs
    int real  # the element type of the real arrays

cdef Vectorcall numpy_call
cdef str OUT = "out"
cdef np.PyArray_Descr *dtypes[UINT64]  # by element type
cdef PyObject *scalar_types[UINT64]
for kind, dtype in enumerate(_promotion.ELEMENT_TYPES):
    scalar_type = dtype.type
    dtypes[kind] = <np.PyArray_Descr *><PyObject *>dtype
    scalar_types[kind] = <PyObject *>scalar_type


cdef inline bint is_plain(object candidate, arrays.PyArrayObject *model) noexcept:
    cdef arrays.PyArrayObject *array = arrays.as_array(candidate)
    return (
        arrays.PyArray_CheckExact(candidate)
        and arrays.PyArray_CHKFLAGS(array, arrays.NPY_ARRAY_C_CONTIGUOUS | arrays.NPY_ARRAY_ALIGNED)
        and (model == NULL or arrays.PyArray_SAMESHAPE(array, model))
    )


cdef inline bint plan_type(Plan *plan, int k, int kind, bint is_real) noexcept:
    plan.types[k] = kind
    if kind == INT32 or kind == INT64:
        return not is_real
    if not is_real or kind == BOOL or kind == UINT64 or plan.real not in (UNSET, kind):
        return False
    plan.real = kind
    return True


cdef inline bint plan_array(Plan *plan, int k, object given, bint is_real) noexcept:
    cdef arrays.PyArrayObject *array = arrays.as_array(given)
    cdef int kind = 0
    while kind < UINT64 and dtypes[kind] != arrays.PyArray_DESCR(array):
        kind += 1
    plan.model = array
    plan.operands[k] = arrays.PyArray_BYTES(array)
    plan.strides[k] = runtime.size_of(kind)
    return plan_type(plan, k, kind, is_real)


cdef inline bint plan_scalar(Plan *plan, int k, object given, bint is_real) noexcept:
    cdef int kind = 0
    while kind < UINT64 and scalar_types[kind] != <PyObject *>Py_TYPE(given):
        kind += 1
    # NumPy reads another library's scalars out as a pointer, not as a value.
    if kind == BFLOAT16 or not plan_type(plan, k, kind, is_real):
        return False
    if kind == FLOAT32:
        plan.numbers[k].single = (<arrays.Float32Scalar *><PyObject *>given).value
    else:
        arrays.PyArray_ScalarAsCtype(given, &plan.numbers[k])
    return True


cdef inline bint plan_number(
    Plan *plan, int k, object given, bint is_real, bint takes_float64
) noexcept:
    cdef Number *number = &plan.numbers[k]
    cdef int overflows = 0
    cdef double value
    plan.operands[k] = <char *>number
    plan.strides[k] = 0
    plan.types[k] = FLOAT32
    if not PyLong_CheckExact(given) and not PyFloat_CheckExact(given):
        return plan_scalar(plan, k, given, is_real)
    if not is_real:
        plan.types[k] = INT64
        if PyLong_CheckExact(given):
            number.integer = PyLong_AsLongLongAndOverflow(given, &overflows)
        return PyLong_CheckExact(given) and not overflows
    if PyLong_CheckExact(given) and not takes_float64:
        value = PyLong_AsLongLongAndOverflow(given, &overflows)
        number.single = value
        return not overflows and number.single == value and fabs(value) < 2.0 ** 53
    if not PyFloat_CheckExact(given):
        return False
    value = PyFloat_AsDouble(given)
    if takes_float64:
        number.wide = value
        plan.real = plan.types[k] = FLOAT64
        return True
    number.single = value
    return value == 0 or FLT_MIN <= fabs(value) <= FLT_MAX


cdef inline bint accepts(Plan *plan, int index, object out, np.PyArray_Descr *dtype) noexcept:
    cdef arrays.PyArrayObject *array = arrays.as_array(out)
    if plan.model == NULL or not is_plain(out, plan.model):
        return False
    if arrays.PyArray_DESCR(array) != dtype or not arrays.is_freely_writeable(array):
        return False
    cdef char *start = arrays.PyArray_BYTES(array)
    cdef ptrdiff_t count = arrays.PyArray_SIZE(array), size = arrays.PyArray_ITEMSIZE(array)
    cdef int k
    for k in range(index):
        if k < plan.inputs and plan.operands[k] == start and plan.strides[k] == size:
            continue
        if -count * plan.strides[k] < plan.operands[k] - start < count * size:
            return False
    return True


cdef inline object plan_output(Plan *plan, int k, int kind, object dtype, PyObject *out):
    """The array to write; the dtype, if a scalar is to be made; or None if `out` will not do."""
    cdef np.PyArray_Descr *descriptor = <np.PyArray_Descr *><PyObject *>dtype
    plan.types[k] = kind
    plan.strides[k] = runtime.size_of(kind)
    if out != NULL:
        if not accepts(plan, k, <object>out, descriptor):
            return None
        result = <object>out
    elif plan.model != NULL:
        Py_INCREF(dtype)
        result = arrays.PyArray_NewLikeArray(plan.model, arrays.NPY_CORDER, descriptor, False)
    else:
        plan.operands[k] = <char *>&plan.numbers[k]
        return dtype
    plan.operands[k] = arrays.PyArray_BYTES(arrays.as_array(result))
    return result


cdef inline object finished(Plan *plan, int k, object planned):
    if plan.model != NULL:
        return planned
    if plan.types[k] == FLOAT32:
        scalar = arrays.new_float32_scalar()
        (<arrays.Float32Scalar *><PyObject *>scalar).value = plan.numbers[k].single
        return scalar
    return arrays.PyArray_Scalar(plan.operands[k], <np.PyArray_Descr *><PyObject *>planned, NULL)


cdef object try_directly(np.PyUFuncObject *ufunc, PyObject **arguments, bint has_outputs):
    """None if the call is not a plain one."""
    cdef const TypedFunction *typed = <TypedFunction *>ufunc.data[1]  # the float32 loop
    cdef bint takes_float64 = typed.function.loops[0].float64 != NULL, is_real
    cdef int inputs = ufunc.nin, kind, flags, k
    cdef Plan plan
    plan.model = NULL
    plan.inputs, plan.real = inputs, UNSET
    for k in range(inputs):
        is_real = typed.types[k] == FLOAT32
        if is_plain(<object>arguments[k], plan.model):
            if not plan_array(&plan, k, <object>arguments[k], is_real):
                return None
        elif not plan_number(&plan, k, <object>arguments[k], is_real, takes_float64):
            return None
    cdef ptrdiff_t count = 1 if plan.model == NULL else arrays.PyArray_SIZE(plan.model)
    if plan.model != NULL and arrays.PyArray_NDIM(plan.model) == 0:
        return None
    if plan.real == UNSET or plan.real == FLOAT64 and not takes_float64:
        plan.real = FLOAT32

    first = last = None
    for k in range(inputs, ufunc.nargs):
        kind = plan.real if typed.types[k] == FLOAT32 else typed.types[k]
        if kind == INT64:  # long or long long
            dtype = arrays.PyArray_DescrFromType(ufunc.types[ufunc.nargs + k])
        else:
            dtype = <object><PyObject *>dtypes[kind]
        first = last
        last = plan_output(&plan, k, kind, dtype, arguments[k] if has_outputs else NULL)
        if last is None:
            return None
    if count < WORTH_RELEASING_THE_GIL:
        flags = runtime.evaluate(typed.function, plan.types, plan.operands, plan.strides, count)
    else:
        with nogil:
            flags = runtime.evaluate(typed.function, plan.types, plan.operands, plan.strides, count)
    report(ufunc.name, flags)
    last = finished(&plan, ufunc.nargs - 1, last)
    return last if first is None else (finished(&plan, inputs, first), last)


cdef inline ptrdiff_t positional(size_t flagged_count) noexcept:
    """The top bit is not part of the count."""
    return flagged_count << 1 >> 1


cdef inline bint is_large_integer(object given) noexcept:
    """Whether it is a Python integer that float64 may not hold."""
    cdef int overflows = 0
    if not PyLong_CheckExact(given):
        return False
    cdef long long value = PyLong_AsLongLongAndOverflow(given, &overflows)
    return overflows or not -(1LL << 53) <= value <= 1LL << 53


cdef object general_call(
    object ufunc, PyObject **arguments, size_t flagged_count, PyObject *keywords
):
    """NumPy's own call, once each Python integer beyond 2^53 has been replaced."""
    cdef ptrdiff_t count = positional(flagged_count), k
    for k in range(min(count, (<np.PyUFuncObject *><PyObject *>ufunc).nin)):
        if not is_large_integer(<object>arguments[k]):
            continue
        replacement = _promotion.stand_in(FUNCTIONS[ufunc.__name__], k, <object>arguments[k])
        if type(replacement) is int and replacement == <object>arguments[k]:
            continue
        names = <tuple>keywords if keywords else ()
        values = [<object>arguments[i] for i in range(count + len(names))]
        values[k] = replacement
        return ufunc(*values[:count], **dict(zip(names, values[count:])))
    return numpy_call(ufunc, arguments, flagged_count, keywords)


cdef object call(object self, PyObject **arguments, size_t flagged_count, PyObject *keywords):
    cdef np.PyUFuncObject *ufunc = <np.PyUFuncObject *><PyObject *>self
    cdef ptrdiff_t count = positional(flagged_count)
    result = None
    if keywords == NULL:
        if count == ufunc.nin or count == ufunc.nargs:
            result = try_directly(ufunc, arguments, count > ufunc.nin)
    elif count == ufunc.nin == ufunc.nargs - 1:
        if len(<tuple>keywords) == 1 and (<tuple>keywords)[0] is OUT:
            result = try_directly(ufunc, arguments, True)
    return general_call(self, arguments, flagged_count, keywords) if result is None else result


def install(ufunc):
    """For an elementwise ufunc made by `_core.make_ufunc`."""
    global numpy_call
    numpy_call = <Vectorcall>(<np.PyUFuncObject *><PyObject *>ufunc).vectorcall
    (<np.PyUFuncObject *><PyObject *>ufunc).vectorcall = <void *>call

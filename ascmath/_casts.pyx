"""NumPy's side of the casts and of the Ascend operations."""

from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF
from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport strdup

from ascmath cimport _numpy_api as np
from ascmath._array_api cimport *
from ascmath._core cimport add_loop, add_promoter, permanent
from ascmath._walk cimport Walk, walk_arrays
from ascmath.casting cimport *
from ascmath.casting.formats cimport is_integer
from ascmath.casting.masked cimport *

import operator
import os

import numpy

from ascmath._cast_types import ROUNDINGS, TYPES, as_dtype, source_index

cdef extern from "Python.h":
    enum:
        METH_FASTCALL
        METH_KEYWORDS

    ctypedef void *PyCFunction

    ctypedef struct PyMethodDef:
        const char *ml_name
        PyCFunction ml_meth
        int ml_flags
        const char *ml_doc

    object PyCFunction_NewEx(PyMethodDef *, PyObject *instance, object module_name)

np.import_numpy()

cdef enum:
    TYPE_NUMBERS = 1024  # NumPy numbers added dtypes from 256

# One more than the asc_type, by NumPy's type number; 0 until that type is first seen.
cdef uint8_t known_types[TYPE_NUMBERS]
cdef dict named_dtypes = {}
cdef dict roundings = {name: index for index, name in enumerate(ROUNDINGS)}
cdef object default_rounding = "nearest_even", default_saturate = False
cdef object numpy_array = numpy.ndarray
cdef object float32 = numpy.dtype("float32")


cdef int type_of(np.PyArray_Descr *dtype) except -1:
    cdef unsigned number = dtype.type_num
    if number < TYPE_NUMBERS and known_types[number]:
        return known_types[number] - 1
    cdef int kind = source_index(<object><PyObject *>dtype)
    if number < TYPE_NUMBERS:
        known_types[number] = kind + 1
    return kind


cdef inline np.PyArray_Descr *as_descriptor(object dtype) noexcept:
    return <np.PyArray_Descr *><PyObject *>dtype


cdef object target_dtype(object dtype):
    cdef unsigned number
    if PyArray_DescrCheck(dtype):
        number = as_descriptor(dtype).type_num
        if number < TYPE_NUMBERS and number != np.NPY_BOOL and known_types[number]:
            return dtype
    elif type(dtype) is str or isinstance(dtype, type):
        found = named_dtypes.get(dtype)
        return named_dtypes.setdefault(dtype, as_dtype(dtype)) if found is None else found
    return as_dtype(dtype)


cdef asc_rounding rounding_named(object name) except *:
    if name is default_rounding:
        return ASC_NEAREST_EVEN
    index = roundings.get(name) if isinstance(name, str) else None
    if index is None:
        raise ValueError(f"rounding must be one of {', '.join(ROUNDINGS)}; got {name!r}")
    return <asc_rounding><int>index


cdef uint64_t checked_seed(object seed) except? 0:
    try:
        seed = operator.index(seed)
    except TypeError:
        raise TypeError(f"seed must be None or an integer; got {seed!r}") from None
    if seed < 0 or seed.bit_length() > 64:
        raise ValueError(f"seed must be from 0 to 2**64 - 1; got {seed}")
    return seed


cdef object output_for(object x, object dtype, object out):
    """A new array like x, or `out` once it is known to fit."""
    if out is None:
        Py_INCREF(dtype)
        return PyArray_NewLikeArray(as_array(x), NPY_KEEPORDER, as_descriptor(dtype), True)
    if not PyArray_Check(out):
        raise TypeError(f"out must be a NumPy array; got {type(out).__name__}")
    if (PyArray_DESCR(as_array(out)).type_num != as_descriptor(dtype).type_num
            and out.dtype.name != dtype.name):
        raise TypeError(f"out must have the result's type, {dtype}; got {out.dtype}")
    if not PyArray_SAMESHAPE(as_array(x), as_array(out)):
        raise ValueError(f"out must have the shape of x, {x.shape}; got {out.shape}")
    PyArray_FailUnlessWriteable(as_array(out), "out")
    return out


cdef object returned(object result, object out):
    """As with a ufunc, a new 0-d result becomes a scalar."""
    if out is not None or type(result) is not numpy_array:
        return result
    Py_INCREF(result)
    return PyArray_Return(as_array(result))


cdef int visit_cast(
    void *context, char **operands, const ptrdiff_t *strides, size_t count, size_t first_index
) noexcept nogil:
    return apply_cast(<Cast *>context, operands, strides, count, first_index)


cdef object run_cast(x, dtype, rounding, saturate, seed, out):
    cdef Cast request
    cdef Walk walk
    dtype = target_dtype(dtype)
    request.target = <asc_type>type_of(as_descriptor(dtype))
    request.rounding = rounding_named(rounding)
    request.policy = SATURATE if saturate else 0
    request.seed = 0
    if seed is not None:
        request.seed = checked_seed(seed)
    elif request.rounding == ASC_STOCHASTIC:
        request.seed = int.from_bytes(os.urandom(8))
    x = x if PyArray_Check(x) else PyArray_FROM_O(x)
    request.source = <asc_type>type_of(PyArray_DESCR(as_array(x)))
    result = output_for(x, dtype, out)
    walk.visit = visit_cast
    walk.context = &request
    walk.count = 2
    walk.arrays[0] = as_array(x)
    walk.arrays[1] = as_array(result)
    walk.needs_c_order = request.rounding == ASC_STOCHASTIC
    walk.reads_output = False
    walk_arrays(&walk, "cast")
    return returned(result, out)


cdef dict positions = {"x": 0, "dtype": 1, "rounding": 2, "saturate": 3, "seed": 4, "out": 5}
cdef object out_keyword = "out"  # interned, and the commonest


cdef object call_cast(
    PyObject *_module, PyObject **arguments, Py_ssize_t count, PyObject *keywords
):
    """Under the limited API a `def` takes a dict, which would double the cost of a small call."""
    cdef PyObject *values[6]
    cdef Py_ssize_t k, position
    if count > 2:
        raise TypeError(f"cast() takes 2 positional arguments but {count} were given")
    values[0] = arguments[0] if count > 0 else NULL
    values[1] = arguments[1] if count > 1 else NULL
    values[2], values[3] = <PyObject *>default_rounding, <PyObject *>default_saturate
    values[4] = values[5] = <PyObject *>None
    for k in range(len(<tuple>keywords) if keywords else 0):
        name = (<tuple>keywords)[k]
        position = 5 if name is out_keyword else positions.get(name, -1)
        if position < count:
            problem = "an unexpected keyword argument" if position < 0 else "multiple values for"
            raise TypeError(f"cast() got {problem} {name!r}")
        values[position] = arguments[count + k]
    if values[0] == NULL or values[1] == NULL:
        raise TypeError("cast() needs both x and dtype")
    return run_cast(<object>values[0], <object>values[1], <object>values[2], <object>values[3],
                    <object>values[4], <object>values[5])


cdef PyMethodDef cast_definition = PyMethodDef(
    "cast",
    <PyCFunction><void *>call_cast,
    METH_FASTCALL | METH_KEYWORDS,
    """cast(x, dtype, *, rounding='nearest_even', saturate=False, seed=None, out=None)
--

Convert to another number format, rounding once.

Parameters
----------
x : array_like
    Booleans, or numbers of any type that `dtype` can name.
dtype : dtype or str
    float64, float32, float16, bfloat16, float8_e4m3fn, float8_e5m2, float8_e8m0fnu,
    float4_e2m1fn, hifloat8 (which needs ``en_dtypes``), or an integer type of 8 to 64 bits.
rounding : str
    nearest_even, nearest_away, floor, ceil, trunc, odd or stochastic.
saturate : bool
    Give the largest finite value for overflow and infinities, and raise no flag for them.
    Integer types always saturate, and NaN gives 0.
seed : int, optional
    From 0 to 2**64 - 1. A stochastic result depends only on the seed, the value and its index
    in C order. The default is fresh entropy.
out : ndarray, optional
    Of x's shape and of type `dtype`.

Returns
-------
ndarray or scalar
""",
)
cast = PyCFunction_NewEx(&cast_definition, NULL, "ascmath")


cdef int visit_masked(
    void *context, char **operands, const ptrdiff_t *strides, size_t count, size_t _first_index
) noexcept nogil:
    cdef Masked *masked = <Masked *>context
    cdef char *all_operands[4]
    cdef ptrdiff_t all_strides[4]
    cdef int k
    for k in range(input_count(masked) + 1):  # merging takes the output as an input too
        all_operands[k] = operands[min(k, 2)]
        all_strides[k] = strides[min(k, 2)] if strides else 0
    return apply_masked(masked, all_operands, <ptrdiff_t *>all_strides if strides else NULL, count)


cdef object checked_mask(object mask, object x):
    mask = mask if PyArray_Check(mask) else PyArray_FROM_O(mask)
    if PyArray_DESCR(as_array(mask)).type_num != np.NPY_BOOL and mask.size:
        raise TypeError(f"mask must be boolean; got {mask.dtype}")
    if PyArray_SAMESHAPE(as_array(mask), as_array(x)):
        return mask
    try:
        return numpy.broadcast_to(mask, x.shape)
    except ValueError:
        raise ValueError(
            f"mask must have the shape of x, {x.shape}, or broadcast to it; got {mask.shape}"
        ) from None


cdef dict operations = {
    b"abs": ASC_ABS,
    b"neg": ASC_NEG,
    b"relu": ASC_RELU,
    b"bitwise_not": ASC_BITWISE_NOT,
    b"exp": ASC_EXP,
    b"sqrt": ASC_SQRT,
    b"ln": ASC_LN,
    b"log": ASC_LN,
    b"log2": ASC_LOG2,
    b"log10": ASC_LOG10,
}


def masked(bytes name, x, mask, mode, bint ftz, out):
    """One of the masked operations of `ascmath.ascend`."""
    cdef Masked request
    cdef Walk walk
    if not isinstance(mode, str) or mode not in ("zeroing", "merging"):
        raise ValueError(f"mode must be one of zeroing, merging; got {mode!r}")
    walk.reads_output = mode == "merging"
    if walk.reads_output and out is None:
        raise ValueError("mode='merging' keeps values of out: pass out, or use mode='zeroing'")
    x = x if PyArray_Check(x) else PyArray_FROM_O(x)
    request.operation = operations[name]
    request.source = request.kind = <asc_type>type_of(PyArray_DESCR(as_array(x)))
    request.has_mask = mask is not None
    request.options = (ASC_MERGING if walk.reads_output else 0) | (ASC_FTZ if ftz else 0)
    dtype = <object><PyObject *>PyArray_DESCR(as_array(x))
    if not takes(request.operation, request.kind) or as_descriptor(dtype).type_num == np.NPY_BOOL:
        if is_integer(request.kind) and request.operation <= ASC_BITWISE_NOT:
            integers = "integers" if request.operation == ASC_BITWISE_NOT else "signed integers"
            raise TypeError(f"{name.decode()} takes floats or {integers}; got {dtype}")
        request.kind, dtype = ASC_FLOAT32, float32
    elif not PyArray_ISNOTSWAPPED(as_array(x)):
        dtype = dtype.newbyteorder()
    walk.count = 2 + request.has_mask
    if request.has_mask:
        mask = checked_mask(mask, x)
        walk.arrays[1] = as_array(mask)
    result = output_for(x, dtype, out)
    walk.visit = visit_masked
    walk.context = &request
    walk.arrays[0] = as_array(x)
    walk.arrays[walk.count - 1] = as_array(result)
    walk.needs_c_order = False
    walk_arrays(&walk, name)
    return returned(result, out)


cdef inline asc_type operand_type(np.PyArrayMethod_Context *context, int k) noexcept nogil:
    return <asc_type>(known_types[context.descriptors[k].type_num] - 1)


cdef int named_cast_loop(
    np.PyArrayMethod_Context *context, char **operands, const np.npy_intp *dimensions,
    const np.npy_intp *strides, void *_data,
) noexcept nogil:
    cdef Cast request = (<Cast *>(<np.PyUFuncObject *>context.caller).data)[0]
    request.source = operand_type(context, 0)
    apply_cast(&request, operands, strides, dimensions[0], 0)
    return 0


cdef int expint_loop(
    np.PyArrayMethod_Context *context, char **operands, const np.npy_intp *dimensions,
    const np.npy_intp *strides, void *_data,
) noexcept nogil:
    cdef Masked request = Masked(
        EXPINT, operand_type(context, 0), operand_type(context, 1), False, 0, NULL)
    apply_masked(&request, operands, strides, dimensions[0])
    return 0


cdef object unary_ufunc(str name, str doc, list loops, promoter, void *loop, void *data):
    """Each loop is a pair of dtypes. With none listed, the ufunc's data is free for our use."""
    ufunc = np.PyUFunc_FromFuncAndDataAndSignature(
        NULL, <void **>data, NULL, 0, 1, 1, np.PyUFunc_None,
        strdup(name.encode()), strdup(doc.encode()), 0, NULL,
    )
    for dtypes in loops:
        for dtype in dtypes:
            type_of(as_descriptor(dtype))
        add_loop(ufunc, dtypes, loop, np.PyUFunc_None)
    add_promoter(ufunc, promoter)
    return ufunc


def make_named_cast(row, str doc, list loops, promoter):
    cdef Cast *request = <Cast *>permanent(1, sizeof(Cast))
    request.target = <asc_type><int>TYPES.index(row.target.dtype)
    request.rounding = rounding_named(row.rounding)
    request.policy = ascend_policy(row.saturates, row.is_integral)
    return unary_ufunc(row.name, doc, loops, promoter, <void *>named_cast_loop, request)


def make_expint(str doc, list loops, promoter):
    return unary_ufunc("expint", doc, loops, promoter, <void *>expint_loop, NULL)

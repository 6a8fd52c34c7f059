"""Which loops a function has, and which of them serves given input types."""

import itertools
from functools import cache
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from ascmath._catalog import Function
from ascmath._core import PyComplexDType, PyFloatDType, PyLongDType

DType = np.dtype[Any]
Loop = tuple[DType, ...]

FLOAT16: DType = np.dtype(np.float16)
BFLOAT16: DType = np.dtype(ml_dtypes.bfloat16)
FLOAT32: DType = np.dtype(np.float32)
FLOAT64: DType = np.dtype(np.float64)
INT32: DType = np.dtype(np.int32)
INT64: DType = np.dtype(np.int64)
UINT64: DType = np.dtype(np.uint64)
# In the order of the library's codes for them.
ELEMENT_TYPES = (FLOAT32, INT32, np.dtype(bool), FLOAT16, BFLOAT16, FLOAT64, INT64)
_NARROW = (FLOAT16, BFLOAT16)
_FLOATS = (*_NARROW, FLOAT32, FLOAT64)
_INTEGERS = tuple(np.dtype(code) for code in "?bBhHiIlLqQ")
_FIXED_OUTPUTS: dict[str, DType] = {
    "int": INT32,
    "long": INT64,
    "llong": np.dtype("q"),
    "bool": np.dtype("?"),
}
_REAL = ("float", "row")


class Loops(NamedTuple):
    listed: list[Loop]  # in `ufunc.types`, which can show only NumPy's own types
    added: list[Loop]
    mixed: list[Loop]  # 16-bit arrays beside Python numbers, which are passed as float32
    copied: list[Loop]  # integers, which rounding leaves as they are


def _loop(function: Function, reals: Loop, integer: DType, result: DType) -> Loop:
    """`reals` are the types of the real inputs, the last one repeating."""
    each = itertools.chain(reals, itertools.repeat(reals[-1]))
    inputs = [next(each) if operand.type in _REAL else integer for operand in function.inputs]
    return (*inputs, *(_FIXED_OUTPUTS.get(output.type, result) for output in function.outputs))


def loops_of(function: Function) -> Loops:
    return _loops_of(function._replace(name="", summary="", kernel="", everyday=()))


@cache
def _loops_of(function: Function) -> Loops:
    reals = sum(operand.type in _REAL for operand in function.inputs)
    listed, added = [], []
    for integer in (INT32, INT64, UINT64) if reals < len(function.inputs) else (INT32,):
        for real, result in [
            (FLOAT16, FLOAT16),
            (FLOAT32, FLOAT32),
            (FLOAT64, FLOAT64 if function.takes_float64 else FLOAT32),
        ]:
            listed.append(_loop(function, (real,), integer, result))
        added.append(_loop(function, (BFLOAT16,), integer, BFLOAT16))
    mixed = [
        _loop(function, mix, INT32, narrow)
        for narrow in _NARROW
        for mix in itertools.product((narrow, FLOAT32), repeat=reals)
        if narrow in mix and FLOAT32 in mix
    ]
    copied = []
    if function.family == "Rounding":
        keeps_type = function.outputs[0].type == "float"
        sources = _INTEGERS if keeps_type else (_FIXED_OUTPUTS[function.outputs[0].type], UINT64)
        copied = [_loop(function, (source,), INT32, source) for source in sources]
    return Loops(listed, added, mixed, copied)


def _is_python_number(dtype_class: type | None) -> bool:
    return dtype_class in (PyLongDType, PyFloatDType)


def _default(dtype_class: Any) -> DType:
    """The dtype that stands for a DType class."""
    python = {PyLongDType: INT64, PyFloatDType: FLOAT64, PyComplexDType: np.dtype(complex)}
    return python[dtype_class] if dtype_class in python else np.dtype(dtype_class.type)


def _real_type(function: Function, arrays: list[DType]) -> DType:
    """The type in which real arrays of these types are passed."""
    if function.takes_float64 and arrays and arrays[0] not in _FLOATS:
        if function.family == "Classification" or arrays[0] not in _INTEGERS:
            return FLOAT64
        if function.outputs[0].type == "float":
            return arrays[0]
        return UINT64 if arrays[0] == UINT64 else _FIXED_OUTPUTS[function.outputs[0].type]
    # The library converts one float type itself; NumPy converts a mix, and integers.
    return arrays[0] if len(set(arrays)) == 1 and arrays[0] in _FLOATS else FLOAT32


def stand_in(function: Function, position: int, value: int) -> int | float:
    """What to pass for a large Python integer, which NumPy would refuse or round twice."""
    if function.inputs[position].type not in _REAL:
        return max(-(2**63), min(value, 2**63 - 1))
    if function.takes_float64:
        return value if -(2**63) <= value < 2**64 else float(value)
    # Rounded to odd, so that narrowing it gives what one rounding would.
    dropped = max(value.bit_length() - 53, 0)
    kept = value >> dropped
    return float((kept | (kept << dropped != value)) << dropped)


def promote(function: Function, given: list[type | None], fixed: list[type | None]) -> list[type]:
    """The DType classes of the loop to use. `fixed` is what `dtype=` or `signature=` demands."""
    reals, integer = [], INT32
    for operand, dtype_class in zip(function.inputs, given, strict=False):
        if dtype_class is None:  # a reduction's running value
            continue
        dtype = _default(dtype_class)
        if operand.type in _REAL and np.can_cast(dtype, FLOAT64, "same_kind"):
            reals.append(dtype_class)
        elif operand.type not in _REAL and dtype.kind in "biu":
            integer = INT32 if np.can_cast(dtype, INT32) else UINT64 if dtype.kind == "u" else INT64
        else:
            wanted = "a real number" if operand.type in _REAL else "an integer"
            raise TypeError(f"{function.name}: {operand.name} must be {wanted}, not {dtype.name}")

    arrays = [_default(dtype_class) for dtype_class in reals if not _is_python_number(dtype_class)]
    real = _real_type(function, arrays)
    if real == FLOAT64 and given[0] is None:
        real = FLOAT32  # a running value is both an input and the result
    result = FLOAT32 if real == FLOAT64 and not function.takes_float64 else real
    demanded = fixed[len(function.inputs)]
    if (
        demanded is not None
        and function.outputs[0].type == "float"
        and demanded is not type(result)
    ):
        real = result = _default(demanded)
        if real not in (*_NARROW, FLOAT32) and not function.takes_float64:
            raise TypeError(f"{function.name} gives float32, float16 or bfloat16, not {real.name}")

    widens = real in _NARROW and arrays and len(arrays) < len(reals)
    mix = [FLOAT32 if widens and _is_python_number(dtype_class) else real for dtype_class in reals]
    loop = _loop(function, tuple(mix) or (real,), integer, result)
    return [demand or type(dtype) for demand, dtype in zip(fixed, loop, strict=True)]

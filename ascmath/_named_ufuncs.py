"""Makes the ufuncs of `ascmath.ascend`."""

from functools import partial
from importlib.util import find_spec
from typing import Any

import numpy as np

from ascmath import _casts, _core
from ascmath._cast_types import FLOATS, as_dtype
from ascmath._named_casts import NAMED_CASTS, NamedCast

_INTEGERS = [np.dtype(code) for code in "?bhilqBHILQ"]
_WIDE = [np.dtype("float64"), np.dtype("float32")]
_SIXTEEN_BITS = [np.dtype("float16"), np.dtype("bfloat16")]
_FLOAT64 = type(np.dtype("float64"))
_BYTES = [name for name in FLOATS if "float8" in name or "float4" in name]

_HAS_HIFLOAT8 = find_spec("en_dtypes") is not None
__all__ = [name for name in NAMED_CASTS if _HAS_HIFLOAT8 or "hif8" not in name]

_EXPINT_DOC = """The exponential integral Ei, with NaN for x < 0.

In float16 and bfloat16, a result above the largest finite value, +inf included, becomes that
value. Other real input is taken as float32. In C this is ``asc_expint``.
"""


def _promote(
    name: str,
    results: dict[type, type],
    python_integer: str,
    given: list[type | None],
    demanded: list[type | None],
) -> list[type]:
    """`results` has the result's type for each type of input that has a loop."""
    source = demanded[0] or given[0]
    if source is _core.PyLongDType:
        source = type(np.dtype(python_integer))
    elif source is _core.PyFloatDType or (_is_byte_float(source) and _FLOAT64 in results):
        source = _FLOAT64  # which holds them exactly
    if source not in results:
        wanted = "real numbers" if _FLOAT64 in results else "integers"
        raise TypeError(f"{name} takes {wanted} of up to 64 bits; got {_name(given[0])}")
    if demanded[1] not in (None, results[source]):
        raise TypeError(f"{name} gives {_name(results[source])}, not {_name(demanded[1])}")
    return [source, results[source]]


def _name(dtype_class: Any) -> str:
    return str(getattr(dtype_class.type, "__name__", dtype_class.__name__))


def _is_byte_float(dtype_class: Any) -> bool:
    return _name(dtype_class) in _BYTES


def _docstring(row: NamedCast) -> str:
    if row.is_integral:
        summary = f"Round {row.source.dtype} to a whole number, by {row.rounding}."
    else:
        summary = f"Convert {row.source.dtype} to {row.target.dtype}, rounding by {row.rounding}."
    if row.saturates:
        edges = "Overflow and infinities give the largest finite value, and NaN gives 0."
    elif row.target.is_float:
        edges = "What exceeds the format once rounded is infinite, or NaN in e4m3."
    else:
        edges = "It saturates, and NaN gives 0."
    others = "real" if row.source.is_float else "integer"
    return (
        f"{summary}\n\n{edges}\nOther {others} input is taken as it is, and rounded once.\n"
        f"In C this is ``asc_{row.name}``.\n"
    )


def _promoter(name: str, loops: list[tuple[Any, Any]], python_integer: str) -> Any:
    results = {type(source): type(target) for source, target in loops}
    return partial(_promote, name, results, python_integer)


def _in_ascend(ufunc: np.ufunc) -> np.ufunc:
    ufunc.__module__ = "ascmath.ascend"  # where pickle looks for it
    return ufunc


def make(name: str) -> np.ufunc:
    """A named cast. Each type of input has a loop, as converting it first would round twice."""
    row = NAMED_CASTS[name]
    sources = _INTEGERS + (_WIDE + _SIXTEEN_BITS if row.source.is_float else [])
    target = as_dtype(row.target.dtype)
    loops = [(source, target) for source in sources]
    promoter = _promoter(name, loops, "uint64" if row.source.dtype == "uint64" else "int64")
    return _in_ascend(_casts.make_named_cast(row, _docstring(row), loops, promoter))


def make_expint() -> np.ufunc:
    loops = [(source, np.dtype("float32")) for source in _INTEGERS + _WIDE]
    loops += [(dtype, dtype) for dtype in _SIXTEEN_BITS]
    promoter = _promoter("expint", loops, "float64")
    return _in_ascend(_casts.make_expint(_EXPINT_DOC, loops, promoter))

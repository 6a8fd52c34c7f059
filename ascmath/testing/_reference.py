"""The true value of any function of the catalog."""

from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._catalog import FUNCTIONS, Function
from ._exact import EXACT, next_after

_PARTS = {"sincosf": ("sinf", "cosf"), "sincospif": ("sinpif", "cospif")}


def parts(function: Function) -> tuple[str, ...]:
    """The one-result function behind each output of a function that rounds."""
    return _PARTS.get(function.name, (function.name,))


def find_function(name: str) -> Function:
    if name not in FUNCTIONS:
        close = get_close_matches(name, FUNCTIONS)
        hint = f"did you mean {' or '.join(close)}?" if close else "names are C's, such as sinf"
        raise ValueError(f"unknown function {name!r}; {hint}")
    return FUNCTIONS[name]


def import_optional(module: str, extra: str = "reference") -> ModuleType:
    """Import a module that needs one of the package's extras."""
    try:
        return import_module(module, __package__)
    except ModuleNotFoundError as error:
        raise ImportError(f"{error.name} is missing: pip install 'ascmath[{extra}]'") from error


def _result_format(floats: Sequence[Any]) -> np.dtype:
    formats = {np.asarray(x).dtype.name for x in floats if type(x) not in (int, float, bool)}
    return np.dtype(formats.pop() if formats in ({"float16"}, {"bfloat16"}) else "float32")


def widen(function: Function, inputs: Sequence[ArrayLike]) -> list[NDArray]:
    """The values that the ufunc would compute on, as float64 or, for integer operands, int64."""
    if len(inputs) != len(function.inputs):
        names = ", ".join(operand.name for operand in function.inputs)
        raise TypeError(f"{function.name} takes ({names}), but {len(inputs)} inputs were given")
    arrays = []
    for operand, value in zip(function.inputs, inputs, strict=True):
        array = np.asarray(value)
        is_integer = operand.type in ("int", "long")
        if array.dtype.kind not in ("biu" if is_integer else "biufV"):
            wanted = "integers" if is_integer else "real numbers"
            raise TypeError(f"{function.name} needs {wanted} for {operand.name}, not {array.dtype}")
        if is_integer:
            arrays.append(np.clip(array.astype(np.float64), -(2**40), 2**40).astype(np.int64))
        else:
            narrowed = array if function.takes_float64 else array.astype(np.float32, copy=False)
            arrays.append(narrowed.astype(np.float64))
    return list(np.broadcast_arrays(*arrays))


def true_values(function: Function, inputs: Sequence[ArrayLike]) -> list[NDArray]:
    """`reference`, with one array for each output."""
    with np.errstate(all="ignore"):
        arrays = widen(function, inputs)
        if function.name == "nextafterf":
            return [next_after(arrays[0], arrays[1], _result_format(inputs))]
        if function.kernel in EXACT:
            results = EXACT[function.kernel](*arrays)
            return list(results) if isinstance(results, tuple) else [results]
        if function.is_gufunc and arrays[0].ndim == 0:
            raise ValueError(f"{function.name} needs an array of at least one dimension")
        oracle = import_optional("._oracle").ORACLE
        if function.is_gufunc:
            shape = arrays[0].shape[:-1]
            rows = arrays[0].reshape(int(np.prod(shape)), arrays[0].shape[-1]).tolist()
        else:
            shape = arrays[0].shape
            rows = list(zip(*(array.ravel().tolist() for array in arrays), strict=True))
        return [np.reshape([oracle[part](*row) for row in rows], shape) for part in parts(function)]


def reference(name: str, *inputs: ArrayLike) -> Any:
    """The true value of the function ``name``, from MPFR or Arb.

    Inputs are converted and broadcast as the ufunc would. It takes 2 to 100 microseconds an
    element, and needs ``pip install 'ascmath[reference]'``.

    Returns
    -------
    ndarray, or a tuple of them for a function with several results
        Floats are float64 rounded to odd: an inexact value has its last bit set. Rounding that
        once to a narrower format, in any mode, is the same as rounding the true value.

    Examples
    --------
    >>> float(reference("log2f", 8192))
    13.0
    """
    results = [np.asarray(result)[()] for result in true_values(find_function(name), inputs)]
    return results[0] if len(results) == 1 else tuple(results)

"""The types and rounding modes of casts, in the order of their C enumerations."""

import importlib
from typing import Any

import ml_dtypes  # noqa: F401 (it gives NumPy the formats' names)
import numpy as np

FLOATS = (
    "float64",
    "float32",
    "float16",
    "bfloat16",
    "float8_e4m3fn",
    "float8_e5m2",
    "float8_e8m0fnu",
    "float4_e2m1fn",
    "hifloat8",
)
TYPES = (*FLOATS, *(f"{sign}int{width}" for sign in ("", "u") for width in (8, 16, 32, 64)))
ROUNDINGS = ("nearest_even", "nearest_away", "floor", "ceil", "trunc", "odd", "stochastic")


def unsupported(role: str, found: object) -> TypeError:
    return TypeError(f"{role} must be one of {', '.join(TYPES)}; got {found}")


def as_dtype(dtype: Any) -> np.dtype[Any]:
    """The dtype that an argument names, if a cast can give it."""
    if isinstance(dtype, str) and dtype == "hifloat8":
        try:
            importlib.import_module("en_dtypes")
        except ImportError as error:
            raise ImportError("hifloat8 needs en_dtypes: pip install en_dtypes") from error
    try:
        found = np.dtype(dtype)
    except (TypeError, ValueError):
        raise unsupported("dtype", repr(dtype)) from None
    if dtype is None or found.name not in TYPES:
        raise unsupported("dtype", None if dtype is None else found)
    return found


def source_index(dtype: np.dtype[Any]) -> int:
    """An input's place in TYPES. Booleans count as the integers 0 and 1."""
    name = "uint8" if dtype.kind == "b" else dtype.name
    if name not in TYPES:
        raise unsupported("the type of x", dtype)
    return TYPES.index(name)

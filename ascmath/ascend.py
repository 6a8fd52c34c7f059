"""The names and the deliberate departures of the Huawei Ascend C device API.

It follows that API's published behaviour; nothing has been compared with the hardware. Besides
the functions here there are the named cast ufuncs ``SOURCE2TARGET_MODE[_sat]``, such as
``float2half_rz``, each made on first use.
"""

from typing import TYPE_CHECKING, Any, Literal, Protocol

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

import ascmath
from ascmath import _casts, _named_ufuncs
from ascmath._cast_types import as_dtype
from ascmath._named_casts import NAMED_CASTS

__all__ = [
    "abs",
    "bitwise_not",
    "exp",
    "expint",
    "isfinite",
    "jnf",
    "ln",
    "log",
    "log2",
    "log10",
    "neg",
    "relu",
    "sqrt",
    "ynf",
]
__all__ += _named_ufuncs.__all__

if TYPE_CHECKING:
    from ascmath._named_ufuncs import *  # noqa: F403
else:

    def __getattr__(name: str) -> np.ufunc:
        if name not in NAMED_CASTS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals().setdefault(name, _named_ufuncs.make(name))


def __dir__() -> list[str]:
    return sorted(__all__)


_MASKED_DOC = """{summary}

Parameters
----------
x : array_like
    {types}
mask : array_like of bool, optional
    The lanes that are on; it broadcasts to x's shape. The others raise no flag.
mode : {{"zeroing", "merging"}}
    Lanes that are off become 0, or keep `out`'s value.
ftz : bool
    Flush subnormal inputs and results to a zero of the same sign.
out : ndarray, optional
    Of the result's shape and type. Merging needs it.

Returns
-------
ndarray or scalar
"""
_REAL = "Float16 and bfloat16 keep their type; other real input is taken as float32."
_SIGNED = "Signed integers (which wrap), float16 and bfloat16 keep their type; floats are float32."
_BITS = "Integers or floats, which keep their type. `ftz` has no effect."


class _MaskedOperation(Protocol):
    def __call__(
        self,
        x: ArrayLike,
        *,
        mask: ArrayLike | None = None,
        mode: Literal["zeroing", "merging"] = "zeroing",
        ftz: bool = False,
        out: NDArray[Any] | None = None,
    ) -> Any: ...


def _masked(name: str, summary: str, types: str) -> _MaskedOperation:
    encoded = name.encode()

    def operation(
        x: ArrayLike,
        *,
        mask: ArrayLike | None = None,
        mode: Literal["zeroing", "merging"] = "zeroing",
        ftz: bool = False,
        out: NDArray[Any] | None = None,
    ) -> Any:
        return _casts.masked(encoded, x, mask, mode, ftz, out)

    operation.__name__ = operation.__qualname__ = name
    operation.__doc__ = _MASKED_DOC.format(summary=summary, types=types)
    return operation


abs = _masked("abs", "Absolute value, under a mask.", _SIGNED)
neg = _masked("neg", "Negation, under a mask.", _SIGNED)
relu = _masked("relu", "max(x, +0), under a mask. NaN gives NaN.", _SIGNED)
bitwise_not = _masked("bitwise_not", "Every bit inverted, under a mask.", _BITS)
exp = _masked("exp", "e to the power x, under a mask.", _REAL)
sqrt = _masked("sqrt", "Square root, under a mask.", _REAL)
ln = _masked("ln", "Natural logarithm, under a mask.", _REAL)
log = _masked("log", "Natural logarithm, under a mask.", _REAL)
log2 = _masked("log2", "Base-2 logarithm, under a mask.", _REAL)
log10 = _masked("log10", "Base-10 logarithm, under a mask.", _REAL)

expint = _named_ufuncs.make_expint()


def isfinite(x: ArrayLike, dtype: DTypeLike = bool) -> Any:
    """Whether x is neither infinite nor NaN: as booleans, or as 1 and 0 in `dtype`."""
    if dtype in (bool, np.bool_, "bool", "?"):
        return ascmath.isfinite(x)
    dtype = as_dtype(dtype)
    if dtype.name == "float8_e8m0fnu":
        raise TypeError("float8_e8m0fnu has no zero: use bool, or any other type that cast takes")
    return ascmath.cast(ascmath.isfinite(x), dtype)


def _voided(n: ArrayLike) -> Any:
    """Moves negative orders beyond int32, where the library gives NaN and raises invalid."""
    if isinstance(n, int):
        return n if n >= 0 else 2**31
    orders: Any = n if hasattr(n, "dtype") else np.asarray(n)
    if orders.dtype.kind != "i":
        return n
    # By ufuncs, so that a Series or a Dask array stays one.
    return np.minimum(orders, 2**31 - np.multiply(orders < 0, np.int64(2**33)))


def jnf(n: ArrayLike, x: ArrayLike, /, out: NDArray[Any] | None = None, **options: Any) -> Any:
    """`ascmath.jnf`, but NaN for a negative order. It takes a ufunc's keywords."""
    return ascmath.jnf(_voided(n), x, out=out, **options)


def ynf(n: ArrayLike, x: ArrayLike, /, out: NDArray[Any] | None = None, **options: Any) -> Any:
    """`ascmath.ynf`, but NaN for a negative order. It takes a ufunc's keywords."""
    return ascmath.ynf(_voided(n), x, out=out, **options)

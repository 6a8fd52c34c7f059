"""References for the functions that IEEE arithmetic gives exactly, by kernel name.

Inputs are float32 values held in float64. Those of one argument work in float32 too, which is
what makes checking all 2^32 inputs quick.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._ulp import bits

_INT32 = np.iinfo(np.int32)
_INT64 = np.iinfo(np.int64)


def _sum_to_odd(a: NDArray, b: NDArray) -> NDArray:
    total = np.asarray(a + b)
    b_part = total - a
    lost = (a - (total - b_part)) + (b - b_part)  # Knuth's two-sum
    move = np.isfinite(total) & (lost != 0) & (bits(total) & 1 == 0)
    return np.where(move, np.nextafter(total, np.copysign(np.inf, lost)), total)


def _remquo(x: NDArray, y: NDArray) -> tuple[NDArray, NDArray]:
    # Taking out multiples of 8 y keeps three bits of the quotient, and makes the rest exact.
    rest = np.fmod(np.abs(x), 8 * np.abs(y))
    quotient = np.rint(rest / np.abs(y))
    rest = np.where(quotient == 0, rest, rest - quotient * np.abs(y))
    low_bits = np.where(np.isnan(rest), 0, quotient).astype(np.int32) & 7
    return rest * np.copysign(1, x), np.where(np.signbit(x) == np.signbit(y), low_bits, -low_bits)


def _modf(x: NDArray) -> tuple[NDArray, NDArray]:
    whole = np.trunc(x)
    return np.copysign(np.where(np.isinf(x), 0, x - whole), x), whole


def _round(x: NDArray) -> NDArray:
    whole = np.trunc(x)
    return np.where(np.abs(x - whole) >= 0.5, whole + np.copysign(1, x), whole)


def _to_int64(whole: NDArray) -> NDArray:
    result = np.array(whole, np.int64)
    if not (np.abs(whole) < 2.0**63).all():
        np.copyto(result, _INT64.max, where=whole >= 2.0**63)
        np.copyto(result, _INT64.min, where=whole <= -(2.0**63))
        np.copyto(result, 0, where=np.isnan(whole))
    return result


def _fmax(x: NDArray, y: NDArray) -> NDArray:
    return np.where(np.isnan(y) | (x > y) | ((x == y) & np.signbit(y)), x, y)


def _frexp(x: NDArray) -> tuple[NDArray, NDArray]:
    fraction, exponent = np.frexp(x)
    return fraction, np.where(np.isfinite(x), exponent, 0)


def _ldexp(x: NDArray, n: NDArray) -> NDArray:
    result = np.ldexp(x, np.clip(n, -2000, 2000).astype(np.int32))
    in_range = np.clip(np.abs(result), 5e-324, np.finfo(np.float64).max)
    return np.where(np.isfinite(x) & (x != 0), np.copysign(in_range, x), x)


def _logb(x: NDArray) -> NDArray:
    exponent = (np.frexp(x)[1] - 1).astype(x.dtype)
    return np.where(x == 0, -np.inf, np.where(np.isfinite(x), exponent, np.abs(x)))


def _ilogb(x: NDArray) -> NDArray:
    exponent = np.where(np.isinf(x), _INT32.max, np.frexp(x)[1] - 1)
    return np.where(np.abs(x) > 0, exponent, _INT32.min)


def next_after(x: NDArray, y: NDArray, dtype: np.dtype) -> NDArray:
    """The neighbour in ``dtype`` of x toward y."""
    start = x.astype(dtype)
    toward = np.where(y > x, np.inf, -np.inf).astype(dtype)
    step = np.nextafter(start, toward).astype(np.float64)
    # A Python number beside a 16-bit array may itself lie between two values of the format.
    step = np.where((start.astype(np.float64) - x) * (y - x) > 0, start.astype(np.float64), step)
    return np.where(np.isnan(x) | np.isnan(y), np.nan, np.where(x == y, y, step))


EXACT: dict[str, Callable[..., Any]] = {
    "fmodf": np.fmod,
    "remainderf": lambda x, y: _remquo(x, y)[0],
    "remquof": _remquo,
    "modff": _modf,
    "floorf": np.floor,
    "ceilf": np.ceil,
    "truncf": np.trunc,
    "roundf": _round,
    "rintf": np.rint,
    "lrintf": lambda x: _to_int64(np.rint(x)),
    "lroundf": lambda x: _to_int64(_round(x)),
    "fabsf": np.abs,
    "copysignf": np.copysign,
    "fmaxf": _fmax,
    "fminf": lambda x, y: -_fmax(-x, -y),
    "fdimf": lambda x, y: np.where(x <= y, 0.0, _sum_to_odd(x, -y)),
    "fmaf": lambda x, y, z: _sum_to_odd(x * y, z),
    "saturatef": lambda x: np.where(x > 0, np.minimum(x, 1), 0),
    "frexpf": _frexp,
    "ldexpf": _ldexp,
    "logbf": _logb,
    "ilogbf": _ilogb,
    "isfinite": np.isfinite,
    "isnan": np.isnan,
    "isinf": np.isinf,
    "signbit": np.signbit,
}

"""Distances in units in the last place, for every float format."""

from functools import cache

import ml_dtypes
import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

_IEEE_FORMATS = ("float64", "float32", "float16", "bfloat16")
_BYTE_FORMATS = ("float8_e4m3fn", "float8_e5m2", "float8_e8m0fnu", "float4_e2m1fn", "hifloat8")
_ELEMENTS_SHOWN = 5


def bits(values: NDArray) -> NDArray:
    """The same memory as unsigned integers."""
    return values.view(f"u{values.itemsize}")


def _floats(values: ArrayLike) -> NDArray:
    array = np.asarray(values)
    if array.dtype.name not in _IEEE_FORMATS + _BYTE_FORMATS:
        choices = ", ".join(_IEEE_FORMATS + _BYTE_FORMATS)
        raise TypeError(f"ULPs need a float format ({choices}), not {array.dtype}")
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder())


@cache
def _ladder(dtype: np.dtype) -> NDArray[np.float64]:
    """Every finite value of a one-byte format in order, between two steps for overflow."""
    values = np.arange(256, dtype=np.uint8).view(dtype).astype(np.float32).astype(np.float64)
    values = np.unique(values[np.isfinite(values)])
    top = values[-1]
    # A step doubles at a power of two.
    beyond = top + (top - values[-2]) * (2 if np.frexp(top)[0] == 0.5 else 1)
    return np.concatenate([[-beyond if values[0] < 0 else 0], values, [beyond]])


def _byte_position(values: NDArray, dtype: np.dtype) -> NDArray:
    ladder = _ladder(dtype)
    return np.interp(values.astype(np.float64), ladder, np.arange(ladder.size))


@cache
def _layout(dtype: np.dtype) -> tuple[int, float, float]:
    """Fraction bits, the smallest normal value and the largest finite one."""
    info = ml_dtypes.finfo(dtype)
    return info.nmant, float(info.smallest_normal), float(info.max)


def _position(values: NDArray, dtype: np.dtype) -> tuple[NDArray, NDArray]:
    """Signed steps from zero, as binades and a rest in binades, so that no bit is lost."""
    _, smallest, _ = _layout(dtype)
    exponent = np.frexp(np.maximum(np.abs(values), smallest))[1]
    binades = exponent - np.frexp(smallest)[1]
    return np.copysign(binades, values), np.ldexp(values, 1 - exponent)


def round_to(values: NDArray[np.float64], dtype: DTypeLike) -> NDArray:
    """Round once, to nearest even; ml_dtypes would round to float32 first."""
    fraction_bits, smallest, _ = _layout(np.dtype(dtype))
    with np.errstate(all="ignore"):
        shift = fraction_bits + 1 - np.frexp(np.maximum(np.abs(values), smallest))[1]
        return np.ldexp(np.rint(np.ldexp(values, shift)), -shift).astype(dtype)


def ulp_distance(a: ArrayLike, b: ArrayLike) -> NDArray[np.float64]:
    """Count the steps between two arrays of one float format.

    The two zeros are one value, and infinity is one step past the largest finite value. Two NaNs
    are 0 apart; a NaN and a number are infinitely far apart.

    Examples
    --------
    >>> float(ulp_distance(np.float16(1), np.float16(1.002)))
    2.0
    """
    a, b = _floats(a), _floats(b)
    if a.dtype != b.dtype:
        raise TypeError(
            f"ulp_distance needs one format, not {a.dtype} and {b.dtype}; "
            "ulp_error measures against a wider reference"
        )
    with np.errstate(all="ignore"):
        if a.itemsize == 1:
            a, b = (_byte_position(x.astype(np.float32), x.dtype) for x in (a, b))
            steps = np.abs(a - b)
        else:
            p, q = bits(np.abs(a)), bits(np.abs(b))
            same_side = np.signbit(a) == np.signbit(b)
            steps = np.where(same_side, np.maximum(p, q) - np.minimum(p, q), p + q)
        a_nan, b_nan = np.isnan(a), np.isnan(b)
    return np.where(a_nan | b_nan, np.where(a_nan & b_nan, 0.0, np.inf), steps)[()]


def ulp_error(actual: ArrayLike, exact: ArrayLike) -> NDArray[np.float64]:
    """Measure ``actual`` against a wider reference, in ULPs of ``actual``'s format.

    This is `ulp_distance` with fractions of a step. So the error is at most 0.5 for the nearest
    value, and below 1 only for the two values around ``exact``, beside a power of two as well.

    Infinity is right for anything a step or more past the largest finite value. The error is
    infinite for a NaN or an infinity that should not be there, or that is missing.

    Examples
    --------
    >>> float(ulp_error(np.float32(1), 1 + 2.0**-25))
    0.25
    """
    actual, exact = _floats(actual), np.asarray(exact)
    if exact.dtype.kind in "cOSU":
        raise TypeError(f"exact must hold real numbers, not {exact.dtype}")
    dtype = actual.dtype
    wide = np.longdouble if exact.dtype == np.longdouble else np.float64
    with np.errstate(all="ignore"):
        actual = actual.astype(np.float32) if dtype.itemsize == 1 else actual
        actual, exact = np.broadcast_arrays(actual.astype(wide), exact.astype(wide, copy=False))
        if dtype.itemsize == 1:
            largest, beyond = _ladder(dtype)[-2:]
            error = np.abs(_byte_position(actual, dtype) - _byte_position(exact, dtype))
        else:
            fraction_bits, _, largest = _layout(dtype)
            beyond = np.ldexp(wide(1), np.frexp(largest)[1])
            binades, rest = _position(np.clip(actual, -beyond, beyond), dtype)
            exact_binades, exact_rest = _position(np.clip(exact, -beyond, beyond), dtype)
            error = np.abs(binades - exact_binades + (rest - exact_rest)) * 2.0**fraction_bits
        error = np.asarray(error, np.float64)
        special = ~(np.isfinite(actual) & (np.abs(exact) < beyond))
        if special.any():
            got, want, steps = actual[special], exact[special], error[special]
            overflows = np.isinf(got) & (np.sign(got) * want > largest)
            agree = (got == want) | (np.isnan(got) & np.isnan(want))
            error[special] = np.where(agree, 0, np.where(overflows & (steps < 1), steps, np.inf))
    return error[()]


def assert_max_ulp(actual: ArrayLike, exact: ArrayLike, max_ulp: float = 1.0) -> None:
    """Raise AssertionError, showing the worst elements, if `ulp_error` exceeds ``max_ulp``."""
    actual, exact = _floats(actual), np.asarray(exact)
    if not max_ulp >= 0:
        raise ValueError(f"max_ulp must be 0 or more, not {max_ulp}")
    if exact.ndim and exact.shape != actual.shape:
        raise AssertionError(f"actual has shape {actual.shape}, but exact has {exact.shape}")
    actual, exact = np.broadcast_arrays(np.atleast_1d(actual), exact)
    errors = ulp_error(actual, exact).ravel()
    over = np.flatnonzero(errors > max_ulp)
    if over.size == 0:
        return
    lines = [f"{over.size} of {errors.size} {actual.dtype} values are over {max_ulp:g} ULP; worst:"]
    for flat in over[np.argsort(-errors[over], kind="stable")[:_ELEMENTS_SHOWN]]:
        index = np.unravel_index(flat, actual.shape)
        lines.append(
            f"  [{', '.join(map(str, index))}] actual {float(actual[index]):.9g}, "
            f"exact {float(exact[index]):.17g}, {errors[flat]:.6g} ULP"
        )
    raise AssertionError("\n".join(lines))

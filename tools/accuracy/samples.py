"""Inputs worth trying: random ones, hard regions, and the floats beside every landmark."""

import itertools
from collections.abc import Callable
from functools import cache

import ml_dtypes
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import special

from ascmath._catalog import Function
from ascmath.testing._estimate import estimate, has_estimate
from ascmath.testing._reference import parts

from .check import INTEGERS, as_arrays
from .thresholds import thresholds

Inputs = list[NDArray]
Sampler = Callable[[Function, Generator, int], Inputs]

_FLOAT = np.finfo(np.float32)
_ROW_LENGTHS = (1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 33, 70)
_SPECIAL_INTEGERS = (0, 1, -1, 2, -2, 3, -3, 128, -150, 277, -278, 1001, 2**31 - 1, -(2**31))


def _typed(function: Function, *columns: NDArray) -> Inputs:
    pairs = zip(function.inputs, columns, strict=True)
    return [column.astype(INTEGERS.get(operand.type, np.float32)) for operand, column in pairs]


def _any_float(rng: Generator, shape: int | tuple[int, ...]) -> NDArray:
    return rng.integers(0, 2**32, shape, dtype=np.uint32).view(np.float32)


def _signs(rng: Generator, shape: int | tuple[int, ...]) -> NDArray:
    return 2 * rng.integers(0, 2, shape, dtype=np.int8) - 1


def _nudged(rng: Generator, x: NDArray, steps: int = 2) -> NDArray:
    words = x.astype(np.float32).view(np.int32)
    return (words + rng.integers(-steps, steps + 1, x.shape, dtype=np.int32)).view(np.float32)


def _shape(function: Function, rng: Generator, count: int) -> tuple[int, ...]:
    return (count, rng.choice(_ROW_LENGTHS)) if function.is_gufunc else (count,)


def _orders(rng: Generator, count: int) -> NDArray:
    """Mostly small orders, which are the ones in use and the cheapest for the oracle."""
    top = rng.choice([4, 7, 10, 31], count, p=[0.6, 0.3, 0.06, 0.04])
    return np.floor(2 ** (top * rng.random(count) ** 0.5)) - 1


def random_bits(function: Function, rng: Generator, count: int) -> Inputs:
    shape = _shape(function, rng, count)
    if function.takes_order:
        return _typed(function, _orders(rng, count) * _signs(rng, count), _any_float(rng, count))
    columns = [
        rng.integers(-300, 300, shape) if operand.type in INTEGERS else _any_float(rng, shape)
        for operand in function.inputs
    ]
    return _typed(function, *columns)


def everyday(function: Function, rng: Generator, count: int) -> Inputs:
    shape = _shape(function, rng, count)
    return _typed(function, *(rng.uniform(low, high, shape) for low, high in function.everyday))


def _moderate(function: Function, rng: Generator, count: int) -> Inputs:
    return _typed(function, 2 ** rng.uniform(-26, 26, count) * _signs(rng, count))


def _like_sizes(function: Function, rng: Generator, count: int) -> Inputs:
    """Arguments within a few binades of each other, often subnormal or near overflow."""
    shape = _shape(function, rng, count)
    scale = np.exp2(np.clip(rng.uniform(-200, 180, count), -140, 127).astype(np.float32))
    scale = scale[:, None] if function.is_gufunc else scale
    return [(4 * rng.random(shape, np.float32) - 2) * scale for _ in function.inputs]


def _small_integers(function: Function, rng: Generator, count: int) -> Inputs:
    """Results that are often representable, or ties."""
    shape = _shape(function, rng, count)
    return _typed(function, *(rng.integers(-40, 41, shape) for _ in function.inputs))


def _powers_in_range(function: Function, rng: Generator, count: int) -> Inputs:
    """Any base, or one near 1, to a power that spans the range and crowds at its ends."""
    near_one = 1 + 2 ** rng.uniform(-24, -1, count) * _signs(rng, count)
    x = np.where(rng.random(count) < 0.7, near_one, np.abs(_any_float(rng, count)))
    x = x.astype(np.float32)
    target = np.clip(rng.uniform(-170, 150, count), -150, 128)
    return [x, _nudged(rng, target / np.log2(x.astype(np.float64)))]


def _exact_powers(function: Function, rng: Generator, count: int) -> Inputs:
    """Perfect squares and fourth powers, to multiples of a half or a quarter."""
    root = 2 ** rng.integers(0, 3, count)
    base = np.floor(2 ** (rng.uniform(0, 12, count) / root)) * 2.0 ** rng.integers(-12, 13, count)
    return _typed(function, base**root * _signs(rng, count), rng.integers(-12, 17, count) / root)


def _whole_quotients(function: Function, rng: Generator, count: int) -> Inputs:
    """Quotients beside integers and half-integers of any size."""
    y = _any_float(rng, count)
    halves = np.rint(np.exp2(30 * rng.random(count, np.float32))) / 2
    return [_nudged(rng, y * halves * _signs(rng, count)), y]


def _cancelling_sums(function: Function, rng: Generator, count: int) -> Inputs:
    x, y = _any_float(rng, count), _any_float(rng, count)
    return [x, y, _nudged(rng, -x * y)]


def _near_ties(function: Function, rng: Generator, count: int) -> Inputs:
    """Products of 25 bits, which a tiny addend tips one way."""
    x, y = (rng.integers(2**12, 2**13, count) for _ in range(2))
    return _typed(function, x, y, np.exp2(rng.uniform(-60, 0, count)) * _signs(rng, count))


def _turning_points(function: Function, rng: Generator, count: int) -> Inputs:
    n = _orders(rng, count)
    return _typed(function, n, np.abs(n + np.cbrt(n + 1) * rng.normal(0, 8, count)))


def _below_the_order(function: Function, rng: Generator, count: int) -> Inputs:
    n = _orders(rng, count)
    return _typed(function, n, (n + 1) * np.exp2(-rng.uniform(0, 160, count) / (n + 1)))


def _bessel_zeros(function: Function, rng: Generator, count: int) -> Inputs:
    """Newton's method on the phase of J + iY, which rises at the rate 2 / (pi x |J + iY|^2)."""
    n = np.minimum(_orders(rng, count), 1000)
    x = n + 2 * np.cbrt(n) + 2 ** rng.uniform(1, 14, count)
    for _ in range(4):
        hankel = special.hankel1(n, x) * (1j if function.name == "jnf" else 1)
        x -= np.arctan(hankel.imag / hankel.real) * np.pi * x * np.abs(hankel) ** 2 / 2
    return _typed(function, n, x)


def samplers(function: Function) -> list[Sampler]:
    """The distributions from which a function's inputs are drawn in equal parts."""
    hard: list[Sampler]
    if function.is_unary:
        hard = [_moderate]
    elif function.takes_order:
        hard = [_turning_points, _below_the_order, _bessel_zeros]
    elif function.name == "powf":
        hard = [_powers_in_range, _powers_in_range, _exact_powers]
    elif function.name == "fmaf":
        hard = [_cancelling_sums, _near_ties]
    elif function.family == "Remainder" or function.name == "fdividef":
        hard = [_whole_quotients, _like_sizes, _small_integers]
    else:
        hard = [] if function.kernel == "ldexpf" else [_like_sizes, _like_sizes, _small_integers]
    return [random_bits, everyday, *hard]


def special_values(function: Function, dtype: np.dtype | type = np.float32) -> Inputs:
    """Every combination of zeros, infinities, NaNs, extremes and small integers and halves."""
    info = ml_dtypes.finfo(dtype)
    width = 3 if function.is_gufunc else len(function.inputs)
    sizes = [0, np.inf, np.nan, 1, float(info.smallest_subnormal), float(info.max)]
    sizes += [0.5, 2, 3, float(info.smallest_normal)] if width < 4 else []
    sizes += [0.25, 1.5, 2.5, 4, 5, 10, 200, 8192] if width < 3 else []
    floats = np.array([sign * float(size) for size in sizes for sign in (1, -1)]).astype(dtype)
    words = floats.view(f"u{floats.itemsize}")
    words[5] = words[3] + 1  # A negative signalling NaN with a payload.
    if function.is_gufunc:
        return [floats[np.array(list(itertools.product(range(floats.size), repeat=width)))]]
    axes = [
        np.array(_SPECIAL_INTEGERS, INTEGERS[operand.type]) if operand.type in INTEGERS else floats
        for operand in function.inputs
    ]
    return [grid.ravel() for grid in np.meshgrid(*axes)]


def _kind(name: str, words: NDArray) -> NDArray:
    value = estimate(name, words.astype(np.uint32).view(np.float32).astype(np.float64)).value
    size = np.searchsorted([2.0**-150, 2.0**-126, float(_FLOAT.max)], np.abs(value))
    return np.where(np.isnan(value), -1, size + 4 * np.signbit(value))


@cache
def _boundaries(name: str) -> NDArray:
    """Zeros, poles and the edges of the domain and the range, found by bisection."""
    grid = np.concatenate([np.arange(0.1, 110, 0.3), 1.1 * np.exp2(np.arange(-149, 128, 4))])
    grid = np.sort(np.append(grid, _FLOAT.max)).astype(np.float32)
    words = np.stack([grid, -grid]).view(np.uint32).astype(np.int64)
    low, high = words[:, :-1].ravel(), words[:, 1:].ravel()
    kind = _kind(name, low)
    changes = kind != _kind(name, high)
    low, high, kind = low[changes], high[changes], kind[changes]
    while (high - low > 1).any():
        middle = (low + high) // 2
        is_same = _kind(name, middle) == kind
        low, high = np.where(is_same, middle, low), np.where(is_same, high, middle)
    return high.astype(np.uint32).view(np.float32)


def landmarks(function: Function, steps: int) -> Inputs:
    """Thresholds and boundaries with both signs, and ``steps`` floats on each side of them."""
    points = list(thresholds(function.name))
    if function.is_unary:
        points = [(point,) for point in (*points, 0.5, 1, 2, 2**23, 2**24, 2**31, 2**63)]
        for name in filter(has_estimate, parts(function)):
            points += [(point,) for point in _boundaries(name)]
    centres = as_arrays(function, points)
    variants = [centres]
    for k, centre in enumerate(centres):
        if centre.dtype == np.float32:
            moved = [(centre.view(np.int32) + d).view(np.float32) for d in range(-steps, steps + 1)]
        else:
            moved = [centre - 1, centre, centre + 1]
        variants += [[*centres[:k], x, *centres[k + 1 :]] for m in moved for x in (m, -m)]
    return [np.concatenate(columns) for columns in zip(*variants, strict=True)]


def assortment(function: Function, rng: Generator, count: int, steps: int) -> list[Inputs]:
    """Special values, landmarks, and ``count`` inputs from each of the function's samplers."""
    with np.errstate(all="ignore"):
        batches = [special_values(function)]
        batches += [] if function.is_gufunc else [landmarks(function, steps)]
        return batches + [sampler(function, rng, count) for sampler in samplers(function)]

"""Cheap stand-ins for the oracle that clear nearly every result, and name the suspects.

None uses our kernels. All rest on the float64 estimates of NumPy and SciPy, evaluated at every
input, or at 11 inputs of a block of consecutive floats: six fix a polynomial, and five more, at
the peaks of its error, bound that error.
"""

from collections.abc import Sequence
from functools import cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ascmath._catalog import Function
from ascmath.testing._estimate import (
    BESSEL,
    HANKEL_FROM,
    cospi,
    estimate,
    hankel_amplitudes,
    sinpi,
)
from ascmath.testing._judge import is_computed_exactly
from ascmath.testing._reference import parts, true_values, widen
from ascmath.testing._ulp import bits

from .check import canonical
from .compiled import loops

BINADE = 1 << 23
CHUNK = 1 << 16
_BLOCK_SIZES = (CHUNK, 1 << 12, 1 << 9)
_WAVE_BLOCK = 1 << 12
_NODES = 11
_IN_RADIANS = ("sinf", "cosf", "tanf", *BESSEL)
_IN_HALF_TURNS = ("sinpif", "cospif", "tanpif")

found = np.empty(CHUNK + 1, np.int32)
"""Where the compiled loops write their suspects."""


def _estimate_suspects(name: str, wide: Sequence[NDArray], y: NDArray, limit: float) -> NDArray:
    return found[: loops().screen_values(y, *estimate(name, *wide), limit, found)].copy()


def unequal(
    function: Function,
    inputs: Sequence[NDArray],
    outputs: Sequence[NDArray],
    exact: Sequence[NDArray],
) -> NDArray:
    """The indices at which an exact function has other bits than it should."""
    differences = [
        bits(actual) != canonical(function, inputs, values.astype(actual.dtype, copy=False))
        for actual, values in zip(outputs, exact, strict=True)
    ]
    return np.flatnonzero(reduce(np.logical_or, differences))


def pointwise_suspects(
    function: Function, inputs: Sequence[NDArray], outputs: Sequence[NDArray], limit: float
) -> NDArray:
    """Screen up to CHUNK arbitrary inputs of a function of several arguments."""
    if is_computed_exactly(function):
        return unequal(function, inputs, outputs, true_values(function, inputs))
    wide = widen(function, inputs)
    if function.exact:  # Rounding a quotient to float64 first never changes its float32 value.
        return unequal(function, inputs, outputs, [estimate(function.name, *wide).value])
    return _estimate_suspects(function.name, wide, outputs[0], limit)


def _floats(words: NDArray | int) -> NDArray:
    return np.asarray(words, np.uint32).view(np.float32).astype(np.float64)


@cache
def _interpolation(size: int) -> tuple[NDArray, NDArray, NDArray]:
    """Chebyshev nodes in a block, and matrices from values to terms and from terms to values."""
    offsets = np.rint((size - 1) * (1 - np.cos(np.linspace(0, np.pi, _NODES))) / 2)
    powers = np.vander(2 * offsets / size - 1, (_NODES + 1) // 2, increasing=True)
    return offsets.astype(np.uint32), np.linalg.inv(powers[::2]).T, powers.T


def _nodes(first: int, size: int) -> NDArray:
    return _floats(first + np.arange(0, BINADE, size)[:, None] + _interpolation(size)[0])


def _fit(values: NDArray, size: int) -> tuple[NDArray, NDArray]:
    """Each row's polynomial, and its largest residual."""
    _, to_terms, to_values = _interpolation(size)
    terms = (values[:, ::2] - values[:, :1]) @ to_terms
    terms[:, 0] += values[:, 0]
    return terms, np.abs(terms @ to_values - values).max(axis=1)


class Polynomials(NamedTuple):
    """A polynomial for each block of a binade. Where the bound is NaN, there is none."""

    name: str
    size: int
    terms: NDArray
    bounds: NDArray
    has_gaps: bool

    def suspects(self, offset: int, x: NDArray, y: NDArray, limit: float) -> NDArray:
        rows = slice(offset // self.size, (offset + CHUNK) // self.size)
        bounds = self.bounds[rows]
        count = loops().screen_polynomials(y, self.terms[rows], bounds, limit, found)
        suspects = found[:count].copy()
        if self.has_gaps and (gaps := np.isnan(bounds)).any():
            rest = np.flatnonzero(gaps.repeat(self.size))
            wide = [x[rest].astype(np.float64)]
            more = _estimate_suspects(self.name, wide, y[rest], limit)
            return np.concatenate([suspects, rest[more]])
        return suspects


def _may_alias(name: str, first: int, size: int) -> bool:
    """Whether a block is so wide that zeros or poles, one at each integer, can hide from nodes."""
    x = float(_floats(first))
    if name in _IN_HALF_TURNS:
        all_alike_from = 2.0**24  # even integers
    elif name in ("tgammaf", "lgammaf") and x < 0:
        all_alike_from = 2.0**23  # integers
    else:
        return False
    return abs(x) < all_alike_from and abs(x) * size / BINADE > 1 / 8


def _fit_polynomials(name: str, first: int, size: int) -> Polynomials:
    values, doubts = (a.reshape(-1, _NODES) for a in estimate(name, _nodes(first, size).ravel()))
    terms, residuals = _fit(values, size)
    doubt = doubts.max(axis=1)
    is_good = residuals <= 2.0**-37 * np.abs(values).max(axis=1) + doubt
    bounds = np.where(is_good & np.isfinite(doubt), 4 * (residuals + doubt), np.nan)
    rounded = values.astype(np.float32)
    saturated = ((np.abs(values) < 2.0**-160) & (doubts < 2.0**-160)) | (np.abs(values) > 2.0**129)
    is_constant = (saturated & (bits(rounded) == bits(rounded[:, :1]))).all(axis=1)
    is_constant = (is_constant | np.isnan(values).all(axis=1)) & ~np.isinf(doubt)
    terms[is_constant, 0], bounds[is_constant] = values[is_constant, 0], -1
    return Polynomials(name, size, terms, bounds, bool(np.isnan(bounds).any()))


class Waves(NamedTuple):
    """f(x0 + d) = p(d) cos d + q(d) sin d, where every block of a binade has the same steps d."""

    p: NDArray
    q: NDArray
    bounds: NDArray
    cosines: NDArray
    sines: NDArray
    is_tangent: bool

    def suspects(self, offset: int, x: NDArray, y: NDArray, limit: float) -> NDArray:
        rows = slice(offset // _WAVE_BLOCK, (offset + CHUNK) // _WAVE_BLOCK)
        block = self.p[rows], self.q[rows], self.bounds[rows]
        tables = self.cosines, self.sines
        count = loops().screen_waves(y, *block, *tables, self.is_tangent, limit, found)
        return found[:count].copy()


def _fit_waves(name: str, first: int) -> Waves:
    x = _nodes(first, _WAVE_BLOCK)
    cos, sin = (cospi, sinpi) if name in _IN_HALF_TURNS else (np.cos, np.sin)
    if name in BESSEL:
        a, b = hankel_amplitudes(name, x)
    else:
        a, b = np.full_like(x, name.startswith("cos")), np.full_like(x, not name.startswith("cos"))
    c, s = cos(x[:, :1]), sin(x[:, :1])
    (p, p_residuals), (q, q_residuals) = (
        _fit(values, _WAVE_BLOCK) for values in (a * c + b * s, b * c - a * s)
    )
    bounds = 4 * (p_residuals + q_residuals) + 2.0**-47 * np.hypot(a[:, 0], b[:, 0])
    steps = _floats(first + np.arange(_WAVE_BLOCK)) - x[0, 0]
    return Waves(p, q, bounds, cos(steps), sin(steps), name.startswith("tan"))


def _binade_screen(name: str, first: int) -> Polynomials | Waves:
    waves_end = np.inf if name in _IN_RADIANS else 2.0**23 if name in _IN_HALF_TURNS else 0
    if HANKEL_FROM <= _floats(first) < waves_end:
        return _fit_waves(name, first)
    count = BINADE // CHUNK
    best = Polynomials(name, CHUNK, np.zeros((count, 6)), np.full(count, np.nan), True)
    for size in _BLOCK_SIZES:
        # Smaller blocks pay only while their nodes are fewer than the inputs left uncovered.
        if np.isnan(best.bounds).mean() > _NODES / size and not _may_alias(name, first, size):
            best = _fit_polynomials(name, first, size)
    return best


def binade_screens(function: Function, first: int) -> list[Polynomials | Waves]:
    """A screen for each output, over the 2^23 floats whose bits start at ``first``."""
    return [_binade_screen(name, first) for name in parts(function)]

"""Quick float64 values with error bounds, to spare the oracle all but the doubtful inputs.

The bounds are generous multiples of what NumPy and SciPy achieve, and the tests hold them
against the oracle. Far outside float32's range, only a value's sign and side are right.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

_RELATIVE_BOUND = 2.0**-43
# From here up, SciPy's Bessel functions lose their phase, and Hankel's expansion is at 2^-55.
HANKEL_FROM = 64.0
_HANKEL_TERMS = 13
BESSEL = {"j0f": (0, False), "j1f": (1, False), "y0f": (0, True), "y1f": (1, True)}


class Estimate(NamedTuple):
    value: NDArray
    bound: NDArray


def _turns(x: NDArray) -> tuple[NDArray, NDArray]:
    """x as a rest in [-1/2, 1/2], and -1 to the power of the integer taken out."""
    whole = np.rint(x)
    return x - whole, 1 - 2 * np.abs(whole - 2 * np.rint(whole / 2))


def sinpi(x: NDArray) -> NDArray:
    rest, sign = _turns(x)
    return np.where(rest == 0, 0 * x, sign * np.sin(np.pi * rest))


def cospi(x: NDArray) -> NDArray:
    rest, sign = _turns(x)
    return sign * np.sin(np.pi * (0.5 - np.abs(rest))) + 0.0


def _norm(*x: NDArray) -> NDArray:
    columns = x[0].T if x[0].ndim == 2 else np.array(x)
    squares = columns * columns
    return np.where(np.isinf(squares).any(axis=0), np.inf, np.sqrt(squares.sum(axis=0)))


def _gamma(x: NDArray) -> NDArray:
    # Below -60 every value underflows, so only the sign and the poles matter.
    whole = np.floor(x)
    result = np.where(x == whole, np.nan, _turns(whole)[1] * 1e-70)
    near = ~(x < -60)
    result[near] = special.gamma(np.minimum(x[near], 100))
    return result


def hankel_amplitudes(name: str, x: NDArray) -> tuple[NDArray, NDArray]:
    """The slowly varying a and b of a Bessel function a cos x + b sin x, for large x."""
    order, second_kind = BESSEL[name]
    k = np.arange(1, _HANKEL_TERMS)
    terms = np.cumprod([1, *(1j * (4 * order**2 - (2 * k - 1) ** 2) / (8 * k))])
    phase = (1 - 1j) * (-1j) ** (order + second_kind)
    amplitude = np.polyval((phase * terms)[::-1], 1 / x) / np.sqrt(np.pi * x)
    return amplitude.real, -amplitude.imag


def _bessel(name: str, x: NDArray) -> Estimate:
    order, second_kind = BESSEL[name]
    size = x if second_kind else np.abs(x)
    large = size >= HANKEL_FROM
    value, bound = np.empty_like(x), np.where(size > 0.5, 2.0**-49, 0)
    value[~large] = getattr(special, name[:2])(size[~large])
    a, b = hankel_amplitudes(name, size[large])
    value[large] = a * np.cos(size[large]) + b * np.sin(size[large])
    bound[large] = 2.0**-49 * np.hypot(a, b)
    return Estimate(value * np.copysign(1, x) if order and not second_kind else value, bound)


def _clipped(function: Callable[[NDArray], NDArray]) -> Callable[[NDArray], NDArray]:
    return lambda x: function(np.clip(x, -200, 200))


_SAME_NAME_IN_NUMPY = (
    *("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh"),
    *("acosh", "atanh", "exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "pow", "sqrt"),
    "cbrt",
)
_FORMULAS: dict[str, Callable[..., NDArray]] = {
    **{name + "f": getattr(np, name) for name in _SAME_NAME_IN_NUMPY},
    "sinpif": sinpi,
    "cospif": cospi,
    "tanpif": lambda x: sinpi(x) / cospi(x),
    "exp10f": partial(np.power, 10.0),
    "fdividef": np.divide,
    "rsqrtf": lambda x: 1 / np.sqrt(x),
    "rcbrtf": lambda x: 1 / np.cbrt(x),
    **dict.fromkeys(("hypotf", "norm3df", "norm4df", "normf"), _norm),
    **dict.fromkeys(("rhypotf", "rnorm3df", "rnorm4df", "rnormf"), lambda *x: 1 / _norm(*x)),
    "erff": special.erf,
    "erfcf": special.erfc,
    "erfcxf": special.erfcx,
    "erfinvf": special.erfinv,
    "erfcinvf": lambda x: special.erfcinv(x) + 0.0,
    "normcdff": special.ndtr,
    "normcdfinvf": special.ndtri,
    "tgammaf": _gamma,
    "lgammaf": special.gammaln,
    "cyl_bessel_i0f": _clipped(special.i0),
    "cyl_bessel_i1f": _clipped(special.i1),
    "expif": _clipped(special.expi),
    "exp1f": lambda x: np.where(x < 0, np.nan, special.exp1(np.clip(x, 0, 200))),
    "sigmoidf": special.expit,
    "siluf": lambda x: x * special.expit(x),
    "geluf": lambda x: x * special.ndtr(x),
}
# Beside their zeros, these are accurate only in absolute terms.
_ABSOLUTE_BOUNDS: dict[str, Callable[[NDArray], NDArray]] = {
    "lgammaf": lambda x: np.where(x > 0, 2.0**-49, 2.0**-46),
    "expif": lambda x: np.where(x > 0, 2.0**-49, 0),
}


def has_estimate(name: str) -> bool:
    return name in _FORMULAS or name in BESSEL


def estimate(name: str, *inputs: NDArray) -> Estimate:
    """A one-result function on float32 values held in float64; an infinite bound says nothing."""
    x = inputs[0]
    with np.errstate(all="ignore"):
        if name in BESSEL:
            value, absolute = _bessel(name, x)
        elif name in _FORMULAS:
            value = _FORMULAS[name](*inputs)
            absolute = _ABSOLUTE_BOUNDS.get(name, np.zeros_like)(x if x.ndim == 1 else value)
        else:
            return Estimate(np.zeros(len(x)), np.full(len(x), np.inf))
        bound = np.where(np.isfinite(value), _RELATIVE_BOUND * np.abs(value) + absolute, 0)
    if len(inputs) == 1 and x.ndim == 1:
        bound[np.isinf(x) | (x == 0)] = np.inf  # SciPy has its own special values.
    return Estimate(value, bound)

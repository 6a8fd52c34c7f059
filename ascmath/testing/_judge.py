"""Errors of many results at once: a float64 screen, and the oracle wherever that is in doubt."""

from collections.abc import Sequence
from typing import NamedTuple

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from .._catalog import Function
from ._exact import EXACT
from ._reference import import_optional, parts, true_values, widen
from ._ulp import bits, ulp_error

RESOLUTION = 2.0**-12
"""No error is off by more than this many ULPs."""


class Verdict(NamedTuple):
    """One output's true values, and its errors in ULPs; a wrong integer is infinitely wrong."""

    exact: NDArray
    errors: NDArray[np.float64]


def keep_freed_memory() -> None:
    """Before a long run: stop page faults on temporary arrays from taking a third of the time.

    glibc hands memory back to the system only beyond twice the largest block it has seen freed.
    """
    np.empty(1 << 23, np.uint8)


def is_computed_exactly(function: Function) -> bool:
    """Whether the reference is plain arithmetic, with no need of a screen."""
    return function.kernel in EXACT or function.name == "nextafterf"


def _consult_oracle(function: Function, inputs: Sequence[NDArray], output: int) -> NDArray:
    """Real data repeats its zeros and infinities, so each distinct input is asked once."""
    keys = np.column_stack([bits(x).astype(np.uint64) for x in inputs])
    if keys.shape[1] == 1:
        _, first, inverse = np.unique(keys[:, 0], return_index=True, return_inverse=True)
    else:
        _, first, inverse = np.unique(keys, return_index=True, return_inverse=True, axis=0)
    return true_values(function, [x[first] for x in inputs])[output][inverse.ravel()]


def errors_against(actual: NDArray, exact: NDArray) -> NDArray[np.float64]:
    if exact.dtype.kind == "f":
        return ulp_error(actual, exact)
    return np.where(actual == exact, 0.0, np.inf)


def judge(
    function: Function, inputs: Sequence[NDArray], outputs: Sequence[NDArray], limit: float
) -> list[Verdict]:
    """Measure flat arrays of results. Every error is certain to be on the right side of limit."""
    if is_computed_exactly(function):
        pairs = zip(outputs, true_values(function, inputs), strict=True)
        return [Verdict(exact, errors_against(actual, exact)) for actual, exact in pairs]
    estimate = import_optional("._estimate").estimate
    verdicts = []
    with np.errstate(all="ignore"):
        wide = widen(function, inputs)
        for output, (part, actual) in enumerate(zip(parts(function), outputs, strict=True)):
            exact, bound = estimate(part, *wide)
            errors = ulp_error(actual, exact)
            info = ml_dtypes.finfo(actual.dtype)
            scale = np.maximum(np.abs(exact), float(info.smallest_normal))
            doubt = bound / scale * 2.0 ** (info.nmant + 1)
            # The last test catches a doubtful sign, and an infinite bound on a NaN.
            doubtful = (doubt > RESOLUTION) | (np.abs(errors - limit) < doubt)
            doubtful |= (bound > np.abs(exact)) | np.isinf(bound)
            if doubtful.any():
                exact[doubtful] = _consult_oracle(function, [x[doubtful] for x in inputs], output)
                errors[doubtful] = ulp_error(actual[doubtful], exact[doubtful])
            verdicts.append(Verdict(exact, errors))
    return verdicts

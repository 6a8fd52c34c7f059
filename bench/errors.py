"""The worst error of each contender on the input that was timed."""

import ctypes

import ml_dtypes
import numpy as np

from bench import contenders, libraries
from bench.inputs import Case, allocate_outputs


def worst_errors(
    case: Case, inputs: list[np.ndarray], results: dict[str, list[np.ndarray]]
) -> dict[str, float]:
    wide_case = Case(case.name, dtype="float64", size=len(inputs[0]))
    if case.dtype == "float64" and not case.function.takes_float64:
        inputs = [x.astype(np.float32) if x.dtype == np.float64 else x for x in inputs]
    wide = [x if x.dtype.kind == "i" else x.astype(np.float64) for x in inputs]
    exact = [
        np.empty(len(wide[0]), "f8" if y.dtype.kind == "f" else y.dtype)
        for y in allocate_outputs(wide_case, wide)
    ]
    if case.name[0] in "jy" or case.name in ("remainderf", "remquof"):
        double = libraries.load("glibc")[case.name[:-1].replace("remquo", "remainder")]
        double.restype = ctypes.c_double
        double.argtypes = [ctypes.c_int if x.dtype.kind == "i" else ctypes.c_double for x in wide]
        exact = [np.array(list(map(double, *(x.tolist() for x in wide))))]
    else:
        buffers = contenders.Buffers(wide_case, wide, exact)
        peer = contenders.set_up("numpy", buffers) or contenders.set_up("scipy", buffers)
        assert peer
        peer.run(1)
    return {name: max(map(_worst, outputs, exact)) for name, outputs in results.items()}


def _worst(actual: np.ndarray, exact: np.ndarray) -> float:
    if actual.dtype.kind in "ib":
        return float(np.any((actual != exact) & (np.abs(exact * 1.0) < 1e9)))
    info = ml_dtypes.finfo(actual.dtype)
    exponent = np.maximum(np.frexp(np.maximum(abs(exact), 1e-300))[1] - 1, info.minexp)
    error = np.abs(actual.astype(np.float64) - exact) / np.ldexp(1.0, exponent - info.nmant)
    same = (actual == exact.astype(actual.dtype)) | (np.isnan(actual) & np.isnan(exact))
    return float(np.where(np.isfinite(error), error, np.where(same, 0, np.inf)).max())

"""Times casts beside NumPy (with ml_dtypes and en_dtypes), and PyTorch."""

import importlib.util
import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np

import ascmath
from ascmath.testing import ulp_error
from bench import libraries
from bench.contenders import OURS, to_tensor
from bench.inputs import STANDARD_SIZE, allocate
from bench.rows import GROUPS, Row, Timing
from bench.timing import best_seconds, statement_runner

_BYTE_FLOATS = ["float8_e4m3fn", "float8_e5m2", "float8_e8m0fnu", "float4_e2m1fn"]
if importlib.util.find_spec("en_dtypes"):
    importlib.import_module("en_dtypes")  # Registers the name with NumPy.
    _BYTE_FLOATS.append("hifloat8")
_NARROW = ["float16", "bfloat16", *_BYTE_FLOATS]
_INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]

ALL_PAIRS = list(itertools.permutations(["float64", "float32", *_NARROW, *_INTEGERS], 2))
COMMON_PAIRS = [
    *(("float32", target) for target in (*_NARROW, "float64", "int8", "int32", "int64")),
    *((source, "float32") for source in (*_NARROW, "float64", "int8", "int32", "int64")),
    *itertools.product(("float64", "int32"), ("float16", "bfloat16", "float8_e4m3fn")),
    *itertools.product(("float16", "bfloat16"), ("float8_e4m3fn", "int32")),
    *itertools.permutations(("float16", "bfloat16")),
]
MODE_PAIRS = [
    *(("float32", target) for target in (*_NARROW, "int32")),
    ("float64", "float32"),
    ("float64", "float16"),
    ("bfloat16", "float8_e4m3fn"),
]
NAMED_CASTS = {
    "float2half_rn": ("float32", "float16"),
    "float2bfloat16_rn": ("float32", "bfloat16"),
    "float2e4m3_rn": ("float32", "float8_e4m3fn"),
    "float2int_rz": ("float32", "int32"),
}
_OTHER_MODES = ("nearest_away", "floor", "ceil", "trunc", "odd", "stochastic")
_NOT_IN_TORCH = {"float4_e2m1fn", "hifloat8"}


def _buffers(source: str, target: str, size: int, rng: np.random.Generator) -> dict[str, Any]:
    """Input that both formats hold without overflow, and room for the result."""
    formats = f"{source} {target}"
    high = 5 if "float4" in formats else 90
    low = 1 if "e8m0" in formats or "uint" in formats else -high
    x, r = allocate(size, source, 0), allocate(size, target, 4)
    x[:] = rng.uniform(low, high, size).astype(np.float32 if source in _NARROW else np.float64)
    return {"x": x, "r": r, "np": np, "cast": ascmath.cast, "dtype": r.dtype}


def _widen(array: np.ndarray) -> np.ndarray:
    return array.astype(np.float32 if array.itemsize == 1 else np.float64).astype(np.float64)


def _measure(statements: dict[str, str], namespace: dict[str, Any]) -> dict[str, Timing]:
    """The error is in ULP of the target, which for an integer is 1."""
    x, r = namespace["x"], namespace["r"]
    sample = slice(None, None, max(1, x.size // STANDARD_SIZE))
    exact = _widen(x[sample])
    runners = [statement_runner(statement, namespace) for statement in statements.values()]
    errors = []
    for run in runners:
        r.view(np.uint8)[:] = 1
        run(1)
        is_integer = r.dtype.name in _INTEGERS
        errors.append(
            (np.abs(r[sample] - exact) if is_integer else ulp_error(r[sample], exact)).max()
        )
    return {
        name: Timing(1e9 * seconds / x.size, float(error))
        for name, seconds, error in zip(statements, best_seconds(runners), errors, strict=True)
    }


def compare(
    source: str,
    target: str,
    peers: Sequence[str],
    rng: np.random.Generator,
    size: int = STANDARD_SIZE,
    named: str = "",
) -> Row:
    """One cast in the mode that the peers have: toward zero for integers, else to nearest."""
    namespace = _buffers(source, target, size, rng)
    truncates = target in _INTEGERS
    statements = {OURS: "cast(x, dtype, out=r" + (", rounding='trunc')" if truncates else ")")}
    if named:
        namespace["f"] = getattr(importlib.import_module("ascmath.ascend"), named)
        statements[OURS] = "f(x, r)"
    if "numpy" in peers:
        is_direct = np.can_cast(source, target, "unsafe")
        statements["numpy"] = "r[...] = x" if is_direct else "r[...] = x.astype(np.float32)"
    if "torch" in peers and libraries.load("torch") and not {source, target} & _NOT_IN_TORCH:
        namespace |= {"tx": to_tensor(namespace["x"]), "tr": to_tensor(namespace["r"])}
        statements["torch"] = "tr.copy_(tx)"
    timings = _measure(statements, namespace)
    ours = timings.pop(OURS)
    return Row(
        "16-bit",
        f"ascend.{named}" if named else f"{source} to {target}",
        f"size {size:,}" * (size != STANDARD_SIZE),
        ours,
        timings,
        min(timings, key=lambda name: timings[name].time, default=None),
        2 if {source, target} & set(_BYTE_FLOATS) else GROUPS["16-bit"].each,
        is_wrong=not (ours.error < 1 if truncates else ours.error <= 0.5),
    )


def compare_modes(source: str, target: str, rng: np.random.Generator) -> list[Row]:
    """The other rounding modes, and saturation, against nearest-even."""
    options = {mode: f"rounding={mode!r}" for mode in ("nearest_even", *_OTHER_MODES)}
    options["stochastic"] += f", seed={rng.integers(2**32)}"
    options["saturate"] = "saturate=True"
    statements = {name: f"cast(x, dtype, out=r, {option})" for name, option in options.items()}
    timings = _measure(statements, _buffers(source, target, STANDARD_SIZE, rng))
    nearest = timings.pop("nearest_even")
    return [
        Row(
            "rounding",
            f"{source} to {target}",
            mode,
            timing,
            {"budget": Timing((4 if mode == "stochastic" else 2) * nearest.time)},
            "budget",
            GROUPS["rounding"].each,
            is_wrong=not timing.error < 1,
        )
        for mode, timing in timings.items()
    ]

"""Sets up ascmath and each peer to run one case, all on the same buffers."""

import ctypes
import functools
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

import ascmath
from bench import equivalents, libraries, mkl, native
from bench.inputs import Case
from bench.timing import Runner, statement_runner

OURS = "ascmath"
_C_SUFFIXES = {"float16": "_f16", "bfloat16": "_bf16"}
_C_PEERS = ("mkl", "glibc", "libmvec")
# Below this size a call's overhead dominates, so Python is set against Python, and C against C.
_SMALL_CALL_BELOW = 1000
_SMALL_CALL_PEERS = {"ufunc": ("numpy", "scipy", "torch"), "array": ("mkl", "glibc")}


@dataclass
class Contender:
    run: Runner
    results: Callable[[], list[Any]]


@dataclass
class Buffers:
    case: Case
    inputs: list[np.ndarray]
    outputs: list[np.ndarray]

    def filled_by(self, run: Runner) -> Contender:
        return Contender(run, lambda: self.outputs)


def set_up(name: str, buffers: Buffers) -> Contender | None:
    """The named contender, or None if it is not installed or cannot run this case."""
    case = buffers.case
    if name == OURS:
        return _ours(buffers)
    table, make = _PEERS[name]
    if not _is_comparable(name, case) or (table is not None and case.name not in table):
        return None
    library = libraries.load(name)
    return library and make(library, buffers)


def _is_comparable(peer: str, case: Case) -> bool:
    if peer in _C_PEERS and (case.dtype != "float32" or case.layout == "strided"):
        return False
    if case.interface == "scalar":
        return peer == "glibc"
    return case.size >= _SMALL_CALL_BELOW or peer in _SMALL_CALL_PEERS[case.interface]


@functools.cache
def our_library() -> ctypes.CDLL:
    return ctypes.CDLL(str(ascmath.get_library()))


def _ours(buffers: Buffers) -> Contender | None:
    case = buffers.case
    if not hasattr(ascmath, case.name):
        return None
    if case.interface == "ufunc":
        return _numpy_style(f"ascmath.{case.name}", buffers, ascmath=ascmath)
    symbol = f"asc_{case.name}{_C_SUFFIXES.get(case.dtype, '')}"
    if case.interface == "scalar":
        return _element_loop(getattr(our_library(), symbol), buffers)
    count, *row_length = map(ctypes.c_size_t, buffers.inputs[0].shape)
    inputs, outputs = map(native.pointer, buffers.inputs), map(native.pointer, buffers.outputs)
    arguments = [*inputs, *row_length, *outputs, count]
    return buffers.filled_by(native.call_runner(our_library()[f"{symbol}_array"], arguments))


def _namespace(buffers: Buffers, convert: Callable[[np.ndarray], Any]) -> dict[str, Any]:
    names = [operand.name for operand in buffers.case.function.inputs]
    arrays = [*zip(names, buffers.inputs, strict=True), *zip("rs", buffers.outputs, strict=False)]
    return {name: convert(array) for name, array in arrays}


def _statement(spelling: str, case: Case, outputs: str) -> str:
    if "(" in spelling:
        return spelling
    return f"{spelling}({', '.join(operand.name for operand in case.function.inputs)}, {outputs})"


def _numpy_style(spelling: str, buffers: Buffers, **modules: Any) -> Contender | None:
    case = buffers.case
    namespace = {"np": np, **modules, **_namespace(buffers, np.asarray)}
    if "(" not in spelling:
        # Look the function up once: SciPy's and our attribute access should not be timed.
        namespace["f"], spelling = eval(spelling, namespace), "f"
    elif case.size == 0:
        return None
    if case.size == 0:
        namespace |= _namespace(buffers, lambda array: array[0])
        statement = _statement(spelling, case, "")
        run = statement_runner(statement, namespace)
        return Contender(run, lambda: _as_arrays(eval(statement, namespace)))
    statement = _statement(spelling, case, ", ".join("rs"[: len(buffers.outputs)]))
    return buffers.filled_by(statement_runner(statement, namespace))


def _as_arrays(result: Any) -> list[np.ndarray]:
    return [np.atleast_1d(part) for part in (result if isinstance(result, tuple) else [result])]


def _numpy(_: Any, buffers: Buffers) -> Contender | None:
    return _numpy_style(equivalents.NUMPY[buffers.case.name], buffers)


def _scipy(special: Any, buffers: Buffers) -> Contender | None:
    return _numpy_style(equivalents.SCIPY[buffers.case.name], buffers, special=special)


def to_tensor(array: np.ndarray) -> Any:
    """A tensor on the same memory, also for the types that ``torch.from_numpy`` lacks."""
    torch = libraries.load("torch")
    return torch.from_numpy(array.view(f"i{array.itemsize}")).view(getattr(torch, array.dtype.name))


def _torch(torch: Any, buffers: Buffers) -> Contender | None:
    case = buffers.case
    if case.size == 0 or case.dtype == "float64":
        return None
    namespace = {"torch": torch, **_namespace(buffers, to_tensor)}
    outputs = "out=r" if len(buffers.outputs) == 1 else "out=(r, s)"
    statement = _statement(equivalents.TORCH[case.name], case, outputs)
    if statement.startswith("r = "):  # The function has no `out`.
        run = statement_runner(statement.removeprefix("r = "), namespace)
        return Contender(run, lambda: [eval(statement.removeprefix("r = "), namespace).numpy()])
    try:
        exec(statement, namespace)
    except NotImplementedError:
        # No 16-bit kernel, so go through float32 buffers as a user would.
        namespace |= {"x32": namespace["x"].float(), "r32": namespace["r"].float()}
        widened = re.sub(r"\b([xr])\b", r"\g<1>32", statement)
        statement = f"x32.copy_(x); {widened}; r.copy_(r32)"
    return buffers.filled_by(statement_runner(statement, namespace))


def _mkl(_: Any, buffers: Buffers) -> Contender | None:
    case = buffers.case
    inputs: list[Any] = list(map(native.pointer, buffers.inputs))
    outputs = list(map(native.pointer, buffers.outputs))
    if case.function.takes_order:
        orders = buffers.inputs[0]
        if orders.min() != orders.max():
            return None
        inputs = [inputs[1], ctypes.c_float(orders[0])]
    if case.name == "modff":
        outputs.reverse()
    function, arguments = mkl.call(equivalents.MKL[case.name], case.size, inputs + outputs)
    if case.interface == "ufunc":  # One call from Python, as ours is.
        return buffers.filled_by(statement_runner("f(*a)", {"f": function, "a": tuple(arguments)}))
    return buffers.filled_by(native.call_runner(function, arguments))


def _element_loop(scalar: Any, buffers: Buffers) -> Contender:
    function = buffers.case.function
    return buffers.filled_by(
        native.element_runner(scalar, function, buffers.inputs, buffers.outputs)
    )


def _glibc(libm: Any, buffers: Buffers) -> Contender | None:
    name = buffers.case.name
    scalar = getattr(libm, equivalents.GLIBC.get(name, name), None)
    return scalar and _element_loop(scalar, buffers)


def _libmvec(libmvec: Any, buffers: Buffers) -> Contender | None:
    isa = ascmath.isa()
    if isa not in native.VECTOR_ABIS or len(buffers.outputs) != 1:
        return None
    prefix, lanes, _ = native.VECTOR_ABIS[isa]
    symbol = f"{prefix}{lanes}{'v' * len(buffers.inputs)}_{buffers.case.name}"
    variant = getattr(libmvec, symbol, None)
    return variant and buffers.filled_by(
        native.vector_runner(variant, isa, buffers.inputs, buffers.outputs[0])
    )


_PEERS: dict[str, tuple[dict[str, str] | None, Callable[[Any, Buffers], Contender | None]]] = {
    "numpy": (equivalents.NUMPY, _numpy),
    "scipy": (equivalents.SCIPY, _scipy),
    "mkl": (equivalents.MKL, _mkl),
    "torch": (equivalents.TORCH, _torch),
    "glibc": (None, _glibc),
    "libmvec": (None, _libmvec),
}

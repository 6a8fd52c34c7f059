"""Small compiled loops, which call C functions through a pointer with no Python in between."""

import ctypes
import functools
import hashlib
import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ascmath._catalog import Function
from bench.timing import Runner

_CACHE = Path(__file__).resolve().parent.parent / "build" / "bench"
_C_TYPES = {
    "float32": "float",
    "float16": "uint16_t",
    "bfloat16": "uint16_t",
    "int32": "int32_t",
    "int64": "int64_t",
    "bool": "_Bool",
}
_SOURCE = """
#include <stddef.h>
#include <stdint.h>
{prelude}
void run(size_t calls, {returns} (*f)({parameters}), {arguments}) {{
    while (calls--) {body};
}}
"""
# For each width of the vector function ABI: its symbol prefix, and the compiler's target.
VECTOR_ABIS = {"avx512": ("_ZGVeN", 16, "avx512f"), "avx2": ("_ZGVdN", 8, "avx2")}


def pointer(array: np.ndarray) -> ctypes.c_void_p:
    return array.ctypes.data_as(ctypes.c_void_p)


def call_runner(function: Any, arguments: Sequence[Any]) -> Runner:
    """Repeats ``function(*arguments)``. The arguments are ctypes pointers, floats and integers."""
    types = [_c_type(argument) for argument in arguments]
    run = _compile(
        function.__name__,
        returns="void",
        parameters=", ".join(types),
        arguments=", ".join(f"{kind} a{index}" for index, kind in enumerate(types)),
        body=f"f({', '.join(f'a{index}' for index in range(len(types)))})",
    )
    return lambda calls: run(ctypes.c_size_t(calls), function, *arguments)


def element_runner(
    scalar: Any, function: Function, inputs: list[np.ndarray], outputs: list[np.ndarray]
) -> Runner:
    """Loops over arrays with a scalar function that has C's own signature."""
    arrays = inputs + outputs
    types = [_C_TYPES[array.dtype.name] for array in arrays]
    parameters = types[: len(inputs)]
    passed = [f"a{index}[i]" for index in range(len(inputs))]
    returns, store = "void", ""
    for index, operand in enumerate(function.outputs, start=len(inputs)):
        if operand.name == "result":
            returns, store = types[index].replace("_Bool", "int"), f"a{index}[i] = "
        else:
            parameters.append(f"{types[index]} *")
            passed.append(f"a{index} + i")
    run = _compile(
        scalar.__name__,
        returns=returns,
        parameters=", ".join(parameters),
        arguments="size_t n, " + ", ".join(f"{kind} *a{i}" for i, kind in enumerate(types)),
        body=f"for (size_t i = 0; i < n; i++) {store}f({', '.join(passed)})",
    )
    arguments = (scalar, ctypes.c_size_t(len(arrays[0])), *map(pointer, arrays))
    return lambda calls: run(ctypes.c_size_t(calls), *arguments)


def vector_runner(variant: Any, isa: str, inputs: list[np.ndarray], output: np.ndarray) -> Runner:
    """Loops with a vector-ABI variant. The last vector may run into the buffers' padding."""
    _, lanes, target = VECTOR_ABIS[isa]
    count = len(inputs)
    run = _compile(
        variant.__name__,
        prelude=f"typedef float V __attribute__((vector_size({4 * lanes}), aligned(4)));\n"
        f'__attribute__((target("{target}")))',
        returns="V",
        parameters=", ".join(["V"] * count),
        arguments="size_t n, " + ", ".join(f"V *a{index}" for index in range(count + 1)),
        body=f"for (size_t i = 0; i < n; i++) a{count}[i] = "
        f"f({', '.join(f'a{index}[i]' for index in range(count))})",
    )
    vectors = ctypes.c_size_t(-(-len(output) // lanes))
    arguments = (variant, vectors, *map(pointer, inputs), pointer(output))
    return lambda calls: run(ctypes.c_size_t(calls), *arguments)


def _c_type(argument: Any) -> str:
    if isinstance(argument, ctypes.c_void_p):
        return "void *"
    if isinstance(argument, ctypes.c_float):
        return "float"
    return f"int{8 * ctypes.sizeof(argument)}_t"


@functools.cache
def _compile(callee: str, prelude: str = "", **parts: str) -> Any:
    """A copy of the loop for each callee: a call site that has seen several is slower."""
    source = _SOURCE.format(prelude=prelude, **parts)
    path = _CACHE / f"{hashlib.sha256(source.encode()).hexdigest()[:16]}.so"
    if not path.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        flags = ["-O2", "-falign-loops=64", "-shared", "-fPIC", "-x", "c", "-", "-o", str(partial)]
        compiler = shlex.split(os.environ.get("CC", "cc"))
        subprocess.run([*compiler, *flags], input=source, text=True, check=True)
        partial.replace(path)
    with tempfile.TemporaryDirectory(dir=_CACHE) as folder:
        return ctypes.CDLL(shutil.copy(path, folder)).run

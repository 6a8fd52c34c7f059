"""Reaches MKL's best high-accuracy kernel for a function."""

import ctypes
import functools
import importlib.metadata
import os
import re
from pathlib import Path
from typing import Any

import ascmath

_SEQUENTIAL = 1
_MODE = 0x140102  # High accuracy, errors ignored, subnormals kept.
_KERNEL_TARGETS = ("Z0", "L9", "EX")  # AVX-512, AVX2, any


def _library(name: str, mode: int = ctypes.DEFAULT_MODE) -> ctypes.CDLL:
    (path,) = (f for f in importlib.metadata.files("mkl") or [] if f.name.startswith(f"{name}.so"))
    return ctypes.CDLL(str(path.locate()), mode)


@functools.cache
def load() -> ctypes.CDLL:
    mkl = _library("libmkl_rt")
    mkl.MKL_Set_Threading_Layer(_SEQUENTIAL)
    mkl.vmlSetMode(_MODE)
    return mkl


@functools.cache
def withheld_kernels() -> ctypes.CDLL | None:
    """MKL's kernels for our instruction set, if it chose its generic ones, as it does on AMD."""
    load()
    if ascmath.isa() == "scalar" or "libmkl_vml_def" not in Path("/proc/self/maps").read_text():
        return None
    for name in ("libmkl_core", "libmkl_sequential"):
        _library(name, ctypes.RTLD_GLOBAL | os.RTLD_LAZY)
    return _library(f"libmkl_vml_{ascmath.isa()}")


def kernels_in_use() -> str:
    if withheld_kernels():
        return f"libmkl_vml_{ascmath.isa()}, called directly"
    return ", ".join(set(re.findall(r"libmkl_vml_\w+", Path("/proc/self/maps").read_text())))


def call(name: str, size: int, operands: list[Any]) -> tuple[Any, list[Any]]:
    """The C function, and its arguments."""
    if kernels := withheld_kernels():
        symbols = (f"mkl_vml_kernel_s{name}_{target}HAynn" for target in _KERNEL_TARGETS)
        if symbol := next((symbol for symbol in symbols if hasattr(kernels, symbol)), None):
            return kernels[symbol], [ctypes.c_int32(size), *operands]
    return load()[f"vms{name}"], [ctypes.c_int64(size), *operands, ctypes.c_int64(_MODE)]

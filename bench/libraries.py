"""Loads the peers, each on one thread, and says what they are."""

import ctypes
import functools
import importlib
import importlib.metadata
import os
import platform
import re
from pathlib import Path
from typing import Any

from numpy._core._multiarray_umath import __cpu_dispatch__

from bench import mkl

PEERS = ("numpy", "scipy", "mkl", "torch", "glibc", "libmvec")


def isa_environment(isa: str) -> dict[str, str]:
    """The variables that force our path, and for AVX2 hold the peers to it as well."""
    if isa != "avx2":
        return {"ASCMATH_ISA": isa}
    wider = [name for name in __cpu_dispatch__ if "AVX512" in name or name == "X86_V4"]
    return {
        "ASCMATH_ISA": isa,
        "MKL_ENABLE_INSTRUCTIONS": "AVX2",
        "ATEN_CPU_CAPABILITY": "avx2",
        "ONEDNN_MAX_CPU_ISA": "AVX2",
        "NPY_DISABLE_CPU_FEATURES": " ".join(wider),
    }


@functools.cache
def load(peer: str) -> Any:
    """The peer's module or shared library, or None if it is not installed."""
    try:
        match peer:
            case "scipy":
                return importlib.import_module("scipy.special")
            case "glibc":
                return ctypes.CDLL("libm.so.6")
            case "libmvec":
                return ctypes.CDLL("libmvec.so.1")
            case "mkl":
                return mkl.load()
            case "torch":
                torch = importlib.import_module("torch")
                torch.set_num_threads(1)
                return torch
        return importlib.import_module(peer)
    except (ImportError, OSError):
        return None


def describe(peer: str) -> str:
    """The version, and the code path where the peer chooses one. Call it after timing."""
    if load(peer) is None:
        return f"{peer} (not installed, skipped)"
    if peer in ("glibc", "libmvec"):
        return f"{peer} {platform.libc_ver()[1]}"
    text = f"{peer} {importlib.metadata.version(peer)}"
    if peer == "torch":
        text += f" ({load(peer).backends.cpu.get_cpu_capability()})"
    if peer == "mkl":
        text += f" ({mkl.kernels_in_use()})"
    return text


def describe_machine() -> str:
    info = Path("/proc/cpuinfo").read_text()
    fields = dict(re.findall(r"^(model name|cpu family|model)\s*: (.*)$", info, re.MULTILINE))
    cpu = platform.machine()
    if len(fields) == 3:
        cpu = f"{fields['model name']} (family {fields['cpu family']}, model {fields['model']})"
    return f"{cpu}, {len(os.sched_getaffinity(0))} cores, Python {platform.python_version()}"

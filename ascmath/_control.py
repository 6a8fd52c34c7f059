"""The instruction set, the thread count, and where the C parts are."""

import operator
import os

from ascmath import _core

_PACKAGE = os.path.dirname(os.path.abspath(__file__))


def isa() -> str:
    """The path in use: "scalar", "avx2", "avx512" or "neon". `ASCMATH_ISA` forces one."""
    return _core.isa()


def available_isas() -> tuple[str, ...]:
    """The paths that this processor can run, slowest first. All give the same bits."""
    return _core.available_isas()


def get_num_threads() -> int:
    """The most threads that one call uses.

    The default is `ASCMATH_NUM_THREADS`, then `OMP_NUM_THREADS`, then the number of CPUs that the
    process may use.
    """
    return _core.get_num_threads()


def set_num_threads(count: int) -> None:
    """Sets the most threads that one call uses, from 1 to 1024. Only large arrays are split."""
    if not (operator.index(count).bit_length() < 32 and _core.set_num_threads(count)):
        raise ValueError(f"the thread count must be from 1 to 1024, not {count}")


def get_include() -> str:
    """The folder of the C headers."""
    return os.path.join(_PACKAGE, "include")


def get_library() -> str:
    """The path of the shared library, for ctypes."""
    return os.path.join(_PACKAGE, "lib", "libascmath.so.0")


def _settle_path() -> None:
    """Refuses a wrong ASCMATH_ISA, where the C library would go on with the best path."""
    request = os.environ.get("ASCMATH_ISA")
    if request and request not in available_isas():
        choices = ", ".join(available_isas())
        raise ImportError(f"ASCMATH_ISA={request} is not one that this processor runs: {choices}")
    isa()


_settle_path()

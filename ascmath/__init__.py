"""A fast libm for float32, float16 and bfloat16: below 1 ULP, with the same bits everywhere."""

import contextlib
import importlib
from typing import TYPE_CHECKING

from ascmath import _core, _ufuncs
from ascmath._casts import cast
from ascmath._control import (
    available_isas,
    get_include,
    get_library,
    get_num_threads,
    isa,
    set_num_threads,
)
from ascmath._ufuncs import *  # noqa: F403

with contextlib.suppress(ImportError):
    from ascmath import _threadpoolctl  # noqa: F401

__version__ = _core.version()
__all__ = [
    "available_isas",
    "cast",
    "get_include",
    "get_library",
    "get_num_threads",
    "isa",
    "set_num_threads",
]
__all__ += _ufuncs.__all__

if TYPE_CHECKING:
    from ascmath import ascend as ascend
else:

    def __getattr__(name: str) -> object:
        if name != "ascend":
            raise AttributeError(f"module 'ascmath' has no attribute {name!r}")
        return importlib.import_module("ascmath.ascend")

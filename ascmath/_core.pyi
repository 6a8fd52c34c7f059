from collections.abc import Callable
from typing import Any

import numpy as np

_Loops = list[tuple[np.dtype[Any], ...]]

PyLongDType: type
PyFloatDType: type
PyComplexDType: type

def function_names() -> list[str]: ...
def make_ufunc(
    index: int,
    doc: str,
    listed: _Loops,
    added: _Loops,
    copied: _Loops,
    promoter: Callable[[list[type | None], list[type | None]], list[type]],
    reduction: str,
) -> np.ufunc: ...
def available_isas() -> tuple[str, ...]: ...
def isa() -> str: ...
def version() -> str: ...
def get_num_threads() -> int: ...
def set_num_threads(count: int) -> bool: ...

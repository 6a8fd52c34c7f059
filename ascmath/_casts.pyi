from collections.abc import Callable
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ascmath._named_casts import NamedCast

_Loops = list[tuple[np.dtype[Any], np.dtype[Any]]]
_Promoter = Callable[[list[type | None], list[type | None]], list[type]]

def cast(
    x: ArrayLike,
    dtype: DTypeLike,
    *,
    rounding: Literal[
        "nearest_even", "nearest_away", "floor", "ceil", "trunc", "odd", "stochastic"
    ] = "nearest_even",
    saturate: bool = False,
    seed: SupportsIndex | None = None,
    out: NDArray[Any] | None = None,
) -> Any: ...
def masked(
    name: bytes,
    x: ArrayLike,
    mask: ArrayLike | None,
    mode: str,
    ftz: bool,
    out: NDArray[Any] | None,
) -> Any: ...
def make_named_cast(row: NamedCast, doc: str, loops: _Loops, promoter: _Promoter) -> np.ufunc: ...
def make_expint(doc: str, loops: _Loops, promoter: _Promoter) -> np.ufunc: ...

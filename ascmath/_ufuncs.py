"""Makes a ufunc of each function in the catalog."""

from functools import partial

import numpy as np

from ascmath import _core, _shortcut
from ascmath._catalog import FUNCTIONS, Function
from ascmath._promotion import loops_of, promote

_REDUCTIONS = {"fmaxf": "any order", "fminf": "any order", "hypotf": "from zero"}


def _docstring(function: Function) -> str:
    accuracy = "Exact, or correctly rounded." if function.exact else "The error is below 1 ULP."
    inputs = "\n".join(
        f"{name} : array_like of {'integers' if kind in ('int', 'long') else 'real numbers'}"
        for name, kind in function.inputs
    )
    others = "as in float64" if function.takes_float64 else "as float32"
    outputs = "\n".join(f"{name} : ndarray or scalar" for name, _ in function.outputs)
    return (
        f"{function.summary}\n\nParameters\n----------\n{inputs}\n\nReturns\n-------\n{outputs}\n\n"
        f"Notes\n-----\n{accuracy} Float16 and bfloat16 keep their type;\n"
        f"other real input is taken {others}. In C this is ``asc_{function.name}``.\n"
    )


def _make(index: int, function: Function) -> np.ufunc:
    ufunc = _core.make_ufunc(
        index,
        _docstring(function),
        loops_of(function),
        partial(promote, function),
        _REDUCTIONS.get(function.name, "ordered"),
    )
    ufunc.__module__ = "ascmath"  # where pickle looks for it
    if not function.is_gufunc:
        _shortcut.install(ufunc)
    return ufunc


__all__ = _core.function_names()
globals().update((name, _make(index, FUNCTIONS[name])) for index, name in enumerate(__all__))

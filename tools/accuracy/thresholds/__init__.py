"""The inputs at which a kernel changes its method: one module for each family of kernels.

A module holds ``THRESHOLDS``, from a function's name to a list of floats, or of tuples for a
function of several arguments. The checks add both signs and the neighbouring floats. They find
zeros, poles, and the edges of the domain, of overflow and of underflow by themselves.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules


@cache
def thresholds(name: str) -> list:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return [point for module in modules for point in module.THRESHOLDS.get(name, [])]

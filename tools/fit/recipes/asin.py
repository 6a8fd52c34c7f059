"""The inverse sine up to cos(1), and pi/2 in the two forms that the kernels add."""

import numpy as np
from mpmath import mp

from tools.fit import Output, minimax
from tools.fit.recipes._nodes import rounding_error


def _factors(product: float) -> tuple[float, float]:
    """Two floats whose exact product is within 2^-36 of this one."""
    first = 1 + np.arange(2**14, dtype=np.float64) * 2.0**-23
    best = float(first[rounding_error(product / first).argmin()])
    return best, product / best


def recipe(out: Output) -> None:
    limit = mp.cos(1)
    out.constant("DIRECT_LIMIT", limit)
    out.polynomial("ARCSINE", minimax(mp.asin, 0, limit, [3, 5, 7, 9, 11], fixed={1: 1}))
    out.parts("HALF_PI", mp.pi / 2, [24, 24])
    for i, factor in enumerate(_factors(float(mp.pi / 2))):
        out.constant(f"HALF_PI_FACTOR_{i}", factor)

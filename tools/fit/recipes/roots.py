"""Seeds for x^(-p/q) of the form constant - slope * bits(x), and polynomials that refine them."""

from bisect import bisect

import numpy as np
from mpmath import mp

from tools.fit import Fit, Output, minimax

SLOPE_SHIFT = 15
_ONE = 0x3F800000
_BINADE = 1 << 23


def _defect_range(constant: int, slope: int, p: int, q: int) -> tuple[float, float]:
    """The least and greatest seed^q x^p, which is 1 for a perfect seed, over the normal floats."""
    steps = np.arange(_BINADE >> SLOPE_SHIFT, 255 * _BINADE >> SLOPE_SHIFT, dtype=np.uint32)
    seeds = (constant - steps * slope).view(np.float32).astype(np.float64)
    ends = (steps << SLOPE_SHIFT) + np.array([[0], [(1 << SLOPE_SHIFT) - 1]], dtype=np.uint32)
    defects = np.prod([ends.view(np.float32)] * p + [np.stack([seeds, seeds])] * q, axis=0)
    return float(defects.min()), float(defects.max())


def _best_seed(p: int, q: int) -> tuple[int, int, float, float]:
    """The constant and slope whose defects vary least, and the range of those."""
    slope = round(2**SLOPE_SHIFT * p / q)
    exact_at_one = _ONE + (_ONE >> SLOPE_SHIFT) * slope
    constants = range(exact_at_one - _BINADE // 2, exact_at_one + _BINADE // 2, _BINADE // 48)
    seeds = [(constant, slope, *_defect_range(constant, slope, p, q)) for constant in constants]
    return min(seeds, key=lambda seed: seed[3] / seed[2])


def _monic_seed(q: int, factor: float, degree: int) -> tuple[int, int, Fit]:
    """A seed for x^(-1/q), and a fit to factor / defect^(1/q) that leads with (-defect)^degree.

    That saves a multiplication. The leading coefficient shrinks as the constant grows.
    """
    best, slope, _, _ = _best_seed(1, q)

    def fit(constant: int, fixed: dict[int, int]) -> Fit:
        low, high = _defect_range(constant, slope, 1, q)
        # A kernel may shift by fewer bits, which lowers the seed by up to one step.
        low *= 1 - 2.0 ** (SLOPE_SHIFT - 23)
        powers = range(degree + 1)
        return minimax(lambda defect: factor / mp.root(defect, q), low, high, powers, fixed=fixed)

    constants = range(best - _BINADE, best + _BINADE, 1 << 10)
    index = bisect(constants, False, key=lambda at: abs(fit(at, {}).coefficients[-1]) < 1)
    return constants[index], slope, fit(constants[index], {degree: (-1) ** degree})


def recipe(out: Output) -> None:
    out.integer("SLOPE_SHIFT", SLOPE_SHIFT)

    constant, _, fit = _monic_seed(2, 0.5, 2)
    vertex = -fit.coefficients[1] / 2
    out.constant("RSQRT_SEED", constant, "uint32_t")
    out.report("RSQRT", fit.error)
    out.constant("RSQRT_VERTEX", vertex)
    out.constant("RSQRT_LEAST", fit.coefficients[0] - mp.mpf(vertex) ** 2)

    constant, slope, low, high = _best_seed(2, 3)
    out.constant("CBRT_SEED", constant, "uint32_t")
    out.constant("CBRT_SLOPE", slope, "uint32_t")
    out.polynomial("CBRT", minimax(lambda defect: 1 / mp.cbrt(defect), low, high, range(3)))

    constant, slope, fit = _monic_seed(3, 1, 1)
    out.constant("RCBRT_SEED", constant, "uint32_t")
    out.constant("RCBRT_SLOPE", slope, "uint32_t")
    out.constant("RCBRT_INTERCEPT", fit.coefficients[0])

    # The reciprocal cube root is then cut to 12 bits.
    error = mp.mpf(fit.error)
    low, high = 1 - (1 + error) ** 3, 1 - ((1 - error) * (1 - 2.0**-11)) ** 3
    last_step = minimax(lambda d: 1 / mp.cbrt(1 - d), low, high, [1, 2], fixed={0: 1})
    out.polynomial("RCBRT_LAST_STEP", last_step)

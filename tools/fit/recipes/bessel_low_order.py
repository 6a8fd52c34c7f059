"""Polynomials for each order from 2 to 15, on either side of that order's boundary.

Below it, in x^2:   J = x^n J_SERIES  and  Y = (2/pi) log(x) J + Y_SERIES / x^n.
Above it, in 1/x^2: J + iY = MODULUS exp(i (x - (2n + 1) pi/4 + pi PHASE / x)) / sqrt(x).
"""

from collections.abc import Callable
from functools import cache, partial

from mpmath import mp

from tools.fit import Fit, Output, minimax
from tools.fit.recipes._bessel import bessel_j, bessel_y, modulus, phase, y_without_logarithm
from tools.fit.rounding import Number

Function = Callable[[Number], Number]

ORDERS = range(2, 16)
# Errors, as shares of the modulus. A result beside a zero needs the fine one.
_FINE, _COARSE = 2.0**-41, 2.0**-29


def _boundary(order: int) -> int:
    return max(8, order + 2)


def _shortest(function: Function, top: Number, tolerance: Function, terms: int) -> Fit:
    """The first fit on [0, top] within the tolerance, from this many terms up."""
    while True:
        options = {"weight": lambda t: 1 / tolerance(t), "dtype": "double"}
        fit = minimax(function, 0, top, range(terms), **options)
        if fit.error <= 1:
            return fit
        terms += 1 + int(mp.log(fit.error, 2) / 7)


@cache
def _series_tolerance(order: int) -> float:
    """Only orders whose Y has a zero below the boundary, or just above it, need the fine one."""
    highest = max(bessel_y(order, x) for x in range(order, _boundary(order) + 1))
    return _FINE if highest > -0.01 else _COARSE


def _j_series(order: int) -> Fit:
    def tolerance(z: Number) -> Number:
        x = mp.sqrt(z)
        envelope = _series_tolerance(order) * modulus(order, x) * mp.sqrt(2 / (mp.pi * x))
        return min(envelope, _COARSE * bessel_j(order, min(x, order))) / x**order

    def series(z: Number) -> Number:
        return bessel_j(order, mp.sqrt(z)) / mp.sqrt(z) ** order

    return _shortest(series, _boundary(order) ** 2, tolerance, 11)


def _y_series(order: int) -> Fit:
    def tolerance(z: Number) -> Number:
        x = mp.sqrt(z)
        return _series_tolerance(order) * modulus(order, x) * mp.sqrt(2 / (mp.pi * x)) * x**order

    def series(z: Number) -> Number:
        return y_without_logarithm(order, mp.sqrt(z)) * mp.sqrt(z) ** order

    return _shortest(series, _boundary(order) ** 2, tolerance, 16)


def _modulus(order: int, tolerance: float) -> Fit:
    def scaled(w: Number) -> Number:
        return mp.sqrt(2 / mp.pi) * modulus(order, 1 / mp.sqrt(w))

    top = mp.mpf(_boundary(order)) ** -2
    return _shortest(scaled, top, lambda w: 0.8 * tolerance, 4 + order // 3)


def _phase(order: int) -> Fit:
    def scaled(w: Number) -> Number:
        return phase(order, 1 / mp.sqrt(w)) / (mp.pi * mp.sqrt(w))

    top = mp.mpf(_boundary(order)) ** -2
    return _shortest(scaled, top, lambda w: _FINE / (mp.pi * mp.sqrt(w)), 6 + order // 2)


def recipe(out: Output) -> None:
    out.integer("LOW_ORDERS", ORDERS.stop)
    out.table("BOUNDARIES", map(_boundary, range(ORDERS.stop)))
    out.constant("TWO_OVER_PI", 2 / mp.pi, "double")
    fitters: dict[str, Callable[[int], Fit]] = {
        "J_SERIES": _j_series,
        "Y_SERIES": _y_series,
        "MODULUS": partial(_modulus, tolerance=_COARSE),
        "FINE_MODULUS": partial(_modulus, tolerance=_FINE),
        "PHASE": _phase,
    }
    out.comment("The errors are shares of the tolerance.")
    for name, fitter in fitters.items():
        fits = [fitter(order) for order in ORDERS]
        out.piecewise(name, fits, ORDERS.start)
        lengths = [0] * ORDERS.start + [len(fit.coefficients) for fit in fits]
        out.table(f"{name}_LENGTHS", lengths, "uint32_t")

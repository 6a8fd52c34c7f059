"""Bessel functions at the recipes' precision. FLINT's are a hundred times quicker than mpmath's."""

from flint import arb, ctx
from mpmath import mp

from tools.fit.rounding import Number


def _evaluate(method: str, order: int, x: Number) -> Number:
    sign, mantissa, exponent, _ = mp.mpf(x)._mpf_
    with ctx.workprec(3 * mp.prec):
        value = getattr(arb((int(-mantissa if sign else mantissa), int(exponent))), method)(order)
    return mp.mpf(tuple(map(int, value.mid().man_exp())))


def bessel_j(order: int, x: Number) -> Number:
    return _evaluate("bessel_j", order, x)


def bessel_y(order: int, x: Number) -> Number:
    return _evaluate("bessel_y", order, x)


def bessel_i(order: int, x: Number) -> Number:
    return _evaluate("bessel_i", order, x)


def hankel_factor(order: int, x: Number) -> Number:
    """P + iQ, in J + iY = sqrt(2 / (pi x)) (P + iQ) exp(i (x - (2 order + 1) pi / 4))."""
    hankel = mp.mpc(bessel_j(order, x), bessel_y(order, x))
    return hankel * mp.sqrt(mp.pi * x / 2) * mp.expj((2 * order + 1) * mp.pi / 4 - x)


def modulus(order: int, x: Number) -> Number:
    """|P + iQ|, which tends to 1."""
    return abs(hankel_factor(order, x))


def phase(order: int, x: Number) -> Number:
    """arg(P + iQ) for x > order, on the branch that tends to 0."""
    debye = order * mp.asin(order / x) - x + mp.sqrt(x * x - order * order)
    return debye + mp.arg(hankel_factor(order, x) * mp.expj(-debye))


def y_without_logarithm(order: int, x: Number) -> Number:
    """Y - (2 / pi) log(x) J, which is x^-order times an entire function of x^2."""
    return bessel_y(order, x) - 2 / mp.pi * mp.log(x) * bessel_j(order, x)

"""What the Bessel functions need in pairs of doubles, and Debye's polynomials."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from mpmath import mp

from tools.fit import Output, split
from tools.fit.recipes._bessel import hankel_factor
from tools.fit.rounding import Number

Function = Callable[[Number], Number]

_TOLERANCE = 2.0**-72
_FIRST_ZERO, _SHORT_FROM = 3, 32  # no J or Y of order 2 or more has a zero below 3


def _interpolant(function: Function, top: Number, terms: int, centre: Number = 0) -> list[Number]:
    """Chebyshev's interpolant on [0, top] in t - centre, as high, low, ... from the top power."""
    shifted = cache(lambda t: function(t + centre))
    coefficients, error = mp.chebyfit(shifted, [-centre, top - centre], terms, error=True)
    if error > _TOLERANCE:
        raise ArithmeticError(f"{terms} terms leave an error of 2^{float(mp.log(error, 2)):.1f}")
    return [part for coefficient in coefficients for part in split(coefficient, [53, 53])]


def _hankel(out: Output, name: str, start: int, terms: int) -> None:
    """P0, x Q0, P1 and x Q1 in 1/x^2 - NAME_CENTRE. Centring keeps the terms from cancelling."""
    top = mp.mpf(start) ** -2
    centre = float(top / 2)
    table = []
    for order in 0, 1:

        @cache
        def factor(w: Number, order: int = order) -> Number:
            x = 1 / mp.sqrt(max(w, mp.ldexp(1, -100)))
            value = hankel_factor(order, x)
            return mp.mpc(value.real, x * value.imag)

        table += _interpolant(lambda w: factor(w).real, top, terms, centre)
        table += _interpolant(lambda w: factor(w).imag, top, terms, centre)
    out.constant(f"{name}_CENTRE", centre, "double")
    out.integer(f"{name}_TERMS", terms)
    out.table(name, table, "double")


def _debye(out: Output, count: int) -> None:
    """DEBYE[k * count + j] multiplies c^2j in the term of 1/s^k, with its sign in the real sums.

    u[k+1](p) = p^2 (1 - p^2) u[k]'(p) / 2 + the integral of (1 - 5 p^2) u[k](p) / 8, at p = i c.
    """
    table, u = [], [Fraction(1)]  # u[j] multiplies p^(k + 2j)
    for k in range(count):
        signed = [term * (-1) ** (j + k // 2) for j, term in enumerate(u)]
        table += [mp.mpf(term.numerator) / term.denominator for term in signed]
        table += [0] * (count - len(u))
        following = [Fraction(0)] * (len(u) + 1)
        for j, term in enumerate(u):
            power = k + 2 * j
            following[j] += term * (Fraction(power, 2) + Fraction(1, 8 * (power + 1)))
            following[j + 1] -= term * (Fraction(power, 2) + Fraction(5, 8 * (power + 3)))
        u = following
    out.integer("DEBYE_TERMS", count)
    out.table("DEBYE", table, "double")


def recipe(out: Output) -> None:
    out.constant("SHORT_HANKEL_FROM", _SHORT_FROM, "double")
    _hankel(out, "LONG_HANKEL", _FIRST_ZERO, 56)
    _hankel(out, "SHORT_HANKEL", _SHORT_FROM, 11)
    out.comment("In r^2: sin(pi r) / r, cos(pi r) and (2 atan(r) / r - 1) / pi.")
    for name, function, top, terms in (
        ("SINE", lambda z: mp.pi * mp.sincpi(mp.sqrt(z)), 0.26, 11),
        ("COSINE", lambda z: mp.cospi(mp.sqrt(z)), 0.26, 12),
        ("DEBYE_PHASE", lambda z: (2 * mp.hyp2f1(0.5, 1, 1.5, -z) - 1) / mp.pi, 1, 28),
    ):
        out.integer(f"{name}_TERMS", terms)
        out.table(name, _interpolant(function, top, terms), "double")
    _debye(out, 5)

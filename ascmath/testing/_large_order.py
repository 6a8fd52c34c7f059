"""Bessel functions of large order, by quadrature through the saddle points.

Sommerfeld's integral is J + iY = (1 / (pi i)) * integral of exp(x sinh t - n t) dt, from -inf to
inf + pi i. About a saddle t0, where x cosh t0 = n, the exponent changes by

    w (cosh u - 1) + n (sinh u - u),    w = x sinh t0,  u = t - t0.

Along a ray on which both terms fall, the integrand is a smooth bump, at the turning point x = n
too. Gauss-Legendre quadrature then gives about 80 bits in a time that does not depend on n.
"""

from functools import cache

from flint import acb, arb, ctx

_PRECISION = 256  # The phase is as large as x, up to 2^128.
_NODES = 72
_NEGLIGIBLE = -64  # e^-64 is 2^-92.


@cache
def _rule() -> list[tuple[arb, arb]]:
    """Nodes and weights on [0, 1]."""
    roots = (arb.legendre_p_root(_NODES, k, weight=True) for k in range(_NODES))
    return [((node + 1) / 2, weight / 2) for node, weight in roots]


def _ray(n: int, w: acb, half_turns: float, longest: arb | None = None) -> acb:
    """The integral from a saddle outward, relative to the integrand at the saddle."""

    def exponent(u: acb) -> acb:
        sinh, cosh = u.sinh_cosh()
        return w * (cosh - 1) + n * (sinh - u)

    end = acb(half_turns).exp_pi_i() / (abs(w).sqrt() + arb(n).root(3)).mid()
    while longest is None or abs(end) < longest:
        if exponent(end).real < _NEGLIGIBLE:
            break
        end *= 1.25
    else:
        end *= longest / abs(end)
    return end * sum(weight * exponent(end * node).exp() for node, weight in _rule())


def bessel_by_contour(n: int, argument: float) -> tuple[arb, arb]:
    """J and Y of an order above a few hundred, at a positive argument."""
    with ctx.workprec(_PRECISION):
        x, pi = arb(argument), arb.pi()
        w = abs((x - n) * (x + n)).sqrt()
        if argument > n:
            path = _ray(n, acb(0, w), 0.3) - _ray(n, acb(0, w), 1.1)
            hankel = acb(0, w - n * (n / x).acos()).exp() * path / acb(0, pi)
            return hankel.real, hankel.imag
        # The path runs along the real axis over a peak at -alpha, and leaves it at alpha.
        alpha = (w / x).asinh()
        height = (n * alpha - w).exp()
        leaving = _ray(n, acb(w), 0.4) / height
        peak = (_ray(n, acb(-w), 0, longest=2 * alpha) - _ray(n, acb(-w), 1)) * height
        return leaving.imag / pi, -(peak + leaving).real / pi

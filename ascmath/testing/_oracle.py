"""One true value at a time, as float64 rounded to odd: MPFR, or Arb where it lacks a function."""

import math
import sys
from collections.abc import Callable
from math import copysign, inf, isinf, isnan, nan

import gmpy2
from flint import arb, ctx

from ._large_order import bessel_by_contour

Scalar = Callable[..., float]

_TRUNCATE = gmpy2.ieee(64)
_TRUNCATE.round = gmpy2.RoundToZero
_TINY = math.ulp(0.0)
_HUGE = sys.float_info.max
_PRECISIONS = [96 << doubling for doubling in range(10)]
# Past this order Arb's series take seconds beside x = n.
_LARGE_ORDER = 1000


def _make_odd(truncated: float) -> float:
    if truncated / math.ulp(truncated) % 2:
        return truncated
    return math.nextafter(truncated, copysign(inf, truncated))


def _from_mpfr(value: gmpy2.mpfr) -> float:
    return _make_odd(float(value)) if value.rc and gmpy2.is_finite(value) else float(value)


def _mpfr(name: str) -> Scalar:
    function = getattr(_TRUNCATE, name)
    return lambda *x: _from_mpfr(function(*x))


def _scaled_to_odd(mantissa: int, exponent: int) -> float:
    """mantissa * 2^exponent, rounded to odd."""
    sign, size = (-1 if mantissa < 0 else 1), abs(mantissa)
    if size and size.bit_length() + exponent > 1024:
        return sign * _HUGE
    dropped = max(size.bit_length() - 53, -1074 - exponent, 0)
    if dropped > size.bit_length():
        return sign * _TINY
    kept = size >> dropped
    return sign * math.ldexp(kept | (kept << dropped != size), exponent + dropped)


def _from_arb(point: arb) -> float:
    mantissa, exponent = point.man_exp()
    return _scaled_to_odd(int(mantissa), int(exponent))


def _enclose(formula: Callable[[arb], arb], x: float) -> float:
    """Raise the precision until the whole enclosure rounds one way."""
    for precision in _PRECISIONS:
        with ctx.workprec(precision):
            ball = formula(arb(x))
            if ball.is_finite() and (low := _from_arb(ball.lower())) == _from_arb(ball.upper()):
                return low
    raise ArithmeticError(f"the reference did not converge at {x!r}")


def _arb(
    formula: Callable[[arb], arb], special: dict[float, float], domain: tuple[float, float]
) -> Scalar:
    """A function with the given special values, and NaN elsewhere outside the open domain."""

    def function(x: float) -> float:
        if x in special:
            return special[x]
        return _enclose(formula, x) if domain[0] < x < domain[1] else nan

    return function


def _clamped(function: Scalar, low: float, high: float) -> Scalar:
    """For a function whose float64 value no longer changes outside [low, high]."""
    return lambda x: function(min(max(x, low), high) if math.isfinite(x) else x)


def _odd(function: Scalar) -> Scalar:
    return lambda x: copysign(1, x) * function(abs(x))


def _root(power: gmpy2.mpq, degree: int) -> float:
    """The root of a positive rational number, in integers so that exact roots stay exact."""
    shift = 64 + power.denominator.bit_length() // degree
    scaled, rest = divmod(power.numerator << (shift * degree), power.denominator)
    root, is_exact = gmpy2.iroot(scaled, degree)
    return _scaled_to_odd(int(root) | (rest != 0 or not is_exact), -shift)


def _norm(*x: float, reciprocal: bool = False) -> float:
    if any(map(isinf, x)):
        return 0.0 if reciprocal else inf
    if any(map(isnan, x)):
        return nan
    squares = sum(gmpy2.mpq(value) ** 2 for value in x)
    if squares == 0:
        return inf if reciprocal else 0.0
    return _root(1 / squares if reciprocal else squares, 2)


def _rnorm(*x: float) -> float:
    return _norm(*x, reciprocal=True)


def _rcbrt(x: float) -> float:
    if x == 0:
        return inf
    return _root(1 / gmpy2.mpq(x), 3) if math.isfinite(x) else 1 / x


def _sinpi(x: float) -> float:
    if not math.isfinite(x):
        return nan
    return _enclose(arb.sin_pi, x) if x % 1 else copysign(0, x)


def _cospi(x: float) -> float:
    return _enclose(arb.cos_pi, x) if math.isfinite(x) else nan


def _tanpi(x: float) -> float:
    if math.fmod(x if math.isfinite(x) else 0, 0.25):
        return _enclose(arb.tan_pi, x)
    # At multiples of 1/4 the quotient is exact, and has the signs that C23 asks for.
    return float(_TRUNCATE.div(_sinpi(x), _cospi(x)))


def _erfcx(x: arb) -> arb:
    return (x * x).exp() * x.erfc()


def _normcdf(x: arb) -> arb:
    return (-x / arb(2).sqrt()).erfc() / 2


def _sigmoid(x: arb) -> arb:
    return 1 / (1 + (-x).exp())


def _gated(gate: Callable[[arb], arb], saturation: float) -> Scalar:
    """x times a gate that is within 2^-60 of 1 past ``saturation``."""

    def function(x: float) -> float:
        if x == 0 or not math.isfinite(x):
            return -0.0 if x == -inf else x
        if x > saturation:
            return _make_odd(math.nextafter(x, 0))
        return _enclose(lambda t: t * gate(t), max(x, -800))

    return function


def _bessel(n: int, x: float, second_kind: bool) -> float:
    """J or Y of order n >= 0 at finite x > 0."""
    if n > _LARGE_ORDER:
        return _from_arb(bessel_by_contour(n, x)[second_kind].mid())
    return _enclose(lambda t: t.bessel_y(n) if second_kind else t.bessel_j(n), x)


def _jn(n: int, x: float) -> float:
    if isnan(x) or not -(2**31) <= n < 2**31:
        return nan
    sign = copysign(1, x) * copysign(1, n) if n % 2 else 1
    if x == 0 or isinf(x):
        return sign * float(n == 0 and x == 0)
    return sign * _bessel(abs(n), abs(x), second_kind=False)


def _yn(n: int, x: float) -> float:
    if not (x >= 0 and -(2**31) <= n < 2**31):
        return nan
    sign = copysign(1, n) if n % 2 else 1
    if x == 0 or isinf(x):
        return sign * (-inf if x == 0 else 0.0)
    return sign * _bessel(abs(n), x, second_kind=True)


_LINE = (-inf, inf)
_SAME_NAME_IN_MPFR = (
    *("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh"),
    *("acosh", "atanh", "exp", "exp2", "exp10", "expm1", "log", "log2", "log10", "log1p", "pow"),
    *("sqrt", "cbrt", "erf", "erfc"),
)
_rec_sqrt = _mpfr("rec_sqrt")

ORACLE: dict[str, Scalar] = {
    **{name + "f": _mpfr(name) for name in _SAME_NAME_IN_MPFR},
    "sinpif": _sinpi,
    "cospif": _cospi,
    "tanpif": _tanpi,
    "fdividef": _mpfr("div"),
    "rsqrtf": lambda x: copysign(inf, x) if x == 0 else _rec_sqrt(x),
    "rcbrtf": _odd(_rcbrt),
    **dict.fromkeys(("hypotf", "norm3df", "norm4df", "normf"), _norm),
    **dict.fromkeys(("rhypotf", "rnorm3df", "rnorm4df", "rnormf"), _rnorm),
    "erfcxf": _clamped(_arb(_erfcx, {-inf: inf, 0: 1.0, inf: 0.0}, _LINE), -30, inf),
    "erfinvf": _odd(_arb(arb.erfinv, {0: 0.0, 1: inf}, (0, 1))),
    "erfcinvf": _arb(arb.erfcinv, {0: inf, 1: 0.0, 2: -inf}, (0, 2)),
    "normcdff": _clamped(_arb(_normcdf, {-inf: 0.0, 0: 0.5, inf: 1.0}, _LINE), -40, 10),
    "normcdfinvf": _arb(
        lambda p: -(2 * p).erfcinv() * arb(2).sqrt(), {0: -inf, 0.5: 0.0, 1: inf}, (0, 1)
    ),
    "tgammaf": _mpfr("gamma"),
    "lgammaf": lambda x: _from_mpfr(_TRUNCATE.lgamma(x)[0]),
    "j0f": _mpfr("j0"),
    "j1f": _odd(_mpfr("j1")),
    "y0f": _mpfr("y0"),
    "y1f": _mpfr("y1"),
    "jnf": _jn,
    "ynf": _yn,
    "cyl_bessel_i0f": _clamped(
        _arb(lambda x: x.bessel_i(0), {-inf: inf, 0: 1.0, inf: inf}, _LINE), -800, 800
    ),
    "cyl_bessel_i1f": _odd(
        _clamped(_arb(lambda x: x.bessel_i(1), {0: 0.0, inf: inf}, _LINE), 0, 800)
    ),
    "expif": _clamped(_arb(arb.ei, {-inf: -0.0, 0: -inf, inf: inf}, _LINE), -800, 800),
    "exp1f": _clamped(_arb(lambda x: -(-x).ei(), {0: inf, inf: 0.0}, (0, inf)), -1, 800),
    "sigmoidf": _clamped(_arb(_sigmoid, {-inf: 0.0, 0: 0.5, inf: 1.0}, _LINE), -800, 50),
    "siluf": _gated(_sigmoid, 50),
    "geluf": _gated(_normcdf, 10),
}

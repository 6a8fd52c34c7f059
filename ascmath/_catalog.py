"""One row a function.

The ufuncs, C entry points, header, type stubs, docstrings, reference page and the lists of
tests and benchmarks all come from here. The build reads this file before anything is
compiled, so it imports only the standard library.
"""

from typing import NamedTuple

Range = tuple[float, float]

ALWAYS = "everywhere()"


class Function(NamedTuple):
    """A function of the library.

    Attributes
    ----------
    signature
        Inputs and outputs as ``name`` (a float) or ``name:type``. The types are ``int``,
        ``long``, ``llong``, ``bool``, and ``row`` for the core dimension of a gufunc.
    everyday
        For each input, a range that ordinary programs use. Tests sample it densely, and
        benchmarks draw from it.
    pole, underflows, invalid
        Lane expressions over the inputs, evaluated off the common path. They say where an
        infinite result is a pole and not an overflow, where a zero result is an underflow and
        not exact, and where an integer result is out of range.
    exact
        The result is exact or correctly rounded, rather than below 1 ULP.
    kernel
        The inline function in ``kernels/``, when it is not named like the function.
    """

    family: str
    name: str
    signature: str
    summary: str
    everyday: tuple[Range, ...]
    pole: str = ""
    underflows: str = ""
    invalid: str = ""
    exact: bool = False
    kernel: str = ""

    @property
    def inputs(self) -> list["Operand"]:
        return _operands(self.signature.split("->")[0])

    @property
    def outputs(self) -> list["Operand"]:
        return _operands(self.signature.split("->")[1])

    @property
    def is_unary(self) -> bool:
        """Whether 2^32 inputs are all there are."""
        return [operand.type for operand in self.inputs] == ["float"]

    @property
    def is_gufunc(self) -> bool:
        return self.inputs[0].type == "row"

    @property
    def takes_float64(self) -> bool:
        """Whether float64 and integer input is taken as it is, without narrowing."""
        return self.family in ("Rounding", "Classification")

    @property
    def takes_order(self) -> bool:
        """Whether the first input is an order, which gives NaN beyond int32."""
        return self.inputs[0].type == "int"

    @property
    def sizing_inputs(self) -> list["Operand"]:
        """The inputs that must be finite for an infinite or zero result to raise a flag."""
        return self.inputs[:1] if self.name == "nextafterf" else self.inputs

    @property
    def keeps_nan_bits(self) -> bool:
        """Whether only the sign bit is read or written, so that NaN payloads survive."""
        return self.name in ("fabsf", "copysignf", "signbit")


class Operand(NamedTuple):
    name: str
    type: str


def _operands(text: str) -> list[Operand]:
    pairs = (word.partition(":") for word in text.replace(",", " ").split())
    return [Operand(name, kind or "float") for name, _, kind in pairs]


def _family(family: str, *rows: Function, exact: bool = False) -> list[Function]:
    return [row._replace(family=family, exact=exact or row.exact) for row in rows]


def _row(
    name: str,
    summary: str,
    *everyday: Range,
    signature: str = "x -> result",
    pole: str = "",
    underflows: str = "",
    invalid: str = "",
    exact: bool = False,
    kernel: str = "",
) -> Function:
    return Function(
        "", name, signature, summary, everyday, pole, underflows, invalid, exact, kernel or name
    )


_TWO = "x, y -> result"
_THREE = "x, y, z -> result"
_FOUR = "x, y, z, w -> result"
_ORDER = "n:int, x -> result"
_ANY = (-100.0, 100.0)
_POSITIVE = (1e-3, 1e3)
_DIVISION = ((-1000.0, 1000.0), (0.1, 10.0))
_NO_INT64 = "~fits_int64(x)"

# fmt: off
_ROWS = [
    *_family(
        "Trigonometric",
        _row("sinf", "Sine of x radians.", _ANY),
        _row("cosf", "Cosine of x radians.", _ANY),
        _row("tanf", "Tangent of x radians.", _ANY),
        _row("sincosf", "Sine and cosine of x radians.", _ANY, signature="x -> sine, cosine"),
        _row("sinpif", "Sine of pi x.", _ANY),
        _row("cospif", "Cosine of pi x.", _ANY),
        _row("tanpif", "Tangent of pi x.", _ANY, pole=ALWAYS),
        _row("sincospif", "Sine and cosine of pi x.", _ANY, signature="x -> sine, cosine"),
        _row("asinf", "Inverse sine, in [-pi/2, pi/2].", (-1, 1)),
        _row("acosf", "Inverse cosine, in [0, pi].", (-1, 1)),
        _row("atanf", "Inverse tangent, in [-pi/2, pi/2].", (-10, 10)),
        _row("atan2f", "Angle of the point (x, y), in [-pi, pi].", _ANY, _ANY,
             signature="y, x -> result", underflows="y != 0"),
    ),
    *_family(
        "Hyperbolic",
        _row("sinhf", "Hyperbolic sine.", (-10, 10)),
        _row("coshf", "Hyperbolic cosine.", (-10, 10)),
        _row("tanhf", "Hyperbolic tangent.", (-10, 10)),
        _row("asinhf", "Inverse hyperbolic sine.", _ANY),
        _row("acoshf", "Inverse hyperbolic cosine.", (1, 100)),
        _row("atanhf", "Inverse hyperbolic tangent.", (-1, 1), pole=ALWAYS),
    ),
    *_family(
        "Exponential",
        _row("expf", "e to the power x.", (-80, 80), underflows=ALWAYS),
        _row("exp2f", "2 to the power x.", (-120, 120), underflows=ALWAYS),
        _row("exp10f", "10 to the power x.", (-35, 35), underflows=ALWAYS),
        _row("expm1f", "exp(x) - 1, accurate near zero.", (-10, 10)),
        _row("logf", "Natural logarithm.", _POSITIVE, pole=ALWAYS),
        _row("log2f", "Base-2 logarithm.", _POSITIVE, pole=ALWAYS),
        _row("log10f", "Base-10 logarithm.", _POSITIVE, pole=ALWAYS),
        _row("log1pf", "log(1 + x), accurate near zero.", (-0.9, 10), pole=ALWAYS),
        _row("powf", "x to the power y.", (0.01, 100), (-10, 10), signature=_TWO,
             pole="x == 0", underflows="x != 0"),
    ),
    *_family(
        "Roots, norms",
        _row("sqrtf", "Square root.", _POSITIVE, exact=True),
        _row("rsqrtf", "Reciprocal of the square root.", _POSITIVE, pole=ALWAYS),
        _row("cbrtf", "Cube root.", (-1000, 1000)),
        _row("rcbrtf", "Reciprocal of the cube root.", (-1000, 1000), pole=ALWAYS),
        _row("hypotf", "Length of (x, y).", _ANY, _ANY, signature=_TWO),
        _row("rhypotf", "Reciprocal of the length of (x, y).", _ANY, _ANY, signature=_TWO,
             pole="(x == 0) & (y == 0)"),
        _row("norm3df", "Length of (x, y, z).", _ANY, _ANY, _ANY, signature=_THREE),
        _row("rnorm3df", "Reciprocal of the length of (x, y, z).", _ANY, _ANY, _ANY,
             signature=_THREE, pole="(x == 0) & (y == 0) & (z == 0)"),
        _row("norm4df", "Length of (x, y, z, w).", _ANY, _ANY, _ANY, _ANY, signature=_FOUR),
        _row("rnorm4df", "Reciprocal of the length of (x, y, z, w).", _ANY, _ANY, _ANY, _ANY,
             signature=_FOUR, pole="(x == 0) & (y == 0) & (z == 0) & (w == 0)"),
        _row("normf", "Length of each vector along the last axis.", _ANY,
             signature="x:row -> result"),
        _row("rnormf", "Reciprocal of the length of each vector along the last axis.", _ANY,
             signature="x:row -> result"),
    ),
    *_family(
        "Error",
        _row("erff", "Error function.", (-4, 4)),
        _row("erfcf", "Complementary error function, 1 - erf(x).", (-4, 10), underflows=ALWAYS),
        _row("erfcxf", "Scaled complementary error function, exp(x^2) erfc(x).", (-9, 30)),
        _row("erfinvf", "Inverse of the error function.", (-1, 1), pole=ALWAYS),
        _row("erfcinvf", "Inverse of the complementary error function.", (0, 2), pole=ALWAYS),
        _row("normcdff", "Standard normal distribution function.", (-8, 8), underflows=ALWAYS),
        _row("normcdfinvf", "Standard normal quantile function.", (0, 1), pole=ALWAYS),
    ),
    *_family(
        "Gamma",
        _row("tgammaf", "Gamma function.", (-30, 35), pole="x == 0", underflows=ALWAYS),
        _row("lgammaf", "Logarithm of the gamma function's magnitude.", (0, 100), pole="x <= 0"),
    ),
    *_family(
        "Bessel",
        _row("j0f", "Bessel function of the first kind, order 0.", (0, 100)),
        _row("j1f", "Bessel function of the first kind, order 1.", (0, 100), underflows="x != 0"),
        _row("y0f", "Bessel function of the second kind, order 0.", (0, 100), pole=ALWAYS),
        _row("y1f", "Bessel function of the second kind, order 1.", (0, 100), pole="x == 0"),
        _row("jnf", "Bessel function of the first kind, integer order n.", (2, 10), (0, 100),
             signature=_ORDER, underflows="x != 0"),
        _row("ynf", "Bessel function of the second kind, integer order n.", (2, 10), (0, 100),
             signature=_ORDER, pole="x == 0"),
        _row("cyl_bessel_i0f", "Modified Bessel function of the first kind, order 0.", (-30, 30)),
        _row("cyl_bessel_i1f", "Modified Bessel function of the first kind, order 1.", (-30, 30),
             underflows="x != 0"),
    ),
    *_family(
        "Exponential integral",
        _row("expif", "Exponential integral Ei, on the whole real line.", (0.01, 88),
             pole="x == 0", underflows=ALWAYS),
        _row("exp1f", "Exponential integral E1.", (0.01, 80), pole=ALWAYS, underflows=ALWAYS),
    ),
    *_family(
        "Activations",
        _row("sigmoidf", "Logistic function, 1 / (1 + exp(-x)).", (-10, 10), underflows=ALWAYS),
        _row("siluf", "x times the logistic function.", (-10, 10), underflows="x != 0"),
        _row("geluf", "x times the standard normal distribution function.", (-6, 6),
             underflows="x != 0"),
    ),
    *_family(
        "Remainder",
        _row("fmodf", "x - n y, where n is x / y rounded toward zero.", *_DIVISION, signature=_TWO),
        _row("remainderf", "x - n y, where n is x / y rounded to nearest even.", *_DIVISION,
             signature=_TWO),
        _row("remquof", "The remainder, and the quotient's sign and three lowest bits.", *_DIVISION,
             signature="x, y -> result, quotient:int"),
        _row("modff", "Fractional and integral parts.", _ANY, signature="x -> result, integral"),
        exact=True,
    ),
    *_family(
        "Rounding",
        _row("floorf", "Round down.", _ANY),
        _row("ceilf", "Round up.", _ANY),
        _row("truncf", "Round toward zero.", _ANY),
        _row("roundf", "Round to nearest, ties away from zero.", _ANY),
        _row("rintf", "Round to nearest, ties to even.", _ANY),
        _row("nearbyintf", "Round to nearest, ties to even.", _ANY, kernel="rintf"),
        _row("lrintf", "Nearest integer, ties to even; saturates.", _ANY,
             signature="x -> result:long", invalid=_NO_INT64),
        _row("llrintf", "Nearest integer, ties to even; saturates.", _ANY,
             signature="x -> result:llong", invalid=_NO_INT64, kernel="lrintf"),
        _row("lroundf", "Nearest integer, ties away from zero; saturates.", _ANY,
             signature="x -> result:long", invalid=_NO_INT64),
        _row("llroundf", "Nearest integer, ties away from zero; saturates.", _ANY,
             signature="x -> result:llong", invalid=_NO_INT64, kernel="lroundf"),
        exact=True,
    ),
    *_family(
        "Bits, arithmetic",
        _row("fabsf", "Absolute value.", _ANY),
        _row("copysignf", "Magnitude of x with the sign of y.", _ANY, _ANY, signature=_TWO),
        _row("nextafterf", "Next value after x toward y.", _ANY, _ANY, signature=_TWO,
             underflows="x != 0"),
        _row("fmaxf", "Larger value; skips a NaN, and -0 is below +0.", _ANY, _ANY, signature=_TWO),
        _row("fminf", "Smaller value; skips a NaN, and -0 is below +0.", _ANY, _ANY,
             signature=_TWO),
        _row("fdimf", "x - y if that is positive, else +0.", _ANY, _ANY, signature=_TWO),
        _row("fmaf", "x y + z, rounded once.", _ANY, _ANY, _ANY, signature=_THREE,
             underflows="narrow(fma(widen(x), widen(y), widen(z)) != 0)"),
        _row("fdividef", "x / y.", _ANY, (0.1, 10), signature=_TWO,
             pole="y == 0", underflows="x != 0"),
        _row("saturatef", "Clamp to [0, 1]; NaN gives 0.", (-2, 2)),
        _row("frexpf", "Fraction in [0.5, 1) and power of two.", _ANY,
             signature="x -> result, exponent:int"),
        _row("ldexpf", "x times 2 to the power n.", _ANY, (-20, 20),
             signature="x, n:int -> result", underflows="x != 0"),
        _row("scalbnf", "x times 2 to the power n.", _ANY, (-20, 20),
             signature="x, n:int -> result", underflows="x != 0", kernel="ldexpf"),
        _row("scalblnf", "x times 2 to the power n.", _ANY, (-20, 20),
             signature="x, n:long -> result", underflows="x != 0", kernel="ldexpf"),
        _row("logbf", "Binary exponent, as a float.", _ANY, pole=ALWAYS),
        _row("ilogbf", "Binary exponent; INT_MIN for 0 and NaN, INT_MAX for infinity.", _ANY,
             signature="x -> result:int", invalid="(x == 0) | ~is_finite(x)"),
        exact=True,
    ),
    *_family(
        "Classification",
        _row("isfinite", "Whether x is neither infinite nor NaN.", _ANY,
             signature="x -> result:bool"),
        _row("isnan", "Whether x is NaN.", _ANY, signature="x -> result:bool"),
        _row("isinf", "Whether x is infinite.", _ANY, signature="x -> result:bool"),
        _row("signbit", "Whether the sign bit is set.", _ANY, signature="x -> result:bool"),
        exact=True,
    ),
]
# fmt: on

FUNCTIONS: dict[str, Function] = {row.name: row for row in _ROWS}

"""The text of a generated .pxd file: constants in verbatim C, and their Cython declarations."""

import math
import re
import textwrap
from collections.abc import Iterable, Sequence

from tools.fit.fits import Fit, RationalFit
from tools.fit.rounding import SIGNIFICANT_BITS, Number, round_to, split

_WIDTH = 96  # 100 columns, less the indentation of an extern block
_INTEGER_BITS = {"uint32_t": 32, "uint64_t": 64}
_MOST_TERMS = 32  # the room in a Polynomial


def _literal(value: Number, dtype: str) -> str:
    if dtype in _INTEGER_BITS:
        return f"{int(value) % 2 ** _INTEGER_BITS[dtype]:#x}u"
    rounded = round_to(value, dtype)
    if math.isnan(rounded):
        return '__builtin_nanf("")'
    if math.isinf(rounded):
        return "-__builtin_inff()" if rounded < 0 else "__builtin_inff()"
    return re.sub(r"\.?0*p", "p", rounded.hex()) + ("f" if dtype == "float" else "")


def _literals(values: Iterable[Number], dtype: str) -> list[str]:
    text = " ".join(f"{_literal(value, dtype)}," for value in values)
    return textwrap.wrap(
        text, _WIDTH, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False
    )


def _power_of_two(error: float) -> str:
    return f"2^{math.log2(error):.1f}" if error else "0"


class Output:
    """Collects one recipe's constants. Their C names start with the recipe's, so none clash."""

    def __init__(self, recipe: str) -> None:
        self._recipe = recipe
        self._cimports: set[str] = set()
        self._definitions: list[str] = []
        self._declarations: list[str] = []
        self.errors: list[str] = []

    def comment(self, text: str) -> None:
        """A note on the constants that follow."""
        self._definitions += textwrap.wrap(
            text, _WIDTH, initial_indent="// ", subsequent_indent="// "
        )

    def constant(self, name: str, value: Number, dtype: str = "float") -> None:
        c_name = self._declare(name, dtype)
        self._definitions.append(f"static const {dtype} {c_name} = {_literal(value, dtype)};")

    def integer(self, name: str, value: int) -> None:
        self._definitions.append(f"static const int {self._declare(name, 'int')} = {value};")

    def parts(self, name: str, value: Number, bits: Iterable[int], dtype: str = "float") -> None:
        """NAME_0 + NAME_1 + ..., with these numbers of significant bits."""
        bits = list(bits)
        if max(bits) > SIGNIFICANT_BITS[dtype]:
            raise ValueError(f"{name}: a {dtype} cannot hold {max(bits)} bits")
        for i, part in enumerate(split(value, bits)):
            self.constant(f"{name}_{i}", part, dtype)

    def table(self, name: str, values: Iterable[Number], dtype: str = "float") -> None:
        """An array for `lookup` or `gather`."""
        values = list(values)
        c_name = self._declare(name, dtype, f"[{len(values)}]")
        head = f"alignas(64) static const {dtype} {c_name}[{len(values)}] = {{"
        self._definitions += [head, *_literals(values, dtype), "};"]

    def polynomial(self, name: str, fit: Fit) -> None:
        """A Polynomial for `horner`, and NAME_LOW_0, ... for the coefficients that are pairs."""
        if len(fit.coefficients) > _MOST_TERMS:
            raise ValueError(f"{name}: a Polynomial holds at most {_MOST_TERMS} terms")
        self.report(name, fit.error)
        c_name = self._declare(name, "Polynomial")
        head = f"static const Polynomial {c_name} = {{{len(fit.coefficients)}, {{"
        self._definitions += [head, *_literals(fit.coefficients, "double"), "}};"]
        for i, low in enumerate(fit.low_parts):
            self.constant(f"{name}_LOW_{i}", low, fit.dtype)

    def rational(self, name: str, fit: RationalFit) -> None:
        self.polynomial(f"{name}_NUMERATOR", fit.numerator)
        self.polynomial(f"{name}_DENOMINATOR", fit.denominator)

    def piecewise(self, name: str, fits: Sequence[Fit], first: int = 0) -> None:
        """The table NAME[power * NAME_PIECES + piece], with NAME_TERMS, NAME_CENTRES and NAME_LOW.

        The pieces are padded with zeros to a power of two, and fits[i] is piece
        (first + i) % NAME_PIECES, so that the bits of an argument can be the index as they are.
        """
        pieces, dtype = 1 << (len(fits) - 1).bit_length(), fits[0].dtype

        def by_power(rows: Sequence[Sequence[float]]) -> list[float]:
            table = [0.0] * (max(map(len, rows)) * pieces)
            for i, row in enumerate(rows):
                for power, value in enumerate(row):
                    table[power * pieces + (first + i) % pieces] = value
            return table

        errors = [fit.error for fit in fits]
        self.report(name, max(errors), f", in fit {errors.index(max(errors))} of {len(fits)}")
        self.integer(f"{name}_TERMS", max(len(fit.coefficients) for fit in fits))
        self.integer(f"{name}_PIECES", pieces)
        self.table(name, by_power([fit.coefficients for fit in fits]), dtype)
        if any(fit.centre for fit in fits):
            self.table(f"{name}_CENTRES", by_power([[fit.centre] for fit in fits]), dtype)
        if any(fit.low_parts for fit in fits):
            self.table(f"{name}_LOW", by_power([fit.low_parts for fit in fits]), dtype)

    def text(self) -> str:
        lines = [f'"""Generated by `python -m tools.fit {self._recipe}`. Do not edit."""', ""]
        if self._cimports:
            lines += [*sorted(self._cimports), ""]
        block = ['"""', *self._definitions, '"""', *self._declarations]
        lines += ["cdef extern from * nogil:", *(f"    {line}" for line in block)]
        return "\n".join(lines) + "\n"

    def _declare(self, name: str, dtype: str, extent: str = "") -> str:
        if dtype == "Polynomial":
            self._cimports.add("from ascmath.kernels.polynomial cimport Polynomial")
        elif dtype in _INTEGER_BITS:
            self._cimports.add(f"from libc.stdint cimport {dtype}")
        c_name = f"fitted_{self._recipe}_{name}"
        self._declarations.append(f'const {dtype} {name} "{c_name}"{extent}')
        return c_name

    def report(self, name: str, error: float, where: str = "") -> None:
        self.errors.append(f"{name}: weighted error {_power_of_two(error)}{where}")
        self.comment(self.errors[-1])

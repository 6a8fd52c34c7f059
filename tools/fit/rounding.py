"""Rounding of exact values to what a kernel can hold."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from mpmath import mp

Number: TypeAlias = Any  # an int, a float or an mpmath real

SIGNIFICANT_BITS = {"float": 24, "double": 53}
_LEAST_EXPONENT = {"float": -149, "double": -1074}


def round_to_bits(value: Number, bits: int) -> float:
    """The nearest number with this many significant bits, at most 53."""
    return float(mp.fadd(value, 0, prec=bits))


def round_to(value: Number, dtype: str = "float") -> float:
    """The nearest "float" or "double", subnormals included."""
    bits, least = SIGNIFICANT_BITS[dtype], _LEAST_EXPONENT[dtype]
    if value == 0:
        return float(value)
    if abs(value) < mp.ldexp(1, least + bits):
        return float(mp.ldexp(mp.nint(mp.ldexp(value, -least)), least))
    return round_to_bits(value, bits)


def split(value: Number, bits: Iterable[int]) -> list[float]:
    """Parts with these numbers of significant bits, each the nearest to what is left."""
    parts = []
    rest = mp.mpf(value)
    for count in bits:
        parts.append(round_to_bits(rest, count))
        rest -= parts[-1]
    return parts

"""One row for each of the Ascend API's named casts.

Their ufuncs, C functions, header and type stubs come from here. The build reads this file before
anything is compiled, so it imports only the standard library.
"""

from typing import NamedTuple


class Type(NamedTuple):
    name: str  # the device's
    dtype: str
    in_c: str
    pair: str = ""  # the C type of two of them, which only the float types have

    @property
    def is_float(self) -> bool:
        return bool(self.pair)


class NamedCast(NamedTuple):
    source: Type
    target: Type
    mode: str
    saturates: bool

    @property
    def name(self) -> str:
        return f"{self.source.name}2{self.target.name}_{self._suffix}"

    @property
    def pair_name(self) -> str:
        """The name of the packed form, or "" if there is none."""
        if self.source.is_float and self.target.is_float and not self.is_integral:
            return f"{self.source.name}22{self.target.name}2_{self._suffix}"
        return ""

    @property
    def rounding(self) -> str:
        return _ROUNDINGS[self.mode]

    @property
    def is_integral(self) -> bool:
        """Whether it rounds to a whole number within one float type."""
        return self.source == self.target

    @property
    def _suffix(self) -> str:
        return self.mode + "_sat" * self.saturates


_ROUNDINGS = {
    "rn": "nearest_even",
    "rna": "nearest_away",
    "rd": "floor",
    "ru": "ceil",
    "rz": "trunc",
    "ro": "odd",
}
_FLOAT = Type("float", "float32", "float", "asc_float2")
_HALF = Type("half", "float16", "asc_half", "asc_half2")
_BFLOAT16 = Type("bfloat16", "bfloat16", "asc_bfloat16", "asc_bfloat162")
_TYPES = [
    _FLOAT,
    _HALF,
    _BFLOAT16,
    Type("int", "int32", "int"),
    Type("uint", "uint32", "unsigned"),
    Type("ll", "int64", "long long"),
    Type("ull", "uint64", "unsigned long long"),
]
_BYTES = [
    (Type("e4m3", "float8_e4m3fn", "asc_float8", "asc_float8x2"), "rn"),
    (Type("e5m2", "float8_e5m2", "asc_float8", "asc_float8x2"), "rn"),
    (Type("hif8", "hifloat8", "asc_float8", "asc_float8x2"), "rna"),
]

_ROWS = [
    NamedCast(source, target, mode, saturates)
    for source in _TYPES
    for target in _TYPES
    for mode in _ROUNDINGS
    for saturates in (False, True)
    if source.is_float or target.is_float
    if mode != "ro" or (source, target) == (_FLOAT, _HALF)
    if not saturates or (target in (_HALF, _BFLOAT16) and target != source)
]
_ROWS += [NamedCast(_FLOAT, *row, saturates) for row in _BYTES for saturates in (False, True)]

NAMED_CASTS: dict[str, NamedCast] = {row.name: row for row in _ROWS}

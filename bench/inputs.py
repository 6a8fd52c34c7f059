"""What is timed: a case, and the arrays drawn for it."""

from dataclasses import dataclass

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike

from ascmath._catalog import FUNCTIONS, Function, Operand, Range

INTERFACES = ("ufunc", "array", "scalar")
DISTRIBUTIONS = ("uniform", "normal", "loguniform", "negative", "sorted", "nan", "huge")
LAYOUTS = ("aligned", "offset", "strided")
DTYPES: dict[str, DTypeLike] = {
    "float32": np.float32,
    "float16": np.float16,
    "bfloat16": ml_dtypes.bfloat16,
    "float64": np.float64,
}
STANDARD_SIZE = 16_000
STANDARD_ROW_LENGTH = 100
STANDARD_ORDER = 5  # One order for the whole array, which is all that MKL takes.

_OTHER_DTYPES: dict[str, DTypeLike] = {
    "int": np.intc,
    "long": np.long,
    "llong": np.longlong,
    "bool": np.bool,
}
_HUGE: Range = (1e5, 1e38)
_WIDE: Range = (1e-30, 1e30)
_HUGE_RANGES: dict[str, Range] = {
    **dict.fromkeys(("sinf", "cosf", "tanf", "sincosf"), _HUGE),
    **dict.fromkeys(("j0f", "j1f", "y0f", "y1f", "jnf", "ynf"), _HUGE),
    **dict.fromkeys(("fmodf", "remainderf", "remquof"), _WIDE),
}
_SCALE_FREE = ("logf", "log2f", "log10f", "sqrtf", "rsqrtf", "cbrtf", "rcbrtf")
# Defined below zero, although the everyday range is positive.
_MIRRORED = ("lgammaf", "j0f", "j1f", "jnf", "expif")
_PAGE = 4096


@dataclass(frozen=True)
class Case:
    """One function, called one way, on one kind of input. Size 0 stands for NumPy scalars."""

    name: str
    interface: str = "ufunc"
    dtype: str = "float32"
    size: int = STANDARD_SIZE
    distribution: str = "uniform"
    layout: str = "aligned"
    ranges: tuple[Range, ...] = ()
    row_length: int = STANDARD_ROW_LENGTH

    @property
    def function(self) -> Function:
        return FUNCTIONS[self.name]

    @property
    def is_16_bit(self) -> bool:
        return self.dtype in ("float16", "bfloat16")

    @property
    def is_defined(self) -> bool:
        """Whether this combination exists and has inputs in the function's domain."""
        if self.interface != "ufunc" and (self.dtype == "float64" or self.layout == "strided"):
            return False
        if self.size == 0 and (self.interface != "ufunc" or self.function.is_gufunc):
            return False
        if self.interface == "scalar" and self.function.is_gufunc:
            return False
        if self.distribution == "huge":
            return self.name in _HUGE_RANGES and self.dtype != "float16"
        if self.distribution == "negative":
            return self.name in _MIRRORED or any(low < 0 for low, _ in self.function.everyday)
        return True

    @property
    def conditions(self) -> str:
        """How the case differs from the standard one."""
        words = [
            f"C {self.interface}" * (self.interface != "ufunc"),
            self.dtype * (self.dtype != "float32"),
            (f"size {self.size:,}" if self.size else "NumPy scalar") * (self.size != STANDARD_SIZE),
            self.distribution * (self.distribution != "uniform"),
            self.layout * (self.layout != "aligned"),
            f"rows of {self.row_length:,}" * (self.row_length != STANDARD_ROW_LENGTH),
            *(
                f"{operand.name}={low:g}" + f"..{high:g}" * (high != low)
                for operand, (low, high) in zip(self.function.inputs, self.ranges, strict=False)
            ),
        ]
        return " ".join(filter(None, words))


def allocate(size: int, dtype: DTypeLike, slot: int, layout: str = "aligned") -> np.ndarray:
    """A touched buffer at a fixed place in its page, so that timings do not depend on malloc.

    Each slot starts at another offset, since a load waits for any store 4,096 bytes away.
    The "offset" layout is 16 bytes past a cache line, as large arrays from malloc are.
    """
    step = 2 if layout == "strided" else 1
    length = size * step * np.dtype(dtype).itemsize
    raw = np.ones(length + 2 * _PAGE, np.uint8)
    start = (-raw.ctypes.data - 512 * slot) % _PAGE + (16 if layout == "offset" else 0)
    return raw[start : start + length].view(dtype)[::step]


def draw_inputs(case: Case, rng: np.random.Generator) -> list[np.ndarray]:
    function = case.function
    size = max(case.size, 1)
    shape: tuple[int, ...] = (size,)
    if function.is_gufunc:
        length = min(case.row_length, size)
        shape = (size // length, length)
        size = shape[0] * length
    inputs = []
    for slot, operand in enumerate(function.inputs):
        array = allocate(
            size, _OTHER_DTYPES.get(operand.type, DTYPES[case.dtype]), slot, case.layout
        )
        array[:] = _draw_operand(case, operand, slot, size, rng)
        inputs.append(array.reshape(shape))
    return inputs


def allocate_outputs(case: Case, inputs: list[np.ndarray]) -> list[np.ndarray]:
    narrows = case.dtype == "float64" and not case.function.takes_float64
    floating = np.float32 if narrows else DTYPES[case.dtype]
    layout = "aligned" if case.layout == "strided" else case.layout
    return [
        allocate(len(inputs[0]), _OTHER_DTYPES.get(operand.type, floating), slot, layout)
        for slot, operand in enumerate(case.function.outputs, start=4)
    ]


def _draw_operand(
    case: Case, operand: Operand, slot: int, size: int, rng: np.random.Generator
) -> np.ndarray:
    is_given = slot < len(case.ranges)
    low, high = case.ranges[slot] if is_given else case.function.everyday[slot]
    if operand.type in _OTHER_DTYPES:
        if case.function.takes_order and not is_given:
            return np.full(size, STANDARD_ORDER)
        return rng.integers(int(low), int(high), size, endpoint=True)
    if not is_given:
        if case.distribution == "huge":
            low, high = _HUGE_RANGES[case.name]
        elif case.distribution == "loguniform" and case.name in _SCALE_FREE:
            low, high = _WIDE if case.dtype != "float16" else (1e-4, 6e4)
        elif case.distribution == "negative" and case.name in _MIRRORED:
            low = -high
    values = draw(case.distribution, low, high, size, rng)
    if case.distribution == "nan" and slot == case.function.takes_order:
        values[rng.random(size) < 0.01] = np.nan
    return values


def draw(kind: str, low: float, high: float, size: int, rng: np.random.Generator) -> np.ndarray:
    """Values between low and high."""
    if kind in ("loguniform", "huge"):
        largest = max(-low, high)
        smallest = low if low > 0 else -high if high < 0 else largest * 1e-6
        values = np.exp(rng.uniform(np.log(smallest), np.log(largest), size))
        values *= 1 if low >= 0 else -1 if high <= 0 else rng.choice((-1, 1), size)
    elif kind == "normal":
        # The standard normal, narrowed for a short range, and folded if zero is not inside it.
        values = rng.normal(0, min(1, (high - low) / 6), size)
        if not low < 0 < high:
            values = low + np.abs(values)
    else:
        values = rng.uniform(low, min(high, 0) if kind == "negative" and low < 0 else high, size)
    outside = (values < low) | (values > high)
    values[outside] = rng.uniform(low, high, np.count_nonzero(outside))
    return np.sort(values) if kind == "sorted" else values

"""Writes the 16-bit inputs for which rounding a float32 result again can go wrong.

A kernel returns one of the two floats around the true value. Narrowing that gives the right
answer unless it is a midpoint of the narrow format, and the tie goes to the wrong side. The list
comes from the oracle alone, so it holds for any kernel below 1 ULP.
"""

from pathlib import Path

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from ascmath._catalog import FUNCTIONS
from ascmath.testing import reference
from ascmath.testing._estimate import estimate
from ascmath.testing._reference import parts
from ascmath.testing._ulp import bits, round_to

TABLE = Path(__file__).parents[1] / "ascmath" / "runtime" / "midpoints.txt"
_HEADER = """\
# Written by `python -m tools.midpoints`. Each line: function, output, format, input bits.
# When the float32 result for such an input is a midpoint of the format, its odd neighbour is right.
"""


def misrounded_inputs(name: str, dtype: type) -> NDArray:
    x: NDArray = np.arange(1 << 16, dtype=np.uint16).view(dtype)
    x = x[np.isfinite(x)]
    value, bound = estimate(name, x.astype(np.float64))
    reach = bound + 2.0**-22 * np.abs(value) + 2.0**-148
    is_near = round_to(value - reach, dtype) != round_to(value + reach, dtype)
    x = x[is_near & np.isfinite(value)]
    exact = reference(name, x)
    nearest = exact.astype(np.float32)
    other = np.nextafter(nearest, np.copysign(np.inf, exact - nearest).astype(np.float32))
    candidates = np.array([nearest, np.where(nearest == exact, nearest, other)], np.float64)
    return bits(x[(round_to(candidates, dtype) != round_to(exact, dtype)).any(axis=0)])


def table() -> str:
    lines = [_HEADER]
    for function in FUNCTIONS.values():
        if function.exact or not function.is_unary:
            continue
        for output, name in enumerate(parts(function)):
            for dtype in (np.float16, ml_dtypes.bfloat16):
                with np.errstate(all="ignore"):
                    words = " ".join(f"{word:04x}" for word in misrounded_inputs(name, dtype))
                if words:
                    lines.append(f"{function.name} {output} {dtype.__name__} {words}\n")
    return "".join(lines)


if __name__ == "__main__":
    TABLE.write_text(table())

"""Where the roots, norms, remainders, rounding and exponent functions change method."""

from collections.abc import Sequence

_EXTREME_LENGTHS = [2.0**-48, 2.0**62.5]


def _lengths(count: int) -> list[tuple[float, ...]]:
    return [(length / count**0.5,) * count for length in _EXTREME_LENGTHS]


_BY_NAMES: dict[str, Sequence[float | tuple[float, ...]]] = {
    "sqrtf": [2.0**-102],
    "rsqrtf": [2.0**-126, 2.0**125],
    "cbrtf": [2.0**-100],
    "rcbrtf": [2.0**-126],
    "hypotf rhypotf": _lengths(2),
    "norm3df rnorm3df": _lengths(3),
    "norm4df rnorm4df": _lengths(4),
    "fmodf remainderf remquof": [(3 * 2.0**power, 3.0) for power in (-1, 23, 24, 26)],
    "lrintf llrintf lroundf llroundf": [0.5, 2.0**31, 2.0**63],
    "ldexpf scalbnf scalblnf": [(1.5, n) for n in (-127, -126, 127, 128)],
}

THRESHOLDS = {name: values for names, values in _BY_NAMES.items() for name in names.split()}

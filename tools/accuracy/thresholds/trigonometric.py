"""Where the trigonometric kernels change node or method."""

import math

# Halfway between nodes, the start of Payne-Hanek, its windows, and the floats nearest a zero.
_RADIANS = [
    *(n * math.pi / 16 for n in range(1, 33)),
    *(2.0**exponent for exponent in range(17, 128, 16)),
    2**15 * math.pi,
    252.89820861816406,
    16367173 * 2.0**72,
]
_HALF_TURNS = [*(n / 16 for n in range(1, 33)), *(2.0**exponent for exponent in range(19, 30))]
_SINES = [math.cos(1), 1.0]
_SLOPES = [0.25, 0.375, 0.5, 0.75, 1.0, 1.5, 2.0, 2.0**30]

THRESHOLDS = {
    **dict.fromkeys(["sinf", "cosf", "tanf", "sincosf"], _RADIANS),
    **dict.fromkeys(["sinpif", "cospif", "tanpif", "sincospif"], _HALF_TURNS),
    **dict.fromkeys(["asinf", "acosf"], _SINES),
    "atanf": [*_SLOPES, 2.0**120],
    "atan2f": [
        (slope * size, size) for slope in _SLOPES for size in (2.0**-91, 2.0**-90, 1.0, 2.0**89)
    ],
}

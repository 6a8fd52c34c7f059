"""Where the exponential, logarithmic, hyperbolic and logistic kernels change method."""

import math

_STEPS = [(step + 0.5) / 8 for step in range(16)]  # in log2 of the result
_EXP = [step * math.log(2) for step in _STEPS]
_FINE_EXP = [(step + 0.5) / 16 * math.log(2) for step in range(32)]
_LOG = [(1 + piece / 8) * octave for piece in range(8) for octave in (0.5, 1, 2)]
_LEAST_NORMAL = 2.0**-126
# The logarithm is least accurate at the ends of the pieces beside 1.
_BASES = [30 / 32, 31 / 32, 63 / 64, 33 / 32, 34 / 32, 2.0, _LEAST_NORMAL]

THRESHOLDS = {
    "expf": [*_EXP, 87.25, 89.0, 105.0],
    "exp2f": [*_STEPS, 125.875, 129.0, 151.0],
    "exp10f": [*(step * math.log10(2) for step in _STEPS), 37.875, 39.0, 46.0],
    "expm1f": [*_FINE_EXP, 24 * math.log(2), 25 * math.log(2), 87.25],
    "logf": [*_LOG, _LEAST_NORMAL],
    "log2f": [*_LOG, _LEAST_NORMAL],
    "log10f": [*_LOG, _LEAST_NORMAL],
    "log1pf": [*(edge - 1 for edge in _LOG), 2.0**-24, 2.0**24, 2.0**126],
    "powf": [(x, log2 / math.log2(x)) for x in _BASES for log2 in (125, 127, 128, 150, 160)],
    "sinhf": [*_FINE_EXP, 86.5, 90.0],
    "coshf": [*_FINE_EXP, 86.5, 90.0],
    "tanhf": [*((1 + i / 4) * 2.0**octave for i in range(4) for octave in range(-2, 4)), 9.25],
    "asinhf": [*(math.sinh(math.log(edge)) for edge in _LOG), 2.0**-24, 2.0**23, 2.0**62],
    "acoshf": [*(math.cosh(math.log(edge)) for edge in _LOG), 2.0**62],
    "atanhf": [0.25, 0.5, 1 - 2.0**-22],
    "sigmoidf": [*_EXP, 87.0, 110.0],
    "siluf": [*_EXP, 87.0, 110.0, 2.0**-100, 2 * _LEAST_NORMAL],
}

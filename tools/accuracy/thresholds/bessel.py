"""Where the Bessel kernels change method."""

_ASYMPTOTIC = [8.0, 2.0**14, 2.0**17]
_J = [*_ASYMPTOTIC, *((piece + 0.5) * 8 / 15.499 for piece in range(15))]
_Y = [*_ASYMPTOTIC, 1.8708598e-39, *(8 * ((piece + 0.5) / 21.499) ** 2 for piece in range(5, 21))]
_I = [91.9, 92.0, *(start * 2.0**octave for octave in range(7) for start in (1, 1.5))]
_ANY_ORDER = [
    *((n, max(8.0, n + 2.0)) for n in range(2, 16)),
    *((n, x) for n in (16, 17, 33) for x in (2.0**-10, 16.0, 17.0)),
    *((n, n + 1.5) for n in (16, 17, 100, 1000, 1001)),
    *((n, n + 16 * n ** (1 / 3)) for n in (1001, 10**5)),
]

THRESHOLDS = {
    "j0f": _J,
    "j1f": _J,
    "y0f": _Y,
    "y1f": _Y,
    "jnf": _ANY_ORDER,
    "ynf": _ANY_ORDER,
    "cyl_bessel_i0f": _I,
    "cyl_bessel_i1f": _I,
}

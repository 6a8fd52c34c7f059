"""Fits every coefficient and table of the kernels: `python -m tools.fit [NAME...]`.

The recipe tools/fit/recipes/NAME.py generates ascmath/kernels/fitted/NAME.pxd, which is committed.
It runs with mpmath at 200 bits, so compute constants inside the function:

    from mpmath import mp
    from tools.fit import Output, minimax, piecewise, rational

    def recipe(out: Output) -> None:
        # sin x = x + x^3 SINE(x^2): the terms in `powers` are written, in that order.
        out.polynomial("SINE", minimax(mp.sin, 0, mp.pi / 4, [3, 5, 7], fixed={1: 1}))
        # ERF, ERF_TERMS, ERF_PIECES, ERF_CENTRES and, for the pair, ERF_LOW.
        out.piecewise("ERF", piecewise(mp.erf, mp.linspace(1, 4, 17), range(6), pairs=1))
        # TANH_NUMERATOR and TANH_DENOMINATOR.
        out.rational("TANH", rational(mp.tanh, 0, 2, [1, 3], [0, 2, 4], dtype="double"))
        out.table("POWERS", [2 ** (mp.mpf(i) / 32) for i in range(32)])
        out.constant("LOG2_E", 1 / mp.ln2)
        out.parts("LN2", mp.ln2, [12, 24])  # LN2_0 of 12 bits + LN2_1 of 24
        out.integer("STEPS", 32)

A kernel then has `from ascmath.kernels.fitted.NAME cimport SINE`. Types are named as in C:
"float" (the default), "double", and for tables also "uint32_t" and "uint64_t". The arithmetic is
all in software, so every machine generates the same file.
"""

from tools.fit.fits import Fit, RationalFit, minimax, piecewise, rational
from tools.fit.output import Output
from tools.fit.rounding import round_to, round_to_bits, split

__all__ = [
    "Fit",
    "Output",
    "RationalFit",
    "minimax",
    "piecewise",
    "rational",
    "round_to",
    "round_to_bits",
    "split",
]

"""The windows of 1/pi for Payne-Hanek reduction, and sin(pi r) in double precision."""

from mpmath import mp

from tools.fit import Output, minimax, split
from tools.fit.rounding import Number

WINDOWS = 8
BINADES_A_WINDOW = 16
TERMS_FOR_BITS = {27: 5, 43: 7}


@mp.workprec(400)
def _window(index: int) -> list[float]:
    """1/pi as two doubles, less what only adds whole turns to the floats of this window."""
    least_spacing = mp.ldexp(1, 1 + BINADES_A_WINDOW * index - 23)
    modulus: Number = 2 / least_spacing
    return split(1 / mp.pi - modulus * mp.nint(1 / mp.pi / modulus), [53, 53])


def recipe(out: Output) -> None:
    high, low = zip(*map(_window, range(WINDOWS)), strict=True)
    out.integer("WINDOWS", WINDOWS)
    out.table("INVERSE_PI_HIGH", high, "double")
    out.table("INVERSE_PI_LOW", low, "double")
    for bits, terms in TERMS_FOR_BITS.items():
        fit = minimax(mp.sinpi, 0, 0.51, range(1, 2 * terms, 2), dtype="double")
        out.polynomial(f"SIN_PI_{bits}", fit)

"""The modulus and phase of the Bessel functions of orders 0 and 1, as polynomials in 1 / x^2."""

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._bessel import modulus, phase
from tools.fit.rounding import Number

FROM, FAR = 8, 2**14
STEPS = 16


def _table_scale() -> Number:
    """A factor near sqrt(2 / pi) that brings every sin(j pi / 8) very close to a float."""
    sines = [float(mp.sinpi(mp.mpf(j) / 8)) for j in (1, 2, 3)]
    nearest = round(float(mp.sqrt(2 / mp.pi)) * 2**24)

    def misfit(significand: int) -> float:
        products = (significand * sine for sine in sines)
        return max(abs(product - round(product)) / product for product in products)

    return mp.ldexp(min(range(nearest - 2**15, nearest + 2**15), key=misfit), -24)


def _order(out: Output, order: int, scale: Number) -> None:
    amplitude, leading = mp.sqrt(2 / mp.pi), mp.mpf(4 * order**2 - 1) / 8

    def modulus_at(w: Number) -> Number:
        return amplitude * modulus(order, 1 / mp.sqrt(w))

    def phase_times_x(w: Number) -> Number:
        return phase(order, 1 / mp.sqrt(w)) / mp.sqrt(w)

    def share_of_margin(w: Number) -> Number:
        return mp.sqrt(w) / (w / 2 + 2.0**-21 / mp.sqrt(w))

    top = mp.mpf(FROM) ** -2
    excess = minimax(lambda w: modulus_at(w) / scale - 1, 0, top, range(4), weight="absolute")
    out.polynomial(f"MODULUS_EXCESS_{order}", excess)
    rest = minimax(phase_times_x, 0, top, range(1, 5), fixed={0: leading}, weight=share_of_margin)
    out.polynomial(f"PHASE_REST_{order}", rest)
    for name, start, modulus_terms, phase_terms in ("FULL", FROM, 5, 13), ("FAR", FAR, 2, 2):
        top = mp.mpf(start) ** -2
        fit = minimax(modulus_at, 0, top, range(modulus_terms), dtype="double")
        out.polynomial(f"{name}_MODULUS_{order}", fit)
        powers = range(phase_terms)
        fit = minimax(lambda w: phase_times_x(w) / mp.pi, 0, top, powers, dtype="double")
        out.polynomial(f"{name}_PHASE_{order}", fit)


def recipe(out: Output) -> None:
    out.constant("ASYMPTOTIC_FROM", FROM)
    out.constant("FAR_FROM", FAR)
    step, scale = 2 * mp.pi / STEPS, _table_scale()
    out.integer("STEPS", STEPS)
    out.constant("INVERSE_STEP", 1 / step)
    out.parts("STEP", step, [24, 24])
    angles = [mp.mpf(2 * j) / STEPS for j in range(STEPS)]
    out.table("SINES", [round_to(scale * mp.sinpi(angle)) for angle in angles])
    out.table("COSINES", [round_to(scale * mp.cospi(angle)) for angle in angles])
    reach = step / 2 + 0.002  # the step is chosen before the smaller parts of the phase are known
    out.polynomial("SINE", minimax(mp.sin, 0, reach, [3, 5], fixed={1: 1}))
    out.polynomial("COSINE", minimax(mp.cos, 0, reach, [2, 4], fixed={0: 1}))
    for order in 0, 1:
        _order(out, order, scale)

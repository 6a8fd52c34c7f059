"""Pi in parts, for Cody-Waite reduction."""

from mpmath import mp

from tools.fit import Output, split


def recipe(out: Output) -> None:
    # Rounded down, because a positive second part keeps the sign of a zero argument.
    leading = mp.ldexp(mp.floor(mp.ldexp(mp.pi, 22)), -22)
    for i, part in enumerate([leading, *split(mp.pi - leading, [24, 24])]):
        out.constant(f"PI_{i}", part)
    out.constant("PI", mp.pi, "double")
    out.constant("INVERSE_PI", 1 / mp.pi)

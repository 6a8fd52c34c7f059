"""The tangent between multiples of pi/4, and the addition formula at each."""

from mpmath import mp

from tools.fit import Output, minimax

STEPS = 4


def recipe(out: Output) -> None:
    out.integer("STEPS", STEPS)
    # The nearest node is found with a rounded 1/pi, which errs by 0.0042 at the largest argument.
    reach = mp.pi / (2 * STEPS) + 0.0042
    deficit = minimax(lambda r: r - mp.tan(r), 0, reach, [3, 5, 7, 9], weight=lambda r: 1 / r)
    out.polynomial("TANGENT_DEFICIT", deficit)
    out.comment("tan(n pi/4 + r) = RESIDUE / (tan r - COTANGENT) - COTANGENT, unless n is 0.")
    out.table("COTANGENTS", [1, 1, 0, -1])
    out.table("RESIDUES", [0, -2, -1, -2])
    out.table("AT_QUARTERS", [0.0, 1, mp.inf, -1, -0.0, 1, -mp.inf, -1])
    out.parts("PI", mp.pi, [24, 24])

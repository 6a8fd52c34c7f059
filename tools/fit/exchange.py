"""The best solution, in the maximum norm, of an overdetermined linear system."""

from flint import arb, arb_mat

_CLOSE_ENOUGH = 1.001
_EXCHANGES_PER_UNKNOWN = 100


def _solve(matrix: arb_mat, column: list[arb]) -> list[arb]:
    return matrix.solve(arb_mat(len(column), 1, column), algorithm="approx").entries()


def _first_reference(rows: list[list[arb]]) -> list[tuple[int, int]]:
    """One more row than unknowns, with signs under which a positive mix of them vanishes."""
    unknowns = len(rows[0])
    # Slightly lopsided, since mirrored points repeat a row when the powers are all even or odd.
    chosen = [(len(rows) - 1) * (8 * i + 1) // (8 * unknowns + 3) for i in range(unknowns + 1)]
    mix = _solve(arb_mat([rows[i] for i in chosen[1:]]).transpose(), rows[chosen[0]])
    signs = [-1, *(1 if share > 0 else -1 for share in mix)]
    return list(zip(chosen, signs, strict=True))


def least_maximum(rows: list[list[arb]], targets: list[arb]) -> list[arb]:
    """The c that minimises max |targets - rows c|.

    This is Stiefel's exchange, the simplex method on the dual problem. Unlike Remez's it does not
    need the error to alternate, so any powers and weights will do.
    """
    unknowns = len(rows[0])
    system, wanted = arb_mat(rows), arb_mat(len(targets), 1, targets)
    negligible = max(abs(float(target)) for target in targets) * 2.0**-120
    reference = _first_reference(rows)
    for _ in range(_EXCHANGES_PER_UNKNOWN * unknowns):
        basis = arb_mat([[*(sign * entry for entry in rows[i]), 1] for i, sign in reference])
        *solution, level = _solve(basis, [sign * targets[i] for i, sign in reference])
        errors = [float(e) for e in (wanted - system * arb_mat(unknowns, 1, solution)).entries()]
        worst = errors.index(max(errors, key=abs))
        if abs(errors[worst]) <= max(_CLOSE_ENOUGH * float(level), negligible):
            return solution
        sign = 1 if errors[worst] > 0 else -1
        shares = _solve(basis.transpose(), [arb(0)] * unknowns + [arb(1)])
        steps = _solve(basis.transpose(), [*(sign * entry for entry in rows[worst]), arb(1)])
        _, leaving = min(
            ((shares[i] / step).mid(), i) for i, step in enumerate(steps) if step > 2.0**-150
        )
        reference[leaving] = worst, sign
    raise ArithmeticError("the exchange does not converge: are the terms independent?")

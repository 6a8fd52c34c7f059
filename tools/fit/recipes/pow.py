"""powf. Its logarithms are 32 times log2."""

from dataclasses import replace

from mpmath import mp

from tools.fit import Output, minimax
from tools.fit.recipes._exp_log import central_inverses, log_offsets, reduced_range, to_multiple
from tools.fit.recipes.exp import excess
from tools.fit.rounding import Number


def _logarithm(x: Number) -> Number:
    return 32 * mp.log(x, 2)


def recipe(out: Output) -> None:
    inverses = [to_multiple(inverse, -6) for inverse in central_inverses(32)]
    highs, lows = log_offsets([1 / inverse for inverse in inverses], _logarithm, [1, 0], -11)
    out.comment("Each row: 1/c, then what to add to the leading bits of x, in two parts.")
    rows = zip(inverses, highs, lows, strict=True)
    out.table("ROWS", [entry for row in rows for entry in (*row, 0)])
    # Only beside 1 is log(1 + r) the whole logarithm, and r > -2^-6 there.
    fit = minimax(
        lambda r: _logarithm(1 + r),
        *reduced_range(inverses),
        range(1, 6),
        pairs=1,
        weight=lambda r: 1 / _logarithm(1 + r) / (1 if r > -(2**-6) else 4),
    )
    out.constant("LOG_LINEAR", fit.coefficients[0])
    out.constant("LOG_QUADRATIC", fit.coefficients[1])
    out.constant("LOG_LINEAR_LOW", fit.low_parts[0])
    out.polynomial("LOG_TAIL", replace(fit, coefficients=fit.coefficients[2:], low_parts=()))
    # k comes from the high part of the logarithm alone, which leaves up to 0.045 more.
    out.polynomial("EXP2_QUARTIC", excess(mp.ln2 / 32, 4, slack=0.045))

"""logf, log2f, log10f and log1pf."""

from dataclasses import replace

from mpmath import mp

from tools.fit import Output, minimax, round_to, round_to_bits, split
from tools.fit.recipes._exp_log import (
    beside_one,
    bits_of,
    central_inverses,
    log_offsets,
    reduced_range,
    to_multiple,
)
from tools.fit.rounding import Number

# Where to look for each centre. r and log(1 + r) are both rounded, so they should stay two
# binades below the result. That pins the last but one, and cannot hold in all of the second.
WINDOWS = [
    (1.177, 1.187),
    (1.30, 1.32),
    (1.43, 1.45),
    (1.55, 1.57),
    (1.68, 1.70),
    (1.8175, 1.8209),
]
GRID = -16  # of log2 c, which is added to an exponent of up to 8 bits
INVERSE_BITS = 22


def _best_centre(piece: int) -> tuple[Number, float]:
    """(log2 c, 1/c), the first exact and the second as close as can be."""
    _, exponent = beside_one(piece, 8)

    def inverse(log2: Number) -> float:
        return round_to_bits(2**-log2, INVERSE_BITS)

    def error_in_ulps(log2: Number) -> Number:
        added = (log2 + exponent) * round_to(mp.ln2)
        error = abs(added + mp.log(mp.ldexp(inverse(log2), -exponent))) * 2**27
        if piece == 1:
            # log(1 + r) is a multiple of half an ULP there. If what is added to it lies midway
            # between such multiples, the sum rounds by a quarter of an ULP and no more.
            error += abs(mp.frac(added * 2**28) - 0.5) / 2
        return error

    first, last = (int(mp.ldexp(mp.log(end, 2), -GRID)) for end in WINDOWS[piece - 1])
    best = min((mp.ldexp(step, GRID) for step in range(first, last)), key=error_in_ulps)
    return best, inverse(best)


def _natural(out: Output) -> None:
    centres = [(0, 1.0), *map(_best_centre, range(1, 7)), (1, 0.5)]
    inverses = [inverse for _, inverse in centres]
    out.table("INVERSES", inverses)
    encodings = [bits_of(inverse) + ((127 * 8 + i) << 20) for i, inverse in enumerate(inverses)]
    out.table("INVERSE_BITS", encodings, "uint32_t")
    out.table("OFFSETS", [127 * 8 + i - 8 * log2 for i, (log2, _) in enumerate(centres)])
    out.constant("LN2_EIGHTH", mp.ln2 / 8)
    tail = minimax(mp.log1p, *reduced_range(inverses), range(2, 7), fixed={1: 1})
    out.polynomial("LOG1P_TAIL", tail)


def _in_base(out: Output, base: int, inverses: list[Number], pairs: int) -> None:
    low, high = reduced_range(inverses)
    fit = minimax(lambda r: mp.log(1 + r, base), low, high, range(1, 7), pairs=pairs)
    out.constant(f"LOG{base}_LEADING", fit.coefficients[0])
    rest = replace(fit, coefficients=(*fit.low_parts, *fit.coefficients[1:]), low_parts=())
    out.polynomial(f"LOG{base}_REST", rest)


def recipe(out: Output) -> None:
    _natural(out)

    # These make r a multiple of 2^-28, and at most 2^-4 but in the first piece: a float.
    inverses = [to_multiple(inverse, -5) for inverse in central_inverses(8)]
    centres = [1 / inverse for inverse in inverses]
    out.table("SHORT_INVERSES", inverses)

    logs = [mp.log(centre, 2) for centre in centres]
    out.table("LOG2_OFFSETS", [to_multiple(log, GRID) - 127 for log in logs])
    out.table("LOG2_OFFSETS_LOW", [log - to_multiple(log, GRID) for log in logs])
    _in_base(out, 2, inverses, pairs=0)

    step, bits = mp.log10(2) / 8, [13, 13]  # each part is multiplied by 11 bits
    out.parts("LOG10_STEP", step, bits)
    highs, lows = log_offsets(centres, mp.log10, split(step, bits), -18)
    out.table("LOG10_OFFSETS", highs)
    out.table("LOG10_OFFSETS_LOW", lows)
    _in_base(out, 10, inverses, pairs=1)

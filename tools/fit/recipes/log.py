"""logf, log2f, log10f and log1pf."""

from dataclasses import replace

from mpmath import mp

from tools.fit import Output, minimax, round_to, round_to_bits
from tools.fit.recipes._exp_log import (
    beside_one,
    bits_of,
    central_inverses,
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
# The same for log2(1 + r), which is larger.
LOG2_WINDOWS = [(1.170, 1.174), *WINDOWS[1:-1], (1.821, 1.824)]
GRID = -16  # of log2 c, which is added to an exponent of up to 8 bits
INVERSE_BITS = 22


def _short_logs(window: tuple[float, float]) -> list[Number]:
    first, last = (int(mp.ldexp(mp.log(end, 2), -GRID)) for end in window)
    return [mp.ldexp(step, GRID) for step in range(first, last)]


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

    best = min(_short_logs(WINDOWS[piece - 1]), key=error_in_ulps)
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


def _binary(out: Output) -> None:
    def error(log2: Number) -> Number:
        return abs(log2 + mp.log(round_to(2**-log2), 2))

    logs = [mp.zero, *(min(_short_logs(window), key=error) for window in LOG2_WINDOWS), mp.one]
    inverses = [round_to(2**-log2) for log2 in logs]
    out.table("LOG2_INVERSES", inverses)
    out.table("LOG2_OFFSETS", [8 * log2 - (127 * 8 + i) for i, log2 in enumerate(logs)])
    fit = minimax(lambda r: mp.log(1 + r, 2), *reduced_range(inverses), range(1, 7))
    out.constant("LOG2_LEADING", fit.coefficients[0])
    out.polynomial("LOG2_TAIL", replace(fit, coefficients=fit.coefficients[1:]))


def _decimal(out: Output) -> None:
    """log10(2^k c) = (step n + offset) unit + low, where n is the leading bits of x."""
    eighth = mp.log10(2) / 8
    step = min(range(1, 8), key=lambda step: abs(round_to(eighth / step) * step - eighth))
    unit = round_to(eighth / step)
    out.constant("LOG10_STEP", step)
    out.constant("LOG10_UNIT", unit)

    # These make r a multiple of 2^-28, and at most 2^-4 but in the first piece: a float.
    inverses = [to_multiple(inverse, -5) for inverse in central_inverses(8)]
    offsets, lows = [], []
    for piece, inverse in enumerate(inverses):
        leading, exponent = beside_one(piece, 8)
        value = mp.log10(mp.ldexp(1 / inverse, exponent))
        units = to_multiple(value / unit, step.bit_length() - 13)  # n takes the other 11 bits
        offsets.append(units - step * leading)
        lows.append(value - units * unit)
    out.table("SHORT_INVERSES", inverses)
    out.table("LOG10_OFFSETS", offsets)
    out.table("LOG10_OFFSETS_LOW", lows)

    fit = minimax(lambda r: mp.log10(1 + r), *reduced_range(inverses), range(1, 7), pairs=1)
    out.constant("LOG10_LEADING", fit.coefficients[0])
    rest = replace(fit, coefficients=(*fit.low_parts, *fit.coefficients[1:]), low_parts=())
    out.polynomial("LOG10_REST", rest)


def recipe(out: Output) -> None:
    _natural(out)
    _binary(out)
    _decimal(out)

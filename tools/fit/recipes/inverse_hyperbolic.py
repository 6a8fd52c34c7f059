"""asinhf, acoshf and atanhf."""

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._exp_log import log_offsets

ATANH_NEAR_ZERO = 0.25


def recipe(out: Output) -> None:
    out.constant("LN2", mp.ln2)
    # In units of LN2 / 16, as rounded. Arguments below 1 do not occur.
    centres = [1 + mp.mpf(i) / 8 for i in range(8)]
    highs, lows = log_offsets(centres, lambda c: 8 * mp.log(c, 2), [1, 0], -13)
    out.table("OFFSETS", highs)
    out.table("OFFSETS_LOW", [low * round_to(mp.ln2) / 16 for low in lows])
    out.constant("ATANH_NEAR_ZERO", ATANH_NEAR_ZERO)
    out.polynomial("ATANH_TAIL", minimax(mp.atanh, 0, ATANH_NEAR_ZERO, [3, 5, 7], fixed={1: 1}))

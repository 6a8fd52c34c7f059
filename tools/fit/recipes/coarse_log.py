"""A logarithm whose leading part is a multiple of 2^-16."""

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._expansions import on_grid

_GRID = 2.0**-16
_BIAS = 127


def recipe(out: Output) -> None:
    ln2 = on_grid(mp.ln2, _GRID)
    ln2_low = round_to(mp.ln2 - ln2)
    out.constant("LN2", ln2)
    out.constant("LN2_LOW", ln2_low)
    inverses, logs, reach = [], [], 0.0
    for piece in range(16):
        # The kernel leaves the exponent's bias in, and these logarithms take it out.
        middle = on_grid(mp.log(1 + (piece + 0.5) / 16) - _BIAS * mp.ln2, _GRID)
        exact = {
            log: mp.exp(-log - _BIAS * (mp.mpf(ln2) + ln2_low))
            for log in (middle + step * _GRID for step in range(-64, 65))
        }
        _, log = min((abs(round_to(inverse) / inverse - 1), log) for log, inverse in exact.items())
        logs.append(log)
        inverses.append(round_to(exact[log]))
        reach = max(
            reach, *(abs((1 + edge / 16) * inverses[-1] - 1) for edge in (piece, piece + 1))
        )
    out.table("INVERSES", inverses)
    out.table("LOGS", logs)
    tail = minimax(mp.log1p, -reach, reach, [2, 3, 4], fixed={1: 1}, weight="absolute")
    out.polynomial("LOG1P_TAIL", tail)

"""The logarithm in float pairs and in double lanes."""

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._exp_log import central_inverses, reduced_range, to_multiple


def recipe(out: Output) -> None:
    inverses = [to_multiple(inverse, -6) for inverse in central_inverses(32)]
    logs = [-mp.log(inverse) for inverse in inverses]
    highs = [to_multiple(log, -16) for log in logs]
    out.table("INVERSES", inverses)
    out.table("LOGS", highs)
    out.table("LOGS_LOW", [log - high for log, high in zip(logs, highs, strict=True)])
    out.constant("LN2_0", highs[-1])
    out.constant("LN2_1", mp.ln2 - highs[-1])
    fit = minimax(mp.log1p, *reduced_range(inverses), range(2, 6), fixed={1: 1})
    out.polynomial("LOG1P_TAIL", fit)

    inverses = [round_to(inverse, "double") for inverse in central_inverses(16)]
    out.table("INVERSES_DOUBLE", inverses, "double")
    out.table("LOG2S_DOUBLE", [-mp.log(inverse, 2) for inverse in inverses], "double")
    out.constant("LN2_DOUBLE", mp.ln2, "double")
    out.constant("TWO_TO_52", 2**52, "double")
    fit = minimax(mp.log1p, *reduced_range(inverses), range(1, 8), dtype="double")
    out.polynomial("LOG1P_OVER_R_DOUBLE", fit)

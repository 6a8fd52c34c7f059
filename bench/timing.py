"""Interleaved timing."""

import math
import time
import timeit
from collections.abc import Callable, Sequence
from typing import Any

Runner = Callable[[int], object]
"""Makes the timed call that many times."""

ROUNDS = 9
_BATCH_SECONDS = 1e-4  # Long beside the clock and a ctypes call, short beside a time slice.
_ALLOWANCE_SECONDS = 0.1


def statement_runner(statement: str, namespace: dict[str, Any]) -> Runner:
    """Runs Python code with no wrapper around it, so that a small call costs what a user's does."""
    return timeit.Timer(statement, globals=namespace).timeit


def best_seconds(runners: Sequence[Runner], rounds: int = ROUNDS) -> list[float]:
    """The best time of one call for each runner, the runners taking turns.

    A runner sits out the remaining rounds once it has used up its allowance.
    """
    best = [math.inf] * len(runners)
    spent = [0.0] * len(runners)
    for _ in range(rounds):
        for index, run in enumerate(runners):
            if spent[index] > _ALLOWANCE_SECONDS:
                continue
            calls = max(1, math.ceil(_BATCH_SECONDS / best[index]))
            start = time.perf_counter()
            run(calls)
            elapsed = time.perf_counter() - start
            spent[index] += elapsed
            best[index] = min(best[index], elapsed / calls)
    return best

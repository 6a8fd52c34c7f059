"""Two threads against one."""

from collections.abc import Sequence

import numpy as np

import ascmath
from bench.contenders import OURS, set_up
from bench.functions import make_buffers
from bench.inputs import Case, allocate
from bench.rows import GROUPS, Row, Timing
from bench.timing import Runner, best_seconds, statement_runner

_NOISE = 1.05


def _with_threads(count: int, run: Runner) -> Runner:
    def run_with(calls: int) -> None:
        ascmath.set_num_threads(count)
        run(calls)
        ascmath.set_num_threads(1)

    return run_with


def _compare(group: str, name: str, conditions: str, run: Runner, output: np.ndarray) -> Row:
    """The results are checked by having the same bits from both."""
    runners = [_with_threads(count, run) for count in (1, 2)]
    results = []
    for count, runner in enumerate(runners):
        output[:] = count
        runner(1)
        results.append(output.tobytes())
    one, two = (1e9 * seconds / output.size for seconds in best_seconds(runners, rounds=15))
    others = {"one thread": Timing(one * (_NOISE if group == "no slower" else 1))}
    is_wrong = results[0] != results[1]
    return Row(
        group, name, conditions, Timing(two), others, "one thread", GROUPS[group].each, is_wrong
    )


def compare_function(case: Case, rng: np.random.Generator, group: str = "threads") -> Row:
    buffers = make_buffers(case, rng)
    ours = set_up(OURS, buffers)
    assert ours
    return _compare(group, case.name, case.conditions, ours.run, buffers.outputs[0])


def _compare_cast(size: int, rng: np.random.Generator) -> Row:
    x, r = allocate(size, np.float32, 0), allocate(size, np.float16, 4)
    x[:] = rng.standard_normal(size, np.float32)
    run = statement_runner("cast(x, r.dtype, out=r)", {"cast": ascmath.cast, "x": x, "r": r})
    return _compare("no slower", "float32 to float16", f"size {size:,}", run, r)


def worst_size(name: str, sizes: Sequence[int], rng: np.random.Generator) -> Row:
    """The size at which a second thread helps a function, or "cast", the least."""

    def compare(size: int) -> Row:
        if name == "cast":
            return _compare_cast(size, rng)
        return compare_function(Case(name, size=size), rng, "no slower")

    def rank(row: Row) -> tuple[bool, float]:
        return not row.is_wrong, row.attainment

    # The least of many timings is mostly noise, so the three worst sizes are measured afresh.
    suspects = sorted(sizes, key=lambda size: rank(compare(size)))[:3]
    return min(map(compare, suspects), key=rank)

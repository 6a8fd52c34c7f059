"""Large arrays are split, and nothing else changes."""

import os
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import threadpoolctl
from operands import FORMATS, assert_same_bits, flags_of, mixed_inputs, results_of
from processes import attempt_python, run_python

import ascmath

LARGE = 1_500_001
PRELUDE = """
import os, time, numpy as np, ascmath
def threads():
    return set(os.listdir("/proc/self/task"))
x = np.linspace(0, 100, 4_000_000, dtype=np.float32)
ascmath.set_num_threads(3)
"""


def threads(count):
    return threadpoolctl.threadpool_limits(count, user_api="ascmath")


@pytest.mark.parametrize("dtype", [*FORMATS, np.float64])
@pytest.mark.parametrize("name", ["j0f", "sincosf", "powf"])
def test_the_thread_count_does_not_change_the_bits(name, dtype):
    inputs = [np.resize(operand, LARGE) for operand in mixed_inputs(name, 10_007, dtype)]
    with threads(1):
        expected = results_of(name, *inputs)
    with threads(5):
        assert_same_bits(results_of(name, *inputs), expected)
        backward = results_of(name, *(operand[::-2] for operand in inputs))
    assert_same_bits(backward, tuple(result[::-2] for result in expected))


@pytest.mark.parametrize("shift", [0, 1])
def test_large_overlapping_operands(shift):
    (x,) = mixed_inputs("j0f", LARGE)
    expected = results_of("j0f", x[shift:])
    with threads(4):
        assert_same_bits(results_of("j0f", x[shift:], out=x[: LARGE - shift]), expected)


@pytest.mark.parametrize(
    ("value", "flag"), [(-1, "invalid"), (0, "divide"), (40, "overflow"), (-50.5, "underflow")]
)
def test_flags_from_any_part_reach_errstate(value, flag):
    for position in np.linspace(0, LARGE - 1, 7, dtype=int):
        x = np.full(LARGE, 2.5, np.float32)
        x[position] = value
        with threads(4):
            assert flags_of(ascmath.tgammaf, x)[1] == {flag}


def test_many_python_threads_call_at_once():
    x = np.linspace(0, 100, LARGE, dtype=np.float32)
    expected = ascmath.j1f(x)
    with threads(3), ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda _: (ascmath.j1f(x) == expected).all(), range(32)))


def test_only_large_arrays_start_threads_and_idle_ones_sleep():
    code = """
before = threads()
ascmath.j0f(x[:20_000])
print(len(threads() - before))
ascmath.j0f(x)
workers = threads() - before
print(len(workers))
def switches():
    states = [open(f"/proc/self/task/{worker}/status").read() for worker in workers]
    return [line for line in "".join(states).splitlines() if "ctxt" in line or "State" in line]
while any("running" in line for line in switches()):
    time.sleep(0.01)
asleep = switches()
time.sleep(0.2)
print(switches() == asleep)
"""
    assert run_python(PRELUDE + code).split() == ["0", "2", "True"]


def test_a_forked_child_computes_on_threads_of_its_own():
    code = """
import signal
expected = ascmath.j0f(x)
if os.fork() == 0:
    signal.alarm(30)
    os._exit(0 if (ascmath.j0f(x) == expected).all() and len(threads()) == 3 else 1)
print(os.wait()[1])
"""
    assert run_python(PRELUDE + code) == "0\n"


@pytest.mark.parametrize(
    ("ours", "openmp", "expected"),
    [("3", "5", 3), ("", "5", 5), ("", "6,2", 6), ("", "", len(os.sched_getaffinity(0)))],
)
def test_the_default_thread_count(ours, openmp, expected):
    code = "import ascmath; print(ascmath.get_num_threads())"
    assert int(run_python(code, ASCMATH_NUM_THREADS=ours, OMP_NUM_THREADS=openmp)) == expected


def test_a_bad_thread_count_is_named():
    code = "import ascmath; print(ascmath.get_num_threads())"
    finished = attempt_python(code, ASCMATH_NUM_THREADS="many", OMP_NUM_THREADS="3")
    assert finished.stdout == "3\n"
    assert "ASCMATH_NUM_THREADS=many" in finished.stderr
    for count in (0, -1, 1025, 2**40):
        with pytest.raises(ValueError, match="from 1 to 1024"):
            ascmath.set_num_threads(count)
    with pytest.raises(TypeError):
        ascmath.set_num_threads(2.5)


def test_threadpoolctl_sees_and_limits_the_pool():
    before = ascmath.get_num_threads()
    (ours,) = [pool for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "ascmath"]
    assert (ours["num_threads"], ours["version"]) == (before, ascmath.__version__)
    with threadpoolctl.threadpool_limits(before + 1):
        assert ascmath.get_num_threads() == before + 1
    assert ascmath.get_num_threads() == before


def test_out_needs_no_temporary():
    x, out = np.ones(LARGE)[::2], np.empty(LARGE // 2 + 1, np.float32)
    tracemalloc.start()
    ascmath.powf(x, 2, out=out)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1 << 20


def test_importing_changes_no_control_bit():
    code = """
import numpy as np
def probe():
    tiny, one = np.float32([1e-40] * 64), np.float32([1] * 64)
    return (tiny * one).tobytes(), (one + tiny).tobytes(), (one - tiny).tobytes()
before = probe()
import ascmath, ascmath.ascend
print(probe() == before)
"""
    assert run_python(code) == "True\n"

"""Long 16-bit calls read a table; short ones compute. Nothing may tell them apart."""

import numpy as np
import pytest
from operands import BFLOAT16, assert_same_bits, flags_of
from processes import run_python

import ascmath
from ascmath._catalog import FUNCTIONS

TABULATED = [name for name, row in FUNCTIONS.items() if row.is_unary and len(row.outputs) == 1]


@pytest.mark.parametrize("dtype", [np.float16, BFLOAT16])
@pytest.mark.parametrize("name", TABULATED)
def test_long_calls_agree_with_short_ones(name, dtype):
    ufunc, random = getattr(ascmath, name), np.random.default_rng(0)
    every = np.arange(1 << 16, dtype=np.uint16).view(dtype)
    pieces = [flags_of(ufunc, piece)[0] for piece in every.reshape(-1, 1024)]
    assert_same_bits(flags_of(ufunc, every)[0], np.concatenate(pieces))
    landmarks = np.array([0, -0.0, 1, -1, 2, -2, 0.5, np.inf, -np.inf, np.nan], dtype)
    for lone in [*landmarks, *every[[1, 0x8001]], *random.choice(every, 12)]:
        x = np.full(3000, random.choice([0.75, 1.5, np.nan]), dtype)
        position = random.integers(x.size)
        x[position] = lone
        expected, flags = flags_of(ufunc, x[[position, position - 1]])
        out = x if expected.dtype == dtype and position % 2 else None
        result, raised = flags_of(ufunc, x, out=out)
        assert raised == flags
        assert_same_bits(result[[position, position - 1]], expected)


def test_threads_that_race_to_build_a_table_agree():
    code = """
import threading, numpy as np, ascmath
from concurrent.futures import ThreadPoolExecutor
x = np.linspace(0.01, 1, 20_000).astype(np.float16)
barrier = threading.Barrier(4)
def work(ufunc):
    barrier.wait()
    return ufunc(x)[:1000].tobytes() == ufunc(x[:1000]).tobytes()
with ThreadPoolExecutor(4) as pool:
    print(all(all(pool.map(work, [f] * 4)) for f in (ascmath.j0f, ascmath.y1f, ascmath.lgammaf)))
"""
    assert run_python(code) == "True\n"

"""Import time, extra memory, and the slowest single element of jnf and ynf."""

import compileall
import itertools
import math
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import ascmath
from bench.rows import Row, Timing

_PACKAGE = Path(ascmath.__file__).parent
_IMPORT = """
import time, numpy, ml_dtypes
start = time.perf_counter()
import ascmath
print(1e3 * (time.perf_counter() - start))
"""
# The small call maps the library's code, which is no memory that grows with the array.
_MEMORY = """
import re, numpy as np, ascmath
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1000
def call(x, out):
    {call}
ascmath.set_num_threads(2)
x, out = np.ones(20_000_000, "{source}")[::{step}], np.ones(20_000_000 // {step}, "{target}")
call(x[:100], out[:100])
before = peak()
call(x, out)
print(peak() - before)
"""
_MEMORY_CASES = {
    "float32": ("float32", 1, "float32"),
    "strided": ("float32", 2, "float32"),
    "float64": ("float64", 1, "float32"),
    "int32": ("int32", 1, "float32"),
    "float16": ("float16", 1, "float16"),
}
_PAGE_MEGABYTES = 0.004


def _row(name: str, conditions: str, value: float, limit: float, unit: str) -> Row:
    others = {"limit": Timing(limit)}
    return Row("limit", name, conditions, Timing(value), others, "limit", 1, unit=unit)


def _in_fresh_process(program: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", program], cwd=_PACKAGE.parent))


def import_time() -> Row:
    compileall.compile_dir(_PACKAGE, maxlevels=0, quiet=1)  # As an installer does.
    best = min(_in_fresh_process(_IMPORT) for _ in range(3))
    return _row("import", "after NumPy and ml_dtypes", best, 30, "ms")


def extra_memory() -> list[Row]:
    calls = {("expf", kind): ("ascmath.expf(x, out)", *row) for kind, row in _MEMORY_CASES.items()}
    calls["cast", "strided"] = ("ascmath.cast(x, out.dtype, out=out)", "float64", 2, "float16")
    rows = []
    for (name, kind), (call, source, step, target) in calls.items():
        if hasattr(ascmath, name):
            program = _MEMORY.format(call=call, source=source, step=step, target=target)
            extra = max(_in_fresh_process(program), _PAGE_MEGABYTES)
            rows.append(_row(name, f"extra memory with out=, {kind}", extra, 1, "MB"))
    return rows


def slowest_element(name: str, rng: np.random.Generator) -> Row:
    """Searches orders up to the largest, with x far below, around and far above each."""
    function = getattr(ascmath, name)
    orders = [*np.geomspace(2, 2**31 - 1, 40), *np.exp(rng.uniform(1, 21, 20)), 999, 1000, 1001]
    worst = (0.0, 0, 0.0)
    factors = (1e-30, 1e-3, 0.1, 0.5, 0.9, 0.99, 1, 1.01, 1.1, 2, 10, 1e3, 1e9, 1e25)
    for order, factor in itertools.product(map(int, orders), factors):
        n, x = np.array([order], np.intc), np.array([order * factor], np.float32)
        seconds = math.inf
        for _ in range(3):
            start = time.perf_counter()
            function(n, x)
            seconds = min(seconds, time.perf_counter() - start)
        worst = max(worst, (seconds, order, float(x[0])))
    seconds, order, argument = worst
    return _row(
        name, f"slowest element found: n={order}, x={argument:.6g}", 1e6 * seconds, 1e3, "µs"
    )

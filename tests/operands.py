"""Seeded operands for any function of the catalog, and comparison of results by their bits."""

import ml_dtypes
import numpy as np

import ascmath
from ascmath._catalog import FUNCTIONS

BFLOAT16 = ml_dtypes.bfloat16
FORMATS = [np.float32, np.float16, BFLOAT16]
ELEMENTWISE = [name for name, row in FUNCTIONS.items() if not row.is_gufunc]
SPECIAL = [0.0, -0.0, np.inf, -np.inf, np.nan, 1.0, -1.0, 2.0, 0.5, 1e-45, 3.4028235e38]


def mixed_inputs(name, count, dtype=np.float32, seed=0):
    """Everyday values, shuffled with random bits and special values."""
    random = np.random.default_rng(seed)
    inputs = []
    for operand, (low, high) in zip(FUNCTIONS[name].inputs, FUNCTIONS[name].everyday, strict=True):
        if operand.type in ("int", "long"):
            inputs.append(random.integers(-high, high, count, dtype=np.int32))
            continue
        with np.errstate(all="ignore"):
            kinds = [
                random.uniform(low, high, count).astype(dtype),
                np.frombuffer(random.bytes(count * np.dtype(dtype).itemsize), dtype),
                random.choice(SPECIAL, count).astype(dtype),
            ]
        kind = random.choice(3, count, p=[0.7, 0.25, 0.05])
        inputs.append(np.stack(kinds)[kind, np.arange(count)])
    return inputs


def results_of(name, *inputs, **options):
    """The outputs as a tuple, however many there are, with flags ignored."""
    with np.errstate(all="ignore"):
        results = getattr(ascmath, name)(*inputs, **options)
    return results if isinstance(results, tuple) else (results,)


def assert_same_bits(actual, expected):
    if not isinstance(actual, tuple):
        actual, expected = (actual,), (expected,)
    for ours, theirs in zip(actual, expected, strict=True):
        assert ours.dtype == theirs.dtype
        unsigned = f"u{ours.dtype.itemsize}"
        np.testing.assert_array_equal(ours.view(unsigned), theirs.view(unsigned), strict=True)


def flags_of(function, *arguments, **options):
    """The result of a call, and the names of the flags that it raised."""
    raised = set()
    with np.errstate(all="call", call=lambda name, _: raised.add(name.split()[0])):
        return function(*arguments, **options), raised

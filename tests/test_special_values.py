"""Results and error flags on the full grid of special values, as in C23 Annex F."""

from contextlib import contextmanager

import ml_dtypes
import numpy as np
import pytest

import ascmath
from ascmath._catalog import FUNCTIONS
from ascmath.testing._reference import true_values
from tools.accuracy import samples
from tools.accuracy.check import check, evaluate

DIVIDE, OVERFLOW, UNDERFLOW, INVALID = 1, 2, 4, 8
FORMATS = [np.float32, np.float16, ml_dtypes.bfloat16]
MOST_SINGLE_CALLS = 400


@contextmanager
def flag_probe(function):
    """Gives a callable that returns the flags of one call."""
    raised = []

    def flags(*inputs):
        raised.clear()
        getattr(ascmath, function.name)(*inputs)
        return raised[0] if raised else 0

    with np.errstate(all="call", call=lambda _, bits: raised.append(bits)):
        yield flags


def expected_flags(function, inputs, outputs):
    """The flags that each element must raise, and those that it may: from true values alone."""
    floats = np.column_stack([x.astype(np.float64) for x in inputs])
    x = floats[:, 0]
    must, may = np.zeros(len(x), int), np.zeros(len(x), int)
    finite = np.isfinite(floats).all(axis=1)
    for actual, exact in zip(outputs, true_values(function, inputs), strict=True):
        if exact.dtype.kind != "f":
            continue
        y = actual.astype(np.float64)
        must |= INVALID * (np.isnan(y) & ~np.isnan(floats).any(axis=1))
        if function.name == "nextafterf":
            must |= OVERFLOW * (np.isinf(y) & np.isfinite(x)) | UNDERFLOW * ((y == 0) & (x != 0))
        else:
            must |= np.where(np.isinf(exact), DIVIDE, OVERFLOW) * (np.isinf(y) & finite)
            must |= UNDERFLOW * ((y == 0) & (exact != 0))
        may |= UNDERFLOW * ((y != 0) & (np.abs(y) < float(ml_dtypes.finfo(actual.dtype).tiny)))
    if function.name == "ilogbf":
        must |= INVALID * (~finite | (x == 0))
    elif function.outputs[0].type in ("long", "llong"):
        must |= INVALID * ~((x >= -(2.0**63)) & (x < 2.0**63))
    return must, may


def assert_flags(function, inputs):
    with np.errstate(all="ignore"):
        must, may = expected_flags(function, inputs, evaluate(function, inputs))
    rng = np.random.default_rng(0)
    with flag_probe(function) as flags:
        for required, optional in set(zip(must.tolist(), may.tolist(), strict=True)):
            group = np.flatnonzero((must == required) & (may == optional))
            # One call shows that no element raises too much; raising enough takes a call each.
            is_right = flags(*(x[group] for x in inputs)) | optional == required | optional
            if is_right:
                group = rng.permutation(group)[: MOST_SINGLE_CALLS if required else 0]
            for k in group:
                got = flags(*(x[k : k + 1] for x in inputs))
                assert got & ~optional | got & required == required, (
                    f"{function.name}{tuple(x[k] for x in inputs)} raised {got}, not {required} "
                    "(1 divide, 2 overflow, 4 underflow, 8 invalid)"
                )
            assert is_right, f"{function.name} raises other flags in an array than alone"


@pytest.mark.parametrize("dtype", FORMATS)
@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_grid_of_special_values(name, dtype):
    function = FUNCTIONS[name]
    inputs = samples.special_values(function, dtype)
    findings = check(function, inputs, screened=False)
    assert not findings.faults, "\n".join(case.describe(function) for case in findings.cases)
    assert_flags(function, inputs)


@pytest.mark.parametrize("dtype", FORMATS)
@pytest.mark.parametrize("name", FUNCTIONS)
def test_flags_on_random_bits_and_beside_boundaries(name, dtype):
    function = FUNCTIONS[name]
    with np.errstate(all="ignore"):
        batches = [samples.random_bits(function, np.random.default_rng(4), 100)]
        batches += [samples.landmarks(function, steps=1)] if function.is_unary else []
        batches = [[x if x.dtype.kind == "i" else x.astype(dtype) for x in b] for b in batches]
    for inputs in batches:
        assert_flags(function, inputs)


@pytest.mark.parametrize("name", ["jnf", "ynf"])
def test_an_order_beyond_int32_is_invalid(name):
    with flag_probe(FUNCTIONS[name]) as flags:
        for order in (2**31, -(2**31) - 1, 2**62):
            assert flags(np.int64(order), np.float32(1)) == INVALID
            assert np.isnan(getattr(ascmath, name)(np.int64(order), np.float32(1)))

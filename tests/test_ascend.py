"""ascmath.ascend: named casts, masked operations, isfinite, expint, jnf and ynf."""

import pickle
import re

import dask.array as da
import numpy as np
import pandas as pd
import pytest
from cast_oracle import (
    TYPES,
    Numbers,
    Oracle,
    as_float64,
    assert_same_bits,
    bits,
    encoded,
    every_value,
    hard_inputs,
)
from operands import flags_of

import ascmath
from ascmath import ascend

pytestmark = pytest.mark.filterwarnings("ignore:.* encountered in:RuntimeWarning")

FLOATS = {"float": "float32", "half": "float16", "bfloat16": "bfloat16"}
DEVICE_TYPES = {**FLOATS, "int": "int32", "uint": "uint32", "ll": "int64", "ull": "uint64"}
BYTES = {"e4m3": "float8_e4m3fn", "e5m2": "float8_e5m2", "hif8": "hifloat8"}
MODES = {"rn": "nearest_even", "rna": "nearest_away", "rd": "floor", "ru": "ceil", "rz": "trunc"}
PAIRS = [(a, b) for a in DEVICE_TYPES for b in DEVICE_TYPES if a in FLOATS or b in FLOATS]
PAIRS += [("float", name) for name in BYTES]


def named_casts(source, target):
    """The name, rounding and saturation of each cast between two types."""
    modes = {**MODES, "ro": "odd"} if (source, target) == ("float", "half") else MODES
    if target in BYTES:
        modes = {"rna": "nearest_away"} if target == "hif8" else {"rn": "nearest_even"}
    for mode, rounding in modes.items():
        yield f"{source}2{target}_{mode}", rounding, False
        if target in ("half", "bfloat16", *BYTES) and target != source:
            yield f"{source}2{target}_{mode}_sat", rounding, True


def check_named_casts(source, target, dtype):
    result = {**DEVICE_TYPES, **BYTES}[target]
    x = hard_inputs(dtype, result)
    oracle = Oracle(Numbers(x), result, integral=source == target)
    for name, rounding, saturates in named_casts(source, target):
        ufunc = getattr(ascend, name)
        expected, overflow, invalid = oracle.expected(rounding, saturates, ascend=True)
        assert_same_bits(ufunc(x), expected, x, name)
        assert flags_of(ufunc, x[~overflow & ~invalid])[1] == set(), name
        assert flags_of(ufunc, x[overflow])[1] == ({"overflow"} if overflow.any() else set())
        assert flags_of(ufunc, x[invalid])[1] == ({"invalid"} if invalid.any() else set())


def test_the_named_casts_are_those_of_the_device():
    expected = {name for pair in PAIRS for name, _, _ in named_casts(*pair)}
    assert {name for name in dir(ascend) if re.search("2.*_r", name)} == expected
    assert not hasattr(ascend, "float2float_rn_sat")


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_named_casts_match_exact_arithmetic(source, target):
    check_named_casts(source, target, DEVICE_TYPES[source])


@pytest.mark.parametrize(
    ("source", "target", "dtype"),
    [
        *[("float", target, "float64") for target in ("float", "half", "int", "e4m3")],
        ("half", "half", "float32"),
        ("float", "bfloat16", "int64"),
        ("int", "float", "int64"),
    ],
)
def test_other_input_is_rounded_once(source, target, dtype):
    check_named_casts(source, target, dtype)


def test_the_three_departures():
    assert ascend.float2half_rn_sat(np.nan) == 0
    assert ascend.float2half_rz([65505, 65536]).tolist() == [65504, np.inf]
    assert ascend.float2float_rd([-0.5, 0.99999999]).tolist() == [-1, 0]


def test_named_casts_are_ufuncs():
    ufunc = ascend.float2bfloat16_ru
    assert isinstance(ufunc, np.ufunc)
    assert pickle.loads(pickle.dumps(ufunc)) is ufunc
    out = np.full(2, 7, "bfloat16")
    assert ufunc([1.001, 2], out=out, where=[True, False]).tolist() == [1.0078125, 7]
    assert ufunc(1.001) == 1.0078125
    assert ufunc(np.ones(2, "float8_e4m3fn")).tolist() == [1, 1]
    assert ascend.ull2float_rz(2**64 - 1) == 2.0**64 - 2.0**40
    assert ascend.int2half_rd(-2049) == -2050


@pytest.mark.parametrize(
    ("name", "x"),
    [("float2half_rn", 1j), ("float2half_rn", ["1"]), ("expint", [None]), ("int2half_rn", 1.5)],
)
def test_ufuncs_refuse_other_input(name, x):
    with pytest.raises(TypeError, match=f"{name} takes (real numbers|integers)"):
        getattr(ascend, name)(x)


KERNELS = {
    "exp": "expf",
    "sqrt": "sqrtf",
    "ln": "logf",
    "log": "logf",
    "log2": "log2f",
    "log10": "log10f",
}


def float_inputs(dtype):
    return every_value(dtype) if dtype != "float32" else hard_inputs(dtype, dtype)


def flushed(x):
    least = 2.0**-14 if x.dtype == np.float16 else 2.0**-126
    sign = bits(x) & bits(np.array(-0.0, x.dtype))
    return np.where(np.abs(as_float64(x)) < least, sign, bits(x)).view(x.dtype)


def unmasked(name, x):
    sign = bits(np.array(-0.0, x.dtype))
    if name in KERNELS:
        return getattr(ascmath, KERNELS[name])(x)
    if name == "relu":
        return encoded(np.where(as_float64(x) <= 0, 0, as_float64(x)), x.dtype.name)
    return (bits(x) & ~sign if name == "abs" else bits(x) ^ sign).view(x.dtype)


def check_masking(operation, x, expected, **options):
    rng = np.random.default_rng(3)
    mask = rng.random(x.size) < 0.6
    old = rng.permutation(bits(x))
    assert_same_bits(operation(x, **options), expected, x)
    zeroed = np.where(mask, bits(expected), 0).view(x.dtype)
    assert_same_bits(operation(x, mask=mask, **options), zeroed, x)
    assert_same_bits(operation(x[::-3], mask=mask[::-3], **options), zeroed[::-3], x[::-3])
    for step in (1, 2):
        out = np.repeat(old, step).view(x.dtype)[::step]
        assert operation(x, mask=mask, mode="merging", out=out, **options) is out
        assert_same_bits(out, np.where(mask, bits(expected), old).view(x.dtype), x)
    out = x.copy()
    operation(out, mask=mask, mode="merging", out=out, **options)
    assert_same_bits(out, np.where(mask, bits(expected), bits(x)).view(x.dtype), x)


@pytest.mark.parametrize("dtype", FLOATS.values())
@pytest.mark.parametrize("name", ["abs", "neg", "relu", *KERNELS])
def test_masked_operations_on_floats(name, dtype):
    x = float_inputs(dtype)
    check_masking(getattr(ascend, name), x, unmasked(name, x))
    check_masking(getattr(ascend, name), x, flushed(unmasked(name, flushed(x))), ftz=True)


@pytest.mark.parametrize("dtype", ["int8", "int16", "int32", "int64"])
def test_masked_operations_on_signed_integers_wrap(dtype):
    x = hard_inputs(dtype, "float32")
    assert np.iinfo(dtype).min in x
    check_masking(ascend.abs, x, np.abs(x))
    check_masking(ascend.neg, x, -x, ftz=True)
    check_masking(ascend.relu, x, np.maximum(x, 0))


@pytest.mark.parametrize("dtype", TYPES)
def test_bitwise_not(dtype):
    x = hard_inputs(dtype, "int8")
    inverse = bits(x) ^ 15 if dtype == "float4_e2m1fn" else ~bits(x)
    check_masking(ascend.bitwise_not, x, inverse.view(dtype), ftz=True)


@pytest.mark.parametrize("dtype", [*FLOATS.values(), "float64"])
@pytest.mark.parametrize(
    ("name", "x", "flag"),
    [
        ("ln", 0, "divide"),
        ("sqrt", -1, "invalid"),
        ("exp", 99, "overflow"),
        ("exp", -200, "underflow"),
    ],
)
def test_only_lanes_that_are_on_raise_flags(name, x, flag, dtype):
    operation, x = getattr(ascend, name), np.array([2, x], dtype)
    assert flags_of(operation, x, mask=[True, False])[1] == set()
    assert flags_of(operation, x, mask=[False, True])[1] == {flag}


def test_flushing_raises_the_flags_of_what_it_makes():
    assert flags_of(ascend.exp, np.float32(-100), ftz=True) == (0, {"underflow"})
    assert flags_of(ascend.ln, np.float32(1e-40), ftz=True) == (-np.inf, {"divide"})
    assert flags_of(ascend.abs, np.float32(1e-40), ftz=True) == (0, set())


def test_other_real_input_is_taken_as_float32():
    result, flags = flags_of(ascend.abs, [-1.1, 1e300], mask=[True, False])
    assert result.tobytes() == np.float32([1.1, 0]).tobytes() and not flags
    assert flags_of(ascend.abs, 1e300) == (np.inf, {"overflow"})
    assert ascend.sqrt([4, 9]).tobytes() == np.float32([2, 3]).tobytes()
    assert ascend.neg(np.array([2], ">f2")).tobytes() == np.float16([-2]).tobytes()


def test_masks_broadcast():
    x = np.ones((2, 3), np.float32)
    assert ascend.neg(x, mask=[True, False, True]).tolist() == [[-1, 0, -1]] * 2
    assert not ascend.neg(x, mask=False).any()
    assert ascend.neg(x[:, :0], mask=[]).shape == (2, 0)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"mode": "merge"}, ValueError, "zeroing, merging"),
        ({"mode": "merging", "out": None}, ValueError, "pass out, or use mode='zeroing'"),
        ({"mask": [True, False]}, ValueError, r"shape of x, \(3,\), or broadcast to it"),
        ({"mask": np.ones((2, 3), bool)}, ValueError, "shape of x"),
        ({"mask": [0.5, 0, 1]}, TypeError, "boolean"),
        ({"x": np.ones(4, np.float32)}, ValueError, r"out must have the shape of x, \(4,\)"),
        ({"x": np.ones(3, np.float16)}, TypeError, "result's type, float16"),
        ({"x": np.ones(3, np.uint8)}, TypeError, "floats or signed integers"),
        ({"x": np.ones(3, complex)}, TypeError, "bfloat16"),
    ],
)
def test_errors_name_the_choices_and_leave_out_untouched(options, error, message):
    out = np.full(3, 7, np.float32)
    with pytest.raises(error, match=message):
        ascend.relu(**{"x": np.ones(3, np.float32), "out": out, **options})
    assert out.tolist() == [7, 7, 7]


@pytest.mark.parametrize("dtype", [*FLOATS.values(), "float64", "float8_e5m2"])
def test_isfinite(dtype):
    x = np.array([1, -np.inf, np.nan, -0.0], dtype)
    assert ascend.isfinite(x).tobytes() == bytes([1, 0, 0, 1])
    assert_same_bits(ascend.isfinite(x, dtype=x.dtype), np.array([1, 0, 0, 1], dtype), x)
    with pytest.raises(TypeError, match="bfloat16"):
        ascend.isfinite(x, dtype="nonsense")


@pytest.mark.parametrize(
    ("dtype", "largest"), [("float32", np.inf), ("float16", 65504), ("bfloat16", 255 * 2.0**120)]
)
def test_expint(dtype, largest):
    x = float_inputs(dtype)
    values = np.minimum(as_float64(ascmath.expif(x)), largest)
    assert_same_bits(ascend.expint(x), encoded(np.where(x < 0, np.nan, values), dtype), x)
    assert flags_of(ascend.expint, np.array(-0.0, dtype)) == (-np.inf, {"divide"})
    assert flags_of(ascend.expint, np.array(-1, dtype))[1] == {"invalid"}
    flags = {"overflow"} if dtype == "float32" else set()
    assert flags_of(ascend.expint, np.array(100, dtype)) == (largest, flags)


def test_expint_takes_other_input_as_float32():
    assert ascend.expint([1, 2]).tobytes() == ascmath.expif([1, 2]).tobytes()
    assert type(ascend.expint(0.5)) is type(ascend.expint(2)) is np.float32


@pytest.mark.parametrize("name", ["jnf", "ynf"])
@pytest.mark.parametrize("dtype", FLOATS.values())
def test_bessel_functions_give_nan_for_a_negative_order(name, dtype):
    ours, x = getattr(ascend, name), np.array(2.5, dtype)
    orders = np.array([-3, -1, 0, 5], np.int8)
    result, flags = flags_of(ours, orders, x)
    expected = np.where(orders < 0, np.nan, as_float64(getattr(ascmath, name)(orders, x)))
    assert_same_bits(result, encoded(expected, dtype), orders)
    assert flags == {"invalid"}
    assert orders[0] == -3
    assert np.isnan(ours(-2, x)) and np.isnan(ours(np.int64(-2), x))
    assert ours(2, x) == getattr(ascmath, name)(2, x)
    with pytest.raises(TypeError):
        ours(-1.0, x)


def test_negative_orders_keep_their_container():
    orders = pd.Series([-1, 0], index=["a", "b"])
    with np.errstate(invalid="ignore"):
        expected = pd.Series([np.nan, 1], orders.index, np.float32)
        pd.testing.assert_series_equal(ascend.jnf(orders, 0.0), expected)
        hidden = ascend.jnf(np.ma.array([-1, 0], mask=[True, False]), 0.0)
    assert hidden.tolist() == [None, 1]
    assert ascend.jnf(da.arange(2), 0.0).compute().tolist() == [1, 0]

"""ascmath.cast gives the right bits and flags, for every pair of types in every mode."""

import gfloat
import numpy as np
import pytest
from cast_oracle import (
    FLOATS,
    MODES,
    TYPES,
    Numbers,
    Oracle,
    as_float64,
    assert_same_bits,
    bits,
    encoded,
    hard_inputs,
)
from gfloat import formats
from hypothesis import given, settings
from hypothesis import strategies as st
from operands import flags_of

from ascmath import cast

pytestmark = pytest.mark.filterwarnings("ignore:.* encountered in cast:RuntimeWarning")


def check_flags(x, overflow, invalid, label, **options):
    """No flag from all the quiet inputs together; the right one from each of a few loud ones."""
    assert flags_of(cast, x[~overflow & ~invalid], **options)[1] == set(), label
    for name, where in (("overflow", overflow), ("invalid", invalid)):
        loud = x[where]
        size = np.nan_to_num(np.abs(as_float64(loud)), nan=np.inf, posinf=np.inf)
        for index in {size.argmin(), size.argmax(), loud.size - 1} if loud.size else ():
            assert flags_of(cast, loud[index], **options)[1] == {name}, (label, loud[index])


@pytest.mark.parametrize("source", TYPES)
def test_every_target_and_mode_matches_exact_arithmetic(source):
    numbers = None
    for target in TYPES:
        if numbers is None or numbers.array.itemsize > 2:
            numbers = Numbers(hard_inputs(source, target))
        x, oracle = numbers.array, Oracle(numbers, target)
        is_exact = not oracle.inexact.any() and target not in FLOATS
        for saturate in (False, True):
            for mode in MODES:
                label = f"{source} to {target}, {mode}, {saturate=}"
                options = {"dtype": target, "rounding": mode, "saturate": saturate}
                if mode == MODES[0] or not is_exact:
                    expected, overflow, invalid = oracle.expected(mode, saturate)
                    check_flags(x, overflow, invalid, label, **options)
                assert_same_bits(cast(x, **options), expected, x, label)
            result = cast(x, target, rounding="stochastic", saturate=saturate, seed=1)
            lower, upper = (
                oracle.expected(mode, saturate, unbounded=True)[0] for mode in ("trunc", "away")
            )
            nearer = np.where(bits(result) == bits(lower), bits(lower), bits(upper)).view(target)
            assert_same_bits(result, nearer, x, f"{source} to {target}, stochastic")


@pytest.mark.parametrize(
    ("x", "target", "options", "expected"),
    [
        (np.float32(1), "bfloat16", {"rounding": "ceil"}, 1.0),
        (np.float32(-1), "bfloat16", {"rounding": "floor"}, -1.0),
        (np.float32(-0.0), "float16", {}, -0.0),
        (np.float32(-0.0), "bfloat16", {}, -0.0),
        (np.uint32(0x387FE000).view(np.float32), "float16", {}, 2.0**-14),
        (np.float32(1e-8), "float16", {"rounding": "ceil"}, 2.0**-24),
        (np.int32(16842753), "bfloat16", {}, 16908288.0),
        (np.float32(1.0625001), "float8_e4m3fn", {}, 1.125),
        (np.float32(3e10), "float8_e4m3fn", {"saturate": True}, 448.0),
        (np.float32(5), "float8_e8m0fnu", {"rounding": "ceil"}, 8.0),
        (1e5, "float16", {"rounding": "trunc"}, 65504.0),
        (1 + 2.0**-11 + 2.0**-52, "float16", {}, 1 + 2.0**-10),
        (2**60 + 2**36 + 1, "float32", {}, 2.0**60 + 2.0**37),
        (1e-300, "float8_e8m0fnu", {"rounding": "floor"}, 2.0**-127),
        (np.nan, "float4_e2m1fn", {}, 0.0),
        (-0.0, "hifloat8", {}, 0.0),
    ],
)
def test_inputs_that_other_libraries_get_wrong(x, target, options, expected):
    assert float(cast(x, target, **options)).hex() == expected.hex()


GFLOAT_FORMATS = {
    "float32": formats.format_info_binary32,
    "float16": formats.format_info_binary16,
    "bfloat16": formats.format_info_bfloat16,
    "float8_e4m3fn": formats.format_info_ocp_e4m3,
    "float8_e5m2": formats.format_info_ocp_e5m2,
    "float8_e8m0fnu": formats.format_info_ocp_e8m0,
    "float4_e2m1fn": formats.format_info_ocp_e2m1,
}
GFLOAT_MODES = {
    "nearest_even": gfloat.RoundMode.TiesToEven,
    "nearest_away": gfloat.RoundMode.TiesToAway,
    "floor": gfloat.RoundMode.TowardNegative,
    "ceil": gfloat.RoundMode.TowardPositive,
    "trunc": gfloat.RoundMode.TowardZero,
}


@pytest.mark.parametrize("target", GFLOAT_FORMATS)
def test_agrees_with_gfloat(target):
    x = hard_inputs("float32", target)[::7]
    x = x[~np.isnan(x)]
    if target == "float8_e8m0fnu":
        x = x[x >= 2.0**-127]
    for mode, theirs in GFLOAT_MODES.items():
        for saturate in [True] if target == "float4_e2m1fn" else [False, True]:
            with np.errstate(all="ignore"):
                values = gfloat.round_ndarray(
                    GFLOAT_FORMATS[target], as_float64(x), theirs, saturate
                )
            result = cast(x, target, rounding=mode, saturate=saturate)
            assert_same_bits(result, encoded(values, target), x, mode)


@pytest.mark.parametrize("target", [name for name in FLOATS if name != "float8_e8m0fnu"])
def test_agrees_with_numpy_ml_dtypes_and_en_dtypes(target):
    x = hard_inputs("float32", target)
    x = x[~np.isnan(x)]
    result = cast(x, target, rounding="nearest_away" if target == "hifloat8" else "nearest_even")
    assert_same_bits(result, encoded(as_float64(x.astype(target)), target), x)


def test_hifloat8_landmarks():
    x = [0.0, np.nan, np.inf, -np.inf, 32768, 2.0**-22, 1.0]
    assert bits(cast(x, "hifloat8")).tolist() == [0x00, 0x80, 0x6F, 0xEF, 0x6E, 0x01, 0x08]


def test_float4_with_stray_upper_bits_reads_as_in_ml_dtypes():
    x = np.arange(256, dtype=np.uint8).view("float4_e2m1fn")
    assert_same_bits(cast(x, "float32"), x.astype(np.float32), x)


@settings(max_examples=200)
@given(st.floats(-6, 6), st.sampled_from([name for name in FLOATS if "e8m0" not in name]))
def test_every_mode_lies_between_floor_and_ceil_and_is_idempotent(x, target):
    low, high = (float(cast(x, target, rounding=mode)) for mode in ("floor", "ceil"))
    assert low <= x <= high
    for mode in [*MODES, "stochastic"]:
        result = cast(x, target, rounding=mode, seed=3)
        assert float(result) in (low, high)
        assert bits(cast(result, target, rounding=mode, seed=4)) == bits(result)

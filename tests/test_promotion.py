"""Which type goes in, and which comes out."""

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from operands import BFLOAT16, ELEMENTWISE, FORMATS, assert_same_bits, mixed_inputs, results_of

import ascmath
from ascmath._catalog import FUNCTIONS

WIDE_OR_INTEGER = [np.float64, np.longdouble, bool, ml_dtypes.float8_e4m3fn, *"bBhHiIlLqQ"]
NOT_REAL = [1j, np.ones(2, np.complex64), "1", np.array([b"1"]), np.ones(2, object), None]
NOT_REAL += [np.ones(2, "m8[s]"), np.ones(2, "M8[s]"), np.ones(2, "f,f")]


def ones(dtype):
    return np.ones(3, dtype)


@pytest.mark.parametrize("name", ELEMENTWISE)
def test_each_format_keeps_its_type_and_float64_is_narrowed(name):
    function = FUNCTIONS[name]
    assert isinstance(getattr(ascmath, name), np.ufunc)
    for dtype in FORMATS:
        results = results_of(name, *mixed_inputs(name, 5, dtype))
        for result, output in zip(results, function.outputs, strict=True):
            assert (result.dtype == dtype) == (output.type == "float")
    if not function.takes_float64:
        wide = mixed_inputs(name, 2000, np.float64)
        with np.errstate(all="ignore"):
            narrowed = [x.astype(np.float32) if x.dtype.kind == "f" else x for x in wide]
        assert_same_bits(results_of(name, *wide), results_of(name, *narrowed))


def test_float64_names_are_left_undefined():
    assert not any(hasattr(ascmath, name) for name in ("cos", "j0", "exp"))


@pytest.mark.parametrize("dtype", WIDE_OR_INTEGER)
def test_other_real_types_give_float32(dtype):
    assert_same_bits(ascmath.exp2f(ones(dtype)), 2 * ones(np.float32))
    for beside in (2, 2.0, ones(np.float16) * 2, ones(np.float64) * 2):
        assert_same_bits(ascmath.powf(beside, ones(dtype)), 2 * ones(np.float32))


def test_python_values_give_float32():
    for result in (ascmath.expf(1), ascmath.expf(1.0), ascmath.powf(2, 0.5), ascmath.jnf(1, 2)):
        assert type(result) is np.float32
    assert ascmath.expf([1, 2.0]).dtype == np.float32


@pytest.mark.parametrize(
    "pair", [(np.float16, BFLOAT16), (np.float16, np.float32), (np.float32, BFLOAT16)]
)
def test_a_mix_gives_float32(pair):
    first, second = map(ones, pair)
    assert ascmath.hypotf(first, second).dtype == np.float32
    assert ascmath.fmaf(first, 2.0, second).dtype == np.float32


@pytest.mark.parametrize("name", [name for name in ELEMENTWISE if not FUNCTIONS[name].is_unary])
@pytest.mark.parametrize("dtype", [np.float16, BFLOAT16, np.float64])
def test_asking_for_float32_from_a_mix_converts_each_input(name, dtype):
    inputs = mixed_inputs(name, 50)
    real = next(k for k, x in enumerate(inputs) if x.dtype == np.float32)
    other = np.linspace(-3, 3, 50).astype(dtype)
    signature = (None,) * len(inputs) + (np.float32, None)[: len(FUNCTIONS[name].outputs)]
    inputs[real] = other.astype(np.float32)
    expected = results_of(name, *inputs)
    inputs[real] = other
    assert_same_bits(results_of(name, *inputs, signature=signature), expected)


@pytest.mark.parametrize("dtype", [np.float16, BFLOAT16])
def test_a_python_number_is_a_float32_that_does_not_count(dtype):
    cubes = np.array([8, 64, 4096, 32768], dtype)
    assert_same_bits(ascmath.powf(cubes, 1 / 3), np.array([2, 4, 16, 32], dtype))
    assert_same_bits(ascmath.fdividef(2**20, cubes[2:]), np.array([256, 32], dtype))
    assert_same_bits(ascmath.norm4df(2, ones(dtype), 4.0, 10), np.full(3, 11, dtype))
    assert ascmath.powf(cubes, np.float32(0.5)).dtype == np.float32


def test_an_integer_is_rounded_once():
    above_a_tie = np.array([2**60 + 2**36 + 1])
    assert ascmath.fabsf(above_a_tie) == 2**60 + 2**37
    assert ascmath.fmaxf(above_a_tie, np.zeros(1)) == 2**60 + 2**37


@given(st.integers(2**23, 2**24 - 2), st.integers(1, 104), st.sampled_from([-1, 1]))
def test_a_python_integer_of_any_size_is_rounded_once(significand, shift, sign):
    tie = (2 * significand + 1) << (shift - 1)
    for value, rounded in [(tie - 1, significand), (tie, significand + significand % 2)]:
        expected = np.float32(sign * rounded * 2.0**shift)
        assert ascmath.ldexpf(sign * value, 0) == expected
        assert ascmath.fdividef(sign * value, ones("f"), out=ones("f"), where=True)[0] == expected
    assert ascmath.fabsf(sign * (tie + 1)) == (significand + 1) * 2.0**shift


def test_python_integers_beyond_64_bits():
    assert_same_bits(ascmath.sincosf(10**30), ascmath.sincosf(1e30))
    assert_same_bits(ascmath.fdividef(2**100, 2**99), np.float32(2))
    assert_same_bits(ascmath.fminf(10**30, ones(np.float16)), ones(np.float16))
    assert ascmath.isfinite(10**300) and ascmath.floorf(2**80) == 2**80
    assert ascmath.floorf(2**64 - 1) == 2**64 - 1
    for huge in (2**63, 10**400):
        assert results_of("ldexpf", 1.0, huge) == (np.inf,)
        assert results_of("ldexpf", 1.0, -huge) == (0,)
        with np.errstate(all="raise"), pytest.raises(FloatingPointError, match="invalid"):
            ascmath.jnf(huge, 1.0)
    with pytest.raises(OverflowError, match="too large to convert to float"):
        ascmath.logf(10**400)


@pytest.mark.parametrize("value", NOT_REAL, ids=repr)
def test_what_is_not_real_is_a_type_error(value):
    for call in (ascmath.sinf, ascmath.floorf, ascmath.isnan, lambda x: ascmath.powf(ones("f"), x)):
        with pytest.raises(TypeError, match="must be a real number"):
            call(value)


@pytest.mark.parametrize("order", [2.0, np.float32(2), ones(np.float64), ones(BFLOAT16)], ids=repr)
def test_a_float_order_or_exponent_is_a_type_error(order):
    with pytest.raises(TypeError, match="jnf: n must be an integer"):
        ascmath.jnf(order, 1.0)
    with pytest.raises(TypeError, match="ldexpf: n must be an integer"):
        ascmath.ldexpf(1.0, order)


@pytest.mark.parametrize("integer", "?bBhHiIlLqQ")
@pytest.mark.parametrize("dtype", FORMATS)
def test_orders_and_exponents_do_not_affect_the_result_type(dtype, integer):
    assert_same_bits(ascmath.ldexpf(ones(dtype), ones(integer)), np.full(3, 2, dtype))
    assert_same_bits(ascmath.jnf(ones(integer), ones(dtype)), ascmath.jnf(1, ones(dtype)))


@pytest.mark.parametrize("huge", [2**32, 2**63 - 1, np.uint32(2**32 - 1), np.uint64(2**64 - 1)])
def test_beyond_int32_an_exponent_clamps_and_an_order_is_invalid(huge):
    assert results_of("ldexpf", 1.0, huge) == (np.inf,)
    assert results_of("scalblnf", 1.0, -(2**32)) == (0,)
    orders = np.array([0, huge], np.asarray(huge).dtype)
    assert_same_bits(results_of("jnf", orders, 0.0), (np.float32([1, np.nan]),))
    with np.errstate(all="raise"), pytest.raises(FloatingPointError, match="invalid"):
        ascmath.ynf(huge, 1.0)


def test_rounding_and_classification_do_not_narrow():
    assert ascmath.floorf(0.99999999) == 0
    assert ascmath.isfinite(1e300)
    assert not ascmath.isinf(1e300)
    assert ascmath.signbit(-1e-300)
    assert ascmath.llroundf(2.0**40 + 0.5) == 2**40 + 1
    assert ascmath.floorf(1.5).dtype == np.float64


@pytest.mark.parametrize("dtype", "bBhHiIlLqQ")
def test_rounding_takes_integers_as_they_are(dtype):
    limits = np.iinfo(dtype)
    x = np.array([limits.min, 0, limits.max // 2, limits.max], dtype)
    assert_same_bits(ascmath.roundf(x), x)
    assert_same_bits(ascmath.ceilf(x[::-2]), x[::-2])
    for name in ("lrintf", "llroundf"):
        assert results_of(name, x)[0].tolist() == [min(value, 2**63 - 1) for value in x.tolist()]
    assert ascmath.isfinite(x).all()
    assert ascmath.signbit(x).tolist() == (x < 0).tolist()


def test_a_uint64_beyond_int64_is_invalid():
    with np.errstate(invalid="raise"), pytest.raises(FloatingPointError):
        ascmath.lrintf(np.uint64(2**63))


def test_narrowing_float64_raises_what_a_cast_would():
    with np.errstate(all="raise"):
        with pytest.raises(FloatingPointError, match="overflow"):
            ascmath.expf(np.array([1e300]))
        with pytest.raises(FloatingPointError, match="underflow"):
            ascmath.sinf(np.array([1e-300]))
        assert ascmath.atanf(np.array([0, np.inf]))[0] == 0


def test_dtype_chooses_the_format():
    assert ascmath.expf(ones(np.float16), dtype=np.float32)[0] == ascmath.expf(np.float32(1))
    assert ascmath.powf(ones(np.float32), 2, dtype=np.float16).dtype == np.float16
    with pytest.raises(TypeError, match="gives float32, float16 or bfloat16, not float64"):
        ascmath.expf(ones(np.float64), dtype=np.float64)

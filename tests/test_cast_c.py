"""The casts and the Ascend operations from C."""

import ctypes

import numpy as np
import pytest
from c_programs import compile_program
from cast_oracle import MODES, TYPES, assert_same_bits, bits, hard_inputs
from processes import attempt

import ascmath
from ascmath import ascend
from ascmath._named_casts import NAMED_CASTS

pytestmark = pytest.mark.filterwarnings("ignore:.* encountered in:RuntimeWarning")

LIBRARY = ctypes.CDLL(ascmath.get_library())


def address(array):
    return ctypes.c_void_p(array.ctypes.data)


def test_a_c99_program(tmp_path):
    run = attempt(compile_program("casts", tmp_path))
    assert (run.stdout, run.returncode) == ("", 0)


@pytest.mark.parametrize("source", TYPES)
def test_the_array_cast_agrees_with_python(source):
    x = hard_inputs(source, "hifloat8")[:5001]
    for index, target in enumerate(TYPES):
        for mode, rounding in enumerate([*MODES, "stochastic"]):
            y = np.empty(x.size, target)
            status = LIBRARY.asc_cast_array(
                *(address(x), TYPES.index(source), address(y), index, ctypes.c_size_t(x.size)),
                *(mode, mode % 2, ctypes.c_uint64(2**63 + 1)),
            )
            expected = ascmath.cast(x, target, rounding=rounding, saturate=mode % 2, seed=2**63 + 1)
            assert status == 0
            assert_same_bits(y, expected, x, f"{target}, {rounding}")


def c_type(dtype):
    return ctypes.c_float if dtype == np.float32 else getattr(ctypes, f"c_uint{8 * dtype.itemsize}")


def pair_of(dtype):
    return type("Pair", (ctypes.Structure,), {"_fields_": [("x", c_type(dtype) * 2)]})


def call_on_each(name, x, result_dtype, type_for):
    """Calls a C function by value on each element, or pair of elements."""
    argument, result = type_for(x.dtype), type_for(result_dtype)
    function = ctypes.CFUNCTYPE(result, argument)((name, LIBRARY))
    values = (argument * (x.nbytes // ctypes.sizeof(argument))).from_buffer(bits(x))
    results = (result * len(values))(*map(function, values))
    return np.frombuffer(results, result_dtype)


def test_every_form_of_the_named_casts_agrees_with_the_ufunc():
    rng = np.random.default_rng(2)
    inputs = {row.source.dtype: None for row in NAMED_CASTS.values()}
    inputs = {name: rng.choice(hard_inputs(name, "float8_e5m2"), 200) for name in inputs}
    for name, row in NAMED_CASTS.items():
        x = inputs[row.source.dtype]
        expected = getattr(ascend, name)(x)
        y = ~bits(expected)
        getattr(LIBRARY, f"asc_{name}_array")(address(x), address(y), ctypes.c_size_t(x.size))
        assert_same_bits(y.view(expected.dtype), expected, x, name)
        assert_same_bits(call_on_each(f"asc_{name}", x, expected.dtype, c_type), expected, x, name)
        if row.pair_name:
            pairs = call_on_each(f"asc_{row.pair_name}", x, expected.dtype, pair_of)
            assert_same_bits(pairs, expected, x, row.pair_name)


@pytest.mark.parametrize(
    ("suffix", "dtype"), [("", "float32"), ("_f16", "float16"), ("_bf16", "bfloat16")]
)
def test_scalar_expint_agrees_with_the_ufunc(suffix, dtype):
    x = hard_inputs(dtype, dtype)
    result = call_on_each(f"asc_expint{suffix}", x, x.dtype, c_type)
    assert_same_bits(result, ascend.expint(x), x)


def test_stochastic_rounding_counts_past_32_bits():
    """The internal entry point can start at any index, which spares an array of 4 billion."""
    fields = [*((name, ctypes.c_int) for name in "abcd"), ("seed", ctypes.c_uint64)]
    request = type("Cast", (ctypes.Structure,), {"_fields_": fields})
    request = request(TYPES.index("float32"), TYPES.index("int8"), len(MODES), 0, 5)

    def draws(first, count):
        x, y = np.full(count, 0.5, np.float32), np.empty(count, np.int8)
        operands = (ctypes.c_void_p * 2)(address(x), address(y))
        sizes = ctypes.c_size_t(count), ctypes.c_uint64(first)
        LIBRARY.asc_internal_cast(ctypes.byref(request), operands, None, *sizes)
        return y.tobytes()

    assert draws(2**32 - 101, 300) == draws(2**32 - 101, 101) + draws(2**32, 199)
    assert draws(2**32, 199) != draws(0, 199)

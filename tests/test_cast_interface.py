"""ascmath.cast's arguments, layouts and errors, and stochastic rounding."""

import inspect
import pickle
import subprocess
import sys
import tracemalloc

import ml_dtypes
import numpy as np
import pytest
from cast_oracle import FLOATS, MODES, TYPES, as_float64, bits
from operands import flags_of

import ascmath
from ascmath import cast

NORMAL = np.random.default_rng(1).standard_normal(6000).astype(np.float32)


@pytest.mark.parametrize("dtype", ["bfloat16", ml_dtypes.bfloat16, np.dtype("bfloat16")])
def test_dtype_may_be_a_name_a_type_or_a_dtype(dtype):
    assert cast(NORMAL, dtype).tobytes() == NORMAL.astype(dtype).tobytes()


def test_takes_lists_scalars_booleans_and_empty_arrays():
    assert cast([[1, 2.5]], "int8").tolist() == [[1, 2]]
    assert type(cast(2.5, "float16")) is np.float16
    assert cast(2**64 - 1, "float32", rounding="trunc") == 2.0**64 - 2.0**40
    assert cast([True, False], "float8_e5m2").tolist() == [1, 0]
    assert cast(np.array([300], np.longlong), np.ulonglong).tolist() == [300]
    assert cast(np.empty((0, 3))[:, ::2], "float16").shape == (0, 2)


def test_keeps_memory_order_and_masks():
    assert cast(np.ones((3, 4), order="F"), "float16").flags.f_contiguous
    result = cast(np.ma.array([1.5, 2.5], mask=[True, False]), "int32")
    assert result.tolist() == [None, 2]


def layouts(x):
    """Arrays that equal the matrix x."""
    unaligned = np.zeros(x.nbytes + 1, np.uint8)[1:].view(x.dtype).reshape(x.shape)
    unaligned[...] = x
    yield unaligned
    yield np.asfortranarray(x)
    yield np.repeat(x, 2, axis=1)[:, ::2]
    yield np.concatenate([x, x], axis=1)[:, : x.shape[1]]
    yield x[::-1, ::-1].copy()[::-1, ::-1]
    if x.dtype.isbuiltin == 1:
        yield x.astype(x.dtype.newbyteorder())


@pytest.mark.parametrize("rounding", ["nearest_even", "stochastic"])
@pytest.mark.parametrize(
    ("source", "target"),
    [("float32", "bfloat16"), ("float64", "float16"), ("float16", "int8"), ("int64", "float32")],
)
def test_the_same_bits_from_every_layout(source, target, rounding):
    x = (np.resize(NORMAL, (130, 101)) * (1e15 if source == "int64" else 9)).astype(source)
    expected = cast(x, target, rounding=rounding, seed=9)
    for same in layouts(x):
        assert cast(same, target, rounding=rounding, seed=9).tobytes() == expected.tobytes()
    for out in layouts(np.zeros_like(expected)):
        assert cast(x, target, rounding=rounding, seed=9, out=out) is out
        assert out.astype(target).tobytes() == expected.tobytes()
    for length in range(70):
        result = cast(x.ravel()[:length], target, rounding=rounding, seed=9)
        assert result.tobytes() == expected.ravel()[:length].tobytes()


@pytest.mark.parametrize("target", ["float16", "int32", "float64"])
@pytest.mark.parametrize("offset", [-8, 0, 8, 1000])
def test_an_overlapping_out_acts_as_if_x_were_copied(target, offset):
    memory = np.zeros(12 * NORMAL.size, np.uint8)
    x = memory[8 : 8 + NORMAL.nbytes].view(np.float32)
    x[...] = NORMAL * 100
    expected = cast(x, target)
    out = memory[8 + offset : 8 + offset + expected.nbytes].view(target)
    assert cast(x, target, out=out).tobytes() == expected.tobytes()


def test_with_out_memory_stays_small():
    x = np.ones((1000, 2000), ">f8")[:, ::2].T
    out = np.empty(x.shape, "bfloat16")
    tracemalloc.start()
    cast(x, "bfloat16", rounding="stochastic", out=out)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1e6
    assert (out == 1).all()


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"rounding": "nearest"}, ValueError, ", ".join([*MODES, "stochastic"])),
        ({"rounding": ["floor"]}, ValueError, "nearest_even"),
        ({"dtype": "float8"}, TypeError, ", ".join(TYPES)),
        ({"dtype": "float8_e4m3fnuz"}, TypeError, "float8_e4m3fn, "),
        ({"dtype": np.complex64}, TypeError, "bfloat16"),
        ({"dtype": np.dtype(bool)}, TypeError, "bfloat16"),
        ({"dtype": None}, TypeError, "bfloat16.*got None"),
        ({"dtype": "bfloat16"}, TypeError, "out must have the result's type, bfloat16"),
        ({"x": np.ones(4)}, ValueError, r"shape of x, \(4,\); got \(3,\)"),
        ({"x": 1.0}, ValueError, "shape of x"),
        ({"x": [1j, 2, 3]}, TypeError, "bfloat16.*got complex128"),
        ({"x": ["1", "2", "3"]}, TypeError, "bfloat16"),
        ({"x": [2**64, 1, 1]}, TypeError, "got object"),
        ({"seed": -1}, ValueError, r"from 0 to 2\*\*64 - 1"),
        ({"seed": 2**64}, ValueError, r"from 0 to 2\*\*64 - 1"),
        ({"seed": 1.5}, TypeError, "integer"),
    ],
)
def test_errors_name_the_choices_and_leave_out_untouched(options, error, message):
    cast([True], "float16")  # a type that is good as an input is not thereby good as a target
    out = np.full(3, 7, np.float16)
    with pytest.raises(error, match=message):
        cast(**{"x": np.ones(3), "dtype": "float16", "out": out, **options})
    assert out.tolist() == [7, 7, 7]


def test_out_must_be_a_writable_array():
    with pytest.raises(TypeError, match="NumPy array"):
        cast([1.0], "float16", out=[0.0])
    with pytest.raises(ValueError, match="read-only"):
        cast([1.0], "float16", out=np.frombuffer(b"ab", np.float16))


def test_errstate_decides_what_a_flag_does():
    with pytest.warns(RuntimeWarning, match="overflow encountered in cast"):
        cast(1e5, "float16")
    with np.errstate(invalid="raise"), pytest.raises(FloatingPointError, match="invalid"):
        cast(300, "uint8")
    assert flags_of(cast, [1e-30, np.inf, np.nan], "float16")[1] == set()


def test_threads_change_neither_bits_nor_flags():
    x = np.resize(NORMAL, 3_000_000).astype(np.float64)
    x[-5] = 1e6
    before = ascmath.get_num_threads()
    results = []
    try:
        for threads in (1, 3):
            ascmath.set_num_threads(threads)
            result, flags = flags_of(cast, x, "float16", rounding="stochastic", seed=2)
            results.append((result.tobytes(), flags))
    finally:
        ascmath.set_num_threads(before)
    assert results[0] == results[1]
    assert results[0][1] == {"overflow"}


def test_arguments_bind_as_in_python():
    assert str(inspect.signature(cast)) == (
        "(x, dtype, *, rounding='nearest_even', saturate=False, seed=None, out=None)"
    )
    assert cast(rounding="ceil", dtype="int8", x=1.5) == 2
    for call, message in [
        (lambda: cast(1.5, "int8", "ceil"), "2 positional"),
        (lambda: cast(1.5, "int8", mode="ceil"), "unexpected keyword argument 'mode'"),
        (lambda: cast(1.5, "int8", dtype="int8"), "multiple values for 'dtype'"),
        (lambda: cast(1.5), "dtype"),
    ]:
        with pytest.raises(TypeError, match=message):
            call()


def test_pickles():
    assert pickle.loads(pickle.dumps(cast)) is cast


def test_optional_parts_load_only_when_asked_for():
    script = """if True:
        import sys, ascmath
        assert not {"ascmath.ascend", "en_dtypes"} & set(sys.modules)
        assert ascmath.ascend.float2half_rn(1) == 1 and "en_dtypes" not in sys.modules
        sys.modules["en_dtypes"] = None
        try:
            ascmath.cast(1.0, "hifloat8")
        except ImportError as error:
            print(error)
        del sys.modules["en_dtypes"]
        assert ascmath.cast(1.0, "hifloat8").tobytes() == bytes([8])
    """
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "pip install en_dtypes" in printed.stdout and not printed.stderr


DRAWS = 1 << 17


def rounded_up(x, target, seed):
    """Where stochastic rounding of many copies of x went up, and the chance that it should."""
    low, high = (float(cast(x, target, rounding=mode)) for mode in ("floor", "ceil"))
    result = as_float64(cast(np.full(DRAWS, x), target, rounding="stochastic", seed=seed))
    assert np.isin(result, [low, high]).all()
    return result == high, (x.item() - type(x.item())(low)) / (high - low)


@pytest.mark.parametrize(
    ("x", "target"),
    [
        *[(np.float32(x), name) for name in TYPES[2:] for x in (0.003, 1.3, 2.99)],
        *[(np.float32(-1.3), name) for name in TYPES[2:] if name[0] != "u" and "e8m0" not in name],
        *[(np.float64(1.3), name) for name in TYPES[1:]],
        *[(np.float32(1e-7), name) for name in ("float16", "hifloat8", "float8_e5m2")],
        *[(np.float32(7e-39), name) for name in ("bfloat16", "float8_e8m0fnu")],
        (np.float64(1 + 2.0**-40), "float16"),
        (np.float64(3e-46), "float32"),
        (np.float16(1.3), "float8_e4m3fn"),
        (np.int32(-(2**30) - 11), "float32"),
        (np.uint32(2**31 + 77), "float32"),
        (np.int32(2051), "float16"),
        (np.int64(-(2**60) - 77), "float64"),
        (np.uint64(2**63 + 2**53), "bfloat16"),
    ],
)
def test_stochastic_rounding_is_unbiased(x, target):
    up, chance = rounded_up(x, target, seed=11)
    assert abs(up.mean() - chance) <= 4.5 * np.sqrt(chance * (1 - chance) / DRAWS)


@pytest.mark.parametrize(("x", "target"), [(1 + 2.0**-8, "bfloat16"), (0.5, "int8")])
def test_stochastic_draws_are_independent_across_elements_and_seeds(x, target):
    draws = [rounded_up(np.float32(x), target, seed)[0] * 2.0 - 1 for seed in (0, 1, 2**32, 2**63)]
    spectra = np.fft.rfft(draws)
    for k, spectrum in enumerate(spectra):
        correlations = np.fft.irfft(spectra[0] * spectrum.conj())[int(k == 0) :]
        assert np.abs(correlations).max() < 6 * np.sqrt(2 * DRAWS)  # at every lag


@pytest.mark.parametrize("target", list(FLOATS)[2:])
def test_a_stochastic_result_depends_on_seed_and_index_alone(target):
    x = np.abs(NORMAL) + 0.01
    others = np.where(np.arange(x.size) % 3 == 0, x, np.float32(np.inf))
    options = {"dtype": target, "rounding": "stochastic", "saturate": True}
    first = bits(cast(x, **options, seed=np.uint8(5)))
    assert (bits(cast(others, **options, seed=5))[::3] == first[::3]).all()
    assert (bits(cast(x, **options, seed=6)) != first).any()
    assert (bits(cast(x, **options)) != bits(cast(x, **options))).any()

"""The ufuncs behave as NumPy's own do.

Each test runs one piece of code with our function and with NumPy's twin. The twins are exact or
correctly rounded, so the two results must be equal.
"""

import copy
import pickle

import dask.array as da
import ml_dtypes
import numpy as np
import pandas as pd
import pytest
import xarray as xr
from hypothesis import given, settings
from hypothesis.extra.numpy import mutually_broadcastable_shapes

import ascmath
from ascmath._catalog import FUNCTIONS

SIZE = 203  # Several vectors and a tail.


def twins(*pairs):
    return pytest.mark.parametrize(
        ("ours", "numpy"),
        [(getattr(ascmath, ours), getattr(np, numpy)) for ours, numpy in pairs],
        ids=[ours for ours, _ in pairs],
    )


unary = twins(("sqrtf", "sqrt"), ("floorf", "floor"), ("fabsf", "fabs"))
binary = twins(("fdividef", "divide"), ("fmodf", "fmod"), ("fmaxf", "fmax"), ("fminf", "fmin"))
reorderable = twins(("fmaxf", "fmax"), ("fminf", "fmin"))
two_results = twins(("modff", "modf"), ("frexpf", "frexp"))
float_types = pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])


def values(*shape, dtype=np.float32, seed=0):
    """Near 1, so that a long chain of quotients stays in range."""
    return np.exp(np.random.default_rng(seed).uniform(-0.2, 0.2, shape)).astype(dtype)


def assert_same(actual, expected):
    assert type(actual) is type(expected)
    if isinstance(expected, tuple):
        for pair in zip(actual, expected, strict=True):
            assert_same(*pair)
    elif isinstance(expected, pd.Series | pd.DataFrame):
        pd.testing.assert_frame_equal(
            pd.DataFrame(actual), pd.DataFrame(expected), check_exact=True
        )
    elif isinstance(expected, xr.DataArray | xr.Dataset):
        xr.testing.assert_identical(actual, expected)
    else:
        np.testing.assert_array_equal(np.ma.getmaskarray(actual), np.ma.getmaskarray(expected))
        np.testing.assert_array_equal(
            np.ma.filled(actual, 0), np.ma.filled(expected, 0), strict=True
        )


def agree(use, ours, numpy):
    assert_same(use(ours), use(numpy))


@unary
@float_types
def test_out_is_filled_and_returned(ours, numpy, dtype):
    x, out = values(SIZE, dtype=dtype), np.zeros(SIZE, dtype)
    assert ours(x, out=out) is out
    assert_same(out, numpy(x))
    assert ours(x, x) is x
    assert_same(x, out)


@unary
@pytest.mark.parametrize("out_type", [np.float64, np.float16, np.complex64, ">f4"])
def test_out_of_another_type_takes_a_cast_result(ours, numpy, out_type):
    agree(lambda f: f(values(SIZE), out=np.zeros(SIZE, out_type)), ours, numpy)


@unary
def test_unfit_out_is_refused_and_left_alone(ours, numpy):
    integers, short, frozen = np.zeros(SIZE, int), np.zeros(3, "f4"), np.zeros(SIZE, "f4")
    frozen.flags.writeable = False
    for out, error in ((integers, TypeError), (short, ValueError), (frozen, ValueError)):
        with pytest.raises(error):
            ours(values(SIZE), out=out)
        assert not out.any()
    agree(lambda f: f(values(SIZE), out=integers.copy(), casting="unsafe"), ours, numpy)


@two_results
def test_either_of_two_outs_may_be_left_out(ours, numpy):
    x = 10 * values(SIZE)
    agree(lambda f: f(x, out=(np.zeros_like(x), None)), ours, numpy)
    agree(lambda f: f(x, out=(None, np.zeros_like(numpy(x)[1]))), ours, numpy)


@binary
@float_types
def test_where_leaves_other_elements(ours, numpy, dtype):
    x, y, mask = values(SIZE, dtype=dtype), values(SIZE, dtype=dtype, seed=1), values(3, SIZE) > 1
    agree(lambda f: f(x, y, out=np.full((3, SIZE), 7, dtype), where=mask), ours, numpy)


def test_where_raises_no_flag_for_skipped_elements():
    x = np.tile(np.float32([4, -1]), SIZE)
    with np.errstate(all="raise"):
        result = ascmath.sqrtf(x, out=np.zeros_like(x), where=x > 0)
    assert result.tolist() == [2, 0] * SIZE


@binary
@pytest.mark.parametrize("source", [np.float64, np.float32, np.float16, np.int8])
@pytest.mark.parametrize("dtype", [np.float32, np.float16])
def test_dtype_chooses_the_loop(ours, numpy, source, dtype):
    x, y = (50 * values(SIZE)).astype(source), (7 * values(SIZE, seed=1)).astype(source)
    agree(lambda f: f(x, y, dtype=dtype), ours, numpy)
    agree(lambda f: f(x, y, signature=(dtype, dtype, dtype)), ours, numpy)


@unary
def test_dtype_widens_and_narrows_bfloat16(ours, numpy):
    narrow = ml_dtypes.bfloat16
    agree(lambda f: f(values(SIZE, dtype=narrow), dtype=np.float32), ours, numpy)
    # NumPy cannot pick a loop of ml_dtypes by dtype=.
    assert_same(
        ours(values(SIZE), dtype=narrow, casting="unsafe"), numpy(values(SIZE, dtype=narrow))
    )


@pytest.mark.parametrize("dtype", [np.float64, np.int32, np.complex64])
def test_dtype_without_a_loop_is_refused(dtype):
    with pytest.raises(TypeError):
        ascmath.sqrtf(values(SIZE), dtype=dtype)


@binary
@settings(max_examples=25)
@given(shapes=mutually_broadcastable_shapes(num_shapes=2, max_dims=3, min_side=0, max_side=19))
def test_broadcasting(ours, numpy, shapes):
    x, y = (values(*shape, seed=seed) for seed, shape in enumerate(shapes.input_shapes))
    agree(lambda f: f(x, y), ours, numpy)


@unary
def test_result_keeps_fortran_order(ours, numpy):
    x = values(17, 19).T
    assert ours(x).strides == numpy(x).strides
    agree(lambda f: f(x), ours, numpy)


@binary
@float_types
@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("method", ["reduce", "accumulate"])
def test_reductions_go_in_order(ours, numpy, dtype, axis, method):
    x = values(37, 41, dtype=dtype)
    # Step by step, since NumPy's own 16-bit reductions may keep a wider running value.
    steps = [x.take(0, axis)]
    with np.errstate(all="ignore"):
        for index in range(1, x.shape[axis]):
            steps.append(numpy(steps[-1], x.take(index, axis)))
        expected = steps[-1] if method == "reduce" else np.stack(steps, axis)
        assert_same(getattr(ours, method)(x, axis), expected)


@binary
def test_reduce_options(ours, numpy):
    x = values(5, SIZE)
    agree(lambda f: f.reduce(x[0]), ours, numpy)
    agree(lambda f: f.reduce(x, axis=1, keepdims=True), ours, numpy)
    agree(lambda f: f.reduce(x, axis=1, initial=3, where=x > 1), ours, numpy)
    agree(lambda f: f.reduce(x, out=np.zeros(SIZE, np.float32)), ours, numpy)
    agree(lambda f: f.reduceat(x[0], [0, 40, 41, 150]), ours, numpy)
    with pytest.raises(ValueError, match="no identity"):
        ours.reduce(x[:0])


@binary
@pytest.mark.parametrize("source", [np.float64, np.int32])
@pytest.mark.parametrize("method", ["reduce", "accumulate"])
def test_reductions_convert_other_types_to_float32(ours, numpy, source, method):
    x = (100 * values(9, dtype=np.float64)).astype(source)
    assert_same(getattr(ours, method)(x), getattr(numpy, method)(x.astype(np.float32)))


@binary
@pytest.mark.parametrize("source", [np.float64, np.float16, ml_dtypes.bfloat16])
def test_reductions_take_dtype_and_a_wider_out(ours, numpy, source):
    x = values(9, dtype=source)
    steps = numpy.accumulate(x.astype(np.float32))
    ours(steps, x)  # NumPy looks a reduction up among the choices that it has cached.
    assert_same(ours.reduce(x, dtype=np.float32), steps[-1])
    assert_same(ours.accumulate(x, dtype=np.float32), steps)
    assert_same(ours.reduceat(x, [0], dtype=np.float32), steps[-1:])
    assert ours.reduce(x, out=np.zeros(())) == steps[-1]
    assert_same(ours.accumulate(x, out=np.zeros(9)), steps.astype(np.float64))


@reorderable
@pytest.mark.parametrize("axis", [None, (0, 2)])
def test_extremes_reduce_over_several_axes(ours, numpy, axis):
    agree(lambda f: f.reduce(values(3, 4, SIZE), axis=axis), ours, numpy)


def test_hypot_reduces_as_numpys_does():
    assert ascmath.hypotf.reduce(np.float32([[3, 4], [12, 84]]), axis=None) == 85
    assert ascmath.hypotf.reduce(np.float32([])) == 0


@binary
@float_types
def test_outer(ours, numpy, dtype):
    agree(lambda f: f.outer(values(2, 3, dtype=dtype), values(SIZE, dtype=dtype)), ours, numpy)


def at(function, target, *arguments):
    function.at(target, *arguments)
    return target


@unary
@float_types
def test_at_applies_once_for_each_index(ours, numpy, dtype):
    agree(lambda f: at(f, (9 * values(SIZE)).astype(dtype), [0, 5, 5, -1, 5]), ours, numpy)


@binary
def test_at_with_an_operand(ours, numpy):
    indices = np.arange(SIZE) % 7
    agree(lambda f: at(f, values(9), indices, values(SIZE, seed=1)), ours, numpy)
    agree(lambda f: at(f, values(9), indices, np.float32(0.75)), ours, numpy)


def test_gufunc_takes_axis_keepdims_and_out():
    x = np.float32([[3, 5, 8], [4, 12, 15]])
    assert ascmath.normf(x, axis=0).tolist() == [5, 13, 17]
    assert ascmath.normf(x, axis=0, keepdims=True).tolist() == [[5, 13, 17]]
    out = np.zeros(6, np.float32)
    ascmath.normf(x.T, out=out[::-2])
    assert out.tolist() == [0, 17, 0, 13, 0, 5]


def masked(seed=0):
    return np.ma.masked_greater(values(SIZE, seed=seed), 1.1)


@binary
def test_masked_arrays_join_their_masks(ours, numpy):
    agree(lambda f: f(masked(), masked(seed=1)), ours, numpy)
    agree(lambda f: f(values(SIZE, seed=1), masked()), ours, numpy)


@unary
def test_masked_array_keeps_its_mask(ours, numpy):
    agree(lambda f: f(masked()), ours, numpy)


@unary
def test_memmaps(ours, numpy, tmp_path):
    values(SIZE).tofile(tmp_path / "x")
    x = np.memmap(tmp_path / "x", np.float32, "r")
    agree(lambda f: f(x), ours, numpy)
    out = np.memmap(tmp_path / "y", np.float32, "w+", shape=SIZE)
    ours(x, out=out).flush()
    assert_same(np.fromfile(tmp_path / "y", np.float32), numpy(values(SIZE)))


@unary
def test_subclass_survives(ours, numpy):
    class Tagged(np.ndarray):
        pass

    agree(lambda f: f(values(SIZE).view(Tagged)), ours, numpy)


@binary
def test_pandas_aligns_on_labels(ours, numpy):
    x = pd.Series(values(4), list("abcd"), name="x")
    y = pd.Series(values(4, seed=1), list("dcba"), name="x")
    agree(lambda f: f(x, y), ours, numpy)
    agree(lambda f: f(x.to_frame(), y.to_frame()), ours, numpy)


@unary
def test_pandas_keeps_labels_and_missing_values(ours, numpy):
    agree(lambda f: f(pd.DataFrame(values(3, 2), list("abc"), ["p", "q"])), ours, numpy)
    agree(lambda f: f(pd.Series([4, None, 2.5], dtype="Float32")), ours, numpy)


@two_results
def test_labelled_arrays_take_two_results(ours, numpy):
    agree(lambda f: f(pd.Series(10 * values(4), list("abcd"))), ours, numpy)
    agree(lambda f: f(xr.DataArray(10 * values(4), dims="t")), ours, numpy)


@binary
def test_xarray_broadcasts_by_name(ours, numpy):
    x = xr.DataArray(values(3), {"t": [1, 2, 3]}, "t")
    y = xr.DataArray(values(4, seed=1), dims="z")
    agree(lambda f: f(x, y), ours, numpy)
    agree(lambda f: f(xr.Dataset({"x": x}), y), ours, numpy)


@unary
def test_dask_arrays_stay_lazy(ours, numpy):
    result = ours(da.from_array(values(SIZE), chunks=50))
    assert isinstance(result, da.Array)
    assert_same(result.compute(scheduler="synchronous"), numpy(values(SIZE)))


@pytest.mark.parametrize("name", FUNCTIONS)
def test_ufuncs_pickle_by_name(name):
    function = getattr(ascmath, name)
    assert isinstance(function, np.ufunc)
    assert (function.__module__, function.__name__) == ("ascmath", name)
    assert pickle.loads(pickle.dumps(function)) is function
    assert copy.deepcopy(function) is function

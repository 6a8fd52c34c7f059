"""An element's bits depend on nothing but its inputs."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from operands import ELEMENTWISE, FORMATS, assert_same_bits, mixed_inputs, results_of
from processes import attempt_python, run_python

import ascmath
from ascmath._catalog import FUNCTIONS

DIGESTS = """
import hashlib, ascmath, numpy as np
from operands import *
print(ascmath.isa())
for name in ELEMENTWISE:
    for dtype in [*FORMATS, np.float64]:
        inputs = mixed_inputs(name, 20_000 if dtype == np.float32 else 2000, dtype)
        for result in results_of(name, *inputs):
            print(name, dtype, hashlib.sha1(result.tobytes()).hexdigest())
"""


def test_every_path_gives_the_same_bits():
    outputs = {isa: run_python(DIGESTS, ASCMATH_ISA=isa) for isa in ascmath.available_isas()}
    for isa, output in outputs.items():
        assert output.splitlines() == [isa, *outputs["scalar"].splitlines()[1:]]


def test_an_unknown_path_is_an_import_error_that_lists_the_choices():
    last_line = attempt_python("import ascmath", ASCMATH_ISA="sse9").stderr.splitlines()[-1]
    assert last_line.startswith("ImportError: ASCMATH_ISA=sse9")
    assert last_line.endswith(", ".join(ascmath.available_isas()))


@pytest.mark.parametrize("name", ELEMENTWISE)
def test_neighbours_do_not_matter(name):
    """Sorted, whole vectors fall in one range and skip the others; shuffled, they seldom do."""
    inputs = mixed_inputs(name, 30_000)
    key = np.abs(inputs[[operand.name for operand in FUNCTIONS[name].inputs].index("x")])
    order = np.argsort(key)
    expected = tuple(result[order] for result in results_of(name, *inputs))
    assert_same_bits(results_of(name, *(operand[order] for operand in inputs)), expected)


@settings(max_examples=300)
@given(
    name=st.sampled_from(ELEMENTWISE),
    dtype=st.sampled_from([*FORMATS, np.float64]),
    start=st.integers(0, 40),
    count=st.integers(0, 70) | st.integers(500, 1200),
    step=st.sampled_from([1, 1, 2, 3, -1, -2]),
    out_step=st.sampled_from([1, 1, 2, -1]),
)
def test_any_slice_into_any_slice(name, dtype, start, count, step, out_step):
    inputs = mixed_inputs(name, 3700, dtype)
    pieces = [operand[::step][start : start + count] for operand in inputs]
    expected = tuple(whole[::step][start : start + count] for whole in results_of(name, *inputs))
    canvases = [np.ones(2500, result.dtype) for result in expected]
    out = tuple(canvas[::out_step][start : start + count] for canvas in canvases)
    assert_same_bits(results_of(name, *pieces, out=out), expected)
    for canvas, written in zip(canvases, out, strict=True):
        written[...] = 1
        assert (canvas == 1).all()


@settings(max_examples=300)
@given(
    name=st.sampled_from(["sinf", "expf", "powf", "fmaf", "floorf"]),
    dtype=st.sampled_from(FORMATS),
    count=st.integers(1, 70) | st.integers(500, 1200),
    starts=st.tuples(st.integers(0, 5), st.integers(0, 5)),
    steps=st.tuples(*[st.sampled_from([1, 1, 2, 3, -1, -2])] * 2),
)
def test_overlap_acts_as_if_the_input_were_copied(name, dtype, count, starts, steps):
    memory, *rest = mixed_inputs(name, 3700, dtype)
    x, out = (memory[::step][start:][:count] for start, step in zip(starts, steps, strict=True))
    rest = [operand[:count] for operand in rest]
    expected = results_of(name, x.copy(), *rest)
    assert_same_bits(results_of(name, x, *rest, out=out), expected)


def test_float64_narrows_onto_its_own_memory():
    (x,) = mixed_inputs("sinf", 100_000, np.float64)
    expected = results_of("sinf", x)
    assert_same_bits(results_of("sinf", x, out=x.view(np.float32)[: x.size]), expected)


@pytest.mark.parametrize("dtype", FORMATS)
@pytest.mark.parametrize("name", ["powf", "jnf", "norm3df"])
def test_a_broadcast_operand_is_like_a_full_one(name, dtype):
    first, *rest = mixed_inputs(name, 2001, dtype)
    expected = results_of(name, np.full_like(first, 3), *rest)
    assert_same_bits(results_of(name, first.dtype.type(3), *rest), expected)


@pytest.mark.parametrize("dtype", [np.float32, np.float16, np.float64])
def test_unaligned_and_byte_swapped_arrays(dtype):
    (x,) = mixed_inputs("cosf", 1001, dtype)
    unaligned = np.frombuffer(b"\0" + x.tobytes(), dtype, offset=1)
    assert not unaligned.flags.aligned
    for same in (unaligned, x.byteswap().view(x.dtype.newbyteorder())):
        assert_same_bits(results_of("cosf", same), results_of("cosf", x))


def test_empty_and_zero_dimensional_arrays():
    assert ascmath.j0f(np.empty((0, 3), np.float32)).shape == (0, 3)
    result = ascmath.j0f(np.array(0, np.float32))
    assert type(result) is np.float32
    assert result == 1


@settings(max_examples=300)
@given(
    name=st.sampled_from(["fmaxf", "fminf"]),
    dtype=st.sampled_from(FORMATS),
    count=st.integers(1, 70) | st.integers(2000, 6000),
    step=st.sampled_from([1, -1, 2]),
    seed=st.integers(0, 1000),
)
def test_a_reduction_by_blocks_equals_one_in_order(name, dtype, count, step, seed):
    x = np.random.default_rng(seed).normal(size=count).astype(dtype)
    x[seed % 5 :: 7] = np.nan
    ufunc = getattr(ascmath, name)
    assert_same_bits(ufunc.reduce(x[::step]), ufunc.accumulate(x[::step])[-1])


def test_padding_and_gaps_raise_no_flag():
    x = np.tile(np.float32([2, 0]), 37)
    with np.errstate(all="raise"):
        for count in range(1, 38):
            assert (ascmath.log2f(x[: 2 * count : 2]) == 1).all()

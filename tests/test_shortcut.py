"""Plain calls bypass NumPy's machinery, and must be indistinguishable from it."""

import sys
import warnings

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from operands import ELEMENTWISE, FORMATS

import ascmath

REALS = st.floats() | st.floats(width=32) | st.floats(-10, 10)
INTEGERS = st.integers(-5, 5) | st.integers(-(2**65), 2**65)


@st.composite
def operands(draw, dtype, shape):
    kind = draw(st.sampled_from(["same"] * 5 + ["float", "integer", "other", "other"]))
    if kind in ("float", "integer"):
        return draw(REALS if kind == "float" else INTEGERS)
    if kind == "other":
        dtype = draw(st.sampled_from([*FORMATS, np.float64, np.int32, np.int64, bool]))
    with np.errstate(all="ignore"):
        array = np.resize(draw(st.lists(REALS, min_size=1, max_size=3)), shape).astype(dtype)
        return array.flat[0] if array.size and draw(st.integers(0, 3)) == 0 else array


def outcome(ufunc, inputs, **options):
    with warnings.catch_warnings(record=True) as caught, np.errstate(all="warn"):
        warnings.simplefilter("always")
        try:
            result = ufunc(*inputs, **options)
        except (TypeError, OverflowError) as error:
            return type(error)
    messages = sorted(str(warning.message) for warning in caught)
    parts = result if ufunc.nout > 1 else [result]
    return [(type(part), part.dtype, part.shape, part.tobytes()) for part in parts], messages


@settings(max_examples=1000)
@given(
    st.sampled_from(ELEMENTWISE),
    st.sampled_from([*FORMATS, np.float64]),
    st.sampled_from([(), (0,), (3,), (2, 5)]),
    st.data(),
)
def test_the_general_path_agrees(name, dtype, shape, data):
    ufunc = getattr(ascmath, name)
    inputs = [data.draw(operands(dtype, shape)) for _ in range(ufunc.nin)]
    assert outcome(ufunc, inputs) == outcome(ufunc, inputs, subok=True)
    outs = [np.zeros(shape, dtype) for _ in range(ufunc.nout)]
    expected = outcome(ufunc, inputs, out=tuple(map(np.copy, outs)))
    assert outcome(ufunc, inputs + outs) == expected
    if ufunc.nout == 1:
        assert outcome(ufunc, inputs, out=outs[0]) == expected


def test_out_is_checked():
    x, out = np.ones(4, np.float32), np.zeros(4, np.float32)
    assert ascmath.exp2f(x, out) is out
    with pytest.raises(ValueError, match="broadcast"):
        ascmath.exp2f(x, out=out[:3])
    out.flags.writeable = False
    with pytest.raises(ValueError, match="read-only"):
        ascmath.expf(x, out=out)
    assert (out == 2).all()


def test_no_reference_leaks():
    x, out = np.ones(4, np.float16), np.ones(4, np.float16)
    watched = [x, out, x.dtype, np.dtype(bool)]
    before = [sys.getrefcount(thing) for thing in watched]
    for _ in range(1000):
        ascmath.expf(x), ascmath.expf(x, out=out), ascmath.isnan(x), ascmath.isnan(1.0)
    assert [sys.getrefcount(thing) for thing in watched] == before

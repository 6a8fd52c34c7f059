"""Every function of the catalog against the oracle, in every type."""

import ml_dtypes
import numpy as np
import pytest

import ascmath
from ascmath._catalog import FUNCTIONS
from ascmath.testing import assert_max_ulp, ulp_error
from tools import midpoints
from tools.accuracy import records, report, samples
from tools.accuracy.check import as_arrays, check

NARROW = [np.float16, ml_dtypes.bfloat16]
UNARY = [name for name, function in FUNCTIONS.items() if function.is_unary]
SEVERAL = [name for name in FUNCTIONS if name not in UNARY]


def assert_faultless(function, inputs, screened=True):
    findings = check(function, inputs, screened=screened)
    assert not findings.faults, "\n".join(case.describe(function) for case in findings.cases)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_samples_and_landmarks_against_the_oracle(name):
    function = FUNCTIONS[name]
    for inputs in samples.assortment(function, np.random.default_rng(1), count=200, steps=1):
        assert_faultless(function, inputs, screened=False)


@pytest.mark.parametrize("name", [name for name in FUNCTIONS if not FUNCTIONS[name].takes_order])
def test_larger_samples_through_the_screen(name):
    function = FUNCTIONS[name]
    for inputs in samples.assortment(function, np.random.default_rng(2), count=20_000, steps=8):
        assert_faultless(function, inputs)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_record_describes_this_build(name):
    function = FUNCTIONS[name]
    assert records.is_current(function), f"run: python -m tools.accuracy full {name}"
    record = records.load(function)
    cases = [
        check(function, as_arrays(function, [inputs]), screened=False)
        for inputs in record.worst_inputs
    ]
    assert not any(case.faults for case in cases)
    assert max((case.worst for case in cases), default=0) == pytest.approx(record.worst_error)


def test_the_accuracy_page_is_current():
    assert report.PAGE.read_text() == report.page(), "run: python -m tools.accuracy report"


def test_the_midpoint_table_is_current():
    assert midpoints.TABLE.read_text() == midpoints.table(), "run: python -m tools.midpoints"


@pytest.mark.parametrize("dtype", NARROW)
@pytest.mark.parametrize("name", UNARY)
def test_every_16_bit_input_is_correctly_rounded(name, dtype):
    assert_faultless(FUNCTIONS[name], [np.arange(1 << 16, dtype=np.uint16).view(dtype)])


@pytest.mark.parametrize("dtype", NARROW)
@pytest.mark.parametrize("name", SEVERAL)
def test_16_bit_functions_of_several_arguments(name, dtype):
    function, rng = FUNCTIONS[name], np.random.default_rng(3)
    count = 100 if function.takes_order else 20_000
    with np.errstate(all="ignore"):
        for sampler in samples.samplers(function):
            inputs = sampler(function, rng, count)
            if sampler is samples.random_bits:
                narrow = [rng.integers(0, 1 << 16, x.shape, np.uint16).view(dtype) for x in inputs]
            else:
                narrow = [x.astype(dtype) for x in inputs]
            pairs = zip(inputs, narrow, strict=True)
            assert_faultless(function, [x if x.dtype.kind == "i" else y for x, y in pairs])


@pytest.mark.parametrize(
    ("name", "inputs", "true_value"),
    [
        ("j0f", [2.4048254], 5.6434399591553e-08),
        ("j1f", [1e15], 1.5862216381100e-08),
        ("lgammaf", [1e-45], 103.27892990343),
        ("normcdff", [-5.5], 1.8989562465888e-08),
        ("sinhf", [88.912254], 2.0562287870754e38),
        ("norm3df", [1e20, 1.0, 1.0], 1e20),
        ("expif", [88.5], 3.1125166473738e36),
        ("expif", [93.2], 3.2476239237343e38),
        ("expif", [0.37250742], 4.8239411545381e-08),
        ("expif", [1e-10], -22.448635251587),
    ],
)
def test_inputs_that_other_libraries_get_wrong(name, inputs, true_value):
    assert ulp_error(getattr(ascmath, name)(*inputs), true_value) < 1


@pytest.mark.parametrize(
    ("name", "inputs", "expected"),
    [
        ("fmodf", [1e38, 0.001], 9.231979493051767e-05),
        ("expif", [np.inf], np.inf),
        ("log2f", [8192.0], 13),
        ("log10f", [1e9], 9),
        ("tgammaf", [5.0], 24),
        ("powf", [3.0, 2.0], 9),
        ("jnf", [3, -0.0], -0.0),
        ("rcbrtf", [-0.0], -np.inf),
        ("expif", [np.float16(0.048431396484375)], -2.400390625),
        ("tgammaf", [np.float16(3.802776336669922e-05)], 26288),
    ],
)
def test_results_that_must_be_exact(name, inputs, expected):
    with np.errstate(divide="ignore"):
        result = getattr(ascmath, name)(*(np.full(100, value) for value in inputs))
    assert_max_ulp(result, expected, 0)
    assert (np.signbit(result) == np.signbit(expected)).all()


def test_ei_stays_finite_past_the_overflow_of_exp():
    last = np.float32(93.247185)
    with np.errstate(over="ignore"):
        assert np.isfinite(ascmath.expif(last))
        assert ascmath.expif(np.nextafter(last, np.float32(np.inf))) == np.inf

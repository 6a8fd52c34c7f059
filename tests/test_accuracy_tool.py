"""The exhaustive check must find a single wrong result, whichever screen covers it."""

import numpy as np
import pytest

import ascmath
from ascmath._catalog import FUNCTIONS
from ascmath.testing import reference
from tools.accuracy import exhaustive, runs


def plant(monkeypatch, name, where, result):
    """Make a function give ``result`` for one input."""
    ufunc, word = getattr(ascmath, name), np.float32(where).view(np.uint32)

    def faulty(x, out=None):
        y = ufunc(x, out=out)
        y[x.view(np.uint32) == word] = result
        return y

    monkeypatch.setattr(ascmath, name, faulty)


def check_binade(name, x):
    exponent = int(np.float32(x).view(np.uint32)) >> 23 & 0xFF
    return exhaustive.check_exponent(FUNCTIONS[name], 0.99, exponent)


def nearest_wrong_value(name, x):
    """The closest float that is not one of the two around the true value."""
    exact = reference(name, x)
    nearest = np.float32(exact)
    return np.nextafter(nearest, np.float32(np.inf if nearest > exact else -np.inf))


@pytest.mark.parametrize(
    ("name", "x"),
    [
        ("expf", 1.2345),
        ("expf", -100.5),  # a subnormal result
        ("log2f", 8192),  # a representable one
        ("exp2f", 3),  # the same, at a power of two
        ("sinf", 1.2345e20),
        ("sinf", -3.1415927),  # by symmetry
        ("tanf", 12345.678),
        ("cospif", 1234.567),
        ("j0f", 2.4048254),
        ("y1f", 3e30),
        ("tgammaf", -20.25),
    ],
)
def test_the_smallest_fault_is_found(monkeypatch, name, x):
    plant(monkeypatch, name, x, nearest_wrong_value(name, x))
    findings, _ = check_binade(name, x)
    assert findings.faults == 1
    assert findings.cases[0].inputs == [np.float32(x)]


@pytest.mark.parametrize(
    ("name", "x", "result"),
    [
        ("expf", -1234.5, -0.0),
        ("expf", 1234.5, np.finfo(np.float32).max),
        ("expf", 88.72283, np.inf),
        ("logf", -1.2345, -np.nan),
        ("sinpif", 1001, -0.0),
        ("tgammaf", -100_000.5, 0.0),
        ("floorf", 5_000_000.5, 5_000_000.5),
    ],
)
def test_a_wrong_special_value_is_found(monkeypatch, name, x, result):
    plant(monkeypatch, name, x, result)
    assert check_binade(name, x)[0].faults == 1


def test_the_digest_sees_one_bit(monkeypatch):
    function = FUNCTIONS["expf"]
    before = check_binade("expf", 1.5)[1]
    assert exhaustive.digest_exponent(function, 127) == before
    plant(monkeypatch, "expf", 1.5, np.nextafter(ascmath.expf(1.5), np.float32(0)))
    assert exhaustive.digest_exponent(function, 127) != before


def test_a_finished_part_is_not_run_again(tmp_path):
    parts_run = []

    def work(part):
        parts_run.append(part)
        return None, part

    assert [runs.run_part(tmp_path, work, part)[1] for part in (3, 4, 3)] == [3, 4, 3]
    assert parts_run == [3, 4]

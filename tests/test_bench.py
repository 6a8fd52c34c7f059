"""The benchmark runs, compares like with like, and notices wrong results. No timing is asserted."""

import sys

import numpy as np
import pytest
from processes import ROOT, run

import ascmath
from ascmath._catalog import FUNCTIONS
from bench import equivalents, functions, libraries, publish, report, suite
from bench.inputs import DISTRIBUTIONS, Case, draw_inputs
from bench.rows import Row, Timing

QUICK_PEERS = ["numpy", "scipy", "glibc"]


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture(autouse=True)
def surroundings():
    threads = ascmath.get_num_threads()
    with np.errstate(all="ignore"):
        yield
    ascmath.set_num_threads(threads)


def test_command_prints_ours_beside_a_peer():
    command = [sys.executable, "-m", "bench", "expf", "--peers=numpy", "--range=0:1", "--size=1000"]
    output = run(*command, cwd=ROOT)
    assert output.splitlines()[1].startswith("expf size 1,000 x=0..1")
    assert "x numpy" in output


@pytest.mark.parametrize("name", FUNCTIONS)
def test_peers_compute_the_same_function(name, rng):
    row = functions.compare(Case(name, size=1000), QUICK_PEERS, rng, rounds=1)
    assert not row.is_wrong
    assert row.others
    # Loose, since the peers are: a different function would be millions of ULPs away.
    assert all(timing.error < 1e6 for timing in row.others.values()), row.others


def test_peer_tables_name_only_real_functions():
    for table in (equivalents.NUMPY, equivalents.SCIPY, equivalents.TORCH, equivalents.MKL):
        assert table.keys() <= FUNCTIONS.keys()


@pytest.mark.parametrize("distribution", DISTRIBUTIONS)
def test_inputs_stay_in_a_given_range(distribution, rng):
    (x,) = draw_inputs(Case("sinf", distribution=distribution, ranges=((-2, 5),)), rng)
    assert -2 <= np.nanmin(x) < np.nanmax(x) <= 5
    assert np.isnan(x).mean() == pytest.approx(0.01 * (distribution == "nan"), abs=0.003)


def test_wrong_results_are_flagged(monkeypatch, rng):
    monkeypatch.setattr(ascmath, "expf", ascmath.exp2f)
    row = functions.compare(Case("expf"), [], rng, rounds=1)
    assert row.is_wrong
    assert "WRONG" in report.row_text(row)


def test_missing_peer_is_named_and_skipped(monkeypatch, rng):
    monkeypatch.setattr(libraries, "load", lambda peer: None)
    assert functions.compare(Case("expf"), ["torch"], rng, rounds=1).others == {}
    assert "torch (not installed" in libraries.describe("torch")


def test_rows_are_ranked_by_shortfall_with_their_mean():
    rows = [
        Row("special", name, "", Timing(1), {"peer": Timing(time)}, "peer", 4)
        for name, time in (("ahead", 32), ("behind", 2))
    ]
    lines = report.shortfall_text(rows).splitlines()
    assert [line.split()[0] for line in lines[:2]] == ["behind", "ahead"]
    assert lines[-1].split()[2:] == ["2", "1", "2.00", "8.00", "10", "short"]


def test_suite_publishes_a_page_and_a_chart(monkeypatch, tmp_path, rng):
    monkeypatch.setattr(suite, "LARGE_SIZE", 100_000)
    monkeypatch.setattr(libraries, "PEERS", QUICK_PEERS)
    plan = suite.Suite("standard", ["sinf", "lgammaf", "normf", "cast"], QUICK_PEERS, rng)
    sections = suite.run(plan, [name for name in suite.SECTIONS if name != "limits"])
    assert not [row for rows in sections.values() for row in rows if row.is_wrong]
    page = publish.write(sections, 0, tmp_path).read_text("utf-8")
    for text in ("| sinf ±100 |", "| sinf huge |", "| float32 to bfloat16 |", "C scalar"):
        assert text in page
    assert (tmp_path / "performance.png").read_bytes().startswith(b"\x89PNG")

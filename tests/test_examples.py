"""Every Python example runs as a user would run it. All but the demo assert their own results."""

import re
import sys

import pytest
from processes import ROOT, run

EXAMPLES = ROOT / "examples"
DEMO = EXAMPLES / "airy_diffraction.py"


def output_of(example, folder):
    return run(sys.executable, example, cwd=folder, PYTHONPATH=ROOT)


@pytest.mark.parametrize(
    "example", sorted(set(EXAMPLES.glob("*.py")) - {DEMO}), ids=lambda path: path.stem
)
def test_example_passes_its_checks(example, tmp_path):
    assert output_of(example, tmp_path)


def test_demo_finds_the_dark_ring_below_one_ulp(tmp_path):
    output = output_of(DEMO, tmp_path)
    first_zero_of_j1 = 3.8317060
    ring = re.search(r"dark ring is at x = ([\d.]+)", output)[1]
    assert float(ring) == pytest.approx(first_zero_of_j1, abs=1e-3)
    assert float(re.search(r"ascmath.j1f .* error ([\d.]+) ULP", output)[1]) < 1

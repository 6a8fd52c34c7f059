"""Every Python example runs as a user would run it. All but the demo assert their own results."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ascmath

EXAMPLES = Path(__file__).parent.parent / "examples"
DEMO = EXAMPLES / "airy_diffraction.py"


def run(example, folder):
    environment = os.environ | {"PYTHONPATH": str(Path(ascmath.__file__).parent.parent)}
    result = subprocess.run(
        [sys.executable, example],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize(
    "example", sorted(set(EXAMPLES.glob("*.py")) - {DEMO}), ids=lambda path: path.stem
)
def test_example_passes_its_checks(example, tmp_path):
    assert run(example, tmp_path)


def test_demo_finds_the_dark_ring_below_one_ulp(tmp_path):
    output = run(DEMO, tmp_path)
    first_zero_of_j1 = 3.8317060
    ring = re.search(r"dark ring is at x = ([\d.]+)", output)[1]
    assert float(ring) == pytest.approx(first_zero_of_j1, abs=1e-3)
    assert float(re.search(r"ascmath.j1f .* error ([\d.]+) ULP", output)[1]) < 1

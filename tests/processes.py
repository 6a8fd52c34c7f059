"""Runs other programs, and fails with their output."""

import os
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parent
ROOT = TESTS.parent


def attempt(*command, cwd=None, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    environment |= {name: str(value) for name, value in variables.items()}
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=cwd, env=environment, capture_output=True, text=True)


def run(*command, **options):
    finished = attempt(*command, **options)
    assert finished.returncode == 0, f"{command}\n{finished.stdout[-3000:]}\n{finished.stderr}"
    return finished.stdout


def attempt_python(code, **variables):
    return attempt(sys.executable, "-c", code, PYTHONPATH=f"{ROOT}:{TESTS}", **variables)


def run_python(code, **variables):
    return run(sys.executable, "-c", code, PYTHONPATH=f"{ROOT}:{TESTS}", **variables)

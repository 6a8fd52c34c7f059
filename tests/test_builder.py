"""A build that cannot work stops, and names the cause."""

import sys

import pytest
from processes import ROOT, attempt

from builder import FUNCTIONS, BuildError
from builder.kernels import find_kernels

OLD_GCC = "#!/bin/sh\nprintf '#define __GNUC__ 7\\n#define __linux__ 1\\n#define __LP64__ 1\\n'\n"


@pytest.mark.parametrize(("script", "cause"), [(None, "cannot run"), (OLD_GCC, "not supported")])
def test_a_missing_or_old_compiler_is_named(tmp_path, script, cause):
    compiler = tmp_path / "c++"
    if script:
        compiler.write_text(script)
        compiler.chmod(0o755)
    command = [sys.executable, "-m", "builder", "--prefix", tmp_path, "--work", tmp_path]
    finished = attempt(*command, cwd=ROOT, CXX=compiler)
    assert finished.returncode == 1
    assert cause in finished.stderr
    assert "apt install g++" in finished.stderr
    assert "Traceback" not in finished.stderr


def test_a_catalog_row_without_a_kernel_is_named():
    with pytest.raises(BuildError, match=r"defines absentf$"):
        find_kernels([FUNCTIONS["expf"], FUNCTIONS["logf"]._replace(kernel="absentf")])

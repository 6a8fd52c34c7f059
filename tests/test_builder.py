"""A compiler that cannot build the library stops the build with advice."""

import sys

import pytest
from processes import ROOT, attempt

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

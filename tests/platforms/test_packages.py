"""Every way to install works outside the checkout."""

import re
import shlex
import sys
import zipfile

import pytest
from processes import ROOT, attempt, run

EXAMPLE = ROOT / "examples/bessel_zero.c"
BESIDE_THE_ZERO = "J0(2.4048254) = 5.6434e-08"


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The wheel is built from the sdist."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)
    return folder


def test_the_wheel_is_abi3_and_typed_with_one_library(dist):
    (wheel,) = dist.glob("*-cp311-abi3-*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    for name in ("py.typed", "_ufuncs.pyi", "capi.pxd", "include/ascmath.h", "lib/libascmath.a"):
        assert f"ascmath/{name}" in names
    assert zipfile.ZipFile(wheel).read("ascmath/lib/libascmath.so") == b"INPUT(libascmath.so.0)\n"


@pytest.mark.parametrize("source", ["*.whl", "*.tar.gz", "git"])
def test_installed(dist, tmp_path, source):
    """The git URL installs what is committed."""
    run(sys.executable, "-m", "venv", tmp_path / "a venv")
    python, command = tmp_path / "a venv/bin/python", tmp_path / "a venv/bin/ascmath"
    requirement = f"git+{ROOT.as_uri()}" if source == "git" else next(dist.glob(source))
    run(python, "-m", "pip", "install", requirement, cwd=tmp_path)
    example = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)[1]
    run(python, "-I", "-c", example, cwd=tmp_path)
    flags = shlex.split(run(command, "config", "--cflags", "--libs", cwd=tmp_path))
    assert any(str(tmp_path) in flag for flag in flags)
    run("cc", EXAMPLE, *flags, "-o", tmp_path / "example")
    assert BESIDE_THE_ZERO in run(tmp_path / "example")


def test_pip_reports_a_missing_compiler(dist, tmp_path):
    command = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-cache-dir"]
    finished = attempt(*command, next(dist.glob("*.tar.gz")), cwd=tmp_path, CXX="absent++")
    assert finished.returncode
    assert "apt install g++" in finished.stdout + finished.stderr


def test_make_install_installs_the_c_parts_alone(tmp_path):
    prefix = tmp_path / "prefix"
    run("make", "install", f"PREFIX={prefix}", f"VENV={ROOT / 'build/platforms/venv'}", cwd=ROOT)
    assert sorted(path.name for path in prefix.iterdir()) == ["include", "lib"]
    assert (prefix / "lib/libascmath.so").resolve().name == "libascmath.so.0"
    folder = prefix / "lib/pkgconfig"
    flags = run("pkg-config", "--cflags", "--libs", "ascmath", PKG_CONFIG_PATH=folder)
    run("cc", EXAMPLE, *shlex.split(flags), "-o", tmp_path / "example")
    assert BESIDE_THE_ZERO in run(tmp_path / "example")

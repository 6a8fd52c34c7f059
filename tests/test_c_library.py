"""The C library, as C programs and other compiled neighbours use it."""

import ctypes
import platform
import re
import shlex
import shutil
import sys
from pathlib import Path

import cmake
import mpmath
import numpy as np
import pytest
from c_programs import PACKAGE, STRICT, compile_program
from operands import assert_same_bits, mixed_inputs, results_of
from processes import ROOT, attempt, run, run_python

import ascmath

EXAMPLE = ROOT / "examples/bessel_zero.c"
BESIDE_THE_ZERO = "J0(2.4048254) = 5.6434e-08"


def config(*options):
    return run(sys.executable, "-m", "ascmath", "config", *options, cwd=ROOT).strip()


def symbols(*arguments):
    listing = run("nm", "--format=just-symbols", *arguments)
    return {name.partition("@")[0] for name in listing.split()}


@pytest.fixture(scope="module")
def every_function(tmp_path_factory):
    return compile_program("every_function", tmp_path_factory.mktemp("c"))


@pytest.fixture(scope="module")
def digests(every_function):
    return run(every_function).splitlines()[1:]


@pytest.mark.parametrize("isa", ascmath.available_isas())
def test_every_form_gives_the_same_bits_on_every_path(every_function, digests, isa):
    assert run(every_function, ASCMATH_ISA=isa).splitlines() == [isa, *digests]


def test_casts_masks_and_rows_give_the_same_bits_on_every_path(tmp_path):
    program = compile_program("other_forms", tmp_path)
    outputs = {isa: run(program, ASCMATH_ISA=isa).splitlines() for isa in ascmath.available_isas()}
    for isa, lines in outputs.items():
        assert lines == [isa, *outputs["scalar"][1:]]


VECTOR_FLAGS = {
    "x86_64": [
        ("bN4", "-msse2", "scalar"),
        ("cN8", "-mavx", "avx2"),
        ("dN8", "-mavx2", "avx2"),
        ("eN16", "-mavx512f -mprefer-vector-width=512", "avx512"),
    ],
    "aarch64": [("nN4", "", "neon")],
}


@pytest.mark.skipif(not shutil.which("gcc"), reason="only GCC calls the vector variants")
@pytest.mark.parametrize(("variant", "flags", "needs"), VECTOR_FLAGS.get(platform.machine(), []))
def test_gcc_vectorises_a_plain_loop_with_the_same_bits(digests, tmp_path, variant, flags, needs):
    if needs not in ascmath.available_isas():
        pytest.skip(f"needs {needs}")
    program = compile_program("every_function", tmp_path, "-O3", *flags.split(), compiler="gcc")
    calls = {"v_asc_j0f", "vv_asc_powf", "vv_asc_jnf", "vvvv_asc_rnorm4df"}
    assert {f"_ZGV{variant}{call}" for call in calls} <= symbols("-u", program)
    for isa in {"scalar", ascmath.isa()}:
        assert run(program, ASCMATH_ISA=isa).splitlines()[1:] == digests


@pytest.mark.parametrize("name", ["threads", "no_threads", "control_bits"])
@pytest.mark.parametrize("static", [False, True])
def test_program(tmp_path, name, static):
    assert run(compile_program(name, tmp_path, static=static)) == "ok\n"


@pytest.mark.parametrize("header", sorted(path.name for path in (ROOT / "include").iterdir()))
@pytest.mark.parametrize("compiler", ["cc -xc -std=c99", "c++ -xc++ -std=c++17"])
def test_headers_compile_cleanly(compiler, header):
    path = Path(ascmath.get_include(), header)
    assert attempt(*compiler.split(), *STRICT, "-fsyntax-only", path).stderr == ""


def test_only_our_names_are_exported():
    for exported in (
        symbols("-D", "--defined-only", ascmath.get_library()),
        symbols("-g", "--defined-only", PACKAGE / "lib/libascmath.a") - {"ascmath.o:"},
    ):
        assert "asc_j0f_array" in exported
        assert {name for name in exported if not re.match(r"(_ZGV\w+_)?asc_", name)} == set()


def test_needs_neither_python_nor_a_cxx_runtime_nor_transcendentals():
    dynamic = run("readelf", "-d", ascmath.get_library())
    needed = re.findall(r"\(NEEDED\).*\[(lib\w+)", dynamic)
    assert set(needed) <= {"libc", "libm", "libpthread"}
    assert "soname: [libascmath.so.0]" in dynamic
    system_libm = ctypes.CDLL("libm.so.6")
    system_libc = ctypes.CDLL("libc.so.6")
    imported = symbols("-D", "-u", ascmath.get_library())
    from_libm = {n for n in imported if hasattr(system_libm, n) and not hasattr(system_libc, n)}
    assert all(re.fullmatch(r"(fma|floor|ceil|trunc|rint|sqrt)f?|fe\w+", n) for n in from_libm)


def test_c_example_links_by_config_flags(tmp_path):
    flags = shlex.split(config("--cflags", "--libs"))
    run("cc", "-std=c99", *STRICT, EXAMPLE, *flags, "-o", tmp_path / "example")
    assert BESIDE_THE_ZERO in run(tmp_path / "example")
    assert "python" not in run("readelf", "-d", tmp_path / "example").replace(str(PACKAGE), "")


@pytest.mark.skipif(not shutil.which("pkg-config"), reason="needs pkg-config")
def test_c_example_links_by_pkg_config(tmp_path):
    folder = config("--pkgconfigdir")
    flags = run("pkg-config", "--cflags", "--libs", "ascmath", PKG_CONFIG_PATH=folder)
    run("cc", EXAMPLE, *shlex.split(flags), "-o", tmp_path / "example")
    assert BESIDE_THE_ZERO in run(tmp_path / "example")


def test_c_example_links_by_cmake(tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.16)
        project(example C)
        find_package(ascmath {ascmath.__version__} REQUIRED)
        add_executable(shared "{EXAMPLE}")
        target_link_libraries(shared ascmath::ascmath)
        add_executable(static "{EXAMPLE}")
        target_link_libraries(static ascmath::static)
    """)
    program = Path(cmake.CMAKE_BIN_DIR, "cmake")
    run(program, "-B", "out", f"-Dascmath_DIR={config('--cmakedir')}", cwd=tmp_path)
    run(program, "--build", "out", cwd=tmp_path)
    for kind in ("shared", "static"):
        assert BESIDE_THE_ZERO in run(tmp_path / "out" / kind)


def test_simt_example(tmp_path):
    flags = shlex.split(config("--cflags", "--libs"))
    run("cc", "-std=c99", *STRICT, ROOT / "examples/simt_kernel.c", *flags, "-o", tmp_path / "simt")
    lines = ["silu(1) = 0.730957", "silu(27889) = 27888", "silu(110889) = 65504"]
    assert run(tmp_path / "simt").splitlines() == lines


def test_cython_example(tmp_path):
    folder = shutil.copytree(ROOT / "examples/cython_module", tmp_path / "module")
    run(sys.executable, "setup.py", "build_ext", "--inplace", cwd=folder, PYTHONPATH=ROOT)
    total = run(sys.executable, "-c", "import airy; print(airy.radial_sum(0.25, 40))", cwd=folder)
    expected = sum((8 * mpmath.besselj(1, i / 4) / i) ** 2 for i in range(1, 41))
    assert float(total) == pytest.approx(float(expected), rel=1e-6)


def test_an_unknown_path_prints_one_line_and_takes_the_best(every_function):
    finished = attempt(every_function, ASCMATH_ISA="sse9")
    assert finished.stdout.splitlines()[0] == ascmath.available_isas()[-1]
    assert finished.stderr.count("\n") == 1
    assert ", ".join(ascmath.available_isas()) in finished.stderr


@pytest.mark.parametrize("name", ["j0f", "tgammaf", "cosf"])
def test_ctypes_gives_the_ufuncs_bits(name):
    library = ctypes.CDLL(ascmath.get_library())
    (x,) = mixed_inputs(name, 1000)
    y = np.empty_like(x)
    pointers = [ctypes.c_void_p(array.ctypes.data) for array in (x, y)]
    getattr(library, f"asc_{name}_array")(*pointers, ctypes.c_size_t(x.size))
    assert_same_bits((y,), results_of(name, x))


def test_python_and_ctypes_share_one_library():
    code = """
import ctypes, ascmath
ctypes.CDLL(ascmath.get_library()).asc_set_num_threads(7)
print(ascmath.get_num_threads())
"""
    assert run_python(code) == "7\n"

"""Other processors, another compiler and the sanitizers give this build's bits.

Each needs a whole build of the library, kept under build/platforms, so `make test` omits them.
"""

import platform
import shutil
import sys
from functools import cache

import pytest
from c_programs import compile_program
from processes import ROOT, run

import ascmath

FOLDER = ROOT / "build/platforms"
DIGESTED = ["every_function", "other_forms"]
SELF_CHECKING = ["threads", "no_threads", "control_bits", "casts"]
OTHER = "aarch64" if platform.machine() == "x86_64" else "x86_64"


def need(program, package):
    if not shutil.which(program):
        pytest.fail(f"{program} is missing (Debian: apt install {package})", pytrace=False)


@cache
def library(name, compiler, flags=""):
    cross = f"g++-{OTHER.replace('_', '-')}-linux-gnu"
    need(compiler, cross if name == OTHER else "clang libclang-rt-dev")
    prefix = FOLDER / name
    command = [sys.executable, "-m", "builder", "--prefix", prefix, "--work", prefix / "work"]
    run(*command, cwd=ROOT, CXX=compiler, CXXFLAGS=flags)
    return prefix


@cache
def native(name):
    FOLDER.mkdir(parents=True, exist_ok=True)
    return compile_program(name, FOLDER / "native")


@cache
def expected(name):
    return run(native(name)).splitlines()[1:]


def emulator(machine, cpu):
    need(f"qemu-{machine}", "qemu-user")
    libraries = ["-L", f"/usr/{machine}-linux-gnu"] if machine == OTHER else []
    return [f"qemu-{machine}", *libraries, "-cpu", cpu]


def cross_compiled(name, folder, *flags):
    prefix = library(OTHER, f"{OTHER}-linux-gnu-g++")
    return compile_program(name, folder, *flags, compiler=f"{OTHER}-linux-gnu-gcc", prefix=prefix)


@pytest.mark.parametrize("name", DIGESTED)
@pytest.mark.parametrize(
    ("machine", "cpu", "forced", "isa"),
    [
        ("aarch64", "cortex-a53", "", "neon"),
        ("aarch64", "cortex-a53", "scalar", "scalar"),
        ("x86_64", "Nehalem", "", "scalar"),
        ("x86_64", "Haswell", "", "avx2"),
    ],
)
def test_emulated_processor(tmp_path, name, machine, cpu, forced, isa):
    program = cross_compiled(name, tmp_path) if machine == OTHER else native(name)
    output = run(*emulator(machine, cpu), program, ASCMATH_ISA=forced)
    assert output.splitlines() == [isa, *expected(name)]


@pytest.mark.parametrize(
    ("machine", "cpu", "flags"),
    [("aarch64", "cortex-a53", ""), ("x86_64", "Nehalem", ""), ("x86_64", "SandyBridge", "-mavx")],
)
def test_emulated_vector_variants(tmp_path, machine, cpu, flags):
    build = cross_compiled if machine == OTHER else compile_program
    program = build("every_function", tmp_path, "-O3", *flags.split())
    assert b"v_asc_j0f" in program.read_bytes()
    assert run(*emulator(machine, cpu), program).splitlines()[1:] == expected("every_function")


@pytest.mark.parametrize("name", SELF_CHECKING)
def test_program_on_the_other_architecture(tmp_path, name):
    output = run(*emulator(OTHER, "max"), cross_compiled(name, tmp_path))
    assert output == run(native(name))


def assert_agrees(program, name):
    if name in SELF_CHECKING:
        assert run(program) == run(native(name))
        return
    for isa in ascmath.available_isas():
        assert run(program, ASCMATH_ISA=isa).splitlines() == [isa, *expected(name)]


@pytest.mark.parametrize("name", DIGESTED + SELF_CHECKING)
def test_clang(tmp_path, name):
    prefix = library("clang", "clang++")
    assert_agrees(compile_program(name, tmp_path, compiler="clang", prefix=prefix), name)


def test_gcc_calls_the_vector_variants_that_clang_built(tmp_path):
    prefix = library("clang", "clang++")
    program = compile_program("every_function", tmp_path, "-O3", "-march=native", prefix=prefix)
    assert_agrees(program, "every_function")


@pytest.mark.parametrize("name", [*DIGESTED, "threads", "control_bits", "casts"])
def test_address_and_undefined_behaviour_sanitizers(tmp_path, name):
    flags = "-fsanitize=address,undefined -fno-sanitize=function,vptr -fno-sanitize-recover=all"
    # Marking the scope of each lane temporary would keep them all in memory, and slow the build.
    prefix = library("address", "clang++", f"{flags} -fno-sanitize-address-use-after-scope")
    program = compile_program(name, tmp_path, *flags.split(), compiler="clang", prefix=prefix)
    assert_agrees(program, name)


def test_thread_sanitizer(tmp_path):
    prefix = library("thread", "clang++", "-fsanitize=thread")
    program = compile_program(
        "threads", tmp_path, "-fsanitize=thread", compiler="clang", prefix=prefix
    )
    assert run(program) == "ok\n"

"""The compiler, the instruction sets that it targets, and their flags."""

import os
import shlex
import subprocess
from dataclasses import dataclass

from builder import BuildError

_ADVICE = (
    "ascmath needs GCC 12 or Clang 14, or later, for 64-bit Linux. Install one (Debian, Ubuntu: "
    "`apt install g++`; Fedora: `dnf install gcc-c++`), or name it in the CXX variable."
)
_AVX2 = "-mavx2 -mfma -mf16c"


@dataclass(frozen=True)
class Isa:
    name: str
    header: str
    flags: str = ""
    vectors: int = 1  # registers in flight, unless a file says otherwise
    lanes: int = 1  # in one register


SCALAR = Isa("scalar", "scalar.hpp")
# Not a path of its own: it serves scalar C calls wherever the AVX2 path may run.
SCALAR_FMA = Isa("scalar_fma", "scalar.hpp", _AVX2)
AVX2 = Isa("avx2", "avx2.hpp", _AVX2, 1, 8)
AVX512 = Isa("avx512", "avx512.hpp", f"{_AVX2} -mavx512f -mavx512dq -mavx512bw -mavx512vl", 2, 16)
NEON = Isa("neon", "neon.hpp", "", 1, 4)


@dataclass(frozen=True)
class Toolchain:
    command: str
    is_clang: bool
    isas: tuple[Isa, ...]  # slowest first

    @property
    def library_flags(self) -> str:
        """Given last, so that nothing in CXXFLAGS can change a result."""
        exact = "-fno-fast-math -ffp-contract=off -fno-math-errno -fno-trapping-math -fwrapv"
        # Polynomials' loops must unroll, however long, for their coefficients to be constants.
        unroll = (
            "-mllvm -unroll-threshold=4000 -fno-slp-vectorize"
            if self.is_clang
            else "--param max-completely-peel-times=64 --param max-completely-peeled-insns=8000 "
            "-fno-tree-slp-vectorize -fno-tree-loop-distribute-patterns"
        )
        if AVX2 in self.isas and not self.is_clang:
            unroll += " -mno-stv"  # or GCC moves scalar integer work to vector registers and back
        return (
            f"-std=c++17 -O3 -DNDEBUG {exact} {unroll} -fPIC -fno-exceptions -fno-rtti -fno-lto "
            "-fno-strict-aliasing -fno-semantic-interposition -fno-plt -ffunction-sections "
            "-fdata-sections -falign-functions=64 -Wno-psabi -DASC_NO_VECTOR_VARIANTS"
        )

    def program(self, name: str) -> str:
        """The binutils program that goes with this compiler, which may be a cross compiler."""
        return _output(self.command, f"-print-prog-name={name}").strip()


def _output(command: str, *arguments: str) -> str:
    line = [*shlex.split(command), *arguments]
    return subprocess.run(line, input="", capture_output=True, text=True, check=True).stdout


def find_toolchain() -> Toolchain:
    command = os.environ.get("CXX") or "c++"
    try:
        definitions = _output(command, "-dM", "-E", "-x", "c++", "-")
    except (OSError, subprocess.CalledProcessError) as error:
        raise BuildError(f"cannot run the C++ compiler `{command}`. {_ADVICE}") from error
    macros = dict(line[len("#define ") :].partition(" ")[::2] for line in definitions.splitlines())
    is_clang = "__clang__" in macros
    version, least = (macros["__clang_major__"], 14) if is_clang else (macros.get("__GNUC__"), 12)
    if int(version or 0) < least or not {"__linux__", "__LP64__"} <= macros.keys():
        raise BuildError(f"the C++ compiler `{command}` is not supported. {_ADVICE}")
    if "__x86_64__" in macros:
        return Toolchain(command, is_clang, (SCALAR, AVX2, AVX512))
    return Toolchain(command, is_clang, (SCALAR, NEON) if "__aarch64__" in macros else (SCALAR,))

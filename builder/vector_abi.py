"""The variants that the vector function ABI has GCC call, and how each reaches a kernel."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from builder.toolchain import AVX2, AVX512, NEON, Isa

if TYPE_CHECKING:
    from ascmath._catalog import Function


@dataclass(frozen=True)
class Variant:
    letter: str
    lanes: int
    flags: str  # all that the caller is known to support
    isa: Isa  # the path whose kernels it uses, if that one or a later one is active

    def symbol(self, function: "Function") -> str:
        return f"_ZGV{self.letter}N{self.lanes}{'v' * len(function.inputs)}_asc_{function.name}"

    def parameters(self, function: "Function") -> str:
        return ", ".join(
            f"Floats<{self.lanes}> {name}" if kind == "float" else self._integer(name)
            for name, kind in function.inputs
        )

    def arguments(self, function: "Function") -> str:
        return ", ".join(
            f"joined({name}, {name}_high)" if kind == "int" and self.letter == "c" else name
            for name, kind in function.inputs
        )

    def _integer(self, name: str) -> str:
        if self.letter == "c":  # AVX has integer instructions for half a register only
            return f"Ints<4> {name}, Ints<4> {name}_high"
        return f"Ints<{self.lanes}> {name}"


SSE2 = Variant("b", 4, "", AVX2)
VARIANTS = (
    SSE2,
    Variant("c", 8, "-mavx", AVX2),
    Variant("d", 8, "-mavx2", AVX2),
    Variant("e", 16, "-mavx512f", AVX512),
    Variant("n", 2, "", NEON),
    Variant("n", 4, "", NEON),
)

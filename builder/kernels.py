"""Finds each catalog function's kernel, and what else its file says about it."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from builder import ROOT, BuildError
from builder.toolchain import Isa

if TYPE_CHECKING:
    from ascmath._catalog import Function


@dataclass(frozen=True)
class KernelFile:
    path: Path
    names: frozenset[str]  # of its inline functions
    functions: "tuple[Function, ...]"

    @property
    def module(self) -> str:
        return f"ascmath.kernels.{self.path.stem}"

    def variant(self, function: "Function", suffix: str) -> str:
        """The name of an optional companion of the kernel, or ""."""
        name = f"{function.kernel}_{suffix}"
        return name if name in self.names else ""


def vectors_in_flight(source: Path, isa: Isa) -> int:
    """From the file's `# vectors: avx512=2, avx2=1` line, if it names this instruction set."""
    found = re.search(rf"^# vectors:.*\b{isa.name}=([124])\b", source.read_text("utf-8"), re.M)
    return int(found[1]) if found else isa.vectors


def find_kernels(functions: "list[Function]") -> list[KernelFile]:
    files = []
    for path in sorted((ROOT / "ascmath/kernels").glob("*.pxd")):
        names = frozenset(re.findall(r"^cdef inline .*?(\w+)\(", path.read_text("utf-8"), re.M))
        served = tuple(function for function in functions if function.kernel in names)
        if served:
            files.append(KernelFile(path, names, served))
    found = {function for file in files for function in file.functions}
    if missing := [function.kernel for function in functions if function not in found]:
        raise BuildError(f"no file in ascmath/kernels defines {', '.join(missing)}")
    return files


@cache
def misrounded_inputs() -> dict[tuple[str, int, str], list[str]]:
    """The hexadecimal inputs in midpoints.txt, by function, output and format."""
    lines = (ROOT / "ascmath/runtime/midpoints.txt").read_text("utf-8").splitlines()
    lists: dict[tuple[str, int, str], list[str]] = {}
    for name, output, format, *inputs in (li.split() for li in lines if li and li[0] != "#"):
        lists.setdefault((name, int(output), format), []).extend(inputs)
    return lists

"""Writes the build as a Ninja file: what is generated, translated, compiled and linked."""

import os
import shlex
import sys
import sysconfig
from pathlib import Path
from typing import TYPE_CHECKING

from ninja.ninja_syntax import Writer, escape

from builder import ROOT
from builder.kernels import KernelFile, find_kernels, vectors_in_flight
from builder.rendering import SONAME, TEMPLATES, VERSION, render, write_if_changed
from builder.signatures import has_vector_variants
from builder.toolchain import AVX2, SCALAR, SCALAR_FMA, Isa, Toolchain
from builder.vector_abi import SSE2, VARIANTS

if TYPE_CHECKING:
    from ascmath._catalog import Function

_DIRECTIVES = "cdivision=True,boundscheck=False,wraparound=False,auto_pickle=False"
_OLDEST_PYTHON = "0x030B0000"


def _relative(path: Path) -> str:
    return os.path.relpath(path, ROOT)


def _quoted(text: object) -> str:
    return str(escape(shlex.quote(str(text))))


class Graph:
    """Paths in the file are relative to the project's root, where Ninja runs."""

    def __init__(self, writer: Writer, toolchain: Toolchain, work: Path) -> None:
        self.writer = writer
        self.toolchain = toolchain
        self.work = work
        self.objects: list[str] = []
        self.scalar_paths = [SCALAR, SCALAR_FMA] if AVX2 in toolchain.isas else [SCALAR]
        self._add_rules()

    def _add_rules(self) -> None:
        writer, toolchain = self.writer, self.toolchain
        compiler = escape(f"{toolchain.command} {os.environ.get('CXXFLAGS', '')}")
        # No C++ runtime is used, and this keeps it from being linked.
        linker = f"{compiler} {escape(os.environ.get('LDFLAGS', ''))} -shared -Wl,--as-needed"
        includes = f"-I. -Iinclude -isystem {_quoted(sysconfig.get_path('include'))}"
        writer.variable("builddir", _relative(self.work))
        writer.rule(
            "cython",
            f"{_quoted(sys.executable)} -m cython -3 --cplus -M -I. --fast-fail -X {_DIRECTIVES} "
            "--module-name $module $in -o $out",
            "Translating $in",
            depfile="$out.dep",
        )
        writer.rule(
            "compile",
            f"{compiler} {includes} $flags -MMD -MF $out.d -c $in -o $out",
            "Compiling $out",
            depfile="$out.d",
        )
        writer.rule("link", f"{linker} $in $flags -o $out", "Linking $out")
        # One object, in which only the public names are global.
        keep = "-w -G 'asc_*' -G '_ZGV*_asc_*' --strip-unneeded"
        writer.rule(
            "archive",
            f"{_quoted(toolchain.program('ld'))} -r --force-group-allocation $in -o $merged && "
            f"{_quoted(toolchain.program('objcopy'))} {keep} $merged && rm -f $out && "
            f"{_quoted(toolchain.program('ar'))} rcsD $out $merged",
            "Archiving $out",
        )

    def _generate(self, template: Path, name: str, **names: object) -> Path:
        return write_if_changed(self.work / "generated" / name, render(template, **names))

    def _translate(self, source: Path, module: str = "unit") -> str:
        target = _relative(self.work / "cython" / f"{source.parent.name}_{source.stem}.cpp")
        self.writer.build(target, "cython", _relative(source), variables={"module": module})
        return target

    def _compile(self, source: str, suffix: str, flags: str) -> str:
        target = _relative(self.work / "objects" / f"{Path(source).stem}.{suffix}.o")
        self.writer.build(target, "compile", source, variables={"flags": flags})
        return target

    def _add_unit(self, source: Path, isas: list[Isa], settings: Path, flags: str = "") -> None:
        translated = self._translate(source)
        for isa in isas:
            definitions = {
                "ISA": isa.name,
                "LANES_HEADER": f'"{isa.header}"',
                "VECTORS": vectors_in_flight(settings, isa),
                "HAS_LOOPS": int(isa != SCALAR_FMA),
                "PRECEDES_DISPATCH": int(isa == SCALAR and SCALAR_FMA in self.scalar_paths),
            }
            defines = " ".join(_quoted(f"-D{name}={value}") for name, value in definitions.items())
            line = f"{self.toolchain.library_flags} {isa.flags} {defines} {flags}"
            line += " -include ascmath/runtime/prelude.h"
            self.objects.append(self._compile(translated, isa.name, line))

    def _sources(self, folder: Path) -> list[Path]:
        templates = sorted(folder.glob("*.pyx.in"))
        generated = [self._generate(path, f"{folder.name}_{path.stem}") for path in templates]
        return sorted(folder.glob("*.pyx")) + generated

    def _add_kernels(self, files: list[KernelFile]) -> None:
        isas = [*self.toolchain.isas, *self.scalar_paths[1:]]
        for file in files:
            loops = self._generate(TEMPLATES / "loops.pyx.in", f"{file.path.stem}.pyx", file=file)
            self._add_unit(loops, isas, file.path)

    def _add_runtime(self, files: list[KernelFile]) -> None:
        isas = list(self.toolchain.isas)
        table = self._generate(
            TEMPLATES / "functions.pyx.in",
            "functions.pyx",
            served=[(file, function) for file in files for function in file.functions],
            isas=isas,
            scalar_paths=[isa.name for isa in self.scalar_paths],
            lanes=lambda file, isa: isa.lanes * vectors_in_flight(file.path, isa),
        )
        each = " ".join(f"X({isa.name}, __VA_ARGS__)" for isa in isas)
        flags = _quoted(f"-DFOR_EACH_ISA(X,...)={each}") + " " + _quoted(f'-DVERSION="{VERSION}"')
        for source in [table, *self._sources(ROOT / "ascmath/runtime")]:
            self._add_unit(source, [SCALAR], source, flags)
        for source in self._sources(ROOT / "ascmath/runtime/per_isa"):
            self._add_unit(source, isas, source)

    def _add_vector_variants(self, files: list[KernelFile]) -> None:
        functions = [row for file in files for row in file.functions if has_vector_variants(row)]
        for variant in VARIANTS:
            if variant.isa in self.toolchain.isas:
                source = self._generate(
                    TEMPLATES / "vector_abi.cpp.in",
                    f"vector_abi_{variant.letter}{variant.lanes}.cpp",
                    functions=functions,
                    variant=variant,
                    rank=self.toolchain.isas.index(variant.isa),
                    SSE2=SSE2,
                )
                flags = f"{self.toolchain.library_flags} {variant.flags}"
                self.objects.append(self._compile(_relative(source), "abi", flags))

    def add_library(self, functions: "list[Function]", folder: Path) -> None:
        files = find_kernels(functions)
        self._add_runtime(files)
        self._add_kernels(files)
        self._add_vector_variants(files)
        exports = _relative(self._generate(TEMPLATES / "exports.map.in", "exports.map"))
        # nodelete: the pool's threads outlive a dlclose.
        flags = (
            f"-Wl,-soname,{SONAME},--version-script={_quoted(exports)},--gc-sections "
            "-Wl,-Bsymbolic-functions,-z,nodelete -pthread -lm"
        )
        if "-fsanitize" not in os.environ.get("CXXFLAGS", ""):
            flags += " -Wl,-z,defs"
        shared, static = _relative(folder / SONAME), _relative(folder / "libascmath.a")
        self.writer.build(shared, "link", self.objects, exports, variables={"flags": flags})
        merged = _quoted(_relative(self.work / "ascmath.o"))
        self.writer.build(static, "archive", self.objects, variables={"merged": merged})

    def add_extension_modules(self, package: Path) -> None:
        import numpy  # the C library alone builds without it

        flags = (
            f"-std=c++17 -O2 -DNDEBUG -fPIC -fwrapv -fno-strict-aliasing -fno-exceptions "
            f"-isystem {_quoted(numpy.get_include())} -DPy_LIMITED_API={_OLDEST_PYTHON} "
            "-DNPY_NO_DEPRECATED_API=NPY_2_0_API_VERSION -DNPY_TARGET_VERSION=NPY_2_2_API_VERSION "
        ) + _quoted('-DCYTHON_EXTERN_C=extern "C"')
        for source in sorted((ROOT / "ascmath").glob("*.pyx")):
            translated = self._translate(source, f"ascmath.{source.stem}")
            self.writer.build(
                _relative(package / f"{source.stem}.abi3.so"),
                "link",
                [self._compile(translated, "python", flags), _relative(package / "lib" / SONAME)],
                variables={"flags": _quoted("-Wl,-rpath,$ORIGIN/lib")},
            )

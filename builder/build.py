"""Runs the build, and lays out `include/` and `lib/` under a prefix."""

import io
import os
import subprocess
import sysconfig
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

import ninja
from ninja.ninja_syntax import Writer

from builder import FUNCTIONS, ROOT, BuildError
from builder.graph import Graph
from builder.rendering import SONAME, TEMPLATES, render, write_if_changed
from builder.toolchain import find_toolchain

_PACKAGE_FILES = (
    "pkgconfig/ascmath.pc",
    "cmake/ascmath/ascmathConfig.cmake",
    "cmake/ascmath/ascmathConfigVersion.cmake",
)


def _lay_out(prefix: Path, in_package: bool) -> None:
    for header in (ROOT / "include").glob("*.h"):
        write_if_changed(prefix / "include" / header.name, header.read_text("utf-8"))
    for name in _PACKAGE_FILES:
        write_if_changed(prefix / "lib" / name, render(TEMPLATES / f"{Path(name).name}.in"))
    link = prefix / "lib/libascmath.so"
    if in_package:
        # A wheel would turn a symbolic link into a second copy, with its own thread pool.
        write_if_changed(link, f"INPUT({SONAME})\n")
    elif not link.is_symlink():
        link.symlink_to(SONAME)


def build(
    prefix: Path,
    work: Path,
    *,
    in_package: bool = True,
    only: Collection[str] = (),
    isas: Collection[str] = (),
) -> None:
    """Builds into `prefix`: the Python package's folder, or else a home for the C parts alone.

    `only` and `isas` shorten a developer's build to those functions and vector paths.
    """
    toolchain = find_toolchain()
    if not (Path(sysconfig.get_path("include")) / "Python.h").exists():
        raise BuildError("Python.h is missing. Install Python's headers (Debian: python3-dev).")
    if isas:
        kept = tuple(isa for isa in toolchain.isas if isa.name in {"scalar", *isas})
        toolchain = replace(toolchain, isas=kept)
    text = io.StringIO()
    graph = Graph(Writer(text, width=10_000), toolchain, work)
    rows = [FUNCTIONS[name] for name in only or FUNCTIONS]
    graph.add_library([row for row in rows if not row.is_gufunc], prefix / "lib")
    if in_package:
        graph.add_extension_modules(prefix)
    plan = write_if_changed(work / "build.ninja", text.getvalue())
    jobs = len(os.sched_getaffinity(0))
    command = [str(Path(ninja.BIN_DIR) / "ninja"), "-f", str(plan), f"-j{jobs}"]
    if subprocess.run(command, cwd=ROOT).returncode:
        raise BuildError("the build failed; see the messages above.")
    _lay_out(prefix, in_package)

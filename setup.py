"""Has setuptools run the build in `builder/`. The metadata is in pyproject.toml."""

import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError

sys.path.insert(0, str(Path(__file__).parent))

from builder import ROOT, BuildError
from builder.build import build


class BuildLibraryAndModules(build_ext):
    def run(self) -> None:
        parent = ROOT if self.inplace else Path(self.build_lib).resolve()
        try:
            build(parent / "ascmath", ROOT / "build/work")
        except BuildError as error:
            raise CompileError(str(error)) from error


setup(
    # Naming one module is what makes the wheel a binary one.
    ext_modules=[Extension("ascmath._core", [], py_limited_api=True)],
    cmdclass={"build_ext": BuildLibraryAndModules},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)

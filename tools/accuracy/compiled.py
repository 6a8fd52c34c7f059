"""Builds the screening loops for this CPU on first use."""

import platform
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

WORK_FOLDER = Path(__file__).parents[2] / "build" / "accuracy"

_FLAGS = ["-O3", "-g0", "-march=native", "-fno-trapping-math", "-fno-wrapv"]


@cache
def loops() -> ModuleType:
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    folder = str(WORK_FOLDER / platform.node())
    source = Path(__file__).with_name("_scan.pyx")
    extension = Extension("_scan", [str(source)], extra_compile_args=_FLAGS)
    distribution = Distribution({"ext_modules": cythonize(extension, build_dir=folder, quiet=True)})
    build = distribution.get_command_obj("build_ext")
    build.build_lib = build.build_temp = folder
    distribution.run_command("build_ext")
    spec = spec_from_file_location("_scan", build.get_outputs()[0])
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module

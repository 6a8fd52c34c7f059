"""Builds airy.pyx: `python setup.py build_ext --inplace`."""

import os

from Cython.Build import cythonize
from setuptools import Extension, setup

import ascmath

library_folder = os.path.dirname(ascmath.get_library())
airy = Extension(
    "airy",
    ["airy.pyx"],
    include_dirs=[ascmath.get_include()],
    libraries=["ascmath"],
    library_dirs=[library_folder],
    runtime_library_dirs=[library_folder],
)
# Cython cannot find an editable install by itself.
setup(ext_modules=cythonize([airy], include_path=[os.path.dirname(ascmath.__path__[0])]))

"""Builds the C library and the extension modules: templates, then Cython, then a C++ compiler.

`python -m builder` builds in place, incrementally; setup.py and the Makefile call the same code.
"""

import runpy
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ascmath._catalog import Function
    from ascmath._named_casts import NamedCast

ROOT = Path(__file__).resolve().parent.parent

# Importing the package would need the very modules that are about to be built.
FUNCTIONS: "dict[str, Function]" = runpy.run_path(str(ROOT / "ascmath/_catalog.py"))["FUNCTIONS"]
NAMED_CASTS: "dict[str, NamedCast]" = runpy.run_path(str(ROOT / "ascmath/_named_casts.py"))[
    "NAMED_CASTS"
]


class BuildError(Exception):
    """The build cannot go on; the message says what to do."""

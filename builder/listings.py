"""Rewrites the committed files that list the catalog's functions: `python -m builder.listings`."""

import re
import textwrap
from pathlib import Path

from builder import ROOT
from builder.rendering import TEMPLATES, render, write_if_changed

_LISTINGS = {
    "include/ascmath.h": "ascmath.h.in",
    "ascmath/_ufuncs.pyi": "ufuncs.pyi.in",
    "docs/functions.md": "functions.md.in",
    "ascmath/capi.pxd": "capi.pxd.in",
    "include/ascmath_ascend.h": "ascmath_ascend.h.in",
    "ascmath/_named_ufuncs.pyi": "named_ufuncs.pyi.in",
}


def _natural_order(name: str) -> str:
    """The order that ruff wants in `__all__`."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(3), name)


def _wrapped(declaration: str) -> str:
    if len(declaration) <= 96:
        return f"    {declaration}"
    head, _, parameters = declaration.partition("(")
    return f"    {head}(\n{textwrap.indent(textwrap.fill(parameters, 92), ' ' * 8)}"


def listings() -> dict[Path, str]:
    return {
        ROOT / path: render(TEMPLATES / template, natural_order=_natural_order, wrapped=_wrapped)
        for path, template in _LISTINGS.items()
    }


if __name__ == "__main__":
    for path, text in listings().items():
        write_if_changed(path, text)

"""Fills in Tempita templates."""

import tomllib
from pathlib import Path
from typing import Any

from Cython import Tempita

from builder import FUNCTIONS, NAMED_CASTS, ROOT, loops, signatures

TEMPLATES = ROOT / "builder/templates"
VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
SONAME = "libascmath.so.0"


def render(template: Path, **names: Any) -> str:
    known = (
        vars(signatures)
        | vars(loops)
        | {"FUNCTIONS": FUNCTIONS, "NAMED_CASTS": NAMED_CASTS}
        | {"VERSION": VERSION, "SONAME": SONAME}
    )
    text = template.read_text("utf-8")
    return str(Tempita.Template(text, name=str(template)).substitute(known | names))


def write_if_changed(path: Path, text: str) -> Path:
    """An unchanged file keeps its time stamp, so nothing that depends on it is rebuilt."""
    if not path.exists() or path.read_text("utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return path

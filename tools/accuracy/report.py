"""Writes the accuracy page from the records."""

import math
from pathlib import Path

from ascmath._catalog import FUNCTIONS, Function

from .check import format_inputs
from .records import load

PAGE = Path(__file__).parents[2] / "docs" / "accuracy.md"
_INTRODUCTION = Path(__file__).with_name("introduction.md")
_LONGEST_INPUT = 70


def _row(function: Function) -> str:
    record = load(function)
    if record is None:
        return f"| `{function.name}` | not checked | | |"
    checked = "all 2^32" if record.digest else f"{record.inputs_checked:,} sampled"
    if function.exact:
        error = "correctly rounded" if record.worst_error else "exact"
        return f"| `{function.name}` | {error} | | {checked} |"
    where = format_inputs(record.worst_inputs[0])
    if len(where) > _LONGEST_INPUT:
        where = f"a vector of {len(record.worst_inputs[0][0])}"
    error = f"{math.floor(record.worst_error * 1000) / 1000:.3f}"
    return f"| `{function.name}` | {error} | {where} | {checked} |"


def page() -> str:
    lines, family = [_INTRODUCTION.read_text().rstrip()], ""
    for function in FUNCTIONS.values():
        if function.family != family:
            family = function.family
            lines += ["", f"### {family}", ""]
            lines += ["| Function | Worst error (ULP) | At | Inputs checked |", "|---|---|---|---|"]
        lines.append(_row(function))
    return "\n".join(lines) + "\n"

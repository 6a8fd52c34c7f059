"""Rows as text."""

import math
from collections.abc import Sequence
from statistics import geometric_mean
from typing import NamedTuple

from bench.rows import GROUPS, Group, Row, Timing


def figure(value: float) -> str:
    """Three significant digits, in plain notation."""
    return f"{value:.{max(0, 2 - math.floor(math.log10(value)))}f}" if value > 0 else "0"


def error_figure(error: float) -> str:
    if error < 10:
        # Round down, so that an error just below 1 does not read as 1.
        return f"{math.floor(error * 100 + 1e-6) / 100:.2f}" if error else "0"
    return f"{error:.0f}" if error < 1e4 else f"{error:.0e}".replace("e+0", "e").replace("e+", "e")


def timing_text(timing: Timing) -> str:
    error = "" if math.isnan(timing.error) else f" ({error_figure(timing.error)})"
    return figure(timing.time) + error


def row_text(row: Row) -> str:
    """One line: our time, the verdict, then the others from fastest to slowest."""
    ours = timing_text(row.ours) if row.ours else "not built"
    verdict = f"{row.ratio:.2f}x {row.against}" if row.ratio else ""
    if row.against and row.target:
        verdict += f", needs {figure(row.others[row.against].time / row.target)}"
    mark = "WRONG" if row.is_wrong else "short" if row.attainment < 1 else ""
    others = sorted(row.others.items(), key=lambda item: item[1].time)
    peers = "  ".join(f"{name} {timing_text(timing)}" for name, timing in others)
    subject = f"{row.name} {row.conditions}" + f" [{row.unit}]" * (row.unit != "ns")
    return f"{subject:<32} {ours:<14} {mark:<5} {verdict.lstrip(', '):<27} {peers}".rstrip()


class Summary(NamedTuple):
    group: Group
    rows: int
    short: int
    lowest: float
    mean: float

    @property
    def mean_is_short(self) -> bool:
        return self.mean < (self.group.mean or 0)


def summarise(rows: Sequence[Row]) -> list[Summary]:
    summaries = []
    for key, group in GROUPS.items():
        members = [row for row in rows if row.group == key]
        if ratios := [row.ratio for row in members if row.ratio]:
            short = sum(row.attainment < 1 for row in members)
            summaries.append(
                Summary(group, len(ratios), short, min(ratios), geometric_mean(ratios))
            )
    return summaries


def shortfall_text(rows: Sequence[Row]) -> str:
    """Every row, wrong results first and then by how far it falls short, and the means."""
    ranked = sorted(rows, key=lambda row: (not row.is_wrong, row.attainment))
    lines = [*map(row_text, ranked), "", f"{'':<36} rows short  lowest    mean  target"]
    for summary in summarise(rows):
        group, count, short, lowest, mean = summary
        target = f"{group.mean:>7g}" + " short" * summary.mean_is_short if group.mean else ""
        lines.append(
            f"{group.title:<36} {count:>4} {short:>5} {lowest:>7.2f} {mean:>7.2f} {target}"
        )
    if wrong := sum(row.is_wrong for row in rows):
        lines.append(f"{wrong} rows gave WRONG results")
    return "\n".join(line.rstrip() for line in lines)

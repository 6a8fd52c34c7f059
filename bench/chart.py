"""The chart of docs/performance.md."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bench.report import figure
from bench.rows import GROUPS, Row

_BAR, _DOT = "#2f6fad", "#e08a1e"
_TICKS = (0.25, 0.5, 1, 2, 4, 10, 30, 100)


def _draw_group(axes: Any, key: str, rows: Sequence[Row]) -> None:
    """Bars grow from 1, so a loss points left."""
    bars = sorted(
        (row.ratio, min(other.time for other in row.others.values()) / row.ours.time, row.name)
        for row in rows
        if row.group == key and row.ours and row.ratio
    )
    group = GROUPS[key]
    axes.set_title(f"{group.title}\nagainst {group.against}", loc="left", fontsize=10)
    if not bars:
        return
    ratios, fastest, names = zip(*bars, strict=True)
    lengths = [ratio - 1 for ratio in ratios]
    axes.barh(names, lengths, left=1, height=0.62, color=_BAR, label="against the peer named")
    for ratio, name in zip(ratios, names, strict=True):
        place = (max(ratio, 1), name)
        axes.annotate(figure(ratio), place, (5, 0), textcoords="offset points", va="center", size=8)
    if apart := [(least, name) for ratio, least, name in bars if least < ratio]:
        label = "against the fastest peer at any accuracy, where that is another"
        axes.scatter(*zip(*apart, strict=True), s=20, color=_DOT, zorder=3, label=label)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xscale("log")
    axes.set_xticks(_TICKS, [f"{tick:g}×" for tick in _TICKS])
    axes.minorticks_off()
    axes.set(xlim=(min(1, *fastest) / 1.2, max(1, *ratios) * 1.6), ylim=(-0.7, len(names) - 0.3))
    axes.grid(axis="x", color="0.9")
    axes.set_axisbelow(True)
    axes.tick_params(length=0, labelsize=9)
    axes.spines[:].set_visible(False)


def draw_chart(rows: Sequence[Row], path: Path) -> None:
    from matplotlib.figure import Figure  # Slow to import, and only publishing needs it.

    chart = Figure(figsize=(10, 8.5), layout="constrained")
    layout = [["special", "elementary"], ["composed", "elementary"]]
    panels = chart.subplot_mosaic(layout, height_ratios=(14, 11))  # type: ignore[arg-type]
    for key, axes in panels.items():
        _draw_group(axes, key, rows)
    chart.suptitle("The peer's time over ascmath's: one thread, 16,000 float32 elements")
    handles, labels = panels["elementary"].get_legend_handles_labels()
    chart.legend(handles, labels, loc="outside lower center", ncols=2, frameon=False)
    chart.savefig(path, dpi=100)

"""Writes docs/performance.md and its chart from a run of the suite."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from string import Template

import ascmath
from ascmath._catalog import FUNCTIONS
from bench import libraries, mkl
from bench.chart import draw_chart
from bench.report import figure, summarise, timing_text
from bench.rows import Row

_HERE = Path(__file__).resolve().parent
DOCS = _HERE.parent / "docs"
_DIRECT_MKL = """
On this CPU MKL itself would choose its generic SSE2 kernels, so the benchmark calls those that it
runs on an Intel CPU directly. PyTorch has its own copy of MKL, which does run the generic ones.
"""


def _table(header: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    text = [f"| {' | '.join(line)} |" for line in (header, *lines)]
    return "\n".join([text[0], "|---" * len(header) + "|", *text[1:]])


def _ratio(value: float | None, is_short: bool) -> str:
    if value is None:
        return ""
    text = f"{value:.2f}" if value < 1 else figure(value)
    return f"**{text}**" if is_short else text


def _row_ratio(row: Row) -> str:
    return _ratio(row.ratio, row.attainment < 1)


def _summary(rows: Sequence[Row]) -> str:
    header = ("Group", "Against", "Rows", "Short", "Lowest", "Target", "Geometric mean", "Target")
    lines = []
    for summary in summarise(rows):
        group, count, short, lowest, mean = summary
        if group.each or group.mean:
            lowest_text = _ratio(lowest, lowest < (group.each or 0))
            each, target = (f"{value:g}" if value else "" for value in (group.each, group.mean))
            cells = (lowest_text, each, _ratio(mean, summary.mean_is_short), target)
        else:
            cells = (_ratio(lowest, short > 0), "", _ratio(mean, False), "")
        lines.append((group.title, group.against, str(count), str(short), *cells))
    return _table(header, lines)


def _everyday_range(row: Row) -> str:
    function = FUNCTIONS[row.name]
    ranges = dict.fromkeys(function.everyday[function.takes_order :])
    return ", ".join(f"±{high:g}" if low == -high else f"{low:g}..{high:g}" for low, high in ranges)


def _timings(rows: Sequence[Row], shows_range: bool = False) -> str:
    """A line for each row, with a column for each peer."""
    others = [
        name for name in (*libraries.PEERS, "one thread") if any(name in r.others for r in rows)
    ]
    lines = [
        (
            f"{row.name} {_everyday_range(row) if shows_range else row.conditions}".strip(),
            timing_text(row.ours),
            *(timing_text(row.others[name]) if name in row.others else "" for name in others),
            f"{_row_ratio(row)} {row.against if row.against and len(others) > 1 else ''}".strip(),
        )
        for row in rows
        if row.ours
    ]
    return _table(("", "ascmath", *others, "Ratio"), lines)


def _ratios(rows: Sequence[Row]) -> str:
    """A line for each name, with a column of ratios for each condition."""
    cells = {(row.name, row.conditions): _row_ratio(row) for row in rows}
    names = dict.fromkeys(row.name for row in rows)
    columns = dict.fromkeys(row.conditions for row in rows)
    lines = [(name, *(cells.get((name, column), "") for column in columns)) for name in names]
    return _table(("", *columns), lines)


def _limits(rows: Sequence[Row]) -> str:
    lines = []
    for row in rows:
        assert row.ours
        measured = f"{figure(row.ours.time)} {row.unit}"
        limit = f"{row.others['limit'].time:g} {row.unit}"
        measured = f"**{measured}**" if row.attainment < 1 else measured
        lines.append((f"{row.name}, {row.conditions}", measured, limit))
    return _table(("", "Measured", "Limit"), lines)


def write(sections: dict[str, list[Row]], seed: int, folder: Path = DOCS) -> Path:
    def rows_of(*names: str) -> list[Row]:
        return [row for name in names for row in sections.get(name, [])]

    everyday, casts = rows_of("everyday"), rows_of("casts")
    wrong = "; ".join(f"{r.name} {r.conditions}" for r in rows_of(*sections) if r.is_wrong)
    page = Template((_HERE / "performance.template.md").read_text("utf-8")).substitute(
        {
            group: _timings([row for row in everyday if row.group == group], shows_range=True)
            for group in ("special", "elementary", "composed", "exact")
        },
        machine=libraries.describe_machine(),
        isa=ascmath.isa(),
        seed=seed,
        peers=", ".join(map(libraries.describe, libraries.PEERS)),
        mkl_note=_DIRECT_MKL if libraries.load("mkl") and mkl.withheld_kernels() else "",
        wrong=f"**Wrong results: {wrong}.**" if wrong else "Ours were all as accurate as promised.",
        summary=_summary(rows_of(*sections)),
        huge=_timings(rows_of("huge")),
        inputs=_ratios(rows_of("distributions", "layouts")),
        shapes=_timings(rows_of("shapes")),
        interfaces=_ratios(rows_of("narrow", "c", "sizes", "avx2")),
        casts=_timings([row for row in casts if row.group != "rounding"]),
        modes=_ratios([row for row in casts if row.group == "rounding"]),
        threads=_timings(rows_of("threads")),
        limits=_limits(rows_of("limits")),
    )
    folder.mkdir(exist_ok=True)
    path = folder / "performance.md"
    path.write_text(page, "utf-8")
    draw_chart(everyday, folder / "performance.png")
    return path

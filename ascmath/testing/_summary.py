"""A comparison's report, for people and as JSON."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ._compare import HISTOGRAM_EDGES, Case, Tally

_BAR_WIDTH = 40
_ROW_VALUES_SHOWN = 4


def _strict(value: Any) -> Any:
    """JSON has no NaN or infinity, so they become the strings that float() reads."""
    if isinstance(value, list):
        return [_strict(item) for item in value]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def _case_dict(case: Case) -> dict[str, Any]:
    fields = {"index": case.position} | case._asdict()
    del fields["position"], fields["ulp" if case.kind else "kind"]
    return {key: _strict(value) for key, value in fields.items()}


def as_dict(tally: Tally) -> dict[str, Any]:
    bins = zip([*HISTOGRAM_EDGES, "inf"], tally.histogram.tolist(), strict=True)
    return {
        "function": tally.dataset.function.name,
        "dtype": tally.dataset.dtype.name,
        "count": tally.dataset.count,
        "limit": tally.limit,
        "passed": tally.passed,
        "over_limit": tally.over_limit,
        "max_ulp": tally.max_error,
        "mean_ulp": tally.mean_error,
        "histogram": [{"up_to": edge, "count": count} for edge, count in bins],
        "worst": [_case_dict(case) for case in tally.worst],
        "mismatch_counts": dict(tally.mismatch_counts),
        "mismatches": [_case_dict(case) for case in tally.mismatches],
    }


def ulp_text(error: float) -> str:
    return f"{error:.3f}" if error < 1000 else f"{error:,.0f}"


def _number(value: Any) -> str:
    if isinstance(value, list):
        more = ["..."] if len(value) > _ROW_VALUES_SHOWN else []
        return f"[{', '.join([*map(_number, value[:_ROW_VALUES_SHOWN]), *more])}]"
    return f"{value:.9g}" if isinstance(value, float) else str(value)


def _table(tally: Tally, cases: Sequence[Case], last_heading: str) -> list[str]:
    function = tally.dataset.function
    rows = [["index", *(operand.name for operand in function.inputs), "actual", "exact"]]
    rows[0].append(last_heading)
    for case in cases:
        index = f"{case.position}" + (f" {case.output}" if len(function.outputs) > 1 else "")
        numbers = map(_number, [*case.inputs, case.actual, case.exact])
        rows.append([index, *numbers, case.kind or ulp_text(case.ulp)])
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    return ["".join(map(str.rjust, row, widths)) for row in rows]


def _histogram(counts: list[int]) -> list[str]:
    labels = [f"{low:g} to {high:g}" for low, high in pairwise([0, *HISTOGRAM_EDGES])]
    labels.append(f"over {HISTOGRAM_EDGES[-1]}")
    used = max((k + 1 for k, count in enumerate(counts) if count), default=0)
    width = len(f"{max(counts):,}")
    return [
        f"{label:>14}  {count:>{width},}  {'#' * -(-_BAR_WIDTH * count // max(counts))}".rstrip()
        for label, count in zip(labels[:used], counts, strict=False)
    ]


def as_text(tally: Tally) -> str:
    dataset = tally.dataset
    guess = f" (raw files read as {dataset.dtype}; --dtype changes that)"
    others = " and ".join(sorted(dataset.input_formats - {dataset.dtype.name}))
    lines = [
        f"{dataset.function.name}, {dataset.count:,} {dataset.dtype} results"
        + (f" of {others} inputs" if others else "")
        + (guess if dataset.is_guess else ""),
        f"Worst error {ulp_text(tally.max_error)} ULP, mean {ulp_text(tally.mean_error)} ULP",
        "",
        "Errors in ULP",
        *_histogram(tally.histogram.tolist()),
    ]
    if tally.worst:
        lines += ["", "Worst inputs", *_table(tally, tally.worst, "ULP")]
    counts = ", ".join(f"{count:,} {kind}" for kind, count in tally.mismatch_counts.items())
    lines += ["", f"Special-value mismatches: {counts or 'none'}"]
    if tally.mismatches:
        lines += _table(tally, tally.mismatches, "kind")
    verdict = "PASS: none" if tally.passed else f"FAIL: {tally.over_limit:,}"
    return "\n".join([*lines, "", f"{verdict} over the limit of {tally.limit:g} ULP"])

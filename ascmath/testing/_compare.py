"""Tallies the errors of a kernel's results, in memory that does not grow with their number."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._files import Dataset
from ._judge import Verdict, judge, keep_freed_memory
from ._reference import import_optional

HISTOGRAM_EDGES = (0.5, 1, 2, 4, 16, 256, 65536)
WRONG_ZERO = "wrong sign of zero"
_PIECE = 1 << 15
_CASES_KEPT = 10
_PLOTTED_GROUPS = 10_000


class Case(NamedTuple):
    """One result. ``kind`` names a special-value mismatch, and is empty otherwise."""

    position: list[int]
    inputs: list[Any]
    output: str
    actual: float
    exact: float
    ulp: float
    kind: str


def _mismatches(actual: NDArray, exact: NDArray, errors: NDArray) -> dict[str, NDArray]:
    """Indices of the results that no count of ULPs describes, by kind."""
    wrong = np.flatnonzero(np.isinf(errors))
    if exact.dtype.kind != "f":
        return {"wrong integer": wrong}
    got, want = actual[wrong], exact[wrong]
    either_nan = np.isnan(got) | np.isnan(want)
    zeros = np.flatnonzero(exact == 0)
    flipped = (actual[zeros] == 0) & (np.signbit(actual[zeros]) != np.signbit(exact[zeros]))
    return {
        "unexpected NaN": wrong[np.isnan(got)],
        "missing NaN": wrong[np.isnan(want)],
        "unexpected infinity": wrong[~either_nan & np.isinf(got)],
        "missing infinity": wrong[~either_nan & ~np.isinf(got)],
        WRONG_ZERO: zeros[flipped],
    }


class Tally:
    """The running totals. Infinite errors count as mismatches, and stay out of the statistics."""

    def __init__(self, dataset: Dataset, limit: float) -> None:
        self.dataset, self.limit = dataset, limit
        self.over_limit = 0
        self.error_sum = 0.0
        self.histogram = np.zeros(len(HISTOGRAM_EDGES) + 1, np.int64)
        self.worst: list[Case] = []
        self.mismatch_counts: Counter[str] = Counter()
        self.mismatches: list[Case] = []
        self.plotted: list[NDArray] = []
        function = dataset.function
        self.plotted_input = 1 if function.takes_order else 0

    @property
    def passed(self) -> bool:
        return self.over_limit == 0

    @property
    def max_error(self) -> float:
        return self.worst[0].ulp if self.worst else 0.0

    @property
    def mean_error(self) -> float:
        return self.error_sum / max(int(self.histogram.sum()), 1)

    def add(
        self, start: int, inputs: Sequence[NDArray], output: str, actual: NDArray, verdict: Verdict
    ) -> None:
        exact, errors = verdict

        def case(k: int, kind: str = "") -> Case:
            position = np.unravel_index(start + k, self.dataset.shape, self.dataset.order)
            got, want, *values = (_python(array[k]) for array in (actual, exact, *inputs))
            return Case(list(map(int, position)), values, output, got, want, float(errors[k]), kind)

        for kind, where in _mismatches(actual, exact, errors).items():
            room = max(_CASES_KEPT // 2 - self.mismatch_counts[kind], 0)
            self.mismatches += [case(k, kind) for k in where[:room]]
            self.mismatch_counts += Counter({kind: where.size})
        is_finite = np.isfinite(errors)
        finite = np.where(is_finite, errors, 0)
        self.over_limit += int(np.count_nonzero(errors > self.limit))
        self.error_sum += float(finite.sum())
        above = [np.count_nonzero(finite > edge) for edge in HISTOGRAM_EDGES]
        self.histogram -= np.diff([np.count_nonzero(is_finite), *above, 0])
        bar = self.worst[-1].ulp if len(self.worst) == _CASES_KEPT else 0
        rivals = np.flatnonzero(finite > bar)
        # Real data repeats its inputs, and one line for each is enough.
        firsts = np.unique(-finite[rivals], return_index=True)[1]
        known = {case.ulp for case in self.worst}
        self.worst += [case(k) for k in rivals[firsts[:_CASES_KEPT]] if finite[k] not in known]
        self.worst = sorted(self.worst, key=lambda case: -case.ulp)[:_CASES_KEPT]
        is_gufunc = self.dataset.function.is_gufunc
        self._keep_for_plot(exact if is_gufunc else inputs[self.plotted_input], errors, finite)

    def _keep_for_plot(self, x: NDArray, errors: NDArray, finite: NDArray) -> None:
        """From each group of results keep the first, the worst, and a mismatch if there is one."""
        group = min(-(-self.dataset.count // _PLOTTED_GROUPS), errors.size)
        firsts = np.arange(0, errors.size, group)
        kept = [firsts]
        for values in (finite, errors):
            padded = np.concatenate([values, np.zeros(-values.size % group)])
            kept.append(firsts + padded.reshape(-1, group).argmax(axis=1))
        where = np.unique(np.concatenate(kept))
        self.plotted.append(np.array([x[where].astype(np.float64), errors[where]]))


def _python(value: Any) -> Any:
    return (value if value.dtype.kind in "biu" else value.astype(np.float64)).tolist()


def compare(dataset: Dataset, limit: float) -> Tally:
    tally, function = Tally(dataset, limit), dataset.function
    step = max(_PIECE // dataset.row_length, 1) if not function.takes_order else _PIECE // 16
    progress = import_optional("tqdm").tqdm(
        total=dataset.count, unit=" values", unit_scale=True, delay=2, mininterval=1, leave=False
    )
    keep_freed_memory()
    with progress, np.errstate(all="ignore"):
        for start in range(0, dataset.count, step):
            inputs, actuals = dataset.read(start, min(start + step, dataset.count))
            verdicts = judge(function, inputs, actuals, limit)
            for operand, actual, verdict in zip(function.outputs, actuals, verdicts, strict=True):
                tally.add(start, inputs, operand.name, actual, verdict)
            progress.update(len(actuals[0]))
    return tally

"""What a result must be, and the worst results seen so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import ascmath
from ascmath._catalog import Function
from ascmath.testing import reference
from ascmath.testing._judge import errors_against, judge
from ascmath.testing._reference import true_values
from ascmath.testing._ulp import bits, round_to

CASES_KEPT = 5
INTEGERS: dict[str, type] = {"int": np.int32, "long": np.int64}
_NARROW_LIMIT = 0.51
# Past this order, and for x beyond the order, errors are measured against the local amplitude.
_AMPLITUDE_ORDER = 1000


class Case(NamedTuple):
    fault: str
    error: float
    inputs: list[Any]
    output: int
    actual: float
    exact: float

    def describe(self, function: Function) -> str:
        index = f"[{self.output}]" if len(function.outputs) > 1 else ""
        return (
            f"{function.name}({format_inputs(self.inputs)}){index} = {self.actual:.9g}, "
            f"true {self.exact:.17g}: {self.error:.4f} ULP {self.fault}"
        ).rstrip()


def format_inputs(inputs: Sequence[Any]) -> str:
    def text(value: Any) -> str:
        if isinstance(value, list):
            return f"[{format_inputs(value)}]"
        return str(np.float32(value) if isinstance(value, float) else value)

    return ", ".join(map(text, inputs))


@dataclass
class Findings:
    """``borderline`` counts the errors so close to the limit that only the oracle can tell."""

    faults: int = 0
    borderline: int = 0
    cases: list[Case] = field(default_factory=list)

    @property
    def worst(self) -> float:
        return max((case.error for case in self.cases), default=0.0)

    def add(self, other: "Findings") -> None:
        self.faults += other.faults
        self.borderline += other.borderline
        distinct = {repr(case): case for case in self.cases + other.cases}.values()
        self.cases = sorted(distinct, key=lambda case: (not case.fault, -case.error))[:CASES_KEPT]


def evaluate(function: Function, inputs: Sequence[NDArray]) -> list[NDArray]:
    with np.errstate(all="ignore"):
        results = getattr(ascmath, function.name)(*inputs)
    return list(results) if isinstance(results, tuple) else [results]


def canonical(function: Function, inputs: Sequence[NDArray], rounded: NDArray) -> NDArray:
    """The bits that correctly rounded results must have, NaNs included."""
    if rounded.dtype.kind in "biu":
        return bits(rounded)
    if function.keeps_nan_bits:
        sign = bits(np.array(-0.0, rounded.dtype))
        magnitude = bits(inputs[0]) & ~sign
        return magnitude | (bits(inputs[1]) & sign) if len(inputs) == 2 else magnitude
    is_nan = np.isnan(rounded)
    if is_nan.any():
        return np.where(is_nan, bits(np.array(np.nan, rounded.dtype)), bits(rounded))
    return bits(rounded)


def _relax_to_amplitude(
    inputs: Sequence[NDArray], actual: NDArray, exact: NDArray, errors: NDArray
) -> None:
    n, x = inputs[0].astype(np.int64), np.abs(inputs[1].astype(np.float32))
    oscillates = (np.abs(n) > _AMPLITUDE_ORDER) & (x > np.abs(n))
    where = np.flatnonzero(oscillates & np.isfinite(errors) & (errors > 0.5))
    amplitude = np.hypot(reference("jnf", n[where], x[where]), reference("ynf", n[where], x[where]))
    step = np.spacing(amplitude.astype(actual.dtype)).astype(np.float64)
    errors[where] = np.abs(actual[where].astype(np.float64) - exact[where]) / step


def _faults(
    function: Function,
    inputs: Sequence[NDArray],
    actual: NDArray,
    exact: NDArray,
    errors: NDArray,
    limit: float,
) -> dict[str, NDArray]:
    if exact.dtype.kind != "f":
        return {"WRONG": errors > 0}
    differs = bits(actual) != canonical(function, inputs, round_to(exact, actual.dtype))
    is_nan = np.isnan(exact)
    wrong_sign = ~is_nan & (np.signbit(actual) != np.signbit(exact))
    if function.takes_order:
        _relax_to_amplitude(inputs, actual, exact, errors)
        wrong_sign &= np.abs(exact) < 2.0**-126
    return {
        "NOT CORRECTLY ROUNDED" if limit == 0.5 else "TOO FAR": (
            differs & ~is_nan if limit == 0.5 else errors >= limit
        ),
        "WRONG SIGN": wrong_sign,
        "NOT THE RIGHT NAN": is_nan & differs,
    }


def check(
    function: Function,
    inputs: Sequence[NDArray],
    outputs: Sequence[NDArray] | None = None,
    *,
    screened: bool = True,
) -> Findings:
    """Hold results to the promise for their type. Unless screened, the oracle sees every input.

    An error below 1 ULP implies that a representable result is exact, and that nothing overflows
    early or late.
    """
    outputs = evaluate(function, inputs) if outputs is None else outputs
    is_narrow = outputs[0].itemsize == 2
    if function.exact or (is_narrow and function.is_unary):
        limit = 0.5
    else:
        limit = _NARROW_LIMIT if is_narrow else 1.0
    verdicts: Sequence[tuple[NDArray, NDArray]]
    if screened:
        verdicts = judge(function, inputs, outputs, limit)
    else:
        pairs = zip(outputs, true_values(function, inputs), strict=True)
        verdicts = [(exact, errors_against(actual, exact)) for actual, exact in pairs]
    findings = Findings()
    for output, (actual, (exact, errors)) in enumerate(zip(outputs, verdicts, strict=True)):
        with np.errstate(all="ignore"):
            faults = _faults(function, inputs, actual, exact, errors, limit)
            is_fault = np.logical_or.reduce(list(faults.values()))
            pool = np.flatnonzero(is_fault if is_fault.any() else errors >= errors.max(initial=0))
            cases = [
                Case(
                    ", ".join(fault for fault, mask in faults.items() if mask[k]),
                    float(errors[k]),
                    [x[k].astype(int if x.dtype.kind == "i" else float).tolist() for x in inputs],
                    output,
                    float(actual[k]),
                    float(exact[k]),
                )
                for k in pool[np.argsort(-errors[pool])[: CASES_KEPT if is_fault.any() else 1]]
            ]
        borderline = np.count_nonzero(np.abs(errors - 1) < 2.0**-19)
        findings.add(Findings(int(is_fault.sum()), int(borderline), cases))
    return findings


def as_arrays(function: Function, points: Sequence[Sequence[Any]]) -> list[NDArray]:
    """One array for each input, from one sequence for each call."""
    with np.errstate(over="ignore"):
        return [
            np.array([point[k] for point in points], INTEGERS.get(operand.type, np.float32))
            for k, operand in enumerate(function.inputs)
        ]


def confirm(function: Function, findings: Findings) -> Findings:
    """The same findings, with the oracle's own word on the worst cases."""
    if findings.faults:
        return findings
    confirmed = Findings()
    for case in findings.cases:
        confirmed.add(check(function, as_arrays(function, [case.inputs]), screened=False))
    return confirmed

"""Times a function beside its peers, and judges it by its target."""

from collections.abc import Sequence

import numpy as np

from ascmath._catalog import Function
from ascmath.testing._judge import errors_against, judge
from bench.contenders import OURS, Buffers, Contender, set_up
from bench.inputs import STANDARD_SIZE, Case, allocate_outputs, draw_inputs
from bench.rows import GROUPS, Row, Timing
from bench.timing import ROUNDS, best_seconds, statement_runner

_SPECIAL_FAMILIES = ("Bessel", "Gamma", "Exponential integral")
_EXACT_FAMILIES = ("Remainder", "Rounding", "Bits, arithmetic", "Classification")
_SMALL_SIZE = 8
_ORACLE_SAMPLE = 400  # jnf and ynf have no quick screen, so MPFR judges every element.


def kind_of(function: Function) -> str:
    """The group that the function belongs to on its everyday range."""
    name = function.name
    if function.family in _SPECIAL_FAMILIES or name == "erfcxf":
        return "special"
    is_norm = function.family == "Roots, norms" and "norm" in name
    if is_norm or function.family == "Activations" or name in ("rhypotf", "saturatef"):
        return "composed"
    return "exact" if function.family in _EXACT_FAMILIES and name != "fmodf" else "elementary"


def group_of(case: Case) -> str:
    if case.interface == "scalar":
        return "scalar"
    if case.size <= _SMALL_SIZE:
        return "small"
    if case.is_16_bit:
        return "16-bit"
    return "huge" if case.distribution == "huge" else kind_of(case.function)


def make_buffers(case: Case, rng: np.random.Generator) -> Buffers:
    inputs = draw_inputs(case, rng)
    return Buffers(case, inputs, allocate_outputs(case, inputs))


def compare(
    case: Case, peers: Sequence[str], rng: np.random.Generator, rounds: int = ROUNDS
) -> Row:
    """Times ours and the peers in turn, on one input."""
    buffers = make_buffers(case, rng)
    contenders = {name: found for name in (OURS, *peers) if (found := set_up(name, buffers))}
    errors = _worst_errors(buffers, contenders)
    seconds = best_seconds([contender.run for contender in contenders.values()], rounds)
    timings = {
        name: Timing(1e9 * best / buffers.inputs[0].size, errors[name])
        for name, best in zip(contenders, seconds, strict=True)
    }
    ours = timings.pop(OURS, None)
    group = group_of(case)
    against = _choose_peer(case, group, timings)
    is_wrong = ours is not None and _breaks_promise(case, ours.error)
    return Row(
        group, case.name, case.conditions, ours, timings, against, GROUPS[group].each, is_wrong
    )


def compare_with_clean(case: Case, rng: np.random.Generator) -> Row:
    """Strided, float64 or NaN input, against twice our time on the standard input plus any copy."""
    awkward, clean = make_buffers(case, rng), make_buffers(Case(case.name), rng)
    ours, baseline = set_up(OURS, awkward), set_up(OURS, clean)
    assert ours and baseline
    error = _worst_errors(awkward, {OURS: ours})[OURS]
    namespace = {"sources": awkward.inputs, "copies": make_buffers(Case(case.name), rng).inputs}
    copies = "; ".join(f"copies[{i}][...] = sources[{i}]" for i in range(len(clean.inputs)))
    runners = [ours.run, baseline.run, statement_runner(copies, namespace)]
    time, clean_time, copy_time = (1e9 * best / case.size for best in best_seconds(runners))
    group = "nan" if case.distribution == "nan" else "layout"
    budget = {"budget": Timing(2 * clean_time + (copy_time if group == "layout" else 0))}
    is_wrong = _breaks_promise(case, error)
    return Row(
        group, case.name, case.conditions, Timing(time, error), budget, "budget", 1, is_wrong
    )


def _worst_errors(buffers: Buffers, contenders: dict[str, Contender]) -> dict[str, float]:
    """Over every element up to the standard size, and over an even sample beyond it."""
    case = buffers.case
    most = _ORACLE_SAMPLE if case.function.takes_order else STANDARD_SIZE
    sample = slice(None, None, max(1, buffers.inputs[0].size // most))
    inputs = [array[sample] for array in buffers.inputs]
    exact: list[np.ndarray] = []
    errors = {}
    for name, contender in contenders.items():
        for output in buffers.outputs:
            output[sample] = 77  # Or a contender that wrote nothing would pass on another's work.
        contender.run(1)
        results = [output[sample] for output in contender.results()]
        if not exact:
            verdicts = judge(case.function, inputs, results, _error_limit(case))
            exact = [verdict.exact for verdict in verdicts]
        if case.name == "remquof" and name != OURS:
            del results[1]  # C leaves open how many bits of the quotient there are.
        errors[name] = max(float(each.max()) for each in map(errors_against, results, exact))
    return errors


def _error_limit(case: Case) -> float:
    if case.function.exact or (case.is_16_bit and case.function.is_unary):
        return 0.5
    return 0.51 if case.is_16_bit else 1


def _breaks_promise(case: Case, error: float) -> bool:
    return not (error <= _error_limit(case) and error < 1)


def _choose_peer(case: Case, group: str, timings: dict[str, Timing]) -> str | None:
    eligible = list(timings)
    if group == "composed" or (group == "small" and case.interface == "ufunc"):
        eligible = [name for name in timings if name in ("numpy", "scipy")]
    elif group in ("elementary", "exact"):
        eligible = [name for name in timings if timings[name].error <= 1] or eligible
    return min(eligible, key=lambda name: timings[name].time, default=None)

"""Times a function beside its peers, and judges it by its target."""

from collections.abc import Sequence

import numpy as np

from ascmath._catalog import Function
from bench.contenders import OURS, Buffers, set_up
from bench.errors import worst_errors
from bench.inputs import STANDARD_SIZE, Case, allocate_outputs, draw_inputs
from bench.rows import GROUPS, Row, Timing
from bench.timing import ROUNDS, best_seconds

_SPECIAL_FAMILIES = ("Bessel", "Gamma", "Exponential integral")
_EXACT_FAMILIES = ("Remainder", "Rounding", "Bits, arithmetic", "Classification")
_SMALL_SIZE = 8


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
    timings = measure(buffers, [OURS, *peers], rounds)
    ours = timings.pop(OURS, None)
    group = group_of(case)
    return Row(
        group,
        case.name,
        case.conditions,
        ours,
        timings,
        _choose_peer(case, group, timings),
        GROUPS[group].each,
        is_wrong=ours is not None and breaks_promise(case, ours.error),
    )


def measure(buffers: Buffers, names: Sequence[str], rounds: int) -> dict[str, Timing]:
    case = buffers.case
    contenders = {name: found for name in names if (found := set_up(name, buffers))}
    if not contenders:
        return {}
    # Errors are taken on everything up to the standard size, and on an even sample beyond it.
    sample = slice(None, None, max(1, buffers.inputs[0].size // STANDARD_SIZE))
    results = {}
    for name, contender in contenders.items():
        for output in buffers.outputs:
            output[sample] = 77  # Or a contender that wrote nothing would pass on another's work.
        contender.run(1)
        results[name] = [output[sample].copy() for output in contender.results()]
    seconds = best_seconds([contender.run for contender in contenders.values()], rounds)
    errors = worst_errors(case, [array[sample] for array in buffers.inputs], results)
    return {
        name: Timing(1e9 * best / buffers.inputs[0].size, errors[name])
        for name, best in zip(contenders, seconds, strict=True)
    }


def breaks_promise(case: Case, error: float) -> bool:
    if case.function.exact or (case.is_16_bit and case.function.is_unary):
        return not error <= 0.5 + 1e-6  # The reference is itself rounded, to float64.
    return not error < (0.51 if case.is_16_bit else 1)


def _choose_peer(case: Case, group: str, timings: dict[str, Timing]) -> str | None:
    eligible = list(timings)
    if group == "composed" or (group == "small" and case.interface == "ufunc"):
        eligible = [name for name in timings if name in ("numpy", "scipy")]
    elif group in ("elementary", "exact"):
        eligible = [name for name in timings if timings[name].error <= 1] or eligible
    return min(eligible, key=lambda name: timings[name].time, default=None)

"""Climbs from the worst sampled inputs to worse ones, where there are too many to try them all."""

import numpy as np

from ascmath._catalog import Function
from ascmath.testing._judge import judge

from .check import Findings, as_arrays, check, evaluate

_ROUNDS = 1000
_TRIALS = 1 << 15
_SURVIVORS = 200


def can_climb(function: Function) -> bool:
    return not function.exact and [x.type for x in function.inputs[:2]] == ["float", "float"]


@np.errstate(all="ignore")
def climb(function: Function, start: Findings) -> Findings:
    """Move the worst inputs by steps of every size, keep the worst results, and repeat."""
    rng = np.random.default_rng(2)
    inputs = as_arrays(function, [case.inputs for case in start.cases])
    errors = np.array([case.error for case in start.cases])
    for turn in range(_ROUNDS):
        parents = rng.integers(0, errors.size, _TRIALS)
        reach = 2 ** int(rng.integers(1, 23))
        # Scaling all arguments alike keeps their ratios, and changes their roundings.
        scale = rng.uniform(0.7, 1.4, _TRIALS).astype(np.float32) if turn % 2 else np.float32(1)
        trials = [(x[parents] * scale).view(np.int32) for x in inputs]
        trials = [
            (words + rng.integers(-reach, reach + 1, _TRIALS, np.int32)).view(np.float32)
            for words in trials
        ]
        trial_errors = judge(function, trials, evaluate(function, trials), 1)[0].errors
        good = trial_errors > (errors[0] if errors.size == _SURVIVORS else 0.5)
        errors, kept = np.unique(np.concatenate([errors, trial_errors[good]]), return_index=True)
        errors, kept = errors[-_SURVIVORS:], kept[-_SURVIVORS:]
        inputs = [
            np.concatenate([x, new[good]])[kept] for x, new in zip(inputs, trials, strict=True)
        ]
    return check(function, inputs)

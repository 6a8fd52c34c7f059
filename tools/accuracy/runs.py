"""The quick check and the full one, which is split into parts that run in parallel and resume."""

import hashlib
import pickle
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from tqdm import tqdm

import ascmath
from ascmath._catalog import Function
from ascmath.testing._judge import keep_freed_memory

from .check import Findings, check, confirm, evaluate
from .compiled import WORK_FOLDER, loops
from .exhaustive import EXPONENTS, check_exponent, digest_exponent, screen_limit
from .records import Record, sample_digest
from .samples import Inputs, assortment, samplers
from .screens import CHUNK, pointwise_suspects
from .search import can_climb, climb

Part = tuple[Findings, int]

_SAMPLED_PARTS = 100
# The batches of a part, and their size: 10^8 inputs in all, or 10^5 with the oracle alone.
_SCREENED_BATCHES = (64, CHUNK // 4)
_ORACLE_BATCHES = (5, 200)
_COMPARED_INPUTS = 1 << 20


def quick(function: Function, extra: Inputs | None = None) -> Findings:
    findings = Findings()
    count = 300 if function.takes_order else 20_000 if function.is_gufunc else 150_000
    for inputs in assortment(function, np.random.default_rng(0), count, steps=16):
        findings.add(check(function, inputs))
    if extra:
        findings.add(check(function, extra))
    return confirm(function, findings)


def _check_samples(function: Function, worst: float, part: int) -> Part:
    """Returns the findings and the number of inputs."""
    findings, rng, choices = Findings(), np.random.default_rng([1, part]), samplers(function)
    batches, size = _ORACLE_BATCHES if function.takes_order else _SCREENED_BATCHES
    with np.errstate(all="ignore"):
        for batch in range(batches):
            inputs = choices[batch % len(choices)](function, rng, size)
            if not function.takes_order:
                limit = screen_limit(max(worst, findings.worst))
                suspects = pointwise_suspects(function, inputs, evaluate(function, inputs), limit)
                inputs = [x[suspects] for x in inputs]
            if len(inputs[0]):
                findings.add(check(function, inputs))
    return findings, batches * size


def run_part(folder: Path, work: Callable[[int], Part], part: int) -> Part:
    """Do one part and save its result, unless an interrupted run already has."""
    path = folder / f"{part}.pickle"
    if path.exists():
        return pickle.loads(path.read_bytes())
    result = work(part)
    path.with_suffix(".new").write_bytes(pickle.dumps(result))
    path.with_suffix(".new").replace(path)
    return result


def _prepare_worker() -> None:
    ascmath.set_num_threads(1)
    keep_freed_memory()


def _progress_folder(function: Function) -> Path:
    """Saved parts hold only for the very library and path that made them."""
    build = hashlib.sha256(Path(ascmath.get_library()).read_bytes()).hexdigest()[:16]
    folder = WORK_FOLDER / f"{function.name}-{ascmath.isa()}-{build}"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def full(
    function: Function, jobs: int | None, extra: Inputs | None = None
) -> tuple[Findings, Record | None]:
    """The findings, and a record if they hold no fault."""
    findings = quick(function, extra)
    if findings.faults:
        return findings, None
    checker = check_exponent if function.is_unary else _check_samples
    count = EXPONENTS if function.is_unary else _SAMPLED_PARTS
    folder, total = _progress_folder(function), 0
    work = partial(run_part, folder, partial(checker, function, findings.worst))
    loops()  # Built once, before the workers want it.
    with Pool(jobs, _prepare_worker) as pool:
        results = pool.imap(work, range(count))
        for found, number in tqdm(results, function.name, count, leave=False, disable=None):
            findings.add(found)
            total += number
    for path in folder.iterdir():
        path.unlink()
    folder.rmdir()
    if can_climb(function) and not findings.faults:
        keep_freed_memory()
        findings.add(climb(function, findings))
    findings = confirm(function, findings)
    if findings.faults:
        return findings, None
    return findings, Record(
        inputs_checked=2**32 if function.is_unary else total + (len(extra[0]) if extra else 0),
        worst_error=findings.worst,
        worst_inputs=[case.inputs for case in findings.cases if case.error > 0],
        digest=f"{total % 2**64:016x}" if function.is_unary else None,
        sample_digest=sample_digest(function),
    )


def bits_digest(exhaustive: bool, function: Function) -> str:
    """A digest of this path's results, to compare with another path's."""
    if exhaustive and function.is_unary:
        total = sum(digest_exponent(function, exponent) for exponent in range(EXPONENTS))
        return f"{total % 2**64:016x}"
    return sample_digest(function, _COMPARED_INPUTS)

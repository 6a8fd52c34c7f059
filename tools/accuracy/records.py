"""What a full check found, and digests that tell whether the library still gives those bits."""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ascmath._catalog import Function

from .check import INTEGERS, evaluate

RESULTS = Path(__file__).parent / "results"


class Record(NamedTuple):
    """``digest`` covers all 2^32 results of a function of one argument."""

    inputs_checked: int
    worst_error: float
    worst_inputs: list[list[Any]]
    digest: str | None
    sample_digest: str


def save(function: Function, record: Record) -> None:
    fields = (f'  "{key}": {json.dumps(value)}' for key, value in record._asdict().items())
    RESULTS.mkdir(exist_ok=True)
    (RESULTS / f"{function.name}.json").write_text("{\n" + ",\n".join(fields) + "\n}\n")


def load(function: Function) -> Record | None:
    path = RESULTS / f"{function.name}.json"
    return Record(**json.loads(path.read_text())) if path.exists() else None


def _fixed_sample(function: Function, count: int) -> list[NDArray]:
    """Bit patterns and everyday values, from a raw stream that NumPy promises to keep."""
    stream = np.random.PCG64(0)
    inputs: list[NDArray] = []
    for operand, (low, high) in zip(function.inputs, function.everyday, strict=True):
        words = (stream.random_raw(count) >> np.uint64(32)).astype(np.uint32)
        everyday = low + (high - low) * (words / 2**32)
        if operand.type in INTEGERS:
            any_size = words.view(np.int32) >> (words % 32).astype(np.int32)
            inputs.append(np.concatenate([any_size, everyday]).astype(INTEGERS[operand.type]))
        else:
            inputs.append(np.concatenate([words.view(np.float32), everyday.astype(np.float32)]))
    return [inputs[0].reshape(-1, 8)] if function.is_gufunc else inputs


def sample_digest(function: Function, count: int = 1 << 17) -> str:
    outputs = evaluate(function, _fixed_sample(function, count >> (5 * function.takes_order)))
    return hashlib.sha256(b"".join(y.tobytes() for y in outputs)).hexdigest()[:16]


def is_current(function: Function) -> bool:
    record = load(function)
    return record is not None and record.sample_digest == sample_digest(function)

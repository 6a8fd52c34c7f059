"""Every input of a function of one argument, one exponent at a time."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

import ascmath
from ascmath._catalog import Function
from ascmath.testing._exact import EXACT
from ascmath.testing._reference import parts
from ascmath.testing._ulp import bits

from .check import Findings, check, evaluate
from .compiled import loops
from .screens import BINADE, CHUNK, binade_screens, found, unequal

EXPONENTS = 256
MARGIN = 2.0**-10
"""Only results that may beat the worst error so far by this many ULPs are looked at closely."""

_SIGN = 1 << 31
_EVEN = ("cosf", "cospif", "coshf", "j0f", "cyl_bessel_i0f")
_ODD = (
    *("sinf", "tanf", "sinpif", "tanpif", "asinf", "atanf", "sinhf", "tanhf", "asinhf", "atanhf"),
    *("cbrtf", "rcbrtf", "erff", "erfinvf", "j1f", "cyl_bessel_i1f"),
)
_MIRROR_SIGNS = dict.fromkeys(_EVEN, 0) | dict.fromkeys(_ODD, _SIGN)
_BATCH = 1 << 13
_MOST_BORDERLINE = 20_000


class _Sweep:
    """Our results for consecutive floats, a chunk at a time, and their digest."""

    def __init__(self, function: Function, first: int) -> None:
        self.ufunc, self.first, self.digest = getattr(ascmath, function.name), first, 0
        self.x = np.zeros(CHUNK, np.float32)
        self.outputs = tuple(evaluate(function, [self.x]))
        self.x_words, self.words = bits(self.x), [bits(y) for y in self.outputs]

    def compute(self, offset: int) -> None:
        loops().count_from(self.first + offset, self.x_words)
        self.ufunc(self.x, out=self.outputs)
        for index, words in enumerate(self.words):
            self.digest += (2 * index + 1) * loops().digest(self.first + offset, words)


def _sweeps(function: Function, exponent: int) -> list[_Sweep]:
    return [_Sweep(function, sign + exponent * BINADE) for sign in (0, _SIGN)]


def digest_exponent(function: Function, exponent: int) -> int:
    """The digest of `check_exponent`, without the check."""
    sweeps = _sweeps(function, exponent)
    with np.errstate(all="ignore"):
        for sweep in sweeps:
            for offset in range(0, BINADE, CHUNK):
                sweep.compute(offset)
    return sum(sweep.digest for sweep in sweeps)


def screen_limit(worst: float) -> float:
    return min(worst + MARGIN, 1 - MARGIN)


def _exact_suspects(function: Function, sweeps: Sequence[_Sweep]) -> Iterator[NDArray]:
    formula = np.sqrt if function.name == "sqrtf" else EXACT[function.kernel]
    for sweep in sweeps:
        for offset in range(0, BINADE, CHUNK):
            sweep.compute(offset)
            exact = formula(sweep.x)
            exact = exact if isinstance(exact, tuple) else [exact]
            yield sweep.x[unequal(function, [sweep.x], sweep.outputs, exact)]


def _rounded_suspects(
    function: Function, sweeps: Sequence[_Sweep], findings: Findings, worst: float
) -> Iterator[NDArray]:
    positive, negative = sweeps
    signs = [_MIRROR_SIGNS.get(name) for name in parts(function)]
    screened = sweeps if None in signs else [positive]
    screens = [binade_screens(function, sweep.first) for sweep in screened]
    for offset in range(0, BINADE, CHUNK):
        limit = screen_limit(max(worst, findings.worst))
        for sweep, screens_of_sign in zip(screened, screens, strict=True):
            sweep.compute(offset)
            for screen, y in zip(screens_of_sign, sweep.outputs, strict=True):
                yield sweep.x[screen.suspects(offset, sweep.x, y, limit)]
        if None not in signs:
            negative.compute(offset)
            for y, mirror, sign in zip(negative.words, positive.words, signs, strict=True):
                yield negative.x[found[: loops().screen_mirror(y, mirror, sign, found)]]


def check_exponent(function: Function, worst: float, exponent: int) -> tuple[Findings, int]:
    """Check the 2^24 inputs with one exponent field, up to the first batch with a fault.

    ``worst`` is an error that the function is already known to reach.
    """
    findings, sweeps = Findings(), _sweeps(function, exponent)
    if function.exact:
        suspects = _exact_suspects(function, sweeps)
    else:
        suspects = _rounded_suspects(function, sweeps, findings, worst)
    with np.errstate(all="ignore"):
        for batch in _batches(suspects):
            findings.add(check(function, [batch]))
            if findings.borderline > _MOST_BORDERLINE and not findings.faults:
                fault = "ONE OF TOO MANY AT THE LIMIT TO PROVE"
                findings.add(Findings(1, 0, [findings.cases[0]._replace(fault=fault)]))
            if findings.faults:
                break
    return findings, sum(sweep.digest for sweep in sweeps)


def _batches(pieces: Iterator[NDArray]) -> Iterator[NDArray]:
    waiting, count = [], 0
    for piece in pieces:
        if piece.size:
            waiting.append(piece)
            count += piece.size
        if count >= _BATCH:
            yield np.concatenate(waiting)
            waiting, count = [], 0
    if waiting:
        yield np.concatenate(waiting)

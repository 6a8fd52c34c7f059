"""Weighted minimax fits whose coefficients are machine numbers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal, TypeAlias

from flint import arb, arb_mat, ctx
from mpmath import mp

from tools.fit.exchange import least_maximum
from tools.fit.rounding import Number, round_to

Function: TypeAlias = Callable[[Number], Number]
Weight: TypeAlias = Literal["relative", "absolute"] | Function

PRECISION = 200
# The error has one peak a term, and this many samples find its height to 1%.
_SAMPLES_PER_TERM = 16
_RATIONAL_ROUNDS = 8


@dataclass(frozen=True)
class Fit:
    """The sum of coefficients[i] (x - centre)^powers[i]."""

    coefficients: tuple[float, ...]
    low_parts: tuple[float, ...]  # to add to the first coefficients
    centre: float
    error: float  # the largest weighted error, were the sum evaluated exactly
    dtype: str


@dataclass(frozen=True)
class RationalFit:
    numerator: Fit
    denominator: Fit


@dataclass(frozen=True)
class _Sample:
    offset: arb  # from the centre
    value: arb
    weight: arb


def to_arb(value: Number) -> arb:
    sign, mantissa, exponent, _ = mp.mpf(value)._mpf_
    return arb((int(-mantissa if sign else mantissa), int(exponent)))


def to_mpf(value: arb) -> Number:
    return mp.mpf(tuple(map(int, value.mid().man_exp())))


def _sample(
    function: Function, low: Number, high: Number, centre: float, weight: Weight, count: int
) -> list[_Sample]:
    """A Chebyshev grid that just misses the ends and the middle, where 0/0 is common."""
    middle, radius = (mp.mpf(high) + low) / 2, (mp.mpf(high) - low) / 2 * (1 - mp.ldexp(1, -20))
    samples = []
    for i in range(count):
        x = middle - radius * mp.cospi(mp.mpf(i) / (count - 1))
        value = function(x)
        factor = weight(x) if callable(weight) else {"relative": value, "absolute": 1}[weight] ** -1
        if not (mp.isfinite(value) and mp.isfinite(factor)):
            raise ValueError(f"the function or its weight is not finite at {float(x)}")
        samples.append(_Sample(to_arb(x - centre), to_arb(value), to_arb(abs(factor))))
    return samples


def _round_in_turn(
    rows: list[list[arb]], targets: list[arb], dtype: str, pairs: int = 0
) -> list[tuple[float, float]]:
    """Rounds one unknown at a time, as (high, low), and lets the later ones make up for it."""
    rounded = []
    for i in range(len(rows[0])):
        exact = to_mpf(least_maximum(rows, targets)[0])
        high = round_to(exact, dtype)
        low = round_to(exact - high, dtype) if i < pairs else 0.0
        rounded.append((high, low))
        kept = arb(high) + low
        targets = [(t - row[0] * kept).mid() for row, t in zip(rows, targets, strict=True)]
        rows = [row[1:] for row in rows]
    return rounded


def _evaluate(terms: Mapping[int, arb], samples: list[_Sample]) -> list[arb]:
    powers = arb_mat(len(samples), len(terms), [s.offset**p for s in samples for p in terms])
    return (powers * arb_mat(len(terms), 1, list(terms.values()))).mid().entries()


def _largest_error(values: Iterable[arb], samples: list[_Sample]) -> float:
    return max(abs(float((v - s.value) * s.weight)) for v, s in zip(values, samples, strict=True))


@ctx.workprec(2 * PRECISION)
@mp.workprec(PRECISION)
def minimax(
    function: Function,
    low: Number,
    high: Number,
    powers: Iterable[int],
    *,
    fixed: Mapping[int, Number] | None = None,
    weight: Weight = "relative",
    dtype: str = "float",
    centre: Number = 0,
    pairs: int = 0,
) -> Fit:
    """The polynomial in x - centre with the least max |weight(x) (polynomial - function(x))|.

    `fixed` maps powers to coefficients given beforehand, which the result lists only if they are
    also in `powers`. The others are rounded to `dtype` in the order of `powers`, with a new fit
    after each. The first `pairs` of `powers` keep a low part as well.
    """
    powers, centre = list(powers), round_to(centre, dtype)
    given = {power: mp.mpf(value) for power, value in (fixed or {}).items()}
    parts = {}
    for i, power in enumerate(powers):
        if power in given:
            leading = round_to(given[power], dtype)
            parts[power] = leading, round_to(given[power] - leading, dtype) if i < pairs else 0.0
            given[power] = mp.fsum(parts[power])
    free = [power for power in powers if power not in given]
    samples = _sample(function, low, high, centre, weight, _SAMPLES_PER_TERM * (len(powers) + 2))
    terms = {power: to_arb(value) for power, value in given.items()}
    rows = [[(s.weight * s.offset**power).mid() for power in free] for s in samples]
    known = _evaluate(terms, samples)
    targets = [(s.weight * (s.value - k)).mid() for s, k in zip(samples, known, strict=True)]
    free_pairs = len(set(free) & set(powers[:pairs]))
    parts.update(zip(free, _round_in_turn(rows, targets, dtype, free_pairs), strict=True))
    terms.update({power: arb(parts[power][0]) + parts[power][1] for power in free})
    return Fit(
        tuple(parts[power][0] for power in powers),
        tuple(parts[power][1] for power in powers[:pairs]),
        centre,
        _largest_error(_evaluate(terms, samples), samples),
        dtype,
    )


def piecewise(
    function: Function,
    edges: Sequence[Number],
    powers: Iterable[int],
    *,
    centres: Sequence[Number] | None = None,
    **options: Any,
) -> list[Fit]:
    """A `minimax` fit between each two edges, about its midpoint unless `centres` are given."""
    powers = list(powers)
    if centres is None:
        centres = [(low + high) / 2 for low, high in pairwise(edges)]
    return [
        minimax(function, low, high, powers, centre=centre, **options)
        for (low, high), centre in zip(pairwise(edges), centres, strict=True)
    ]


@ctx.workprec(2 * PRECISION)
@mp.workprec(PRECISION)
def rational(
    function: Function,
    low: Number,
    high: Number,
    numerator_powers: Iterable[int],
    denominator_powers: Iterable[int],
    *,
    weight: Weight = "relative",
    dtype: str = "float",
    centre: Number = 0,
) -> RationalFit:
    """A near-minimax P/Q in x - centre. The first coefficient of Q is 1.

    Loeb's iteration: minimise the linear weight (P - function Q) / Q', where Q' is the last Q.
    """
    above, (monic, *below) = list(numerator_powers), denominator_powers
    centre = round_to(centre, dtype)
    count = _SAMPLES_PER_TERM * (len(above) + len(below) + 2)
    samples = _sample(function, low, high, centre, weight, count)

    def linearise(divisors: list[arb]) -> tuple[list[list[arb]], list[arb]]:
        rows, targets = [], []
        for s, divisor in zip(samples, divisors, strict=True):
            row = [s.offset**p for p in above] + [-s.value * s.offset**p for p in below]
            rows.append([(entry * s.weight / divisor).mid() for entry in row])
            targets.append((s.value * s.offset**monic * s.weight / divisor).mid())
        return rows, targets

    def denominators(solution: list[arb]) -> list[arb]:
        terms = dict(zip(below, solution[len(above) :], strict=True))
        return _evaluate({monic: arb(1), **terms}, samples)

    divisors = [arb(1)] * count
    for _ in range(_RATIONAL_ROUNDS):
        divisors = denominators(least_maximum(*linearise(divisors)))
    rounded = [leading for leading, _ in _round_in_turn(*linearise(divisors), dtype)]
    solution = [arb(value) for value in rounded]
    divisors = denominators(solution)
    if len({divisor > 0 for divisor in divisors}) > 1:
        raise ArithmeticError("the denominator has a zero in the interval: try other powers")
    dividends = _evaluate(dict(zip(above, solution, strict=False)), samples)
    error = _largest_error((p / q for p, q in zip(dividends, divisors, strict=True)), samples)
    return RationalFit(
        Fit(tuple(rounded[: len(above)]), (), centre, error, dtype),
        Fit((1.0, *rounded[len(above) :]), (), centre, error, dtype),
    )

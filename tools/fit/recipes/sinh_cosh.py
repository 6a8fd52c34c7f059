"""sinhf and coshf."""

from collections.abc import Iterator, Sequence

from mpmath import mp

from tools.fit import Output, minimax, round_to
from tools.fit.recipes._exp_log import (
    FIRST_CENTRE,
    FIRST_REACH,
    bits_less_index,
    bits_of,
    common_factor,
    even_floats_around,
    powers_of_two,
    subtracts_exactly,
)
from tools.fit.rounding import Number


def _reciprocal_floats(near: Number) -> Iterator[tuple[float, float]]:
    """Pairs of floats whose product is within 2^-27 of 1, the first being close to `near`."""
    pairs = ((value, round_to(1 / value)) for value in even_floats_around(near))
    return (pair for pair in pairs if abs(pair[0] * pair[1] - 1) < 2.0**-27)


def _centre(pair: tuple[float, float]) -> Number:
    return mp.log(mp.mpf(pair[0]) / pair[1]) / 2


def _halves(out: Output, name: str, pairs: Sequence[tuple[Number, Number]]) -> None:
    out.table(f"{name}_RISING", bits_less_index([rising / 2 for rising, _ in pairs]), "uint32_t")
    encodings = [bits_of(falling / 2) + (i << 19) for i, (_, falling) in enumerate(pairs)]
    out.table(f"{name}_FALLING", encodings, "uint32_t")


def _sinh(out: Output) -> None:
    powers = powers_of_two(16)
    pairs = [next(_reciprocal_floats(power)) for power in powers]
    # Beside zero the rounding of cosh c would count too.
    pairs[1] = next(
        pair
        for pair in _reciprocal_floats(mp.exp(FIRST_CENTRE))
        if subtracts_exactly(_centre(pair)) and sum(pair) == round_to(sum(pair))
    )
    _halves(out, "SINH", pairs)
    out.table("NUDGES", [mp.log(powers[i]) - _centre(pair) for i, pair in enumerate(pairs)])
    out.constant("SINH_SQUARE", minimax(mp.cosh, 0, FIRST_REACH, [2], fixed={0: 1}).coefficients[0])
    out.constant("SINH_CUBE", minimax(mp.sinh, 0, FIRST_REACH, [3], fixed={1: 1}).coefficients[0])


def _cosh(out: Output) -> None:
    factor = common_factor(16)
    _halves(out, "COSH", [(factor * power, factor / power) for power in powers_of_two(16)])
    for name, part, powers in [
        ("COSH_ODD", lambda r: mp.sinh(r) / factor, [1, 3]),
        ("COSH_EVEN", lambda r: mp.cosh(r) / factor - 1, [0, 2]),
    ]:
        out.polynomial(name, minimax(part, 0, mp.ln2 / 32, powers, weight="absolute"))


def recipe(out: Output) -> None:
    _sinh(out)
    _cosh(out)

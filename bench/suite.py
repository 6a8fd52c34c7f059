"""The whole benchmark: every speed target, a section at a time."""

import itertools
import multiprocessing
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from typing import Any
from unittest import mock

import numpy as np
from tqdm import tqdm

import ascmath
from bench import casts, functions, libraries, limits, threads
from bench.inputs import DISTRIBUTIONS, DTYPES, INTERFACES, STANDARD_SIZE, Case
from bench.rows import Row

LARGE_SIZE = 10_000_000
_QUICK_LARGE = ("expf", "erff", "fabsf")
_COMPUTE_BOUND = ("j0f", "y1f", "jnf", "tgammaf", "lgammaf", "erfcxf", "expif", "powf")
_THREAD_SIZES = [round(4_000 * 2 ** (step / 2)) for step in range(19)]


@dataclass
class Suite:
    """``level`` is "quick", "standard" or "full"; ``names`` are the functions to include."""

    level: str
    names: list[str]
    peers: Sequence[str]
    rng: np.random.Generator

    def _cases(self, **choices: Iterable[Any]) -> list[Case]:
        """Every combination that exists, of the functions and the given fields of a case."""
        choices = {"name": [name for name in self.names if name != "cast"]} | choices
        combinations = itertools.product(*choices.values())
        cases = (Case(**dict(zip(choices, values, strict=True))) for values in combinations)
        return [case for case in cases if case.is_defined and case.name in self.names]

    def _compare(self, cases: Iterable[Case], group: str = "") -> Iterator[Row]:
        """A group, if given, keeps the rows out of the means that have targets."""
        for case in cases:
            row = functions.compare(case, self.peers, self.rng, 5 if self.level == "quick" else 9)
            yield replace(row, group=group or row.group)

    def everyday(self) -> Iterator[Row]:
        return self._compare(self._cases())

    def huge(self) -> Iterator[Row]:
        yield from self._compare(self._cases(distribution=["huge"]))
        yield from self._compare(
            self._cases(distribution=["huge"], interface=["scalar"]), "distribution"
        )

    def distributions(self) -> Iterator[Row]:
        kinds = ("normal", "loguniform", "negative", "sorted")
        yield from self._compare(self._cases(distribution=kinds), "distribution")
        for case in self._cases(distribution=["nan"]):
            yield functions.compare_with_clean(case, self.rng)

    def shapes(self) -> Iterator[Row]:
        orders = [((2, 2),), ((2, 10),), ((50, 50),)]
        cases = self._cases(name=["jnf", "ynf"], ranges=orders)
        cases += self._cases(name=["normf", "rnormf"], row_length=[3, 16, STANDARD_SIZE])
        return self._compare(cases, "distribution")

    def layouts(self) -> Iterator[Row]:
        for case in self._cases(layout=["strided"]) + self._cases(dtype=["float64"]):
            yield functions.compare_with_clean(case, self.rng)
        if self.level != "quick":
            yield from self._compare(self._cases(layout=["offset"]), "size")

    def narrow(self) -> Iterator[Row]:
        return self._compare(self._cases(dtype=["float16", "bfloat16"]))

    def c(self) -> Iterator[Row]:
        yield from self._compare(self._cases(interface=["scalar"]))
        if self.level != "quick":
            yield from self._compare(self._cases(interface=["array"]), "size")
            for row in self._compare(self._cases(interface=["array"], size=[8]), "size"):
                yield replace(row, target=None)

    def sizes(self) -> Iterator[Row]:
        is_quick = self.level == "quick"
        yield from self._compare(self._cases(size=[0, 8] if is_quick else [0, 1, 8]))
        yield from self._compare(self._cases(size=[1000]), "size")
        large = self._cases(size=[LARGE_SIZE])
        yield from self._compare(
            (c for c in large if c.name in _QUICK_LARGE or not is_quick), "size"
        )

    def casts(self) -> Iterator[Row]:
        if "cast" not in self.names:
            return
        for source, target in casts.ALL_PAIRS if self.level == "full" else casts.COMMON_PAIRS:
            yield casts.compare(source, target, self.peers, self.rng)
        for name, pair in casts.NAMED_CASTS.items():
            yield casts.compare(*pair, self.peers, self.rng, named=name)
        for target, size in itertools.product(("float16", "float8_e4m3fn"), (8, 1000, LARGE_SIZE)):
            yield replace(
                casts.compare("float32", target, self.peers, self.rng, size), group="size"
            )
        for pair in casts.MODE_PAIRS:
            yield from casts.compare_modes(*pair, self.rng)

    def threads(self) -> Iterator[Row]:
        if len(os.sched_getaffinity(0)) < 2:
            return
        names = _COMPUTE_BOUND[: 2 if self.level == "quick" else None]
        cases = self._cases(name=names, size=[LARGE_SIZE])
        for case in cases + self._cases(name=["j0f"], size=[LARGE_SIZE], dtype=["float64"]):
            yield threads.compare_function(case, self.rng)
        for name in ("fabsf", "expf", "j0f", "cast"):
            if name in self.names:
                yield threads.worst_size(name, _THREAD_SIZES, self.rng)

    def avx2(self) -> Iterator[Row]:
        if "avx2" not in ascmath.available_isas():
            return
        # Each library picks its instruction set once, as it loads.
        spawn = multiprocessing.get_context("spawn")
        with (
            mock.patch.dict(os.environ, libraries.isa_environment("avx2")),
            ProcessPoolExecutor(1, spawn) as pool,
        ):
            rows = pool.submit(run, replace(self, rng=self.rng.spawn(1)[0]), ["everyday"], False)
            for row in rows.result()["everyday"]:
                group = f"avx2 {row.group}" if row.group in ("special", "elementary") else "avx2"
                yield replace(row, group=group, conditions="AVX2", target=None)

    def limits(self) -> Iterator[Row]:
        yield limits.import_time()
        yield from limits.extra_memory()
        for name in ("jnf", "ynf"):
            if name in self.names:
                yield limits.slowest_element(name, self.rng)

    def crossed(self) -> Iterator[Row]:
        """Every interface, type, size and distribution together; 10 million on uniform input."""
        if self.level != "full":
            return
        axes: dict[str, Iterable[Any]] = {"interface": INTERFACES, "dtype": DTYPES}
        cases = self._cases(**axes, size=[1, 8, 1000, STANDARD_SIZE], distribution=DISTRIBUTIONS)
        yield from self._compare(cases + self._cases(**axes, size=[LARGE_SIZE]), "crossed")


SECTIONS: dict[str, Callable[[Suite], Iterator[Row]]] = {
    name: method
    for name, method in vars(Suite).items()
    if callable(method) and not name.startswith("_")
}


def run(suite: Suite, sections: Sequence[str], shows_progress: bool = True) -> dict[str, list[Row]]:
    ascmath.set_num_threads(1)
    hidden = None if shows_progress else True  # None hides the bar only from a pipe.
    with np.errstate(all="ignore"):
        return {
            name: list(tqdm(SECTIONS[name](suite), name, unit=" rows", leave=False, disable=hidden))
            for name in sections
        }

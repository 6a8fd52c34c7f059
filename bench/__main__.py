"""Times ascmath beside its peers, in turn and on one thread.

Each figure is the best time in ns an element, then in brackets the worst error in ULP on the
timed input. "needs" is the time that meets the target. Options that take several values take
them with commas, and every combination is run:

    python -m bench j0f j1f --distribution uniform,huge --interface ufunc,scalar
    python -m bench powf --range=0.5:2,-100:100 --ours-only

Without names, or with an option of the suite, it measures every speed target (for the named
functions, or "cast") and prints the rows by how far they fall short:

    python -m bench --quick
    python -m bench expf cast --sections casts,threads
"""

import argparse
import itertools
import os
import secrets
import sys
from collections.abc import Callable, Collection

import numpy as np

import ascmath
from ascmath._catalog import FUNCTIONS, Range
from bench import libraries, publish, report, suite
from bench.functions import compare
from bench.inputs import (
    DISTRIBUTIONS,
    DTYPES,
    INTERFACES,
    LAYOUTS,
    STANDARD_ROW_LENGTH,
    STANDARD_SIZE,
    Case,
)
from bench.rows import Row

_NAMES = [*FUNCTIONS, "cast"]


def _some_of(choices: Collection[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        words = list(choices) if text == "all" else text.split(",")
        if unknown := [word for word in words if word not in choices]:
            raise argparse.ArgumentTypeError(f"{unknown[0]!r} is not one of {', '.join(choices)}")
        return words

    return parse


def sizes(text: str) -> list[int]:
    values = [int(float(word)) for word in text.split(",")]
    if min(values) < 0:
        raise ValueError(text)
    return values


def ranges(text: str) -> tuple[Range, ...]:
    pairs = (word.split(":") for word in text.split(","))
    return tuple((float(low), float(high)) for low, high in pairs)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m bench", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", type=_some_of(_NAMES), help='functions, or "all"')
    add("--size", type=sizes, default=[STANDARD_SIZE], help="elements; 0 is a NumPy scalar")
    add("--range", type=ranges, default=(), metavar="LOW:HIGH", help="one for each input")
    for option, choices in {
        "--distribution": DISTRIBUTIONS,
        "--dtype": list(DTYPES),
        "--interface": INTERFACES,
        "--layout": LAYOUTS,
    }.items():
        add(option, type=_some_of(choices), default=[choices[0]], help=", ".join([*choices, "all"]))
    add("--row-length", type=sizes, default=[STANDARD_ROW_LENGTH], help="for normf and rnormf")
    add("--isa", help="our instruction set; avx2 holds the peers to it too")
    peers = libraries.PEERS
    add("--peers", type=_some_of(peers), default=list(peers), help=", ".join(peers))
    add("--ours-only", dest="peers", action="store_const", const=[], help="no peers")
    add("--seed", type=int, default=secrets.randbits(32), help="default: a fresh one")
    whole = parser.add_argument_group("the suite")
    whole.add_argument("--sections", type=_some_of(suite.SECTIONS), help=", ".join(suite.SECTIONS))
    add = whole.add_mutually_exclusive_group().add_argument
    add("--quick", dest="level", action="store_const", const="quick", help="under a minute")
    add("--full", dest="level", action="store_const", const="full", help="every combination")
    add("--publish", action="store_true", help="the standard run; writes docs/performance.md")
    return parser


def _restart_with(environment: dict[str, str]) -> None:
    """Libraries read these variables when they load, which some have done already."""
    if not environment.items() <= os.environ.items():
        os.execve(sys.executable, sys.orig_argv, os.environ | environment)


def _cases(names: list[str], options: argparse.Namespace) -> list[Case]:
    combinations = itertools.product(
        [name for name in names if name != "cast"],
        options.interface,
        options.dtype,
        options.size,
        options.distribution,
        options.layout,
        [options.range],
        options.row_length,
    )
    return [case for case in itertools.starmap(Case, combinations) if case.is_defined]


def _run_cases(cases: list[Case], peers: list[str], rng: np.random.Generator) -> list[Row]:
    ascmath.set_num_threads(1)
    rows = []
    with np.errstate(all="ignore"):
        for case in cases:
            rows.append(compare(case, peers, rng))
            print(report.row_text(rows[-1]), flush=True)
    return rows


def _run_suite(
    names: list[str], options: argparse.Namespace, rng: np.random.Generator
) -> list[Row]:
    if missing := [name for name in names if not hasattr(ascmath, name)]:
        print("Not built:", " ".join(missing))
    built = [name for name in names if name not in missing]
    plan = suite.Suite(options.level or "standard", built, options.peers, rng)
    sections = suite.run(plan, options.sections or list(suite.SECTIONS))
    rows = list(itertools.chain(*sections.values()))
    print(report.shortfall_text(rows))
    if options.publish:
        print("Wrote", publish.write(sections, options.seed))
    return rows


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    if options.isa:
        _restart_with(libraries.isa_environment(options.isa))
    names = list(itertools.chain(*options.names))
    is_partial = names or options.sections or options.peers != list(libraries.PEERS)
    if options.publish and is_partial:
        parser.error("--publish runs every function, section and peer")
    print(f"ascmath on {ascmath.isa()}, seed {options.seed}; ns an element (worst error in ULP)")
    rng = np.random.default_rng(options.seed)
    if names == ["cast"]:
        options.sections = options.sections or ["casts"]
    if not names or options.level or options.sections:
        rows = _run_suite(names or _NAMES, options, rng)
    elif cases := _cases(names, options):
        rows = _run_cases(cases, options.peers, rng)
    else:
        parser.error("none of these combinations exists")
    if options.peers:
        print("Peers:", ", ".join(map(libraries.describe, options.peers)))
    return int(any(row.is_wrong for row in rows))


if __name__ == "__main__":
    sys.exit(main())

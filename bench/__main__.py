"""Times ascmath beside its peers, in turn and on one thread.

Each figure is the best time in ns an element, then in brackets the worst error in ULP on the
timed input. "needs" is the time that meets the target. Options that take several values take
them with commas, and every combination is run:

    python -m bench j0f j1f --distribution uniform,huge --interface ufunc,scalar
    python -m bench powf --range=0.5:2,-100:100 --ours-only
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
from bench import libraries, report
from bench.functions import compare
from bench.inputs import DISTRIBUTIONS, DTYPES, INTERFACES, LAYOUTS, STANDARD_SIZE, Case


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
    add("names", nargs="*", metavar="NAME", type=_some_of(FUNCTIONS), help='functions, or "all"')
    add("--size", type=sizes, default=[STANDARD_SIZE], help="elements; 0 is a NumPy scalar")
    add("--range", type=ranges, default=(), metavar="LOW:HIGH", help="one for each input")
    for option, choices in {
        "--distribution": DISTRIBUTIONS,
        "--dtype": list(DTYPES),
        "--interface": INTERFACES,
        "--layout": LAYOUTS,
    }.items():
        add(option, type=_some_of(choices), default=[choices[0]], help=", ".join([*choices, "all"]))
    add("--row-length", type=sizes, default=[100], help="for normf and rnormf")
    add("--isa", help="our instruction set; avx2 holds the peers to it too")
    peers = libraries.PEERS
    add("--peers", type=_some_of(peers), default=list(peers), help=", ".join(peers))
    add("--ours-only", dest="peers", action="store_const", const=[], help="no peers")
    add("--seed", type=int, default=secrets.randbits(32), help="default: a fresh one")
    return parser


def _restart_with(environment: dict[str, str]) -> None:
    """Libraries read these variables when they load, which some have done already."""
    if not environment.items() <= os.environ.items():
        os.execve(sys.executable, sys.orig_argv, os.environ | environment)


def _cases(options: argparse.Namespace) -> list[Case]:
    combinations = itertools.product(
        itertools.chain(*options.names),
        options.interface,
        options.dtype,
        options.size,
        options.distribution,
        options.layout,
        [options.range],
        options.row_length,
    )
    return [case for case in itertools.starmap(Case, combinations) if case.is_defined]


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    if options.isa:
        _restart_with(libraries.isa_environment(options.isa))
    if not (cases := _cases(options)):
        parser.error("none of these combinations exists")
    np.seterr(all="ignore")
    ascmath.set_num_threads(1)
    rng = np.random.default_rng(options.seed)
    print(f"ascmath on {ascmath.isa()}, seed {options.seed}; ns an element (worst error in ULP)")
    is_wrong = False
    for case in cases:
        row = compare(case, options.peers, rng)
        print(report.row_text(row), flush=True)
        is_wrong |= row.is_wrong
    if options.peers:
        print("Peers:", ", ".join(map(libraries.describe, options.peers)))
    return int(is_wrong)


if __name__ == "__main__":
    sys.exit(main())

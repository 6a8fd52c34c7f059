"""`python -m builder`: builds the package in place, or the C parts under a prefix."""

import argparse
import sys
from pathlib import Path

from builder import FUNCTIONS, ROOT, BuildError
from builder.build import build


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m builder", description=__doc__)
    parser.add_argument("--prefix", type=Path, help="build only the C parts, into this folder")
    parser.add_argument("--work", type=Path, default=ROOT / "build/work", help="for objects")
    parser.add_argument("--only", nargs="+", default=(), choices=FUNCTIONS, metavar="FUNCTION")
    parser.add_argument("--isa", nargs="+", default=(), choices=("avx2", "avx512", "neon"))
    options = parser.parse_args()
    try:
        build(
            (options.prefix or ROOT / "ascmath").resolve(),
            options.work.resolve(),
            in_package=options.prefix is None,
            only=options.only,
            isas=options.isa,
        )
    except BuildError as error:
        sys.exit(f"error: {error}")


main()

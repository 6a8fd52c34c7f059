"""The ``ascmath`` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import ascmath

_CONFIG_ITEMS = {
    "cflags": "compiler flags",
    "libs": "linker flags, run path included",
    "pkgconfigdir": "the folder for PKG_CONFIG_PATH",
    "cmakedir": "the folder for CMake's ascmath_DIR",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"ascmath: error: {' '.join(message.splitlines())}\n")


def _info(options: argparse.Namespace) -> int:
    print(f"version: {ascmath.__version__}")
    print(f"instruction set: {ascmath.isa()} (available: {', '.join(ascmath.available_isas())})")
    print(f"threads: {ascmath.get_num_threads()}")
    print(f"library: {ascmath.get_library()}")
    return 0


def _config(options: argparse.Namespace) -> int:
    if not any(getattr(options, item) for item in _CONFIG_ITEMS):
        raise ValueError(f"config needs one or more of --{', --'.join(_CONFIG_ITEMS)}")
    folder = Path(ascmath.get_library()).parent
    flags = [f"-I{ascmath.get_include()}"] if options.cflags else []
    flags += [f"-L{folder}", f"-Wl,-rpath,{folder}", "-lascmath"] if options.libs else []
    if flags:
        # As pkg-config does: make and eval then read a path with spaces as one word.
        print(*(flag.replace(" ", "\\ ") for flag in flags))
    if options.pkgconfigdir:
        print(folder / "pkgconfig")
    if options.cmakedir:
        print(folder / "cmake" / "ascmath")
    return 0


def _compare(options: argparse.Namespace) -> int:
    from .testing._compare import compare
    from .testing._files import Dataset
    from .testing._reference import find_function, import_optional
    from .testing._summary import as_dict, as_text

    if not 0 <= options.max_ulp < float("inf"):
        raise ValueError(f"--max-ulp must be a finite number, 0 or more, not {options.max_ulp}")
    dataset = Dataset(find_function(options.function), options.input, options.actual, options.dtype)
    if options.plot:
        plot = import_optional("._plot", extra="plot")
        plot.check_destination(options.plot)
    tally = compare(dataset, options.max_ulp)
    print(json.dumps(as_dict(tally), indent=2) if options.json else as_text(tally))
    if options.plot:
        plot.draw(tally, options.plot)
    return 0 if tally.passed else 1


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="ascmath", description="A libm for float32, float16 and bfloat16.")
    commands = parser.add_subparsers(dest="command", required=True)

    info = commands.add_parser("info", help="print the version, instruction set and thread count")
    info.set_defaults(run=_info)

    config = commands.add_parser("config", help="print what a C or C++ build needs")
    for item, meaning in _CONFIG_ITEMS.items():
        config.add_argument(f"--{item}", action="store_true", help=meaning)
    config.set_defaults(run=_config)

    compare = commands.add_parser(
        "compare",
        help="measure a kernel's output against the true values",
        description="Measure a kernel's output against the true values. Files are .npy, or raw "
        "little-endian .bin. Exit status: 0 within the limit, 1 over it, 2 for bad input.",
    )
    compare.add_argument("function", help="the function's name, such as expf")
    for flag, meaning in (("--input", "argument"), ("--actual", "result")):
        compare.add_argument(
            flag,
            type=Path,
            nargs="+",
            action="extend",
            required=True,
            metavar="FILE",
            help=f"a file for each {meaning}, in order",
        )
    compare.add_argument(
        "--dtype",
        choices=("float32", "float16", "bfloat16"),
        help="the kernel's format, where the files do not say (default for raw files: float32)",
    )
    compare.add_argument(
        "--max-ulp", type=float, default=1.0, metavar="N", help="the error allowed (default: 1)"
    )
    compare.add_argument("--plot", type=Path, metavar="FILE", help="plot error against input")
    compare.add_argument("--json", action="store_true", help="print the report as JSON")
    compare.set_defaults(run=_compare)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        return options.run(options)
    except (ImportError, OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    sys.exit(main())

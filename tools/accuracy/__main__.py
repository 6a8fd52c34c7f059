"""Check the library's results against an independent oracle; see docs/accuracy.md."""

import argparse
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

import ascmath
from ascmath._catalog import FUNCTIONS, Function
from ascmath.testing._reference import find_function

from . import records, report, runs
from .check import Findings
from .samples import Inputs


def _show(function: Function, findings: Findings, cases: int) -> bool:
    verdict = f"FAILED, {findings.faults} or more faults" if findings.faults else "ok"
    print(f"{function.name}: {verdict}, worst {findings.worst:.4f} ULP", flush=True)
    for case in findings.cases if findings.faults else findings.cases[:cases]:
        if case.fault or case.error:
            print(f"  {case.describe(function)}", flush=True)
    return not findings.faults


def _pairs(function: Function, path: Path | None) -> Inputs | None:
    """The file's array for this function: one row a call, as float32 or its bits."""
    if path is None:
        return None
    with np.load(path) as archive:
        if function.name not in archive:
            return None
        rows = archive[function.name]
    return list(np.ascontiguousarray(rows.T).view(np.float32))


def _full(function: Function, options: argparse.Namespace) -> bool:
    findings, record = runs.full(function, options.jobs, _pairs(function, options.pairs))
    if record:
        records.save(function, record)
    return _show(function, findings, cases=1)


def _same(functions: list[Function], isas: list[str], exhaustive: bool) -> list[bool]:
    digests: dict[str, dict[str, str | None]] = {function.name: {} for function in functions}
    for isa in isas:
        os.environ["ASCMATH_ISA"] = isa
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            results = pool.map(partial(runs.bits_digest, exhaustive), functions)
            for function, digest in zip(functions, results, strict=True):
                digests[function.name][isa] = digest
    passed = []
    for function in functions:
        by_path = digests[function.name]
        if exhaustive and function.is_unary and (record := records.load(function)):
            by_path["the record"] = record.digest
        passed.append(len(set(by_path.values())) == 1)
        verdict = f"the same from {', '.join(by_path)}" if passed[-1] else f"DIFFERENT {by_path}"
        print(f"{function.name}: {verdict}")
    return passed


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.accuracy", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    names = argparse.ArgumentParser(add_help=False)
    names.add_argument("names", nargs="*", metavar="NAME")
    names.add_argument("--all", action="store_true", help="every function")
    pairs = argparse.ArgumentParser(add_help=False)
    pairs.add_argument("--pairs", type=Path, help="an .npz of further inputs, by function name")
    commands.add_parser("quick", parents=[names, pairs], help="samples and landmarks")
    full = commands.add_parser("full", parents=[names, pairs], help="every input; writes a record")
    full.add_argument("--jobs", type=int, help="processes (default: all cores)")
    same = commands.add_parser("same", parents=[names], help="compare the instruction sets' bits")
    same.add_argument("--exhaustive", action="store_true", help="all inputs, and the record too")
    isas = ascmath.available_isas()
    same.add_argument("--isa", nargs="+", choices=isas, default=isas, help="only these paths")
    commands.add_parser("stale", help="list the functions that need a full check")
    commands.add_parser("report", help="write docs/accuracy.md")
    return parser


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    if options.command == "report":
        report.PAGE.write_text(report.page())
        return 0
    if options.command == "stale":
        built = (function for function in FUNCTIONS.values() if hasattr(ascmath, function.name))
        print(*(function.name for function in built if not records.is_current(function)))
        return 0
    try:
        functions = [find_function(name) for name in (FUNCTIONS if options.all else options.names)]
    except ValueError as error:
        parser.error(str(error))
    if not functions:
        parser.error("name a function, or give --all")
    if missing := [function.name for function in functions if not hasattr(ascmath, function.name)]:
        parser.error(f"this build lacks {', '.join(missing)}")
    if options.command == "same":
        passed = _same(functions, options.isa, options.exhaustive)
    elif options.command == "full":
        passed = [_full(function, options) for function in functions]
    else:
        passed = [_show(f, runs.quick(f, _pairs(f, options.pairs)), cases=3) for f in functions]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())

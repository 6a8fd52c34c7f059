"""Runs recipes and writes their files."""

import argparse
import importlib
import pkgutil
from pathlib import Path

from mpmath import mp

from tools.fit import recipes
from tools.fit.fits import PRECISION
from tools.fit.output import Output

FITTED = Path(__file__).parents[2] / "ascmath" / "kernels" / "fitted"


def recipe_names() -> list[str]:
    modules = pkgutil.iter_modules(recipes.__path__)
    return [module.name for module in modules if not module.name.startswith("_")]


@mp.workprec(PRECISION)
def run_recipe(name: str) -> Output:
    out = Output(name)
    importlib.import_module(f"{recipes.__name__}.{name}").recipe(out)
    return out


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.fit", description="Generate ascmath/kernels/fitted/NAME.pxd."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="a recipe (default: all)")
    known = recipe_names()
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no recipe {', '.join(unknown)}; there are {', '.join(known)}")
    for name in names:
        out = run_recipe(name)
        (FITTED / f"{name}.pxd").write_text(out.text())
        print(f"{name}.pxd", *out.errors, sep="\n  ")


if __name__ == "__main__":
    main()

"""Compiles the programs in tests/c against a copy of the library."""

from pathlib import Path

from processes import TESTS, run

import ascmath
from ascmath._catalog import FUNCTIONS

PACKAGE = Path(ascmath.get_include()).parent
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
_FORMATS = {"": ("float", "f"), "_f16": ("asc_half", "h"), "_bf16": ("asc_bfloat16", "b")}
_OTHERS = {
    "int": ("int", "i"),
    "long": ("long", "l"),
    "llong": ("long long", "l"),
    "bool": ("unsigned char", "?"),
}


def _entry(function, suffix):
    """A plain loop over the scalar form, a call of the array form, and a row that lists them."""
    name = function.name + suffix
    operands = function.inputs + function.outputs
    types, codes = zip(*(_OTHERS.get(o.type, _FORMATS[suffix]) for o in operands), strict=True)
    pointers = "".join(f"{kind} *p{k} = p[{k}]; " for k, kind in enumerate(types))
    inputs = len(function.inputs)
    returns = function.outputs[0].name == "result"
    arguments = [f"p{k}[i]" for k in range(inputs)]
    arguments += [f"p{k} + i" for k in range(inputs + returns, len(operands))]
    call = f"{f'p{inputs}[i] = ' * returns}asc_{name}({', '.join(arguments)})"
    whole = ", ".join(f"p[{k}]" for k in range(len(operands)))
    ranges = ", ".join(f"{{{low}, {high}}}" for low, high in function.everyday)
    return (
        f"static void {name}_each(void **p, size_t n) {{ {pointers}"
        f"for (size_t i = 0; i < n; i++) {call}; }}\n"
        f"static void {name}_whole(void **p, size_t n) {{ asc_{name}_array({whole}, n); }}\n",
        f'{{"{name}", "{"".join(codes)}", {inputs}, {{{ranges}}}, {name}_each, {name}_whole}},\n',
    )


def _function_list():
    rows = [row for row in FUNCTIONS.values() if not row.is_gufunc]
    code, table = zip(*(_entry(row, suffix) for row in rows for suffix in _FORMATS), strict=True)
    return f"{''.join(code)}static const struct entry ENTRIES[] = {{\n{''.join(table)}}};\n"


def compile_program(name, folder, *flags, compiler="cc", prefix=PACKAGE, static=False):
    folder.mkdir(exist_ok=True)
    (folder / "entries.h").write_text(_function_list())
    library = prefix / "lib"
    shared = [f"-L{library}", f"-Wl,-rpath,{library}", "-lascmath"]
    run(
        compiler, "-std=c99", *STRICT, "-O1", *flags, f"-I{prefix / 'include'}", f"-I{folder}",
        TESTS / "c" / f"{name}.c", *([library / "libascmath.a"] if static else shared),
        "-lm", "-pthread", "-o", folder / name,
    )  # fmt: skip
    return folder / name

"""How a catalog function is spelled in C, for the templates."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ascmath._catalog import Function, Operand


class Format(NamedTuple):
    suffix: str
    c_type: str
    element: str


FLOAT32 = Format("", "float", "FLOAT32")
NARROW_FORMATS = (
    Format("_f16", "asc_half", "FLOAT16"),
    Format("_bf16", "asc_bfloat16", "BFLOAT16"),
)
FORMATS = (FLOAT32, *NARROW_FORMATS)

_C_TYPES = {"int": "int", "long": "long", "llong": "long long", "bool": "int"}
_ELEMENTS = {"int": "INT32", "long": "INT64", "llong": "INT64", "bool": "BOOL"}


def c_type(operand: "Operand", format: Format = FLOAT32) -> str:
    return _C_TYPES.get(operand.type, format.c_type)


def returned(function: "Function") -> "Operand | None":
    """The output that the scalar form returns. It writes the others through pointers."""
    return next((output for output in function.outputs if output.name == "result"), None)


def written(function: "Function") -> "list[Operand]":
    return [output for output in function.outputs if output != returned(function)]


def has_vector_variants(function: "Function") -> bool:
    takes_words = all(operand.type in ("float", "int") for operand in function.inputs)
    return takes_words and [output.type for output in function.outputs] == ["float"]


def attribute(function: "Function", format: Format) -> str:
    """The header's macro for what a compiler may assume of the scalar form."""
    if format == FLOAT32 and has_vector_variants(function):
        return "ASC_VECTOR"
    return "ASC_CALL" if written(function) else "ASC_CONST"


def return_type(function: "Function", format: Format = FLOAT32) -> str:
    result = returned(function)
    return c_type(result, format) if result else "void"


def scalar_parameters(function: "Function", format: Format = FLOAT32) -> str:
    inputs = [f"{c_type(operand, format)} {operand.name}" for operand in function.inputs]
    outputs = [f"{c_type(operand, format)} *{operand.name}" for operand in written(function)]
    return ", ".join(inputs + outputs)


def scalar_arguments(function: "Function") -> str:
    return names(function.inputs + written(function))


def array_parameters(function: "Function", format: Format = FLOAT32) -> str:
    inputs = [f"const {c_type(operand, format)} *{operand.name}" for operand in function.inputs]
    outputs = [
        f"{'unsigned char' if operand.type == 'bool' else c_type(operand, format)} *{operand.name}"
        for operand in function.outputs
    ]
    return ", ".join([*inputs, *outputs, "size_t count"])


def element_types(function: "Function", format: Format) -> str:
    operands = function.inputs + function.outputs
    return ", ".join(_ELEMENTS.get(operand.type, format.element) for operand in operands)


def names(operands: "list[Operand]") -> str:
    return ", ".join(operand.name for operand in operands)

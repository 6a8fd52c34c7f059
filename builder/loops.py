"""The pieces of Cython that the loop and entry-point templates need for a function."""

from typing import TYPE_CHECKING

from builder.kernels import KernelFile, misrounded_inputs
from builder.signatures import Format, names, written
from builder.toolchain import Isa

if TYPE_CHECKING:
    from ascmath._catalog import Function, Operand

STORED_AS = {"F32": "float", "F64": "double", "I32": "int32_t", "I64": "int64_t"}


def lane_type(function: "Function", operand: "Operand", wide: bool = False) -> str:
    if operand.type == "float":
        return "F64" if wide else "F32"
    if operand.type == "bool":
        return "Mask64" if wide else "Mask"
    return "I32" if operand.type == "int" or operand in function.inputs else "I64"


def kernel_calls(file: KernelFile, function: "Function") -> dict[str, str]:
    """The call of the kernel in each of the function's loops."""
    inputs = names(function.inputs)
    calls = {"float32": f"kernels.{function.kernel}({inputs})"}
    if function.takes_float64:
        calls["float64"] = f"kernels.{file.variant(function, 'f64') or function.kernel}({inputs})"
    if narrow := file.variant(function, "narrow"):
        calls["float16"] = f"kernels.{narrow}({inputs}, 10, -14)"
        calls["bfloat16"] = f"kernels.{narrow}({inputs}, 7, -126)"
    return calls


def scalar_variants(file: KernelFile, function: "Function") -> list[str]:
    return [variant for variant in kernel_calls(file, function) if variant != "float64"]


def loop_names(file: KernelFile, function: "Function", isa: Isa) -> list[str]:
    """The pointers of a KernelLoops."""
    own = {
        variant: f"{function.name}_{variant}_{isa.name}" for variant in kernel_calls(file, function)
    }
    narrow = [own.get(variant, own["float32"]) for variant in ("float16", "bfloat16")]
    return [own["float32"], own.get("float64", "nullptr"), *narrow]


def floats(operands: "list[Operand]") -> list[str]:
    return [operand.name for operand in operands if operand.type == "float"]


def any_of(test: str, operands: "list[Operand]") -> str:
    return " | ".join(f"{test}({name})" for name in floats(operands))


def unusual(file: KernelFile, function: "Function", wants_flags: bool = True) -> str:
    """True at least where a result may need its NaN replaced, or a flag."""
    if own := file.variant(function, "is_unusual"):
        return f"kernels.{own}({names(function.inputs)})"
    if not wants_flags:
        return any_of("is_nan", function.outputs)
    return any_of(
        "is_nan_inf_or_zero" if function.underflows else "is_nan_or_inf", function.outputs
    )


def is_tabulated(function: "Function") -> bool:
    """Whether 16-bit results come from a table. The exact functions are cheaper to compute."""
    return function.is_unary and len(function.outputs) == 1 and not function.exact


def misrounded(function: "Function", output: int, format: Format) -> list[str]:
    return misrounded_inputs().get((function.name, output, format.element.lower()), [])


def midpoint_test(function: "Function", format: Format) -> str:
    """True where a scalar call's float32 results cannot simply be narrowed; "" if never."""
    return " or ".join(
        f"any(is_midpoint(F32(wide_{output.name}), {format.element}))"
        for index, output in enumerate(function.outputs)
        if misrounded(function, index, format)
    )


def widened_arguments(function: "Function", layout: str) -> str:
    inputs = [f"widened({n}, {layout})" if kind == "float" else n for n, kind in function.inputs]
    return ", ".join(inputs + [f"&wide_{operand.name}" for operand in written(function)])

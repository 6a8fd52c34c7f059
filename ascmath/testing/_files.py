"""A kernel's inputs and results on disk, checked up front and then read a piece at a time."""

import math
from collections.abc import Sequence
from pathlib import Path
from tokenize import TokenError
from typing import Literal, NamedTuple

import ml_dtypes
import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from .._catalog import Function, Operand

Order = Literal["C", "F"]

_FORMATS = {"float32": np.float32, "float16": np.float16, "bfloat16": ml_dtypes.bfloat16}
_INTEGERS = {"int": np.int32, "long": np.int64, "llong": np.int64, "bool": np.bool_}
_RAW_SUFFIXES = (".bin", ".raw")
_ZIP_MAGIC = b"PK\x03\x04"


class _File(NamedTuple):
    """An array in a file. ``dtype`` is None until a raw file is given one."""

    path: Path
    dtype: np.dtype | None = None
    shape: tuple[int, ...] = ()
    order: Order = "C"
    offset: int = 0

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def read(self, start: int, stop: int, order: Order) -> NDArray:
        """Elements start to stop, counted in the given order."""
        assert self.dtype is not None
        if order == self.order:
            offset = self.offset + start * self.dtype.itemsize
            piece = np.fromfile(self.path, self.dtype, stop - start, offset=offset)
        else:
            # A mapping of its own for each piece, so that pages read do not stay in the process.
            whole = np.memmap(self.path, self.dtype, "r", self.offset, self.shape, self.order)
            piece = np.asarray(whole).flat[start:stop]
        return piece if piece.dtype.isnative else piece.byteswap().view(self.dtype.newbyteorder())


def _open(path: Path) -> _File:
    if not path.is_file():
        raise ValueError(f"{path} {'is not a regular file' if path.exists() else 'does not exist'}")
    with path.open("rb") as stream:
        start = stream.read(len(npy.MAGIC_PREFIX))
    if not start:
        raise ValueError(f"{path} is empty")
    if start.startswith(_ZIP_MAGIC):
        raise ValueError(f"{path} is an archive (.npz or torch.save); write one array by np.save")
    if start == npy.MAGIC_PREFIX:
        return _open_npy(path)
    if path.suffix.lower() in _RAW_SUFFIXES:
        return _File(path)
    if start.startswith(b"\x80") and start[1:2] <= b"\x05":
        raise ValueError(f"{path} holds pickled objects, which are never loaded; use np.save")
    raise ValueError(
        f"{path} has no .npy header; raw files must end in {' or '.join(_RAW_SUFFIXES)}"
    )


def _open_npy(path: Path) -> _File:
    with path.open("rb") as stream:
        try:
            is_first_version = npy.read_magic(stream) == (1, 0)
            read = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
            shape, is_fortran, dtype = read(stream)
            if min(shape, default=0) < 0:
                raise ValueError(shape)
        except (ValueError, TypeError, LookupError, SyntaxError, TokenError) as error:
            raise ValueError(f"{path} has a truncated or damaged .npy header") from error
        file = _File(path, dtype, shape, "F" if is_fortran else "C", stream.tell())
    if dtype.hasobject:
        raise ValueError(f"{path} holds pickled objects, which are never loaded; save numbers")
    held, needed = path.stat().st_size - file.offset, file.size * dtype.itemsize
    if held != needed:
        fault = "is truncated" if held < needed else "has more than one array's data"
        raise ValueError(f"{path} {fault}: {held} bytes, where shape {shape} takes {needed}")
    if file.size == 0:
        raise ValueError(f"{path} holds no elements")
    return file


def _as_raw(file: _File, dtype: np.dtype) -> _File:
    size, rest = divmod(file.path.stat().st_size, dtype.itemsize)
    if rest:
        raise ValueError(
            f"{file.path} is truncated, or is not {dtype} (see --dtype): "
            f"its size is no multiple of {dtype.itemsize} bytes"
        )
    return file._replace(dtype=dtype, shape=(size,))


def _typed(file: _File, operand: Operand, chosen: np.dtype | None, raw: np.dtype) -> _File:
    """The file with the element type that its bytes really have."""
    stored, is_integer = file.dtype, operand.type in _INTEGERS
    if stored is None:
        return _as_raw(file, np.dtype(_INTEGERS.get(operand.type, raw)))
    # NumPy cannot name bfloat16 in a header, so it is saved as void, or by hand as integers.
    is_void = stored.kind == "V" and stored.itemsize == 2 and not stored.names
    if (is_void or (stored.kind in "iu" and stored.itemsize == 2)) and not is_integer:
        if chosen is not None and chosen.itemsize == 2 and stored.isnative:
            return file._replace(dtype=chosen)
        if is_void:
            raise ValueError(
                f"{file.path} has the void type {stored.str}, which is how NumPy saves bfloat16; "
                "pass --dtype bfloat16"
            )
    if stored.kind not in ("biu" if is_integer else "biuf"):
        wanted = "integers" if is_integer else "real numbers"
        raise ValueError(f"{file.path} holds {stored}, but {operand.name} takes {wanted}")
    return file


def _format_of(files: Sequence[_File]) -> np.dtype | None:
    names = (file.dtype.name for file in files if file.dtype is not None)
    return next((np.dtype(_FORMATS[name]) for name in names if name in _FORMATS), None)


class Dataset:
    """Files that hold ``count`` calls of a function, whose results have the format ``dtype``."""

    def __init__(
        self, function: Function, inputs: Sequence[Path], actuals: Sequence[Path], dtype: str | None
    ) -> None:
        for flag, paths, operands in (
            ("--input", inputs, function.inputs),
            ("--actual", actuals, function.outputs),
        ):
            if len(paths) != len(operands):
                names = ", ".join(operand.name for operand in operands)
                raise ValueError(
                    f"{function.name} needs a {flag} file for each of ({names}), "
                    f"but got {len(paths)}"
                )
        files = [_open(path) for path in (*inputs, *actuals)]
        chosen = np.dtype(_FORMATS[dtype]) if dtype else None
        self.function = function
        self.dtype = chosen or _format_of(files[::-1]) or np.dtype(np.float32)
        self.is_guess = chosen is None and any(file.dtype is None for file in files)
        pairs = zip(files, function.inputs + function.outputs, strict=True)
        files = [_typed(file, operand, chosen, self.dtype) for file, operand in pairs]
        self._inputs, self._actuals = files[: len(inputs)], files[len(inputs) :]
        typed_inputs = zip(self._inputs, function.inputs, strict=True)
        self.input_formats = {
            np.dtype(file.dtype).name for file, x in typed_inputs if x.type not in _INTEGERS
        }
        self.shape, self.count = self._actuals[0].shape, self._actuals[0].size
        self.row_length = self._row_length() if function.is_gufunc else 1
        paired = [f for f in self._inputs if f.size > 1] or self._inputs
        for file in [] if function.is_gufunc else paired + self._actuals:
            self._check_shape(file)
        is_fortran = all(file.order == "F" for file in files if file.size > 1) and self.count > 1
        self.order: Order = "F" if is_fortran and not function.is_gufunc else "C"

    def _mismatch(self, file: _File) -> ValueError:
        first, second = (
            f"{f.path} has {f.size} {f.dtype} values in shape {f.shape}"
            for f in (file, self._actuals[0])
        )
        hint = "; --dtype sets the type of raw files" if self.is_guess else ""
        return ValueError(f"sizes differ: {first}, but {second}{hint}")

    def _check_shape(self, file: _File) -> None:
        axes = [[length for length in shape if length > 1] for shape in (file.shape, self.shape)]
        if file.size != self.count or (axes[0] != axes[1] and min(map(len, axes)) > 1):
            raise self._mismatch(file)

    def _row_length(self) -> int:
        file = self._inputs[0]
        length, rest = divmod(file.size, self.count)
        if rest or (len(file.shape) > 1 and file.shape[-1] != length):
            raise self._mismatch(file)
        return length

    def _result(self, file: _File, operand: Operand, start: int, stop: int) -> NDArray:
        values = file.read(start, stop, self.order)
        if operand.type in _INTEGERS or values.dtype == self.dtype:
            return values
        # Results are often widened for saving, which loses nothing.
        narrowed = values.astype(self.dtype)
        changed = (narrowed.astype(np.float64) != values.astype(np.float64)) & ~np.isnan(values)
        if changed.any():
            raise ValueError(
                f"{file.path} holds {values[changed][0]}, which is not a {self.dtype} value; "
                "save the kernel's own results, and name their format with --dtype"
            )
        return narrowed

    def read(self, start: int, stop: int) -> tuple[list[NDArray], list[NDArray]]:
        """The inputs and results of calls start to stop. A file of one value serves every call."""
        if self.function.is_gufunc:
            flat = self._inputs[0].read(start * self.row_length, stop * self.row_length, self.order)
            inputs = [flat.reshape(-1, self.row_length)]
        else:
            inputs = [
                file.read(start, stop, self.order)
                if file.size > 1
                else file.read(0, 1, file.order).repeat(stop - start)
                for file in self._inputs
            ]
        if self.function.name == "nextafterf":  # It steps in the format of its inputs.
            inputs = [x.astype(self.dtype) for x in inputs]
        pairs = zip(self._actuals, self.function.outputs, strict=True)
        return inputs, [self._result(file, operand, start, stop) for file, operand in pairs]

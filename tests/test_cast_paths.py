"""Every instruction set gives the same casts. Run as a script, this prints a digest of them."""

import os
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
from cast_oracle import MODES, TYPES, hard_inputs
from operands import flags_of

import ascmath
from ascmath import ascend


def digest(function, x, **options):
    """Flags come from the whole, and from a few runs that are too short to raise them all."""
    result, flags = flags_of(function, x, **options)
    parts = [] if options.get("seed") else np.array_split(x, 4)
    flags = [flags, *(flags_of(function, part[:40], **options)[1] for part in parts)]
    return zlib.crc32(result.tobytes()), [sorted(raised) for raised in flags]


def digests():
    for source in TYPES:
        for target in TYPES:
            x = hard_inputs(source, target)
            x = x[:: x.size // 40_000 * 6 + 1]  # a step that keeps neighbours of every kind
            for mode in [*MODES, "stochastic"]:
                seed = 1 if mode == "stochastic" else None
                for saturate in (False, True):
                    options = {"dtype": target, "rounding": mode, "saturate": saturate}
                    yield source, options, digest(ascmath.cast, x, seed=seed, **options)
    for source in ("float64", "float32", "float16", "bfloat16", "int8", "int64"):
        x = hard_inputs(source, "float32")
        for name in ("float2float_rna", "half2half_rd", "float2half_ro", "float2hif8_rna_sat"):
            yield source, name, digest(getattr(ascend, name), x)
        for name in ("abs", "neg", "relu", "bitwise_not", "exp", "ln"):
            result, flags = flags_of(
                getattr(ascend, name), x, mask=np.arange(x.size) % 3 > 0, ftz=True
            )
            yield source, name, zlib.crc32(result.tobytes()), sorted(flags)


def test_every_path_gives_the_same_bits_and_flags():
    expected = [str(row) for row in digests()]
    for isa in set(ascmath.available_isas()) - {ascmath.isa()}:
        package = str(Path(ascmath.__file__).parent.parent)
        environment = {**os.environ, "ASCMATH_ISA": isa, "PYTHONPATH": package}
        printed = subprocess.check_output([sys.executable, __file__], env=environment, text=True)
        assert printed.splitlines() == expected, isa


if __name__ == "__main__":
    print(*digests(), sep="\n")

"""HiFloat8's tables, from the definition of the format."""

import struct

from tools.fit import Output

# The prefix code and the mantissa's width, by the bit length of the exponent's magnitude.
_LAYOUTS = [(0b0001, 3), (0b001, 3), (0b01, 3), (0b10, 2), (0b11, 1)]
_INFINITY = 0x6F


def _binade(exponent: int) -> tuple[int, int]:
    """The code of 2^exponent, and the number of mantissa bits that follow it."""
    if exponent < -15:
        return exponent + 23, 0
    length = abs(exponent).bit_length()
    prefix, width = _LAYOUTS[length]
    # The exponent's sign takes the place of its magnitude's leading one.
    field = abs(exponent) ^ (1 << length - 1 if exponent > 0 else 0)
    return (prefix << length | field) << width, width


def recipe(out: Output) -> None:
    out.comment("Indexed by a float32's exponent field, for 2^-16 (every subnormal) to 2^15.")
    out.comment("A rounded magnitude's code is (bits >> SHIFTS) + OFFSETS.")
    rows = [(field, *_binade(field - 127)) for field in range(127 - 16, 127 + 16)]
    rows.sort(key=lambda row: row[0] % 32)
    out.table("DROPPED_BITS", [(1 << 23 - width) - 1 for _, _, width in rows], "uint32_t")
    out.table("SHIFTS", [23 - width for _, _, width in rows], "uint32_t")
    out.table("OFFSETS", [code - (field << width) for field, code, width in rows], "uint32_t")

    values = [0.0] * 128
    for exponent in range(-22, 16):
        code, width = _binade(exponent)
        for mantissa in range(1 << width):
            values[code + mantissa] = 2.0**exponent * (1 + mantissa / (1 << width))
    values[_INFINITY] = float("inf")
    halves = [word >> 16 for word in struct.unpack("128I", struct.pack("128f", *values))]
    out.comment("The upper halves of two codes' float32 bits, the odd code's on top.")
    out.table(
        "VALUE_PAIRS", [halves[i] | halves[i + 1] << 16 for i in range(0, 128, 2)], "uint32_t"
    )

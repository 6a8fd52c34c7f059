"""Estimates from a float's bits. Unlike the hardware's, they are the same on every machine."""

from ascmath.lanes cimport F32, as_float, bits


cdef inline F32 rough_reciprocal(F32 x, int exponent) noexcept nogil:
    """2^exponent / x within 5.1%, where both are positive and normal. It is finite for a zero."""
    # Subtracting from 0x7e800000 + c 2^23 gives x times the estimate between (1 + c) / 2 and
    # (2 + c)^2 / 8. These are equally far from 1 for c = 2 sqrt(6) - 4 = 0.89898.
    return as_float(<unsigned int>(0x7ef311c7 + exponent * 0x800000) - bits(x))

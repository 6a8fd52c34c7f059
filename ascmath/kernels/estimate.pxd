"""Estimates from a float's bits. Unlike the hardware's, they are the same on every machine."""

from ascmath.lanes cimport F32, as_float, bits


cdef inline F32 rough_reciprocal(F32 x, int exponent) noexcept nogil:
    """2^exponent / x within 5.1%, where both are positive and normal. It is finite for a zero."""
    return as_float(<unsigned int>(0x7ef311c7 + exponent * 0x800000) - bits(x))

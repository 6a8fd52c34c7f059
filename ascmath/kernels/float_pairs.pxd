"""Arithmetic on unevaluated sums high + low, which carry up to twice a float's precision."""

from ascmath.lanes cimport F32, fma


cdef inline (F32, F32) ordered_sum(F32 a, F32 b) noexcept nogil:
    """a + b exactly, if a is zero or its exponent is at least b's (Dekker)."""
    cdef F32 high = a + b
    return high, (a - high) + b


cdef inline (F32, F32) exact_sum(F32 a, F32 b) noexcept nogil:
    """a + b exactly (Knuth)."""
    cdef F32 high = a + b
    cdef F32 from_b = high - a
    return high, (a - (high - from_b)) + (b - from_b)


cdef inline (F32, F32) exact_product(F32 a, F32 b) noexcept nogil:
    """a b exactly, unless the low part underflows."""
    cdef F32 high = a * b
    return high, fma(a, b, -high)

"""Arithmetic on unevaluated sums high + low, which carry up to twice a float's precision."""

from ascmath.lanes cimport F32, fma, sqrt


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


cdef inline (F32, F32) pair_product(F32 a, F32 a_low, F32 b, F32 b_low) noexcept nogil:
    """The product, less a_low b_low."""
    cdef F32 high = a * b
    return high, fma(a, b_low, fma(a_low, b, fma(a, b, -high)))


cdef inline (F32, F32) pair_quotient(F32 a, F32 a_low, F32 b, F32 b_low) noexcept nogil:
    """The quotient, to first order in b_low / b. The reciprocal of b must be normal."""
    cdef F32 reciprocal = F32(1.0) / b
    cdef F32 high = a * reciprocal
    return high, fma(-high, b_low, fma(-high, b, a) + a_low) * reciprocal


cdef inline (F32, F32) pair_sqrt(F32 a, F32 a_low) noexcept nogil:
    """The square root of a positive pair, to first order in a_low / a."""
    cdef F32 high = sqrt(a)
    return high, (fma(-high, high, a) + a_low) / (high + high)

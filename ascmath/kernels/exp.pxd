"""expf, exp2f, exp10f and expm1f.

The result is 2^k (1 + p), where k is a multiple of 1/8 and p is a polynomial in what is left of
the argument. Eight entries are one permute on AVX2 too. Adding TO_EIGHTHS rounds k and leaves 8 k
in the lowest bits of the sum, which index the table and then join its entry's exponent field.
The entry's own rounding error is part of p.
"""
# vectors: avx512=2, avx2=2, neon=2

from ascmath.kernels.fitted.exp cimport (
    CUBIC_CONSTANTS, EXP2_CUBIC, EXP10_CUBIC, EXP_CUBIC, EXPM1_NEAR_ZERO, EXPM1_TAIL, LN2_0, LN2_1,
    LOG2_10, LOG2_E, LOG10_2_0, LOG10_2_1, POWER_BITS, POWER_ERRORS, POWERS, TO_EIGHTHS,
)
from ascmath.kernels.float_pairs cimport exact_sum
from ascmath.kernels.polynomial cimport Polynomial, horner
from ascmath.kernels.ranges cimport is_beyond
from ascmath.lanes cimport (
    F32, Mask, abs, as_float, bits, copysign, floor, fma, lookup, maximum, minimum,
    rarely, scale, select,
)


cdef inline F32 _clamp(F32 x, float lowest, float highest) noexcept nogil:
    """NaN passes through."""
    return minimum(highest, maximum(lowest, x))


cdef inline F32 power_of_two(F32 shifted) noexcept nogil:
    """2^k from k + TO_EIGHTHS, for -126 <= k < 128."""
    return as_float(lookup(POWER_BITS, bits(shifted), 8) + (bits(shifted) << 20))


cdef inline F32 power_of_two_error(F32 shifted) noexcept nogil:
    """What power_of_two lacks, relative to it."""
    return lookup(POWER_ERRORS, bits(shifted), 8)


cdef inline F32 scale_up(F32 shifted, F32 p, bint far) noexcept nogil:
    """2^k (1 + p). `far` allows |k| <= 252, and changes no normal result."""
    cdef F32 power
    if far:
        power = lookup(POWERS, bits(shifted), 8)
        return scale(fma(power, p, power), floor(shifted - TO_EIGHTHS))
    power = power_of_two(shifted)
    return fma(power, p, power)


cdef inline F32 _finish(F32 shifted, F32 r, const Polynomial& cubic, bint far) noexcept nogil:
    # The cubic is off by 0.31 ULP at most. Its constant term comes with the entry's error.
    cdef F32 p = fma(horner(r, cubic), r, lookup(CUBIC_CONSTANTS, bits(shifted), 8))
    return scale_up(shifted, p, far)


cdef inline F32 _exp(F32 x, bint far) noexcept nogil:
    cdef F32 shifted = fma(x, LOG2_E, TO_EIGHTHS)
    cdef F32 k = shifted - TO_EIGHTHS
    return _finish(shifted, fma(k, -LN2_1, fma(k, -LN2_0, x)), EXP_CUBIC, far)


cdef inline F32 _exp2(F32 x, bint far) noexcept nogil:
    cdef F32 shifted = x + TO_EIGHTHS
    return _finish(shifted, x - (shifted - TO_EIGHTHS), EXP2_CUBIC, far)


cdef inline F32 _exp10(F32 x, bint far) noexcept nogil:
    cdef F32 shifted = fma(x, LOG2_10, TO_EIGHTHS)
    cdef F32 k = shifted - TO_EIGHTHS
    return _finish(shifted, fma(k, -LOG10_2_1, fma(k, -LOG10_2_0, x)), EXP10_CUBIC, far)


# Within each limit the result is above 2^-126. Past each clamp it is below 2^-150 or above 2^128.

cdef inline Mask expf_is_unusual(F32 x) noexcept nogil:
    return is_beyond(x, 87.25)


cdef inline F32 expf(F32 x) noexcept nogil:
    if rarely(expf_is_unusual(x)):
        return _exp(_clamp(x, -105, 89), True)
    return _exp(x, False)


cdef inline Mask exp2f_is_unusual(F32 x) noexcept nogil:
    return is_beyond(x, 125.875)


cdef inline F32 exp2f(F32 x) noexcept nogil:
    if rarely(exp2f_is_unusual(x)):
        return _exp2(_clamp(x, -151, 129), True)
    return _exp2(x, False)


cdef inline Mask exp10f_is_unusual(F32 x) noexcept nogil:
    return is_beyond(x, 37.875)


cdef inline F32 exp10f(F32 x) noexcept nogil:
    if rarely(exp10f_is_unusual(x)):
        return _exp10(_clamp(x, -46, 39), True)
    return _exp10(x, False)


cdef inline F32 _expm1(F32 x) noexcept nogil:
    # Near zero 2^k - 1 and 2^k p would cancel, so k stays 0 until the result is 3 times p.
    cdef F32 shifted = select(abs(x) >= EXPM1_NEAR_ZERO, fma(x, LOG2_E, TO_EIGHTHS), TO_EIGHTHS)
    cdef F32 k = shifted - TO_EIGHTHS
    cdef F32 r = fma(k, -LN2_0, x) + fma(k, -LN2_1, power_of_two_error(shifted))
    cdef F32 p = fma(r * r, horner(r, EXPM1_TAIL), r)
    cdef F32 power = power_of_two(shifted)
    cdef F32 high, low
    high, low = exact_sum(power, F32(-1.0))
    return copysign(high + fma(power, p, low), x)  # for the sign of zero


cdef inline Mask expm1f_is_unusual(F32 x) noexcept nogil:
    return expf_is_unusual(x)


cdef inline F32 expm1f(F32 x) noexcept nogil:
    if rarely(expm1f_is_unusual(x)):
        return select(expm1f_is_unusual(x), expf(x) - 1.0, _expm1(x))
    return _expm1(x)

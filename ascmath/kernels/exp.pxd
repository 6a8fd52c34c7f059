"""expf, exp2f and exp10f.

The result is 2^k (1 + p), where k is a multiple of 1/8 and p is a polynomial in what is left of
the argument. Eight entries are one permute on AVX2 too. Adding TO_EIGHTHS rounds k and leaves 8 k
in the lowest bits of the sum, which index the table and then join its entry's exponent field.
The entries share a factor that brings them all close to floats, and p divides it out.
They are then off by about 0.1 ULP, and the cubics by 0.31.
"""
# vectors: avx512=2, avx2=2, neon=2

from ascmath.kernels.fitted.exp cimport (
    EXP2_CUBIC, EXP10_CUBIC, EXP_CUBIC, LN2_0, LN2_1, LOG2_10, LOG2_E, LOG10_2_0, LOG10_2_1,
    POWER_BITS, POWERS, TO_EIGHTHS,
)
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport is_beyond
from ascmath.lanes cimport (
    F32, Mask, as_float, bits, floor, fma, lookup, maximum, minimum, rarely, scale,
)


cdef inline F32 _clamp(F32 x, float lowest, float highest) noexcept nogil:
    """NaN passes through."""
    return minimum(highest, maximum(lowest, x))


cdef inline F32 power_of_two(F32 shifted) noexcept nogil:
    """The factor times 2^k, from k + TO_EIGHTHS, for -126 <= k < 128."""
    return as_float(lookup(POWER_BITS, bits(shifted), 8) + (bits(shifted) << 20))


cdef inline F32 scale_up(F32 shifted, F32 p, bint far) noexcept nogil:
    """power_of_two (1 + p). `far` allows |k| <= 252, and changes no normal result."""
    cdef F32 power
    if far:
        power = lookup(POWERS, bits(shifted), 8)
        return scale(fma(power, p, power), floor(shifted - TO_EIGHTHS))
    power = power_of_two(shifted)
    return fma(power, p, power)


cdef inline F32 _exp(F32 x, bint far) noexcept nogil:
    cdef F32 shifted = fma(x, LOG2_E, TO_EIGHTHS)
    cdef F32 k = shifted - TO_EIGHTHS
    return scale_up(shifted, horner(fma(k, -LN2_1, fma(k, -LN2_0, x)), EXP_CUBIC), far)


cdef inline F32 _exp2(F32 x, bint far) noexcept nogil:
    cdef F32 shifted = x + TO_EIGHTHS
    return scale_up(shifted, horner(x - (shifted - TO_EIGHTHS), EXP2_CUBIC), far)


cdef inline F32 _exp10(F32 x, bint far) noexcept nogil:
    cdef F32 shifted = fma(x, LOG2_10, TO_EIGHTHS)
    cdef F32 k = shifted - TO_EIGHTHS
    return scale_up(shifted, horner(fma(k, -LOG10_2_1, fma(k, -LOG10_2_0, x)), EXP10_CUBIC), far)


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

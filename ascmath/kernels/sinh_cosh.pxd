"""sinhf and coshf, by the addition formulas.

|x| = c + r, where c is close to k ln 2 for a multiple k of 1/8. Each c is chosen so that both e^c
and e^-c are floats to within 2^-30, and sinh c and cosh c are their half difference and half sum.
"""
# vectors: avx512=2, avx2=2, neon=1

from ascmath.kernels.exp_core cimport times_exp
from ascmath.kernels.fitted.exp cimport LN2_0, LN2_1, LOG2_E, TO_EIGHTHS
from ascmath.kernels.fitted.sinh_cosh cimport (
    COSH_EVEN, COSH_ODD, FALLING_BITS, NUDGES, RISING_BITS, SINH_EVEN, SINH_NEAR_ZERO, SINH_ODD,
)
from ascmath.kernels.float_pairs cimport ordered_sum
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport is_beyond
from ascmath.lanes cimport (
    F32, U32, Mask, abs, as_float, bits, copysign, fma, lookup, minimum, rarely, select,
)


cdef inline (F32, F32, F32) _reduce(F32 a, F32 shifted) noexcept nogil:
    """(e^c / 2, e^-c / 2, r), given k + TO_EIGHTHS."""
    cdef U32 index = bits(shifted)
    cdef F32 k = shifted - TO_EIGHTHS
    return (
        as_float(lookup(RISING_BITS, index, 8) + (index << 20)),
        as_float(lookup(FALLING_BITS, index, 8) - (index << 20)),
        fma(k, -LN2_0, a) + fma(k, -LN2_1, lookup(NUDGES, index, 8)),
    )


cdef inline F32 _sinh(F32 a) noexcept nogil:
    # Near zero the two terms would cancel, so c stays 0 until the result is 3 times r.
    cdef F32 shifted = select(a >= SINH_NEAR_ZERO, fma(a, LOG2_E, TO_EIGHTHS), TO_EIGHTHS)
    cdef F32 rising, falling, r, sinh_c, low
    rising, falling, r = _reduce(a, shifted)
    sinh_c, low = ordered_sum(rising, -falling)
    cdef F32 cosh_c = rising + falling
    cdef F32 square = r * r
    cdef F32 curve = fma(cosh_c * r, horner(square, SINH_ODD), sinh_c * horner(square, SINH_EVEN))
    return sinh_c + fma(cosh_c, r, fma(square, curve, low))


cdef inline F32 _cosh(F32 a) noexcept nogil:
    cdef F32 rising, falling, r
    rising, falling, r = _reduce(a, fma(a, LOG2_E, TO_EIGHTHS))
    cdef F32 square = r * r
    cdef F32 odd = (rising - falling) * (r * horner(square, COSH_ODD))
    return rising + (falling + fma(rising + falling, horner(square, COSH_EVEN), odd))


cdef inline Mask _is_large(F32 x) noexcept nogil:
    """e^-c / 2 is no longer normal."""
    return is_beyond(x, 86.5)


cdef inline F32 _half_exp(F32 a) noexcept nogil:
    return times_exp(F32(0.5), F32(0.0), minimum(90.0, a), F32(0.0))  # e^90 / 2 overflows


cdef inline Mask sinhf_is_unusual(F32 x) noexcept nogil:
    return _is_large(x)


cdef inline F32 sinhf(F32 x) noexcept nogil:
    cdef F32 result = _sinh(abs(x))
    if rarely(_is_large(x)):
        result = select(_is_large(x), _half_exp(abs(x)), result)
    return copysign(result, x)


cdef inline Mask coshf_is_unusual(F32 x) noexcept nogil:
    return _is_large(x)


cdef inline F32 coshf(F32 x) noexcept nogil:
    cdef F32 result = _cosh(abs(x))
    if rarely(_is_large(x)):
        result = select(_is_large(x), _half_exp(abs(x)), result)
    return result

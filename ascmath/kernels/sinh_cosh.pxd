"""sinhf and coshf, by the addition formulas.

|x| = c + r, where c is k ln 2 for a multiple k of 1/16, and tables give e^c / 2 and e^-c / 2.
For coshf, the entries share a factor that brings them all close to floats. Their difference needs
more, so for sinhf each c is nudged until both are floats to within 2^-28. Beside zero, sinh c and
r cosh c would cancel, so there c is nudged further, and to where r is exact.
"""
# vectors: avx512=2, avx2=2, neon=1

from ascmath.kernels.exp_core cimport times_exp
from ascmath.kernels.fitted.exp cimport LN2_0, LN2_1, LOG2_E
from ascmath.kernels.fitted.expm1 cimport TO_16THS
from ascmath.kernels.fitted.sinh_cosh cimport (
    COSH_EVEN, COSH_FALLING, COSH_ODD, COSH_RISING, NUDGES, SINH_CUBE, SINH_FALLING, SINH_RISING,
    SINH_SQUARE,
)
from ascmath.kernels.float_pairs cimport ordered_sum
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport is_beyond
from ascmath.lanes cimport (
    F32, U32, Mask, abs, as_float, bits, copysign, fma, lookup, minimum, rarely, select,
)


cdef inline F32 _sinh(F32 a) noexcept nogil:
    cdef F32 shifted = fma(a, LOG2_E, TO_16THS)
    cdef U32 index = bits(shifted)
    cdef F32 k = shifted - TO_16THS
    cdef F32 r = fma(k, -LN2_0, a) + fma(k, -LN2_1, lookup(NUDGES, index, 16))
    cdef F32 rising = as_float(lookup(SINH_RISING, index, 16) + (index << 19))
    cdef F32 falling = as_float(lookup(SINH_FALLING, index, 16) - (index << 19))
    cdef F32 sinh_c, low
    sinh_c, low = ordered_sum(rising, -falling)
    cdef F32 cosh_c = rising + falling
    cdef F32 curve = fma(cosh_c * SINH_CUBE, r, sinh_c * SINH_SQUARE)
    return sinh_c + fma(cosh_c, r, fma(r * r, curve, low))


cdef inline F32 _cosh(F32 a) noexcept nogil:
    cdef F32 shifted = fma(a, LOG2_E, TO_16THS)
    cdef U32 index = bits(shifted)
    cdef F32 k = shifted - TO_16THS
    cdef F32 r = fma(k, -LN2_1, fma(k, -LN2_0, a))
    cdef F32 rising = as_float(lookup(COSH_RISING, index, 16) + (index << 19))
    cdef F32 falling = as_float(lookup(COSH_FALLING, index, 16) - (index << 19))
    cdef F32 even = horner(r * r, COSH_EVEN)
    cdef F32 odd = horner(r * r, COSH_ODD)
    return rising + fma(rising, fma(odd, r, even), fma(falling, fma(-odd, r, even), falling))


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

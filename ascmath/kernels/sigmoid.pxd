"""sigmoidf and siluf.

1 + e^-x is formed as a pair, from the tables of exp.pxd. One division gives the quotient roughly,
and the residual then says by how much that is off. The exponential's cubic costs 0.31 ULP.
"""
# vectors: avx512=2, avx2=2, neon=1

from ascmath.kernels.exp cimport power_of_two
from ascmath.kernels.exp_core cimport times_exp
from ascmath.kernels.fitted.exp cimport EXP_MINUS, LN2_0, LN2_1, LOG2_E, TO_EIGHTHS
from ascmath.kernels.float_pairs cimport ordered_sum
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport is_beyond, is_outside
from ascmath.lanes cimport F32, Mask, abs, any, fma, maximum, minimum, rarely, select


cdef inline (F32, F32) _denominator(F32 x) noexcept nogil:
    """1 + e^-x as high + low, where |low| < high / 16."""
    cdef F32 shifted = fma(x, -LOG2_E, TO_EIGHTHS)
    cdef F32 k = shifted - TO_EIGHTHS
    cdef F32 r = fma(k, LN2_1, fma(k, LN2_0, x))
    cdef F32 p = horner(r, EXP_MINUS)
    cdef F32 power = power_of_two(shifted)
    cdef F32 high, low
    high, low = ordered_sum(maximum(power, 1.0), minimum(power, 1.0))
    return high, fma(power, p, low)


cdef inline F32 _multiple(F32 factor, F32 x) noexcept nogil:
    """factor / (1 + e^-x)"""
    cdef F32 high, low
    high, low = _denominator(x)
    cdef F32 inverse = 1.0 / (high + low)
    cdef F32 q = factor * inverse
    return fma(-inverse, fma(q, low, fma(q, high, -factor)), q)


cdef inline Mask _is_far(F32 x) noexcept nogil:
    """e^x or e^-x is close to subnormal. NaN needs no other formula."""
    return abs(x) > 87.0


cdef inline F32 _far_multiple(F32 factor, F32 x) noexcept nogil:
    """factor / (1 + e^-x), where one term of the sum is negligible."""
    # Even 110 e^-110 rounds to zero.
    cdef F32 vanishing = times_exp(maximum(-110.0, factor), F32(0.0), maximum(-110.0, x), F32(0.0))
    return select(x > 0.0, factor, vanishing)


cdef inline Mask sigmoidf_is_unusual(F32 x) noexcept nogil:
    return is_beyond(x, 87.0)


cdef inline F32 sigmoidf(F32 x) noexcept nogil:
    if rarely(sigmoidf_is_unusual(x)) and any(_is_far(x)):
        return select(_is_far(x), _far_multiple(F32(1.0), x), _multiple(F32(1.0), x))
    return _multiple(F32(1.0), x)


cdef inline Mask siluf_is_unusual(F32 x) noexcept nogil:
    """x is NaN, far, or so small that the residual is close to subnormal."""
    return is_outside(abs(x), 2.0**-100, 87.0)


cdef inline F32 siluf(F32 x) noexcept nogil:
    if not rarely(siluf_is_unusual(x)):
        return _multiple(x, x)
    cdef F32 result = select(abs(x) < 2.0**-100, x * 0.5, _multiple(x, x))
    if any(_is_far(x)):
        result = select(_is_far(x), _far_multiple(x, x), result)
    return result

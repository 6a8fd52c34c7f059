"""The tails of the Gaussian: erfc, erfcx, the normal distribution and gelu.

For x >= 0, erfc(x) = erfcx(x) e^(-x^2). erfcx comes from a table indexed by the leading bits of
x + 1, and the square goes into the exponential as an exact pair. The other side is the whole less
the tail, which is at most half of it, so the subtraction loses nothing.
"""
# vectors: avx512=2, avx2=2, neon=1

from ascmath.kernels.exp_core cimport exp_pair
from ascmath.kernels.expansions cimport expand, expansion_times_exp
from ascmath.kernels.fitted.erfc cimport (
    ERFCX_TO_15, ERFCX_TO_15_COLUMNS, ERFCX_TO_255, ERFCX_TO_255_COLUMNS, FAR_LIMIT, FAR_LIMIT_LOW,
    FAR_SLOPE, NORMAL_TAIL, NORMAL_TAIL_COLUMNS,
)
from ascmath.kernels.float_pairs cimport exact_product
from ascmath.lanes cimport (
    F32, U32, Mask, abs, any, bits, fma, maximum, minimum, rarely, scale, scale_down, select,
)


cdef inline F32 _times_gaussian(F32 value, F32 offset, F32 slope, F32 x, float rate) noexcept nogil:
    """(value + offset slope) e^(-rate x^2), for a rate that is a power of two."""
    cdef F32 power, power_low, product, exponent
    power, power_low = exact_product(x * -rate, x)
    product, exponent = expansion_times_exp(value, offset, slope, power, power_low)
    return scale_down(product, exponent)


cdef inline U32 _piece_below_15(F32 x) noexcept nogil:
    return bits(x + 1.0) >> 20


cdef inline F32 erfcf(F32 x) noexcept nogil:
    # The tail rounds to zero from 10.06.
    cdef F32 size = minimum(10.125, abs(x)), value, offset, slope
    value, offset, slope = expand(size, _piece_below_15(size), ERFCX_TO_15, ERFCX_TO_15_COLUMNS)
    cdef F32 tail = _times_gaussian(value, offset, slope, size, 1.0)
    return select(x < 0.0, 2.0 - tail, tail)


cdef inline F32 normcdff(F32 x) noexcept nogil:
    # The tail rounds to zero from 14.18.
    cdef F32 size = minimum(14.25, abs(x)), value, offset, slope
    value, offset, slope = expand(size, _piece_below_15(size), NORMAL_TAIL, NORMAL_TAIL_COLUMNS)
    cdef F32 tail = _times_gaussian(value, offset, slope, size, 0.5)
    return select(x > 0.0, 1.0 - tail, tail)


cdef inline F32 geluf(F32 x) noexcept nogil:
    # x times the tail rounds to zero from 14.36.
    cdef F32 size = minimum(14.5, abs(x)), value, offset, slope, product, rest
    value, offset, slope = expand(size, _piece_below_15(size), NORMAL_TAIL, NORMAL_TAIL_COLUMNS)
    product, rest = exact_product(size, value)
    rest = fma(size * offset, slope, rest)
    return maximum(-0.0, x) - _times_gaussian(product, F32(1.0), rest, size, 0.5)


cdef inline F32 _reflected_erfcx(F32 x, F32 value, F32 rest) noexcept nogil:
    """2 e^(x^2) - erfcx(|x|), worked out in the exponential's scale."""
    cdef F32 square, square_low, high, low, exponent
    square, square_low = exact_product(x, x)
    high, low, exponent = exp_pair(square, square_low)
    exponent = exponent + 1.0
    # Beyond 2^-64 the second term is negligible, and must not turn subnormal.
    cdef F32 unit = scale(F32(-1.0), maximum(-exponent, -64.0))
    cdef F32 difference = fma(value, unit, high)
    low = fma(rest, unit, low + fma(value, unit, high - difference))
    return scale(difference + low, exponent)


cdef inline F32 _far_erfcx(F32 x) noexcept nogil:
    """A quotient by x, with a numerator that tends to 1 / sqrt(pi). x is scaled down so that the
    remainder stays normal."""
    cdef F32 divisor = minimum(x * 2.0 ** -64, 2.0 ** 100)
    cdef F32 inverse = 1.0 / divisor
    cdef F32 quotient = inverse * FAR_LIMIT
    cdef F32 unscaled = inverse * 2.0 ** -64
    cdef F32 remainder = fma(-quotient, divisor, FAR_LIMIT)
    remainder = remainder + fma(unscaled * unscaled, FAR_SLOPE, FAR_LIMIT_LOW)
    return fma(remainder, inverse, quotient) * 2.0 ** -64


cdef inline F32 erfcxf(F32 x) noexcept nogil:
    # The result overflows below -9.383.
    cdef F32 clamped = maximum(-9.5, x)
    cdef F32 size = abs(clamped), value, offset, slope, reflected
    value, offset, slope = expand(size, bits(size + 1.0) >> 21, ERFCX_TO_255, ERFCX_TO_255_COLUMNS)
    cdef F32 result = fma(offset, slope, value)
    cdef Mask negative = x < 0.0
    if any(negative):
        # The other lanes take 0, lest they slow the arithmetic with subnormals.
        reflected = _reflected_erfcx(minimum(clamped, 0.0), value, offset * slope)
        result = select(negative, reflected, result)
    cdef Mask far = x > 254.0
    if rarely(far):
        result = select(far, _far_erfcx(x), result)
    return result

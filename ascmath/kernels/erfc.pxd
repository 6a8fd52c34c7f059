"""The tails of the Gaussian: erfc, erfcx, the normal distribution and gelu.

For x >= 0, erfc(x) = erfcx(x) e^(-x^2). erfcx comes from a table indexed by the leading bits of
x + 1, and the square goes into the exponential as an exact pair. The other side is the whole less
the tail, which is at most half of it, so the subtraction loses nothing.
"""
# vectors: avx512=2, avx2=1, neon=1

from ascmath.kernels.exp_core cimport exp_pair, times_exp
from ascmath.kernels.expansions cimport expand
from ascmath.kernels.fitted.erfc cimport (
    ERFCX_TO_15, ERFCX_TO_15_COLUMNS, ERFCX_TO_255, ERFCX_TO_255_COLUMNS, FAR_LIMIT, FAR_LIMIT_LOW,
    FAR_SLOPE, NORMAL_TAIL, NORMAL_TAIL_COLUMNS,
)
from ascmath.kernels.float_pairs cimport exact_product
from ascmath.lanes cimport F32, Mask, abs, any, bits, fma, maximum, minimum, rarely, scale, select


cdef inline (F32, F32, F32, F32) _tail_factors(
    F32 x, float rate, const float *table, int columns
) noexcept nogil:
    """Two pairs: the table's function of x in [0, 15), and -rate x^2."""
    cdef F32 value, offset, slope, power, power_low
    value, offset, slope = expand(x, bits(x + 1.0) >> 20, table, columns)
    power, power_low = exact_product(x * -rate, x)
    return value, offset * slope, power, power_low


cdef inline F32 erfcf(F32 x) noexcept nogil:
    cdef F32 value, rest, power, power_low
    # The tail rounds to zero from 10.06.
    value, rest, power, power_low = _tail_factors(
        minimum(10.125, abs(x)), 1.0, ERFCX_TO_15, ERFCX_TO_15_COLUMNS
    )
    cdef F32 tail = times_exp(value, rest, power, power_low)
    return select(x < 0.0, 2.0 - tail, tail)


cdef inline F32 normcdff(F32 x) noexcept nogil:
    cdef F32 value, rest, power, power_low
    # The tail rounds to zero from 14.18.
    value, rest, power, power_low = _tail_factors(
        minimum(14.25, abs(x)), 0.5, NORMAL_TAIL, NORMAL_TAIL_COLUMNS
    )
    cdef F32 tail = times_exp(value, rest, power, power_low)
    return select(x > 0.0, 1.0 - tail, tail)


cdef inline F32 geluf(F32 x) noexcept nogil:
    # x times the tail rounds to zero from 14.36.
    cdef F32 magnitude = minimum(14.5, abs(x))
    cdef F32 value, rest, power, power_low, product, product_low
    value, rest, power, power_low = _tail_factors(magnitude, 0.5, NORMAL_TAIL, NORMAL_TAIL_COLUMNS)
    product, product_low = exact_product(magnitude, value)
    product_low = fma(magnitude, rest, product_low)
    return maximum(-0.0, x) - times_exp(product, product_low, power, power_low)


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
    cdef F32 magnitude = abs(clamped), value, offset, slope
    value, offset, slope = expand(
        magnitude, bits(magnitude + 1.0) >> 21, ERFCX_TO_255, ERFCX_TO_255_COLUMNS
    )
    cdef F32 result = fma(offset, slope, value)
    cdef Mask negative = x < 0.0
    if any(negative):
        result = select(negative, _reflected_erfcx(clamped, value, offset * slope), result)
    cdef Mask far = x > 254.0
    if rarely(far):
        result = select(far, _far_erfcx(x), result)
    return result

"""The gamma function, as one exponential over one exact divisor.

With f the distance from x to the nearest integer n, and sinc f = sin(pi f) / (pi f),

    gamma(x) = exp(log x!) / x                           for x > 0,
    gamma(x) = exp(-log |x|! - log sinc f) / ((-1)^n f)  for x < 0.

The logarithm of the factorial comes from a table. Its pieces widen as the root of x, which keeps
the terms beyond the linear one below 1/40, so that floats hold them to 2^-30.
"""
# vectors: avx512=4, avx2=2, neon=1

from ascmath.kernels.exp_core cimport exp_pair
from ascmath.kernels.expansions cimport row_polynomial, table_entry
from ascmath.kernels.fitted.gamma cimport (
    LOG_FACTORIAL, LOG_FACTORIAL_COLUMNS, LOG_SINC_REST, PIECES_PER_ROOT, SINC_SLOPE,
)
from ascmath.kernels.polynomial cimport horner_in_pairs
from ascmath.lanes cimport (
    F32, U32, Mask, abs, any, as_float, bits, copysign, flip_sign, fma, maximum, minimum, rarely,
    scale, scale_down, select, sqrt,
)


cdef inline (F32, F32) log_sinc(F32 f) noexcept nogil:
    """For |f| <= 1/2, as a multiple of 2^-16 and a rest below 1/80."""
    cdef F32 square = f * f
    cdef F32 coarse = (square + 2.0 ** 11) - 2.0 ** 11  # a multiple of 2^-12
    cdef F32 rest = fma(f, f, -coarse) * SINC_SLOPE
    rest = fma(square, horner_in_pairs(square, square * square, LOG_SINC_REST), rest)
    return coarse * SINC_SLOPE, rest


cdef inline (F32, F32, F32, F32) log_factorial_plus(F32 x, F32 coarse, F32 rest) noexcept nogil:
    """log x! + coarse + rest as coarse + offset slope + rest, for x in [0, 42].

    Both coarse terms are multiples of 2^-17, as the table's values are, so their sum is exact.
    """
    cdef U32 piece = bits(fma(sqrt(x), PIECES_PER_ROOT, 2.0 ** 23))
    cdef int columns = LOG_FACTORIAL_COLUMNS
    cdef F32 offset = x - table_entry(LOG_FACTORIAL, columns, piece, 0)
    coarse = coarse + table_entry(LOG_FACTORIAL, columns, piece, 1)
    rest = fma(offset, row_polynomial(offset, piece, LOG_FACTORIAL, columns, 3), rest)
    return coarse, offset, table_entry(LOG_FACTORIAL, columns, piece, 2), rest


cdef inline F32 tgammaf(F32 x) noexcept nogil:
    # At 42 the result has overflowed, and around -42 it rounds to zero even beside the pole.
    cdef F32 magnitude = minimum(42.0, abs(x))
    cdef F32 divisor = magnitude, coarse = F32(0.0), rest = F32(0.0)
    cdef F32 reflected, shifted, distance
    cdef Mask negative = x < 0.0
    if any(negative):
        # Other lanes get a distance of 0. So does every float from -2^23 down, each being a pole.
        reflected = maximum(minimum(x, 0.0), -(2.0 ** 23))
        shifted = reflected - 2.0 ** 23
        distance = reflected - (shifted + 2.0 ** 23)
        coarse, rest = log_sinc(distance)
        divisor = select(negative, as_float(bits(distance) ^ (bits(shifted) << 31)), divisor)
    cdef F32 offset, slope, high, low, exponent
    coarse, offset, slope, rest = log_factorial_plus(magnitude, coarse, rest)
    cdef F32 log = fma(offset, slope, coarse) + rest
    cdef F32 log_low = fma(offset, slope, coarse - log) + rest
    # The reciprocal's relative error joins the exponent. At a pole it is NaN, like the result.
    cdef F32 inverse = 1.0 / divisor
    log_low = flip_sign(log_low, x) + fma(-inverse, divisor, 1.0)
    high, low, exponent = exp_pair(flip_sign(log, x), log_low)
    cdef F32 quotient = fma(inverse, high, inverse * low)
    cdef F32 result = scale(quotient, maximum(exponent, -126.0))
    # For tiny x, gamma(x) is 1 / x to far below an ULP, and the reciprocal may overflow.
    cdef Mask tiny = magnitude < 2.0 ** -64, faint = exponent < -126.0
    if rarely(tiny | faint):
        result = select(faint, copysign(scale_down(abs(quotient), exponent), quotient), result)
        result = select(tiny, 1.0 / x, result)
    return result

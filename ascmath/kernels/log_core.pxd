"""The logarithm with extra precision, for kernels that go on computing with it.

x = 2^k m with m in [1, 2). The leading bits of m choose an inverse 1/c from a table, and
log x = k ln 2 + log c + log(1 + r), where r = m / c - 1. The first c is 1 and the last is 2, so
nothing cancels beside x = 1. Arguments must be positive, normal and finite.
"""

from ascmath.kernels.fitted.log_core cimport (
    INVERSES, INVERSES_DOUBLE, LN2_0, LN2_1, LN2_DOUBLE, LOG1P_OVER_R_DOUBLE, LOG1P_TAIL,
    LOG2S_DOUBLE, LOGS, LOGS_LOW, TWO_TO_52,
)
from ascmath.kernels.float_pairs cimport ordered_sum
from ascmath.kernels.polynomial cimport horner
from ascmath.lanes cimport F32, F64, U32, U64, as_float, as_signed, bits, fma, lookup, to_float


cdef inline F32 significand(F32 x) noexcept nogil:
    """The m in [1, 2) of a normal x = 2^k m."""
    return as_float((bits(x) & 0x007fffff) | 0x3f800000)


cdef inline (F32, F32) log_pair_scaled(F32 x, F32 exponent) noexcept nogil:
    """log(x 2^exponent) for a whole exponent, while the product is within 2^-350 to 2^350."""
    cdef U32 piece = bits(x) >> 18
    cdef F32 k = to_float((as_signed(bits(x)) >> 23) - 127) + exponent
    # Exact: the inverses are multiples of 2^-6, and |r| < 2^-5.
    cdef F32 r = fma(significand(x), lookup(INVERSES, piece, 32), -1.0)
    cdef F32 high, low
    # LN2_0 and LOGS are multiples of 2^-16, so their sum is exact too.
    high, low = ordered_sum(fma(k, LN2_0, lookup(LOGS, piece, 32)), r)
    low = low + fma(k, LN2_1, lookup(LOGS_LOW, piece, 32))
    return high, fma(r * r, horner(r, LOG1P_TAIL), low)


cdef inline (F32, F32) log_pair(F32 x) noexcept nogil:
    """log x as high + low, to 2^-28 of itself and to 2^-33. |low| < min(2^-10, |high| / 60)."""
    return log_pair_scaled(x, F32(-0.0))


cdef inline F64 log_double(F64 x) noexcept nogil:
    """log x to 2^-36 of itself."""
    cdef U64 piece = bits(x) >> 48
    cdef F64 m = as_float((bits(x) & 0x000fffffffffffffULL) | 0x3ff0000000000000ULL)
    cdef F64 k = as_float((bits(x) >> 52) | bits(F64(TWO_TO_52))) - (TWO_TO_52 + 1023)
    cdef F64 r = fma(m, lookup(INVERSES_DOUBLE, piece, 16), -1.0)
    cdef F64 log_of_centre = (k + lookup(LOG2S_DOUBLE, piece, 16)) * LN2_DOUBLE
    return fma(horner(r, LOG1P_OVER_R_DOUBLE), r, log_of_centre)

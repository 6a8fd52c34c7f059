"""The logarithm for kernels that add it to larger terms, and so need only absolute accuracy.

Its leading part is a multiple of 2^-16 below 2^7, so it adds exactly to others like it. It takes
half the work of `log_pair`, having no cancellation beside 1 to avoid: the table's 16 inverses are
floats whose logarithms lie within 2^-31 of such multiples.
"""

from ascmath.kernels.fitted.coarse_log cimport INVERSES, LN2, LN2_LOW, LOG1P_TAIL, LOGS
from ascmath.kernels.log_core cimport significand
from ascmath.kernels.polynomial cimport horner
from ascmath.lanes cimport F32, U32, as_signed, bits, fma, lookup, to_float


cdef inline (F32, F32) _scaled_log(F32 x, float exponent) noexcept nogil:
    cdef U32 piece = bits(x) >> 19
    cdef F32 k = to_float(as_signed(bits(x) >> 23)) + exponent
    cdef F32 r = fma(significand(x), lookup(INVERSES, piece, 16), -1.0)
    cdef F32 rest = fma(r * r, horner(r, LOG1P_TAIL), fma(k, LN2_LOW, r))
    return fma(k, LN2, lookup(LOGS, piece, 16)), rest


cdef inline (F32, F32) coarse_log(F32 x) noexcept nogil:
    """log x to 2^-28, as the leading part and a rest below 1/30, for positive normal x."""
    return _scaled_log(x, -0.0)


cdef inline (F32, F32) coarse_log_of_small(F32 x) noexcept nogil:
    """The same for positive x below 2^100, subnormals included."""
    return _scaled_log(x * 2.0 ** 24, -24.0)


cdef inline F32 add_to_coarse(F32 coarse, F32 a, F32 b, F32 rest) noexcept nogil:
    """coarse + a b + rest with one large rounding, however much the first two cancel.

    The difference below is exact because `coarse` is a multiple of the product's ULP.
    """
    cdef F32 high = coarse + a * b
    return high + (fma(a, b, coarse - high) + rest)

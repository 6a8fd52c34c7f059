"""The exponential with extra precision, for kernels that go on computing with it.

x = k ln 2 + r, where k is a multiple of 1/32. A table gives 2 to the fraction of k, and a
polynomial e^r. Adding a large constant rounds k, and leaves the table's index in the lowest bits of
the sum. NaN gives NaN; the caller keeps other arguments in range.
"""

from ascmath.kernels.fitted.exp_core cimport (
    EXPM1_OVER_R, LN2_0, LN2_1, LOG2_E, POWER_ERRORS, POWERS, TO_32NDS,
)
from ascmath.kernels.polynomial cimport horner
from ascmath.lanes cimport F32, bits, floor, fma, lookup, scale


cdef inline (F32, F32, F32) exp_pair(F32 x, F32 x_low) noexcept nogil:
    """(high, low, exponent), where e^(x + x_low) = (high + low) 2^exponent to 2^-28.

    For |x| < 1000 and |x_low| < 2^-10. high is in [1, 2), and |low| < high / 80.
    """
    cdef F32 shifted = fma(x, LOG2_E, TO_32NDS)
    cdef F32 k = shifted - TO_32NDS
    cdef F32 r = fma(k, -LN2_0, x) + fma(k, -LN2_1, x_low)  # the first term is exact
    cdef F32 power = lookup(POWERS, bits(shifted), 32)
    cdef F32 excess = fma(horner(r, EXPM1_OVER_R), r, lookup(POWER_ERRORS, bits(shifted), 32))
    return power, power * excess, floor(k)


cdef inline F32 times_exp(F32 a, F32 a_low, F32 x, F32 x_low) noexcept nogil:
    """(a + a_low) e^(x + x_low), where the exponential alone may be out of range.

    `scale` needs |x| <= 174, and a e^(x/2) to be normal.
    """
    cdef F32 high, low, exponent
    high, low, exponent = exp_pair(x, x_low)
    return scale(fma(a, high, fma(a, low, a_low * (high + low))), exponent)

"""powf, as 2^(y log2 x) in float pairs.

The exponent reaches 150 and must be right to about 2^-26, so log2 x is found to 2^-33 of itself:
the reduction of log_core.pxd, with the first two terms of log2(1 + r) as pairs. Logarithms here
are 32 times log2, which lets the leading bits of x be the first guess as they are.
"""
# vectors: avx512=2, avx2=2, neon=1

from libc.math cimport INFINITY, NAN

from ascmath.kernels.exp cimport scale_up
from ascmath.kernels.fitted.exp cimport TO_EIGHTHS
from ascmath.kernels.fitted.pow cimport (
    EXP2_QUARTIC, LOG_LINEAR, LOG_LINEAR_LOW, LOG_QUADRATIC, LOG_TAIL, ROWS,
)
from ascmath.kernels.log cimport is_not_positive_normal, normalised_bits
from ascmath.kernels.log_core cimport significand
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport is_beyond, is_outside
from ascmath.lanes cimport (
    F32, U32, Mask, abs, any, as_float, as_signed, as_unsigned, bits, everywhere, flip_sign, fma,
    is_nan_inf_or_zero, lookup_column, maximum, rarely, rint, select, sign_is_set, to_float,
)


cdef inline (F32, F32) _logarithm(U32 x_bits) noexcept nogil:
    """32 log2 x as high + low, where |low| < |high| / 3000."""
    cdef U32 piece = as_unsigned(as_signed(x_bits) >> 18)
    # Both exact: 1/c is a multiple of 2^-6 and |r| < 2^-5; the sum has 13 + 11 bits.
    cdef F32 r = fma(significand(as_float(x_bits)), lookup_column(ROWS, piece, 4, 0), -1.0)
    cdef F32 of_centre = to_float(as_signed(piece)) + lookup_column(ROWS, piece, 4, 1)
    # The logarithm of 1 + r is r (slope + slope_low + LOG_LINEAR_LOW).
    cdef F32 slope = fma(r, LOG_QUADRATIC, LOG_LINEAR)
    cdef F32 slope_low = fma(r * r, horner(r, LOG_TAIL), fma(r, LOG_QUADRATIC, LOG_LINEAR - slope))
    cdef F32 high = fma(r, slope, of_centre)
    cdef F32 low = fma(r, LOG_LINEAR_LOW, lookup_column(ROWS, piece, 4, 2))
    return high, fma(r, slope_low, fma(r, slope, of_centre - high) + low)


cdef inline F32 _shifted(F32 y, F32 high) noexcept nogil:
    """32 (k + TO_EIGHTHS), whose low bits are those of k + TO_EIGHTHS."""
    return fma(y, high, 32 * TO_EIGHTHS)


cdef inline F32 _exponential(F32 y, F32 high, F32 low, bint far) noexcept nogil:
    """2^(y (high + low) / 32)"""
    cdef F32 shifted = _shifted(y, high)
    cdef F32 r = fma(y, low, fma(y, high, 32 * TO_EIGHTHS - shifted))
    cdef F32 p = horner(r, EXP2_QUARTIC)
    return scale_up(shifted * 0.03125 if far else shifted, p, far)


cdef inline F32 _far_power(F32 y, F32 high, F32 low) noexcept nogil:
    """_exponential for any y and high. Past 2^160 and 2^-160, only the side matters."""
    cdef F32 exponent = y * high
    cdef Mask is_extreme = is_beyond(exponent, 32 * 160)
    cdef F32 power = _exponential(select(is_extreme, 0.0, y), high, low, True)
    return select(is_extreme, maximum(0.0, exponent * INFINITY), power)


cdef inline F32 _any_power(F32 magnitude, F32 y) noexcept nogil:
    cdef F32 high, low
    high, low = _logarithm(normalised_bits(magnitude))
    high = select(
        is_nan_inf_or_zero(magnitude), select(magnitude == 0.0, -INFINITY, magnitude), high
    )
    return select((y == 0.0) | (magnitude == 1.0), 1.0, _far_power(y, high, low))


cdef inline F32 _with_sign(F32 power, F32 x, F32 y) noexcept nogil:
    """x^y from |x|^y. An infinite y counts as even, and NaN as a fraction."""
    cdef Mask is_fraction = rint(y) != y
    cdef Mask is_odd = (rint(y * 0.5) != y * 0.5) & (rint(y) == y)
    if any(is_fraction):
        power = select(is_fraction & (x < 0.0) & (x > -INFINITY), NAN, power)
    return select(is_odd, flip_sign(power, x), power)


cdef inline Mask _is_far(F32 y, F32 high) noexcept nogil:
    """The result may not be normal."""
    return is_outside(_shifted(y, high), 32 * (TO_EIGHTHS - 125), 32 * (TO_EIGHTHS + 127))


cdef inline Mask _is_far_power(F32 x, F32 y) noexcept nogil:
    cdef F32 high, _
    high, _ = _logarithm(bits(x))
    return _is_far(y, high)


cdef inline Mask powf_is_unusual(F32 x, F32 y) noexcept nogil:
    """It branches as powf does, so the compiler reuses that logarithm."""
    if not rarely(is_not_positive_normal(x)):
        return _is_far_power(x, y)
    if not any(is_not_positive_normal(abs(x))):
        return _is_far_power(abs(x), y) | (rint(y) != y)
    return everywhere()


cdef inline F32 _power_of_normal(F32 x, F32 y) noexcept nogil:
    cdef F32 high, low
    high, low = _logarithm(bits(x))
    if rarely(_is_far(y, high)):
        return select(x == 1.0, 1.0, _far_power(y, high, low))
    return _exponential(y, high, low, False)


cdef inline F32 powf(F32 x, F32 y) noexcept nogil:
    if not rarely(is_not_positive_normal(x)):
        return _power_of_normal(x, y)
    cdef F32 magnitude = abs(x)
    if not any(is_not_positive_normal(magnitude)):
        return _with_sign(_power_of_normal(magnitude, y), x, y)
    if not any(sign_is_set(x)):
        return _any_power(x, y)
    return _with_sign(_any_power(magnitude, y), x, y)

"""The exponential integrals Ei(x) and E1(x) = -Ei(-x).

Away from 0, each is an exponential times a function near 1 / x, from a table with four pieces to
an octave. Beside 0, E1(x) = -log x - gamma + x + x^2 P(x). Ei has a zero z there, so it takes
double lanes: Ei(x) = log(x / z) + (x - z) R(x), where both terms vanish at z and have one sign.
"""
# vectors: avx512=2, avx2=1, neon=1

from libc.math cimport INFINITY, NAN

from ascmath.kernels.coarse_log cimport add_to_coarse, coarse_log_of_small
from ascmath.kernels.expansions cimport expand, expansion_times_exp
from ascmath.kernels.fitted.expint cimport (
    E1_REGULAR, EI_REGULAR, EULER, EULER_LOW, INVERSE_ZERO, SCALED_E1, SCALED_E1_COLUMNS, SCALED_EI,
    SCALED_EI_COLUMNS, ZERO,
)
from ascmath.kernels.log_core cimport log_double
from ascmath.kernels.polynomial cimport horner
from ascmath.lanes cimport (
    F32, F64, Mask, abs, all, any, bits, fma, minimum, narrow, scale, scale_down, select, widen,
)


cdef inline F32 _small_e1(F32 x) noexcept nogil:
    """For 0 <= x < 1/2."""
    cdef F32 log, log_rest
    log, log_rest = coarse_log_of_small(x)
    cdef F32 rest = fma(x, x * horner(x, E1_REGULAR), -EULER_LOW) - log_rest
    return select(x == 0.0, INFINITY, add_to_coarse(-EULER - log, x, F32(1.0), rest))


cdef inline F32 _small_ei(F32 x) noexcept nogil:
    """For 0 < x < 3/4."""
    cdef F64 wide = widen(x)
    return narrow(fma(wide - ZERO, horner(wide, EI_REGULAR), log_double(wide * INVERSE_ZERO)))


cdef inline (F32, F32) _table_times_exp(
    F32 x, F32 power, const float *table, int columns
) noexcept nogil:
    cdef F32 value, offset, slope
    value, offset, slope = expand(x, bits(x) >> 21, table, columns)
    return expansion_times_exp(value, offset, slope, power, F32(-0.0))


cdef inline F32 _large_e1(F32 x) noexcept nogil:
    """For x >= 1/2. The result rounds to zero from 99.4."""
    cdef F32 clamped = minimum(100.0, x), product, exponent
    product, exponent = _table_times_exp(clamped, -clamped, SCALED_E1, SCALED_E1_COLUMNS)
    return scale_down(product, exponent)


cdef inline F32 _large_ei(F32 x) noexcept nogil:
    """For x >= 3/4. The result overflows from 93.25."""
    cdef F32 clamped = minimum(94.0, x), product, exponent
    product, exponent = _table_times_exp(clamped, clamped, SCALED_EI, SCALED_EI_COLUMNS)
    return scale(product, exponent)


cdef inline F32 _e1(F32 x) noexcept nogil:
    """For x >= 0."""
    cdef Mask small = x < 0.5
    cdef F32 result = x
    if not all(small):
        result = _large_e1(x)
    if any(small):
        result = select(small, _small_e1(x), result)
    return result


cdef inline F32 exp1f(F32 x) noexcept nogil:
    return select(x < 0.0, NAN, _e1(x))


cdef inline F32 expif(F32 x) noexcept nogil:
    cdef Mask below = x < 0.75, negative, small
    cdef F32 result = x
    if not all(below):
        result = _large_ei(x)
    if any(below):
        negative = x <= 0.0
        if any(negative):
            result = select(negative, -_e1(abs(x)), result)
        small = below & ~negative
        if any(small):
            result = select(small, _small_ei(x), result)
    return result

"""The exponential integrals Ei(x) and E1(x) = -Ei(-x).

Away from 0, each is an exponential times a function near 1 / x, from a table with four pieces to
an octave. Beside 0, Ei(x) = log(|x| / z) + (x - z) R(x) in double lanes, where z is the zero of Ei:
both terms vanish there, and have one sign.
"""
# vectors: avx512=2, avx2=1, neon=1

from libc.math cimport INFINITY, NAN

from ascmath.kernels.exp_core cimport times_exp
from ascmath.kernels.expansions cimport expand
from ascmath.kernels.fitted.expint cimport (
    EI_REGULAR, INVERSE_ZERO, SCALED_E1, SCALED_E1_COLUMNS, SCALED_EI, SCALED_EI_COLUMNS, ZERO,
)
from ascmath.kernels.log_core cimport log_double
from ascmath.kernels.polynomial cimport horner
from ascmath.lanes cimport F32, F64, Mask, abs, all, any, bits, fma, minimum, narrow, select, widen


cdef inline F32 _small_ei(F32 x) noexcept nogil:
    """For -1/2 <= x <= 3/4."""
    cdef F64 wide = widen(x)
    cdef F64 log = log_double(abs(wide) * INVERSE_ZERO)
    return select(x == 0.0, -INFINITY, narrow(fma(wide - ZERO, horner(wide, EI_REGULAR), log)))


cdef inline F32 _table_times_exp(F32 x, F32 power, const float *table, int columns) noexcept nogil:
    cdef F32 value, offset, slope
    value, offset, slope = expand(x, bits(x) >> 21, table, columns)
    return times_exp(value, offset * slope, power, F32(-0.0))


cdef inline F32 _large_e1(F32 x) noexcept nogil:
    """For x >= 1/2. The result rounds to zero from 99.4."""
    x = minimum(100.0, x)
    return _table_times_exp(x, -x, SCALED_E1, SCALED_E1_COLUMNS)


cdef inline F32 _large_ei(F32 x) noexcept nogil:
    """For x >= 3/4. The result overflows from 93.25."""
    x = minimum(94.0, x)
    return _table_times_exp(x, x, SCALED_EI, SCALED_EI_COLUMNS)


cdef inline F32 exp1f(F32 x) noexcept nogil:
    cdef Mask small = x < 0.5
    cdef F32 result = x
    if not all(small):
        result = _large_e1(x)
    if any(small):
        result = select(small, select(x < 0.0, NAN, -_small_ei(-x)), result)
    return result


cdef inline F32 expif(F32 x) noexcept nogil:
    cdef Mask below = x < 0.75, negative, small
    cdef F32 result = x
    if not all(below):
        result = _large_ei(x)
    if any(below):
        negative = x <= -0.5
        if any(negative):
            result = select(negative, -_large_e1(-x), result)
        small = below & ~negative
        if any(small):
            result = select(small, _small_ei(x), result)
    return result

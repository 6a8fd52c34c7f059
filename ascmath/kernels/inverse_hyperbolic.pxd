"""asinhf, acoshf and atanhf.

For the first two, u = a + sqrt(a^2 +- 1) in plain floats is close to e^result. One Newton step from
log u repairs its rounding errors, and needs no further function: sinh and cosh of log u are
(u -+ 1/u) / 2.

atanh a = (log c) / 2 + atanh z, where z = ((1 + a) - c (1 - a)) / ((1 + a) + c (1 - a)) is small
if c is near (1 + a) / (1 - a). A c of four bits is enough, and leaves 1 +- c exact.
"""
# vectors: avx512=2, avx2=2, neon=1

from libc.math cimport NAN

from ascmath.kernels.fitted.inverse_hyperbolic cimport (
    ATANH_NEAR_ZERO, ATANH_TAIL, LN2, OFFSETS, OFFSETS_LOW,
)
from ascmath.kernels.log cimport log_plus, logf
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport is_beyond, is_outside
from ascmath.lanes cimport (
    F32, U32, Mask, abs, as_float, as_signed, bits, copysign, fma, is_finite, lookup, maximum,
    rarely, select, sqrt, to_float,
)


cdef inline F32 _log_of_twice(F32 a) noexcept nogil:
    """Either function of an argument past 2^62, where u^2 would overflow."""
    return select(is_finite(a), log_plus(a, F32(LN2)), a)


cdef inline Mask asinhf_is_unusual(F32 x) noexcept nogil:
    return is_beyond(x, 2.0**62)


cdef inline F32 asinhf(F32 x) noexcept nogil:
    cdef F32 a = abs(x)
    cdef F32 u = a + sqrt(fma(a, a, 1.0))
    # The step is (2 a u - u^2 + 1) / (u^2 + 1), arranged so that the numerator rounds once.
    cdef F32 excess = u - 1.0
    cdef F32 result = log_plus(u, fma(u, (a + a) - excess, -excess) / fma(u, u, 1.0))
    if rarely(asinhf_is_unusual(x)):
        result = select(asinhf_is_unusual(x), _log_of_twice(a), result)
    return copysign(result, x)


cdef inline Mask acoshf_is_unusual(F32 x) noexcept nogil:
    return is_outside(x, 1.0, 2.0**62)


cdef inline F32 acoshf(F32 x) noexcept nogil:
    cdef F32 u = x + sqrt(fma(x, x, -1.0))
    # The step is (2 x u - u^2 - 1) / (u^2 - 1). That is 0 / 0 at 1; elsewhere u^2 - 1 > 2^-11.
    cdef F32 result = log_plus(u, fma(u, (x + x) - u, -1.0) / maximum(fma(u, u, -1.0), 2.0**-11))
    if rarely(acoshf_is_unusual(x)):
        result = select(acoshf_is_unusual(x), select(x < 1.0, NAN, _log_of_twice(x)), result)
    return result


cdef inline Mask atanhf_is_unusual(F32 x) noexcept nogil:
    """c reaches 2^24, where 1 + c is no longer exact."""
    return is_beyond(x, 1 - 2.0**-22)


cdef inline F32 atanhf(F32 x) noexcept nogil:
    cdef F32 a = abs(x)
    # Subtracting encodings divides, up to 1/8 too high, and the cut to four bits goes the other
    # way: |z| < 0.06. Until the result is four times that, c = 1 keeps z exact.
    cdef U32 one = bits(F32(1.0))
    cdef U32 piece = select(a < ATANH_NEAR_ZERO, one, bits(1.0 + a) - bits(1.0 - a) + one) >> 20
    cdef F32 c = as_float(piece << 20)
    cdef F32 z = fma(a, 1.0 + c, 1.0 - c) / fma(a, 1.0 - c, 1.0 + c)
    cdef F32 square = z * z
    cdef F32 rest = z + fma(square * z, horner(square, ATANH_TAIL), lookup(OFFSETS_LOW, piece, 8))
    cdef F32 result = fma(to_float(as_signed(piece)) + lookup(OFFSETS, piece, 8), LN2 / 16, rest)
    if rarely(atanhf_is_unusual(x)):
        # The result is above 8, so the quotient's rounding errors are a tenth of an ULP.
        result = select(atanhf_is_unusual(x), logf((1.0 + a) / (1.0 - a)) * 0.5, result)
    return copysign(result, x)

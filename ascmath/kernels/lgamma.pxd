"""The logarithm of the gamma function's magnitude.

From 15/32 to 120 a table gives it directly, with pieces centred on the zeros at 1 and 2. Below
that it is log x! - log x, and above it Stirling's series. Negative x is reflected as in gamma.pxd,
to an absolute 2^-27; results too small for that come from polynomials about the negative zeros.
"""
# vectors: avx512=2, avx2=1, neon=1

from libc.math cimport INFINITY

from ascmath.kernels.coarse_log cimport add_to_coarse, coarse_log, coarse_log_of_small
from ascmath.kernels.expansions cimport expand_beside_line, row_polynomial, table_entry
from ascmath.kernels.fitted.lgamma cimport (
    LGAMMA, LGAMMA_COLUMNS, LOG_FACTORIAL_OVER_X, LOG_ROOT_TWO_PI, NEAR_ZERO, NEAR_ZERO_COLUMNS,
    TABLE_END, TABLE_START, WINDOW,
)
from ascmath.kernels.gamma cimport log_factorial_plus, log_sinc
from ascmath.kernels.polynomial cimport horner
from ascmath.lanes cimport (
    F32, U32, Mask, abs, all, any, as_unsigned, bits, fma, minimum, rarely, rint, select, to_int,
)


cdef inline F32 _stirling(F32 x, F32 log, F32 log_rest, float half, F32 extra) noexcept nogil:
    """(x + half) log x - x + log(2 pi) / 2 + 1 / (12 x) + extra.

    From x = 42 the next term is under 1/100 ULP. Limiting the divisor avoids subnormals.
    """
    cdef F32 rest = (1.0 / 12.0) / minimum(x, 2.0 ** 24) + LOG_ROOT_TWO_PI
    rest = fma(x + half, log_rest, fma(log, half, rest))
    return fma(x, log - 1.0, rest + extra)


cdef inline F32 _beside_table(F32 x) noexcept nogil:
    cdef F32 log, log_rest, result = x
    log, log_rest = coarse_log(x)
    cdef Mask small = x < TABLE_START
    if not all(small):
        result = _stirling(x, log, log_rest, -0.5, F32(-0.0))
    if any(small):
        result = select(small, fma(x, horner(x, LOG_FACTORIAL_OVER_X), -log_rest) - log, result)
    return result


cdef inline F32 _near_zero(F32 x) noexcept nogil:
    """Results within the window, for which -x is between 2.25 and 9.5: an exact line and a rest."""
    cdef U32 piece = as_unsigned(to_int(minimum(fma(x, -16.0, -36.0), fma(x, -2.0, 10.0))))
    cdef int columns = NEAR_ZERO_COLUMNS
    cdef F32 offset = x - table_entry(NEAR_ZERO, columns, piece, 0)
    cdef F32 rise = offset * table_entry(NEAR_ZERO, columns, piece, 2)
    cdef F32 line = table_entry(NEAR_ZERO, columns, piece, 1) + rise
    return line + row_polynomial(rise, piece, NEAR_ZERO, columns, 3)


cdef inline F32 _reflected(F32 x, Mask negative) noexcept nogil:
    """-(log |x|! + log sinc f + log |f|), where f is the distance to the nearest pole."""
    cdef F32 distance = abs(x - rint(x)), total = x
    cdef F32 coarse, rest, log, log_rest, offset, slope
    coarse, rest = log_sinc(distance)
    log, log_rest = coarse_log(distance)
    coarse, rest = coarse + log, rest + log_rest
    cdef Mask far = x <= -42.0, near = negative & ~far, small
    if any(far):
        log, log_rest = coarse_log(-x)
        total = _stirling(-x, log, log_rest, 0.5, coarse + rest)
    if any(near):
        coarse, offset, slope, rest = log_factorial_plus(abs(x), coarse, rest)
        total = select(near, add_to_coarse(coarse, offset, slope, rest), total)
        small = near & (abs(total) < WINDOW)
        if rarely(small):
            total = select(small, -_near_zero(x), total)
    return select(distance == 0.0, INFINITY, -total)


cdef inline F32 _extreme(F32 x) noexcept nogil:
    """For |x| infinite, or so small that the result is -log |x|."""
    cdef F32 log, log_rest
    log, log_rest = coarse_log_of_small(abs(x))
    return select(x + x == x, INFINITY, -log - log_rest)


cdef inline F32 lgammaf(F32 x) noexcept nogil:
    cdef Mask outside = (x < TABLE_START) | (x >= TABLE_END), chosen
    cdef F32 result = x
    if not all(outside):
        # Adding half a piece moves the edges so that the zeros are not on them.
        result = expand_beside_line(x, (bits(x) + (1 << 20)) >> 21, LGAMMA, LGAMMA_COLUMNS)
    if any(outside):
        chosen = outside & (x > 0.0)
        if any(chosen):
            result = select(chosen, _beside_table(x), result)
        chosen = x < 0.0
        if any(chosen):
            result = select(chosen, _reflected(x, chosen), result)
        chosen = (abs(x) < 2.0 ** -64) | (abs(x) == INFINITY)
        if rarely(chosen):
            result = select(chosen, _extreme(x), result)
    return result

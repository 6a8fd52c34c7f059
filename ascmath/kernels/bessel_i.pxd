"""Modified Bessel functions of the first kind, of orders 0 and 1.

A series below 1. Above it, exp(x) times a piece of exp(-x) I(x), which is a level plus a polynomial
of at most a tenth of it.
"""

from ascmath.kernels.exp_core cimport exp_pair
from ascmath.kernels.fitted.bessel_i cimport (
    I0,
    I0_LEVELS,
    I0_PIECES,
    I0_SERIES,
    I0_TERMS,
    I1,
    I1_LEVELS,
    I1_SERIES,
    I1_TERMS,
)
from ascmath.kernels.polynomial cimport horner, piecewise
from ascmath.lanes cimport (
    F32,
    LANES,
    U32,
    Mask,
    abs,
    all,
    as_float,
    bits,
    flip_sign,
    fma,
    lookup,
    maximum,
    minimum,
    scale,
    select,
)


cdef inline F32 _exponential(
    F32 x, const float *levels, const float *rest, int terms
) noexcept nogil:
    x = maximum(1.0, minimum(92.0, x))  # both functions overflow from 91.91
    # The exponent and one fraction bit name the piece, and the next bit is its centre.
    cdef U32 piece = bits(x) >> 22
    cdef F32 centre = as_float(bits(x) & 0x7fc00000 | 0x00200000)
    cdef F32 level = lookup(levels, piece, I0_PIECES)
    cdef F32 excess = piecewise(x - centre, piece, rest, terms, I0_PIECES)
    cdef F32 high, low, exponent
    high, low, exponent = exp_pair(x, F32(-0.0))
    return scale(fma(high, level, fma(high, excess, low * (level + excess))), exponent)


cdef inline F32 _series(F32 x, int order) noexcept nogil:
    # Squares below 2^-32 do not matter, and subnormal ones would be slow.
    cdef F32 square = maximum(2.0 ** -16, x)
    square = square * square
    if order == 0:
        return fma(square, horner(square, I0_SERIES), 1.0)
    return fma(x, square * horner(square, I1_SERIES), 0.5 * x)


cdef inline F32 _modified(F32 x, int order) noexcept nogil:
    cdef Mask small = x < 1
    cdef F32 result
    if all(small):
        return _series(x, order)
    if order == 0:
        result = _exponential(x, I0_LEVELS, I0, I0_TERMS)
    else:
        result = _exponential(x, I1_LEVELS, I1, I1_TERMS)
    if LANES > 1:  # cheaper than a branch that is hard to predict
        result = select(small, _series(x, order), result)
    return result


cdef inline F32 cyl_bessel_i0f(F32 x) noexcept nogil:
    return _modified(abs(x), 0)


cdef inline F32 cyl_bessel_i1f(F32 x) noexcept nogil:
    return flip_sign(_modified(abs(x), 1), x)

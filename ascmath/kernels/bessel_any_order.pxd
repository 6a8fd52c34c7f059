"""Bessel functions of the first and second kind, of any int32 order.

Orders 0 and 1, 2 to 15, and 16 upward each have a method. Up to order 1000, lanes that turn out to
be beside a zero are done again in pairs of doubles.
"""

# vectors: avx2=2

from libc.math cimport INFINITY, NAN
from libc.stdint cimport uint32_t

from ascmath.kernels.bessel cimport j0f, j1f, y0f, y1f
from ascmath.kernels.bessel_high_order cimport high_order
from ascmath.kernels.bessel_low_order cimport low_order
from ascmath.kernels.bessel_pairs cimport beside_zero
from ascmath.kernels.fitted.bessel_low_order cimport LOW_ORDERS
from ascmath.lanes cimport (
    F32,
    I32,
    LANES,
    U32,
    Mask,
    abs,
    all,
    any,
    as_float,
    as_unsigned,
    bits,
    first_lane,
    minimum,
    narrow,
    nowhere,
    rarely,
    select,
    to_double,
    widen,
)


cdef inline (F32, Mask) _by_method(I32 n, F32 x, Mask ordinary, bint second_kind) noexcept nogil:
    """The result in the ordinary lanes, and those of them that are beside a zero."""
    cdef U32 order = minimum(as_unsigned(n), -as_unsigned(n))
    if 2 <= first_lane(order) < <uint32_t>LOW_ORDERS and all(n == first_lane(n)):
        return low_order(order, True, x, second_kind)
    cdef Mask high = order >= LOW_ORDERS, doubtful = nowhere(), high_doubtful
    cdef Mask low = ~high & (order >= 2)
    cdef F32 result = x, other
    if LANES > 1 and any(low):
        result, doubtful = low_order(order, False, x, second_kind)
        doubtful = doubtful & low
    if any(high & ordinary):
        other, high_doubtful = high_order(abs(to_double(n)), x, high & ordinary, second_kind)
        result = select(high, other, result)
        doubtful = doubtful | high_doubtful
    if any(order == 0):
        result = select(order == 0, y0f(x) if second_kind else j0f(x), result)
    if any(order == 1):
        result = select(order == 1, y1f(x) if second_kind else j1f(x), result)
    return result, doubtful


cdef inline F32 _unreflected(I32 n, F32 x, bint second_kind) noexcept nogil:
    """At order |n|. For the first kind, x is not negative."""
    cdef Mask ordinary = (x > 0) & (x < INFINITY), doubtful
    cdef F32 result, other
    result, doubtful = _by_method(n, x, ordinary, second_kind)
    if not rarely(doubtful | ~ordinary):
        return result
    doubtful = doubtful & ordinary
    if any(doubtful):
        other = narrow(beside_zero(abs(to_double(n)), widen(x), widen(doubtful), second_kind))
        result = select(doubtful, other, result)
    cdef F32 at_zero = F32(-INFINITY) if second_kind else select(n == 0, 1.0, F32(0.0))
    return select(ordinary, result, select(x == 0, at_zero, select(x == INFINITY, 0.0, F32(NAN))))


cdef inline F32 jnf(I32 n, F32 x) noexcept nogil:
    # An odd order changes sign with the sign of n, and with that of x.
    cdef U32 flip = (as_unsigned(n) << 31) & (as_unsigned(n) ^ bits(x))
    return as_float(bits(_unreflected(n, abs(x), False)) ^ flip)


cdef inline F32 ynf(I32 n, F32 x) noexcept nogil:
    cdef U32 flip = (as_unsigned(n) << 31) & as_unsigned(n)
    return as_float(bits(_unreflected(n, x, True)) ^ flip)

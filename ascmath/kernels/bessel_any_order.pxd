"""Bessel functions of the first and second kind, of any int32 order.

Orders 0 and 1, 2 to 15, and 16 upward each have a method. Up to order 1000, lanes that turn out to
be beside a zero are done again in pairs of doubles.
"""

from libc.math cimport INFINITY, NAN

from ascmath.kernels.bessel cimport j0f, j1f, y0f, y1f
from ascmath.kernels.bessel_high_order cimport high_order
from ascmath.kernels.bessel_low_order cimport low_order
from ascmath.kernels.bessel_pairs cimport beside_zero
from ascmath.kernels.fitted.bessel_low_order cimport LOW_ORDERS
from ascmath.lanes cimport (
    F32,
    I32,
    U32,
    Mask,
    abs,
    any,
    as_float,
    as_unsigned,
    bits,
    maximum,
    minimum,
    narrow,
    nowhere,
    rarely,
    select,
    to_double,
    widen,
)


cdef inline F32 _unreflected(I32 n, F32 x, bint second_kind) noexcept nogil:
    """At order |n|. For the first kind, x is not negative."""
    cdef U32 order = minimum(as_unsigned(n), -as_unsigned(n))
    cdef Mask ordinary = (x > 0) & (x < INFINITY)
    cdef Mask high = order >= LOW_ORDERS, doubtful = nowhere(), high_doubtful
    cdef Mask low = ~high & (order >= 2)
    cdef F32 result = x, other
    if any(low):
        result, doubtful = low_order(maximum(minimum(order, LOW_ORDERS - 1), 2), x, second_kind)
        doubtful = doubtful & low & ordinary
    if any(high & ordinary):
        other, high_doubtful = high_order(abs(to_double(n)), x, high & ordinary, second_kind)
        result = select(high, other, result)
        doubtful = doubtful | high_doubtful
    if rarely(doubtful):
        other = narrow(beside_zero(abs(to_double(n)), widen(x), widen(doubtful), second_kind))
        result = select(doubtful, other, result)
    if rarely(~ordinary):
        other = select(x == 0, -INFINITY if second_kind else 0.0, F32(NAN))
        result = select(ordinary, result, select(x == INFINITY, 0.0, other))
    if rarely(order < 2):
        if any(order == 0):
            result = select(order == 0, y0f(x) if second_kind else j0f(x), result)
        if any(order == 1):
            result = select(order == 1, y1f(x) if second_kind else j1f(x), result)
    return result


cdef inline F32 jnf(I32 n, F32 x) noexcept nogil:
    # An odd order changes sign with the sign of n, and with that of x.
    cdef U32 flip = (as_unsigned(n) << 31) & (as_unsigned(n) ^ bits(x))
    return as_float(bits(_unreflected(n, abs(x), False)) ^ flip)


cdef inline F32 ynf(I32 n, F32 x) noexcept nogil:
    cdef U32 flip = (as_unsigned(n) << 31) & as_unsigned(n)
    return as_float(bits(_unreflected(n, x, True)) ^ flip)

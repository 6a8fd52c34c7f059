"""Lengths of vectors of two to four components, and their reciprocals.

An error of half a ULP in the sum of squares moves a length by up to 0.36 ULP and a reciprocal by
0.5, so a plain float32 sum will not do: the sum is taken in double lanes or as a pair of floats.
Sums near the ends of the float32 range, and special values, are redone wholly in double lanes.
"""

from libc.math cimport INFINITY

from ascmath.kernels.fitted.roots cimport HALF_RECIPROCAL_SEED
from ascmath.kernels.square_roots cimport is_outside, rough_rsqrt
from ascmath.lanes cimport (
    F32, F64, Mask, U32, abs, as_float, bits, fma, narrow, rarely, select, sqrt, widen,
)


cdef inline Mask _is_extreme(F32 sum_of_squares) noexcept nogil:
    # Below, the rounding errors of the squares underflow; above, the reciprocal does.
    return is_outside(sum_of_squares, 2.0**-96, 2.0**125)


cdef inline F32 _rough_sum(const F32 *components, int count) noexcept nogil:
    cdef F32 total = components[0] * components[0]
    cdef int i
    for i in range(1, count):
        total = fma(components[i], components[i], total)
    return total


cdef inline F64 _double_sum(const F32 *components, int count) noexcept nogil:
    cdef F64 total = widen(components[0]) * widen(components[0])
    cdef int i
    for i in range(1, count):
        total = fma(widen(components[i]), widen(components[i]), total)
    return total


cdef inline F32 _in_double(const F32 *components, int count, bint reciprocal) noexcept nogil:
    cdef F64 length = sqrt(_double_sum(components, count))
    cdef F32 result = narrow(1.0 / length) if reciprocal else narrow(length)
    cdef int i
    for i in range(count):  # an infinity beats a NaN
        result = select(abs(components[i]) == INFINITY, 0.0 if reciprocal else INFINITY, result)
    return result


cdef inline F32 _length(const F32 *components, int count) noexcept nogil:
    cdef F32 total = narrow(_double_sum(components, count))
    if rarely(_is_extreme(total)):
        return select(_is_extreme(total), _in_double(components, count, False), sqrt(total))
    return sqrt(total)


cdef inline F32 _reciprocal_length(const F32 *components, int count) noexcept nogil:
    cdef F32 rough_sum = _rough_sum(components, count)
    cdef F32 root = rough_rsqrt(rough_sum)
    # Added to twice their sum, the squares leave running totals whose differences are exact, and
    # an FMA recovers what each addition lost.
    cdef F32 start = rough_sum + rough_sum
    cdef F32 total = start, lost = F32(-0.0), before
    cdef int i
    for i in range(count):
        before = total
        total = fma(components[i], components[i], before)
        lost = lost + fma(components[i], components[i], before - total)
    cdef F32 square = root * root
    cdef F32 result = fma(fma(-lost, square, fma(start - total, square, 1.0)), root * 0.5, root)
    if rarely(_is_extreme(rough_sum)):
        return select(_is_extreme(rough_sum), _in_double(components, count, True), result)
    return result


cdef inline F32 hypotf(F32 x, F32 y) noexcept nogil:
    cdef F32[2] components = [x, y]
    cdef F32 total = _rough_sum(components, 2)
    cdef F32 root = sqrt(total)
    # Newton's step. The residual has one rounding error that matters, and the step is under
    # 1.6 ULP, so 1 / (2 root) to 5% from its bits is enough: 0.5 + 0.36 + 0.08 ULP in all.
    cdef F32 residual = fma(x, x, fma(y, y, -total)) + fma(-root, root, total)
    cdef F32 result = fma(residual, as_float(U32(HALF_RECIPROCAL_SEED) - bits(root)), root)
    if rarely(_is_extreme(total)):
        return select(_is_extreme(total), _in_double(components, 2, False), result)
    return result


cdef inline F32 rhypotf(F32 x, F32 y) noexcept nogil:
    cdef F32[2] components = [x, y]
    return _reciprocal_length(components, 2)


cdef inline F32 norm3df(F32 x, F32 y, F32 z) noexcept nogil:
    cdef F32[3] components = [x, y, z]
    return _length(components, 3)


cdef inline F32 rnorm3df(F32 x, F32 y, F32 z) noexcept nogil:
    cdef F32[3] components = [x, y, z]
    return _reciprocal_length(components, 3)


cdef inline F32 norm4df(F32 x, F32 y, F32 z, F32 w) noexcept nogil:
    cdef F32[4] components = [x, y, z, w]
    return _length(components, 4)


cdef inline F32 rnorm4df(F32 x, F32 y, F32 z, F32 w) noexcept nogil:
    cdef F32[4] components = [x, y, z, w]
    return _reciprocal_length(components, 4)

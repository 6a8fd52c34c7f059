"""Lengths of vectors of two to four components, and their reciprocals.

An error of half a ULP in the sum of squares moves a length by up to 0.36 ULP and its reciprocal by
0.5, so a plain float32 sum will not do. Its rounding errors are recovered by FMA, and go into a
Newton step on the root. Sums near the ends of the range, and special values, use double lanes.
"""

# vectors: avx512=4, avx2=2, neon=2

from libc.math cimport INFINITY

from ascmath.kernels.estimate cimport rough_reciprocal
from ascmath.kernels.ranges cimport is_outside, may_be_outside
from ascmath.kernels.square_roots cimport rough_half_rsqrt
from ascmath.lanes cimport (
    F32, F64, Mask, abs, fma, is_nan, maximum, narrow, rarely, select, sqrt, widen,
)


cdef inline F32 _rough_sum(const F32 *components, int count) noexcept nogil:
    cdef F32 total = components[0] * components[0]
    cdef int i
    for i in range(1, count):
        total = fma(components[i], components[i], total)
    return total


cdef inline Mask _is_extreme(const F32 *components, int count) noexcept nogil:
    # Below, the rounding errors of the squares underflow; above, the sum's reciprocal does.
    return is_outside(_rough_sum(components, count), 2.0**-96, 2.0**125)


cdef inline Mask _may_be_extreme(const F32 *components, int count) noexcept nogil:
    return may_be_outside(_rough_sum(components, count), 2.0**-96, 2.0**125)


cdef inline F32 _shortfall(const F32 *components, int count, int careful) noexcept nogil:
    """The sum of squares less `_rough_sum`, with an error for each square after careful + 1.

    Starting from the rough sum, no square more than doubles the running total. The difference of
    two totals is then exact, and an FMA recovers what the addition lost. The last square leaves
    so little that its rounding does not matter.
    """
    cdef F32 rough_sum = _rough_sum(components, count)
    cdef F32 total = rough_sum, lost = F32(-0.0), before
    cdef int i
    for i in range(careful):
        before = total
        total = fma(components[i], components[i], before)
        lost = lost + fma(components[i], components[i], before - total)
    total = total - (rough_sum + rough_sum) if careful else -rough_sum
    for i in range(careful, count):
        total = fma(components[i], components[i], total)
    return total + lost


cdef inline F32 _mend(F32 result, const F32 *components, int count, bint reciprocal) noexcept nogil:
    """Redoes the extreme lanes. A NaN, and the length of a zero vector, are right already."""
    cdef F32 largest = F32(0.0)
    cdef int i
    for i in range(count):
        largest = maximum(abs(components[i]), largest)  # skips a NaN
    cdef Mask is_wrong = _is_extreme(components, count) & ~is_nan(_rough_sum(components, count))
    cdef F64 total = F64(-0.0)
    if rarely(is_wrong if reciprocal else is_wrong & (largest > 0)):
        for i in range(count):
            total = fma(widen(components[i]), widen(components[i]), total)
        result = select(is_wrong, narrow(1.0 / sqrt(total) if reciprocal else sqrt(total)), result)
    return select(largest == INFINITY, 0.0 if reciprocal else INFINITY, result)


cdef inline F32 _length(const F32 *components, int count) noexcept nogil:
    cdef F32 rough_sum = _rough_sum(components, count)
    cdef F32 root = sqrt(rough_sum)
    # The step is a ULP or two, so 1 / (2 root) to 5%, from its bits, is enough. With the one
    # rounding error left in the residual, that makes 0.5 + 0.36 + 0.12 ULP at most.
    cdef F32 residual = _shortfall(components, count, count - 2) + fma(-root, root, rough_sum)
    cdef F32 result = fma(residual, rough_reciprocal(root, -1), root)
    if rarely(_may_be_extreme(components, count)):
        return _mend(result, components, count, False)
    return result


cdef inline F32 _reciprocal_length(const F32 *components, int count) noexcept nogil:
    cdef F32 rough_sum = _rough_sum(components, count)
    cdef F32 half = rough_half_rsqrt(rough_sum)
    cdef F32 root = half + half
    cdef F32 square = root * root  # this takes the one rounding error that there is room for
    cdef F32 defect = fma(-rough_sum, square, 1.0)
    defect = fma(-_shortfall(components, count, count - 1), square, defect)
    cdef F32 result = fma(defect, half, root)
    if rarely(_may_be_extreme(components, count)):
        return _mend(result, components, count, True)
    return result


cdef inline F32 hypotf(F32 x, F32 y) noexcept nogil:
    return _length([x, y], 2)


cdef inline F32 rhypotf(F32 x, F32 y) noexcept nogil:
    return _reciprocal_length([x, y], 2)


cdef inline Mask hypotf_is_unusual(F32 x, F32 y) noexcept nogil:
    return _may_be_extreme([x, y], 2)


cdef inline Mask rhypotf_is_unusual(F32 x, F32 y) noexcept nogil:
    return _may_be_extreme([x, y], 2)


cdef inline F32 norm3df(F32 x, F32 y, F32 z) noexcept nogil:
    return _length([x, y, z], 3)


cdef inline F32 rnorm3df(F32 x, F32 y, F32 z) noexcept nogil:
    return _reciprocal_length([x, y, z], 3)


cdef inline Mask norm3df_is_unusual(F32 x, F32 y, F32 z) noexcept nogil:
    return _may_be_extreme([x, y, z], 3)


cdef inline Mask rnorm3df_is_unusual(F32 x, F32 y, F32 z) noexcept nogil:
    return _may_be_extreme([x, y, z], 3)


cdef inline F32 norm4df(F32 x, F32 y, F32 z, F32 w) noexcept nogil:
    return _length([x, y, z, w], 4)


cdef inline F32 rnorm4df(F32 x, F32 y, F32 z, F32 w) noexcept nogil:
    return _reciprocal_length([x, y, z, w], 4)


cdef inline Mask norm4df_is_unusual(F32 x, F32 y, F32 z, F32 w) noexcept nogil:
    return _may_be_extreme([x, y, z, w], 4)


cdef inline Mask rnorm4df_is_unusual(F32 x, F32 y, F32 z, F32 w) noexcept nogil:
    return _may_be_extreme([x, y, z, w], 4)

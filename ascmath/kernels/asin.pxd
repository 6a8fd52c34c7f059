"""asinf and acosf: one odd polynomial, at |x| up to cos(1) and at sqrt((1 - |x|) / 2) beyond.

The second case is acos |x| = 2 asin(sqrt((1 - |x|) / 2)). Starting it at cos(1) keeps that angle
below 1, so that its ULP is no larger than the ULP of pi/2 less it.
"""

# vectors: avx2=2

from ascmath.kernels.blend cimport blend
from ascmath.kernels.estimate cimport rough_reciprocal
from ascmath.kernels.fitted.asin cimport (
    ARCSINE, DIRECT_LIMIT, HALF_PI_0, HALF_PI_1, HALF_PI_FACTOR_0, HALF_PI_FACTOR_1,
)
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport is_beyond
from ascmath.lanes cimport F32, Mask, abs, copysign, fma, sqrt


cdef inline F32 _reduced_arcsine(F32 x, Mask near_one, float addend) noexcept nogil:
    """asin x, or in the lanes that are near one, acos |x| / 2 + addend."""
    cdef F32 half_gap = fma(abs(x), -0.5, 0.5)
    cdef F32 root = sqrt(half_gap)
    cdef F32 root_low = fma(fma(-root, root, half_gap), rough_reciprocal(root, -1), addend)
    cdef F32 sine = blend(near_one, root, x)
    cdef F32 square = blend(near_one, half_gap, x * x)
    return sine + fma(sine * square, horner(square, ARCSINE), blend(near_one, root_low, F32(0)))


cdef inline F32 asinf(F32 x) noexcept nogil:
    cdef Mask near_one = abs(x) > DIRECT_LIMIT
    cdef F32 angle = _reduced_arcsine(x, near_one, -HALF_PI_1 / 2)
    return copysign(blend(near_one, fma(angle, -2.0, HALF_PI_0), angle), x)


cdef inline F32 acosf(F32 x) noexcept nogil:
    cdef Mask near_one = abs(x) > DIRECT_LIMIT
    cdef F32 angle = _reduced_arcsine(x, near_one, 0)
    # pi/2 is a product, so that one fused operation adds all its bits. Near 1 the result is
    # 2 angle, and near -1 it is 2 (pi/2 - angle).
    cdef F32 complement = fma(F32(HALF_PI_FACTOR_0), HALF_PI_FACTOR_1, -angle)
    angle = blend(x > DIRECT_LIMIT, angle, complement)
    return blend(near_one, angle + angle, angle)


cdef inline Mask asinf_is_unusual(F32 x) noexcept nogil:
    return is_beyond(x, 1)


cdef inline Mask acosf_is_unusual(F32 x) noexcept nogil:
    return is_beyond(x, 1)

"""sinf, cosf and sincosf, by the addition formula from 16 nodes around the circle.

With |r| < 0.21, each polynomial has two terms. The tables are read last, so that nothing waits
for them.
"""

# vectors: avx2=2

from ascmath.kernels.fitted.sincos cimport (
    COSINE_EXCESSES, COSINES, SINE_DEFICIT, SINE_EXCESSES, SINES, STEPS, VERSINE,
)
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.trig_nodes cimport is_unusual_in_radians, reduce_radians
from ascmath.lanes cimport F32, U32, Mask, fma, lookup


cdef inline F32 advance_sinusoid(
    F32 value, F32 excess, F32 slope, F32 r, F32 sine_deficit, F32 versine
) noexcept nogil:
    """value (1 - versine) - excess + slope (r - sine_deficit), adding the small terms first.

    The inner sum rounds by a quarter of the result's ULP, or by half where the outer one is exact.
    """
    return value + fma(slope, r, -fma(slope, sine_deficit, fma(value, versine, excess)))


cdef inline (F32, F32) sincosf(F32 x) noexcept nogil:
    cdef U32 node
    cdef F32 r, excess
    node, r, excess = reduce_radians(x, STEPS)
    cdef F32 square = r * r
    cdef F32 sine_deficit = fma(square * r, horner(square, SINE_DEFICIT), excess)
    cdef F32 versine = square * horner(square, VERSINE)
    cdef F32 sine = lookup(SINES, node, 2 * STEPS)
    cdef F32 cosine = lookup(COSINES, node, 2 * STEPS)
    cdef F32 sine_excess = lookup(SINE_EXCESSES, node, 2 * STEPS)
    cdef F32 cosine_excess = lookup(COSINE_EXCESSES, node, 2 * STEPS)
    return (
        advance_sinusoid(sine, sine_excess, cosine, r, sine_deficit, versine),
        advance_sinusoid(cosine, cosine_excess, -sine, r, sine_deficit, versine),
    )


cdef inline F32 sinf(F32 x) noexcept nogil:
    return sincosf(x)[0]


cdef inline F32 cosf(F32 x) noexcept nogil:
    return sincosf(x)[1]


cdef inline Mask sinf_is_unusual(F32 x) noexcept nogil:
    return is_unusual_in_radians(x, STEPS)


cdef inline Mask cosf_is_unusual(F32 x) noexcept nogil:
    return is_unusual_in_radians(x, STEPS)


cdef inline Mask sincosf_is_unusual(F32 x) noexcept nogil:
    return is_unusual_in_radians(x, STEPS)

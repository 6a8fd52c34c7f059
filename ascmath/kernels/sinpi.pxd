"""sinpif, cospif and sincospif: the method of sincosf, after an exact reduction."""

# vectors: avx2=2

from ascmath.kernels.fitted.sinpi cimport (
    COSINE_EXCESSES, COSINE_SLOPES, COSINES, SINE_DEFICIT, SINE_EXCESSES, SINE_SLOPES, SINES, STEPS,
    VERSINE,
)
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.sincos cimport advance_sinusoid
from ascmath.kernels.trig_nodes cimport is_many_turns, reduce_half_turns
from ascmath.lanes cimport F32, U32, Mask, flip_sign, lookup


cdef inline (F32, F32) sincospif(F32 x) noexcept nogil:
    cdef U32 node
    cdef F32 r
    node, r = reduce_half_turns(x, STEPS)
    cdef F32 square = r * r
    cdef F32 sine_deficit = r * horner(square, SINE_DEFICIT)
    cdef F32 versine = square * horner(square, VERSINE)
    cdef F32 sine = lookup(SINES, node, 2 * STEPS)
    cdef F32 cosine = lookup(COSINES, node, 2 * STEPS)
    cdef F32 sine_excess = lookup(SINE_EXCESSES, node, 2 * STEPS)
    cdef F32 cosine_excess = lookup(COSINE_EXCESSES, node, 2 * STEPS)
    cdef F32 sine_slope = lookup(SINE_SLOPES, node, 2 * STEPS)
    cdef F32 cosine_slope = lookup(COSINE_SLOPES, node, 2 * STEPS)
    # Every zero of these sums is +0, as C wants for a positive x.
    return (
        flip_sign(advance_sinusoid(sine, sine_excess, sine_slope, r, sine_deficit, versine), x),
        advance_sinusoid(cosine, cosine_excess, cosine_slope, r, sine_deficit, versine),
    )


cdef inline F32 sinpif(F32 x) noexcept nogil:
    return sincospif(x)[0]


cdef inline F32 cospif(F32 x) noexcept nogil:
    return sincospif(x)[1]


cdef inline Mask sinpif_is_unusual(F32 x) noexcept nogil:
    return is_many_turns(x)


cdef inline Mask cospif_is_unusual(F32 x) noexcept nogil:
    return is_many_turns(x)


cdef inline Mask sincospif_is_unusual(F32 x) noexcept nogil:
    return is_many_turns(x)

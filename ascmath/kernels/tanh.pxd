"""tanhf, by the addition formula: tanh(c + r) = T + t (1 - T^2) / (1 + T t).

T = tanh c comes from a table with four pieces an octave, and t = tanh r from a polynomial. Each c
is chosen so that T is all but exactly a float. The quotient is at most a seventh of the result, so
its rounding errors count for little. Below 1/4, c is 0 and the result is t.
"""
# vectors: avx512=2, avx2=2, neon=1

from ascmath.kernels.fitted.tanh cimport CENTRES, FIRST_PIECE, SATURATED, TANH_TAIL, VALUES
from ascmath.kernels.polynomial cimport horner
from ascmath.lanes cimport (
    F32, U32, Mask, abs, bits, copysign, fma, is_nan, lookup, maximum, minimum,
)


cdef inline Mask tanhf_is_unusual(F32 x) noexcept nogil:
    return is_nan(x)


cdef inline F32 tanhf(F32 x) noexcept nogil:
    cdef F32 a = minimum(SATURATED, abs(x))
    cdef U32 piece = bits(maximum(a, FIRST_PIECE)) >> 21
    cdef F32 r = a - lookup(CENTRES, piece, 32)
    cdef F32 at_centre = lookup(VALUES, piece, 32)
    cdef F32 square = r * r
    cdef F32 t = fma(square * r, horner(square, TANH_TAIL), r)
    cdef F32 slope = fma(-at_centre, at_centre, 1.0)
    return copysign(fma(t / fma(at_centre, t, 1.0), slope, at_centre), x)

"""tanf and tanpif, from t = tan r with |r| <= pi/8 beside a multiple of pi/4.

Beside a zero the result is t. Elsewhere it is -2 / (t - 1) - 1, -1 / t or -2 / (t + 1) + 1,
and one Newton step on the reciprocal takes in t's low part.
"""

# vectors: avx2=2

from ascmath.kernels.blend cimport blend
from ascmath.kernels.fitted.tan cimport (
    AT_QUARTERS, COTANGENTS, PI_0, PI_1, RESIDUES, STEPS, TANGENT_DEFICIT,
)
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.trig_nodes cimport is_unusual_in_radians, reduce_half_turns, reduce_radians
from ascmath.lanes cimport (
    F32, U32, Mask, any, as_unsigned, flip_sign, fma, has_bits, is_nan, is_nan_inf_or_zero, lookup,
    rarely, rint, select, to_int,
)


cdef inline F32 _tangent(U32 node, F32 r, F32 excess) noexcept nogil:
    """tan(node pi/4 + r - excess)."""
    cdef F32 square = r * r
    cdef F32 deficit = fma(square * r, horner(square, TANGENT_DEFICIT), excess)
    cdef F32 t = r - deficit
    cdef F32 cotangent = lookup(COTANGENTS, node, STEPS)
    cdef F32 inverse = 1.0 / (t - cotangent)
    # 1 - inverse (r - deficit - cotangent). The innermost operation is exact, and so is `rough`.
    cdef F32 residual = fma(inverse, deficit, fma(inverse, -r, fma(inverse, cotangent, 1.0)))
    cdef F32 quotient = lookup(RESIDUES, node, STEPS) * inverse
    cdef F32 rough = quotient - cotangent
    return blend(has_bits(node, U32(STEPS - 1)), fma(quotient, residual, rough), t)


cdef inline F32 tanf(F32 x) noexcept nogil:
    cdef U32 node
    cdef F32 r, excess
    node, r, excess = reduce_radians(x, STEPS)
    return _tangent(node, r, excess)


cdef inline F32 _steps_from_node(F32 x) noexcept nogil:
    """Exact. It is 0 for every x too large for an integer node, or else NaN."""
    return x * STEPS - rint(x * STEPS)


cdef inline F32 tanpif(F32 x) noexcept nogil:
    cdef F32 steps = _steps_from_node(x)
    cdef F32 r = steps * (PI_0 / STEPS)
    cdef F32 excess = fma(steps, -PI_1 / STEPS, fma(steps, -PI_0 / STEPS, r))
    cdef F32 result = _tangent(as_unsigned(to_int(rint(x * STEPS))), r, excess)
    if not rarely(tanpif_is_unusual(x)) or not any(tanpif_is_unusual(x) & ~is_nan(x)):
        return result
    # C gives the zeros and the poles signs that alternate.
    cdef U32 node
    node, r = reduce_half_turns(x, STEPS)
    return select(r == 0, flip_sign(lookup(AT_QUARTERS, node, 2 * STEPS), x), result)


cdef inline Mask tanf_is_unusual(F32 x) noexcept nogil:
    return is_unusual_in_radians(x, STEPS)


cdef inline Mask tanpif_is_unusual(F32 x) noexcept nogil:
    return is_nan_inf_or_zero(_steps_from_node(x))

"""atanf and atan2f, by atan q = atan b + atan((q - b) / (1 + q b)).

The bits of q choose b among eight nodes, the first of them 0, which leaves an argument of at most
1/4. Each node's angle is almost exactly a float, so the table needs no low parts.
"""

# vectors: avx2=2

from ascmath.kernels.blend cimport blend
from ascmath.kernels.estimate cimport rough_reciprocal
from ascmath.kernels.fitted.atan cimport (
    ANGLES, ARCTANGENT, FIRST_PIECE, PI_0, PI_1, PIECES, TANGENTS,
)
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport is_beyond
from ascmath.lanes cimport (
    F32, U32, Mask, abs, bits, copysign, fma, lookup, maximum, minimum, rarely, select, sign_is_set,
)


cdef inline F32 _clamp(F32 q) noexcept nogil:
    """Keeps q b finite, and a NaN. The angle of 2^30 is within 0.01 ULP of pi/2."""
    return minimum(1073741824.0, q)


cdef inline (F32, F32) _split_angle(F32 q) noexcept nogil:
    """(angle, t) with atan q = angle + atan t, for 0 <= q <= 2^120."""
    cdef U32 piece = minimum(maximum(bits(q) >> 22, FIRST_PIECE), FIRST_PIECE + PIECES - 1)
    cdef F32 tangent = lookup(TANGENTS, piece, PIECES)
    return lookup(ANGLES, piece, PIECES), (q - tangent) / fma(q, tangent, 1.0)


cdef inline Mask atanf_is_unusual(F32 x) noexcept nogil:
    """Up to 2^120, q b is finite without a clamp."""
    return is_beyond(x, 2.0 ** 120)


cdef inline F32 atanf(F32 x) noexcept nogil:
    cdef F32 q = abs(x), angle, t
    if rarely(atanf_is_unusual(x)):
        q = select(atanf_is_unusual(x), _clamp(q), q)
    angle, t = _split_angle(q)
    cdef F32 square = t * t
    return copysign(angle + fma(t * square, horner(square, ARCTANGENT), t), x)


cdef inline (F32, F32) _moderate(F32 rise, F32 run, Mask extreme) noexcept nogil:
    """Sides of the same angle, with those in the extreme lanes brought toward 1."""
    cdef F32 larger = maximum(rise, run)
    # By 2^64 or 2^-64. Where the smaller side underflows, the quotient is 0 or clamped anyway.
    cdef F32 factor = select(larger < 1, F32(1.8446744073709552e19), 5.421010862427522e-20)
    factor = select(extreme, factor, 1.0)
    # Beside an infinite side, which becomes 1, a finite one becomes 0. Two zeros have the angle 0.
    cdef Mask infinite = extreme & (larger > 3.4028234663852886e38)
    factor = select(infinite, 0.0, factor)
    rise = select(infinite & (rise == larger), 1.0, rise * factor)
    run = select((infinite & (run == larger)) | (extreme & (larger == 0)), 1.0, run * factor)
    return rise, run


cdef inline F32 atan2f(F32 y, F32 x) noexcept nogil:
    cdef F32 rise = abs(y)
    cdef F32 run = abs(x)
    # With a sum between 2^-90 and 2^90, `length` below is normal and far from overflow.
    cdef Mask extreme = bits(rise + run) - ((127 - 90) << 23) > (180 << 23)
    if rarely(extreme):
        rise, run = _moderate(rise, run, extreme)
    cdef F32 q = _clamp(rise / run)
    cdef F32 angle, t
    angle, t = _split_angle(q)
    # Left of the axis the result is pi less the angle. It is found negated, and signed at the end.
    cdef Mask left = sign_is_set(x)
    cdef F32 low = blend(left, F32(-PI_1), F32(0))
    # Add what the rounding of q took from the angle: (rise / run - q) / (1 + q^2).
    cdef F32 length = fma(q, rise, run)
    low = fma(fma(-q, run, rise), rough_reciprocal(length, 0), low)
    cdef F32 square = t * t
    cdef F32 rest = t + fma(t * square, horner(square, ARCTANGENT), low)
    return copysign(blend(left, angle - PI_0, angle) + rest, y)

"""Reduction to the nearest of a few nodes around the circle, in float lanes.

There are `steps` nodes in half a turn, a small power of two. Node n lies at n / steps half turns,
plus offsets[n % 4] if `offsets` is not NULL. Only n modulo 2 steps has meaning.
"""

from ascmath.kernels.fitted.trig_nodes cimport INVERSE_PI, PI, PI_0, PI_1, PI_2
from ascmath.kernels.trig_reduction cimport half_turns_by_steps
from ascmath.lanes cimport (
    F32, F64, U32, U64, Mask, abs, bits, floor, fma, lookup, narrow, rarely, select, widen,
)


cdef inline float _rounder() noexcept nogil:
    """1.5 2^23. Adding it rounds to a whole number, which is left in the lowest bits."""
    return 12582912


cdef inline (U32, F32, F32) _cody_waite(F32 x, int steps, const float *offsets) noexcept nogil:
    cdef F32 shifted = fma(x, INVERSE_PI * steps, _rounder())
    cdef F32 n = shifted - _rounder()
    # These two subtractions are exact.
    cdef F32 first = fma(n, -PI_0 / steps, x)
    if offsets:
        first = first - lookup(offsets, bits(shifted), 4)
    # A fused operation here would round r so finely that r - first was not exact.
    cdef F32 r = first - n * (PI_1 / steps)
    return bits(shifted), r, fma(n, PI_2 / steps, fma(n, PI_1 / steps, r - first))


cdef inline (U32, F32, F32) _payne_hanek(F32 x, int steps, const float *offsets) noexcept nogil:
    cdef F64 half_turns
    cdef U64 n
    half_turns, n = half_turns_by_steps(widen(x), steps)
    cdef U32 node = narrow(n)
    cdef F64 radians
    if offsets:
        radians = fma(half_turns, PI, -widen(lookup(offsets, node, 4)))
    else:
        radians = half_turns * PI
    cdef F32 r = narrow(radians)
    return node, r, narrow(widen(r) - radians)


cdef inline (U32, F32, F32) reduce_radians(F32 x, int steps, const float *offsets) noexcept nogil:
    """(n, r, excess) with x = node n + r - excess. The excess is +0 if x is a zero."""
    cdef U32 node, huge_node
    cdef F32 r, excess, huge_r, huge_excess
    node, r, excess = _cody_waite(x, steps, offsets)
    # Below 2^17, pi's 72 bits leave an error of 2^-56, and no r is under 2^-28.
    cdef Mask huge = abs(x) >= 131072
    if rarely(huge):
        huge_node, huge_r, huge_excess = _payne_hanek(x, steps, offsets)
        node = select(huge, huge_node, node)
        r = select(huge, huge_r, r)
        excess = select(huge, huge_excess, excess)
    return node, r, excess


cdef inline (U32, F32) reduce_half_turns(F32 x, int steps, const float *offsets) noexcept nogil:
    """(n, r) with |x| = node n + r, exactly."""
    cdef F32 magnitude = abs(x)
    cdef float rounder = _rounder() / steps
    # The sum below has to stay in the rounder's binade. Dropping whole turns changes no result.
    if rarely(magnitude >= rounder / 3):
        magnitude = fma(floor(magnitude * 0.5), -2.0, magnitude)
    cdef F32 shifted = magnitude + rounder
    cdef F32 r = magnitude - (shifted - rounder)
    if offsets:
        r = r - lookup(offsets, bits(shifted), 4)
    return bits(shifted), r

"""Reduction to the nearest of a few nodes around the circle, in float lanes.

There are `steps` nodes in half a turn, a small power of two. Node n lies at n / steps half turns.
Only n modulo 2 steps has meaning.
"""

from ascmath.kernels.fitted.trig_nodes cimport INVERSE_PI, PI, PI_0, PI_1, PI_2
from ascmath.kernels.ranges cimport is_beyond, is_outside
from ascmath.kernels.trig_reduction cimport half_turns_by_steps
from ascmath.lanes cimport (
    F32, F64, U32, U64, Mask, abs, all, any, as_float, bits, floor, fma, is_nan, is_nan_or_inf,
    narrow, nowhere, rarely, select, widen,
)


cdef inline float _rounder() noexcept nogil:
    """1.5 2^23. Adding it rounds to a whole number, which is left in the lowest bits."""
    return 12582912


cdef inline F32 _shifted_node(F32 x, int steps) noexcept nogil:
    return fma(x, INVERSE_PI * steps, _rounder())


cdef inline Mask _is_huge(F32 x, int steps) noexcept nogil:
    """From 2^15 half turns, tested on the node, which a scalar call has as an integer anyway.

    Below that, pi's 72 bits leave an error of 2^-54, and no multiple of pi/2 is within 2^-28.
    """
    cdef float nodes = 32768 * steps
    return is_outside(_shifted_node(x, steps), _rounder() - nodes + 1, _rounder() + nodes)


cdef inline Mask is_many_turns(F32 x) noexcept nogil:
    """Up to 2^19, adding the rounder rounds to eighths."""
    return is_beyond(x, 524288)


cdef inline (U32, F32, F32) _cody_waite(F32 x, int steps) noexcept nogil:
    cdef F32 shifted = _shifted_node(x, steps)
    cdef F32 n = shifted - _rounder()
    # These two subtractions are exact.
    cdef F32 first = fma(n, -PI_0 / steps, x)
    # A fused operation here would round r so finely that r - first was not exact.
    cdef F32 r = first - n * (PI_1 / steps)
    return bits(shifted), r, fma(n, PI_2 / steps, fma(n, PI_1 / steps, r - first))


cdef inline (U32, F32, F32) _payne_hanek(F32 x, int steps) noexcept nogil:
    cdef F64 half_turns
    cdef U64 n
    half_turns, n = half_turns_by_steps(widen(x), steps)
    cdef F64 radians = half_turns * PI
    # Clearing the 29 bits that a float lacks is cheaper than narrowing and widening again.
    cdef F64 r = as_float(bits(radians) & ~U64(0x1fffffff))
    return narrow(n), narrow(r), narrow(r - radians)


cdef inline (U32, F32, F32) reduce_radians(F32 x, int steps) noexcept nogil:
    """(n, r, excess) with x = node n + r - excess. The excess is +0 if x is a zero."""
    cdef Mask huge = _is_huge(x, steps)
    if not rarely(huge):
        return _cody_waite(x, steps)
    if all(huge):
        return _payne_hanek(x, steps)
    cdef U32 node, huge_node
    cdef F32 r, excess, huge_r, huge_excess
    node, r, excess = _cody_waite(x, steps)
    if not any(huge & ~is_nan(x)):
        return node, r, excess
    huge_node, huge_r, huge_excess = _payne_hanek(x, steps)
    return select(huge, huge_node, node), select(huge, huge_r, r), select(huge, huge_excess, excess)


cdef inline Mask is_unusual_in_radians(F32 x, int steps) noexcept nogil:
    """Where x is not finite, found with the test that the reduction makes anyway."""
    return is_nan_or_inf(x) if rarely(_is_huge(x, steps)) else nowhere()


cdef inline (U32, F32) reduce_half_turns(F32 x, int steps) noexcept nogil:
    """(n, r) with |x| = node n + r, exactly."""
    cdef F32 magnitude = abs(x)
    cdef float rounder = _rounder() / steps
    if rarely(is_many_turns(x)):
        # Dropping whole turns changes no result, so the other lanes can join in.
        magnitude = fma(floor(magnitude * 0.5), -2.0, magnitude)
    cdef F32 shifted = magnitude + rounder
    return bits(shifted), magnitude - (shifted - rounder)

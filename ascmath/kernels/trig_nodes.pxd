"""Reduction to the nearest of a few nodes around the circle, in float lanes.

There are `steps` nodes in half a turn, a small power of two. Node n lies at n / steps half turns,
plus offsets[n % 4] if `offsets` is not NULL. Only n modulo 2 steps has meaning.
"""

from ascmath.kernels.exp cimport is_beyond
from ascmath.kernels.fitted.trig_nodes cimport INVERSE_PI, PI, PI_0, PI_1, PI_2
from ascmath.kernels.trig_reduction cimport half_turns_by_steps
from ascmath.lanes cimport (
    F32, F64, U32, U64, Mask, abs, all, any, as_float, bits, floor, fma, is_nan, is_nan_or_inf,
    lookup, narrow, nowhere, rarely, select, widen,
)


cdef inline float _rounder() noexcept nogil:
    """1.5 2^23. Adding it rounds to a whole number, which is left in the lowest bits."""
    return 12582912


cdef inline Mask _is_huge(F32 x) noexcept nogil:
    """Up to 2^17, pi's 72 bits leave an error of 2^-54, and no multiple of pi/2 is within 2^-28."""
    return is_beyond(x, 131072)


cdef inline Mask _is_many_turns(F32 x) noexcept nogil:
    """Up to 2^19, adding the rounder rounds to eighths."""
    return is_beyond(x, 524288)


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
    # Rounding off the 29 bits that a float lacks is cheaper than narrowing and widening again.
    cdef F64 r = as_float((bits(radians) + 0x10000000) & ~U64(0x1fffffff))
    return node, narrow(r), narrow(r - radians)


cdef inline (U32, F32, F32) reduce_radians(F32 x, int steps, const float *offsets) noexcept nogil:
    """(n, r, excess) with x = node n + r - excess. The excess is +0 if x is a zero."""
    cdef Mask huge = _is_huge(x)
    if not rarely(huge):
        return _cody_waite(x, steps, offsets)
    if all(huge):
        return _payne_hanek(x, steps, offsets)
    cdef U32 node, huge_node
    cdef F32 r, excess, huge_r, huge_excess
    node, r, excess = _cody_waite(x, steps, offsets)
    if not any(huge & ~is_nan(x)):
        return node, r, excess
    huge_node, huge_r, huge_excess = _payne_hanek(x, steps, offsets)
    return select(huge, huge_node, node), select(huge, huge_r, r), select(huge, huge_excess, excess)


cdef inline Mask is_unusual_in_radians(F32 x) noexcept nogil:
    """Where x is not finite, found with the test that the reduction makes anyway."""
    return is_nan_or_inf(x) if rarely(_is_huge(x)) else nowhere()


cdef inline (U32, F32) reduce_half_turns(F32 x, int steps, const float *offsets) noexcept nogil:
    """(n, r) with |x| = node n + r, exactly."""
    cdef F32 magnitude = abs(x)
    cdef float rounder = _rounder() / steps
    if rarely(_is_many_turns(x)):
        # Dropping whole turns changes no result, so the other lanes can join in.
        magnitude = fma(floor(magnitude * 0.5), -2.0, magnitude)
    cdef F32 shifted = magnitude + rounder
    cdef F32 r = magnitude - (shifted - rounder)
    if offsets:
        r = r - lookup(offsets, bits(shifted), 4)
    return bits(shifted), r


cdef inline Mask is_unusual_in_half_turns(F32 x) noexcept nogil:
    return is_nan_or_inf(x) if rarely(_is_many_turns(x)) else nowhere()

"""What follows every kernel: flags from its results, and one NaN for all."""

from libc.math cimport NAN

from ascmath.lanes cimport F32, Mask, Real, any, is_nan, is_nan_or_inf, select
from ascmath.runtime cimport DIVIDE, INVALID, OVERFLOW, UNDERFLOW


cdef inline Real canonical(Real result) noexcept nogil:
    return select(is_nan(result), NAN, result)


cdef inline int flags_for(
    F32 result, Mask from_nan, Mask from_nan_or_inf, Mask at_pole, Mask underflows
) noexcept nogil:
    cdef Mask blows_up = is_nan_or_inf(result) & ~from_nan
    cdef Mask vanishes = (result == 0) & underflows & ~from_nan_or_inf
    cdef Mask infinite
    cdef int flags = UNDERFLOW if any(vanishes) else 0
    if any(blows_up):
        infinite = blows_up & ~is_nan(result) & ~from_nan_or_inf
        flags |= INVALID if any(blows_up & is_nan(result)) else 0
        flags |= DIVIDE if any(infinite & at_pole) else 0
        flags |= OVERFLOW if any(infinite & ~at_pole) else 0
    return flags

"""A choice between two values that stays free of branches in scalar calls."""

from ascmath.lanes cimport F32, LANES, Mask, any, select


cdef inline F32 blend(Mask mask, F32 if_set, F32 if_clear) noexcept nogil:
    """`select` for a mask that is hard to predict. With one lane, compilers make that a jump."""
    if LANES > 1:
        return select(mask, if_set, if_clear)
    cdef F32 choices[2]
    choices[0] = if_clear
    choices[1] = if_set
    return choices[any(mask)]

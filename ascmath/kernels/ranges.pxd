"""Range tests that take one comparison on every instruction set, and are true for NaN."""

from ascmath.lanes cimport F32, U32, Mask, abs, as_signed, bits, column_maximum


cdef inline Mask is_beyond(F32 x, float limit) noexcept nogil:
    """Not |x| <= limit."""
    return as_signed(bits(abs(x))) > as_signed(bits(F32(limit)))


cdef inline Mask is_outside(F32 x, float lowest, float limit) noexcept nogil:
    """Not lowest <= x < limit, for positive bounds."""
    # AVX2 compares signed integers only, so move the range to the bottom of those.
    cdef U32 shift = U32(0x80000000U) - bits(F32(lowest))
    return as_signed(bits(x) + shift) > as_signed(bits(F32(limit)) + shift - 1)


cdef inline Mask may_be_outside(F32 x, float lowest, float limit) noexcept nogil:
    """True where `is_outside` is, and for some neighbours: one comparison for all registers."""
    cdef U32 shift = U32(0x80000000U) - bits(F32(lowest))
    return column_maximum(as_signed(bits(x) + shift)) > as_signed(bits(F32(limit)) + shift - 1)

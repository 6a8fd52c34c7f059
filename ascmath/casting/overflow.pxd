"""What becomes of a value that is beyond a float format."""

from ascmath.casting cimport *
from ascmath.casting.formats cimport Format, has_infinity
from ascmath.casting.stage cimport Stage
from ascmath.lanes cimport *
from ascmath.runtime cimport OVERFLOW


cdef inline Mask stops_at_largest(Mask negative, asc_rounding rounding) noexcept nogil:
    """Where IEEE 754 overflows to the largest finite value. Rounding to odd does so too."""
    if rounding == ASC_FLOOR:
        return ~negative
    if rounding == ASC_CEIL:
        return negative
    return everywhere() if rounding == ASC_TRUNC or rounding == ASC_ODD else nowhere()


cdef inline U32 confined(
    U32 code, Mask exceeds, Mask infinite, Mask negative,
    Format form, asc_rounding rounding, const Stage *stage, int *flags,
) noexcept nogil:
    """`code`, replaced where the rounded value `exceeds` the format or the input is infinite."""
    cdef U32 sign = select(negative, U32(form.sign), U32(0))
    cdef U32 beyond = sign | form.largest
    cdef Mask outside = exceeds | infinite
    cdef Mask overflows = outside & ~infinite if has_infinity(form) else outside
    cdef Mask stops = nowhere()
    if not stage.policy & SATURATE:
        if stage.destination == ASC_FLOAT8_E8M0FNU:
            overflows = overflows & ~negative  # those are invalid instead
        if any(overflows):
            flags[0] |= OVERFLOW
        if not stage.policy & UNBOUNDED:
            stops = stops_at_largest(negative, rounding) & ~infinite
        beyond = select(
            stops, beyond, U32(form.nan) if form.infinity == form.nan else sign | form.infinity)
    return select(outside, beyond, code)

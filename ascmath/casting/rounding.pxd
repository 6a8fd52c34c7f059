"""The seven rounding modes, on values and on bits. The mode is a constant wherever it matters."""

from libc.stdint cimport uint32_t, uint64_t

from ascmath.casting cimport *
from ascmath.lanes cimport *


cdef inline Real round_whole(Real x, asc_rounding rounding, U32 noise) noexcept nogil:
    """x rounded to a whole number, with its sign."""
    cdef Real whole, threshold
    if rounding == ASC_NEAREST_EVEN:
        return rint(x)
    if rounding == ASC_FLOOR:
        return floor(x)
    if rounding == ASC_CEIL:
        return ceil(x)
    if rounding == ASC_TRUNC:
        return trunc(x)
    if rounding == ASC_NEAREST_AWAY:
        # Adding the number just below 1/2 carries for a tie, and for nothing smaller.
        return trunc(x + copysign(0.49999997 if Real is F32 else 0.49999999999999994, x))
    if rounding == ASC_ODD:
        whole = floor(x)
        return select(whole == x, x, fma(floor(whole * 0.5), 2.0, 1.0))
    if Real is F32:
        threshold = to_float(as_signed(noise >> 1))
    else:
        threshold = to_double(as_signed(noise >> 1))
    whole = trunc(x)
    return select(abs(x - whole) * 2147483648.0 > threshold, whole + copysign(1.0, x), whole)


cdef inline Real binade(Real x, int min_exponent) noexcept nogil:
    """The greatest power of two within |x|, or 2^min_exponent if that is greater."""
    if Real is F32:
        return maximum(as_float(bits(x) & 0x7F800000U), as_float(U32(127 + min_exponent) << 23))
    else:
        return maximum(
            as_float(bits(x) & 0x7FF0000000000000ULL), as_float(U64(1023 + min_exponent) << 52))


cdef inline Real steps_per_unit(Real power, int mantissa_bits) noexcept nogil:
    """2^mantissa_bits / power, for a power of two."""
    if Real is F32:
        return as_float((U32(2 * 127 + mantissa_bits) << 23) - bits(power))
    else:
        return as_float((U64(2 * 1023 + mantissa_bits) << 52) - bits(power))


cdef inline Real whole_steps(
    Real x, Real power, int mantissa_bits, asc_rounding rounding, U32 noise
) noexcept nogil:
    """x as a whole number of steps of power / 2^mantissa_bits. The scaling is exact."""
    cdef Real half
    if rounding == ASC_ODD:
        half = x * steps_per_unit(power, mantissa_bits - 1)
        return floor(half) + ceil(half)
    return round_whole(x * steps_per_unit(power, mantissa_bits), rounding, noise)


cdef inline Real round_in_binade(
    Real x, Real power, int mantissa_bits, asc_rounding rounding, U32 noise
) noexcept nogil:
    cdef Real steps = whole_steps(x, power, mantissa_bits, rounding, noise)
    if Real is F32:
        return steps * as_float(bits(power) - (<uint32_t>mantissa_bits << 23))
    else:
        return steps * as_float(bits(power) - (<uint64_t>mantissa_bits << 52))


cdef inline U32 round_bits(
    U32 word, U32 dropped, Mask negative, asc_rounding rounding, U32 noise
) noexcept nogil:
    """A magnitude's bits, ready to lose those set in `dropped`. A carry raises the exponent."""
    cdef U32 below_half = dropped >> 1
    if rounding == ASC_NEAREST_EVEN:
        return word + select(has_bits(word, dropped + 1), below_half + 1, below_half)
    if rounding == ASC_NEAREST_AWAY:
        return word + (below_half + 1)
    if rounding == ASC_FLOOR:
        return select(negative, word + dropped, word)
    if rounding == ASC_CEIL:
        return select(negative, word, word + dropped)
    if rounding == ASC_TRUNC:
        return word
    if rounding == ASC_ODD:
        return word | ((word & dropped) + dropped)
    return word + (noise & dropped)

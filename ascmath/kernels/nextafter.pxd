"""The neighbour of a number: the bits of a magnitude count the floats in order."""

from ascmath.lanes cimport (
    F32, U32, abs, as_float, bits, ceil, copysign, floor, is_nan, minimum, rarely, select,
    flip_sign,
)


cdef inline F32 nextafterf(F32 x, F32 y) noexcept nogil:
    cdef F32 neighbour = as_float(select(flip_sign(y, x) > abs(x), bits(x) + 1, bits(x) - 1))
    # The product is NaN or zero where an operand is either, or the two are equal.
    if rarely(~(abs(x * (x - y)) > 0)):
        neighbour = select(x == 0, copysign(as_float(U32(1)), y), neighbour)
        return select(is_nan(x), x, select((x == y) | is_nan(y), y, neighbour))
    return neighbour


cdef inline F32 nextafterf_narrow(F32 x, F32 y, int mantissa_bits, int min_exponent) noexcept nogil:
    """The float32 neighbour, rounded on in the same direction to the narrow format."""
    cdef F32 neighbour = nextafterf(x, y)
    cdef F32 magnitude = abs(neighbour)
    cdef unsigned int spare_bits = (1 << (23 - mantissa_bits)) - 1
    cdef F32 outward = as_float((bits(magnitude) + spare_bits) & ~spare_bits)
    cdef F32 inward = as_float(bits(magnitude) & ~spare_bits)
    cdef F32 least, steps
    if min_exponent > -126:
        least = as_float(U32((127 + min_exponent - mantissa_bits) << 23))
        if rarely(magnitude < least * (1 << mantissa_bits)):
            steps = magnitude / least
            outward = select(steps < (1 << mantissa_bits), ceil(steps) * least, outward)
            inward = select(steps < (1 << mantissa_bits), floor(steps) * least, inward)
        inward = minimum(inward, as_float(U32((((129 - min_exponent) << 23) - 1) & ~spare_bits)))
    magnitude = select(magnitude > abs(x), outward, inward)
    return select((x == y) | is_nan(neighbour), neighbour, copysign(magnitude, neighbour))

"""Exact remainders.

Once the whole quotient n is right, x - n y is a float and one FMA gives it. A float32 division
finds n up to 2^24. Beyond that, x is first reduced in double lanes, 52 bits of quotient a step.
"""

from libc.float cimport FLT_MAX

from ascmath.lanes cimport (
    F32, F64, I32, Mask, abs, any, as_float, as_signed, bits, copysign, flip_sign, fma, is_nan,
    minimum, narrow, rarely, rint, select, stay_a_branch, to_int, trunc, widen,
)


cdef inline F64 _reduce(F64 rest, F64 modulus) noexcept nogil:
    """rest less a multiple of the modulus, in (-modulus, modulus). Both have 24 bits.

    Every step is exact: the quotient is whole and right to about its last bit, so what is left
    is a few times the modulus times that bit. Six steps span the whole range of float32, and
    one too many does no harm.
    """
    cdef F64 inverse = 1.0 / modulus
    while True:
        rest = fma(-rint(rest * inverse), modulus, rest)
        rest = fma(-rint(rest * inverse), modulus, rest)
        if not any(abs(rest) >= modulus):
            return rest


cdef inline F32 fmodf(F32 x, F32 y) noexcept nogil:
    # The clamp keeps 0 * inf out of the FMA.
    cdef F32 divisor = abs(y)
    cdef F32 quotient = abs(x) / divisor
    cdef F32 rest = fma(-trunc(quotient), minimum(FLT_MAX, divisor), abs(x))
    if rarely(fmodf_is_unusual(x, y)):
        stay_a_branch()
        if any(quotient >= 2.0**24):
            rest = select(quotient >= 2.0**24, narrow(_reduce(widen(abs(x)), widen(divisor))), rest)
    # A quotient that was rounded up leaves a negative rest, which is the larger as unsigned bits.
    return copysign(as_float(minimum(bits(rest), bits(rest + divisor))), x)


cdef inline Mask fmodf_is_unusual(F32 x, F32 y) noexcept nogil:
    return ~(abs(x) / abs(y) < 2.0**24)


cdef inline I32 _signed_low_bits(I32 quotient, F32 x, F32 y) noexcept nogil:
    cdef I32 negative = as_signed(bits(x) ^ bits(y)) >> 31
    return ((quotient & 7) ^ negative) - negative


cdef inline (F32, I32) remquof(F32 x, F32 y) noexcept nogil:
    # Any whole quotient that leaves at most half the divisor is the right one: on a tie the
    # division or rint has already chosen the even one.
    cdef F32 quotient = rint(abs(x) / abs(y))
    cdef F32 rest = fma(-quotient, abs(y), abs(x))
    cdef F64 divisor, reduced, low_quotient
    if rarely(remquof_is_unusual(x, y)):
        if any(remquof_is_unusual(x, y) & ~is_nan(quotient)):
            # Reducing by 8 y keeps three bits of the quotient. The rest has 27 bits, too few for
            # a double division to mistake it for a tie. 2^200 stands in for an infinite y.
            divisor = minimum(2.0**200, widen(abs(y)))
            reduced = _reduce(widen(abs(x)), divisor * 8)
            low_quotient = rint(reduced / divisor)
            rest = narrow(fma(-low_quotient, divisor, reduced))
            quotient = narrow(low_quotient)
        quotient = select(is_nan(rest), 0.0, quotient)
    # From 2^26 up, the three bits are zero.
    return flip_sign(rest, x), _signed_low_bits(to_int(minimum(quotient, 2.0**26)), x, y)


cdef inline Mask remquof_is_unusual(F32 x, F32 y) noexcept nogil:
    cdef F32 rest = fma(-rint(abs(x) / abs(y)), abs(y), abs(x))
    return ~(abs(rest + rest) <= abs(y))


cdef inline F32 remainderf(F32 x, F32 y) noexcept nogil:
    return remquof(x, y)[0]


cdef inline Mask remainderf_is_unusual(F32 x, F32 y) noexcept nogil:
    return remquof_is_unusual(x, y)


cdef inline (F32, F32) modff(F32 x) noexcept nogil:
    cdef F32 integral = trunc(x)
    cdef F32 fraction = x - integral
    if rarely(is_nan(fraction)):
        fraction = select(abs(x) > FLT_MAX, 0.0, fraction)
    return copysign(fraction, x), integral


cdef inline Mask modff_is_unusual(F32 x) noexcept nogil:
    return is_nan(x - trunc(x))

"""logf, log2f, log10f and log1pf.

x = 2^k m with m in [1, 2). The three leading bits of m choose a centre c, and
log x = log(2^k c) + log(1 + r), where r = m / c - 1. The first c is 1 and the last is 2, so nothing
cancels beside x = 1. The exponent field and those three bits, read as one number `piece`, are both
the index into the tables and, but for a bias, a first guess at 8 log2 x that an entry corrects.

For bases e and 2, each log2 c is so short that it adds to k exactly. Base 10 has less error to
spare: there 1/c is so short that r is exact, and log c is a pair.
"""
# vectors: avx512=2, avx2=2, neon=2

from libc.math cimport INFINITY, NAN

from ascmath.kernels.fitted.log cimport (
    INVERSE_BITS, INVERSES, LN2_EIGHTH, LOG1P_TAIL, LOG2_INVERSES, LOG2_LEADING, LOG2_OFFSETS,
    LOG2_TAIL, LOG10_LEADING, LOG10_OFFSETS, LOG10_OFFSETS_LOW, LOG10_REST, LOG10_STEP, LOG10_UNIT,
    OFFSETS, SHORT_INVERSES,
)
from ascmath.kernels.log_core cimport significand
from ascmath.kernels.polynomial cimport horner
from ascmath.kernels.ranges cimport is_outside
from ascmath.lanes cimport (
    F32, U32, Mask, as_float, as_signed, as_unsigned, bits, fma, is_nan_inf_or_zero, lookup, rarely,
    select, to_float,
)


cdef inline Mask is_not_positive_normal(F32 x) noexcept nogil:
    return is_outside(x, 2.0**-126, INFINITY)


cdef inline U32 normalised_bits(F32 x) noexcept nogil:
    """The bits of a positive x, with a signed exponent field that goes on below the normals."""
    return select(as_signed(bits(x)) < 0x00800000, bits(x * 8388608.0) - (23 << 23), bits(x))


cdef inline U32 _piece(U32 x_bits) noexcept nogil:
    return as_unsigned(as_signed(x_bits) >> 20)


cdef inline F32 _with_special_values(F32 x, F32 logarithm) noexcept nogil:
    cdef F32 special = select(x == 0.0, -INFINITY, x)
    return select(x < 0.0, NAN, select(is_nan_inf_or_zero(x), special, logarithm))


cdef inline F32 _add_log_of_centre(U32 piece, F32 p) noexcept nogil:
    # Negated twice, so that a p of -0 keeps its sign.
    return fma(lookup(OFFSETS, piece, 8) - to_float(as_signed(piece)), -LN2_EIGHTH, p)


cdef inline F32 _reduce(U32 x_bits, const float *inverses) noexcept nogil:
    return fma(significand(as_float(x_bits)), lookup(inverses, _piece(x_bits), 8), -1.0)


cdef inline F32 log_plus(F32 x, F32 correction) noexcept nogil:
    """log x + correction, for a positive normal x and a correction of a few times 2^-24.

    Any correction below 1 will do if the logarithm is above 32.
    """
    cdef F32 r = _reduce(bits(x), INVERSES)
    return _add_log_of_centre(_piece(bits(x)), r + fma(r * r, horner(r, LOG1P_TAIL), correction))


cdef inline F32 _log_of_reduced(U32 piece, F32 r) noexcept nogil:
    return _add_log_of_centre(piece, fma(r * r, horner(r, LOG1P_TAIL), r))


cdef inline F32 _log(U32 x_bits) noexcept nogil:
    return _log_of_reduced(_piece(x_bits), _reduce(x_bits, INVERSES))


cdef inline F32 _log2(U32 x_bits) noexcept nogil:
    cdef U32 piece = _piece(x_bits)
    cdef F32 r = _reduce(x_bits, LOG2_INVERSES)
    cdef F32 p = fma(r, LOG2_LEADING, r * r * horner(r, LOG2_TAIL))
    return fma(to_float(as_signed(piece)) + lookup(LOG2_OFFSETS, piece, 8), 0.125, p)


cdef inline F32 _log10(U32 x_bits) noexcept nogil:
    cdef U32 piece = _piece(x_bits)
    cdef F32 r = _reduce(x_bits, SHORT_INVERSES)
    # In a unit that is all but a float, which log10(2) / 8 is not.
    cdef F32 high = fma(to_float(as_signed(piece)), LOG10_STEP, lookup(LOG10_OFFSETS, piece, 8))
    # LOG10_REST starts with what LOG10_LEADING lacks, which alone would cost 0.4 ULP.
    cdef F32 low = fma(horner(r, LOG10_REST), r, lookup(LOG10_OFFSETS_LOW, piece, 8))
    return fma(high, LOG10_UNIT, fma(r, LOG10_LEADING, low))


cdef inline Mask logf_is_unusual(F32 x) noexcept nogil:
    return is_not_positive_normal(x)


cdef inline F32 logf(F32 x) noexcept nogil:
    if rarely(logf_is_unusual(x)):
        return _with_special_values(x, _log(normalised_bits(x)))
    return _log(bits(x))


cdef inline Mask log2f_is_unusual(F32 x) noexcept nogil:
    return is_not_positive_normal(x)


cdef inline F32 log2f(F32 x) noexcept nogil:
    if rarely(log2f_is_unusual(x)):
        return _with_special_values(x, _log2(normalised_bits(x)))
    return _log2(bits(x))


cdef inline Mask log10f_is_unusual(F32 x) noexcept nogil:
    return is_not_positive_normal(x)


cdef inline F32 log10f(F32 x) noexcept nogil:
    if rarely(log10f_is_unusual(x)):
        return _with_special_values(x, _log10(normalised_bits(x)))
    return _log10(bits(x))


cdef inline F32 _log1p(F32 x) noexcept nogil:
    """The rounded 1 + x only chooses the piece: r = x / (2^k c) + (1 / (2^k c) - 1).

    The second term is exact up to k = 2, as the inverses have 22 bits, and then matters little.
    """
    cdef U32 piece = _piece(bits(x + 1.0))
    cdef F32 inverse = as_float(lookup(INVERSE_BITS, piece, 8) - (piece << 20))
    return _log_of_reduced(piece, fma(x, inverse, -(1.0 - inverse)))


cdef inline Mask log1pf_is_unusual(F32 x) noexcept nogil:
    """1 + x is not positive, or so large that its inverse is not normal."""
    return is_outside(x + 1.0, 2.0**-126, 2.0**126)


cdef inline F32 log1pf(F32 x) noexcept nogil:
    if rarely(log1pf_is_unusual(x)):
        return select(log1pf_is_unusual(x), logf(x + 1.0), _log1p(x))
    return _log1p(x)

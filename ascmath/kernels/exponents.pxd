"""Reading and changing a float's binary exponent."""

# vectors: avx2=2, neon=2

from libc.math cimport INFINITY
from libc.stdint cimport INT32_MAX, INT32_MIN

from ascmath.lanes cimport (
    F32, I32, Mask, abs, as_float, as_signed, as_unsigned, bits, is_nan_inf_or_zero, maximum,
    minimum, narrow, select, to_float, usually, widen,
)


cdef inline I32 _exponent(F32 normal) noexcept nogil:
    return as_signed(bits(abs(normal)) >> 23) - 127


cdef inline F32 _fraction(F32 normal) noexcept nogil:
    return as_float(bits(normal) & 0x807fffffU | bits(F32(0.5)))


cdef inline Mask _is_normal(F32 x) noexcept nogil:
    return as_unsigned(_exponent(x) + 126) < 254


cdef inline (F32, I32) frexpf(F32 x) noexcept nogil:
    if usually(_is_normal(x)):
        return _fraction(x), _exponent(x) + 1
    cdef Mask subnormal = abs(x) < 2.0**-126
    cdef Mask special = is_nan_inf_or_zero(x)
    cdef F32 normal = select(subnormal, x * 2.0**24, x)
    cdef I32 exponent = _exponent(normal) + select(subnormal, I32(1 - 24), I32(1))
    return select(special, x, _fraction(normal)), select(special, I32(0), exponent)


cdef inline Mask frexpf_is_unusual(F32 x) noexcept nogil:
    return ~_is_normal(x)


cdef inline I32 ilogbf(F32 x) noexcept nogil:
    if usually(_is_normal(x)):
        return _exponent(x)
    cdef I32 special = select(abs(x) == INFINITY, I32(INT32_MAX), I32(INT32_MIN))
    cdef I32 exponent = frexpf(x)[1]
    return select(is_nan_inf_or_zero(x), special, exponent - 1)


cdef inline F32 logbf(F32 x) noexcept nogil:
    if usually(_is_normal(x)):
        return to_float(_exponent(x))
    return select(is_nan_inf_or_zero(x), select(x == 0, -INFINITY, abs(x)), to_float(ilogbf(x)))


cdef inline Mask logbf_is_unusual(F32 x) noexcept nogil:
    return ~_is_normal(x)


cdef inline F32 ldexpf(F32 x, I32 n) noexcept nogil:
    if usually(as_unsigned(n) + 126 < 254):
        return x * as_float((n + 127) << 23)
    # The floats span under 300 binades, and the product is exact in double.
    cdef I32 clamped = minimum(maximum(n, I32(-300)), I32(300))
    return narrow(widen(x) * as_float(widen(clamped + 1023) << 52))

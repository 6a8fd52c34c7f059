"""expm1f, as (e^c - 1) + e^c (e^r - 1).

x = c + r, where c is k ln 2 for a multiple k of 1/16, nudged so that e^c is a float. Beside zero
the two terms would cancel, so there c is nudged further, and to where r is exact.
"""
# vectors: avx512=2, avx2=2, neon=2

from ascmath.kernels.exp cimport expf, expf_is_unusual
from ascmath.kernels.fitted.exp cimport LN2_0, LOG2_E
from ascmath.kernels.fitted.expm1 cimport ENTRY_BITS, EXPM1_TAIL, LN2_1_BIASED, NUDGES, TO_16THS
from ascmath.kernels.polynomial cimport horner
from ascmath.lanes cimport F32, U32, Mask, as_float, bits, fma, lookup, rarely, select


cdef inline F32 _expm1(F32 x) noexcept nogil:
    """Terms that vanish at zero are subtracted, which keeps the sign of -0."""
    cdef F32 shifted = fma(x, LOG2_E, TO_16THS)
    cdef U32 index = bits(shifted)
    cdef F32 k = shifted - TO_16THS
    cdef F32 r = fma(k, -LN2_0, x) - fma(k, LN2_1_BIASED, lookup(NUDGES, index, 16))
    cdef F32 power = as_float(lookup(ENTRY_BITS, index, 16) + (index << 19))
    # 1 - power as a pair. Past 2^24 the 1 is lost, as the entries are even. That is half an ULP
    # too much at first, so the bias in ln 2 makes every other error there fall the other way.
    cdef F32 high = 1.0 - power
    cdef F32 low = (1.0 - high) - power
    return fma(power, r, -fma(-(power * (r * r)), horner(r, EXPM1_TAIL), low)) - high


cdef inline Mask expm1f_is_unusual(F32 x) noexcept nogil:
    return expf_is_unusual(x)


cdef inline F32 expm1f(F32 x) noexcept nogil:
    if rarely(expm1f_is_unusual(x)):
        return select(expm1f_is_unusual(x), expf(x) - 1.0, _expm1(x))
    return _expm1(x)

"""erf(x) = min(x, KNEE) + excess(x) for x >= 0, with the excess in 16 polynomials.

The first term is exact and the excess at most an eighth of the sum, so plain floats suffice.
"""
# vectors: avx512=2, avx2=1, neon=1

from ascmath.kernels.fitted.erf cimport (
    EXCESS, EXCESS_PIECES, EXCESS_TERMS, KNEE, LIMIT, PIECES_PER_UNIT, WIDTH,
)
from ascmath.kernels.polynomial cimport piecewise
from ascmath.lanes cimport F32, abs, bits, copysign, fma, minimum


cdef inline F32 erff(F32 x) noexcept nogil:
    cdef F32 magnitude = minimum(LIMIT, abs(x))
    cdef F32 shifted = fma(magnitude, PIECES_PER_UNIT, 2.0 ** 23)
    cdef F32 offset = fma(shifted - 2.0 ** 23, -WIDTH, magnitude)
    cdef F32 excess = piecewise(offset, bits(shifted), EXCESS, EXCESS_TERMS, EXCESS_PIECES)
    return copysign(minimum(magnitude, KNEE) + excess, x)

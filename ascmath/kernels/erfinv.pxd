"""The inverses of erf, erfc and the normal distribution.

Each grows like the root of the logarithm of the tail's area, so its table has four pieces to an
octave of that area. Eight octaves cover all but 0.4% of uniform input. The rest is tabulated
against the area's logarithm.
"""
# vectors: avx512=2, avx2=1, neon=1

from libc.math cimport INFINITY, NAN

from ascmath.kernels.coarse_log cimport coarse_log_of_small
from ascmath.kernels.expansions cimport expand_beside_line, row_polynomial, table_entry
from ascmath.kernels.fitted.erfinv cimport (
    ERFCINV, ERFCINV_COLUMNS, ERFCINV_FAR, ERFCINV_FAR_COLUMNS, ERFINV, ERFINV_COLUMNS, LOG_OFFSET,
    QUANTILE, QUANTILE_COLUMNS, QUANTILE_FAR, QUANTILE_FAR_COLUMNS,
)
from ascmath.lanes cimport F32, U32, Mask, abs, bits, copysign, minimum, rarely, select


cdef inline F32 _far_inverse(F32 area, const float *table, int columns) noexcept nogil:
    """The inverse for an area of at most 2^-8, which may be subnormal, zero or negative."""
    cdef F32 log, log_rest
    log, log_rest = coarse_log_of_small(area)
    cdef U32 piece = bits((LOG_OFFSET - log) - log_rest) >> 20
    cdef F32 offset = (log - table_entry(table, columns, piece, 0)) + log_rest
    cdef F32 result = row_polynomial(offset, piece, table, columns, 1)
    return select(area > 0.0, result, select(area == 0.0, INFINITY, F32(NAN)))


cdef inline U32 _piece(F32 area) noexcept nogil:
    """Each piece includes its upper edge, so that the largest area falls in the table."""
    return (bits(area) - 1) >> 21


cdef inline F32 erfinvf(F32 x) noexcept nogil:
    # The area is inexact below x = 1/2, where it only chooses the piece.
    cdef F32 area = 1.0 - abs(x)
    cdef F32 result = expand_beside_line(abs(x), _piece(area), ERFINV, ERFINV_COLUMNS)
    cdef Mask far = area <= 2.0 ** -8
    if rarely(far):
        result = select(far, _far_inverse(area, ERFCINV_FAR, ERFCINV_FAR_COLUMNS), result)
    return copysign(result, x)


cdef inline F32 erfcinvf(F32 x) noexcept nogil:
    cdef F32 area = minimum(x, 2.0 - x)
    cdef F32 result = expand_beside_line(area, _piece(area), ERFCINV, ERFCINV_COLUMNS)
    cdef Mask far = area <= 2.0 ** -8
    if rarely(far):
        result = select(far, _far_inverse(area, ERFCINV_FAR, ERFCINV_FAR_COLUMNS), result)
    return copysign(result, 1.0 - x)


cdef inline F32 normcdfinvf(F32 x) noexcept nogil:
    cdef F32 area = minimum(x, 1.0 - x)
    cdef F32 result = expand_beside_line(area, _piece(area), QUANTILE, QUANTILE_COLUMNS)
    cdef Mask far = area <= 2.0 ** -9
    if rarely(far):
        result = select(far, _far_inverse(area, QUANTILE_FAR, QUANTILE_FAR_COLUMNS), result)
    return copysign(result, x - 0.5)

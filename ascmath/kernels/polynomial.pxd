"""Polynomial evaluation. The coefficients are constants, so every loop here unrolls."""

from ascmath.lanes cimport F32, F64, U32, U64, Real, fma, lookup

cdef extern from *:
    """
    struct Polynomial { int terms; double coefficients[32]; };
    """
    ctypedef struct Polynomial:
        int terms
        double coefficients[32]  # lowest power first


cdef inline Real _every_nth(Real x, const Polynomial& p, int first, int n) noexcept nogil:
    """Horner's rule on coefficients first, first + n, ..., of which there are at least two."""
    cdef int power = first + (p.terms - 1 - first) // n * n - n
    cdef Real total = fma(x, p.coefficients[power + n], p.coefficients[power])
    while power > first:
        power -= n
        total = fma(total, x, p.coefficients[power])
    return total


cdef inline Real horner(Real x, const Polynomial& p) noexcept nogil:
    """The fewest operations, in one chain. Needs two terms or more."""
    return _every_nth(x, p, 0, 1)


cdef inline Real horner_in_pairs(Real x, Real square, const Polynomial& p) noexcept nogil:
    """The even and odd powers as two chains, at half the latency. Needs four terms or more."""
    return fma(_every_nth(square, p, 1, 2), x, _every_nth(square, p, 0, 2))


cdef inline F32 piecewise(
    F32 x, U32 piece, const float *table, int terms, int pieces
) noexcept nogil:
    """Each lane's own polynomial, from table[power * pieces + piece % pieces]."""
    cdef F32 total = lookup(table + (terms - 1) * pieces, piece, pieces)
    cdef int power
    for power in range(terms - 2, -1, -1):
        total = fma(total, x, lookup(table + power * pieces, piece, pieces))
    return total


cdef inline F64 piecewise64(
    F64 x, U64 piece, const double *table, int terms, int pieces
) noexcept nogil:
    cdef F64 total = lookup(table + (terms - 1) * pieces, piece, pieces)
    cdef int power
    for power in range(terms - 2, -1, -1):
        total = fma(total, x, lookup(table + power * pieces, piece, pieces))
    return total

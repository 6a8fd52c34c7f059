"""J and Y of orders 2 to 15 in double lanes, from each order's own polynomials.

Below the order's boundary these are the ascending series. Above it they are a modulus and a phase.
`alike` promises that all lanes have one order, which saves work and changes no bit.
"""

from libc.stdint cimport uint32_t

from ascmath.kernels.fitted.bessel_low_order cimport (
    BOUNDARIES,
    FINE_MODULUS,
    FINE_MODULUS_LENGTHS,
    FINE_MODULUS_TERMS,
    J_SERIES,
    J_SERIES_LENGTHS,
    J_SERIES_TERMS,
    LOW_ORDERS,
    MODULUS,
    MODULUS_LENGTHS,
    MODULUS_TERMS,
    PHASE,
    PHASE_LENGTHS,
    PHASE_TERMS,
    TWO_OVER_PI,
    Y_SERIES,
    Y_SERIES_LENGTHS,
    Y_SERIES_TERMS,
)
from ascmath.kernels.fitted.trig_reduction cimport SIN_PI_27, SIN_PI_43
from ascmath.kernels.log_core cimport log_double
from ascmath.kernels.polynomial cimport piecewise64
from ascmath.kernels.trig_reduction cimport half_turns, sin_pi
from ascmath.lanes cimport (
    F32,
    F64,
    U32,
    Mask,
    abs,
    all,
    any,
    as_signed,
    first_lane,
    flip_sign,
    fma,
    has_bits,
    lookup,
    narrow,
    nowhere,
    select,
    sqrt,
    to_double,
    to_float,
    widen,
)


cdef inline F64 _polynomial(
    F64 t, U32 order, bint alike, const double *table, const uint32_t *lengths, int terms
) noexcept nogil:
    if not alike:
        return piecewise64(t, widen(order), table, terms, LOW_ORDERS)
    cdef const double *lowest = table + first_lane(order)
    cdef const double *term = lowest + (lengths[first_lane(order)] - 1) * LOW_ORDERS
    cdef F64 total = F64(term[0])
    while term != lowest:
        term -= LOW_ORDERS
        total = fma(total, t, term[0])
    return total


cdef inline F64 _power(F64 x, U32 order, bint alike) noexcept nogil:
    cdef F64 power = F64(1.0)
    cdef int bit
    for bit in range(4):
        if not alike:
            power = select(widen(has_bits(order, U32(1 << bit))), power * x, power)
        elif first_lane(order) >> bit & 1:
            power = power * x
        x = x * x
    return power


cdef inline F64 ascending(F64 x, U32 order, bint alike, bint second_kind) noexcept nogil:
    """For 0 < x < boundary. Where there are zeros, J is off by 2^-42 and Y by 2^-40."""
    cdef F64 z = x * x
    cdef F64 power = _power(x, order, alike)
    cdef F64 j = power * _polynomial(z, order, alike, J_SERIES, J_SERIES_LENGTHS, J_SERIES_TERMS)
    if not second_kind:
        return j
    cdef F64 rest = _polynomial(z, order, alike, Y_SERIES, Y_SERIES_LENGTHS, Y_SERIES_TERMS)
    return fma(log_double(x) * TWO_OVER_PI, j, rest * (1.0 / power))


cdef inline (F64, F64) oscillating(
    F64 x, U32 order, bint alike, F64 offset, bint fine
) noexcept nogil:
    """The modulus and the sine whose product is Y, or J if the offset is 1/2, from the boundary up.

    The angle is good to 2^-41, and the two factors to 2^-41 if `fine` and otherwise to 2^-27.
    """
    cdef F64 u = 1.0 / x, remainder, sign, modulus, sine
    cdef F64 w = u * u
    remainder, sign = half_turns(x, 0)
    cdef F64 n = F64(first_lane(order)) if alike else to_double(as_signed(order))
    remainder += fma(n, -0.5, offset - 0.25)
    cdef F64 phase = _polynomial(w, order, alike, PHASE, PHASE_LENGTHS, PHASE_TERMS)
    cdef F64 angle = fma(u, phase, remainder)
    if fine:
        modulus = _polynomial(
            w, order, alike, FINE_MODULUS, FINE_MODULUS_LENGTHS, FINE_MODULUS_TERMS
        )
        sine = sin_pi(angle, SIN_PI_43)
    else:
        modulus = _polynomial(w, order, alike, MODULUS, MODULUS_LENGTHS, MODULUS_TERMS)
        sine = sin_pi(angle, SIN_PI_27)
    return flip_sign(modulus * sqrt(u), sign), sine


cdef inline Mask below_boundary(F32 x, U32 order) noexcept nogil:
    return x < lookup(BOUNDARIES, order, LOW_ORDERS)


cdef inline (F32, Mask) low_order(U32 order, bint alike, F32 x, bint second_kind) noexcept nogil:
    """The result for x > 0, and the lanes that are too close to a zero for it to be trusted."""
    cdef Mask small = below_boundary(x, order), doubtful = nowhere()
    cdef F64 wide = widen(x), modulus, sine
    cdef F32 result = x, series
    if not all(small):
        modulus, sine = oscillating(wide, order, alike, F64(0.0 if second_kind else 0.5), False)
        result = narrow(modulus * sine)
        doubtful = narrow(abs(sine) < 2.0 ** -14) & ~small
    if any(small):
        series = narrow(ascending(wide, order, alike, second_kind))
        result = select(small, series, result)
        small = small & (x > to_float(as_signed(order)))  # every zero lies above the order
        doubtful = doubtful | small & (abs(series) < (2.0 ** -13 if second_kind else 2.0 ** -15))
    return result, doubtful

"""The two places where J and Y of any order need pairs of doubles: zeros, and large phases."""

from ascmath.kernels.double_pairs cimport (
    Pair,
    add,
    as_pair,
    divide,
    multiply,
    negated,
    normalised,
    not_unrolled,
    pair,
    pair_polynomial,
    select_pair,
    square_root,
)
from ascmath.kernels.fitted.bessel_low_order cimport TWO_OVER_PI
from ascmath.kernels.fitted.bessel_pairs cimport (
    COSINE,
    COSINE_TERMS,
    DEBYE,
    DEBYE_PHASE,
    DEBYE_PHASE_TERMS,
    DEBYE_TERMS,
    LONG_HANKEL,
    LONG_HANKEL_CENTRE,
    LONG_HANKEL_TERMS,
    SHORT_HANKEL,
    SHORT_HANKEL_CENTRE,
    SHORT_HANKEL_FROM,
    SHORT_HANKEL_TERMS,
    SINE,
    SINE_TERMS,
)
from ascmath.kernels.fitted.trig_reduction cimport SIN_PI_43
from ascmath.kernels.trig_reduction cimport cos_pi, half_turns, inverse_pi_window, sin_pi
from ascmath.lanes cimport F64, Mask64, any, flip_sign, fma, rint, select, sqrt


cdef inline F64 _modulo_two(F64 angle) noexcept nogil:
    return fma(rint(0.5 * angle), -2.0, angle)


cdef inline (Pair, Pair) _sine_and_cosine(F64 x, double offset) noexcept nogil:
    """Of x + pi offset, for a widened float, to 2^-66."""
    cdef F64 high, low
    high, low = inverse_pi_window(x)
    cdef Pair angle = multiply(as_pair(x), pair(high, low))
    angle = add(pair(_modulo_two(angle.high), angle.low), as_pair(F64(offset)))
    cdef F64 whole = rint(angle.high)
    angle = normalised(pair(angle.high - whole, angle.low))
    cdef Pair square = multiply(angle, angle)
    cdef Pair sine = multiply(angle, pair_polynomial(square, SINE, SINE_TERMS))
    cdef Pair cosine = pair_polynomial(square, COSINE, COSINE_TERMS)
    cdef Mask64 odd = _modulo_two(whole) != 0
    return select_pair(odd, negated(sine), sine), select_pair(odd, negated(cosine), cosine)


cdef inline Pair _hankel(Pair w, int which, Mask64 far, Mask64 wanted) noexcept nogil:
    """P0, x Q0, P1 or x Q1 of Hankel's expansion, at w = 1 / x^2."""
    cdef Pair t = add(w, as_pair(F64(-SHORT_HANKEL_CENTRE)))
    cdef Pair result = pair_polynomial(
        t, SHORT_HANKEL + 2 * which * SHORT_HANKEL_TERMS, SHORT_HANKEL_TERMS
    )
    if not any(wanted & ~far):
        return result
    t = add(w, as_pair(F64(-LONG_HANKEL_CENTRE)))
    cdef const double *table = LONG_HANKEL + 2 * which * LONG_HANKEL_TERMS
    return select_pair(far, result, pair_polynomial(t, table, LONG_HANKEL_TERMS))


cdef inline F64 beside_zero(F64 order, F64 x, Mask64 wanted, bint second_kind) noexcept nogil:
    """J or Y to 2^-66 of its modulus, for x above 3 and the order, by recurrence from 0 and 1."""
    cdef Pair u = divide(F64(1.0), as_pair(x)), sine, cosine
    cdef Pair w = multiply(u, u)
    cdef Pair hankel[4]
    cdef int k
    for k in range(not_unrolled(4)):
        hankel[k] = _hankel(w, k, x >= SHORT_HANKEL_FROM, wanted)
    sine, cosine = _sine_and_cosine(x, -0.25 if second_kind else 0.25)
    cdef Pair previous = add(multiply(hankel[0], sine), multiply(multiply(hankel[1], u), cosine))
    cdef Pair current = add(
        multiply(multiply(hankel[3], u), sine), negated(multiply(hankel[2], cosine))
    )
    cdef Pair following
    cdef F64 result = x
    k = 1
    while any(wanted & (order > k)):
        following = add(multiply(multiply(as_pair(F64(2.0 * k)), u), current), negated(previous))
        previous = current
        current = following
        k += 1
        result = select(order == k, current.high + current.low, result)
    return result * sqrt(TWO_OVER_PI * u.high)


cdef inline F64 debye(F64 order, F64 x, F64 offset) noexcept nogil:
    """Y, or J if the offset is 1/2, to 2^-32 of the modulus, for order <= x - 16 cbrt(x).

    With s^2 = x^2 - order^2 and t = order / (x + s), the phase is that of Hankel's leading term
    plus order (2 atan t - t). That reaches 2^30, hence the pairs.
    """
    cdef Pair s = multiply(add(as_pair(x), as_pair(-order)), add(as_pair(x), as_pair(order)))
    s = square_root(s)
    cdef Pair t = divide(order, add(as_pair(x), s))
    cdef Pair phase = multiply(
        multiply(as_pair(order), t), pair_polynomial(multiply(t, t), DEBYE_PHASE, DEBYE_PHASE_TERMS)
    )
    cdef F64 angle, sign
    angle, sign = half_turns(x, 0)
    angle += _modulo_two(phase.high) + phase.low + (offset - 0.25 - _modulo_two(0.5 * order))

    cdef F64 inverse = 1.0 / s.high, power = F64(1.0), term
    cdef F64 square = (order * inverse) * (order * inverse)
    cdef F64 even = F64(1.0), odd = F64(0.0)
    cdef int k, j
    for k in range(1, DEBYE_TERMS):
        power = power * inverse
        term = F64(DEBYE[k * DEBYE_TERMS + k])
        for j in range(k - 1, -1, -1):
            term = fma(term, square, DEBYE[k * DEBYE_TERMS + j])
        if k & 1:
            odd = fma(term, power, odd)
        else:
            even = fma(term, power, even)
    cdef F64 wave = even * sin_pi(angle, SIN_PI_43) - odd * cos_pi(angle, SIN_PI_43)
    return flip_sign(sqrt(TWO_OVER_PI * inverse) * wave, sign)

"""J0, J1, Y0 and Y1 from 8 upward, as modulus(x) sin(x + pi offset + phase(x)).

The phase is (4 order^2 - 1) / (8 x) + ..., and the offset tells the four functions apart. Floats
with error terms serve up to 2^14. Doubles take over beyond it, and beside a zero.
"""

from libc.math cimport INFINITY

from ascmath.kernels.fitted.bessel_asymptotic cimport (
    ASYMPTOTIC_FROM,
    COSINE,
    COSINES,
    FAR_FROM,
    FAR_MODULUS_0,
    FAR_MODULUS_1,
    FAR_PHASE_0,
    FAR_PHASE_1,
    FULL_MODULUS_0,
    FULL_MODULUS_1,
    FULL_PHASE_0,
    FULL_PHASE_1,
    INVERSE_STEP,
    MODULUS_EXCESS_0,
    MODULUS_EXCESS_1,
    PHASE_REST_0,
    PHASE_REST_1,
    SINE,
    SINES,
    STEP_0,
    STEP_1,
    STEPS,
)
from ascmath.kernels.fitted.trig_reduction cimport SIN_PI_27
from ascmath.kernels.float_pairs cimport ordered_sum
from ascmath.kernels.polynomial cimport Polynomial, horner
from ascmath.kernels.trig_reduction cimport half_turns, sin_pi_reduced
from ascmath.lanes cimport (
    F32,
    F64,
    U32,
    Mask,
    Real,
    abs,
    any,
    bits,
    flip_sign,
    fma,
    has_bits,
    lookup,
    minimum,
    narrow,
    rarely,
    select,
    sqrt,
    widen,
)


cdef inline Real _for_order(
    Real w, int order, const Polynomial& zeroth, const Polynomial& first
) noexcept nogil:
    if order == 0:
        return horner(w, zeroth)
    return horner(w, first)


cdef inline F32 _in_doubles(F32 x, int order, double offset, bint far) noexcept nogil:
    """For far lanes, or else for lanes beside a zero. Either way the angle needs no more reducing.

    Where the phase cancels the remainder, both are below 1/64 and their sum is off by 2^-57. The
    exhaustive check shows that no float comes close enough to a zero for that to matter.
    """
    cdef F64 wide = widen(x), remainder, sign, modulus, phase
    cdef F64 u = 1.0 / wide
    cdef F64 w = u * u
    remainder, sign = half_turns(wide, offset)
    if far:
        modulus = _for_order(w, order, FAR_MODULUS_0, FAR_MODULUS_1)
        phase = _for_order(w, order, FAR_PHASE_0, FAR_PHASE_1)
    else:
        modulus = _for_order(w, order, FULL_MODULUS_0, FULL_MODULUS_1)
        phase = _for_order(w, order, FULL_PHASE_0, FULL_PHASE_1)
    cdef F64 sine = sin_pi_reduced(fma(u, phase, remainder), SIN_PI_27)
    return narrow(flip_sign(sqrt(u) * modulus, sign) * sine)


cdef inline (F32, Mask) _in_floats(F32 x, int order, double offset) noexcept nogil:
    """The result, and the lanes that are too close to a zero for it to be trusted."""
    cdef F32 u = 1.0 / x
    cdef F32 w = u * u

    # The phase is leading + u rest.
    cdef float coefficient = (4 * order * order - 1) / 8.0
    cdef F32 leading = u * coefficient
    cdef F32 rest = _for_order(w, order, PHASE_REST_0, PHASE_REST_1)
    rest = fma(w, rest, fma(-leading, x, coefficient))

    # The angle is a whole number of steps of pi/8, plus high + low. `reduced` is a multiple of
    # 2^-25 below 1/2, so it is exact, and so is the error of its sum with `leading`.
    cdef float rounder = 12582912.0 + offset * STEPS / 2
    cdef F32 shifted = fma(x + leading, INVERSE_STEP, rounder)
    cdef F32 steps = shifted - rounder
    cdef F32 reduced = fma(steps, -STEP_0, x), high, low
    high, low = ordered_sum(reduced, leading)
    low = fma(u, rest, fma(steps, -STEP_1, low))
    cdef F32 r = high + low

    # The sine of the sum. The tables hold a common factor, which makes their entries almost exact.
    cdef U32 step = bits(shifted)
    cdef F32 sine = lookup(SINES, step, STEPS), cosine = lookup(COSINES, step, STEPS)
    cdef F32 head = fma(cosine, high, sine)
    cdef F32 square = r * r
    cdef F32 bend = fma(cosine * r, horner(square, SINE), sine * horner(square, COSINE))
    cdef F32 tail = fma(square, bend, fma(cosine, low, fma(cosine, high, sine - head)))

    # The modulus, over that factor, is root (1 + excess).
    cdef F32 root = sqrt(u)
    cdef F32 excess = _for_order(w, order, MODULUS_EXCESS_0, MODULUS_EXCESS_1)
    excess = fma(fma(fma(-root, root, u), x, fma(-u, x, 1.0)), 0.5, excess)
    cdef F32 result = fma(root, head, root * fma(head + tail, excess, tail))

    # `low` is off by up to 2^-27 w from the phase and 2^-47 x from the reduction.
    cdef F32 margin = fma(x, 2.0 ** -20, w)
    return result, (abs(r) < 0.5 * margin) & ~has_bits(step, U32(STEPS // 2 - 1))


cdef inline F32 asymptotic(F32 x, int order, bint second_kind) noexcept nogil:
    """J or Y of a constant order, 0 or 1, in the lanes that are not below ASYMPTOTIC_FROM."""
    cdef double offset = (0 if second_kind else 0.5) - (2 * order + 1) / 4.0
    cdef Mask far = x >= FAR_FROM
    cdef Mask near = ~(far | (x < ASYMPTOTIC_FROM))  # NaN too
    cdef Mask doubtful
    cdef F32 result = x
    if any(near):
        # The clamp keeps far lanes clear of subnormals, which are slow on some processors.
        result, doubtful = _in_floats(minimum(FAR_FROM, x), order, offset)
        doubtful = doubtful & near
        if rarely(doubtful):
            result = select(doubtful, _in_doubles(x, order, offset, False), result)
    if rarely(far):
        result = select(far, _in_doubles(x, order, offset, True), result)
        result = select(x == INFINITY, 0.0, result)
    return result

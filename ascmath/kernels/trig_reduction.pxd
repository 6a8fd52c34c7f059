"""Angles as half turns, and their sines, in double lanes.

A reduction returns (r, sign) with x / pi + offset = n + r for a whole n. The sign is -0 for an odd
n and +0 for an even one, so sin(x + pi offset) is sin(pi r) with its sign flipped by that. |r| is
at most 0.5001, and its error is below 2^-68 + 2^-52 |r|. The offset is a constant multiple of 1/4.
"""

from ascmath.kernels.fitted.trig_reduction cimport INVERSE_PI_HIGH, INVERSE_PI_LOW, WINDOWS
from ascmath.kernels.polynomial cimport Polynomial, horner
from ascmath.lanes cimport F64, U64, abs, as_float, bits, flip_sign, fma, lookup, maximum


cdef inline double _rounder() noexcept nogil:
    """1.5 2^52. Adding it rounds to a whole number, which is left in the lowest bits."""
    return 6755399441055744.0


cdef inline F64 _parity_as_sign(F64 shifted) noexcept nogil:
    return as_float(bits(shifted) << 63)


cdef inline (F64, F64) _window_from_two(F64 x) noexcept nogil:
    # The biased exponent of 2 is 1024, so the bits above its lowest four count windows from there.
    cdef U64 window = bits(x) >> 56
    return lookup(INVERSE_PI_HIGH, window, WINDOWS), lookup(INVERSE_PI_LOW, window, WINDOWS)


cdef inline (F64, F64) inverse_pi_window(F64 x) noexcept nogil:
    """1/pi as a pair, without the leading bits that only add whole turns to the widened float x.

    The floats of 16 binades share a window. The product stays below 2^39, so the window's 107 bits
    leave an error of 2^-68.
    """
    return _window_from_two(maximum(abs(x), 2.0))


cdef inline (F64, F64) half_turns(F64 x, double offset) noexcept nogil:
    """Payne-Hanek reduction of any widened float32."""
    cdef F64 high, low, shifted, nearest
    high, low = inverse_pi_window(x)
    if offset == 0:
        shifted = fma(x, high, _rounder())
        nearest = shifted - _rounder()
    else:
        shifted = fma(x, high, offset) + _rounder()
        nearest = (shifted - _rounder()) - offset
    return fma(x, low, fma(x, high, -nearest)), _parity_as_sign(shifted)


cdef inline (F64, U64) half_turns_by_steps(F64 x, int steps) noexcept nogil:
    """(r, n) with x / pi = n / steps + r, for a widened float32 of magnitude 2 or more.

    `steps` is a small power of two, and only n modulo 2 steps has meaning.
    """
    cdef F64 high, low
    high, low = _window_from_two(x)
    cdef double rounder = _rounder() / steps
    cdef F64 shifted = fma(x, high, rounder)
    return fma(x, low, fma(x, high, rounder - shifted)), bits(shifted)


cdef inline F64 sin_pi_reduced(F64 r, const Polynomial& sine) noexcept nogil:
    """sin(pi r) for |r| <= 0.51. `sine` is one of the SIN_PI_n, which is good to n bits."""
    return r * horner(r * r, sine)


cdef inline F64 sin_pi(F64 x, const Polynomial& sine) noexcept nogil:
    """sin(pi x) for |x| < 2^51. A zero may have either sign."""
    cdef F64 shifted = x + _rounder()
    return flip_sign(sin_pi_reduced(x - (shifted - _rounder()), sine), _parity_as_sign(shifted))


cdef inline F64 cos_pi(F64 x, const Polynomial& sine) noexcept nogil:
    """cos(pi x) for |x| < 2^51. A zero may have either sign."""
    cdef F64 shifted = x + _rounder()
    cdef F64 to_zero = 0.5 - abs(x - (shifted - _rounder()))
    return flip_sign(sin_pi_reduced(to_zero, sine), _parity_as_sign(shifted))

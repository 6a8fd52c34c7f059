"""Bessel functions of the first and second kind, of orders 0 and 1.

Below 8 there are 16 pieces. Each is a line with so few bits that its values are exact, plus a
polynomial that is a small share of the result, so only the last addition rounds noticeably. A piece
at or beside a zero is centred on it. Y has logarithmic series below 0.52.
"""

from libc.math cimport INFINITY, NAN

from ascmath.kernels.bessel_asymptotic cimport asymptotic
from ascmath.kernels.fitted.bessel cimport (
    FIRST_Y_PIECE,
    HALF_PI,
    J0,
    J0_CENTRES,
    J0_LINES,
    J0_TERMS,
    J1,
    J1_CENTRES,
    J1_LINES,
    J1_TERMS,
    J_HALFWAY,
    J_SCALE,
    PIECES,
    TWO_OVER_PI_0,
    TWO_OVER_PI_1,
    Y0,
    Y0_CENTRES,
    Y0_LINES,
    Y0_LOG,
    Y0_REST,
    Y0_TERMS,
    Y1,
    Y1_CENTRES,
    Y1_LINES,
    Y1_LOG,
    Y1_REST,
    Y1_TERMS,
    Y_HALFWAY,
    Y_PIECES_FROM,
    Y_SCALE,
)
from ascmath.kernels.fitted.bessel_asymptotic cimport ASYMPTOTIC_FROM
from ascmath.kernels.log_core cimport log_pair_scaled
from ascmath.kernels.polynomial cimport horner
from ascmath.lanes cimport (
    F32,
    LANES,
    U32,
    Mask,
    abs,
    all,
    any,
    bits,
    flip_sign,
    fma,
    is_finite,
    lookup,
    maximum,
    rarely,
    select,
    sqrt,
)


cdef inline F32 _among(
    int pieces, F32 x, U32 piece, const float *centres, const float *lines, const float *rest,
    int terms,
) noexcept nogil:
    cdef F32 offset = x - lookup(centres, piece, pieces)
    cdef F32 line = fma(lookup(lines + PIECES, piece, pieces), offset, lookup(lines, piece, pieces))
    cdef F32 total = lookup(rest + (terms - 1) * PIECES, piece, pieces)
    cdef int power
    for power in range(terms - 2, -1, -1):
        total = fma(total, offset, lookup(rest + power * PIECES, piece, pieces))
    return line + total


cdef inline F32 _on_piece(F32 x, int order, bint second_kind, int pieces) noexcept nogil:
    """Right in the lanes that lie on the first `pieces`, which is 8 or all 16."""
    # Adding 1.5 2^23 leaves the nearest whole number in the lowest bits.
    cdef U32 piece
    if second_kind:
        # These pieces narrow toward the singularity at 0.
        piece = bits(fma(sqrt(x), Y_SCALE, 12582912.0 - FIRST_Y_PIECE))
        if order == 0:
            return _among(pieces, x, piece, Y0_CENTRES, Y0_LINES, Y0, Y0_TERMS)
        return _among(pieces, x, piece, Y1_CENTRES, Y1_LINES, Y1, Y1_TERMS)
    piece = bits(fma(x, J_SCALE, 12582912.0))
    if order == 0:
        return _among(pieces, x, piece, J0_CENTRES, J0_LINES, J0, J0_TERMS)
    return _among(pieces, x, piece, J1_CENTRES, J1_LINES, J1, J1_TERMS)


cdef inline F32 _small(F32 x, int order, bint second_kind) noexcept nogil:
    # Narrow registers read half a table in a third of the time.
    if 1 < LANES < 16 and not any(x >= (Y_HALFWAY if second_kind else J_HALFWAY)):
        return _on_piece(x, order, second_kind, PIECES // 2)
    return _on_piece(x, order, second_kind, PIECES)


cdef inline F32 _tiny_y(F32 x, int order) noexcept nogil:
    cdef F32 high, low, rest, pole, pole_error, result
    high, low = log_pair_scaled(x * 16777216.0, F32(-24.0))  # 2^24 makes subnormals normal
    # Squares below 2^-40 do not matter, and subnormal ones would be slow.
    cdef F32 square = maximum(2.0 ** -20, x)
    square = square * square
    if order == 0:
        rest = fma(high + low, horner(square, Y0_LOG), horner(square, Y0_REST))
        result = fma(high, TWO_OVER_PI_0, fma(low, TWO_OVER_PI_0, rest))
    else:
        rest = fma(high + low, horner(square, Y1_LOG), horner(square, Y1_REST))
        pole = -TWO_OVER_PI_0 / x
        pole_error = fma(fma(pole, x, TWO_OVER_PI_0), HALF_PI, TWO_OVER_PI_1 * HALF_PI)  # relative
        result = select(is_finite(pole), pole + fma(x, rest, pole * pole_error), pole)
    if rarely(x <= 0):
        result = select(x > 0, result, select(x == 0, -INFINITY, F32(NAN)))
    return result


cdef inline F32 _first_kind(F32 x, int order) noexcept nogil:
    cdef Mask small = x < ASYMPTOTIC_FROM
    if all(small):
        return _small(x, order, False)
    cdef F32 result = asymptotic(x, order, False)
    if any(small):
        result = select(small, _on_piece(x, order, False, PIECES), result)
    return result


cdef inline F32 _second_kind(F32 x, int order) noexcept nogil:
    cdef Mask small = x < ASYMPTOTIC_FROM, tiny = x < Y_PIECES_FROM
    cdef F32 result = asymptotic(x, order, True)
    if any(small ^ tiny):
        result = select(small, _small(x, order, True), result)
    if any(tiny):
        result = select(tiny, _tiny_y(x, order), result)
    return result


cdef inline F32 j0f(F32 x) noexcept nogil:
    return _first_kind(abs(x), 0)


cdef inline F32 j1f(F32 x) noexcept nogil:
    return flip_sign(_first_kind(abs(x), 1), x)


cdef inline F32 y0f(F32 x) noexcept nogil:
    return _second_kind(x, 0)


cdef inline F32 y1f(F32 x) noexcept nogil:
    return _second_kind(x, 1)

"""J and Y of orders from 16 to 2^31 in double lanes, by upward recurrence.

Up to order 1000 it starts from orders 14 and 15. Beyond, it starts from Debye's expansion, at the
order itself if x is well above that and otherwise 16 cbrt(x) below x. Past x + 28 cbrt(x) + 30 the
result is out of range, so no lane takes more than 70,000 steps.

Upward recurrence is unstable for J once the order passes x. There J comes from a growing
solution and their Wronskian.
"""

from libc.math cimport INFINITY

from ascmath.kernels.bessel_low_order cimport ascending, below_boundary, oscillating
from ascmath.kernels.bessel_pairs cimport debye
from ascmath.kernels.double_pairs cimport not_unrolled
from ascmath.kernels.fitted.bessel_low_order cimport LOW_ORDERS, TWO_OVER_PI
from ascmath.lanes cimport (
    F32,
    F64,
    U32,
    Mask,
    Mask64,
    abs,
    any,
    as_float,
    as_signed,
    bits,
    floor,
    fma,
    maximum,
    minimum,
    narrow,
    nowhere,
    rarely,
    select,
    to_float,
    to_int,
    widen,
)


cdef inline F64 _rough_cube_root(F32 x) noexcept nogil:
    """A third of the bits, plus two thirds of the bits of 1: from 0 to 6% too large."""
    return widen(as_float(to_int(fma(to_float(as_signed(bits(x))), 1 / 3.0, 710235477.0))))


cdef inline (F64, F64) _highest_in_table(F32 x, Mask wanted, bint second_kind) noexcept nogil:
    """Orders 14 and 15."""
    cdef U32 below = U32(LOW_ORDERS - 2), top = U32(LOW_ORDERS - 1)
    cdef Mask small = below_boundary(x, below), either_small = below_boundary(x, top)
    cdef F64 wide = widen(x), lower = wide, upper = wide, modulus, sine
    cdef F64 offset = F64(0.0 if second_kind else 0.5)
    if any(wanted & ~small):
        modulus, sine = oscillating(wide, below, True, offset, True)
        lower = modulus * sine
        modulus, sine = oscillating(wide, top, True, offset, True)
        upper = modulus * sine
    if any(wanted & either_small):
        lower = select(widen(small), ascending(wide, below, True, second_kind), lower)
        upper = select(widen(either_small), ascending(wide, top, True, second_kind), upper)
    return lower, upper


cdef inline F64 _step(F64 previous, F64 current, F64 factor) noexcept nogil:
    """Not fused: where FMA is emulated, the longest recurrences would take many milliseconds."""
    return factor * current - previous


cdef inline (F64, F64) _climb(
    F64 lower, F64 upper, F64 start, F64 steps, F64 two_over_x, Mask64 wanted
) noexcept nogil:
    """From orders `start` and `start` + 1, an even number of steps up."""
    cdef double step = 0
    cdef Mask64 going = wanted & (steps > step)
    # While no lane has arrived, none needs holding still.
    while any(going) and not any(going ^ wanted):
        lower = _step(lower, upper, (start + (step + 1)) * two_over_x)
        step += 2
        upper = _step(upper, lower, (start + step) * two_over_x)
        going = wanted & (steps > step)
    while any(going):
        lower = select(going, _step(lower, upper, (start + (step + 1)) * two_over_x), lower)
        step += 2
        upper = select(going, _step(upper, lower, (start + step) * two_over_x), upper)
        going = going & (steps > step)
    return lower, upper


cdef inline F64 _first_kind_from_growing(
    F64 lower, F64 upper, F64 at, F64 order, F64 two_over_x, F64 cube_root, Mask64 wanted
) noexcept nogil:
    """J[order] / W, from a growing solution S at `at` and `at` + 1, one of which is `order`.

    W is J[k] S[k + 1] - J[k + 1] S[k], the same for every k. The solution p that is 0 at `order`
    and 1 just above is (S[k] J[order] - J[k] S[order]) / W. As k grows the first term wins, and
    leaves an error of (cbrt(x) / 2p)^2.
    """
    cdef F64 p_lower = at - order
    cdef F64 p_upper = p_lower + 1.0, factor
    cdef F64 enough = fma(cube_root, 2.0 ** 14, 2.0 ** 14)
    while any(wanted):
        factor = (at + 1.0) * two_over_x
        at += 2.0
        lower = _step(lower, upper, factor)
        p_lower = _step(p_lower, p_upper, factor)
        factor = at * two_over_x
        upper = select(wanted, _step(upper, lower, factor), upper)
        p_upper = select(wanted, _step(p_upper, p_lower, factor), p_upper)
        wanted = wanted & (p_upper < enough)
    return p_upper / upper


cdef inline (F32, Mask) high_order(F64 order, F32 x, Mask wanted, bint second_kind) noexcept nogil:
    """The result for finite x > 0, and the lanes too close to a zero for it to be trusted."""
    x = maximum(2.0 ** -10, x)  # out of float's range already, and still within double's
    cdef F64 wide = widen(x), cube_root = _rough_cube_root(x)
    cdef Mask64 out_of_range = order > fma(cube_root, 28.0, wide + 30.0)
    cdef Mask64 active = widen(wanted) & ~out_of_range, large = order > 1000
    cdef F32 limit = F32(-INFINITY if second_kind else 0.0)
    if not any(active):
        return limit, nowhere()
    # J has no zero below order + 4, and the tables' ascending series end at 17.
    cdef Mask64 monotone = wide < order + 1.5
    cdef F64 two_over_x = 2.0 * (1.0 / wide)

    cdef F64 start = F64(LOW_ORDERS - 2), lower, upper, offset
    cdef int i
    lower, upper = _highest_in_table(x, narrow(active & ~large), second_kind)
    # This pair of J, turned by a right angle, starts a growing solution for less than Y costs.
    cdef F64 wronskian = fma(lower, lower, upper * upper)
    if not second_kind:
        lower, upper = select(monotone, -upper, lower), select(monotone, lower, upper)
    if rarely(active & large):
        # Here neighbouring orders are too nearly in phase for that, so Y serves.
        offset = F64(0.0) if second_kind else select(monotone, 0.0, F64(0.5))
        wronskian = select(large, (-0.5 * TWO_OVER_PI) * two_over_x, wronskian)
        start = select(large, minimum(order, floor(fma(cube_root, -16.0, wide))), start)
        for i in range(not_unrolled(2)):
            lower = select(large, upper, lower)
            upper = select(large, debye(start + i, wide, offset), upper)

    # An even number of steps, after which `lower` or `upper` is the order.
    cdef F64 steps = 2.0 * floor(0.5 * (order - start))
    lower, upper = _climb(lower, upper, start, steps, two_over_x, active)
    cdef Mask64 is_lower = start + steps == order
    cdef F64 result = select(is_lower, lower, upper), neighbour = select(is_lower, upper, lower)

    # At a zero the neighbour is at least 0.19 of the modulus, and the error 2^-39 of it.
    cdef Mask64 doubtful = abs(result) < 2.0 ** -10 * abs(neighbour)
    doubtful = doubtful & active & ~(large | monotone)
    monotone = monotone & active
    if not second_kind and any(monotone):
        result = select(
            monotone,
            wronskian * _first_kind_from_growing(
                lower, upper, start + steps, order, two_over_x, cube_root, monotone
            ),
            result,
        )
    return select(narrow(out_of_range), limit, narrow(result)), narrow(doubtful)

"""Stages that round to a float type, from a source of type `kind` that is read as float32.

Each rounds with an unbounded exponent, and mends NaN and what is out of range behind one branch.
Having met one such value a loop stays wary, so that scattered NaNs cost no mispredicted branches.
"""

from cython cimport floating
from libc.float cimport DBL_MAX, FLT_MAX
from libc.math cimport INFINITY
from libc.stdint cimport uint8_t, uint16_t, uint32_t

from ascmath.casting cimport *
from ascmath.casting.formats cimport Format, float_format, size_of
from ascmath.casting.overflow cimport confined
from ascmath.casting.rounding cimport *
from ascmath.casting.sources cimport load_float32, narrowed
from ascmath.casting.stage cimport Noise, Stage, next_noise, read_ahead, start_noise
from ascmath.kernels.fitted.hifloat8 cimport DROPPED_BITS, OFFSETS, SHIFTS
from ascmath.lanes cimport *
from ascmath.runtime cimport INVALID
from ascmath.runtime.results cimport canonical


cdef inline uint32_t nan_code(Format form, const Stage *stage) noexcept nogil:
    return 0 if stage.policy & NAN_TO_ZERO else form.nan


cdef inline U32 minifloat_magnitude(
    F32 x, Format form, asc_rounding rounding, U32 noise
) noexcept nogil:
    """In the low byte: the count of steps in x's binade, plus those of the binades below it."""
    cdef int dropped = 23 - form.mantissa_bits
    cdef F32 power = binade(x, form.min_exponent)
    cdef uint32_t start = -((127 + form.min_exponent) << form.mantissa_bits) & 0xFF
    cdef U32 steps
    if rounding == ASC_NEAREST_EVEN:  # adding a number whose last place is the step rounds
        steps = bits(abs(x) + as_float(bits(power) + ((<uint32_t>dropped << 23) + start)))
    else:
        steps = start + as_unsigned(
            to_int(abs(whole_steps(x, power, form.mantissa_bits, rounding, noise))))
    return steps + (bits(power) >> dropped)


cdef inline U32 e8m0_code(F32 x, asc_rounding rounding, U32 noise) noexcept nogil:
    """For positive normal x."""
    return round_bits(bits(x), U32(0x7FFFFF), nowhere(), rounding, noise) >> 23


cdef inline F32 e8m0_stretched(F32 x) noexcept nogil:
    """The binade from 2^-127 is subnormal in float32, so it fills only half an exponent field."""
    cdef I32 word = as_signed(bits(abs(x)))
    return as_float(select(word < 0x800000, maximum(word + word - 0x800000, 0), word))


cdef inline U32 hifloat8_row(U32 word) noexcept nogil:
    """The tables' index: the exponent, with all subnormals at 2^-16."""
    return maximum(word >> 23, 127 - 16)


cdef inline U32 hifloat8_magnitude(F32 x, asc_rounding rounding, U32 noise) noexcept nogil:
    """Unspecified from 2^16 on."""
    cdef U32 word = bits(abs(x))
    cdef U32 smallness = -word  # greatest for the least magnitude, and 0 for zero
    cdef U32 least = -(U32(127 - 22) << 23)
    cdef U32 dropped = lookup(DROPPED_BITS, hifloat8_row(word), 32)
    cdef U32 row, code
    word = round_bits(word, dropped, sign_is_set(x), rounding, noise) & ~dropped
    row = hifloat8_row(word)
    code = (word >> lookup(SHIFTS, row, 32)) + lookup(OFFSETS, row, 32)
    code = as_unsigned(maximum(as_signed(code), 0))
    if rarely(column_maximum(smallness) > least):  # between 0 and 2^-22, the least value
        word = as_unsigned(to_int(abs(round_whole(x * 4194304.0, rounding, noise))))
        code = select(smallness > least, word, code)
    return code


cdef inline U32 encoded(F32 x, asc_type target, asc_rounding rounding, U32 noise) noexcept nogil:
    """The encoding of an ordinary x."""
    cdef Format form = float_format(target)
    cdef U32 code
    if target == ASC_BFLOAT16:
        return round_bits(bits(x), U32(0xFFFF), sign_is_set(x), rounding, noise) >> 16
    if target == ASC_FLOAT8_E8M0FNU:
        return e8m0_code(x, rounding, noise)
    if target == ASC_HIFLOAT8:
        code = hifloat8_magnitude(x, rounding, noise)
        return code | ((bits(x) >> 24) & (code + 0x7F) & form.sign)  # zero has no sign
    code = minifloat_magnitude(x, form, rounding, noise)
    return code | ((bits(x) >> (28 if target == ASC_FLOAT4_E2M1FN else 24)) & form.sign)


cdef inline Mask may_be_unusual(F32 x, asc_type target) noexcept nogil:
    cdef F32 largest = F32(float_format(target).largest_value)
    if target == ASC_FLOAT8_E8M0FNU:
        return column_maximum(bits(x) - 0x800000) > bits(largest) - 0x800000
    return column_maximum(as_signed(bits(abs(x)))) > as_signed(bits(largest))


cdef inline U32 mended(
    U32 code, F32 x, asc_type target, asc_rounding rounding, const Stage *stage, int *flags
) noexcept nogil:
    """The encoding of any x, given what `encoded` made of it."""
    cdef Format form = float_format(target)
    cdef U32 nan = U32(nan_code(form, stage))
    cdef Mask large = abs(x) > form.largest_value
    cdef Mask exceeds
    if rarely(large):
        # Far out of range, a code may have wrapped around to the largest.
        exceeds = (code & (form.sign - 1)) != form.largest
        exceeds = large & (exceeds | (abs(x) >= 2 * form.largest_value))
        code = confined(
            code, exceeds, abs(x) == INFINITY, sign_is_set(x), form, rounding, stage, flags)
    if target == ASC_FLOAT8_E8M0FNU:
        flags[0] |= INVALID * any(x <= 0)
        return select(x > 0, code, nan)
    if target == ASC_FLOAT4_E2M1FN:
        flags[0] |= INVALID * any(is_nan(x))
    return select(is_nan(x), nan, code)


cdef inline int to_narrow(
    const char *source, char *result, size_t count, size_t index, Stage stage,
    asc_type kind, asc_type target, asc_rounding rounding,
) noexcept nogil:
    """To bfloat16 and the formats of a byte."""
    cdef Noise noise = start_noise(&stage, index)
    cdef bint is_wary = False
    cdef int flags = 0
    cdef size_t i = 0
    cdef F32 x
    cdef U32 code, draw
    while i < count:
        x = load_float32(source, i, kind, &stage, &flags)
        draw = next_noise(&noise)
        code = encoded(x, target, rounding, draw)
        if is_wary or any(may_be_unusual(x, target)):
            is_wary = True
            if target == ASC_FLOAT8_E8M0FNU:
                code = e8m0_code(e8m0_stretched(x), rounding, draw)
            code = mended(code, x, target, rounding, &stage, &flags)
        if size_of(target) == 2:
            store(<uint16_t *>result + i, code)
        else:
            store(<uint8_t *>result + i, code)
        i += LANES
    return flags


cdef inline int to_float16(
    const char *source, uint16_t *result, size_t count, size_t index, Stage stage,
    asc_type kind, asc_rounding rounding,
) noexcept nogil:
    """The conversion instruction rounds to nearest even. Other modes hand it an exact value."""
    cdef Format form = float_format(ASC_FLOAT32)
    cdef Noise noise = start_noise(&stage, index)
    cdef F32 nan = as_float(U32(nan_code(form, &stage)))
    cdef bint is_wary = False
    cdef int flags = 0
    cdef size_t i = 0
    cdef F32 x, y
    form.largest = 0x477FE000  # 65504
    while i < count:
        y = x = load_float32(source, i, kind, &stage, &flags)
        if rounding != ASC_NEAREST_EVEN:
            y = round_in_binade(x, binade(x, -14), 10, rounding, next_noise(&noise))
        if is_wary or any(may_be_unusual(x, ASC_FLOAT16)):
            is_wary = True
            if rarely(abs(x) > 65504):
                y = as_float(confined(
                    bits(y), abs(y) >= 65520, abs(x) == INFINITY, sign_is_set(x),
                    form, rounding, &stage, &flags))
            y = select(is_nan(x), nan, y)
        store_float16(result + i, y)
        i += LANES
    return flags


cdef inline int float64_to_float32(
    const double *source, float *result, size_t count, size_t index, const Stage *stage,
    asc_rounding rounding,
) noexcept nogil:
    cdef Noise noise = start_noise(stage, index)
    cdef int flags = 0
    cdef size_t i = 0
    while i < count:
        read_ahead(source, i, 8)
        store(result + i, narrowed(load(source + i), rounding, next_noise(&noise), stage, &flags))
        i += LANES
    return flags


cdef inline int float32_to_float64(
    const float *source, double *result, size_t count, const Stage *stage
) noexcept nogil:
    cdef bint saturates = stage.policy & SATURATE
    cdef size_t i = 0
    cdef F64 x
    while i < count:
        x = widen(load(source + i))
        store(result + i, canonical(saturated(x) if saturates else x))
        i += LANES
    return 0


cdef inline Real saturated(Real x) noexcept nogil:
    cdef double largest = FLT_MAX if Real is F32 else DBL_MAX
    return minimum(largest, maximum(-largest, x))


cdef inline Real within_type(Real x, Stage stage) noexcept nogil:
    """From float32 or float64 to itself, where only the policy has work to do."""
    # From this value on, the destination holds only whole numbers, so its own stage rounds.
    cdef double whole_from = 1 << float_format(stage.destination).mantissa_bits
    if stage.policy & INTEGRAL:
        x = select(abs(x) < whole_from, round_whole(x, stage.rounding, U32(0)), x)
    elif stage.policy & SATURATE:
        x = saturated(x)
    return canonical(x)


cdef inline int same_float_type(
    const floating *source, floating *result, size_t count, Stage stage
) noexcept nogil:
    cdef size_t i = 0
    while i < count:
        if floating is float:
            store(result + i, within_type[F32](load(source + i), stage))
        else:
            store(result + i, within_type[F64](load(source + i), stage))
        i += LANES
    return 0

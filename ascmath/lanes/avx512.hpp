// AVX-512 F, DQ, BW and VL: 16 lanes a register, with mask registers.
#pragma once

#include <immintrin.h>

#define REGISTER_BYTES 64
#define HAS_PACKED_MASKS
#define HAS_SCALE_INSTRUCTION
#include "vector.hpp"

namespace {
namespace native {

template <int SIZE> using MaskRegister = std::conditional_t<SIZE == 4, __mmask16, __mmask8>;
using raw = __m512i;

constexpr int FLOAT_PREDICATES[] = {_CMP_LT_OQ, _CMP_LE_OQ, _CMP_EQ_OQ, _CMP_NEQ_UQ};
constexpr int INTEGER_PREDICATES[] = {_MM_CMPINT_LT, _MM_CMPINT_LE, _MM_CMPINT_EQ, _MM_CMPINT_NE};
constexpr int CLASS_NAN_OR_INF = 0x99, CLASS_ZERO = 0x06;
constexpr int FIRST_BITS_FROM_SECOND = 0xd8;  // ternary logic: c ? b : a

// Compilers do not fold the mask intrinsics, not even for identical operands.
#define KNOWN_EQUAL(a, b) (__builtin_constant_p(a == b) && a == b)
#define MASK_OPS(n) \
    LANE_OP __mmask##n both(__mmask##n a, __mmask##n b) { return a & b; } \
    LANE_OP __mmask##n either(__mmask##n a, __mmask##n b) { return KNOWN_EQUAL(a, b) ? a : _kor_mask##n(a, b); } \
    LANE_OP __mmask##n invert(__mmask##n a) { return ~a; } \
    LANE_OP bool any(__mmask##n a, __mmask##n b) { return !_kortestz_mask##n##_u8(a, b); }
MASK_OPS(16) MASK_OPS(8)

// GCC's unmasked intrinsics merge into an undefined register, so it never sees that two are the
// same. With a full mask they are the same instruction, and a repeated test costs nothing.
#define FLOAT_OPS(R, p, M, w) \
    template <Comparison C> LANE_OP M compare(R a, R b) { \
        constexpr int predicate = FLOAT_PREDICATES[C]; \
        return _mm512_cmp_##p##_mask(a, b, predicate); \
    } \
    LANE_OP R select(M m, R a, R b) { return _mm512_mask_blend_##p(m, b, a); } \
    LANE_OP R fma(R a, R b, R c) { return _mm512_fmadd_##p(a, b, c); } \
    LANE_OP R sqrt(R a) { return _mm512_maskz_sqrt_##p(M(-1), a); } \
    LANE_OP R minimum(R a, R b) { return _mm512_maskz_min_##p(M(-1), a, b); } \
    LANE_OP R maximum(R a, R b) { return _mm512_maskz_max_##p(M(-1), a, b); } \
    LANE_OP R scale(R a, R b) { return _mm512_maskz_scalef_##p(M(-1), a, b); } \
    LANE_OP R copysign(R a, R b) { \
        return R(_mm512_ternarylogic_epi##w(raw(a), raw(b), raw(-R{}), FIRST_BITS_FROM_SECOND)); \
    } \
    template <Direction D> LANE_OP R round(R a) { return _mm512_maskz_roundscale_##p(M(-1), a, D | _MM_FROUND_NO_EXC); } \
    LANE_OP M is_nan_or_inf(R a) { return _mm512_fpclass_##p##_mask(a, CLASS_NAN_OR_INF); } \
    LANE_OP M is_nan_inf_or_zero(R a) { return _mm512_fpclass_##p##_mask(a, CLASS_NAN_OR_INF | CLASS_ZERO); }
FLOAT_OPS(f32, ps, __mmask16, 32) FLOAT_OPS(f64, pd, __mmask8, 64)

#define INTEGER_OPS(R, ep, right, M, w) \
    template <Comparison C> LANE_OP M compare(R a, R b) { \
        constexpr int predicate = INTEGER_PREDICATES[C]; \
        return _mm512_cmp_##ep##w##_mask(raw(a), raw(b), predicate); \
    } \
    LANE_OP M has_bits(R a, R b) { return _mm512_test_epi##w##_mask(raw(a), raw(b)); } \
    LANE_OP R select(M m, R a, R b) { return R(_mm512_mask_blend_epi##w(m, raw(b), raw(a))); } \
    LANE_OP R minimum(R a, R b) { return a < b ? a : b; } \
    LANE_OP R maximum(R a, R b) { return a > b ? a : b; } \
    LANE_OP R shift_left(R a, R n) { return R(_mm512_sllv_epi##w(raw(a), raw(n))); } \
    LANE_OP R shift_right(R a, R n) { return R(_mm512_##right##_epi##w(raw(a), raw(n))); }
INTEGER_OPS(u32, epu, srlv, __mmask16, 32) INTEGER_OPS(i32, epi, srav, __mmask16, 32)
INTEGER_OPS(u64, epu, srlv, __mmask8, 64) INTEGER_OPS(i64, epi, srav, __mmask8, 64)
#undef KNOWN_EQUAL
#undef MASK_OPS
#undef FLOAT_OPS
#undef INTEGER_OPS

template <int HALF, class R> LANE_OP __m256i half(R a) {
    return HALF ? _mm512_extracti64x4_epi64(raw(a), 1) : _mm512_castsi512_si256(raw(a));
}
template <int HALF> LANE_OP f64 widen(f32 a) { return _mm512_cvtps_pd(__m256(half<HALF>(a))); }
template <int HALF> LANE_OP u64 widen(u32 a) { return u64(_mm512_cvtepu32_epi64(half<HALF>(a))); }
template <int HALF> LANE_OP i64 widen(i32 a) { return i64(_mm512_cvtepi32_epi64(half<HALF>(a))); }
template <int HALF> LANE_OP f64 to_double(i32 a) { return _mm512_cvtepi32_pd(half<HALF>(a)); }
template <int HALF> LANE_OP __mmask8 widen_mask(__mmask16 m) { return HALF ? _kshiftri_mask16(m, 8) : m; }
LANE_OP f32 narrow(f64 a, f64 b) {
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm512_cvtpd_ps(a)), _mm512_cvtpd_ps(b), 1);
}
LANE_OP u32 narrow(u64 a, u64 b) {
    const u32 even = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
    return u32(_mm512_permutex2var_epi32(raw(a), raw(even), raw(b)));
}
LANE_OP __mmask16 narrow_mask(__mmask8 a, __mmask8 b) { return _mm512_kunpackb(b, a); }

LANE_OP raw permute(raw a, u32 index) { return _mm512_permutexvar_epi32(raw(index), a); }
LANE_OP raw permute(raw a, u64 index) { return _mm512_permutexvar_epi64(raw(index), a); }
LANE_OP raw permute(raw a, raw b, u32 index) { return _mm512_permutex2var_epi32(a, raw(index), b); }
LANE_OP raw permute(raw a, raw b, u64 index) { return _mm512_permutex2var_epi64(a, raw(index), b); }

template <int SPAN, class T, class Index> LANE_OP Register<T> lookup_among(const T *table, Index index, int size) {
    constexpr int STEP = REGISTER_BYTES / sizeof(T);
    if constexpr (SPAN == 2 * STEP) {
        if (size <= STEP) return Register<T>(permute(raw(entries(table, size)), index));
        return Register<T>(permute(raw(load(table)), raw(load(table + STEP)), index));
    } else {
        Register<T> lower = lookup_among<SPAN / 2>(table, index, size);
        if (size < SPAN) return lower;
        return select(has_bits(index, Index{} + SPAN / 2), lookup_among<SPAN / 2>(table + SPAN / 2, index, size), lower);
    }
}
template <int I, class T, class Index> LANE_OP Register<T> lookup(const T *table, const Index *index, int size) {
    return lookup_among<64>(table, index[I], size);
}
template <size_t... LANE> LANE_OP raw every_nth(const float *table, int n, std::index_sequence<LANE...>) {
    return raw(f32{table[LANE * n]...});
}
LANE_OP f32 lookup_column(const float *table, u32 index, int width, int column) {
    constexpr std::make_index_sequence<16> rows;
    return f32(permute(every_nth(table + column, width, rows), every_nth(table + 16 * width + column, width, rows), index));
}

LANE_OP u32 load(const uint16_t *from) { return u32(_mm512_cvtepu16_epi32(load_bytes<__m256i>(from))); }
LANE_OP i32 load(const int16_t *from) { return i32(_mm512_cvtepi16_epi32(load_bytes<__m256i>(from))); }
LANE_OP u32 load(const uint8_t *from) { return u32(_mm512_cvtepu8_epi32(load_bytes<__m128i>(from))); }
LANE_OP i32 load(const int8_t *from) { return i32(_mm512_cvtepi8_epi32(load_bytes<__m128i>(from))); }
LANE_OP void store(uint16_t *to, u32 a) { store_bytes(to, _mm512_cvtepi32_epi16(raw(a))); }
LANE_OP void store(uint8_t *to, u32 a) { store_bytes(to, _mm512_cvtepi32_epi8(raw(a))); }
LANE_OP void store_masks(uint8_t *to, const __mmask16 *m) {
    store_bytes(to, _mm512_maskz_set1_epi8(_mm512_kunpackd(_mm512_kunpackw(m[3], m[2]), _mm512_kunpackw(m[1], m[0])), 1));
}
LANE_OP f32 load_float16(const uint16_t *from) { return _mm512_cvtph_ps(load_bytes<__m256i>(from)); }
LANE_OP void store_float16(uint16_t *to, f32 a) { store_bytes(to, _mm512_cvtps_ph(a, TO_NEAREST)); }

}  // namespace native
}  // namespace

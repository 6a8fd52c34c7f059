// AVX2 with FMA and F16C: 8 lanes a register.
#pragma once

#include <immintrin.h>

#define REGISTER_BYTES 32
#define HAS_PACKED_MASKS
#include "vector_masks.hpp"

namespace {
namespace native {

using raw = __m256i;

template <class M> LANE_OP bool any(M a, M b) { return _mm256_movemask_ps(__m256(a | b)); }
template <class R> LANE_OP R select(i32 m, R a, R b) { return R(_mm256_blendv_ps(__m256(b), __m256(a), __m256(m))); }
template <class R> LANE_OP R select(i64 m, R a, R b) { return R(_mm256_blendv_pd(__m256d(b), __m256d(a), __m256d(m))); }

#define FLOAT_OPS(R, p) \
    LANE_OP R fma(R a, R b, R c) { return _mm256_fmadd_##p(a, b, c); } \
    LANE_OP R sqrt(R a) { return _mm256_sqrt_##p(a); } \
    LANE_OP R minimum(R a, R b) { return _mm256_min_##p(a, b); } \
    LANE_OP R maximum(R a, R b) { return _mm256_max_##p(a, b); } \
    template <Direction D> LANE_OP R round(R a) { return _mm256_round_##p(a, D | _MM_FROUND_NO_EXC); } \
    LANE_OP MaskFor<R> is_nan_inf_or_zero(R a) { return MaskFor<R>(_mm256_cmp_##p(a + a, a, _CMP_EQ_UQ)); }
FLOAT_OPS(f32, ps) FLOAT_OPS(f64, pd)
#undef FLOAT_OPS

LANE_OP u32 shift_left(u32 a, u32 n) { return u32(_mm256_sllv_epi32(raw(a), raw(n))); }
LANE_OP i32 shift_left(i32 a, i32 n) { return i32(shift_left(u32(a), u32(n))); }
LANE_OP u64 shift_left(u64 a, u64 n) { return u64(_mm256_sllv_epi64(raw(a), raw(n))); }
LANE_OP i64 shift_left(i64 a, i64 n) { return i64(shift_left(u64(a), u64(n))); }
LANE_OP u32 shift_right(u32 a, u32 n) { return u32(_mm256_srlv_epi32(raw(a), raw(n))); }
LANE_OP i32 shift_right(i32 a, i32 n) { return i32(_mm256_srav_epi32(raw(a), raw(n))); }
LANE_OP u64 shift_right(u64 a, u64 n) { return u64(_mm256_srlv_epi64(raw(a), raw(n))); }
LANE_OP i64 shift_right(i64 a, i64 n) {
    i64 sign = compare<LESS>(a, i64{});
    return i64(shift_right(u64(a ^ sign), u64(n))) ^ sign;
}

template <int HALF, class R> LANE_OP __m128i half(R a) {
    return HALF ? _mm256_extracti128_si256(raw(a), 1) : _mm256_castsi256_si128(raw(a));
}
template <int HALF> LANE_OP f64 widen(f32 a) { return _mm256_cvtps_pd(__m128(half<HALF>(a))); }
template <int HALF> LANE_OP u64 widen(u32 a) { return u64(_mm256_cvtepu32_epi64(half<HALF>(a))); }
template <int HALF> LANE_OP i64 widen(i32 a) { return i64(_mm256_cvtepi32_epi64(half<HALF>(a))); }
template <int HALF> LANE_OP f64 to_double(i32 a) { return _mm256_cvtepi32_pd(half<HALF>(a)); }
template <int HALF> LANE_OP i64 widen_mask(i32 m) { return widen<HALF>(m); }
LANE_OP f32 narrow(f64 a, f64 b) { return _mm256_set_m128(_mm256_cvtpd_ps(b), _mm256_cvtpd_ps(a)); }
// The low words of a and b, in the order a0 a1 b0 b1 a2 a3 b2 b3.
LANE_OP u32 low_words(u64 a, u64 b) { return u32(_mm256_shuffle_ps(__m256(a), __m256(b), 0x88)); }
LANE_OP u32 narrow(u64 a, u64 b) { return u32(_mm256_permute4x64_epi64(raw(low_words(a, b)), 0xd8)); }
LANE_OP i32 narrow_mask(i64 a, i64 b) { return i32(narrow(u64(a), u64(b))); }

// Word WORD of each of a table's first eight entries.
template <int WORD, class T> LANE_OP u32 words(const T *table, int size) {
    if constexpr (sizeof(T) == 4) return u32(entries(table, size));
    else return __builtin_shufflevector(u32(entries(table, size)), u32(entries(table + (4 & (size - 1)), size)),
                                        WORD, WORD + 2, WORD + 4, WORD + 6, WORD + 8, WORD + 10, WORD + 12, WORD + 14);
}
template <int SPAN, int WORD, class T> LANE_OP u32 lookup_words(const T *table, u32 index, int size) {
    if constexpr (SPAN == 8) {
        return u32(_mm256_permutevar8x32_epi32(raw(words<WORD>(table, size)), raw(index)));
    } else {
        u32 lower = lookup_words<SPAN / 2, WORD>(table, index, size);
        if (size < SPAN) return lower;
        i32 in_upper = i32(index << (32 - __builtin_ctz(SPAN)));  // blends read the sign bit alone
        return select(in_upper, lookup_words<SPAN / 2, WORD>(table + SPAN / 2, index, size), lower);
    }
}
template <int I, class T> LANE_OP Register<T> lookup(const T *table, const u32 *index, int size) {
    if (size > 32) return gather(table, index[I] & (size - 1));
    return Register<T>(lookup_words<32, 0>(table, index[I], size));
}
// A pair of registers shares one lookup of the low words and one of the high words.
template <int I, class T> LANE_OP Register<T> lookup(const T *table, const u64 *index, int size) {
    if (size > 32) return gather(table, index[I] & uint64_t(size - 1));
    u32 pair = low_words(index[I & ~1], index[I | 1]);
    raw low = raw(lookup_words<32, 0>(table, pair, size)), high = raw(lookup_words<32, 1>(table, pair, size));
    return Register<T>(I % 2 ? _mm256_unpackhi_epi32(low, high) : _mm256_unpacklo_epi32(low, high));
}
// Four floats from the rows of lanes LANE and LANE + 4. Indices leave the register in pairs.
template <int LANE> LANE_OP f32 two_rows(const float *from, u64 pairs, int width) {
    uint64_t lower = pairs[LANE / 2] >> LANE % 2 * 32, upper = pairs[LANE / 2 + 2] >> LANE % 2 * 32;
    return _mm256_loadu2_m128(from + upper % 32 * width, from + lower % 32 * width);
}
// The compiler shares the loads and the first shuffles between neighbouring columns.
LANE_OP f32 lookup_column(const float *table, u32 index, int width, int column) {
    const float *from = table + (column & ~3);
    f32 a = two_rows<0>(from, u64(index), width), b = two_rows<1>(from, u64(index), width);
    f32 c = two_rows<2>(from, u64(index), width), d = two_rows<3>(from, u64(index), width);
    f32 ab = column & 2 ? _mm256_shuffle_ps(a, b, 0xee) : _mm256_shuffle_ps(a, b, 0x44);
    f32 cd = column & 2 ? _mm256_shuffle_ps(c, d, 0xee) : _mm256_shuffle_ps(c, d, 0x44);
    return column & 1 ? _mm256_shuffle_ps(ab, cd, 0xdd) : _mm256_shuffle_ps(ab, cd, 0x88);
}

LANE_OP __m128i load_eight(const void *from) { return _mm_cvtsi64_si128(load_bytes<int64_t>(from)); }
LANE_OP u32 load(const uint16_t *from) { return u32(_mm256_cvtepu16_epi32(load_bytes<__m128i>(from))); }
LANE_OP i32 load(const int16_t *from) { return i32(_mm256_cvtepi16_epi32(load_bytes<__m128i>(from))); }
LANE_OP u32 load(const uint8_t *from) { return u32(_mm256_cvtepu8_epi32(load_eight(from))); }
LANE_OP i32 load(const int8_t *from) { return i32(_mm256_cvtepi8_epi32(load_eight(from))); }
LANE_OP void store(uint16_t *to, u32 a) {
    raw packed = _mm256_shuffle_epi8(raw(a), _mm256_set1_epi64x(0x0d0c090805040100));
    store_bytes(to, half<0>(_mm256_permute4x64_epi64(packed, 0x08)));
}
LANE_OP void store(uint8_t *to, u32 a) {
    raw packed = _mm256_shuffle_epi8(raw(a), _mm256_set1_epi32(0x0c080400));
    store_bytes(to, _mm_cvtsi128_si64(_mm_unpacklo_epi32(half<0>(packed), half<1>(packed))));
}
LANE_OP void store_masks(uint8_t *to, const i32 *m) {
    raw bytes = _mm256_packs_epi16(_mm256_packs_epi32(raw(m[0]), raw(m[1])), _mm256_packs_epi32(raw(m[2]), raw(m[3])));
    store_bytes(to, _mm256_abs_epi8(_mm256_permutevar8x32_epi32(bytes, raw(u32{0, 4, 1, 5, 2, 6, 3, 7}))));
}
LANE_OP f32 load_float16(const uint16_t *from) { return _mm256_cvtph_ps(load_bytes<__m128i>(from)); }
LANE_OP void store_float16(uint16_t *to, f32 a) { store_bytes(to, _mm256_cvtps_ph(a, TO_NEAREST)); }

}  // namespace native
}  // namespace

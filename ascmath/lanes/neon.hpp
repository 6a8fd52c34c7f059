// AArch64 Advanced SIMD: 4 lanes a register.
#pragma once

#include <arm_neon.h>

#define REGISTER_BYTES 16
#include "vector_masks.hpp"

namespace {
namespace native {

template <class M> LANE_OP bool any(M a, M b) { return vmaxvq_u32(uint32x4_t(a | b)); }
template <class M, class R> LANE_OP R select(M m, R a, R b) {
    return R(vbslq_u32(uint32x4_t(m), uint32x4_t(a), uint32x4_t(b)));
}

#define FLOAT_OPS(R, V) \
    LANE_OP R fma(R a, R b, R c) { return R(vfmaq_##R(V(c), V(a), V(b))); } \
    LANE_OP R sqrt(R a) { return R(vsqrtq_##R(V(a))); } \
    template <Direction D> LANE_OP R round(R a) { \
        return R(D == TO_NEAREST ? vrndnq_##R(V(a)) : D == DOWNWARD ? vrndmq_##R(V(a)) \
               : D == UPWARD ? vrndpq_##R(V(a)) : vrndq_##R(V(a))); \
    } \
    LANE_OP MaskFor<R> is_nan_inf_or_zero(R a) { return ~compare<LESS>(abs(a), abs(a + a)); }
FLOAT_OPS(f32, float32x4_t) FLOAT_OPS(f64, float64x2_t)

// The instruction reads only the count's lowest byte, and shifts right by a negative count.
#define SHIFTS(R, suffix, V, U, Count, width) \
    LANE_OP R shift_left(R a, R n) { return R(vshlq_##suffix(V(a), Count(minimum(U(n), U{} + width)))); } \
    LANE_OP R shift_right(R a, R n) { return R(vshlq_##suffix(V(a), Count(-minimum(U(n), U{} + width)))); }
SHIFTS(u32, u32, uint32x4_t, u32, int32x4_t, 32) SHIFTS(i32, s32, int32x4_t, u32, int32x4_t, 32)
SHIFTS(u64, u64, uint64x2_t, u64, int64x2_t, 64) SHIFTS(i64, s64, int64x2_t, u64, int64x2_t, 64)
#undef FLOAT_OPS
#undef SHIFTS

template <int HALF, class R> LANE_OP auto half(R a) { return __builtin_shufflevector(a, a, 2 * HALF, 2 * HALF + 1); }
template <int HALF> LANE_OP f64 widen(f32 a) { return f64(vcvt_f64_f32(float32x2_t(half<HALF>(a)))); }
template <int HALF> LANE_OP u64 widen(u32 a) { return u64(vmovl_u32(uint32x2_t(half<HALF>(a)))); }
template <int HALF> LANE_OP i64 widen(i32 a) { return i64(vmovl_s32(int32x2_t(half<HALF>(a)))); }
template <int HALF> LANE_OP f64 to_double(i32 a) { return convert<f64>(widen<HALF>(a)); }
template <int HALF> LANE_OP i64 widen_mask(i32 m) { return widen<HALF>(m); }
LANE_OP f32 narrow(f64 a, f64 b) { return f32(vcvt_high_f32_f64(vcvt_f32_f64(float64x2_t(a)), float64x2_t(b))); }
LANE_OP u32 narrow(u64 a, u64 b) { return __builtin_shufflevector(u32(a), u32(b), 0, 2, 4, 6); }
LANE_OP i32 narrow_mask(i64 a, i64 b) { return i32(narrow(u64(a), u64(b))); }

template <int I, class T, class Index> LANE_OP Register<T> lookup(const T *table, const Index *index, int size) {
    Index wrapped = index[I] & uint32_t(size - 1);
    if constexpr (sizeof(T) == 4) {
        uint8x16_t bytes = uint8x16_t(wrapped * 0x04040404 + 0x03020100);
        if (size == 4) return Register<T>(vqtbl1q_u8(load_bytes<uint8x16_t>(table), bytes));
        if (size == 8) return Register<T>(vqtbl2q_u8(vld1q_u8_x2((const uint8_t *)table), bytes));
        if (size == 16) return Register<T>(vqtbl4q_u8(vld1q_u8_x4((const uint8_t *)table), bytes));
    }
    return gather(table, wrapped);
}
// The compiler shares the loads and the first shuffles between neighbouring columns.
LANE_OP f32 lookup_column(const float *table, u32 index, int width, int column) {
    const float *from = table + (column & ~3);
    u32 offset = index % 32 * width;
    f32 a = load(from + offset[0]), b = load(from + offset[1]), c = load(from + offset[2]), d = load(from + offset[3]);
    f32 ab = column & 2 ? __builtin_shufflevector(a, b, 2, 3, 6, 7) : __builtin_shufflevector(a, b, 0, 1, 4, 5);
    f32 cd = column & 2 ? __builtin_shufflevector(c, d, 2, 3, 6, 7) : __builtin_shufflevector(c, d, 0, 1, 4, 5);
    return column & 1 ? __builtin_shufflevector(ab, cd, 1, 3, 5, 7) : __builtin_shufflevector(ab, cd, 0, 2, 4, 6);
}

LANE_OP u32 load(const uint16_t *from) { return u32(vmovl_u16(load_bytes<uint16x4_t>(from))); }
LANE_OP i32 load(const int16_t *from) { return i32(vmovl_s16(load_bytes<int16x4_t>(from))); }
LANE_OP u32 load(const uint8_t *from) {
    return u32(vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(load_bytes<uint32_t>(from))))));
}
LANE_OP i32 load(const int8_t *from) {
    return i32(vmovl_s16(vget_low_s16(vmovl_s8(vcreate_s8(load_bytes<uint32_t>(from))))));
}
LANE_OP void store(uint16_t *to, u32 a) { store_bytes(to, vmovn_u32(uint32x4_t(a))); }
LANE_OP void store(uint8_t *to, u32 a) {
    store_bytes(to, u32(vqtbl1q_u8(uint8x16_t(a), uint8x16_t(vdupq_n_u32(0x0c080400))))[0]);
}
LANE_OP f32 load_float16(const uint16_t *from) { return f32(vcvt_f32_f16(load_bytes<float16x4_t>(from))); }
LANE_OP void store_float16(uint16_t *to, f32 a) { store_bytes(to, vcvt_f16_f32(float32x4_t(a))); }

}  // namespace native
}  // namespace

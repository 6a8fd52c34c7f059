// One lane in portable C++. Without the instructions, fma and rounding are the C library's.
#pragma once

namespace {
namespace native {

constexpr int LANES = 1;
template <class T> using Register = T;
template <int SIZE> using MaskRegister = bool;
template <class T> using Bits = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;

template <Comparison C, class T> LANE_OP bool compare(T a, T b) { return compare_by_operator<C>(a, b); }
LANE_OP bool both(bool a, bool b) { return a & b; }
LANE_OP bool either(bool a, bool b) { return a | b; }
LANE_OP bool invert(bool a) { return !a; }
LANE_OP bool any(bool a, bool b) { return a | b; }
template <class T> LANE_OP T select(bool m, T a, T b) { return m ? a : b; }
template <class T> LANE_OP bool has_bits(T a, T b) { return (a & b) != 0; }

template <class T> LANE_OP T shift_left(T a, T n) { return Bits<T>(n) < 8 * sizeof(T) ? T(Bits<T>(a) << n) : 0; }
template <class T> LANE_OP T shift_right(T a, T n) {
    return Bits<T>(n) < 8 * sizeof(T) ? a >> n : a >> (8 * sizeof(T) - 1) >> 1;
}

// GCC would turn -fma(a, b, c) into fma(-a, b, -c), whose zero can have the other sign.
#if __has_builtin(__builtin_assoc_barrier)
#define AS_WRITTEN __builtin_assoc_barrier
#else
#define AS_WRITTEN
#endif

#define FLOAT_OPS(T, f) \
    LANE_OP T fma(T a, T b, T c) { return AS_WRITTEN(__builtin_fma##f(a, b, c)); } \
    LANE_OP T sqrt(T a) { return __builtin_sqrt##f(a); } \
    LANE_OP T abs(T a) { return __builtin_fabs##f(a); } \
    LANE_OP T copysign(T a, T b) { return __builtin_copysign##f(a, b); } \
    LANE_OP bool is_nan_or_inf(T a) { return !__builtin_isfinite(a); } \
    LANE_OP bool is_nan_inf_or_zero(T a) { return !__builtin_islessgreater(a + a, a); } \
    template <Direction D> LANE_OP T round(T a) { \
        return D == TO_NEAREST ? __builtin_rint##f(a) : D == DOWNWARD ? __builtin_floor##f(a) \
             : D == UPWARD ? __builtin_ceil##f(a) : __builtin_trunc##f(a); \
    }
FLOAT_OPS(float, f) FLOAT_OPS(double, )
#undef FLOAT_OPS
template <class T> LANE_OP T minimum(T a, T b) { return a < b ? a : b; }
template <class T> LANE_OP T maximum(T a, T b) { return a > b ? a : b; }

template <class To, class From> LANE_OP To convert(From a) {
    if constexpr (std::is_integral_v<To>) {
        // Out of range the cast is undefined, even if the result is then discarded.
        if (!(abs(a) < From(Bits<To>(1) << (8 * sizeof(To) - 1)))) return To(Bits<To>(1) << (8 * sizeof(To) - 1));
    }
    return To(a);
}
template <int> LANE_OP double widen(float a) { return a; }
template <int> LANE_OP uint64_t widen(uint32_t a) { return a; }
template <int> LANE_OP int64_t widen(int32_t a) { return a; }
template <int> LANE_OP double to_double(int32_t a) { return a; }
template <int> LANE_OP bool widen_mask(bool m) { return m; }
LANE_OP float narrow(double a, double) { return float(a); }
LANE_OP uint32_t narrow(uint64_t a, uint64_t) { return uint32_t(a); }
LANE_OP bool narrow_mask(bool m, bool) { return m; }

template <class T, class I> LANE_OP T gather(const T *table, I index) { return table[index]; }
template <int, class T, class I> LANE_OP T lookup(const T *table, const I *index, int size) {
    return table[*index & (size - 1)];
}
LANE_OP float lookup_column(const float *table, uint32_t index, int width, int column) {
    return (table + index % 32 * width)[column];
}

template <class T> LANE_OP T load(const T *from) {
    T value;
    memcpy(&value, from, sizeof value);
    return value;
}
template <class S, class T> LANE_OP void store(S *to, T a) {
    S value = S(a);
    memcpy(to, &value, sizeof value);
}

// These two do what the conversion instructions do, NaN payloads included.
LANE_OP float load_float16(const uint16_t *from) {
    uint32_t half = load(from), magnitude = (half & 0x7fff) << 13;
    if (magnitude >= 0x0f800000) magnitude |= magnitude > 0x0f800000 ? 0x7fc00000 : 0x7f800000;
    else if (magnitude >= 0x00800000) magnitude += 0x38000000;
    else magnitude = reinterpret<uint32_t>(float(half & 0x3ff) * 0x1p-24f);
    return reinterpret<float>(magnitude | (half & 0x8000) << 16);
}
LANE_OP void store_float16(uint16_t *to, float a) {
    uint32_t magnitude = reinterpret<uint32_t>(abs(a)), half;
    if (magnitude > 0x7f800000) half = 0x7e00 | (magnitude >> 13 & 0x3ff);
    else if (magnitude >= 0x47800000) half = 0x7c00;
    else if (magnitude >= 0x38800000) half = (magnitude - 0x38000000 + 0xfff + (magnitude >> 13 & 1)) >> 13;
    else half = reinterpret<uint32_t>(abs(a) + 0.5f) & 0x7ff;
    store(to, half | (reinterpret<uint32_t>(a) >> 16 & 0x8000));
}

}  // namespace native
}  // namespace

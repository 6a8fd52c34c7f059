// The lane types of __init__.pxd. Each is LANES values held in a few registers, and each
// operation applies one instruction set's primitive to every register.
//
// The build defines LANES_HEADER, which names that instruction set's header, and VECTORS, the
// number of float32 registers in flight. All of it has internal linkage, so that the linker
// cannot hand one instruction set's code to another.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#define LANE_OP inline __attribute__((always_inline))

namespace {
enum Comparison { LESS, LESS_OR_EQUAL, EQUAL, NOT_EQUAL };
enum Direction { TO_NEAREST, DOWNWARD, UPWARD, TOWARD_ZERO };

template <class To, class From> LANE_OP To reinterpret(From from) {
    return __builtin_bit_cast(To, from);
}

// The operators mean the same on scalars and on compiler vector types.
template <Comparison C, class R> LANE_OP auto compare_by_operator(R a, R b) {
    if constexpr (C == LESS) return a < b;
    else if constexpr (C == LESS_OR_EQUAL) return a <= b;
    else if constexpr (C == EQUAL) return a == b;
    else return a != b;
}
}  // namespace

#include LANES_HEADER

namespace {

constexpr int LANES = native::LANES == 1 ? 1 : native::LANES * VECTORS;
template <int SIZE> constexpr int REGISTERS = LANES == 1 ? 1 : VECTORS * SIZE / 4;

// Returns a Result whose register i is the expression. It is unrolled here because compilers
// keep an array in registers only when every index is a constant from the start.
#define AT(index, ...) \
    if constexpr (index < sizeof out.r / sizeof out.r[0]) { \
        [[maybe_unused]] constexpr int i = index; \
        out.r[i] = (__VA_ARGS__); \
    }
#define EACH(Result, ...) \
    Result out; \
    AT(0, __VA_ARGS__) AT(1, __VA_ARGS__) AT(2, __VA_ARGS__) AT(3, __VA_ARGS__) \
    AT(4, __VA_ARGS__) AT(5, __VA_ARGS__) AT(6, __VA_ARGS__) AT(7, __VA_ARGS__) \
    return out

template <int SIZE> struct Masks {
    native::MaskRegister<SIZE> r[REGISTERS<SIZE>];
    friend LANE_OP Masks operator&(Masks a, Masks b) { EACH(Masks, native::both(a.r[i], b.r[i])); }
    friend LANE_OP Masks operator|(Masks a, Masks b) { EACH(Masks, native::either(a.r[i], b.r[i])); }
    friend LANE_OP Masks operator^(Masks a, Masks b) { EACH(Masks, a.r[i] ^ b.r[i]); }
    friend LANE_OP Masks operator~(Masks a) { EACH(Masks, native::invert(a.r[i])); }
    LANE_OP void operator&=(Masks b) { *this = *this & b; }
    LANE_OP void operator|=(Masks b) { *this = *this | b; }
};
using Mask = Masks<4>;
using Mask64 = Masks<8>;

template <class T, class M> struct Lanes {
    using Register = native::Register<T>;
    static constexpr int STEP = sizeof(Register) / sizeof(T);
    Register r[REGISTERS<sizeof(T)>];

    Lanes() = default;
    // Subtracting zero broadcasts the value and keeps the sign of -0.
    static LANE_OP Lanes splat(T value) { EACH(Lanes, value - Register{}); }
    LANE_OP Lanes(T value) : Lanes(splat(value)) {}

#define BINARY(op) \
    friend LANE_OP Lanes operator op(Lanes a, Lanes b) { EACH(Lanes, a.r[i] op b.r[i]); } \
    LANE_OP void operator op##=(Lanes b) { *this = *this op b; }
    BINARY(+) BINARY(-) BINARY(*) BINARY(/) BINARY(&) BINARY(|) BINARY(^)
    friend LANE_OP Lanes operator-(Lanes a) { EACH(Lanes, -a.r[i]); }
    friend LANE_OP Lanes operator~(Lanes a) { EACH(Lanes, ~a.r[i]); }
    friend LANE_OP Lanes operator<<(Lanes a, int n) { EACH(Lanes, a.r[i] << n); }
    friend LANE_OP Lanes operator>>(Lanes a, int n) { EACH(Lanes, a.r[i] >> n); }
    friend LANE_OP Lanes operator<<(Lanes a, Lanes n) { EACH(Lanes, native::shift_left(a.r[i], n.r[i])); }
    friend LANE_OP Lanes operator>>(Lanes a, Lanes n) { EACH(Lanes, native::shift_right(a.r[i], n.r[i])); }

#define COMPARE(op, C, left, right) \
    friend LANE_OP M operator op(Lanes a, Lanes b) { EACH(M, native::compare<C>(left.r[i], right.r[i])); }
    COMPARE(<, LESS, a, b) COMPARE(<=, LESS_OR_EQUAL, a, b) COMPARE(==, EQUAL, a, b)
    COMPARE(>, LESS, b, a) COMPARE(>=, LESS_OR_EQUAL, b, a) COMPARE(!=, NOT_EQUAL, a, b)
};
using F32 = Lanes<float, Mask>;
using U32 = Lanes<uint32_t, Mask>;
using I32 = Lanes<int32_t, Mask>;
using F64 = Lanes<double, Mask64>;
using U64 = Lanes<uint64_t, Mask64>;
using I64 = Lanes<int64_t, Mask64>;

#define GENERIC template <class T, class M> LANE_OP
#define L Lanes<T, M>

// Masks

template <int COUNT, class R> LANE_OP R union_of(const R *r) {
    if constexpr (COUNT <= 1) return r[0];
    else return native::either(union_of<COUNT / 2>(r), union_of<COUNT / 2>(r + COUNT / 2));
}
template <int SIZE> LANE_OP bool any(Masks<SIZE> m) {
    constexpr int HALF = REGISTERS<SIZE> / 2;
    return native::any(union_of<HALF>(m.r), union_of<HALF>(m.r + HALF));
}
template <int SIZE> LANE_OP bool all(Masks<SIZE> m) { return !any(~m); }
#define rarely(...) __builtin_expect(any(__VA_ARGS__), 0)
#define usually(...) __builtin_expect(all(__VA_ARGS__), 1)
LANE_OP void stay_a_branch() { asm volatile(""); }
LANE_OP Mask nowhere() { return Mask{}; }
LANE_OP Mask everywhere() { return ~nowhere(); }
GENERIC L select(M m, L a, L b) { EACH(L, native::select(m.r[i], a.r[i], b.r[i])); }
GENERIC L every_fourth(L a, L b) { EACH(L, i % 4 == 3 ? b.r[i] : a.r[i]); }

// Reinterpretation and conversion

template <class To, class From> LANE_OP To same_bits(From a) {
    EACH(To, reinterpret<typename To::Register>(a.r[i]));
}
template <class To, class From> LANE_OP To same_value(From a) {
    EACH(To, native::convert<typename To::Register>(a.r[i]));
}
template <class To, class From> LANE_OP To widened(From a) {
    EACH(To, native::widen<i % 2>(a.r[i / 2]));
}
template <class To, class From> LANE_OP To narrowed(From a) {
    EACH(To, native::narrow(a.r[2 * i], a.r[2 * i + (LANES > 1)]));
}
#define CONVERSION(name, From, To, how) LANE_OP To name(From a) { return how<To>(a); }
CONVERSION(bits, F32, U32, same_bits) CONVERSION(bits, F64, U64, same_bits)
CONVERSION(as_float, U32, F32, same_bits) CONVERSION(as_float, U64, F64, same_bits)
CONVERSION(as_float, I32, F32, same_bits) CONVERSION(as_float, I64, F64, same_bits)
CONVERSION(as_signed, U32, I32, same_bits) CONVERSION(as_signed, U64, I64, same_bits)
CONVERSION(as_unsigned, I32, U32, same_bits) CONVERSION(as_unsigned, I64, U64, same_bits)
CONVERSION(to_float, I32, F32, same_value) CONVERSION(to_float, I64, F64, same_value)
CONVERSION(to_int, F32, I32, same_value) CONVERSION(to_int, F64, I64, same_value)
CONVERSION(widen, F32, F64, widened) CONVERSION(narrow, F64, F32, narrowed)
CONVERSION(widen, U32, U64, widened) CONVERSION(narrow, U64, U32, narrowed)
CONVERSION(widen, I32, I64, widened)
LANE_OP I32 narrow(I64 a) { return as_signed(narrow(as_unsigned(a))); }
template <class To, class From> LANE_OP To widened_mask(From m) { EACH(To, native::widen_mask<i % 2>(m.r[i / 2])); }
template <class To, class From> LANE_OP To narrowed_mask(From m) {
    EACH(To, native::narrow_mask(m.r[2 * i], m.r[2 * i + (LANES > 1)]));
}
template <class To, class From> LANE_OP To doubled(From a) { EACH(To, native::to_double<i % 2>(a.r[i / 2])); }
CONVERSION(widen, Mask, Mask64, widened_mask) CONVERSION(narrow, Mask64, Mask, narrowed_mask)
CONVERSION(to_double, I32, F64, doubled)

// Arithmetic

GENERIC L fma(L a, L b, L c) { EACH(L, native::fma(a.r[i], b.r[i], c.r[i])); }
GENERIC L sqrt(L a) { EACH(L, native::sqrt(a.r[i])); }
GENERIC L minimum(L a, L b) { EACH(L, native::minimum(a.r[i], b.r[i])); }
GENERIC L maximum(L a, L b) { EACH(L, native::maximum(a.r[i], b.r[i])); }
template <int COUNT, class R> LANE_OP R maximum_of(const R *r) {
    if constexpr (COUNT == 1) return r[0];
    else return native::maximum(maximum_of<COUNT / 2>(r), maximum_of<COUNT / 2>(r + COUNT / 2));
}
GENERIC L column_maximum(L a) { EACH(L, maximum_of<REGISTERS<sizeof(T)>>(a.r)); }
GENERIC L rint(L a) { EACH(L, native::round<TO_NEAREST>(a.r[i])); }
GENERIC L floor(L a) { EACH(L, native::round<DOWNWARD>(a.r[i])); }
GENERIC L ceil(L a) { EACH(L, native::round<UPWARD>(a.r[i])); }
GENERIC L trunc(L a) { EACH(L, native::round<TOWARD_ZERO>(a.r[i])); }
GENERIC L abs(L a) { EACH(L, native::abs(a.r[i])); }
GENERIC L flip_sign(L a, L b) { return as_float(bits(a) ^ (bits(b) & bits(L(-0.0)))); }
GENERIC L copysign(L a, L b) { EACH(L, native::copysign(a.r[i], b.r[i])); }
GENERIC M is_nan(L a) { return a != a; }
GENERIC M is_nan_or_inf(L a) { EACH(M, native::is_nan_or_inf(a.r[i])); }
GENERIC M is_nan_inf_or_zero(L a) { EACH(M, native::is_nan_inf_or_zero(a.r[i])); }
GENERIC M is_finite(L a) { return ~is_nan_or_inf(a); }
GENERIC M sign_is_set(L a) { return as_signed(bits(a)) < 0; }
GENERIC M has_bits(L a, L b) { EACH(M, native::has_bits(a.r[i], b.r[i])); }

GENERIC L scale(L a, L exponent) {
#ifdef HAS_SCALE_INSTRUCTION
    EACH(L, native::scale(a.r[i], exponent.r[i]));
#else
    // Two factors, each built by adding an integer to a constant whose lowest bits hold the bias.
    constexpr bool single = sizeof(T) == 4;
    constexpr int shift = single ? 23 : 52;
    constexpr T biased = single ? 0x1p23 + 127 : 0x1p52 + 1023;
    L first = fma(exponent, L(0.5), L(biased));
    L second = (exponent - (first - biased)) + biased;
    return a * as_float(bits(first) << shift) * as_float(bits(second) << shift);
#endif
}

LANE_OP F32 scale_down(F32 a, F32 exponent) {
#ifdef HAS_SCALE_INSTRUCTION
    return scale(a, exponent);
#else
    // Work 2^65 too high. Adding the smallest normal value rounds a subnormal, in place of its
    // leading bit. The last step only keeps a NaN.
    F32 raised = a * as_float(bits(exponent + F32(0x1p23 + 127 + 65)) << 23);
    F32 rounded = maximum(raised, fma(raised, F32(0.5), F32(0x1p-62)));
    return minimum(as_float(bits(rounded) - U32(65 << 23)), rounded);
#endif
}

// Tables

template <class T, class Index> LANE_OP auto gather(const T *table, Index index) {
    using Result = Lanes<T, Masks<sizeof(T)>>;
    EACH(Result, native::gather(table, index.r[i]));
}
template <class T, class Index> LANE_OP auto lookup(const T *table, Index index, int size) {
    using Result = Lanes<T, Masks<sizeof(T)>>;
    EACH(Result, native::lookup<i>(table, index.r, size));
}
template <class To = F32> LANE_OP To lookup_column(const float *table, U32 index, int width, int column) {
    EACH(To, native::lookup_column(table, index.r[i], width, column));
}

// Memory

template <class T> LANE_OP auto load(const T *from) {
    using Result = Lanes<std::conditional_t<(sizeof(T) >= 4), T, std::conditional_t<std::is_signed_v<T>, int32_t, uint32_t>>,
                         Masks<sizeof(T) == 8 ? 8 : 4>>;
    EACH(Result, native::load(from + i * Result::STEP));
}
template <class S, class T, class M> LANE_OP void store(S *to, L a) {
#pragma GCC unroll 8
    for (int i = 0; i < REGISTERS<sizeof(T)>; i++) native::store(to + i * L::STEP, a.r[i]);
}
template <class To = F32> LANE_OP To load_float16(const uint16_t *from) {
    EACH(To, native::load_float16(from + i * F32::STEP));
}
LANE_OP void store_float16(uint16_t *to, F32 a) {
#pragma GCC unroll 8
    for (int i = 0; i < REGISTERS<4>; i++) native::store_float16(to + i * F32::STEP, a.r[i]);
}
template <class M = Mask> LANE_OP void store(uint8_t *to, Mask m) {
#ifdef HAS_PACKED_MASKS
    if constexpr (REGISTERS<4> == 4) return native::store_masks(to, M(m).r);
#endif
    store(to, select(m, U32(1), U32(0)));
}
using Register = F32::Register;
template <class To = F32> LANE_OP To repeated(Register a) { EACH(To, a); }
LANE_OP Register first_register(F32 a) { return a.r[0]; }
GENERIC T first_lane(L a) {
    T value;
    memcpy(&value, a.r, sizeof value);
    return value;
}

#undef L
#undef GENERIC
#undef BINARY
#undef COMPARE
#undef CONVERSION

}  // namespace

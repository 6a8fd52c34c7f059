// What the vector instruction sets share, in compiler vector types of REGISTER_BYTES.
#pragma once

namespace {
namespace native {

constexpr int LANES = REGISTER_BYTES / 4;
template <class T, int COUNT> struct VectorOf { typedef T type __attribute__((vector_size(COUNT * sizeof(T)))); };
template <class T> using Register = typename VectorOf<T, REGISTER_BYTES / sizeof(T)>::type;
using f32 = Register<float>;
using u32 = Register<uint32_t>;
using i32 = Register<int32_t>;
using f64 = Register<double>;
using u64 = Register<uint64_t>;
using i64 = Register<int64_t>;

template <class To, class From> LANE_OP To convert(From a) { return __builtin_convertvector(a, To); }

LANE_OP f32 abs(f32 a) { return f32(u32(a) & 0x7fffffff); }
LANE_OP f64 abs(f64 a) { return f64(u64(a) & 0x7fffffffffffffff); }

template <class R> LANE_OP R load_bytes(const void *from) {
    R value;
    memcpy(&value, from, sizeof value);
    return value;
}
template <class R> LANE_OP void store_bytes(void *to, R value) { memcpy(to, &value, sizeof value); }
template <class T> LANE_OP std::enable_if_t<(sizeof(T) >= 4), Register<T>> load(const T *from) {
    return load_bytes<Register<T>>(from);
}
template <class T> LANE_OP std::enable_if_t<(sizeof(T) >= 4)> store(T *to, Register<T> a) { store_bytes(to, a); }

// Plain loads: the gather instructions are several times slower on many processors.
template <class T, class Index, size_t... LANE>
LANE_OP Register<T> gather(const T *table, Index index, std::index_sequence<LANE...>) {
    return Register<T>{table[index[LANE]]...};
}
template <class T, class Index> LANE_OP Register<T> gather(const T *table, Index index) {
    return gather(table, index, std::make_index_sequence<REGISTER_BYTES / sizeof(T)>());
}

// A register of a table's first entries, repeated if the table has too few.
// For a constant table this is itself a constant.
template <class T, size_t... LANE>
LANE_OP Register<T> entries(const T *table, int size, std::index_sequence<LANE...>) {
    return Register<T>{table[LANE & (size - 1)]...};
}
template <class T> LANE_OP Register<T> entries(const T *table, int size) {
    return entries(table, size, std::make_index_sequence<REGISTER_BYTES / sizeof(T)>());
}

}  // namespace native
}  // namespace

// The types and glue of the vector function ABI, which lets GCC vectorise a caller's loop.
#pragma once

#include <cstddef>
#include <cstdint>

template <class T, int COUNT> struct VectorOf { typedef T type __attribute__((vector_size(COUNT * sizeof(T)))); };
template <int COUNT> using Floats = typename VectorOf<float, COUNT>::type;
template <int COUNT> using Ints = typename VectorOf<int32_t, COUNT>::type;

#ifdef __aarch64__
#define VECTOR_CALL __attribute__((aarch64_vector_pcs))
#else
#define VECTOR_CALL
#endif

namespace {

template <class V> auto joined(V low, V high) {
    if constexpr (sizeof(V) == 8) return __builtin_shufflevector(low, high, 0, 1, 2, 3);
    else return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
}

// Kernels take integers in float registers too.
template <class Kernel, class... V> auto whole_register(Kernel kernel, V... inputs) {
    return kernel(Floats<sizeof(V) / 4>(inputs)...);
}

template <int COUNT, class Kernel, class... V> Floats<COUNT> half_register(Kernel kernel, V... inputs) {
    auto both = whole_register(kernel, joined(inputs, inputs)...);
    if constexpr (COUNT == 2) return __builtin_shufflevector(both, both, 0, 1);
    else return __builtin_shufflevector(both, both, 0, 1, 2, 3);
}

template <int COUNT, class Function, class... V>
__attribute__((noinline)) Floats<COUNT> lane_by_lane(Function function, V... inputs) {
    Floats<COUNT> results = {};
    for (int lane = 0; lane < COUNT; lane++) results[lane] = function(inputs[lane]...);
    return results;
}

}  // namespace

// What AVX2 and NEON share: a mask is a register whose lanes are all ones or all zeros.
#pragma once

#include "vector.hpp"

namespace {
namespace native {

template <int SIZE> using MaskRegister = std::conditional_t<SIZE == 4, i32, i64>;
template <class R> using MaskFor = MaskRegister<sizeof(R{}[0])>;

template <Comparison C, class R> LANE_OP MaskFor<R> compare(R a, R b) { return MaskFor<R>(compare_by_operator<C>(a, b)); }
template <class M> LANE_OP M both(M a, M b) { return a & b; }
template <class M> LANE_OP M either(M a, M b) { return a | b; }
template <class M> LANE_OP M invert(M a) { return ~a; }
template <class R> LANE_OP MaskFor<R> has_bits(R a, R b) { return compare<NOT_EQUAL>(a & b, R{}); }
template <class R> LANE_OP R minimum(R a, R b) { return a < b ? a : b; }
template <class R> LANE_OP R maximum(R a, R b) { return a > b ? a : b; }
template <class R> LANE_OP R copysign(R a, R b) { return R(MaskFor<R>(abs(a)) | (MaskFor<R>(b) & MaskFor<R>(-R{}))); }
template <class R> LANE_OP MaskFor<R> is_nan_or_inf(R a) { return compare<NOT_EQUAL>(a - a, R{}); }

}  // namespace native
}  // namespace

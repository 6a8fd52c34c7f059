"""Lane types and their primitives: the only place that knows an instruction set.

Every type holds LANES values, whatever their width. Each primitive gives the same bits on every
path, but for the sign and payload of a NaN. Cython cannot infer these types: declare every local.
"""

from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t

cdef extern from "ascmath/lanes/lanes.hpp" nogil:
    const int LANES

    # One truth value a lane, for the 32-bit and for the 64-bit types.
    cppclass Mask:
        Mask operator&(Mask)
        Mask operator|(Mask)
        Mask operator^(Mask)
        Mask operator~()

    cppclass Mask64:
        Mask64 operator&(Mask64)
        Mask64 operator|(Mask64)
        Mask64 operator^(Mask64)
        Mask64 operator~()

    # A scalar operand is converted to T and broadcast. Integers wrap, and `>>` is arithmetic on
    # the signed types. A shift by lanes gives 0 (or the sign) for counts of the width or more.
    cppclass Lanes[T, M]:
        Lanes()
        Lanes(T)
        Lanes[T, M] operator-()
        Lanes[T, M] operator~()
        Lanes[T, M] operator+(Lanes[T, M])
        Lanes[T, M] operator+(T)
        Lanes[T, M] operator+(T, Lanes[T, M])
        Lanes[T, M] operator-(Lanes[T, M])
        Lanes[T, M] operator-(T)
        Lanes[T, M] operator-(T, Lanes[T, M])
        Lanes[T, M] operator*(Lanes[T, M])
        Lanes[T, M] operator*(T)
        Lanes[T, M] operator*(T, Lanes[T, M])
        Lanes[T, M] operator/(Lanes[T, M])
        Lanes[T, M] operator/(T)
        Lanes[T, M] operator/(T, Lanes[T, M])
        Lanes[T, M] operator&(Lanes[T, M])
        Lanes[T, M] operator&(T)
        Lanes[T, M] operator|(Lanes[T, M])
        Lanes[T, M] operator|(T)
        Lanes[T, M] operator^(Lanes[T, M])
        Lanes[T, M] operator^(T)
        Lanes[T, M] operator<<(Lanes[T, M])
        Lanes[T, M] operator<<(int)
        Lanes[T, M] operator>>(Lanes[T, M])
        Lanes[T, M] operator>>(int)
        M operator<(Lanes[T, M])
        M operator<(T)
        M operator<=(Lanes[T, M])
        M operator<=(T)
        M operator>(Lanes[T, M])
        M operator>(T)
        M operator>=(Lanes[T, M])
        M operator>=(T)
        M operator==(Lanes[T, M])
        M operator==(T)
        M operator!=(Lanes[T, M])
        M operator!=(T)

    ctypedef Lanes[float, Mask] F32
    ctypedef Lanes[uint32_t, Mask] U32
    ctypedef Lanes[int32_t, Mask] I32
    ctypedef Lanes[double, Mask64] F64
    ctypedef Lanes[uint64_t, Mask64] U64
    ctypedef Lanes[int64_t, Mask64] I64

    # Branch on these only to skip work: a lane's result must not depend on its neighbours.
    bint any(Mask)
    bint any(Mask64)
    bint all(Mask)
    bint all(Mask64)
    bint rarely(Mask)  # any, with the branch laid out of line
    bint rarely(Mask64)
    bint usually(Mask)  # all, with the other branch laid out of line
    bint usually(Mask64)
    # In a short branch, stops the compiler from running it always and selecting the result.
    void stay_a_branch()
    Mask everywhere()
    Mask nowhere()
    Lanes[T, M] select[T, M](M, Lanes[T, M], Lanes[T, M])
    Lanes[T, M] select[T, M](M, double, Lanes[T, M])
    Lanes[T, M] select[T, M](M, Lanes[T, M], double)
    # a, with every fourth register from b: for two methods that give the same bits on different
    # execution units. Each is computed only for the registers that it supplies.
    Lanes[T, M] every_fourth[T, M](Lanes[T, M] a, Lanes[T, M] b)

    # The same bits as another type.
    U32 bits(F32)
    U64 bits(F64)
    F32 as_float(U32)
    F32 as_float(I32)
    F64 as_float(U64)
    F64 as_float(I64)
    I32 as_signed(U32)
    I64 as_signed(U64)
    U32 as_unsigned(I32)
    U64 as_unsigned(I64)

    # The same value as another type. to_int truncates, and is unspecified out of range.
    # AVX2 converts between F64 and I64 one lane at a time.
    F32 to_float(I32)
    F64 to_float(I64)
    F64 to_double(I32)
    I32 to_int(F32)
    I64 to_int(F64)
    F64 widen(F32)
    U64 widen(U32)
    I64 widen(I32)
    Mask64 widen(Mask)
    F32 narrow(F64)
    U32 narrow(U64)  # the low word
    I32 narrow(I64)
    Mask narrow(Mask64)

    # a b + c. Negating an operand is free.
    Lanes[T, M] fma[T, M](Lanes[T, M], Lanes[T, M], Lanes[T, M])
    Lanes[T, M] fma[T, M](Lanes[T, M], Lanes[T, M], double)
    Lanes[T, M] fma[T, M](Lanes[T, M], double, Lanes[T, M])
    Lanes[T, M] fma[T, M](Lanes[T, M], double, double)
    # Floats or integers. The result is the second operand if they are equal or either is NaN.
    Lanes[T, M] minimum[T, M](Lanes[T, M], Lanes[T, M])
    Lanes[T, M] minimum[T, M](Lanes[T, M], double)
    Lanes[T, M] minimum[T, M](double, Lanes[T, M])
    Lanes[T, M] maximum[T, M](Lanes[T, M], Lanes[T, M])
    Lanes[T, M] maximum[T, M](Lanes[T, M], double)
    Lanes[T, M] maximum[T, M](double, Lanes[T, M])
    # For integers: the greatest at each lane's place in any register, so that one comparison
    # tests them all. It depends on a lane's neighbours, and so may only be used to skip work.
    Lanes[T, M] column_maximum[T, M](Lanes[T, M])
    Lanes[T, M] sqrt[T, M](Lanes[T, M])
    Lanes[T, M] rint[T, M](Lanes[T, M])
    Lanes[T, M] floor[T, M](Lanes[T, M])
    Lanes[T, M] ceil[T, M](Lanes[T, M])
    Lanes[T, M] trunc[T, M](Lanes[T, M])
    Lanes[T, M] abs[T, M](Lanes[T, M])
    Lanes[T, M] copysign[T, M](Lanes[T, M], Lanes[T, M])
    Lanes[T, M] copysign[T, M](double, Lanes[T, M])
    # a, negated where b's sign bit is set.
    Lanes[T, M] flip_sign[T, M](Lanes[T, M] a, Lanes[T, M] b)
    # a 2^k, rounded once. k is a whole number of magnitude at most 252 (2044 in F64), and
    # a 2^(k/2) must stay normal. It is one instruction on AVX-512 and seven elsewhere.
    Lanes[T, M] scale[T, M](Lanes[T, M] a, Lanes[T, M] k)
    # `scale` for a >= 0 or NaN, where a 2^(k + 65) is normal or 0, and -191 <= k <= 62. It makes
    # subnormal results without the multiplier, which is several times slower at them.
    F32 scale_down(F32 a, F32 k)
    M is_nan[T, M](Lanes[T, M])
    M is_finite[T, M](Lanes[T, M])
    M is_nan_or_inf[T, M](Lanes[T, M])
    M is_nan_inf_or_zero[T, M](Lanes[T, M])
    M sign_is_set[T, M](Lanes[T, M])
    # (a & b) != 0
    M has_bits[T, M](Lanes[T, M] a, Lanes[T, M] b)

    # table[index % size] from registers, for a constant power of two `size` up to 64. One
    # instruction reads 32 floats or 16 doubles on AVX-512, 8 floats on AVX2, 16 floats on NEON.
    F32 lookup(const float *table, U32 index, int size)
    U32 lookup(const uint32_t *table, U32 index, int size)
    F64 lookup(const double *table, U64 index, int size)
    U64 lookup(const uint64_t *table, U64 index, int size)
    # table[index % 32 * width + column], for constants `column` and `width`, a multiple of 4. As
    # cheap as `lookup` on AVX-512. AVX2 and NEON load and transpose four columns of a row at once.
    F32 lookup_column(const float *table, U32 index, int width, int column)
    # table[index] by one load a lane. Every lane's index must be in bounds.
    F32 gather(const float *table, U32 index)
    U32 gather(const uint32_t *table, U32 index)
    F64 gather(const double *table, U64 index)
    U64 gather(const uint64_t *table, U64 index)

    # LANES elements at any alignment. Narrow integers are extended, and truncated when stored.
    F32 load(const float *)
    F64 load(const double *)
    U32 load(const uint32_t *)
    I32 load(const int32_t *)
    U64 load(const uint64_t *)
    I64 load(const int64_t *)
    U32 load(const uint16_t *)
    I32 load(const int16_t *)
    U32 load(const uint8_t *)
    I32 load(const int8_t *)
    void store(float *, F32)
    void store(double *, F64)
    void store(uint32_t *, U32)
    void store(int32_t *, I32)
    void store(uint64_t *, U64)
    void store(int64_t *, I64)
    void store(uint16_t *, U32)
    void store(uint8_t *, U32)
    void store(uint8_t *, Mask)
    # Ties go to even. A NaN keeps its sign and leading payload bits, and becomes quiet.
    F32 load_float16(const uint16_t *)
    void store_float16(uint16_t *, F32)
    T first_lane[T, M](Lanes[T, M])

    # One of the registers in an F32. The compiler computes identical ones only once.
    ctypedef struct Register:
        pass

    F32 repeated(Register)
    Register first_register(F32)

ctypedef fused Real:
    F32
    F64

"""What every stage's loop uses: its parameters, prefetching, and random bits."""

from libc.stdint cimport uint32_t, uint64_t

from ascmath.casting cimport asc_rounding, asc_type
from ascmath.lanes cimport *

cdef extern from * nogil:
    void __builtin_prefetch(const void *)


# The parameters of a stage's loop.
cdef struct Stage:
    asc_type target
    asc_type destination  # the target of the whole cast
    int policy
    asc_rounding rounding
    uint32_t first_counter  # these two are for stochastic rounding
    uint32_t key


# A counter-based generator: a Weyl sequence over the element's index, then a hash.
cdef struct Noise:
    U32 counter
    uint32_t key

cdef enum:
    GOLDEN_RATIO = 0x61C88647  # 2^32 / phi^2, which is odd


cdef inline void read_ahead(const void *source, size_t i, int size) noexcept nogil:
    """Casts outrun the hardware's prefetcher: asking a page ahead saves a quarter on big arrays."""
    cdef int line
    for line in range((LANES * size + 63) // 64 if LANES > 1 else 0):
        __builtin_prefetch(<const void *>(<size_t>source + i * size + 4096 + 64 * line))


cdef inline uint64_t mixed(uint64_t word) noexcept nogil:
    """The SplitMix64 generator's output for this state."""
    word += 0x9E3779B97F4A7C15ULL
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9ULL
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBULL
    return word ^ (word >> 31)


cdef inline void seed_stage(Stage *stage, uint64_t seed, uint64_t first_index) noexcept nogil:
    """Good until the index's high word changes. Each stage of a cast gets bits of its own."""
    cdef uint64_t word = mixed(mixed(seed) + (first_index >> 32 << 8) + <uint64_t>stage.target)
    stage.first_counter = word + first_index * GOLDEN_RATIO
    stage.key = word >> 32


cdef inline Noise start_noise(const Stage *stage, size_t index) noexcept nogil:
    cdef uint32_t offsets[64]
    cdef uint32_t lane
    cdef Noise noise
    for lane in range(<uint32_t>LANES):
        offsets[lane] = lane * <uint32_t>GOLDEN_RATIO
    noise.counter = load(<const uint32_t *>offsets) + (
        <uint32_t>index * <uint32_t>GOLDEN_RATIO + stage.first_counter)
    noise.key = stage.key
    return noise


cdef inline U32 next_noise(Noise *noise) noexcept nogil:
    """32 random bits for each of the next LANES elements. The multipliers are lowbias32's."""
    cdef U32 word = noise.counter
    noise.counter = word + <uint32_t>LANES * <uint32_t>GOLDEN_RATIO
    word = (word ^ (word >> 16)) * 0x7FEB352DU
    word = (word ^ (word >> 15) ^ noise.key) * 0x846CA68BU
    return word ^ (word >> 16)

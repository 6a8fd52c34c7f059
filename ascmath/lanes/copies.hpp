// Short copies to and from a loop's buffers. With AVX-512 they move whole registers, which the
// next load takes straight from the store queue; pieces would make it wait for the cache.
#pragma once

#include "lanes.hpp"

namespace {

#ifdef __AVX512BW__
LANE_OP __mmask64 first_bytes(ptrdiff_t count) { return count >= 64 ? ~0ull : count > 0 ? (1ull << count) - 1 : 0; }
#endif

// Copies `count` bytes, and repeats the filler from there to at least `padded`.
LANE_OP void copy_padded(char *buffer, const char *from, size_t count, size_t padded, uint64_t filler) {
#ifdef __AVX512BW__
    __m512i fill = _mm512_set1_epi64(filler);
    size_t i = 0;
    for (; i < count; i += 64) _mm512_storeu_si512(buffer + i, _mm512_mask_loadu_epi8(fill, first_bytes(count - i), from + i));
    for (; i < padded; i += 64) _mm512_storeu_si512(buffer + i, fill);
#else
    U64 fill = U64(filler);
    for (size_t i = count & -sizeof fill; i < padded; i += sizeof fill) store((uint64_t *)(buffer + i), fill);
    if (count) memcpy(buffer, from, count);
#endif
}

LANE_OP void copy_out(char *to, const char *buffer, size_t count) {
#ifdef __AVX512BW__
    for (size_t i = 0; i < count; i += 64) _mm512_mask_storeu_epi8(to + i, first_bytes(count - i), _mm512_loadu_si512(buffer + i));
#else
    memcpy(to, buffer, count);
#endif
}

}  // namespace

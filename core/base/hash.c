/* A multiply-and-shift hash over 64-bit words. Each round is reversible, so no change is lost. */
#include "base/hash.h"

#include "base/bytes.h"
#include "base/text.h"

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15ULL;
    return hash ^ (hash >> 32);
}

uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed)
{
    const uint8_t *at = bytes;
    uint64_t hash = mix(seed + 1, size);
    for (; size >= 8; size -= 8, at += 8) {
        hash = mix(hash, bytes_get(at, 8));
    }
    return mix(mix(hash, size > 0 ? bytes_get(at, size) : 0), 0);
}

uint64_t hash_any_case(const char *text, uint64_t seed)
{
    while (*text) {
        char piece[64];
        size_t length = 0;
        for (; *text && length < sizeof piece; text++) {
            piece[length++] = text_lower(*text);
        }
        seed = hash_bytes(piece, length, seed);
    }
    return seed;
}

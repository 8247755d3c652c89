/* Little-endian integers of 1 to 8 bytes, at any alignment. */
#ifndef OUTLANE_BASE_BYTES_H
#define OUTLANE_BASE_BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define LITTLE_ENDIAN_64(value) __builtin_bswap64(value)
#else
#define LITTLE_ENDIAN_64(value) (value)
#endif

static inline uint64_t bytes_get(const uint8_t *at, size_t size)
{
    uint64_t value = 0;
    memcpy(&value, at, size);
    return LITTLE_ENDIAN_64(value);
}

static inline void bytes_put(uint8_t *at, size_t size, uint64_t value)
{
    value = LITTLE_ENDIAN_64(value);
    memcpy(at, &value, size);
}

static inline bool bytes_all(const uint8_t *at, size_t size, uint8_t value)
{
    return size == 0 || (at[0] == value && memcmp(at, at + 1, size - 1) == 0);
}

static inline uint32_t float_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float bits_float(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

#endif

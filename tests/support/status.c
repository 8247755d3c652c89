/* Reads the status block by its documented offsets, with none of the core's code. */
#include "support/status.h"

#include <string.h>

static uint32_t word_at(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static uint64_t score_at(const uint8_t *bytes)
{
    return word_at(bytes) | (uint64_t)word_at(bytes + 4) << 32;
}

static Vec2 vector_at(const uint8_t *bytes)
{
    uint32_t words[2] = {word_at(bytes), word_at(bytes + 4)};
    Vec2 vector;
    memcpy(&vector, words, sizeof vector);
    return vector;
}

Status status_decode(const uint8_t block[OUTLANE_STATUS_SIZE])
{
    uint32_t flags = word_at(block + 20);
    Status status = {
        .valid = memcmp(block, "OUTL", 4) == 0 && word_at(block + 4) == 1,
        .phase = (StatusPhase)word_at(block + 8),
        .player = (int)word_at(block + 12),
        .ball = (int)word_at(block + 16),
        .left_flipper = flags & 1,
        .right_flipper = flags & 2,
        .waiting = flags & 4,
        .tilted = flags & 8,
        .score = score_at(block + 24),
        .best = score_at(block + 32),
        .size = vector_at(block + 40),
        .ball_count = (int)word_at(block + 48),
        .goals_done = (int)word_at(block + 184),
        .goals = (int)word_at(block + 188),
    };
    for (int i = 0; i < STATUS_MAX_BALLS; i++) {
        status.balls[i].at = vector_at(block + 56 + 16 * i);
        status.balls[i].velocity = vector_at(block + 64 + 16 * i);
    }
    return status;
}

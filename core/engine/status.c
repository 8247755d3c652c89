/* The status block, laid out as docs/status-block.md says. */
#include "base/bytes.h"
#include "engine/engine.h"

#define LAYOUT_VERSION 1

enum {
    VERSION_AT = 4,
    PHASE_AT = 8,
    PLAYER_AT = 12,
    BALL_AT = 16,
    FLAGS_AT = 20,
    SCORE_AT = 24,
    BEST_AT = 32,
    SIZE_AT = 40,
    BALL_COUNT_AT = 48,
    BALLS_AT = 56,
    BALL_SIZE = 16,
    GOALS_DONE_AT = 184,
    GOALS_AT = 188,
};

enum { FLAG_LEFT_FLIPPER = 1, FLAG_RIGHT_FLIPPER = 2, FLAG_BALL_WAITING = 4, FLAG_TILTED = 8 };

static void put_vec(uint8_t *at, Vec2 value)
{
    bytes_put(at, 4, float_bits(value.x));
    bytes_put(at + 4, 4, float_bits(value.y));
}

static uint32_t flags_of(const Machine *machine, const Table *table)
{
    uint32_t flags = game_shows_tilt(&machine->game) ? FLAG_TILTED : 0;
    flags |= physics_ball_waiting(&machine->physics, table) ? FLAG_BALL_WAITING : 0;
    unsigned raised = engine_raised_flippers(machine, table);
    flags |= raised >> SIDE_LEFT & 1 ? FLAG_LEFT_FLIPPER : 0;
    flags |= raised >> SIDE_RIGHT & 1 ? FLAG_RIGHT_FLIPPER : 0;
    return flags;
}

static void put_balls(uint8_t *block, const PhysicsState *physics)
{
    size_t count = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &physics->balls[i];
        if (ball->status != BALL_IN_TROUGH && ball->status != BALL_LOCKED) {
            uint8_t *entry = block + BALLS_AT + count++ * BALL_SIZE;
            put_vec(entry, ball->at);
            put_vec(entry + BALL_SIZE / 2, ball->velocity);
        }
    }
    bytes_put(block + BALL_COUNT_AT, 4, count);
}

void outlane_status(const Outlane *outlane, uint8_t block[OUTLANE_STATUS_SIZE])
{
    static const uint8_t magic[4] = {'O', 'U', 'T', 'L'};
    const State *state = engine_shown(outlane);
    const GameState *game = &state->machine.game;
    const Table *table = engine_table(outlane);
    memset(block, 0, OUTLANE_STATUS_SIZE);
    memcpy(block, magic, sizeof magic);
    bytes_put(block + VERSION_AT, 4, LAYOUT_VERSION);
    bytes_put(block + PHASE_AT, 4, shell_phase(&state->shell));
    bytes_put(block + PLAYER_AT, 4, game->player + 1U);
    bytes_put(block + BALL_AT, 4, (uint64_t)maxi(game->ball, 1));
    if (!table) {
        return;
    }
    int64_t listed = state->scores.entries[0].points;
    int64_t stored = score_store_get(&outlane->store, table->id_hash).entries[0].points;
    bytes_put(block + FLAGS_AT, 4, flags_of(&state->machine, table));
    bytes_put(block + SCORE_AT, 8, (uint64_t)game->scores[game->player]);
    bytes_put(block + BEST_AT, 8, (uint64_t)(listed > stored ? listed : stored));
    put_vec(block + SIZE_AT, table->size);
    put_balls(block, &state->machine.physics);
    bytes_put(block + GOALS_DONE_AT, 4, (uint64_t)__builtin_popcount(progress_goals_done(outlane)));
    bytes_put(block + GOALS_AT, 4, (uint64_t)table_lasting(table)->goals.count);
}

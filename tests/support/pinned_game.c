/* A player who plunges, flips at any ball that comes near, and now and then nudges. */
#include "support/pinned_game.h"

#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/tables.h"

/* The seeds of Night Freight and Deep Field were chosen because their games have a multiball. */
const PinnedTable pinned_tables[PINNED_TABLE_COUNT] = {
    {"patent-pending", 23, 29491},
    {"night-freight", 18, 18031},
    {"tidepool", 3, 6211},
    {"deep-field", 516, 29161},
};

/* A number below count that stays the same through each period of that many frames. */
static int draw(uint32_t seed, int frame, int period, int count)
{
    Random random =
        random_seeded(random_scramble(seed) + (uint32_t)(frame / period * 1000 + period));
    return random_below(&random, count);
}

static unsigned flipper_buttons(Status status, uint32_t seed, int frame)
{
    float flip_line = (0.83f + 0.01f * (float)draw(seed, frame, 31, 6)) * status.size.y;
    unsigned buttons = 0;
    for (int i = 0; i < status.ball_count; i++) {
        if (status.balls[i].at.y > flip_line && status.balls[i].velocity.y > 0) {
            buttons |= status.balls[i].at.x < 0.46f * status.size.x ? OUTLANE_L : OUTLANE_R;
        }
    }
    /* Letting go now and then keeps a ball from resting on a raised flipper for ever. */
    return frame % 45 < 40 ? buttons : 0;
}

static unsigned playing_buttons(Status status, uint32_t seed, int frame)
{
    static const unsigned nudges[] = {OUTLANE_LEFT, OUTLANE_RIGHT, OUTLANE_UP};
    unsigned buttons = flipper_buttons(status, seed, frame);
    if (status.waiting && frame % 120 < 50 + draw(seed, frame, 120, 40)) {
        buttons |= OUTLANE_B;
    }
    if (frame % 700 < 3) {
        buttons |= nudges[draw(seed, frame, 700, COUNT_OF(nudges))];
    }
    return buttons;
}

void pinned_game_run_frame(uint32_t seed, int frame)
{
    Status status = frontend_status();
    int start = 2 + (int)(seed % 50);
    unsigned buttons = 0;
    if (frame <= start + 10) {
        /* The second press adds a player. */
        buttons = frame == start || frame == start + 10 ? OUTLANE_START : 0;
    } else if (status.phase == STATUS_PLAYING) {
        buttons = playing_buttons(status, seed, frame);
    } else if (status.phase == STATUS_INITIALS && frame % 10 == 0) {
        buttons = frame % 30 == 0 ? OUTLANE_B : OUTLANE_RIGHT;
    }
    frontend.pads[0].buttons = (uint16_t)buttons;
    frontend_run(1);
}

void pinned_table_path(const PinnedTable *table, char *out, size_t size)
{
    text_format(out, size, "tests/fixtures/release-1/%s.pinball", table->name);
}

void pinned_state_read(const PinnedTable *table, const char *name,
                       uint8_t state[OUTLANE_STATE_SIZE])
{
    char path[200];
    text_format(path, sizeof path, "tests/fixtures/release-1/%s-%s.state", table->name, name);
    size_t size = 0;
    char *bytes = file_read(path, &size);
    require(size == OUTLANE_STATE_SIZE);
    memcpy(state, bytes, size);
    free(bytes);
}

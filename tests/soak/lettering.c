/* Plays each shipped table through all its modes on the smaller screens, and reports any message,
 * goal or label that had to be cut short. */
#include <stdio.h>
#include <string.h>

#include "engine/inspect.h"
#include "support/check.h"
#include "support/screens.h"
#include "support/tables.h"
#include "video/screen/screen.h"

#define FRAMES (15 * 60 * FRAMES_PER_SECOND)
#define MODE_FRAMES (20 * FRAMES_PER_SECOND)
#define FRAMES_BETWEEN_LOOKS 20
#define SMALL_SHAPES 6

static void play_frame(Outlane *outlane, Player *player, int frame)
{
    const Table *table = engine_table(outlane);
    State *state = engine_state(outlane);
    Machine *machine = &state->machine;
    OutlaneSamples samples = {.pads = {player_step(player, table, machine)}};
    if (state->shell.page != PAGE_PLAYING) {
        samples.pads[0].buttons = frame % 2 ? OUTLANE_START : 0;
    }
    outlane_step(outlane, &samples);
    if (frame % MODE_FRAMES == 0 && game_mode_count(table) > 0) {
        Events events = {0};
        const char *mode = game_mode_name(table, frame / MODE_FRAMES % game_mode_count(table));
        game_start_mode(&machine->game, table, &machine->physics, mode, &events);
    }
    state->shell.camera_steps = (uint8_t)(frame / FRAMES_BETWEEN_LOOKS % CAMERA_STEP_COUNT);
}

static bool fits(OutlaneFile file, int shape)
{
    OutlaneOptions options = outlane_default_options();
    options.view = screen_shape(shape);
    Outlane *outlane = outlane_create(NULL, 0, &options);
    require(outlane && outlane_open(outlane, file));
    ScreenContent content = {engine_table(outlane)};
    Screen *screen = screen_create(&content, &options.view);
    require(screen);
    Player player;
    player_reset(&player, PLAYER_DEMO, (uint32_t)shape);
    TextAudit told = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        play_frame(outlane, &player, frame);
        if (frame % FRAMES_BETWEEN_LOOKS == 0) {
            screen_draw(screen, engine_state(outlane), &content);
        }
        TextAudit audit = screen_audit(screen);
        if (strcmp(audit.last_fault, told.last_fault) != 0) {
            printf("%s at %dx%d: no room for \"%s\"\n", file.name, upright_width(options.view),
                   upright_height(options.view), audit.last_fault);
        }
        told = audit;
    }
    screen_free(screen);
    outlane_destroy(outlane);
    return told.cut == 0 && told.spilt == 0;
}

int main(void)
{
    bool passed = true;
    for (int table = 0; table < embedded_tables_count; table++) {
        for (int shape = 0; shape < SMALL_SHAPES; shape++) {
            passed &= fits(embedded_tables[table], shape);
        }
    }
    printf("lettering: %s\n", passed ? "nothing was cut short" : "FAILED");
    return passed ? 0 : 1;
}

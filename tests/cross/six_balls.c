/* Writes a state in which six balls have just been put in play, for count-instructions.sh.
 * Usage: six-balls TABLE STATE [SIZE], where a moment of that size, from 1 to 3, begins too. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/inspect.h"
#include "game/rules/run.h"
#include "support/tables.h"

#define BALLS 6
#define START_FRAME 5
#define LAST_FRAME (60 * FRAMES_PER_SECOND)

static int balls_rolling(const PhysicsState *physics)
{
    int count = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        count += physics->balls[i].status == BALL_FREE;
    }
    return count;
}

static bool reach_multiball(Outlane *outlane)
{
    Machine *machine = &engine_state(outlane)->machine;
    const Table *table = engine_table(outlane);
    Player player;
    player_reset(&player, PLAYER_DEMO, 1);
    for (int frame = 0; frame < LAST_FRAME && balls_rolling(&machine->physics) < BALLS; frame++) {
        OutlanePad pad = {.buttons = frame == START_FRAME ? OUTLANE_START : 0};
        if (frame > START_FRAME && machine->game.phase == GAME_BALL) {
            if (physics_balls_in_play(&machine->physics) < BALLS) {
                physics_serve(&machine->physics, table, true);
            }
            pad = player_step(&player, table, machine);
        }
        outlane_step(outlane, &(OutlaneSamples){.pads = {pad}});
    }
    return balls_rolling(&machine->physics) == BALLS;
}

static void celebrate(Outlane *outlane, MomentSize size)
{
    Machine *machine = &engine_state(outlane)->machine;
    Events events = {0};
    int signals[MAX_SIGNALS];
    Run run = run_begin(&machine->game, engine_table(outlane), &machine->physics, &events, signals);
    machine->game.moment = (Moment){0};
    moment_begin(&run, size, (FormattedText){PHRASE_EXTRA_BALL});
    effects_step(&engine_state(outlane)->effects, engine_table(outlane), machine, &events);
}

int main(int argc, char **argv)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    if (argc < 3) {
        fputs("usage: six-balls TABLE STATE [SIZE]\n", stderr);
        return 1;
    }
    OutlaneOptions options = outlane_default_options();
    OutlaneFile file = {argv[1]};
    file.bytes = file_read(file.name, &file.size);
    Outlane *outlane = outlane_create(NULL, 0, &options);
    if (outlane == NULL || !outlane_open(outlane, file) || !reach_multiball(outlane)) {
        fprintf(stderr, "cannot put six balls in play on %s\n", file.name);
        return 1;
    }
    if (argc > 3) {
        celebrate(outlane,
                  (MomentSize)clampi((int)strtol(argv[3], NULL, 10), MOMENT_SMALL, MOMENT_LARGE));
    }
    outlane_save(outlane, state);
    FILE *out = fopen(argv[2], "wb");
    return out == NULL || fwrite(state, sizeof state, 1, out) != 1 || fclose(out) != 0;
}

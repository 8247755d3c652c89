/* Times baking a table's waves, and stepping and mixing its sound through a game and each tune.
 * Usage: sound [TABLE...]; without arguments, the shipped tables. */
#include <stdio.h>
#include <time.h>

#include "autoplay/player.h"
#include "support/listening.h"
#include "support/tables.h"

#define FRAMES (60 * FRAMES_PER_SECOND)

static double microseconds(void) { return 1e6 * (double)clock() / CLOCKS_PER_SEC; }

/* The mean for a frame. The same game played in silence gives the cost to subtract. */
static double time_game(SoundRig *rig, bool heard)
{
    OutlanePlayOptions options = outlane_default_options().play;
    Player player;
    player_reset(&player, PLAYER_REFERENCE, 1);
    machine_init(&rig->machine, rig->table);
    double start = microseconds();
    for (int i = 0; i < FRAMES; i++) {
        if (rig->machine.game.phase == GAME_OVER) {
            machine_start(&rig->machine, rig->table, (uint32_t)i, &rig->events);
        }
        OutlanePad pad = player_step(&player, rig->table, &rig->machine);
        machine_step(&rig->machine, rig->table, &options, pad, (OutlaneSensor){0}, MOTION_ALL,
                     &rig->events);
        sound_rig_run(rig, heard);
        rig->length = rig->events.count = 0;
    }
    return (microseconds() - start) / FRAMES;
}

static double time_tune(SoundRig *rig, int tune)
{
    sound_rig_clear(rig);
    double start = microseconds();
    for (int i = 0; i < FRAMES; i++) {
        sound_rig_play_tune(rig, tune, 1);
        rig->length = 0;
    }
    return (microseconds() - start) / FRAMES;
}

static void time_table(Table *table)
{
    double start = microseconds();
    SoundRig *rig = sound_rig_open(table);
    double baking = microseconds() - start;
    double silent = time_game(rig, false);
    double game = time_game(rig, true) - silent;
    double dearest = 0;
    for (int i = 0; i < table->sound->tunes.count; i++) {
        dearest = fmax(dearest, time_tune(rig, i));
    }
    printf("%-20s baking %5.1f ms; a frame of play %5.1f us, of the dearest tune %5.1f us\n",
           table->name, baking / 1000, game, dearest);
    sound_rig_close(rig);
    table_free(table);
}

int main(int count, char **arguments)
{
    for (int i = 1; i < count; i++) {
        time_table(table_from_file(arguments[i]));
    }
    for (int i = 0; count == 1 && i < embedded_tables_count; i++) {
        time_table(table_from_shipped(i));
    }
    return 0;
}

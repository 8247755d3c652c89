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
static double time_game(Studio *studio, bool heard)
{
    OutlanePlayOptions options = outlane_default_options().play;
    Player player;
    player_reset(&player, PLAYER_REFERENCE, 1);
    machine_init(&studio->machine, studio->table);
    double start = microseconds();
    for (int i = 0; i < FRAMES; i++) {
        if (studio->machine.game.phase == GAME_OVER) {
            machine_start(&studio->machine, studio->table, (uint32_t)i, &studio->events);
        }
        OutlanePad pad = player_step(&player, studio->table, &studio->machine);
        machine_step(&studio->machine, studio->table, &options, pad, (OutlaneSensor){0}, MOTION_ALL,
                     &studio->events);
        studio_run(studio, heard);
        studio->length = studio->events.count = 0;
    }
    return (microseconds() - start) / FRAMES;
}

static double time_tune(Studio *studio, int tune)
{
    studio_clear(studio);
    double start = microseconds();
    for (int i = 0; i < FRAMES; i++) {
        studio_play_tune(studio, tune, 1);
        studio->length = 0;
    }
    return (microseconds() - start) / FRAMES;
}

static void time_table(Table *table)
{
    double start = microseconds();
    Studio *studio = studio_open(table);
    double baking = microseconds() - start;
    double silent = time_game(studio, false);
    double game = time_game(studio, true) - silent;
    double dearest = 0;
    for (int i = 0; i < table->sound->tunes.count; i++) {
        dearest = fmax(dearest, time_tune(studio, i));
    }
    printf("%-20s baking %5.1f ms; a frame of play %5.1f us, of the dearest tune %5.1f us\n",
           table->name, baking / 1000, game, dearest);
    studio_close(studio);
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

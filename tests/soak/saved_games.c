/* Saves the pinned games every few seconds with how each went on, and checks that a build of the
 * engine goes on from those states in the same way. tests/soak/later_release.sh runs the two
 * halves in different builds; without arguments this runs both.
 */
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "support/frontend.h"
#include "support/pinned_game.h"

#define FRAMES_APART 250

typedef struct SavedGame {
    uint8_t state[OUTLANE_STATE_SIZE];
    uint64_t course; /* the hash of the balls and the score until the next state */
} SavedGame;

static uint64_t play_on(const PinnedTable *table, int from)
{
    uint64_t hash = 0;
    for (int frame = from; frame < from + FRAMES_APART; frame++) {
        pinned_game_run_frame(table->seed, frame);
        Status status = frontend_status();
        hash = hash_bytes(status.balls, sizeof status.balls, hash + status.score + status.phase);
    }
    return hash;
}

/* Returns how many states failed. */
static int run_games(const char *path, bool saving)
{
    static SavedGame game;
    FILE *file = fopen(path, saving ? "wb" : "rb");
    int count = 0;
    int failed = !file;
    for (const PinnedTable *table = pinned_tables;
         file && table < pinned_tables + PINNED_TABLE_COUNT; table++) {
        char name[200];
        pinned_table_path(table, name, sizeof name);
        frontend_init();
        frontend.output = 0;
        frontend_load_file(name);
        for (int frame = 0; frame < table->frames; frame += FRAMES_APART, count++) {
            if (saving) {
                frontend_save(game.state);
                game.course = play_on(table, frame);
                failed += fwrite(&game, sizeof game, 1, file) != 1;
            } else if (fread(&game, sizeof game, 1, file) == 1) {
                frontend_restore(game.state);
                failed += play_on(table, frame) != game.course;
            } else {
                failed++;
            }
        }
    }
    if (file) {
        fclose(file);
    }
    frontend_close();
    printf("%s %d states: %d failed\n", saving ? "saved" : "went on from", count, failed);
    return failed;
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        return run_games(argv[2], strcmp(argv[1], "save") == 0) > 0;
    }
    return run_games("build/saved-games", true) > 0 || run_games("build/saved-games", false) > 0;
}

/* Automatic players play every kind of game on every shipped table, and the progress file grows to
 * its limit. It prints what reading and writing that file costs. */
#include "autoplay/player.h"
#include "game/progress/ledger.h"
#include "support/check.h"
#include "support/clock.h"
#include "support/tables.h"

#define GAMES 4
#define MINUTE (60 * FRAMES_PER_SECOND)

/* Two players, until the game ends or that many frames have passed. */
static void play(Machine *machine, const Table *table, GameSetup setup, int frames)
{
    OutlanePlayOptions options = outlane_default_options().play;
    Events events = {0};
    Player player;
    player_reset(&player, PLAYER_DEMO, setup.seed);
    machine_start_game(machine, table, setup, &events);
    game_add_player(&machine->game, &events);
    for (int frame = 0; frame < frames && machine->game.phase != GAME_OVER; frame++) {
        events.count = 0;
        machine_step(machine, table, &options, player_step(&player, table, machine),
                     (OutlaneSensor){0}, MOTION_ALL, &events);
        assert_null(game_fault(&machine->game, &(Place){0}));
    }
}

TEST(timed_and_counted_games_end_and_endless_ones_go_on)
{
    static Machine machine;
    const GameState *game = &machine.game;
    for (int index = 0; index < embedded_tables_count; index++) {
        Table *table = table_from_shipped(index);
        machine_init(&machine, table);
        for (uint32_t seed = 1; seed <= GAMES; seed++) {
            for (GameKind kind = KIND_FIVE_BALLS; kind < KIND_COUNT; kind++) {
                bool endless = game_kind_is_endless(kind);
                play(&machine, table, (GameSetup){kind, .seed = seed}, (endless ? 4 : 90) * MINUTE);
                assert_int_equal(game->phase != GAME_OVER, endless);
                assert_true(game->scores[0] > 0);
                int seconds = (int)(game->earnings.steps / STEPS_PER_SECOND);
                assert_true(kind != KIND_TIMED || seconds >= 2 * TIMED_SECONDS);
                assert_true(!endless || seconds > 100);
            }
        }
        table_free(table);
    }
}

static void time_file(const ProgressStore *store, int games)
{
    static uint8_t file[OUTLANE_PROGRESS_MOST_SIZE];
    ProgressStore read = {0};
    double start = cpu_microseconds();
    size_t size = progress_file_write(store, file, sizeof file);
    double written = cpu_microseconds();
    assert_int_equal(progress_file_read(&read, file, size), OUTLANE_SCORES_READ);
    print_message("%d games: %d KiB, written in %.1f ms and read in %.1f ms\n", games,
                  (int)(size / 1024), (written - start) / 1000,
                  (cpu_microseconds() - written) / 1000);
    assert_int_equal(read.count, store->count);
    assert_memory_equal(read.facts, store->facts, (size_t)read.count * sizeof(Fact));
    progress_store_free(&read);
}

TEST(years_of_games_on_200_tables_fit_and_a_full_file_still_takes_goals)
{
    Table *table = table_from_file("tests/fixtures/progress-1/lasting.pinball");
    ProgressStore store = {0};
    LedgerEntry entry = {.earns_goals = true,
                         .earnings = {.now = {1, .records = {3, 200, 90}, .score = 5000},
                                      .steps = 200 * STEPS_PER_SECOND,
                                      .balls = 3,
                                      .counts_at_all = true,
                                      .finished = true}};
    int games = 0;
    while (!store.refused) {
        table->id_hash = random_scramble((uint32_t)games % 200);
        entry.game_id = random_scramble((uint32_t)++games);
        ledger_enter(&store, table, &entry);
        if (games == 1000 || store.refused) {
            time_file(&store, games);
        }
    }
    assert_true(games > 30000);
    int stars = ledger_totals(&store).stars;
    assert_int_equal(stars, 200 * 2);
    entry.earnings.now.goals = 3;
    ledger_enter(&store, table, &entry);
    assert_int_equal(ledger_totals(&store).stars, stars + 1);
    progress_store_free(&store);
    table_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timed_and_counted_games_end_and_endless_ones_go_on),
        cmocka_unit_test(years_of_games_on_200_tables_fit_and_a_full_file_still_takes_goals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Seeded properties: a game in progress outlives random edits to its table. */
#include <string.h>

#include "autoplay/player.h"
#include "base/text.h"
#include "engine/inspect.h"
#include "support/carried_game.h"
#include "support/check.h"
#include "support/pinned_game.h"
#include "support/press.h"
#include "support/table_edits.h"
#include "support/tables.h"

#define PLAY_EDITS_PER_TABLE 60
#define PRESENTATION_EDITS_PER_TABLE 10
#define FRAMES_PLAYED_ON 400
#define COUNTDOWN_FRAMES (COUNTDOWN_BEATS * COUNTDOWN_BEAT_FRAMES + 1)

static uint8_t saved[OUTLANE_STATE_SIZE];
static char last_error[400];

/* NULL if the table has errors. */
static Outlane *open_tree(const cJSON *tree)
{
    OutlaneOptions options = outlane_default_options();
    Outlane *outlane = outlane_create(NULL, 0, &options);
    char *text = cJSON_PrintUnformatted(tree);
    require(outlane && text);
    bool opened = outlane_open(outlane, (OutlaneFile){"edited", text, strlen(text)});
    free(text);
    if (!opened) {
        text_copy(last_error, sizeof last_error, outlane_next_notice(outlane));
        outlane_destroy(outlane);
    }
    return opened ? outlane : NULL;
}

static void play(Outlane *outlane, uint32_t seed, int frames)
{
    Player player;
    player_reset(&player, PLAYER_DEMO, seed);
    for (int i = 0; i < frames && engine_state(outlane)->shell.in_game; i++) {
        OutlaneSamples samples = {
            .pads = {player_step(&player, engine_table(outlane), &engine_state(outlane)->machine)}};
        outlane_step(outlane, &samples);
    }
}

/* Plays on in a three-player game, now and then starting a mode so that many are met, and saves. */
static void play_and_save(Outlane *outlane, Random *random)
{
    const Table *table = engine_table(outlane);
    const State *state = engine_state(outlane);
    do {
        for (int i = 0;
             i < 3 && (!state->shell.in_game || game_can_add_player(&state->machine.game)); i++) {
            press(outlane, 0, 1);
            press(outlane, OUTLANE_START, 1);
        }
        if (random_below(random, 3) == 0) {
            outlane_probe_mode(outlane,
                               game_mode_name(table, random_below(random, game_mode_count(table))));
        }
        uint32_t seed = random_next(random);
        play(outlane, seed, 200 + random_below(random, 600));
        if (!state->shell.in_game) {
            outlane_reset(outlane);
        }
    } while (state->shell.page != PAGE_PLAYING);
    outlane_save(outlane, saved);
}

/* The game resumes, plays on, and saves states that pass every check on loading. */
static void assert_plays_on(Outlane *edited, uint32_t seed)
{
    static uint8_t later[OUTLANE_STATE_SIZE];
    const State *state = engine_state(edited);
    uint32_t clock = state->machine.game.clock;
    for (int half = 0; half < 2; half++) {
        outlane_save(edited, later);
        assert_true(outlane_load(edited, later, sizeof later, OUTLANE_LOAD_ROLLBACK));
        if (state->shell.page == PAGE_MENU) {
            press(edited, 0, 1);
            press(edited, OUTLANE_B, 1);
            press(edited, 0, COUNTDOWN_FRAMES);
        }
        play(edited, seed, FRAMES_PLAYED_ON / 2);
    }
    assert_true(state->machine.game.clock != clock);
}

static cJSON *open_released(int index)
{
    char path[200];
    pinned_table_path(&pinned_tables[index], path, sizeof path);
    return edits_open(path);
}

/* These hold no names, so the engine must use those that it has kept for release 1's tables. */
static void load_release_1_state(Outlane *outlane, int table, int choice)
{
    const char *const names[] = {"plunger", "mid-ball", table == 0 ? "mode" : "multiball"};
    pinned_state_read(&pinned_tables[table], names[choice % COUNT_OF(names)], saved);
    assert_true(outlane_load(outlane, saved, sizeof saved, OUTLANE_LOAD_ORDINARY));
}

/* Counts, by action and subject, the edits that gave a table without errors. */
static void try_play_edits(int index, int loaded[EDIT_ACTION_COUNT][EDIT_SUBJECT_COUNT],
                           int *multiballs)
{
    Random random = random_seeded((uint32_t)index);
    cJSON *tree = open_released(index);
    Outlane *original = open_tree(tree);
    require(original);
    for (int trial = 0; trial < PLAY_EDITS_PER_TABLE; trial++) {
        if (trial % 5 == 4) {
            load_release_1_state(original, index, trial / 5);
        } else {
            play_and_save(original, &random);
        }
        EditAction action = (EditAction)(trial % EDIT_ACTION_COUNT);
        EditSubject subject = (EditSubject)(trial / EDIT_ACTION_COUNT % EDIT_SUBJECT_COUNT);
        cJSON *changed = cJSON_Duplicate(tree, true);
        edits_change_play(&changed, action, subject, &random);
        /* A second edit that always loads, so that indices shift round the first. */
        edits_change_play(&changed, EDIT_ADD,
                          (EditSubject)random_below(&random, EDIT_SUBJECT_COUNT), &random);
        Outlane *edited = open_tree(changed);
        cJSON_Delete(changed);
        if (edited) {
            loaded[action][subject]++;
            *multiballs += engine_state(original)->machine.game.multiball;
            assert_true(outlane_load(edited, saved, sizeof saved, OUTLANE_LOAD_ORDINARY));
            assert_game_kept(original, edited);
            assert_plays_on(edited, (uint32_t)trial);
            outlane_destroy(edited);
        }
    }
    outlane_destroy(original);
    cJSON_Delete(tree);
}

TEST(nothing_that_still_has_a_name_is_lost_to_an_edit_of_parts_variables_or_modes)
{
    int loaded[EDIT_ACTION_COUNT][EDIT_SUBJECT_COUNT] = {{0}};
    int multiballs = 0;
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        try_play_edits(table, loaded, &multiballs);
    }
    /* An edit that breaks the table tests nothing, so enough of each kind must have loaded. */
    for (int action = 0; action < EDIT_ACTION_COUNT; action++) {
        for (int subject = 0; subject < EDIT_SUBJECT_COUNT; subject++) {
            print_message("%d ", loaded[action][subject]);
            assert_in_range(loaded[action][subject], 5, PLAY_EDITS_PER_TABLE);
        }
    }
    print_message("edits loaded, %d in multiball\n", multiballs);
    assert_true(multiballs >= 10);
}

static void assert_same_course(Outlane *original, Outlane *edited, uint32_t seed)
{
    uint8_t expected[OUTLANE_STATUS_SIZE];
    uint8_t status[OUTLANE_STATUS_SIZE];
    Player player;
    player_reset(&player, PLAYER_DEMO, seed);
    for (int frame = 0; frame < 3 * FRAMES_PLAYED_ON; frame++) {
        outlane_status(original, expected);
        outlane_status(edited, status);
        assert_memory_equal(status, expected, sizeof status);
        OutlaneSamples samples = {.pads = {player_step(&player, engine_table(original),
                                                       &engine_state(original)->machine)}};
        outlane_step(original, &samples);
        outlane_step(edited, &samples);
    }
}

TEST(a_game_goes_on_exactly_after_an_edit_to_words_looks_sound_or_the_order_of_keys)
{
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        Random random = random_seeded((uint32_t)table);
        cJSON *tree = open_released(table);
        Outlane *original = open_tree(tree);
        require(original);
        for (int trial = 0; trial < PRESENTATION_EDITS_PER_TABLE; trial++) {
            outlane_reset(original);
            play_and_save(original, &random);
            cJSON *changed = cJSON_Duplicate(tree, true);
            edits_change_presentation(changed, &random);
            Outlane *edited = open_tree(changed);
            cJSON_Delete(changed);
            if (!edited) {
                check_fail("%s", last_error);
            }
            assert_true(outlane_load(edited, saved, sizeof saved, OUTLANE_LOAD_ORDINARY));
            assert_null(outlane_next_notice(edited));
            assert_same_course(original, edited, (uint32_t)trial);
            outlane_destroy(edited);
        }
        outlane_destroy(original);
        cJSON_Delete(tree);
    }
}

/* The edit changes only a score, so every ball's place is still open, whatever it touches. */
TEST(an_edit_elsewhere_moves_no_ball_at_any_moment_of_real_play)
{
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        Random random = random_seeded((uint32_t)table);
        cJSON *tree = open_released(table);
        Outlane *original = open_tree(tree);
        cJSON *rules = cJSON_GetObjectItem(tree, "rules");
        cJSON_DeleteItemFromObject(rules, "switch_points");
        cJSON_AddNumberToObject(rules, "switch_points", 7);
        Outlane *edited = open_tree(tree);
        require(original && edited);
        const Machine *before = &engine_state(original)->machine;
        for (int moment = 0; moment < 3000; moment++) {
            if (moment % 100 == 0) {
                play_and_save(original, &random);
            }
            play(original, (uint32_t)moment, 1);
            outlane_save(original, saved);
            assert_true(outlane_load(edited, saved, sizeof saved, OUTLANE_LOAD_ORDINARY));
            for (int i = 0; i < MAX_BALLS && before->game.ball_launched; i++) {
                const Ball *was = &before->physics.balls[i];
                const Ball *ball = &engine_state(edited)->machine.physics.balls[i];
                if (ball->status != was->status || ball->at.x != was->at.x ||
                    ball->at.y != was->at.y) {
                    check_fail("%s: the ball at %g, %g was moved", pinned_tables[table].name,
                               (double)was->at.x, (double)was->at.y);
                }
            }
        }
        outlane_destroy(original);
        outlane_destroy(edited);
        cJSON_Delete(tree);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            nothing_that_still_has_a_name_is_lost_to_an_edit_of_parts_variables_or_modes),
        cmocka_unit_test(
            a_game_goes_on_exactly_after_an_edit_to_words_looks_sound_or_the_order_of_keys),
        cmocka_unit_test(an_edit_elsewhere_moves_no_ball_at_any_moment_of_real_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

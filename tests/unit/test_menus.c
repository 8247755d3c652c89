/* The shell's pages, driven by buttons through the engine. */
#include "engine/inspect.h"
#include "shell/menu.h"
#include "support/check.h"
#include "support/tables.h"

#define COUNTDOWN_FRAMES (COUNTDOWN_BEATS * COUNTDOWN_BEAT_FRAMES)

static OutlaneFile files[2];
static Outlane *outlane;
static State *state;
static OutlaneSamples samples;
static int launches;

static void hold(int buttons, int frames)
{
    samples.pads[0].buttons = (uint16_t)buttons;
    for (int frame = 0; frame < frames; frame++) {
        outlane_step(outlane, &samples);
        state = engine_state(outlane);
        for (int i = 0; i < engine_events(outlane)->count; i++) {
            launches += engine_events(outlane)->items[i].type == EVENT_LAUNCH;
        }
    }
}

static void tap(int buttons)
{
    hold(buttons, 1);
    hold(0, 1);
}

static void open_list(int layout)
{
    OutlaneOptions options = outlane_default_options();
    options.play.layout = layout;
    outlane_destroy(outlane);
    outlane = outlane_create(files, COUNT_OF(files), &options);
    require(outlane);
    samples = (OutlaneSamples){0};
    launches = 0;
    hold(0, 1);
}

static void start_game(void)
{
    open_list(OUTLANE_LAYOUT_SHOULDERS);
    tap(OUTLANE_B);
    tap(OUTLANE_START);
    hold(0, 120);
    require(physics_ball_waiting(&state->machine.physics, engine_table(outlane)));
}

static void choose(MenuItem item)
{
    require(state->shell.page == PAGE_MENU);
    while (state->shell.item != item) {
        tap(OUTLANE_DOWN);
    }
    tap(OUTLANE_B);
}

static void finish_game(int players)
{
    start_game();
    for (int i = 1; i < players; i++) {
        tap(OUTLANE_START);
    }
    for (int i = 0; i < players; i++) {
        state->machine.game.scores[i] = 1000000;
    }
    for (int frame = 0; frame < 60000 && state->shell.page == PAGE_PLAYING; frame++) {
        hold(frame % 40 ? 0 : OUTLANE_A, 1);
    }
    require(shell_phase(&state->shell) == PHASE_INITIALS);
}

TEST(the_list_goes_round_and_opens_the_chosen_table_in_attract_mode)
{
    open_list(OUTLANE_LAYOUT_SHOULDERS);
    tap(OUTLANE_L);
    assert_int_equal(state->shell.choice, 1);
    hold(OUTLANE_START, 30);
    assert_string_equal(engine_table(outlane)->id, "test-modern");
    assert_int_equal(state->shell.page, PAGE_ATTRACT);
}

TEST(start_in_the_very_first_frame_begins_a_game_when_it_is_expected)
{
    open_list(OUTLANE_LAYOUT_SHOULDERS);
    require(outlane_open(outlane, files[0]));
    shell_expect_start(&engine_state(outlane)->shell);
    hold(OUTLANE_START, 5);
    assert_int_equal(state->shell.page, PAGE_PLAYING);
    assert_int_equal(state->machine.game.players, 1);
}

TEST(attract_mode_leads_to_a_demo_that_any_button_ends_and_that_scores_nothing)
{
    open_list(OUTLANE_LAYOUT_SHOULDERS);
    tap(OUTLANE_B);
    hold(0, 30 * FRAMES_PER_SECOND);
    assert_int_equal(state->shell.page, PAGE_DEMO);
    assert_int_equal(shell_phase(&state->shell), PHASE_ATTRACT);
    assert_true(state->machine.game.scores[0] > 0);
    tap(OUTLANE_L);
    assert_int_equal(state->shell.page, PAGE_ATTRACT);
    assert_int_equal(physics_balls_in_play(&state->machine.physics), 0);
    assert_int_equal(state->scores.count, 0);
    hold(0, 30 * FRAMES_PER_SECOND);
    tap(OUTLANE_START);
    assert_int_equal(state->owner, OWNER_PEOPLE);
    assert_int_equal(state->machine.game.scores[0], 0);
}

TEST(start_adds_players_until_a_ball_leaves_the_lane_and_then_pauses)
{
    start_game();
    tap(OUTLANE_START);
    assert_int_equal(state->machine.game.players, 2);
    tap(OUTLANE_A);
    hold(0, FRAMES_PER_SECOND);
    tap(OUTLANE_START);
    assert_int_equal(state->machine.game.players, 2);
    assert_int_equal(shell_phase(&state->shell), PHASE_PAUSED);
}

TEST(the_rules_card_pauses_and_resuming_counts_down_with_only_the_flippers_live)
{
    start_game();
    tap(OUTLANE_A);
    hold(0, 10);
    hold(OUTLANE_Y, 1);
    Ball ball = state->machine.physics.balls[0];
    const Table *table = engine_table(outlane);
    const Device *flipper =
        &state->machine.physics
             .devices[table->elements.items[table_element(table, "left_flipper")].slot];
    hold(OUTLANE_L, 30);
    assert_int_equal(state->shell.page, PAGE_RULES);
    assert_near(flipper->position, 0, 0.01);
    hold(OUTLANE_L | OUTLANE_Y, COUNTDOWN_FRAMES);
    assert_near(flipper->position, 1, 0.01);
    assert_memory_equal(&ball.at, &state->machine.physics.balls[0].at, sizeof ball.at);
    hold(OUTLANE_L, 2);
    assert_int_equal(shell_phase(&state->shell), PHASE_PLAYING);
    assert_memory_not_equal(&ball.at, &state->machine.physics.balls[0].at, sizeof ball.at);
}

TEST(a_press_that_leaves_a_menu_never_plunges)
{
    static const int buttons[] = {OUTLANE_B, OUTLANE_A};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        start_game();
        tap(OUTLANE_SELECT);
        hold(buttons[i], 2 * COUNTDOWN_FRAMES);
        hold(0, 60);
        assert_int_equal(state->shell.page, PAGE_PLAYING);
        assert_int_equal(launches, 0);
    }
    tap(OUTLANE_SELECT);
    choose(MENU_RESTART);
    tap(OUTLANE_DOWN);
    hold(OUTLANE_B, 200);
    hold(0, 60);
    assert_int_equal(launches, 0);
    hold(OUTLANE_B, 60);
    hold(0, 10);
    assert_int_equal(launches, 1);
}

TEST(pausing_in_the_middle_of_a_pull_does_not_plunge)
{
    start_game();
    hold(OUTLANE_B, 40);
    hold(OUTLANE_B | OUTLANE_SELECT, 1);
    hold(0, 5);
    tap(OUTLANE_SELECT);
    hold(0, 2 * COUNTDOWN_FRAMES);
    assert_int_equal(launches, 0);
}

TEST(abandoning_a_game_asks_first_and_the_answer_starts_as_no)
{
    static const MenuItem items[] = {MENU_RESTART, MENU_TABLES};
    for (int i = 0; i < COUNT_OF(items); i++) {
        start_game();
        state->machine.game.scores[0] = 500;
        tap(OUTLANE_SELECT);
        choose(items[i]);
        tap(OUTLANE_B);
        assert_int_equal(state->shell.page, PAGE_MENU);
        assert_int_equal(state->machine.game.scores[0], 500);
        tap(OUTLANE_B);
        tap(OUTLANE_R);
        tap(OUTLANE_B);
        assert_int_equal(state->shell.page, items[i] == MENU_TABLES ? PAGE_LIST : PAGE_PLAYING);
        assert_int_equal(state->machine.game.scores[0], 0);
        assert_int_equal(state->scores.count, 0);
    }
}

TEST(every_menu_has_a_way_back_in_either_layout)
{
    static const int ways_back[] = {OUTLANE_A, OUTLANE_SELECT, OUTLANE_START};
    for (int trial = 0; trial < 4 * COUNT_OF(ways_back); trial++) {
        bool playing = trial % 2;
        int back = ways_back[trial / 4];
        open_list(trial / 2 % 2);
        tap(OUTLANE_B);
        tap(playing ? OUTLANE_START : 0);
        tap(OUTLANE_SELECT);
        const MenuItem *items = menu_items(&state->shell, &state->machine.game);
        for (int line = 1; line < MENU_LENGTH - (playing ? 0 : 2); line++) {
            MenuItem item = items[line];
            choose(item);
            assert_int_not_equal(state->shell.page, PAGE_MENU);
            tap(item == MENU_INPUT_TEST && back == OUTLANE_A ? OUTLANE_SELECT : back);
            assert_int_equal(state->shell.page, PAGE_MENU);
        }
        tap(back);
        assert_int_equal(state->shell.page, playing ? PAGE_COUNTDOWN : PAGE_ATTRACT);
    }
}

TEST(the_error_screen_leads_to_the_list)
{
    open_list(OUTLANE_LAYOUT_SHOULDERS);
    assert_false(outlane_open(outlane, (OutlaneFile){"bad", "{", 1}));
    hold(0, 1);
    assert_int_equal(shell_phase(&state->shell), PHASE_ERROR);
    hold(OUTLANE_B, 10);
    assert_int_equal(shell_phase(&state->shell), PHASE_LIST);
}

TEST(the_input_test_is_live_and_leaves_the_game_untouched)
{
    start_game();
    tap(OUTLANE_SELECT);
    choose(MENU_INPUT_TEST);
    bool tilted = false;
    for (int i = 0; i < 30; i++) {
        hold(i % 2 ? OUTLANE_LEFT : OUTLANE_RIGHT, 8);
        tilted |= state->shell.choice > 0;
    }
    hold(OUTLANE_B, 40);
    hold(0, 10);
    assert_true(tilted);
    assert_between(input_readout(&state->shell.probe).last_strike, 0.3, 0.8);
    tap(OUTLANE_SELECT);
    tap(OUTLANE_SELECT);
    hold(0, 2 * COUNTDOWN_FRAMES);
    assert_int_equal(input_readout(&state->machine.input).warnings, 0);
    assert_false(state->machine.game.tilted);
    assert_int_equal(launches, 0);
}

TEST(initials_ignore_the_first_second_and_are_each_players_own)
{
    finish_game(2);
    for (int i = 0; i < INITIALS_DEAF_FRAMES / 2; i++) {
        tap(i % 2 ? OUTLANE_B | OUTLANE_R : OUTLANE_START);
    }
    assert_int_equal(state->shell.signer, 0);
    const int presses[] = {OUTLANE_R, OUTLANE_B, OUTLANE_B, OUTLANE_A,
                           OUTLANE_L, OUTLANE_B, OUTLANE_B};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        tap(presses[i]);
    }
    assert_int_equal(state->shell.signer, 1);
    hold(0, INITIALS_DEAF_FRAMES);
    tap(OUTLANE_START);
    assert_int_equal(state->shell.page, PAGE_RESULTS);
    assert_int_equal(state->scores.count, 2);
    for (int rank = 0; rank < 2; rank++) {
        const Score *score = &state->scores.entries[rank];
        assert_string_equal(score->initials, score->player == 0 ? "B-A" : "P2 ");
    }
}

TEST(a_held_direction_runs_through_the_alphabet)
{
    finish_game(1);
    hold(0, INITIALS_DEAF_FRAMES);
    hold(OUTLANE_R, 15);
    assert_int_equal(state->shell.letters[0], 1);
    hold(OUTLANE_R, 105);
    assert_between(state->shell.letters[0], 18, 26);
}

TEST(any_page_reached_by_mashing_survives_a_save_state)
{
    Random random = random_seeded(3);
    static uint8_t saved[OUTLANE_STATE_SIZE];
    int seen = 0;
    open_list(OUTLANE_LAYOUT_SHOULDERS);
    for (int i = 0; i < 1500; i++) {
        int button = 1 << random_below(&random, 12);
        tap(random_below(&random, 3) || !(button & (OUTLANE_START | OUTLANE_SELECT)) ? button
                                                                                     : OUTLANE_B);
        uint64_t hash = outlane_state_hash(outlane);
        outlane_save(outlane, saved);
        assert_true(outlane_load(outlane, saved, sizeof saved, OUTLANE_LOAD_ROLLBACK));
        assert_int_equal(outlane_state_hash(outlane), hash);
        seen |= 1 << engine_state(outlane)->shell.page;
    }
    assert_between(__builtin_popcount(seen), 8, PAGE_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_goes_round_and_opens_the_chosen_table_in_attract_mode),
        cmocka_unit_test(start_in_the_very_first_frame_begins_a_game_when_it_is_expected),
        cmocka_unit_test(attract_mode_leads_to_a_demo_that_any_button_ends_and_that_scores_nothing),
        cmocka_unit_test(start_adds_players_until_a_ball_leaves_the_lane_and_then_pauses),
        cmocka_unit_test(
            the_rules_card_pauses_and_resuming_counts_down_with_only_the_flippers_live),
        cmocka_unit_test(a_press_that_leaves_a_menu_never_plunges),
        cmocka_unit_test(pausing_in_the_middle_of_a_pull_does_not_plunge),
        cmocka_unit_test(abandoning_a_game_asks_first_and_the_answer_starts_as_no),
        cmocka_unit_test(every_menu_has_a_way_back_in_either_layout),
        cmocka_unit_test(the_error_screen_leads_to_the_list),
        cmocka_unit_test(the_input_test_is_live_and_leaves_the_game_untouched),
        cmocka_unit_test(initials_ignore_the_first_second_and_are_each_players_own),
        cmocka_unit_test(a_held_direction_runs_through_the_alphabet),
        cmocka_unit_test(any_page_reached_by_mashing_survives_a_save_state),
    };
    const char *const paths[] = {"tests/tables/classic.pinball", "tests/tables/modern.pinball"};
    char *texts[COUNT_OF(paths)];
    for (int i = 0; i < COUNT_OF(paths); i++) {
        texts[i] = file_read(paths[i], &files[i].size);
        files[i].name = paths[i];
        files[i].bytes = texts[i];
    }
    int failed = cmocka_run_group_tests_name("menus", tests, NULL, NULL);
    outlane_destroy(outlane);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        free(texts[i]);
    }
    return failed;
}

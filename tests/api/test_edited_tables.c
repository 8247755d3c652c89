/* What becomes of a saved game when its table is edited, case by case. */
#include <string.h>

#include "base/text.h"
#include "engine/inspect.h"
#include "physics/trough.h"
#include "support/check.h"
#include "support/press.h"
#include "support/tables.h"

#define COUNTDOWN_FRAMES (COUNTDOWN_BEATS * COUNTDOWN_BEAT_FRAMES + 1)
#define SCOOP ", {`type`: `scoop`, `name`: `hole`, `at`: [200, 300]}"
#define LOCK ", {`type`: `lock`, `name`: `hole`, `at`: [200, 300], `active`: true}"
#define LANE(name, x) ", {`type`: `rollover`, `name`: `" name "`, `at`: [" #x ", 300]}"
#define LANES LANE("a", 100) LANE("b", 200) LANE("c", 300)

static Outlane *outlane;
static uint8_t saved[OUTLANE_STATE_SIZE];

static void open_text(const char *json)
{
    OutlaneOptions options = outlane_default_options();
    outlane_destroy(outlane);
    outlane = outlane_create(embedded_tables, embedded_tables_count, &options);
    char *text = with_quotes(json);
    bool opened = outlane_open(outlane, (OutlaneFile){"table", text, strlen(text)});
    free(text);
    if (!opened) {
        check_fail("%s", outlane_next_notice(outlane));
    }
}

static void open_table(const char *parts, const char *rules)
{
    char json[2000];
    text_format(json, sizeof json,
                "{`format`: 1, `id`: `one`, `elements`: [{`type`: `cabinet`}, {`type`: "
                "`lower_playfield`}%s], `rules`: {%s}}",
                parts, rules);
    open_text(json);
}

static void tap(uint16_t button)
{
    press(outlane, 0, 1);
    press(outlane, button, 1);
}

static void start(const char *parts, const char *rules)
{
    open_table(parts, rules);
    tap(OUTLANE_START);
    press(outlane, 0, 60);
}

static void place(float x, float y, int frames)
{
    require(outlane_probe_place(outlane, (OutlanePoint){x, y}, (OutlanePoint){0, 0}, NULL));
    press(outlane, 0, frames);
}

static void load(void)
{
    require(outlane_load(outlane, saved, sizeof saved, OUTLANE_LOAD_UNKNOWN));
}

static void edit(const char *parts, const char *rules)
{
    outlane_save(outlane, saved);
    open_table(parts, rules);
    load();
}

static void resume(int frames)
{
    tap(OUTLANE_B);
    press(outlane, 0, COUNTDOWN_FRAMES + frames);
}

static const Machine *machine(void) { return &engine_state(outlane)->machine; }

static int64_t value_of(const char *name)
{
    int64_t value = 0;
    require(outlane_probe_read(outlane, name, &value));
    return value;
}

TEST(the_player_is_told_and_resumes_from_a_pause_with_the_ball_where_it_was)
{
    start("", "");
    tap(OUTLANE_A);
    press(outlane, 0, 10);
    Vec2 at = machine()->physics.balls[0].at;
    require(machine()->game.plunged);
    edit(", {`type`: `post`, `at`: [30, 400]}", "");
    assert_non_null(strstr(outlane_next_notice(outlane), "edited"));
    /* A button that was down when the state was loaded must not dismiss the pause. */
    press(outlane, OUTLANE_B, 200);
    assert_int_equal(shell_phase(&engine_state(outlane)->shell), PHASE_PAUSED);
    assert_true(vec_distance(machine()->physics.balls[0].at, at) == 0);
    resume(10);
    assert_true(vec_distance(machine()->physics.balls[0].at, at) > 1);
}

TEST(new_words_change_no_byte_of_the_game_and_its_sound_goes_on)
{
    static State before;
    start("", "`always`: {`on`: `launch`, `do`: `say GO {score}; show sweep_up; sound knocker`}");
    tap(OUTLANE_A);
    press(outlane, 0, 20);
    before = *engine_state(outlane);
    require(before.machine.game.rules.message_count > 0 && before.audio.voices.count > 0);
    edit("", "`always`: {`on`: `launch`, `do`: `say AWAY {score}; show sweep_up; sound knocker`}");
    const State *after = engine_state(outlane);
    assert_null(outlane_next_notice(outlane));
    assert_int_equal(after->shell.page, PAGE_PLAYING);
    assert_int_equal(after->audio.voices.count, before.audio.voices.count);
    assert_int_equal(after->audio.sequencer.position, before.audio.sequencer.position);
    assert_true(after->camera.top == before.camera.top);
    char shown[200];
    outlane_probe_display(outlane, shown, sizeof shown);
    assert_non_null(strstr(shown, "AWAY"));
}

TEST(a_ball_whose_place_is_now_solid_is_served_again_with_a_ball_save)
{
    static const char *const blocks[] = {
        ", {`type`: `bumper`, `at`: [205, 300]}",
        ", {`type`: `wall`, `path`: `M 100 200 H 300 V 400 H 100 Z`}"};
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        start(LANE("a", 100), "`ball_save`: 0");
        place(100, 280, 20);
        trough_take(&engine_state(outlane)->machine.physics.balls[0]);
        place(200, 300, 0);
        require(machine()->game.ball_launched);
        edit(blocks[i], "`ball_save`: 0");
        resume(60);
        assert_int_equal(physics_balls_in_play(&machine()->physics), 1);
        assert_true(physics_ball_waiting(&machine()->physics, engine_table(outlane)));
        assert_true(machine()->game.save_left >= 10 * STEPS_PER_SECOND);
        assert_int_equal(machine()->game.ball, 1);
    }
}

TEST(a_multiball_keeps_its_balls_and_its_mode_when_the_model_changes)
{
    const char *rules =
        "`modes`: {`frenzy`: {`multiball`: 3}}, `always`: {`on`: `launch`, `do`: `start frenzy`}";
    char json[500];
    start("", rules);
    tap(OUTLANE_A);
    press(outlane, 0, 150);
    outlane_save(outlane, saved);
    text_format(json, sizeof json,
                "{`format`: 1, `id`: `one`, `model`: `mask`, `elements`: [{`type`: `cabinet`}, "
                "{`type`: `lower_playfield`}], `rules`: {%s}}",
                rules);
    open_text(json);
    load();
    resume(300);
    assert_int_equal(physics_balls_in_play(&machine()->physics), 3);
    assert_int_equal(machine()->physics.queued, 0);
    assert_int_equal(value_of("frenzy"), 1);
}

TEST(a_waiting_ball_follows_a_plunger_that_has_moved)
{
    start("", "");
    outlane_save(outlane, saved);
    open_text("{`format`: 1, `id`: `one`, `size`: [600, 1000], `elements`: [{`type`: `cabinet`}, "
              "{`type`: `lower_playfield`}]}");
    load();
    resume(60);
    assert_true(physics_ball_waiting(&machine()->physics, engine_table(outlane)));
    assert_int_equal(physics_balls_in_play(&machine()->physics), 1);
}

TEST(a_locked_ball_moves_with_its_lock_and_returns_to_the_trough_without_it)
{
    start(LOCK, "");
    place(200, 300, 60);
    require(machine()->physics.balls[0].status == BALL_LOCKED);
    edit(LANE("a", 50) ", {`type`: `lock`, `name`: `hole`, `at`: [300, 300], `active`: true}", "");
    resume(30);
    assert_int_equal(machine()->physics.balls[0].status, BALL_LOCKED);
    assert_near(machine()->physics.balls[0].at.x, 300, 0.1);
    edit("", "");
    assert_int_equal(machine()->physics.balls[0].status, BALL_IN_TROUGH);
    assert_int_equal(physics_balls_in_play(&machine()->physics), 1);
}

TEST(a_wait_goes_on_with_its_edited_actions)
{
    start(SCOOP,
          "`variables`: {`v`: 0}, `always`: {`on`: `hole`, `do`: `hold hole 4; wait 2; v = 1`}");
    place(200, 300, 30);
    edit(LANES SCOOP, "`variables`: {`v`: 0}, `always`: [{`on`: `a`, `do`: `wait 1; v = 9`},"
                      "{`on`: `hole`, `do`: `score 5; hold hole 4; wait 2; v = 2`}]");
    resume(60);
    assert_int_equal(value_of("v"), 0);
    press(outlane, 0, 60);
    assert_int_equal(value_of("v"), 2);
    assert_int_equal(machine()->physics.balls[0].status, BALL_HIDDEN);
    press(outlane, 0, 100);
    assert_int_equal(machine()->physics.balls[0].status, BALL_FREE);
}

TEST(a_ball_that_a_removed_wait_would_have_fired_is_let_go)
{
    start(SCOOP, "`always`: {`on`: `hole`, `do`: `activate hole; wait 20; fire hole`}");
    place(200, 300, 30);
    edit(SCOOP, "");
    resume(5);
    assert_int_equal(machine()->physics.balls[0].status, BALL_FREE);
}

/* Rolls a ball over each of those lanes, named by their x. */
static void make_lanes(const char *rules, float first, float second)
{
    start(LANES, rules);
    place(first, 280, 20);
    place(second, 280, 20);
}

TEST(a_set_keeps_its_members_by_name)
{
    make_lanes("`sets`: {`all`: `a b c`}", 100, 200);
    edit(LANES LANE("d", 400), "`sets`: {`all`: `d c b a`}, `variables`: {`v`: 0}, `always`: "
                               "{`on`: `all`, `do`: `v += 1`}");
    assert_int_equal(value_of("all"), 2);
    resume(0);
    place(300, 280, 20);
    place(400, 280, 20);
    assert_int_equal(value_of("v"), 1);
}

TEST(a_set_whose_last_member_is_removed_can_still_be_completed)
{
    make_lanes("`sets`: {`all`: `a b c`}", 100, 200);
    edit(LANES,
         "`sets`: {`all`: `a b`}, `variables`: {`v`: 0}, `always`: {`on`: `all`, `do`: `v += 1`}");
    resume(0);
    place(200, 280, 20);
    assert_int_equal(value_of("v"), 1);
}

TEST(a_sequence_goes_on_after_the_last_step_that_was_made)
{
    make_lanes("`sequences`: {`run`: `a b c`}", 100, 200);
    edit(LANES, "`sequences`: {`run`: `b c a`}");
    assert_int_equal(value_of("run"), 2);
    edit(LANES, "`sequences`: {`run`: `c a b a`}");
    assert_int_equal(value_of("run"), 3);
}

TEST(a_number_survives_a_change_of_its_kind_its_scope_and_its_limit)
{
    open_table("", "`variables`: {`kept`: {`per`: `game`}, `limited`: 0, `timed`: 0}");
    tap(OUTLANE_START);
    tap(OUTLANE_START);
    outlane_probe_write(outlane, "kept", 5);
    outlane_probe_write(outlane, "limited", 50);
    outlane_probe_write(outlane, "timed", 1);
    edit("", "`counters`: {`kept`: {`on`: `switch`, `to`: 9}}, `variables`: {`limited`: {`most`: "
             "20}}, `timers`: {`timed`: 5}");
    assert_int_equal(value_of("kept"), 5);
    assert_int_equal(value_of("limited"), 20);
    assert_int_equal(value_of("timed"), 0);
    engine_state(outlane)->machine.game.player = 1;
    assert_int_equal(value_of("kept"), 5);
    assert_int_equal(value_of("limited"), 0);
}

TEST(a_running_mode_that_gains_a_time_limit_gets_all_of_it)
{
    start("", "`modes`: {`hunt`: {`auto_start`: true}}");
    place(200, 100, 1);
    edit("", "`modes`: {`other`: {`auto_start`: true}, `hunt`: {`seconds`: 1, `pauses`: false}}");
    resume(50);
    assert_int_equal(value_of("hunt"), 1);
    press(outlane, 0, 20);
    assert_int_equal(value_of("hunt"), 0);
}

TEST(a_game_past_its_new_last_ball_ends_with_the_ball_in_play)
{
    start("", "`balls`: 5, `ball_save`: 0, `match`: false");
    engine_state(outlane)->machine.game.ball = 4;
    edit("", "`balls`: 3, `ball_save`: 0, `match`: false");
    edit("", "`balls`: 3, `ball_save`: 0, `match`: false");
    assert_int_equal(machine()->game.ball, 4);
    resume(0);
    assert_non_null(outlane_draw(outlane).pixels);
    place(238, 700, 600);
    assert_int_equal(machine()->game.phase, GAME_OVER);
}

TEST(a_game_reached_through_the_list_outlives_an_edit_of_the_content)
{
    open_table("", "");
    tap(OUTLANE_SELECT);
    tap(OUTLANE_UP);
    tap(OUTLANE_B);
    tap(OUTLANE_RIGHT);
    tap(OUTLANE_B);
    tap(OUTLANE_START);
    uint64_t id_hash = engine_table(outlane)->id_hash;
    require(strcmp(engine_table(outlane)->id, "one") != 0);
    edit(LANES, "");
    assert_int_equal(engine_table(outlane)->id_hash, id_hash);
    assert_int_equal(engine_state(outlane)->shell.page, PAGE_PLAYING);
}

TEST(an_edit_ends_a_demo_and_says_nothing)
{
    open_table("", "");
    press(outlane, 0, 20 * FRAMES_PER_SECOND);
    require(engine_state(outlane)->shell.page == PAGE_DEMO);
    edit(LANES, "");
    assert_int_equal(engine_state(outlane)->shell.page, PAGE_ATTRACT);
    assert_int_equal(physics_balls_in_play(&machine()->physics), 0);
    assert_null(outlane_next_notice(outlane));
}

#define PART(keys) ", {`type`: `saucer`, `name`: `hole`, `at`: [200, 300]" keys "}"
#define RULE(keys) "`variables`: {`v`: 0}, `always`: {`on`: `hole`, " keys "}"

TEST(each_change_to_play_gives_another_play_hash)
{
    static const char *const tables[][2] = {
        {PART(""), ""},
        {PART(", `delay`: 2"), ""},
        {PART(", `heading`: 170"), ""},
        {PART(", `active`: true"), ""},
        {PART("") ", {`type`: `post`, `at`: [99, 99]}", ""},
        {PART("") ", {`type`: `post`, `at`: [99, 99], `material`: `flipper`}", ""},
        {", {`type`: `post`, `at`: [99, 99]}" PART(""), ""},
        {PART("") ", {`type`: `subway`, `at`: [99, 99], `exit`: `hole`}", ""},
        {PART(""), "`balls`: 5"},
        {PART(""), "`ball_save`: 3"},
        {PART(""), "`switch_points`: 3"},
        {PART(""), "`bonus`: {`label`: `A`, `points`: 5}"},
        {PART(""), "`counters`: {`v`: {`on`: `hole`, `to`: 2}}"},
        {PART(""), "`counters`: {`v`: {`on`: `hole`, `to`: 3}}"},
        {PART(""), "`counters`: {`v`: {`on`: `hole.eject`, `to`: 3}}"},
        {PART(""), RULE("`do`: `v += 1`")},
        {PART(""), RULE("`do`: `v += 2`")},
        {PART(""), RULE("`do`: `v -= 2`")},
        {PART(""), RULE("`do`: `bonus -= 2`")},
        {PART(""), RULE("`do`: `wait 1; v += 1`")},
        {PART(""), RULE("`do`: `v += 1`, `if`: `ball > 1`")},
        {PART(""), RULE("`do`: `v += 1`, `block`: true")},
        {PART(""), RULE("`do`: `if ball > 1: v += 1; score 5`")},
        {PART(""), RULE("`do`: [`if ball > 1: v += 1`, `score 5`]")},
        {PART(""), RULE("`do`: `if random(2): say HI`")},
        {PART(""), RULE("`do`: `say HI`")},
        {PART(""), "`always`: {`while`: `ball > 1`, `activate`: `hole`}"},
        {PART(""), "`always`: {`while`: `ball > 1`, `deactivate`: `hole`}"},
    };
    uint64_t hashes[COUNT_OF(tables)];
    for (int i = 0; i < COUNT_OF(tables); i++) {
        open_table(tables[i][0], tables[i][1]);
        hashes[i] = engine_table(outlane)->names->play_hash;
        for (int earlier = 0; earlier < i; earlier++) {
            if (hashes[earlier] == hashes[i]) {
                check_fail("tables %d and %d have one play hash", earlier, i);
            }
        }
    }
}

TEST(a_waiting_players_locked_ball_comes_back_with_or_without_an_edit)
{
    static const char *const lock = ", {`type`: `lock`, `at`: [237, 240], `active`: true}";
    static const char *const post_and_moved_lock =
        ", {`type`: `post`, `at`: [30, 400]}, {`type`: `lock`, `at`: [137, 240], `active`: true}";
    for (int edited = 0; edited < 2; edited++) {
        start(lock, "`ball_save`: 0");
        tap(OUTLANE_START);
        place(237, 240, 60);
        place(237, 790, 180);
        require(machine()->game.player == 1);
        edit(edited ? post_and_moved_lock : lock, "`ball_save`: 0");
        if (edited) {
            resume(1);
        }
        place(237, 790, 180);
        const Ball *ball = &machine()->physics.balls[0];
        assert_true(machine()->game.player == 0 && ball->status == BALL_LOCKED);
        assert_near(ball->at.x, edited ? 137 : 237, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_is_told_and_resumes_from_a_pause_with_the_ball_where_it_was),
        cmocka_unit_test(new_words_change_no_byte_of_the_game_and_its_sound_goes_on),
        cmocka_unit_test(a_ball_whose_place_is_now_solid_is_served_again_with_a_ball_save),
        cmocka_unit_test(a_multiball_keeps_its_balls_and_its_mode_when_the_model_changes),
        cmocka_unit_test(a_waiting_ball_follows_a_plunger_that_has_moved),
        cmocka_unit_test(a_locked_ball_moves_with_its_lock_and_returns_to_the_trough_without_it),
        cmocka_unit_test(a_wait_goes_on_with_its_edited_actions),
        cmocka_unit_test(a_ball_that_a_removed_wait_would_have_fired_is_let_go),
        cmocka_unit_test(a_set_keeps_its_members_by_name),
        cmocka_unit_test(a_set_whose_last_member_is_removed_can_still_be_completed),
        cmocka_unit_test(a_sequence_goes_on_after_the_last_step_that_was_made),
        cmocka_unit_test(a_number_survives_a_change_of_its_kind_its_scope_and_its_limit),
        cmocka_unit_test(a_running_mode_that_gains_a_time_limit_gets_all_of_it),
        cmocka_unit_test(a_game_past_its_new_last_ball_ends_with_the_ball_in_play),
        cmocka_unit_test(a_game_reached_through_the_list_outlives_an_edit_of_the_content),
        cmocka_unit_test(an_edit_ends_a_demo_and_says_nothing),
        cmocka_unit_test(each_change_to_play_gives_another_play_hash),
        cmocka_unit_test(a_waiting_players_locked_ball_comes_back_with_or_without_an_edit),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    outlane_destroy(outlane);
    return failed;
}

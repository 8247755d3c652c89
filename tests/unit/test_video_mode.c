/* Modes that hold the ball, their pictures, and the automatic players in them. */
#include <string.h>

#include "engine/inspect.h"
#include "game/prompts.h"
#include "playtest/playtest.h"
#include "support/machine_rig.h"
#include "support/press.h"
#include "support/refusal.h"
#include "support/screens.h"
#include "support/tables.h"
#include "video/panels/action_prompt.h"
#include "video/panels/large_picture.h"
#include "video/screen/screen.h"

#define SCOOP_AT vec(237, 300)
#define SCOOP ", {`type`: `scoop`, `name`: `scoop`, `at`: [237, 300]}"
#define CHOICE                                                                                     \
    "{`timers`: {`other`: {`seconds`: 9, `auto_start`: true}}, `variables`: {`ticks`: 0},"         \
    "`always`: {`on`: `scoop`, `do`: `start choice`}, `modes`: {`choice`: {`holds`: `scoop`,"      \
    "`seconds`: 50, `timers`: {`t`: {`seconds`: 0.05, `repeat`: true, `auto_start`: true}},"       \
    "`rules`: [{`on`: `t`, `do`: `ticks += 1`}, {`on`: `action_button`, `do`: `stop`}]}}}"

static const char *with_sections(const char *sections)
{
    static char text[4000];
    text_format(text, sizeof text,
                "{`format`: 2, `model`: `modern`, `elements`: [{`type`: `cabinet`}, {`type`: "
                "`lower_playfield`}" SCOOP "], %s}",
                sections);
    return text;
}

/* The last example in docs/display.md. */
static const char *driving_table(void)
{
    size_t size;
    char *page = file_read("docs/display.md", &size);
    char *start = strstr(page, "\"display\": {\"style\": \"dots\", \"pictures\"");
    require(start);
    *strstr(start, "```") = '\0';
    const char *text = with_sections(start);
    free(page);
    return text;
}

static void drop_in(MachineRig *rig)
{
    machine_place(&rig->machine, rig->table, SCOOP_AT, vec(0, 0), NONE);
    machine_rig_await(rig, EVENT_HIT, 1);
}

TEST(a_mode_holds_the_ball_through_its_own_time_and_no_other)
{
    MachineRig *rig = machine_rig(SCOOP, CHOICE);
    drop_in(rig);
    int save_left = rig->machine.game.save_left;
    machine_rig_wait(rig, 49);
    assert_true(rig->seen[EVENT_BALL_SEARCH] == 0 && rig->seen[EVENT_EJECT] == 0);
    assert_true(machine_rig_value(rig, "other") && rig->machine.game.save_left == save_left);
    assert_int_equal(machine_rig_value(rig, "ticks"), 49 * 20);
    assert_near(machine_rig_await(rig, EVENT_EJECT, 2), 1, 0.1);
    machine_rig_free(rig);
}

TEST(a_tilt_lets_the_ball_go_and_a_timed_game_is_charged_for_it)
{
    MachineRig *rig = machine_rig(SCOOP, CHOICE);
    machine_start_game(&rig->machine, rig->table, (GameSetup){KIND_TIMED}, &rig->events);
    machine_rig_wait(rig, 0.1f);
    drop_in(rig);
    machine_rig_wait(rig, 10.5f);
    assert_int_equal(game_seconds_left(&rig->machine.game), TIMED_SECONDS - 10);
    machine_rig_tilt(rig);
    machine_rig_wait(rig, 0.2f);
    assert_int_equal(rig->seen[EVENT_EJECT], 1);
    machine_rig_free(rig);
}

/* Returns the frames for which the mode ran. */
static int play_mode(MachineRig *rig, PlayerStyle style, uint32_t seed, const char *mode)
{
    Player player;
    player_reset(&player, style, seed);
    rig->pad.buttons = 0;
    machine_start(&rig->machine, rig->table, seed, &rig->events);
    machine_rig_wait(rig, 0.1f);
    drop_in(rig);
    int frames = 0;
    for (; machine_rig_value(rig, mode); frames++) {
        rig->pad = player_step(&player, rig->table, &rig->machine);
        machine_rig_step(rig);
    }
    return frames;
}

TEST(players_get_through_a_choice_that_gives_no_hint)
{
    MachineRig *rig = machine_rig(SCOOP, CHOICE);
    for (int style = PLAYER_REFERENCE; style <= PLAYER_SEESAW; style++) {
        if (style != PLAYER_RHYTHM && style != PLAYER_SEESAW) {
            assert_in_range(play_mode(rig, (PlayerStyle)style, (uint32_t)style, "choice"),
                            2 * FRAMES_PER_SECOND - 1, 10 * FRAMES_PER_SECOND);
        }
    }
    machine_rig_free(rig);
}

TEST(hints_let_the_skilled_player_drive_best)
{
    MachineRig *rig = machine_rig_on(table_from_text(driving_table()), 1);
    const PlayerStyle styles[] = {PLAYER_IDLE, PLAYER_CASUAL, PLAYER_SKILLED};
    int64_t totals[COUNT_OF(styles)] = {0};
    for (int i = 0; i < COUNT_OF(styles); i++) {
        for (uint32_t seed = 0; seed < 8; seed++) {
            play_mode(rig, styles[i], seed, "drive");
            totals[i] += rig->machine.game.scores[0];
        }
    }
    print_message("idle %lld, casual %lld, skilled %lld\n", (long long)totals[0] / 8,
                  (long long)totals[1] / 8, (long long)totals[2] / 8);
    assert_true(totals[0] < totals[1] && totals[1] < totals[2]);
    machine_rig_free(rig);
}

TEST(the_skilled_player_catches_a_falling_ball_with_a_magnet_and_ignores_a_rising_one)
{
    MachineRig *rig = machine_rig(
        ", {`type`: `magnet`, `name`: `magnet`, `at`: [237, 400], `radius`: 45, `active`: false}",
        "{`always`: [{`press`: `action`, `near`: `magnet`}, {`while`: `action_button`, `activate`: "
        "`magnet`}]}");
    for (int trial = 0; trial < 6; trial++) {
        bool falls = trial > 0;
        Player player;
        player_reset(&player, PLAYER_SKILLED, (uint32_t)trial);
        machine_start(&rig->machine, rig->table, 1, &rig->events);
        machine_rig_wait(rig, 0.1f);
        int slot = game_place_ball(&rig->machine.game, rig->table, &rig->machine.physics,
                                   vec(237, falls ? 250 : 500), vec(0, falls ? 300 : -900), NONE,
                                   &rig->events);
        bool pulled = false;
        for (int frame = 0; frame < (falls ? 40 : 12); frame++) {
            rig->pad = player_step(&player, rig->table, &rig->machine);
            machine_rig_step(rig);
            pulled |= machine_rig_device(rig, "magnet")->active &&
                      rig->machine.physics.balls[slot].at.y < 400;
        }
        assert_int_equal(pulled, falls);
    }
    machine_rig_free(rig);
}

static bool is_bright(Surface screen, int x, int y) { return surface_row(screen, y)[x] >> 11 > 24; }

/* At 320x240, where stage dot (64, 16) is and the pixels to a dot: following, then in perspective.
 */
static bool car_is_in_lane(Surface screen, int camera, int lane)
{
    static const struct {
        int x, y, pitch;
    } stages[] = {{110, 119, 2}, {160, 155, 3}};
    int pitch = stages[camera].pitch;
    return is_bright(screen, stages[camera].x + pitch * (28 - 64),
                     stages[camera].y + pitch * (14 + 11 * lane - 16));
}

TEST(the_large_picture_follows_a_button_in_its_frame_and_leaves_no_trace)
{
    for (int camera = 0; camera <= 1; camera++) {
        OutlaneOptions options = outlane_default_options();
        options.view.width = 320;
        options.view.height = 240;
        options.view.camera = camera ? OUTLANE_CAMERA_PLAYER : OUTLANE_CAMERA_FOLLOW;
        char *text = with_quotes(driving_table());
        Outlane *outlane = outlane_create(NULL, 0, &options);
        require(outlane && outlane_open(outlane, (OutlaneFile){"drive", text, strlen(text)}));
        State *state = engine_state(outlane);
        ScreenContent content = {engine_table(outlane)};
        Screen *kept = screen_create(&content, &options.view);
        Screen *fresh = screen_create(&content, &options.view);
        require(kept && fresh);
        press(outlane, OUTLANE_START, 1);
        press(outlane, 0, 30);
        machine_place(&state->machine, content.table, SCOOP_AT, vec(0, 0), NONE);
        press(outlane, 0, 3);
        for (int frame = 0; frame < 4; frame++) {
            outlane_step(outlane, &(OutlaneSamples){.pads = {{frame % 2 ? OUTLANE_R : OUTLANE_L}}});
            Surface screen = screen_draw(kept, state, &content);
            assert_true(car_is_in_lane(screen, camera, frame % 2) &&
                        !car_is_in_lane(screen, camera, !(frame % 2)));
        }
        while (game_awaits_buttons(&state->machine.game, content.table, &state->machine.physics)) {
            press(outlane, 0, 1);
        }
        Surface after = screen_draw(kept, state, &content);
        assert_memory_equal(after.pixels, screen_draw(fresh, state, &content).pixels,
                            sizeof *after.pixels * after.pitch * after.height);
        screen_free(kept);
        screen_free(fresh);
        outlane_destroy(outlane);
        free(text);
    }
}

TEST(a_layers_values_are_kept_in_range_whatever_its_expressions_give)
{
    MachineRig *rig = machine_rig_on(
        table_from_text(with_sections(
            "`display`: {`pictures`: {`p`: [{`frames`: [[`#`], [`1`], [`2`]], `tile`: 4, `at`: [0, "
            "0],"
            "`frame`: `0 - 4`, `x`: `9B`, `y`: `0 - 9B`, `count`: `9B`}, {`text`: `{1 / "
            "score}:{ball}`},"
            "{`effect`: `rings`, `while`: `score`}]}}, `rules`: {`always`: {`picture`: `p`}}")),
        1);
    PictureValues values;
    require(prompts_picture(&rig->machine, rig->table, &values));
    const LayerValues *first = &values.layers[0];
    assert_true(first->frame == 2 && first->x == FAR_OFF_STAGE && first->y == -FAR_OFF_STAGE);
    assert_true(first->count == STAGE_WIDTH && !values.layers[2].shown);
    assert_string_equal(values.layers[1].text, "0:1");
    machine_rig_free(rig);
}

TEST(mistakes_get_a_reason)
{
    const char *const cases[][2] = {
        {"`rules`: {`modes`: {`m`: {`holds`: `scoop`}}}", "to have \"seconds\""},
        {"`rules`: {`modes`: {`m`: {`holds`: `scoop`, `seconds`: 121}}}", "120 at most"},
        {"`rules`: {`modes`: {`m`: {`holds`: `left_flipper`, `seconds`: 9}}}", "expected a saucer"},
        {"`rules`: {`always`: {`on`: `scoop`, `do`: `swallow left_flipper`}}", "expected a saucer"},
        {"`rules`: {`always`: {`goal`: `G`, `near`: `scoop`}}", "\"press\" to go with"},
        {"`rules`: {`always`: {`press`: `left`, `near`: `scop`}}", "scoop"},
        {"`rules`: {`always`: {`picture`: `p`}}", "picture"},
        {"`display`: {`style`: `reels`, `pictures`: {`p`: [{`text`: `A`}]}}", "\"style\" dots"},
        {"`display`: {`pictures`: {`p`: [{`text`: `{lane}`}]}}", "lane"},
        {"`display`: {`pictures`: {`p`: [{`text`: `A`, `x`: `random(2)`}]}}", "only in an action"},
        {"`display`: {`pictures`: {`p`: [{`text`: `A`, `frame`: 1}]}}", "\"frames\" to go with"},
        {"`display`: {`pictures`: {`p`: [{`frames`: [[`#`]], `count`: 2}]}}", "\"tile\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(with_sections(cases[i][0]), cases[i][1]);
    }
}

static bool is_clear_of(Rect a, Rect b) { return rect_empty(rect_overlap(a, b)); }

TEST(the_large_picture_leaves_the_score_the_goal_and_the_prompt_in_view_on_every_screen)
{
    Table *table = table_from_file("tables/b-side.pinball");
    for (int trial = 0; trial < 3 * SCREEN_SHAPES; trial++) {
        int width = upright_width(screen_shape(trial / 3));
        int height = upright_height(screen_shape(trial / 3));
        Layout layout = layout_plan(table, width, height, trial % 3);
        Skin skin;
        FieldView view = {.layout = &layout,
                          .skin = &skin,
                          .surface = {NULL, layout.field.width, layout.field.height}};
        ActionPrompt prompt = {0};
        LargePicture large = {0};
        require(skin_create(&skin, table, layout_unit(width, height), false));
        require(action_prompt_create(&prompt, table, &view));
        int top = action_prompt_top(&prompt, &view);
        require(large_picture_create(&large, table, &view, (Rect){0, 0, width, top}));
        if (!is_clear_of(large.place, layout.score_box) ||
            !is_clear_of(large.place, layout.panes[PANE_GOAL]) ||
            large.place.y + large.place.height > top || large.window.height < 2 * STAGE_HEIGHT) {
            check_fail("%dx%d, camera %d: %d high at row %d", width, height, trial % 3,
                       large.window.height, large.place.y);
        }
        large_picture_free(&large);
        action_prompt_free(&prompt);
        skin_free(&skin);
    }
    table_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mode_holds_the_ball_through_its_own_time_and_no_other),
        cmocka_unit_test(a_tilt_lets_the_ball_go_and_a_timed_game_is_charged_for_it),
        cmocka_unit_test(players_get_through_a_choice_that_gives_no_hint),
        cmocka_unit_test(hints_let_the_skilled_player_drive_best),
        cmocka_unit_test(
            the_skilled_player_catches_a_falling_ball_with_a_magnet_and_ignores_a_rising_one),
        cmocka_unit_test(the_large_picture_follows_a_button_in_its_frame_and_leaves_no_trace),
        cmocka_unit_test(a_layers_values_are_kept_in_range_whatever_its_expressions_give),
        cmocka_unit_test(mistakes_get_a_reason),
        cmocka_unit_test(
            the_large_picture_leaves_the_score_the_goal_and_the_prompt_in_view_on_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

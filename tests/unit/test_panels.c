/* What the panels and aids show during play, on real pictures of release 1's tables. */
#include <string.h>

#include "engine/inspect.h"
#include "game/rules/run.h"
#include "support/check.h"
#include "support/pinned_game.h"
#include "support/press.h"
#include "support/tables.h"
#include "video/panels/inset.h"
#include "video/projection/player_view.h"
#include "video/screen/table_view.h"

#define CAMERAS 3

/* One table on one screen. */
static struct {
    Outlane *outlane;
    const Table *table;
    State *state;
    OutlaneViewOptions options;
    Layout layout;
    Skin skin;
    Surface picture, before, cards;
    Letters *letters;
    TableView *view;
} rig;

static void close_view(void)
{
    table_view_free(rig.view);
    rig.view = NULL;
    letters_free(rig.letters);
    rig.letters = NULL;
    skin_free(&rig.skin);
    surface_free(&rig.picture);
    surface_free(&rig.before);
    surface_free(&rig.cards);
}

/* With two players, and the first ball at the plunger. */
static void open_table(const char *name)
{
    char path[200];
    size_t size;
    text_format(path, sizeof path, "tests/fixtures/release-1/%s.pinball", name);
    char *text = file_read(path, &size);
    OutlaneOptions options = outlane_default_options();
    close_view();
    outlane_destroy(rig.outlane);
    rig.outlane = outlane_create(NULL, 0, &options);
    require(rig.outlane && outlane_open(rig.outlane, (OutlaneFile){name, text, size}));
    free(text);
    rig.table = engine_table(rig.outlane);
    rig.state = engine_state(rig.outlane);
    rig.options = options.view;
    for (int player = 0; player < 2; player++) {
        press(rig.outlane, OUTLANE_START, 1);
        press(rig.outlane, 0, FRAMES_PER_SECOND);
    }
}

static void open_view(int width, int height, int camera)
{
    close_view();
    bool follows = camera == OUTLANE_CAMERA_PLAYER && !player_view_suits(rig.table);
    rig.layout = layout_plan(rig.table, width, height, follows ? OUTLANE_CAMERA_FOLLOW : camera);
    rig.picture = surface_create(width, height);
    rig.before = surface_create(width, height);
    rig.cards = surface_create(width, height);
    require(skin_create(&rig.skin, rig.table, layout_unit(width, height), false));
    rig.letters = letters_create(rig.skin.glyphs);
    require(rig.letters);
    rig.view = table_view_create(rig.table, &rig.layout, &rig.skin, &rig.options, rig.picture,
                                 rig.cards, rig.letters);
    require(rig.view);
    table_view_draw(rig.view, rig.state, true);
}

static int changed_in(Rect area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            count += surface_row(rig.before, y)[x] != surface_row(rig.picture, y)[x];
        }
    }
    return count;
}

static void draw_both(const State *first, const State *second)
{
    table_view_draw(rig.view, first, false);
    brush_copy(rig.before, rig.picture, 0, 0, 0);
    table_view_draw(rig.view, second, false);
}

static void assert_shown_only_in(Pane pane, const State *other)
{
    draw_both(rig.state, other);
    int there = changed_in(rig.layout.panes[pane]);
    assert_true(there > 0);
    assert_int_equal(changed_in(surface_rect(rig.picture)), there);
}

/* Starts the first mode that has a title and a timer, and returns it. */
static const RuleObject *start_timed_mode(void)
{
    const Rules *rules = rig.table->rules;
    Machine *machine = &rig.state->machine;
    for (int i = 0; i < rules->mode_objects.count; i++) {
        const RuleObject *mode = rules->objects.items[rules->mode_objects.items[i]];
        Events events = {0};
        if (mode->steps > 0 && *mode->title) {
            require(
                game_start_mode(&machine->game, rig.table, &machine->physics, mode->name, &events));
            return mode;
        }
    }
    check_fail("no timed mode");
}

static void check_four_facts(const RuleObject *mode)
{
    static State other;
    GameState *game = &other.machine.game;
    other = *rig.state;
    game->scores[0] += 10;
    assert_shown_only_in(PANE_SCORE, &other);
    other = *rig.state;
    game->ball++;
    assert_shown_only_in(PANE_STATUS, &other);
    other = *rig.state;
    game->rules.outputs.goal = (FormattedText){PHRASE_BALL_SAVED};
    assert_shown_only_in(PANE_GOAL, &other);
    other = *rig.state;
    object_cells(game, mode)[CELL_LEFT] -= 2 * STEPS_PER_SECOND;
    assert_shown_only_in(PANE_GOAL, &other);
}

TEST(score_ball_goal_and_timer_each_show_in_one_place_even_during_a_message)
{
    static const int sizes[][2] = {{320, 240}, {240, 320}, {480, 272}, {540, 960}};
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        open_table(pinned_tables[table].name);
        press(rig.outlane, OUTLANE_A, 1);
        press(rig.outlane, 0, FRAMES_PER_SECOND);
        const RuleObject *mode = start_timed_mode();
        RulesState *rules = &rig.state->machine.game.rules;
        rules->messages[0] = (Message){{PHRASE_BALL_SAVED}, NONE};
        for (int view = 0; view < CAMERAS * COUNT_OF(sizes); view++) {
            open_view(sizes[view / CAMERAS][0], sizes[view / CAMERAS][1], view % CAMERAS);
            for (uint8_t messages = 0; messages < 2; messages++) {
                rules->message_count = messages;
                check_four_facts(mode);
            }
        }
    }
}

TEST(a_waiting_players_score_shows_in_its_pane_or_in_turn_on_the_display)
{
    static const int sizes[][2] = {{320, 240}, {240, 320}, {480, 272}, {360, 360}};
    static State other;
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        open_table(pinned_tables[table].name);
        GameState *game = &rig.state->machine.game;
        game->launched = true;
        game->rules.message_count = 0;
        for (int view = 0; view < CAMERAS * COUNT_OF(sizes); view++) {
            open_view(sizes[view / CAMERAS][0], sizes[view / CAMERAS][1], view % CAMERAS);
            int changed = 0;
            for (uint32_t second = 0; second < 12; second += 3) {
                game->clock = second * STEPS_PER_SECOND;
                other = *rig.state;
                other.machine.game.scores[1] = 7000;
                draw_both(rig.state, &other);
                changed += changed_in(surface_rect(rig.picture));
            }
            assert_true(changed > 0);
        }
    }
}

/* A demo gets none of them, so it shows the bare table. */
TEST(no_hint_gauge_or_warning_covers_the_flippers)
{
    static const int sizes[][2] = {{320, 240}, {240, 320}, {640, 480}, {360, 360}};
    static State bare;
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        open_table(pinned_tables[table].name);
        bare = *rig.state;
        for (int nudge = 0; input_readout(&rig.state->machine.input).tilt < 0.5f; nudge++) {
            require(nudge < 100);
            press(rig.outlane, nudge % 2 ? OUTLANE_LEFT : OUTLANE_RIGHT, 4);
        }
        bare.machine.input = rig.state->machine.input;
        *rig.state = bare;
        bare.shell.page = PAGE_DEMO;
        for (int view = 0; view < CAMERAS * COUNT_OF(sizes); view++) {
            open_view(sizes[view / CAMERAS][0], sizes[view / CAMERAS][1], view % CAMERAS);
            draw_both(&bare, rig.state);
            assert_true(changed_in(rig.layout.field) > 1000);
            assert_int_equal(changed_in(rig.layout.flippers), 0);
        }
    }
}

TEST(a_paused_game_is_not_drawn_again_until_something_changes)
{
    static State other;
    for (int view = 0; view < 2 * CAMERAS; view++) {
        open_table(view % 2 ? "tidepool" : "night-freight");
        open_view(320, 240, view / 2);
        press(rig.outlane, OUTLANE_SELECT, 1);
        assert_true(table_view_draw(rig.view, rig.state, false)->count > 0);
        for (int frame = 0; frame < 4 * FRAMES_PER_SECOND; frame++) {
            press(rig.outlane, 0, 1);
            assert_int_equal(table_view_draw(rig.view, rig.state, false)->count, 0);
        }
        brush_copy(rig.before, rig.picture, 0, 0, 0);
        table_view_draw(rig.view, rig.state, true);
        assert_int_equal(changed_in(surface_rect(rig.picture)), 0);
        other = *rig.state;
        other.machine.game.scores[0] = 12345;
        draw_both(rig.state, &other);
        assert_true(changed_in(rig.layout.panes[PANE_SCORE]) > 0);
    }
}

static void put_ball(State *state, int slot, Vec2 at, int layer)
{
    state->machine.physics.balls[slot] =
        (Ball){.at = at, .status = BALL_FREE, .layer = (int16_t)layer, .holder = NONE};
}

/* The camera stays with a ball at the main flippers, while another moves at an upper one. */
TEST(in_multiball_a_ball_at_an_upper_flipper_can_be_seen)
{
    static const int sizes[][2] = {{640, 480}, {320, 240}, {854, 480}, {400, 480}};
    static State moved;
    open_table("deep-field");
    const Element *upper = NULL;
    for (int i = 0; i < rig.table->elements.count; i++) {
        const Element *element = &rig.table->elements.items[i];
        if (element->type == ELEMENT_FLIPPER && (!upper || element->at.y < upper->at.y)) {
            upper = element;
        }
    }
    require(upper);
    put_ball(rig.state, 0, vec(200, rig.state->camera.rig.flippers - 80), 0);
    put_ball(rig.state, 1, vec_add(upper->at, vec(0, -30)), upper->layer);
    rig.state->camera.top = rig.state->camera.rig.rest;
    moved = *rig.state;
    moved.machine.physics.balls[1].at.y -= 30;
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        open_view(sizes[size][0], sizes[size][1], OUTLANE_CAMERA_FOLLOW);
        draw_both(rig.state, &moved);
        float radius = physics_ball_radius(rig.table) * rig.layout.scale;
        assert_true((float)changed_in(surface_rect(rig.picture)) > 4 * radius * radius);
    }
}

/* From a cradle, each major shot of a pixel-art table is in view, or else in the inset when lit. */
TEST(pixel_art_shows_what_its_arrows_point_at)
{
    static const int sizes[][2] = {{640, 480}, {320, 240}, {480, 320}, {720, 720}, {1280, 720}};
    open_table("tidepool");
    CameraState *camera = &rig.state->camera;
    camera->top = camera->rig.rest;
    uint16_t *urgency = rig.state->machine.game.rules.outputs.urgency;
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        Layout layout =
            layout_plan(rig.table, sizes[size][0], sizes[size][1], OUTLANE_CAMERA_FOLLOW);
        FieldView view = {
            NULL, &rig.options, &layout, NULL, {NULL, layout.field.width, layout.field.height}};
        FrameInputs inputs = {rig.state, rig.table};
        field_aim(&view, &inputs);
        int in_view = 0;
        for (int shot = 0; shot < game_shot_count(rig.table); shot++) {
            Vec2 target = rig.table->elements.items[game_shot(rig.table, shot).element].at;
            memset(urgency, 0, MAX_SHOTS * sizeof *urgency);
            urgency[shot] = 1;
            if (field_point(&view, target, 0).y >= 0) {
                in_view++;
                continue;
            }
            assert_false(rect_empty(layout.panes[PANE_INSET]));
            assert_near(vec_distance(inset_choose(&view, &inputs).place, target), 0, 0.01);
        }
        assert_true(in_view >= 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(score_ball_goal_and_timer_each_show_in_one_place_even_during_a_message),
        cmocka_unit_test(a_waiting_players_score_shows_in_its_pane_or_in_turn_on_the_display),
        cmocka_unit_test(no_hint_gauge_or_warning_covers_the_flippers),
        cmocka_unit_test(a_paused_game_is_not_drawn_again_until_something_changes),
        cmocka_unit_test(in_multiball_a_ball_at_an_upper_flipper_can_be_seen),
        cmocka_unit_test(pixel_art_shows_what_its_arrows_point_at),
    };
    int failed = cmocka_run_group_tests_name("panels", tests, NULL, NULL);
    close_view();
    outlane_destroy(rig.outlane);
    return failed;
}

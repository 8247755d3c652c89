/* Every page at every size, round a stand-in playfield that costs nothing to bake. */
#include <string.h>

#include "engine/inspect.h"
#include "support/check.h"
#include "support/screens.h"
#include "support/stand_in_playfield.h"
#include "support/tables.h"
#include "video/panels/layout.h"
#include "video/screen/screen.h"

#define MOST_STOPS 64

/* States from a journey through every page. */
typedef struct Tour {
    Outlane *outlane;
    ScreenContent content;
    State *state;
    int count;
    State stops[MOST_STOPS];
} Tour;

static Tour tour;

static void hold(int buttons, int frames)
{
    OutlaneSamples samples = {.pads = {{.buttons = (uint16_t)buttons}}};
    for (int frame = 0; frame < frames; frame++) {
        outlane_step(tour.outlane, &samples);
    }
}

static void stop_after(int buttons, int frames)
{
    hold(buttons, 1);
    hold(0, frames);
    require(tour.count < MOST_STOPS);
    tour.stops[tour.count++] = *tour.state;
}

static void tour_menus(void)
{
    stop_after(OUTLANE_SELECT, 1);
    for (int item = MENU_RULES; item <= MENU_RESTART; item++) {
        hold(OUTLANE_DOWN, 1);
        stop_after(OUTLANE_B, 1);
        for (int sheet = 0; sheet < 8 && item == MENU_RULES; sheet++) {
            stop_after(OUTLANE_R, 1);
        }
        hold(OUTLANE_SELECT, 1);
    }
    hold(0, 1);
    stop_after(OUTLANE_SELECT, 40);
}

static void take_tour(OutlaneFile file, int64_t score)
{
    OutlaneOptions options = outlane_default_options();
    outlane_destroy(tour.outlane);
    tour.outlane = outlane_create(NULL, 0, &options);
    require(tour.outlane && outlane_open(tour.outlane, file));
    tour.content = (ScreenContent){engine_table(tour.outlane)};
    tour.state = engine_state(tour.outlane);
    tour.count = 0;
    stop_after(0, 30);
    for (int i = 0; i < MAX_SCORES - 2; i++) {
        scores_enter(&tour.state->scores, (Score){score / 2, 9, (uint8_t)i, 3, true, "WWW"});
    }
    stop_after(OUTLANE_R, 200);
    stop_after(OUTLANE_R, 200);
    stop_after(0, 400);
    for (int player = 0; player < OUTLANE_MAX_PLAYERS; player++) {
        stop_after(OUTLANE_START, 60);
        tour.state->machine.game.scores[player] = score;
    }
    stop_after(OUTLANE_A, 100);
    stop_after(OUTLANE_X, 1);
    tour_menus();
    stop_after(OUTLANE_X, 60);
    for (int i = 0; i < 16; i++) {
        hold(i % 2 ? OUTLANE_LEFT : OUTLANE_RIGHT, 6);
    }
    stop_after(0, 1);
    for (int frame = 0; frame < 90000 && tour.state->shell.page == PAGE_PLAYING; frame += 8) {
        hold(frame % 16 ? OUTLANE_LEFT : OUTLANE_RIGHT | OUTLANE_A, 8);
    }
    require(tour.state->shell.page == PAGE_INITIALS);
    stop_after(0, 70);
    while (tour.state->shell.page == PAGE_INITIALS) {
        stop_after(OUTLANE_START, 70);
    }
}

/* The longest that the format allows of each text, with accents. */
static void take_wordy_tour(const char *style)
{
#define WORDS "ÅÉÎÕÜ WWWWWWWW gjpqy "
    char text[4096];
    text_format(
        text, sizeof text,
        "{`format`:1,`name`:`" WORDS WORDS "`,`description`:`" WORDS WORDS WORDS WORDS WORDS
        "`,`display`:{`style`:`%s`},`elements`:[{`type`:`cabinet`},{`type`:`lower_playfield`}],"
        "`rules`:{`balls`:1,`ball_save`:0,`always`:[{`goal`:`" WORDS WORDS "`},{`on`:`launch`,"
        "`do`:`start long; announce " WORDS "|" WORDS WORDS "; animate burst`}],"
        "`modes`:{`long`:{`title`:`" WORDS WORDS "`,`seconds`:300}},"
        "`meters`:[{`label`:`ÅÉÎÕÜ WWWWWWWW g`,`value`:`score`},"
        "{`label`:`A`,`value`:`3`,`of`:`8`},{`label`:`B`,`value`:`score`,`of`:`99`}],"
        "`card`:[{`title`:`" WORDS "`,`text`:`" WORDS WORDS WORDS WORDS WORDS WORDS WORDS WORDS
        "`}]}}",
        style);
    char *json = with_quotes(text);
    take_tour((OutlaneFile){"wordy", json, strlen(json)}, INT64_MAX);
    free(json);
}

static TextAudit audit_tour(int shape, bool keys)
{
    OutlaneViewOptions options = screen_shape(shape);
    /* Turning adds no lettering, so it is left out. */
    OutlaneViewOptions upright = options;
    upright.width = upright_width(options);
    upright.height = upright_height(options);
    upright.rotation = 0;
    upright.key_prompts = keys;
    Screen *screen = screen_create(&tour.content, &upright);
    require(screen);
    for (int i = 0; i < tour.count; i++) {
        screen_draw(screen, &tour.stops[i], &tour.content);
    }
    TextAudit audit = screen_audit(screen);
    screen_free(screen);
    assert_true(audit.drawn > 200);
    if (audit.spilt) {
        check_fail("at %dx%d, text left its box: %s", upright.width, upright.height,
                   audit.last_fault);
    }
    return audit;
}

static const char *const styles[] = {"segments", "dots", "pixels"};

TEST(the_longest_texts_and_the_largest_score_stay_in_their_boxes_at_every_size)
{
    for (int style = 0; style < COUNT_OF(styles); style++) {
        take_wordy_tour(styles[style]);
        for (int shape = 0; shape < SCREEN_SHAPES; shape++) {
            if (shape < 4 || shape % COUNT_OF(styles) == style) {
                audit_tour(shape, shape % 2);
            }
        }
    }
}

TEST(a_touch_screens_prompts_and_hints_fit_on_the_smallest_screens)
{
    for (int table = 0; table < embedded_tables_count; table++) {
        take_tour(embedded_tables[table], 987654320);
        for (int i = 0; i < tour.count; i++) {
            State *stop = &tour.stops[i];
            stop->touch.in_use = true;
            stop->machine.game.scores[0] *= stop->shell.page != PAGE_PLAYING;
        }
        for (int shape = 0; shape < 2; shape++) {
            TextAudit audit = audit_tour(shape, false);
            if (audit.cut) {
                check_fail("%s: no room for %s", embedded_tables[table].name, audit.last_fault);
            }
        }
    }
}

TEST(nothing_on_a_shipped_table_is_cut_short_on_the_smallest_screens)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        take_tour(embedded_tables[i], 987654320);
        for (int trial = 0; trial < 12; trial++) {
            bool keys = trial % 2;
            TextAudit audit = audit_tour(trial / 2, keys);
            if (audit.cut) {
                check_fail("%s, screen %d%s: cut short: %s", embedded_tables[i].name, trial / 2,
                           keys ? " with keys" : "", audit.last_fault);
            }
        }
    }
}

/* Each goal with its mode's title, or with the first mode's if it belongs to none. */
static void draw_every_goal(Screen *screen, State *state)
{
    const Rules *rules = tour.content.table->rules;
    Outputs *outputs = &state->machine.game.rules.outputs;
    int titled = NONE;
    for (int i = rules->mode_objects.count - 1; i >= 0; i--) {
        int mode = rules->mode_objects.items[i];
        titled = *rules->objects.items[mode]->title ? mode : titled;
    }
    for (int i = 0; i < rules->rules.count; i++) {
        const Rule *rule = rules->rules.items[i];
        if (rule->goal != NONE) {
            int mode = rule->mode == NONE ? titled : rule->mode;
            outputs->goal = (FormattedText){(int16_t)rule->goal, {10, 10}};
            outputs->mode =
                (int16_t)(mode != NONE && *rules->objects.items[mode]->title ? mode : NONE);
            screen_draw(screen, state, &tour.content);
        }
    }
}

/* Each mode as it starts, with its title and all its time. */
static void draw_every_mode(Screen *screen, const State *state)
{
    static State started;
    const Table *table = tour.content.table;
    for (int mode = 0; mode < game_mode_count(table); mode++) {
        Events events = {0};
        started = *state;
        game_start_mode(&started.machine.game, table, &started.machine.physics,
                        game_mode_name(table, mode), &events);
        screen_draw(screen, &started, &tour.content);
    }
}

static void draw_every_message(Screen *screen, State *state)
{
    const Rules *rules = tour.content.table->rules;
    RulesState *shown = &state->machine.game.rules;
    for (int phrase = 0; phrase < rules->phrases.count; phrase++) {
        bool is_goal = false;
        for (int i = 0; i < rules->rules.count; i++) {
            is_goal |= rules->rules.items[i]->goal == phrase;
        }
        shown->message_count = !is_goal;
        shown->messages[0] = (Message){{(int16_t)phrase, {100, 100}}, NONE};
        screen_draw(screen, state, &tour.content);
    }
}

TEST(every_goal_and_message_of_a_shipped_table_fits_on_handhelds_in_every_camera)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        take_tour(embedded_tables[i], 987654320);
        State *state = tour.stops;
        while (state->shell.page != PAGE_PLAYING) {
            state++;
        }
        for (int view = 0; view < 3 * SCREEN_SHAPES; view++) {
            OutlaneViewOptions options = screen_shape(view / 3);
            options.camera = view % 3;
            if (options.width * options.height > 720 * 720) {
                continue;
            }
            Screen *screen = screen_create(&tour.content, &options);
            require(screen);
            draw_every_mode(screen, state);
            draw_every_goal(screen, state);
            draw_every_message(screen, state);
            TextAudit audit = screen_audit(screen);
            screen_free(screen);
            assert_true(audit.drawn > 10);
            if (audit.cut || audit.spilt) {
                check_fail("%s at %dx%d, camera %d: no room for %s", embedded_tables[i].name,
                           upright_width(options), upright_height(options), options.camera,
                           audit.last_fault);
            }
        }
    }
}

static void assert_same_as_fresh(Screen *screen, const OutlaneViewOptions *options,
                                 const State *state)
{
    Screen *fresh = screen_create(&tour.content, options);
    require(fresh);
    Surface full = screen_draw(fresh, state, &tour.content);
    Surface kept = screen_draw(screen, state, &tour.content);
    if (memcmp(full.pixels, kept.pixels, sizeof *full.pixels * full.pitch * full.height) != 0) {
        check_fail("page %d differs from a full redraw", state->shell.page);
    }
    screen_free(fresh);
}

/* In order, as in play, and then at random, as after loading states. */
static void check_incremental(int shape)
{
    OutlaneViewOptions options = screen_shape(shape);
    Screen *screen = screen_create(&tour.content, &options);
    Random random = random_seeded((uint32_t)shape);
    require(screen);
    for (int i = 0; i < tour.count + 10; i++) {
        int stop = i < tour.count ? i : random_below(&random, tour.count);
        assert_same_as_fresh(screen, &options, &tour.stops[stop]);
    }
    screen_free(screen);
}

TEST(incremental_drawing_equals_a_full_redraw)
{
    for (int style = 0; style < COUNT_OF(styles); style++) {
        take_wordy_tour(styles[style]);
        check_incremental(style % 2);
    }
    for (int i = 0; i < embedded_tables_count; i++) {
        take_tour(embedded_tables[i], 1234560);
        check_incremental((i + 1) % 2);
    }
}

TEST(drawing_every_frame_of_a_game_equals_a_full_redraw)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        take_tour(embedded_tables[i], 1000);
        OutlaneViewOptions options = screen_shape(i % 2 ? 2 : 4);
        Screen *screen = screen_create(&tour.content, &options);
        require(screen);
        hold(OUTLANE_START, 1);
        Player player;
        player_reset(&player, PLAYER_DEMO, 1);
        for (int frame = 1; frame <= 900; frame++) {
            hold(player_step(&player, tour.content.table, &tour.state->machine).buttons, 1);
            screen_draw(screen, tour.state, &tour.content);
            if (frame % 150 == 0) {
                assert_same_as_fresh(screen, &options, tour.state);
            }
        }
        screen_free(screen);
    }
}

TEST(a_screen_of_any_size_is_safe_to_draw)
{
    static const int sizes[][2] = {{1, 1}, {16, 16}, {50, 37}, {64, 900}, {900, 64}, {333, 217}};
    for (int i = 0; i < COUNT_OF(styles) + embedded_tables_count; i++) {
        if (i < COUNT_OF(styles)) {
            take_wordy_tour(styles[i]);
        } else {
            take_tour(embedded_tables[i - COUNT_OF(styles)], 1000);
        }
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            OutlaneViewOptions options = {sizes[size][0], sizes[size][1], size % 2 ? 270 : 0};
            Screen *screen = screen_create(&tour.content, &options);
            require(screen);
            for (int stop = 0; stop < tour.count; stop++) {
                Surface picture = screen_draw(screen, &tour.stops[stop], &tour.content);
                assert_int_equal(picture.width, options.width);
            }
            screen_free(screen);
        }
    }
}

static int differences(Screen *screen, const State *first, const State *second, Rect area)
{
    static uint16_t before[640 * 480];
    memcpy(before, screen_draw(screen, first, &tour.content).pixels, sizeof before);
    Surface after = screen_draw(screen, second, &tour.content);
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            count += before[y * after.pitch + x] != surface_row(after, y)[x];
        }
    }
    return count;
}

static State *playing_state(void)
{
    take_wordy_tour("dots");
    for (int i = 0; i < tour.count; i++) {
        if (physics_ball_waiting(&tour.stops[i].machine.physics, tour.content.table) &&
            tour.stops[i].shell.page == PAGE_PLAYING) {
            return &tour.stops[i];
        }
    }
    check_fail("no ball waited at the plunger");
}

TEST(a_ball_out_of_view_is_marked_at_the_edge_above_it)
{
    OutlaneViewOptions options = outlane_default_options().view;
    options.camera = OUTLANE_CAMERA_FOLLOW;
    State *state = playing_state();
    state->machine.physics.balls[1] = (Ball){.at = {100, 600}, .status = BALL_FREE};
    *tour.state = *state;
    tour.state->machine.physics.balls[1].at.y = 50;
    Screen *screen = screen_create(&tour.content, &options);
    int x = roundi(100 * layout_plan(tour.content.table, 640, 480, OUTLANE_CAMERA_FOLLOW).scale);
    int near = differences(screen, state, tour.state, (Rect){x - 16, 0, 32, 32});
    assert_between(near, 150, 800);
    assert_int_equal(differences(screen, state, tour.state, (Rect){0, 0, 640, 480}), near);
    screen_free(screen);
}

TEST(the_gauge_moves_in_every_frame_of_a_pull_even_at_the_smallest_size)
{
    OutlaneViewOptions options = screen_shape(0);
    options.camera = OUTLANE_CAMERA_FOLLOW;
    *tour.state = *playing_state();
    Screen *screen = screen_create(&tour.content, &options);
    static uint16_t before[320 * 240];
    for (int frame = 0; frame < FULL_PULL_FRAMES; frame++) {
        hold(OUTLANE_B, 1);
        tour.stops[0] = *tour.state;
        tour.stops[0].machine.physics.clock = 0;
        tour.stops[0].camera.top = 0;
        Surface now = screen_draw(screen, &tour.stops[0], &tour.content);
        Rect field = layout_plan(tour.content.table, 320, 240, OUTLANE_CAMERA_FOLLOW).field;
        int changed = 0;
        for (int i = 0; i < COUNT_OF(before); i++) {
            changed += i % 320 < field.width && before[i] != now.pixels[i];
        }
        assert_true(changed > 0);
        memcpy(before, now.pixels, sizeof before);
    }
    screen_free(screen);
}

TEST(a_nudge_shakes_the_picture_unless_shake_is_reduced)
{
    State *still = playing_state();
    *tour.state = *still;
    hold(OUTLANE_UP, 3);
    tour.stops[0] = *still;
    tour.stops[0].machine.input = tour.state->machine.input;
    for (int reduced = 0; reduced < 2; reduced++) {
        OutlaneViewOptions options = outlane_default_options().view;
        options.reduce_shake = reduced;
        Screen *screen = screen_create(&tour.content, &options);
        assert_int_equal(differences(screen, still, &tour.stops[0], (Rect){0, 200, 20, 20}),
                         reduced ? 0 : 400);
        screen_free(screen);
    }
}

static void fill_page(ListPage *page, int count, bool longest)
{
    *page = (ListPage){(count - 1) / LIST_PAGE_ROWS * LIST_PAGE_ROWS, count};
    page->rank = rank_for_stars(longest ? 99999 : 40);
    for (int row = 0; row < LIST_PAGE_ROWS; row++) {
        Listing *listing = &page->rows[row];
        listing->heading = (Heading){"", "Night Freight", "Some One", "1.2", "CC BY 4.0"};
        listing->best = (Score){longest ? INT64_MAX : 98765430, .initials = "WWW"};
        listing->standing = (Standing){12, longest ? MAX_GOALS : 12, MEDAL_BRONZE};
        if (longest) {
            listing->heading = heading_of(tour.content.table);
            text_copy(listing->heading.licence, sizeof listing->heading.licence, WORDS);
            text_copy(listing->file, sizeof listing->file, WORDS WORDS);
        }
    }
}

TEST(the_list_and_the_error_screen_fit_at_every_size)
{
    static OutlaneDiagnostics diagnostics = {.count = 5, .errors = 5};
    static State state;
    static ListPage page;
    for (int i = 0; i < diagnostics.count; i++) {
        diagnostics.items[i] = (OutlaneDiagnostic){true, 1234567, 1234567};
        for (int word = 0; word < 30; word++) {
            text_append(diagnostics.items[i].message, sizeof diagnostics.items[i].message,
                        "expected ");
        }
    }
    take_wordy_tour("dots");
    for (int trial = 0; trial < 3 * SCREEN_SHAPES; trial++) {
        OutlaneViewOptions options = screen_shape(trial % SCREEN_SHAPES);
        bool error = trial < SCREEN_SHAPES;
        bool longest = trial >= 2 * SCREEN_SHAPES;
        fill_page(&page, longest ? OUTLANE_MAX_LIBRARY : 7, longest);
        ScreenContent content = {NULL, error ? NULL : &page, "/roms/" WORDS ".pinball",
                                 &diagnostics};
        Screen *screen = screen_create(&content, &options);
        require(screen);
        state.shell.choice = (uint16_t)(page.count - 1);
        state.touch.in_use = trial % 2 == 0;
        screen_draw(screen, &state, &content);
        assert_true(screen_audit(screen).drawn > 4);
        assert_int_equal(screen_audit(screen).spilt, 0);
        if (!longest && screen_audit(screen).cut > 0) {
            check_fail("%dx%d cuts \"%s\"", options.width, options.height,
                       screen_audit(screen).last_fault);
        }
        screen_free(screen);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_texts_and_the_largest_score_stay_in_their_boxes_at_every_size),
        cmocka_unit_test(a_touch_screens_prompts_and_hints_fit_on_the_smallest_screens),
        cmocka_unit_test(nothing_on_a_shipped_table_is_cut_short_on_the_smallest_screens),
        cmocka_unit_test(
            every_goal_and_message_of_a_shipped_table_fits_on_handhelds_in_every_camera),
        cmocka_unit_test(incremental_drawing_equals_a_full_redraw),
        cmocka_unit_test(drawing_every_frame_of_a_game_equals_a_full_redraw),
        cmocka_unit_test(a_screen_of_any_size_is_safe_to_draw),
        cmocka_unit_test(a_ball_out_of_view_is_marked_at_the_edge_above_it),
        cmocka_unit_test(the_gauge_moves_in_every_frame_of_a_pull_even_at_the_smallest_size),
        cmocka_unit_test(a_nudge_shakes_the_picture_unless_shake_is_reduced),
        cmocka_unit_test(the_list_and_the_error_screen_fit_at_every_size),
    };
    int failed = cmocka_run_group_tests_name("screen", tests, NULL, NULL);
    outlane_destroy(tour.outlane);
    return failed;
}

/* The pages of rules, games, practice, progress and the story, on the smallest screens. */
#include "autoplay/flip_line.h"
#include "shell/logbook.h"
#include "support/check.h"
#include "support/pupil.h"
#include "support/screens.h"
#include "support/stand_in_playfield.h"
#include "support/tables.h"
#include "table/shot_place.h"
#include "video/panels/layout.h"
#include "video/projection/player_view.h"
#include "video/screen/screen.h"

static const struct {
    int width, height, camera;
    bool keys, touch;
} looks[] = {{320, 240, OUTLANE_CAMERA_PLAYER},
             {320, 240, OUTLANE_CAMERA_WHOLE, .keys = true},
             {320, 240, OUTLANE_CAMERA_FOLLOW, .touch = true},
             {240, 320, OUTLANE_CAMERA_PLAYER, .touch = true},
             {240, 320, OUTLANE_CAMERA_FOLLOW},
             {480, 272, OUTLANE_CAMERA_FOLLOW}};

static Pupil pupil;
static TableProgress progress;
static ScreenContent content;
static Screen *screens[COUNT_OF(looks)];

static void open_shipped(int index)
{
    pupil_open(&pupil, embedded_tables[index], NULL);
    content = (ScreenContent){pupil.table, .progress = &progress};
}

/* Whether the middle of the element is on the screen, and neither dimmed nor covered. */
static bool stands_out(Surface picture, const Layout *layout, const Element *element)
{
    Box place = element_place(element);
    Vec2 middle = vec_lerp(place.min, place.max, 0.5f);
    Vec2 at = project(&layout->projection, middle,
                      physics_layer_height(pupil.table, element->layer, middle));
    Rect pixel = {roundi(at.x) - stand_in.x + layout->field.x,
                  roundi(at.y) - stand_in.y + layout->field.y, 1, 1};
    int white = 0;
    Rect patch = rect_overlap(rect_inset(pixel, -2, -2), layout->field);
    for (int i = 0; i < patch.width * patch.height; i++) {
        white +=
            surface_row(picture, patch.y + i / patch.width)[patch.x + i % patch.width] == 0xffff;
    }
    return white > 12;
}

static void check_rule_page(Screen *screen, const Layout *layout, State *state, CardEntry entry)
{
    const Table *table = pupil.table;
    uint64_t unseen = 0;
    for (int i = 0; i < entry.parts.count; i++) {
        unseen |= (uint64_t)1 << i;
    }
    for (state->shell.age = 0; state->shell.age < 600; state->shell.age += 20) {
        Surface picture = screen_draw(screen, state, &content);
        Box field = room_box(table, stand_in.state->camera.room);
        for (int i = 0; i < entry.parts.count; i++) {
            const Element *part = &table->elements.items[entry.parts.items[i]];
            if (stands_out(picture, layout, part) || !box_holds(field, element_place(part).min)) {
                unseen &= ~((uint64_t)1 << i);
            }
        }
        if (!unseen) {
            break;
        }
    }
    if (unseen) {
        int part = entry.parts.items[__builtin_ctzll(unseen)];
        check_fail("%s, %s, in a field %d wide: %s is never shown", table->name, entry.title,
                   layout->field.width, table->elements.items[part].name);
    }
    for (int i = 0; i < entry.lamps.count; i++) {
        assert_int_equal(stand_in.state->scene.glow[entry.lamps.items[i]], 255);
    }
}

TEST(each_page_of_the_rules_lights_its_lamps_and_shows_its_parts_clear_of_the_card)
{
    stand_in.white = true;
    for (int i = 0; i < embedded_tables_count; i++) {
        open_shipped(i);
        const Table *table = pupil.table;
        State *state = pupil.state;
        state->shell.page = PAGE_RULES;
        for (int view = 0; view < 3 * 4; view++) {
            static const int sizes[][2] = {{320, 240}, {640, 480}, {480, 272}, {240, 320}};
            OutlaneViewOptions options = screen_shape(0);
            options.width = sizes[view / 3][0];
            options.height = sizes[view / 3][1];
            options.camera = view % 3;
            if (options.camera == OUTLANE_CAMERA_PLAYER && !player_view_suits(table)) {
                continue;
            }
            Screen *screen = screen_create(&content, &options);
            require(screen);
            Layout layout = layout_plan(table, options.width, options.height, options.camera);
            CardEntry entry;
            for (state->shell.choice = 0; game_card(table, state->shell.choice, &entry);
                 state->shell.choice++) {
                assert_true(entry.parts.count + entry.lamps.count > 0);
                check_rule_page(screen, &layout, state, entry);
            }
            assert_int_equal(screen_audit(screen).cut, 0);
            screen_free(screen);
        }
    }
    stand_in.white = false;
}

static Screen *create_screen(int look)
{
    OutlaneViewOptions options = screen_shape(0);
    options.width = looks[look].width;
    options.height = looks[look].height;
    options.camera = looks[look].camera;
    options.key_prompts = looks[look].keys;
    Screen *screen = screen_create(&content, &options);
    require(screen);
    return screen;
}

static Surface draw(Screen *screen, int look)
{
    pupil.state->touch.in_use = looks[look].touch;
    Surface picture = screen_draw(screen, pupil.state, &content);
    pupil.state->touch.in_use = false;
    return picture;
}

static void check_fit(void)
{
    for (int look = 0; look < COUNT_OF(looks); look++) {
        draw(screens[look], look);
        TextAudit audit = screen_audit(screens[look]);
        if (audit.cut || audit.spilt) {
            check_fail("%s, page %d, look %d: no room for %s", pupil.table->name,
                       pupil.state->shell.page, look, audit.last_fault);
        }
    }
}

/* Also that the picture is the one that a new screen would draw. */
static void check_picture(void)
{
    check_fit();
    Screen *fresh = create_screen(0);
    Surface full = draw(fresh, 0);
    Surface kept = draw(screens[0], 0);
    if (memcmp(full.pixels, kept.pixels, sizeof *full.pixels * full.pitch * full.height) != 0) {
        check_fail("%s: page %d differs from a full redraw", pupil.table->name,
                   pupil.state->shell.page);
    }
    screen_free(fresh);
}

/* A player who has done every other thing, with marks, and has large scores. */
static void make_progress(void)
{
    const Lasting *lasting = table_lasting(pupil.table);
    progress = (TableProgress){.goals = 0x55555555, .found = UINT64_MAX / 3, .next_goal = 1};
    progress.rank = rank_for_stars(40);
    for (int i = 0; i < lasting->goals.count; i++) {
        progress.nearest[i] = lasting->goals.items[i].to - 1;
        progress.goal_marks[i] = SCORE_SLOWED | SCORE_TILT_FREE;
    }
    for (int i = 0; i < MAX_RECORDS; i++) {
        progress.records[i] = (Marked){987654320, SCORE_SLOWED};
        progress.statistics[i % STATISTIC_COUNT] = (Marked){1234567};
    }
    for (int i = 0; i < KIND_COUNT * MAX_SCORES; i++) {
        Score score = {987654320 >> 3 * (i % MAX_SCORES), (uint32_t)i, 0, 3, true, "WWW"};
        scores_enter(&progress.scores[i / MAX_SCORES], score);
    }
}

static void on_each_table(void (*visit)(void))
{
    for (int table = 0; table < embedded_tables_count; table++) {
        open_shipped(table);
        make_progress();
        for (int look = 0; look < COUNT_OF(looks); look++) {
            screens[look] = create_screen(look);
        }
        visit();
        for (int look = 0; look < COUNT_OF(looks); look++) {
            screen_free(screens[look]);
        }
    }
}

static void visit_each_choice(int count)
{
    check_picture();
    for (int choice = count - 1; choice >= 0; choice--) {
        pupil.state->shell.choice = (uint16_t)choice;
        check_fit();
    }
}

static void visit_progress(void)
{
    int goals = table_lasting(pupil.table)->goals.count;
    for (int page = 0; page < 3; page++) {
        pupil_tap(&pupil, page == 0 ? 0 : page == 1 ? OUTLANE_START : OUTLANE_SELECT);
        pupil_hold(&pupil, 0, 40);
        for (progress.next_goal = goals - 1; progress.next_goal > 0; progress.next_goal--) {
            check_fit();
        }
        check_picture();
    }
    pupil_choose_item(&pupil, MENU_SCORES);
    do {
        visit_each_choice(logbook_choices(pupil.table, (Page)pupil.state->shell.page));
        pupil_tap(&pupil, OUTLANE_R);
    } while (pupil.state->shell.page != PAGE_SCORES);
    pupil_choose_item(&pupil, MENU_GAMES);
    visit_each_choice(GAME_ROW_COUNT);
}

TEST(every_goal_record_and_collectible_fits_wherever_it_is_shown) { on_each_table(visit_progress); }

static void visit_story(void)
{
    GameState *game = &pupil.state->machine.game;
    pupil_choose_game(&pupil, game_row_of(KIND_RELAXED));
    pupil_hold(&pupil, 0, 40);
    check_picture();
    pupil_choose_item(&pupil, MENU_FINISH);
    pupil_hold(&pupil, 0, 3 * FRAMES_PER_SECOND);
    require(pupil.state->shell.page == PAGE_RESULTS);
    check_picture();
    for (int trial = 0; trial < 24; trial++) {
        game->kind = (uint8_t)(trial % KIND_PRACTICE);
        game->players = (uint8_t)(trial % 3 ? 1 : OUTLANE_MAX_PLAYERS);
        game->scores[0] = game->earnings.now.score = 987654320 >> trial;
        game->earnings.now.goals = 7U << trial / 2;
        game->earnings.now.found = (uint64_t)trial << trial;
        game->earnings.modes = (uint32_t)trial * 37;
        game->earnings.reached[trial % 12] = 1;
        game->earnings.before.records[trial % 4] = 1;
        game->earnings.now.records[trial % 4] = 12345670;
        check_fit();
    }
}

TEST(a_games_story_fits_whatever_was_achieved) { on_each_table(visit_story); }

static void visit_practice(void)
{
    PracticePlan *plan = &pupil.state->shell.plan;
    PracticeState *practice = &pupil.state->practice;
    pupil_choose_game(&pupil, game_row_of(KIND_PRACTICE));
    for (int shot = 0; shot < practice_shot_count(pupil.table); shot++) {
        *plan = (PracticePlan){PRACTICE_SHOT, (uint8_t)shot,
                               (uint8_t)(shot % (practice_flipper_count(pupil.table, shot) + 1))};
        check_fit();
    }
    for (int mode = 0; mode < game_mode_count(pupil.table); mode++) {
        *plan = (PracticePlan){PRACTICE_MODE, .mode = (uint16_t)mode};
        check_fit();
    }
    *plan = (PracticePlan){PRACTICE_SHOT};
    check_picture();
    pupil_tap(&pupil, OUTLANE_B);
    practice->drill.late = -1234;
    for (int verdict = 0; verdict <= VERDICT_OUT_OF_REACH; verdict++) {
        practice->drill.verdict = (uint8_t)verdict;
        check_fit();
    }
    FlipLine line;
    while (!flip_line_find(&line, practice, pupil.table, &pupil.state->machine,
                           &pupil.state->options)) {
        pupil_hold(&pupil, 0, 1);
    }
    check_picture();
    pupil_choose_item(&pupil, MENU_FINISH);
    pupil_choose_game(&pupil, LESSON_ROW);
    while (pupil.state->shell.page == PAGE_PLAYING) {
        check_fit();
        practice->lesson.praise = 3;
        check_fit();
        while (practice->lesson.praise > 0) {
            pupil_hold(&pupil, 0, 1);
        }
        pupil_hold(&pupil, 0, 1);
    }
    check_picture();
}

TEST(practice_and_every_step_of_the_lesson_fit) { on_each_table(visit_practice); }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_page_of_the_rules_lights_its_lamps_and_shows_its_parts_clear_of_the_card),
        cmocka_unit_test(every_goal_record_and_collectible_fits_wherever_it_is_shown),
        cmocka_unit_test(a_games_story_fits_whatever_was_achieved),
        cmocka_unit_test(practice_and_every_step_of_the_lesson_fit),
    };
    int failed = cmocka_run_group_tests_name("page pictures", tests, NULL, NULL);
    outlane_destroy(pupil.outlane);
    return failed;
}

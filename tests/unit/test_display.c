/* The score displays and their animations. */
#include <string.h>

#include "base/hash.h"
#include "support/check.h"
#include "support/tables.h"
#include "video/display/animation.h"
#include "video/display/display.h"
#include "video/display/score_window.h"

#define WINDOW_WIDTH 192
#define WINDOW_HEIGHT 66
#define SCORE_WIDTH 140
#define SCORE_HEIGHT 36

static uint8_t dots[STAGE_HEIGHT][STAGE_WIDTH];

static const char *table_text(const char *sections)
{
    static char text[8192];
    text_format(text, sizeof text,
                "{`format`:1,`name`:`t`,`elements`:[{`type`:`cabinet`},{`type`:`lower_playfield`},"
                "{`type`:`scoop`,`name`:`scoop`,`at`:[237,300]}],%s}",
                sections);
    return text;
}

static const char *with_layer(const char *layer)
{
    char section[512];
    text_format(section, sizeof section, "`display`:{`animations`:{`a`:[%s]}}", layer);
    return table_text(section);
}

static int play(const Animator *animator, int animation, int age)
{
    memset(dots, 0, sizeof dots);
    animator_draw(animator, animation, age,
                  (Stencil){dots[0], {0, 0, STAGE_WIDTH, STAGE_HEIGHT}, STAGE_WIDTH});
    int lit = 0;
    for (int i = 0; i < STAGE_WIDTH * STAGE_HEIGHT; i++) {
        lit += dots[i / STAGE_WIDTH][i % STAGE_WIDTH] > 31;
    }
    return lit;
}

static int play_layer(const char *layer, int age, bool calm)
{
    Table *table = table_from_text(with_layer(layer));
    Animator *animator = animator_create(table->display, calm, true);
    require(animator);
    int lit = play(animator, 0, age);
    animator_free(animator);
    table_free(table);
    return lit;
}

TEST(frames_of_dots_take_turns_and_dark_dots_hide_what_is_behind)
{
    const char *layers = "{`art`:{`rect`:[-64,-16,128,32],`fill`:`#808080`}},"
                         "{`frames`:[[`#.`,`03`],[`.#`]],`rate`:2,`at`:[10,5]}";
    play_layer(layers, 0, false);
    assert_memory_equal(&dots[4][9], ((uint8_t[]){255, 128}), 2);
    assert_memory_equal(&dots[5][9], ((uint8_t[]){0, 85}), 2);
    play_layer(layers, 30, false);
    assert_memory_equal(&dots[5][9], ((uint8_t[]){128, 255}), 2);
}

TEST(a_layer_travels_as_its_keys_say)
{
    static const struct {
        const char *travel;
        int age, x;
    } cases[] = {{"once", 30, 60}, {"once", 200, 100},  {"ease", 30, 90},
                 {"loop", 75, 40}, {"bounce", 60, 100}, {"bounce", 120, 20}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char layer[128];
        text_format(layer, sizeof layer,
                    "{`frames`:[[`#`]],`at`:[20,8],`to`:[100,8],`travel`:`%s`}", cases[i].travel);
        assert_int_equal(play_layer(layer, cases[i].age, false), 1);
        assert_int_equal(dots[8][cases[i].x], 255);
    }
}

TEST(a_drawing_grows_turns_tiles_and_keeps_to_its_time)
{
    const char *bar = "{`art`:{`rect`:[-5,-1,10,2]},`scale`:[1,2],`turn`:[0,90],`start`:1,`end`:3}";
    assert_int_equal(play_layer(bar, 59, false), 0);
    assert_int_equal(play_layer(bar, 60, false), 20);
    assert_int_equal(play_layer(bar, 120, false), 80);
    assert_int_equal(dots[6][64], 255);
    assert_int_equal(play_layer(bar, 180, false), 0);
    assert_int_equal(play_layer("{`frames`:[[`#`]],`at`:[-333,4],`tile`:8}", 0, false), 16);
}

TEST(reduced_flashing_holds_a_layer_to_two_flashes_a_second)
{
    Table *table = table_from_text(with_layer("{`frames`:[[`#`]],`flash`:10}"));
    for (int calm = 0; calm < 2; calm++) {
        Animator *animator = animator_create(table->display, calm, true);
        int flashes = 0;
        for (int age = 0; age < 5 * FRAMES_PER_SECOND; age++) {
            int before = play(animator, 0, age);
            flashes += before > play(animator, 0, age + 1);
        }
        assert_int_equal(flashes, calm ? 10 : 50);
        animator_free(animator);
    }
    table_free(table);
}

TEST(every_built_in_animation_moves_and_any_table_may_name_it)
{
    Table *table = table_from_text(table_text(
        "`rules`:{`always`:[{`on`:`launch`,`do`:`animate burst; animate rings; animate sparkle; "
        "animate fireworks; animate chase; animate stripes; animate balls; animate flash`}]}"));
    Animator *animator = animator_create(table->display, false, true);
    static uint8_t before[sizeof dots];
    for (int effect = DISPLAY_BURST; effect < DISPLAY_EFFECT_END; effect++) {
        assert_between(play(animator, effect, 45), 40, 4096);
        memcpy(before, dots, sizeof dots);
        play(animator, effect, 51);
        assert_memory_not_equal(before, dots, sizeof dots);
        play(animator, effect, UINT16_MAX);
    }
    assert_int_equal(play(animator, 3, 0), 0);
    animator_free(animator);
    table_free(table);
}

TEST(layers_at_the_limits_of_the_format_are_safe_to_play)
{
    static const char *const layers[] = {
        ("{`art`:{`circle`:9000},`scale`:[16,0.05],`turn`:[-3600,3600],`tile`:0.001,"
         "`seconds`:0.05,`travel`:`bounce`}"),
        "{`art`:[],`at`:[-2000,2000],`tile`:2000}",
        "{`effect`:`burst`,`at`:[2000,-2000]},{`effect`:`stripes`,`at`:[-2000,2000]}"};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        play_layer(layers[i], UINT16_MAX / 2, false);
    }
    assert_int_equal(play_layer(layers[0], 0, false), STAGE_WIDTH * STAGE_HEIGHT);
}

TEST(mistakes_in_an_animation_are_named)
{
    static const char *const cases[][2] = {
        {"{`frames`:[[`#x`]]}", "dot 2"},
        {"{`frames`:[`##`]}", "list of 1 to 64 rows"},
        {"{`frames`:[]}", "at least one frame"},
        {"{`effect`:`brust`}", "burst"},
        {"{`effect`:`burst`,`start`:2,`end`:1}", "after the start"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OutlaneDiagnostic error = table_error(with_layer(cases[i][0]));
        if (!strstr(error.message, cases[i][1])) {
            check_fail("%s gave: %s", cases[i][0], error.message);
        }
    }
}

TEST(the_examples_in_the_manual_load_and_play)
{
    size_t size;
    char *page = file_read("docs/display.md", &size);
    int animations = 0;
    for (char *at = strstr(page, "```json"); at; at = strstr(at + 1, "```json")) {
        char *end = strstr(at + 1, "\n```");
        require(end);
        *end = 0;
        Table *table = table_from_text(table_text(at + strlen("```json")));
        Animator *animator = animator_create(table->display, false, true);
        for (int i = 0; i < table->display->animations.count; i++, animations++) {
            assert_true(play(animator, i, 40) > 100);
        }
        animator_free(animator);
        table_free(table);
        at = end;
    }
    assert_true(animations >= 3);
    free(page);
}

/* Whether two readouts give different pictures in one style. */
static bool look_different(const char *style, Readout first, Readout second)
{
    char section[64];
    text_format(section, sizeof section, "`display`:{`style`:`%s`}", style);
    Table *table = table_from_text(table_text(section));
    const DisplayDriver *driver = display_driver(table);
    static uint16_t pixels[2][WINDOW_WIDTH * WINDOW_HEIGHT];
    Skin skin;
    require(skin_create(&skin, table, 1, false));
    void *display = driver->create(table, &skin, WINDOW_WIDTH, WINDOW_HEIGHT);
    require(display);
    for (int i = 0; i < 2; i++) {
        Readout *readout = i ? &second : &first;
        driver->round_age(display, readout);
        memcpy(pixels[0], pixels[1], sizeof pixels[0]);
        driver->draw(display, readout,
                     (Surface){pixels[1], WINDOW_WIDTH, WINDOW_HEIGHT, WINDOW_WIDTH});
    }
    driver->destroy(display);
    skin_free(&skin);
    table_free(table);
    return memcmp(pixels[0], pixels[1], sizeof pixels[0]) != 0;
}

static const char *const styles[] = {"segments", "dots", "pixels"};

TEST(every_style_shows_both_lines_of_a_message_and_each_meter)
{
    const Readout pairs[][2] = {
        {{NONE, 60, "JACKPOT", "500"}, {NONE, 60, "JACKPOD", "500"}},
        {{NONE, 60, "JACKPOT", "500"}, {NONE, 60, "JACKPOT", "600"}},
        {{NONE, .meter_count = 1, {{"CARS", 2, 6}}}, {NONE, .meter_count = 1, {{"CARS", 3, 6}}}},
        {{NONE, .meter_count = 1, {{"CARS", 2, 6}}}, {NONE, .meter_count = 1, {{"JOBS", 2, 6}}}},
        {{NONE, .meter_count = 2, {{"CARS", 2, 6}, {"MILES", 118}}},
         {NONE, .meter_count = 2, {{"CARS", 2, 6}, {"MILES", 119}}}}};
    for (int style = 0; style < COUNT_OF(styles); style++) {
        for (int i = 0; i < COUNT_OF(pairs); i++) {
            assert_true(look_different(styles[style], pairs[i][0], pairs[i][1]));
        }
        assert_false(look_different(styles[style], pairs[0][0], pairs[1][0]));
    }
}

/* Each score is drawn over the one before, as in play. */
static uint64_t score_picture(const char *style, const int64_t *scores, int count)
{
    char section[64];
    text_format(section, sizeof section, "`display`:{`style`:`%s`}", style);
    Table *table = table_from_text(table_text(section));
    static uint16_t pixels[SCORE_WIDTH * SCORE_HEIGHT];
    Skin skin;
    require(skin_create(&skin, table, 1, false));
    ScoreWindow *window = score_window_create(table, &skin, SCORE_WIDTH, SCORE_HEIGHT);
    require(window);
    for (int i = 0; i < count; i++) {
        Surface surface = {pixels, SCORE_WIDTH, SCORE_HEIGHT, SCORE_WIDTH};
        assert_true(score_window_draw(window, scores[i], surface));
        assert_false(score_window_draw(window, scores[i], surface));
    }
    score_window_free(window);
    skin_free(&skin);
    table_free(table);
    return hash_bytes(pixels, sizeof pixels, 0);
}

TEST(every_style_shows_the_first_and_last_digit_of_a_score)
{
    static const int64_t scores[] = {1234567890,    1234567891, 1234567890123,
                                     7234567890123, INT64_MAX,  1234567890};
    for (int style = 0; style < COUNT_OF(styles); style++) {
        for (int i = 0; i < 4; i += 2) {
            assert_true(score_picture(styles[style], &scores[i], 1) !=
                        score_picture(styles[style], &scores[i + 1], 1));
        }
        assert_true(score_picture(styles[style], scores, COUNT_OF(scores)) ==
                    score_picture(styles[style], scores, 1));
    }
}

TEST(a_segment_display_scrolls_to_the_end_of_a_long_line_within_its_two_seconds)
{
    Readout first = {NONE, 0, "SHOOT THE PATENT OFFICE 1"};
    Readout second = {NONE, 0, "SHOOT THE PATENT OFFICE 2"};
    assert_false(look_different("segments", first, second));
    first.age = second.age = 110;
    assert_true(look_different("segments", first, second));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_of_dots_take_turns_and_dark_dots_hide_what_is_behind),
        cmocka_unit_test(a_layer_travels_as_its_keys_say),
        cmocka_unit_test(a_drawing_grows_turns_tiles_and_keeps_to_its_time),
        cmocka_unit_test(reduced_flashing_holds_a_layer_to_two_flashes_a_second),
        cmocka_unit_test(every_built_in_animation_moves_and_any_table_may_name_it),
        cmocka_unit_test(layers_at_the_limits_of_the_format_are_safe_to_play),
        cmocka_unit_test(mistakes_in_an_animation_are_named),
        cmocka_unit_test(the_examples_in_the_manual_load_and_play),
        cmocka_unit_test(every_style_shows_both_lines_of_a_message_and_each_meter),
        cmocka_unit_test(every_style_shows_the_first_and_last_digit_of_a_score),
        cmocka_unit_test(
            a_segment_display_scrolls_to_the_end_of_a_long_line_within_its_two_seconds),
    };
    return cmocka_run_group_tests_name("display", tests, NULL, NULL);
}

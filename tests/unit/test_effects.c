/* Hits, moods, lamps' colours, scenes and toys, as they show in every camera and in pixel art. */
#include <string.h>

#include "support/check.h"
#include "support/effects_rig.h"
#include "support/field_rig.h"
#include "support/tables.h"

#define EACH_SHOWING for (Showing showing = 0; showing < SHOWING_COUNT; showing++)

static Rect around_part(const EffectsRig *rig, const char *name, float radii)
{
    return effects_rig_around(rig, rig->table->elements.items[table_element(rig->table, name)].at,
                              0, radii);
}

static Rect bare_floor(const EffectsRig *rig)
{
    return effects_rig_around(rig, effects_rig_point(rig, 0.4f, 0.72f), 0, 0.5f);
}

static float brightness_now(EffectsRig *rig, Rect area)
{
    Surface field = effects_rig_field(rig);
    float brightness = picture_brightness(field, area);
    free(field.pixels);
    return brightness;
}

/* How many pixels differ, so long after a hit, from those of a table with no answer to it. */
static int answer_to_hit(Showing showing, const char *settings, int frames, bool far_away)
{
    Surface fields[2];
    Rect area;
    for (int i = 0; i < 2; i++) {
        EffectsRig rig =
            effects_rig(showing, i ? settings : "`sparks`: false, `points`: false", "", NULL);
        effects_rig_hit(&rig, "target");
        effects_rig_run(&rig, 0, frames);
        area = far_away ? around_part(&rig, "lamp", 1) : around_part(&rig, "target", 8);
        fields[i] = effects_rig_field(&rig);
        outlane_destroy(rig.outlane);
    }
    int count = pictures_differ(fields[0], fields[1], area);
    free(fields[0].pixels);
    free(fields[1].pixels);
    return count;
}

TEST(a_hit_answers_where_it_happens_and_soon_clears)
{
    EACH_SHOWING
    {
        assert_between(answer_to_hit(showing, "`points`: false", 2, false), 20, 5000);
        assert_between(answer_to_hit(showing, "`sparks`: false", 20, false), 20, 5000);
        assert_int_equal(answer_to_hit(showing, "", 2, true), 0);
        assert_int_equal(answer_to_hit(showing, "", FRAMES_PER_SECOND, false), 0);
    }
}

static int shake_after(const char *settings, float speed)
{
    EffectsRig rig = effects_rig(SHOWING_PLAYER, settings, "", NULL);
    Events events = {1, {{EVENT_HIT, table_element(rig.table, "target"), NONE, speed}}};
    effects_step(&rig.state->effects, rig.table, &rig.state->machine, &events);
    int frames = rig.state->effects.hits.shake_left;
    outlane_destroy(rig.outlane);
    return frames;
}

TEST(only_the_hardest_hits_shake)
{
    float hard = model_traits[MODEL_MODERN].hard_speed;
    assert_true(shake_after("", hard) > 0);
    assert_int_equal(shake_after("", hard / 2), 0);
    assert_int_equal(shake_after("`shake`: false", hard), 0);
}

TEST(a_blackout_leaves_only_what_is_lit)
{
    EACH_SHOWING
    {
        EffectsRig rig =
            effects_rig(showing, "", "{`light`: `lamp`}, {`on`: `one`, `do`: `mood dark 1`}", NULL);
        Rect lamp = around_part(&rig, "lamp", 0.5f);
        float lamp_before = brightness_now(&rig, lamp);
        float floor_before = brightness_now(&rig, bare_floor(&rig));
        effects_rig_hit(&rig, "one");
        effects_rig_run(&rig, 0, 10);
        assert_near(brightness_now(&rig, bare_floor(&rig)) / floor_before, 0.25, 0.04);
        assert_near(brightness_now(&rig, lamp) / lamp_before, 1, 0.05);
        effects_rig_run(&rig, 0, FRAMES_PER_SECOND);
        assert_near(brightness_now(&rig, bare_floor(&rig)), floor_before, 0);
        outlane_destroy(rig.outlane);
    }
}

TEST(a_rule_gives_a_lamp_another_colour)
{
    EACH_SHOWING
    {
        EffectsRig rig =
            effects_rig(showing, "",
                        "{`light`: `lamp`}, {`on`: `one`, `do`: `bonus = 1`},"
                        "{`while`: `bonus`, `light`: `lamp`, `colour`: `#f00`, `priority`: 1}",
                        NULL);
        Rect lamp = around_part(&rig, "lamp", 1.2f);
        for (int red = 0; red < 2; red++) {
            Surface field = effects_rig_field(&rig);
            uint16_t pixel = surface_row(field, lamp.y + lamp.height / 2)[lamp.x + 1];
            int redness = 2 * (pixel >> 11) - (pixel >> 5 & 63);
            assert_between(red ? redness : -redness, 16, 64);
            free(field.pixels);
            effects_rig_hit(&rig, "one");
            effects_rig_run(&rig, 0, 10);
        }
        outlane_destroy(rig.outlane);
    }
}

TEST(a_scene_lies_under_the_lamps_and_outlasts_the_ball)
{
    EACH_SHOWING
    {
        EffectsRig rig = effects_rig(
            showing, "", "{`on`: `one`, `do`: `bonus = 100`}, {`while`: `bonus`, `scene`: `snow`}",
            NULL);
        Rect lamp = around_part(&rig, "lamp", 0.5f);
        float unlit = brightness_now(&rig, lamp);
        assert_between(brightness_now(&rig, bare_floor(&rig)), 0, 130);
        effects_rig_hit(&rig, "one");
        effects_rig_run(&rig, 0, 20);
        assert_between(brightness_now(&rig, bare_floor(&rig)), 220, 255);
        assert_near(brightness_now(&rig, lamp), unlit, 4);

        rig.state->machine.game.tilted = true;
        effects_rig_run(&rig, 0, 30);
        assert_int_equal(rig.state->effects.scenery.scenes[0], WHOLE_WAY);
        outlane_destroy(rig.outlane);
    }
}

TEST(a_scene_that_is_not_shown_changes_no_pixel)
{
    const char *const effects[] = {"", "`scenes`: {`a`: {`art`: {`circle`: 200}}}"};
    for (int perspective = 0; perspective < 2; perspective++) {
        Surface pictures[2];
        for (int i = 0; i < 2; i++) {
            char text[600];
            text_format(text, sizeof text,
                        "{`format`: 2, `model`: `modern`, `effects`: {%s}, `elements`: [{`type`: "
                        "`cabinet`}, {`type`: `lower_playfield`}, {`type`: `bumper`, `at`: [200, "
                        "300]}, {`type`: `lamp`, `at`: [238, 500], `label`: `A`}]}",
                        effects[i]);
            FieldRig rig = perspective ? field_rig_open_view(table_from_text(text), 320, 240, NULL)
                                       : field_rig_open(table_from_text(text), 0.4f, NULL);
            pictures[i] = field_rig_picture(&rig);
            field_rig_close(&rig);
        }
        assert_int_equal(pictures_differ(pictures[0], pictures[1], surface_rect(pictures[0])), 0);
        free(pictures[0].pixels);
        free(pictures[1].pixels);
    }
}

TEST(a_played_toy_crosses_the_table_and_vanishes)
{
    EACH_SHOWING
    {
        EffectsRig rig = effects_rig(showing, "", "{`on`: `one`, `do`: `play runner`}", NULL);
        const Toy *toy = &rig.table->effects->toys.items[1];
        Vec2 middle = contour_at(toy->path.contours, toy->length / 2, NULL);
        Rect area = effects_rig_around(&rig, middle, 0, 0.25f);
        area.y -= 1;
        float bare = brightness_now(&rig, area);
        effects_rig_hit(&rig, "one");
        effects_rig_run(&rig, 0, 5);
        assert_near(brightness_now(&rig, area), bare, 0);
        effects_rig_run(&rig, 0, 24);
        assert_between(brightness_now(&rig, area), bare + 80, 255);
        effects_rig_run(&rig, 0, 32);
        assert_int_equal(scenery_toy_pose(&rig.state->effects.scenery, rig.table, 1, false).pose,
                         NONE);
        outlane_destroy(rig.outlane);
    }
}

static Table *table_with_effects(const char *effects, OutlaneDiagnostic *error)
{
    char text[600];
    text_format(text, sizeof text,
                "{`format`: 2, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}], %s}",
                effects);
    if (error) {
        *error = table_error(text);
        return NULL;
    }
    return table_from_text(text);
}

TEST(a_held_toy_opens_stays_and_closes_and_a_loop_stops_where_it_is)
{
    Table *table = table_with_effects(
        "`effects`: {`toys`: {`dome`: {`at`: [9, 9], `turn`: 90, `art`: {`circle`: 5}},"
        "`gear`: {`at`: [9, 9], `turn`: 90, `loop`: true, `art`: {`circle`: 5}}}}",
        NULL);
    static GameState game = {.phase = GAME_BALL};
    static const Events none;
    Scenery scenery = {0};
    for (int frame = 0; frame < 200; frame++) {
        game.rules.outputs.toys = frame < 96 ? 3 : 0;
        scenery_step(&scenery, table, &game, &none, frame);
        if (frame == 90) {
            assert_int_equal(scenery_toy_pose(&scenery, table, 0, false).pose, 11);
        }
    }
    assert_int_equal(scenery_toy_pose(&scenery, table, 0, false).pose, 0);
    assert_int_equal(scenery_toy_pose(&scenery, table, 1, false).pose, 7);
    table_free(table);
}

TEST(mistakes_in_effects_are_named)
{
    static const char *const cases[][2] = {
        {"`effects`: {`toys`: {`a`: {`art`: {`circle`: 5}}}}", "either \"at\" or a \"path\""},
        {"`effects`: {`toys`: {`a`: {`at`: [9, 9]}}}", "expected art"},
        {"`effects`: {`scenes`: {`a`: {`sprite`: `b`}}}", "no pixel art"},
        {"`effects`: {`toys`: {`a`: {`at`: [9, 9], `turn`: 9, `art`: {`circle`: 300}}}}",
         "at most 3 times"},
        {"`rules`: {`always`: {`on`: `tilt`, `do`: `celebrate WOW`}}", "small, medium or large"},
        {"`rules`: {`always`: {`on`: `tilt`, `do`: `play train`}}", "unknown toy"},
        {"`rules`: {`always`: {`goal`: `GO`, `colour`: `#f00`}}", "to go with \"colour\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OutlaneDiagnostic error;
        table_with_effects(cases[i][0], &error);
        if (!strstr(error.message, cases[i][1])) {
            check_fail("%s: %s", cases[i][0], error.message);
        }
    }
}

TEST(the_manuals_example_loads_without_a_warning)
{
    size_t size;
    char *page = file_read("docs/effects.md", &size);
    const char *start = strstr(page, "```json\n") + strlen("```json\n");
    char text[3000];
    text_format(text, sizeof text,
                "{\"format\": 2, \"name\": \"A\", \"elements\": [{\"type\": \"cabinet\"}, "
                "{\"type\": \"lower_playfield\"}], %.*s}",
                (int)(strstr(start, "```") - start), start);
    static OutlaneDiagnostics diagnostics;
    table_free(table_load(text, strlen(text), &diagnostics));
    if (diagnostics.count > 0) {
        check_fail("%s", diagnostics.items[0].message);
    }
    free(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_answers_where_it_happens_and_soon_clears),
        cmocka_unit_test(only_the_hardest_hits_shake),
        cmocka_unit_test(a_blackout_leaves_only_what_is_lit),
        cmocka_unit_test(a_rule_gives_a_lamp_another_colour),
        cmocka_unit_test(a_scene_lies_under_the_lamps_and_outlasts_the_ball),
        cmocka_unit_test(a_scene_that_is_not_shown_changes_no_pixel),
        cmocka_unit_test(a_played_toy_crosses_the_table_and_vanishes),
        cmocka_unit_test(a_held_toy_opens_stays_and_closes_and_a_loop_stops_where_it_is),
        cmocka_unit_test(mistakes_in_effects_are_named),
        cmocka_unit_test(the_manuals_example_loads_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

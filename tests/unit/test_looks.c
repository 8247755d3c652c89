/* Looks: how they are read and combined, and that parts are drawn where the ball meets them. */
#include <string.h>

#include "base/text.h"
#include "physics/hulls.h"
#include "support/check.h"
#include "support/field_rig.h"
#include "support/tables.h"
#include "table/lamp_spec.h"
#include "video/paint/look.h"

#define SHOWCASE "tests/tables/showcase.pinball"
#define DISTORTIONS 100
#define BARE "`floor`: `#00ff00`, `shadows`: 0, `bloom`: 0"

static Look look_named(const FieldRig *rig, const char *name)
{
    return look_of(rig->table, &rig->table->elements.items[table_element(rig->table, name)]);
}

TEST(a_look_is_filled_in_from_its_likeness_and_then_its_kind)
{
    FieldRig rig = field_rig_small(
        "`kinds`: {`post`: {`finish`: `paint`, `colour`: `#f00`, `trim`: `#0f0`, `label`: `kind`}},"
        "`looks`: {`a`: {`like`: `b`, `colour`: `#00f`}, `b`: {`like`: `a`, `trim`: `#ff0`}}",
        "{`type`: `post`, `name`: `liked`, `at`: [20, 20], `look`: `a`},"
        "{`type`: `post`, `name`: `brass`, `at`: [60, 20], `look`: `brass`},"
        "{`type`: `post`, `name`: `white`, `at`: [90, 20], `look`: `#fff`}");
    assert_int_equal(look_named(&rig, "liked").colour, 0x0000ffff);
    assert_int_equal(look_named(&rig, "liked").trim, 0xffff00ff);
    assert_string_equal(look_named(&rig, "liked").label, "kind");
    assert_int_equal(look_named(&rig, "brass").finish, FINISH_BRASS);
    assert_int_equal(look_named(&rig, "brass").colour, 0);
    assert_int_equal(look_named(&rig, "white").colour, 0xffffffff);
    field_rig_close(&rig);
}

TEST(walls_take_the_kind_of_their_material)
{
    FieldRig rig = field_rig_small(
        "`kinds`: {`rail`: `#100`, `guide`: `#200`, `band`: `#300`, `wall`: `#400`}",
        "{`type`: `wall`, `name`: `rail`, `path`: `M10 10 H50`},"
        "{`type`: `wall`, `name`: `guide`, `path`: `M10 30 H50 V50 Z`, `material`: `metal`},"
        "{`type`: `wall`, `name`: `band`, `path`: `M10 70 H50`, `material`: `rubber`},"
        "{`type`: `wall`, `name`: `wall`, `path`: `M10 90 H50 V110 Z`}");
    const char *const names[] = {"rail", "guide", "band", "wall"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(colour_red(look_named(&rig, names[i]).colour), 0x11 * (i + 1));
    }
    field_rig_close(&rig);
}

TEST(mistakes_in_looks_and_lamps_are_explained)
{
    static const char *const cases[][2] = {
        {"{`type`: `post`, `at`: [9, 9], `look`: `crome`}", "chrome"},
        {"{`type`: `lamp`, `at`: [9, 9], `shape`: `arow`}", "arrow"},
        {"{`type`: `lamp`, `colour`: `#f00`}", "\"at\" or \"path\""},
        {"{`type`: `lamp`, `at`: [9, 9], `follows`: `nothing`}", "nothing"},
        {"{`type`: `lamp`, `at`: [9, 9], `reach`: 900}", "200"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char json[200];
        text_format(json, sizeof json, "{`format`: 1, `elements`: [%s]}", cases[i][0]);
        OutlaneDiagnostic error = table_error(json);
        if (strstr(error.message, cases[i][1]) == NULL) {
            check_fail("\"%s\" does not mention %s", error.message, cases[i][1]);
        }
    }
}

static bool ball_fits(const FieldRig *rig, Vec2 at)
{
    return physics_ball_fits(&rig->state->machine.physics, rig->table, at, NONE);
}

/* Goes in toward the middle until the picture changes, and until a ball would touch. */
static void expect_edges_agree(const FieldRig *rig, Surface bare, Vec2 direction, const char *part)
{
    Surface picture = field_rig_picture(rig);
    float seen = 70;
    for (int quarters = 280; quarters > 0; quarters--) {
        seen = (float)quarters / 4;
        Vec2 at = vec_along(vec(100, 100), direction, seen);
        if (pictures_differ(picture, bare, (Rect){floori(at.x), floori(at.y), 1, 1}) > 0) {
            break;
        }
    }
    float met = 70;
    while (met > 0 && ball_fits(rig, vec_along(vec(100, 100), direction, met))) {
        met -= 0.25f;
    }
    float error = seen - (met - physics_ball_radius(rig->table));
    if (fabsf(error) > 1.5f) {
        check_fail("%s is drawn %g beyond where the ball meets it", part, (double)error);
    }
    free(picture.pixels);
}

TEST(what_the_player_sees_is_what_the_ball_hits)
{
    static const struct {
        const char *element;
        Vec2 direction;
    } parts[] = {
        {"{`type`: `wall`, `path`: `M60 100 H140`}", {0, 1}},
        {"{`type`: `wall`, `path`: `M60 100 H140`, `width`: 14}", {0, -1}},
        {"{`type`: `wall`, `path`: `M70 70 H130 V130 H70 Z`}", {0, 1}},
        {"{`type`: `wall`, `path`: `M70 70 H130 V130 H70 Z`, `width`: 8}", {0, -1}},
        {"{`type`: `post`, `at`: [100, 100], `radius`: 9}", {0, -1}},
        {"{`type`: `bumper`, `at`: [100, 100]}", {0, -1}},
        {"{`type`: `bumper`, `at`: [100, 100]}", {1, 0}},
        {"{`type`: `flipper`, `at`: [70, 100], `heading`: 90}", {1, 0}},
        {"{`type`: `flipper`, `at`: [70, 100], `heading`: 90}", {0, -1}},
        {"{`type`: `sling`, `path`: `M110 60 V140 L70 100 Z`}", {1, 0}},
        {"{`type`: `target`, `at`: [100, 100]}", {0, 1}},
        {"{`type`: `drop_target`, `at`: [100, 100]}", {0, 1}},
        {"{`type`: `mover`, `at`: [100, 100], `turn`: 360}", {1, 0}},
        {"{`type`: `mover`, `at`: [100, 100], `turn`: 90, `path`: `M70 100 H130`, `width`: 10}",
         {0, 1}},
    };
    FieldRig empty = field_rig_small(BARE, "");
    Surface bare = field_rig_picture(&empty);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        FieldRig rig = field_rig_small(BARE, parts[i].element);
        expect_edges_agree(&rig, bare, parts[i].direction, parts[i].element);
        field_rig_close(&rig);
    }
    free(bare.pixels);
    field_rig_close(&empty);
}

TEST(a_wall_of_no_width_is_two_pixels_wide)
{
    FieldRig rig =
        field_rig_small("`floor`: `#000`", "{`type`: `wall`, `path`: `M20 100 H180`, `width`: 0}");
    FieldRig small = rig;
    small.projection = projection_flat(0.56f);
    small.playfield = playfield_bake_view(rig.table, &small.projection, &(OutlaneViewOptions){0});
    Surface picture = field_rig_picture(&small);
    int lit = 0;
    for (int y = 50; y < 62; y++) {
        lit += picture_brightness(picture, (Rect){50, y, 4, 1}) > 60;
    }
    assert_int_equal(lit, 2);
    free(picture.pixels);
    playfield_free(small.playfield);
    field_rig_close(&rig);
}

TEST(shadows_fall_down_and_to_the_right)
{
    FieldRig rig =
        field_rig_small("`floor`: `#c0c0c0`", "{`type`: `wall`, `path`: `M80 80 H120 V120 H80 Z`}");
    Surface picture = field_rig_picture(&rig);
    float open = picture_brightness(picture, (Rect){96, 140, 8, 2});
    assert_between(picture_brightness(picture, (Rect){96, 122, 8, 2}) / open, 0.3, 0.65);
    assert_between(picture_brightness(picture, (Rect){121, 96, 2, 8}) / open, 0.3, 0.65);
    assert_between(picture_brightness(picture, (Rect){96, 77, 8, 2}) / open, 0.7, 0.95);
    free(picture.pixels);
    field_rig_close(&rig);
}

static void check_parts_move(FieldRig rig)
{
    static const char *const names[] = {
        "left_flipper", "left_sling", "bumper1", "plunger", "shooter_gate", "lane1",
        "standup1",     "drop1",      "spinner", "saucer",  "captive",      "subway",
        "kickback",     "diverter",   "magnet",  "saver",   "shuttle",      "door"};
    PhysicsState *physics = &rig.state->machine.physics;
    physics->clock = 1000;
    Surface rest = field_rig_picture(&rig);
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Element *element = &rig.table->elements.items[table_element(rig.table, names[i])];
        Device *device = &physics->devices[element->slot];
        Device before = *device;
        device->position = element->type == ELEMENT_CAPTIVE ? 30 : 0.8f;
        device->struck_at = physics->clock;
        device->active = !device->active;
        Surface moved = field_rig_picture(&rig);
        if (pictures_differ(rest, moved, surface_rect(rest)) < 20) {
            check_fail("%s hardly moved", names[i]);
        }
        *device = before;
        free(moved.pixels);
    }
    free(rest.pixels);
    field_rig_close(&rig);
}

TEST(every_part_that_moves_is_seen_to)
{
    check_parts_move(field_rig_open(table_from_file(SHOWCASE), 0.56f, NULL));
    /* A tall picture raises the eye, so that no bumper hides a lane. */
    check_parts_move(field_rig_open_view(table_from_file(SHOWCASE), 480, 720, NULL));
}

TEST(collision_shapes_are_outlined_on_request)
{
    FieldRig rig = field_rig_small(
        BARE, "{`type`: `wall`, `path`: `M20 100.5 H180`, `width`: 0, `look`: `hidden`}");
    playfield_free(rig.playfield);
    rig.playfield = playfield_bake(rig.table, 1, &(OutlaneViewOptions){.show_shapes = 1});
    Surface picture = field_rig_picture(&rig);
    assert_true(picture_brightness(picture, (Rect){30, 100, 140, 1}) >
                2 * picture_brightness(picture, (Rect){30, 102, 140, 1}));
    free(picture.pixels);
    field_rig_close(&rig);
}

TEST(a_table_keeps_its_brightness_from_a_speck_to_a_cabinet)
{
    const float scales[] = {0.002f, 0.05f, 0.2f, 2.1f};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        FieldRig rig = field_rig_open(table_from_file(SHOWCASE), scales[i], NULL);
        Surface picture = field_rig_picture(&rig);
        if (picture.width > 10) {
            assert_near(picture_brightness(picture, surface_rect(picture)), 85, 12);
        }
        free(picture.pixels);
        field_rig_close(&rig);
    }
}

/* The showcase with a few of its numbers made very small or very large. The caller frees it. */
static char *distort(const char *json, size_t size, Random *random)
{
    static const char *const extremes[] = {"0",   "0.001", "0.3",  "1",    "64",
                                           "199", "999",   "3999", "99999"};
    char *out = calloc(2 * size, 1);
    require(out != NULL);
    for (size_t from = 0, to = 0; from < size;) {
        size_t digits = strspn(json + from, "0123456789.");
        bool is_number = digits > 0 && from > 0 && strchr(" [MLHVQC", json[from - 1]) != NULL;
        if (is_number && random_below(random, 90) == 0) {
            const char *extreme = extremes[random_below(random, COUNT_OF(extremes))];
            text_copy(out + to, 2 * size - to, extreme);
            to += strlen(extreme);
            from += digits;
        } else {
            out[to++] = json[from++];
        }
    }
    return out;
}

/* The sanitisers do the checking. */
TEST(parts_of_extreme_size_are_safe_to_draw)
{
    size_t size;
    char *json = file_read(SHOWCASE, &size);
    OutlaneDiagnostics *diagnostics = malloc(sizeof *diagnostics);
    Random random = random_seeded(11);
    int drawn = 0;
    for (int trial = 0; trial < DISTORTIONS; trial++) {
        char *text = distort(json, size, &random);
        Table *table = table_load(text, strlen(text), diagnostics);
        if (table != NULL) {
            FieldRig rig =
                field_rig_open(table, random_between(&random, 20, 300) / table->size.y, NULL);
            free(field_rig_picture(&rig).pixels);
            playfield_free(rig.playfield);
            free(rig.state);
            rig = field_rig_open_view(table, 1 + trial * 37 % 300, 1 + trial * 53 % 300, NULL);
            field_rig_ball(&rig, vec_scale(table->size, (float)(trial % 11) / 10), NONE);
            free(field_rig_picture(&rig).pixels);
            field_rig_close(&rig);
            drawn++;
        }
        free(text);
    }
    assert_between(drawn, DISTORTIONS / 5.0, DISTORTIONS);
    free(diagnostics);
    free(json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_is_filled_in_from_its_likeness_and_then_its_kind),
        cmocka_unit_test(walls_take_the_kind_of_their_material),
        cmocka_unit_test(mistakes_in_looks_and_lamps_are_explained),
        cmocka_unit_test(what_the_player_sees_is_what_the_ball_hits),
        cmocka_unit_test(a_wall_of_no_width_is_two_pixels_wide),
        cmocka_unit_test(shadows_fall_down_and_to_the_right),
        cmocka_unit_test(every_part_that_moves_is_seen_to),
        cmocka_unit_test(collision_shapes_are_outlined_on_request),
        cmocka_unit_test(a_table_keeps_its_brightness_from_a_speck_to_a_cabinet),
        cmocka_unit_test(parts_of_extreme_size_are_safe_to_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

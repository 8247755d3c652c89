/* The rasteriser, paints, blur and lettering, against geometry. */
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "support/check.h"
#include "video/text/glyphs.h"

#define WHITE 0xffffffffU
#define SIDE 128
static const Rect whole = {0, 0, SIDE, SIDE};

static float covered(Stencil stencil)
{
    int sum = 0;
    for (int y = 0; y < stencil.area.height; y++) {
        for (int x = 0; x < stencil.area.width; x++) {
            sum += stencil.cover[y * stencil.pitch + x];
        }
    }
    return (float)sum / 255;
}

static float area_of(Shape shape, float blur)
{
    Stencil stencil;
    require(stencil_of_shape(&stencil, whole, TRANSFORM_IDENTITY, shape, blur));
    float area = covered(stencil);
    stencil_free(&stencil);
    return area;
}

static Vec2 random_point(Random *random, float low, float high)
{
    float x = random_between(random, low, high);
    return vec(x, random_between(random, low, high));
}

TEST(shapes_cover_their_true_areas)
{
    Vec2 line[] = {{20.3f, 30}, {80.3f, 110}};
    Box box = {{10.25f, 10.5f}, {70.25f, 50.5f}};
    Shape butt = shape_stroked(shape_points(line, 2, false), 6);
    butt.cap = CAP_BUTT;
    assert_near(area_of(shape_circle(vec(60.4f, 61.7f), 40), 0), PI * 1600, 8);
    assert_near(area_of(shape_box(box, 0), 0), 2400, 1);
    assert_near(area_of(shape_box(box, 10), 0), 2400 - (4 - PI) * 100, 3);
    assert_near(area_of(shape_capsule(line[0], 5, line[1], 5), 0), 1000 + PI * 25, 2);
    assert_near(area_of(shape_stroked(shape_circle(vec(64, 64), 40), 4), 0), 2 * PI * 160, 4);
    assert_near(area_of(butt, 0), 600, 1);
    butt.dash = 6;
    butt.gap = 4;
    assert_near(area_of(butt, 0), 360, 1);
    assert_near(area_of(shape_stroked(shape_points(line, 2, false), 0.25f), 0), 25, 0.5);
}

TEST(stroke_covers_what_is_within_half_its_width_and_nothing_else)
{
    Random random = random_seeded(1);
    for (int trial = 0; trial < 40; trial++) {
        Vec2 points[7];
        for (int i = 0; i < COUNT_OF(points); i++) {
            points[i] = trial % 4 < 2 ? random_point(&random, -20, SIDE + 20)
                                      : random_point(&random, 55, 70);
        }
        Contour contour = {points, NULL, COUNT_OF(points), trial % 2};
        Path path = {&contour, 1, shape_box_around(shape_points(points, COUNT_OF(points), false))};
        float reach = random_between(&random, 1, 15);
        Stencil stencil;
        require(stencil_create(&stencil, whole));
        stencil_draw(stencil, TRANSFORM_IDENTITY, shape_stroked(shape_path(&path), 2 * reach));
        for (int i = 0; i < SIDE * SIDE; i++) {
            int row = i / SIDE;
            float beyond =
                path_distance(&path, vec((float)(i % SIDE) + 0.5f, (float)row + 0.5f)) - reach;
            if (fabsf(beyond) > 0.8f) {
                assert_near(stencil.cover[i], beyond < 0 ? 255 : 0, 1);
            }
        }
        stencil_free(&stencil);
    }
}

TEST(patch_matches_the_whole_picture)
{
    Random random = random_seeded(2);
    Canvas picture;
    Canvas patch;
    require(canvas_create(&picture, whole) && canvas_create(&patch, (Rect){37, 51, 30, 21}));
    for (int i = 0; i < 30; i++) {
        Vec2 points[5];
        for (int j = 0; j < COUNT_OF(points); j++) {
            points[j] = random_point(&random, -100, 230);
        }
        Paint paint = paint_linear(points[0], points[1], random_next(&random), WHITE);
        canvas_draw(picture, TRANSFORM_IDENTITY, shape_points(points, 5, true), paint);
        canvas_draw(patch, TRANSFORM_IDENTITY, shape_points(points, 5, true), paint);
    }
    for (int y = 51; y < 72; y++) {
        for (int x = 37; x < 67; x++) {
            assert_near(colour_green(*canvas_at(patch, x, y)),
                        colour_green(*canvas_at(picture, x, y)), 2);
        }
    }
    canvas_free(&picture);
    canvas_free(&patch);
}

TEST(blend_modes_give_their_textbook_values_at_every_run_length)
{
    static const Pixel expected[] = {[BLEND_OVER] = 0xc02010ff,
                                     [BLEND_ADD] = 0xff4020ff,
                                     [BLEND_MULTIPLY] = 0x802010ff,
                                     [BLEND_ATOP] = 0xc02010ff,
                                     [BLEND_ERASE] = 0x4020107f};
    for (int blend = 0; blend < COUNT_OF(expected); blend++) {
        for (int length = 1; length < 20; length++) {
            Canvas canvas;
            require(canvas_create(&canvas, (Rect){0, 0, 20, 1}));
            canvas_clear(canvas, 0x804020ff);
            canvas_draw(canvas, TRANSFORM_IDENTITY, shape_box((Box){{0, 0}, {(float)length, 1}}, 0),
                        paint_blended(paint_solid(0xff0000ff), (Blend)blend, 0.5f));
            for (int x = 0; x < 20; x++) {
                assert_int_equal(canvas.pixels[x], x < length ? expected[blend] : 0x804020ff);
            }
            canvas_free(&canvas);
        }
    }
}

TEST(gradients_pass_through_their_stops_and_clips_hold)
{
    Stop stops[] = {{0, 0x000000ff}, {0.25f, 0xff0000ff}, {1, 0x0000ffff}};
    Canvas canvas;
    Stencil clip;
    require(canvas_create(&canvas, whole));
    require(stencil_of_shape(&clip, whole, TRANSFORM_IDENTITY,
                             shape_box((Box){{0, 0}, {SIDE, 64}}, 0), 0));
    Paint paint = paint_stops(paint_radial(vec(0.5f, 0.5f), 100, 0, 0), stops, 3);
    canvas_draw(canvas, TRANSFORM_IDENTITY, shape_circle(vec(0, 0), 500),
                paint_clipped(paint, &clip));
    assert_int_equal(*canvas_at(canvas, 15, 20), 0xff0000ff);
    assert_int_equal(*canvas_at(canvas, 120, 10), 0x0000ffff);
    assert_int_equal(*canvas_at(canvas, 10, 64), 0);
    canvas_free(&canvas);
    stencil_free(&clip);
}

TEST(blur_keeps_the_amount_of_ink_and_solid_stays_solid)
{
    Shape box = shape_box((Box){{40, 40}, {90, 90}}, 0);
    for (int reach = 1; reach < 24; reach++) {
        assert_near(area_of(box, (float)reach), 2500, 10);
        Canvas canvas;
        require(canvas_create(&canvas, whole));
        canvas_draw(canvas, TRANSFORM_IDENTITY, box, paint_solid(0xff8000ff));
        canvas_blur(canvas, (float)reach);
        assert_int_equal(*canvas_at(canvas, 65, 65), 0xff8000ff);
        assert_between(colour_alpha(*canvas_at(canvas, 39, 65)), 60, 128);
        assert_int_equal(*canvas_at(canvas, 39 - reach, 65), 0);
        canvas_free(&canvas);
    }
}

TEST(dither_keeps_the_mean_of_every_grey)
{
    Canvas canvas;
    uint16_t pixels[16];
    require(canvas_create(&canvas, (Rect){-3, 5, 4, 4}));
    for (int grey = 0; grey < 256; grey++) {
        canvas_clear(canvas, colour_of(grey, grey, grey, 255));
        canvas_to_565(canvas, (Surface){pixels, 4, 4, 4});
        int red = 0;
        int green = 0;
        for (int i = 0; i < 16; i++) {
            red += pixels[i] >> 11;
            green += pixels[i] >> 5 & 63;
        }
        assert_near(red * 255.0 / (16 * 31), grey, 0.4);
        assert_near(green * 255.0 / (16 * 63), grey, 0.4);
    }
    canvas_free(&canvas);
}

TEST(wild_coordinates_are_drawn_without_harm)
{
    const float wild[] = {0, 1e-30f, -1e30f, 3e38f, INFINITY, NAN, 50, -7};
    Random random = random_seeded(3);
    Canvas canvas;
    require(canvas_create(&canvas, (Rect){0, 0, 16, 16}));
    Pixel *untouched = canvas_at(canvas, 15, 15);
    for (int trial = 0; trial < 2000; trial++) {
        float n[8];
        for (int i = 0; i < COUNT_OF(n); i++) {
            n[i] = wild[random_below(&random, COUNT_OF(wild))];
        }
        Vec2 points[] = {{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
        Shape shapes[] = {shape_points(points, 3, trial & 1),
                          shape_capsule(points[0], n[4], points[1], n[5]),
                          shape_box((Box){points[0], points[1]}, n[4])};
        Shape shape = trial & 2 ? shape_stroked(shapes[trial % 3], n[6]) : shapes[trial % 3];
        shape.dash = n[7];
        shape.gap = n[0];
        Transform transform = {{n[7], 0}, {n[3], 1}};
        Paint paint =
            trial & 4 ? paint_radial(points[2], n[1], WHITE, 0) : paint_pattern(&canvas, transform);
        canvas_draw(canvas_part(canvas, (Rect){0, 0, 15, 15}),
                    trial & 8 ? transform : TRANSFORM_IDENTITY, shape, paint);
    }
    assert_int_equal(*untouched, 0);
    canvas_free(&canvas);
}

static Box ink_of(const char *text, Lettering lettering)
{
    Arena arena = {.limit = 1 << 22};
    Path path;
    require(font_path(text, lettering, vec(0, 0), &arena, &path));
    Box bounds = path.bounds;
    arena_free(&arena);
    return bounds;
}

TEST(text_has_its_size_alignment_and_fit_in_every_face)
{
    for (int face = 0; face < FACE_COUNT; face++) {
        Lettering lettering = {(Face)face, 20};
        Box box = ink_of("EE", lettering);
        assert_near(box.min.y, -10, 0.01);
        assert_near(box.max.y, 10, 0.01);
        assert_near(box.min.x + box.max.x, 0, 2);
        lettering.align = ALIGN_RIGHT;
        assert_between(ink_of("EE", lettering).max.x, -4, 0);
        lettering.fit = 50;
        assert_between(ink_of("HEAD OF STEAM\nHI", lettering).min.x, -50, -47);
        assert_near(font_width("HEAD OF STEAM", lettering), 50, 0);
    }
}

TEST(accents_are_drawn_and_unknown_characters_are_question_marks)
{
    Lettering lettering = {FACE_CONDENSED, 20};
    assert_true(ink_of("\xc3\x89", lettering).min.y < ink_of("E", lettering).min.y - 2);
    assert_near(font_width("\xe6\xb5\xb7", lettering), font_width("?", (Lettering){FACE_BOLD, 20}),
                0);
}

TEST(cached_glyph_has_as_much_ink_as_the_drawn_letter)
{
    Arena arena = {.limit = 1 << 22};
    Path path;
    Glyphs *glyphs = glyphs_create(40);
    require(glyphs != NULL);
    require(font_path("g", (Lettering){FACE_BOLD, 40}, vec(60, 60), &arena, &path));
    Stencil glyph = glyphs_mask(glyphs, (Font){FACE_BOLD, 40}, 'g');
    assert_near(covered(glyph) / area_of(shape_path(&path), 0), 1, 0.02);
    glyphs_free(glyphs);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_true_areas),
        cmocka_unit_test(stroke_covers_what_is_within_half_its_width_and_nothing_else),
        cmocka_unit_test(patch_matches_the_whole_picture),
        cmocka_unit_test(blend_modes_give_their_textbook_values_at_every_run_length),
        cmocka_unit_test(gradients_pass_through_their_stops_and_clips_hold),
        cmocka_unit_test(blur_keeps_the_amount_of_ink_and_solid_stays_solid),
        cmocka_unit_test(dither_keeps_the_mean_of_every_grey),
        cmocka_unit_test(wild_coordinates_are_drawn_without_harm),
        cmocka_unit_test(text_has_its_size_alignment_and_fit_in_every_face),
        cmocka_unit_test(accents_are_drawn_and_unknown_characters_are_question_marks),
        cmocka_unit_test(cached_glyph_has_as_much_ink_as_the_drawn_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Paints a table's title picture, and the game's own name behind the menus. */
#include "video/panels/surround.h"

#include <string.h>

#include "base/maths.h"
#include "table/display_spec.h"
#include "video/art/art.h"
#include "video/panels/furniture.h"

#define RAYS 18
#define BULB_SPACING 25

static void draw_sunburst(Canvas canvas, Transform place, const Skin *skin)
{
    const Vec2 sun = {BACKGLASS_WIDTH / 2.0f, BACKGLASS_HEIGHT * 0.55f};
    const float reach = BACKGLASS_WIDTH;
    Colour centre = colour_mix(skin->panel, skin->trim, 0.55f);
    Colour rim = colour_mix(skin->panel, BLACK, 0.55f);
    canvas_draw(canvas, place, shape_box(box_around(sun, reach), 0),
                paint_radial(sun, 0.6f * reach, centre, rim));
    for (int ray = 0; ray < RAYS; ray++) {
        float heading = 360.0f * (float)ray / RAYS;
        Vec2 points[] = {sun, vec_along(sun, heading_vector(heading - 90.0f / RAYS), reach),
                         vec_along(sun, heading_vector(heading + 90.0f / RAYS), reach)};
        canvas_draw(canvas, place, shape_points(points, COUNT_OF(points), true),
                    paint_solid(colour_fade(skin->trim, 0.16f)));
    }
    for (int x = BULB_SPACING / 2; x < BACKGLASS_WIDTH; x += BULB_SPACING) {
        for (int y = 14; y < BACKGLASS_HEIGHT; y += BACKGLASS_HEIGHT - 28) {
            Vec2 at = vec((float)x, (float)y);
            canvas_draw(canvas, place, shape_circle(at, 12),
                        paint_radial(at, 12, skin->trim, colour_fade(skin->trim, 0)));
            canvas_draw(canvas, place, shape_circle(at, 3.5f), paint_solid(0xfffbe8ffU));
        }
    }
}

static void draw_logo(Canvas canvas, Transform place, const Skin *skin, const char *text,
                      Lettering lettering, Vec2 at)
{
    float lines = strchr(text, '\n') ? 2.3f : 1;
    float half = lettering.size * lines / 2;
    float edge = lettering.size * 0.09f;
    const Stop shine[] = {
        {0, WHITE}, {0.45f, colour_mix(skin->trim, WHITE, 0.6f)}, {1, skin->trim}};
    Paint face = paint_linear(vec(0, at.y - half), vec(0, at.y + half), 0, 0);
    font_draw_outline(canvas, place, text, lettering, vec_add(at, vec(edge / 2, edge)), edge,
                      paint_solid(colour_fade(BLACK, 0.6f)));
    font_draw_outline(canvas, place, text, lettering, at, edge, paint_solid(skin->backing));
    font_draw(canvas, place, text, lettering, at, paint_stops(face, shine, COUNT_OF(shine)));
}

/* Breaks a name at the space nearest its middle. */
static void break_name(char *name)
{
    int length = (int)strlen(name);
    for (int away = 0; away < length / 2; away++) {
        char *space =
            name[length / 2 + away] == ' ' ? &name[length / 2 + away] : &name[length / 2 - away];
        if (*space == ' ') {
            *space = '\n';
            return;
        }
    }
}

static void draw_backglass(Canvas canvas, const Skin *skin, const Table *table)
{
    Rect area = canvas.area;
    float scale = maxf((float)area.width / BACKGLASS_WIDTH, (float)area.height / BACKGLASS_HEIGHT);
    Vec2 middle = vec(BACKGLASS_WIDTH / 2.0f, BACKGLASS_HEIGHT / 2.0f);
    Transform place = transform_place(vec_along(rect_middle(area), middle, -scale), 0, scale);
    canvas_clear(canvas, skin->backing);
    if (table->display->backglass.count > 0) {
        art_draw(canvas, place, &table->display->backglass, NULL);
        return;
    }
    char name[128];
    text_copy(name, sizeof name, table->name);
    break_name(name);
    draw_sunburst(canvas, place, skin);
    draw_logo(canvas, place, skin, name,
              (Lettering){FACE_BOLD, 58, .fit = 340, .leading = 1.3f, .slant = 0.14f}, middle);
}

bool backglass_paint(Surface out, Skin *skin, const Table *table)
{
    if (skin->style.surround == SURROUND_TILED) {
        return pixel_backglass_paint(out, skin, table);
    }
    Canvas canvas;
    if (!canvas_create(&canvas, surface_rect(out))) {
        return false;
    }
    draw_backglass(canvas, skin, table);
    canvas_to_565(canvas, out);
    canvas_free(&canvas);
    return true;
}

bool title_paint(Surface out, Skin *skin, const Table *table)
{
    int edge = skin->style.surround == SURROUND_TILED ? 0 : skin_px(skin, 2);
    Rect all = surface_rect(out);
    Rect glass = rect_inset(all, edge, edge);
    if (!rect_empty(glass) && !backglass_paint(surface_part(out, glass), skin, table)) {
        return false;
    }
    if (edge > 0) {
        brush_frame(out, all, skin_radius(skin, BOX_CORNER), edge, skin->trim);
    }
    return true;
}

bool menu_background_paint(Surface out, const Skin *skin, Rect banner, Rect area)
{
    Canvas canvas;
    if (!canvas_create(&canvas, surface_rect(out))) {
        return false;
    }
    furniture_wall(canvas, skin, out.height);
    Vec2 middle = rect_middle(banner);
    float size = (float)banner.height * 0.52f;
    Lettering lettering = {FACE_BOLD, size, .spacing = 0.08f, .fit = (float)banner.width * 0.7f,
                           .slant = 0.18f};
    /* The ball has just left the name, along a lane of two rails. */
    float half = font_width("OUTLANE", lettering) / 2;
    Vec2 ball = vec(middle.x + half + size * 0.8f, middle.y);
    Vec2 tail = vec(middle.x - 2 * half, middle.y);
    canvas_draw(
        canvas, TRANSFORM_IDENTITY, shape_capsule(tail, size * 0.1f, ball, size * 0.46f),
        paint_linear(tail, ball, colour_fade(skin->glow, 0), colour_fade(skin->glow, 0.9f)));
    draw_logo(canvas, TRANSFORM_IDENTITY, skin, "OUTLANE", lettering, middle);
    static const Stop chrome[] = {
        {0, WHITE}, {0.25f, 0xdfe6f2ffU}, {0.7f, 0x596278ffU}, {1, 0xaab4c8ffU}};
    Paint shine =
        paint_radial(vec_add(ball, vec(-0.16f * size, -0.18f * size)), 0.72f * size, 0, 0);
    canvas_draw(canvas, TRANSFORM_IDENTITY, shape_circle(ball, size * 0.46f),
                paint_stops(shine, chrome, COUNT_OF(chrome)));
    furniture_box(canvas, skin, area);
    canvas_to_565(canvas, out);
    canvas_free(&canvas);
    return true;
}

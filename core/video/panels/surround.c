/* Chooses how the surround is painted, and paints the vector kinds and the menus' background. */
#include "video/panels/surround.h"

#include <string.h>

#include "base/maths.h"
#include "table/display_spec.h"
#include "video/art/art.h"

#define BACKDROP_TILE 400
#define RAIL 3
#define BOX_CORNER 5
#define RAYS 18
#define BULB_SPACING 25

/* How the surround is painted. The members after the first two serve only paint_vector. */
typedef struct Surround {
    bool (*paint)(Surface out, Skin *skin, const Table *table, const Layout *layout);
    bool (*backglass)(Surface out, Skin *skin, const Table *table);
    void (*draw_pane_box)(Canvas canvas, const Skin *skin, Rect area);
    Vec2 panel_shading, bezel_shading; /* the white mixed in at the top, and the black below */
    const Stop *rail;                  /* a gradient across a rail; NULL for the backing colour */
    int rail_stops;
} Surround;

static const Surround *surround_of(const Skin *skin);

static Transform scaled(Vec2 origin, float scale) { return transform_place(origin, 0, scale); }

static void draw_box(Canvas canvas, Box box, float radius, Paint paint)
{
    canvas_draw(canvas, TRANSFORM_IDENTITY, shape_box(box, radius), paint);
}

static Paint down(Box box, Colour top, Colour bottom)
{
    return paint_linear(box.min, vec(box.min.x, box.max.y), top, bottom);
}

static void draw_backdrop_art(Canvas canvas, const ArtList *art, float unit)
{
    int side = maxi(roundi(BACKDROP_TILE * unit / 2), 1);
    Canvas tile;
    if (art->count == 0 || !canvas_create(&tile, (Rect){0, 0, side, side})) {
        return;
    }
    art_draw(tile, scaled(vec(0, 0), (float)side / BACKDROP_TILE), art, NULL);
    for (int y = canvas.area.y / side * side; y < canvas.area.y + canvas.area.height; y += side) {
        for (int x = canvas.area.x / side * side; x < canvas.area.x + canvas.area.width;
             x += side) {
            tile.area.x = x;
            tile.area.y = y;
            canvas_composite(canvas, tile, BLEND_OVER, 1, NULL);
        }
    }
    canvas_free(&tile);
}

static void draw_panel_gradient(Canvas canvas, const Skin *skin, int screen_height)
{
    Vec2 shading = surround_of(skin)->panel_shading;
    Colour top = colour_mix(skin->panel, WHITE, shading.x);
    Colour bottom = colour_mix(skin->panel, BLACK, shading.y);
    for (int y = canvas.area.y; y < canvas.area.y + canvas.area.height; y++) {
        Colour colour = colour_mix(top, bottom, (float)y / (float)screen_height);
        canvas_clear(canvas_part(canvas, (Rect){canvas.area.x, y, canvas.area.width, 1}), colour);
    }
}

static void draw_rails(Canvas canvas, const Skin *skin, Rect field)
{
    const Surround *surround = surround_of(skin);
    int width = skin_px(skin, RAIL);
    const Rect rails[] = {
        {field.x - width, field.y, width, field.height},
        {field.x + field.width, field.y, width, field.height},
        {field.x - width, field.y - width, field.width + 2 * width, width},
        {field.x - width, field.y + field.height, field.width + 2 * width, width}};
    for (int i = 0; i < COUNT_OF(rails); i++) {
        Box box = rect_box(rails[i]);
        Vec2 across = i < 2 ? vec(box.max.x, box.min.y) : vec(box.min.x, box.max.y);
        Paint paint = paint_linear(box.min, across, skin->backing, skin->backing);
        draw_box(canvas, box, 0, paint_stops(paint, surround->rail, surround->rail_stops));
    }
}

static void draw_flat_box(Canvas canvas, const Skin *skin, Rect area)
{
    int edge = skin_px(skin, 1);
    canvas_clear(canvas_part(canvas, area), colour_mix(skin->backing, skin->trim, 0.45f));
    canvas_clear(canvas_part(canvas, rect_inset(area, edge, edge)), skin->backing);
}

static void draw_rounded_box(Canvas canvas, const Skin *skin, Rect area)
{
    Box box = rect_box(area);
    float corner = (float)skin_px(skin, BOX_CORNER);
    float edge = (float)skin_px(skin, 1);
    draw_box(canvas, box, corner, paint_solid(colour_fade(skin->backing, 0.94f)));
    canvas_draw(canvas, TRANSFORM_IDENTITY,
                shape_stroked(shape_box(box_grow(box, -edge / 2), corner), edge),
                down(box, colour_fade(skin->trim, 0.2f), colour_fade(skin->trim, 0.5f)));
}

static void draw_bezel(Canvas canvas, const Skin *skin, Rect pane)
{
    Box box = rect_box(pane);
    Vec2 shading = surround_of(skin)->bezel_shading;
    draw_box(canvas, box, (float)skin_radius(skin, 3),
             down(box, colour_mix(skin->trim, WHITE, shading.x),
                  colour_mix(skin->trim, BLACK, shading.y)));
}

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
    Transform place = scaled(vec_along(rect_middle(area), middle, -scale), scale);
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

static bool paint_vector_backglass(Surface out, Skin *skin, const Table *table)
{
    Canvas canvas;
    if (!canvas_create(&canvas, surface_rect(out))) {
        return false;
    }
    draw_backglass(canvas, skin, table);
    canvas_to_565(canvas, out);
    canvas_free(&canvas);
    return true;
}

static bool paint_strip(Surface out, Rect strip, const Skin *skin, const Table *table,
                        const Layout *layout)
{
    Canvas canvas;
    if (rect_empty(strip)) {
        return true;
    }
    if (!canvas_create(&canvas, strip)) {
        return false;
    }
    draw_panel_gradient(canvas, skin, out.height);
    draw_backdrop_art(canvas, &table->display->backdrop, skin->unit);
    draw_rails(canvas, skin, layout->field);
    for (int pane = 0; pane < PANE_COUNT; pane++) {
        if (pane == PANE_DISPLAY || pane == PANE_BACKGLASS) {
            draw_bezel(canvas, skin, layout->panes[pane]);
        } else if (!rect_empty(rect_overlap(layout->panes[pane], strip))) {
            surround_of(skin)->draw_pane_box(canvas, skin, layout->panes[pane]);
        }
    }
    canvas_to_565(canvas, surface_part(out, strip));
    canvas_free(&canvas);
    return true;
}

static bool paint_vector(Surface out, Skin *skin, const Table *table, const Layout *layout)
{
    Rect strips[LAYOUT_STRIPS];
    layout_strips(layout, surface_rect(out), strips);
    for (int i = 0; i < LAYOUT_STRIPS; i++) {
        if (!paint_strip(out, strips[i], skin, table, layout)) {
            return false;
        }
    }
    Rect glass = rect_inset(layout->panes[PANE_BACKGLASS], layout->bezel, layout->bezel);
    return rect_empty(glass) || backglass_paint(surface_part(out, glass), skin, table);
}

static const Surround *surround_of(const Skin *skin)
{
    static const Stop steel[] = {
        {0, 0x30343cffU}, {0.35f, 0xeef2f8ffU}, {0.6f, 0x8d95a3ffU}, {1, 0x1c1e24ffU}};
    /* clang-format off */
    static const Surround surrounds[] = {
        [SURROUND_METAL] = {paint_vector, paint_vector_backglass, draw_rounded_box,
                            {0.06f, 0.4f}, {0.3f, 0.55f}, steel, COUNT_OF(steel)},
        [SURROUND_FLAT] = {paint_vector, paint_vector_backglass, draw_flat_box},
        [SURROUND_TILED] = {pixel_surround_paint, pixel_backglass_paint}};
    /* clang-format on */
    return &surrounds[skin->style.surround];
}

bool surround_paint(Surface out, Skin *skin, const Table *table, const Layout *layout)
{
    return surround_of(skin)->paint(out, skin, table, layout);
}

bool backglass_paint(Surface out, Skin *skin, const Table *table)
{
    return surround_of(skin)->backglass(out, skin, table);
}

bool menu_background_paint(Surface out, const Skin *skin, Rect banner, Rect area)
{
    Canvas canvas;
    if (!canvas_create(&canvas, surface_rect(out))) {
        return false;
    }
    draw_panel_gradient(canvas, skin, out.height);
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
    if (!rect_empty(area)) {
        draw_rounded_box(canvas, skin, area);
    }
    canvas_to_565(canvas, out);
    canvas_free(&canvas);
    return true;
}

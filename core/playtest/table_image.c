/* Draws a table, or a part of it, at any size and with any overlays. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "outlane.h"
#include "playtest/bench.h"
#include "playtest/overlay.h"
#include "video/playfield/playfield.h"

/* The limit is on the whole table at the chosen scale, since all of it is baked even for a crop. */
#define MAX_PIXELS 24e6f
#define DEFAULT_HEIGHT 1200
#define WARM_UP_FRAMES 30
#define DIMMING 0x00000098

static float scale_for(const Table *table, const OutlanePortrait *plan, Vec2 region)
{
    bool sized = plan->width > 0 || plan->height > 0;
    float across = plan->width > 0 ? (float)plan->width / region.x : INFINITY;
    float down = plan->height > 0 ? (float)plan->height / region.y : INFINITY;
    float scale = sized ? minf(across, down) : DEFAULT_HEIGHT / maxf(region.x, region.y);
    if (!sized) {
        float largest = sqrtf(MAX_PIXELS / (table->size.x * table->size.y));
        scale = minf(scale, largest / 2);
    }
    /* Pixel art is enlarged only by whole numbers, so that it stays sharp. */
    return table_model(table)->whole_pixels && scale > 1 ? floorf(scale) : scale;
}

static void light_up(const OutlaneStudy *study, State *state, OutlaneLamps lamps)
{
    const Table *table = study->table;
    Bench bench;
    bench_prepare(study, SETUP_START, &bench);
    scene_reset(&state->scene, table);
    camera_reset(&state->camera, table);
    for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
        Events events;
        bench_step(study, &bench, 0, &events);
        scene_step(&state->scene, table, &bench.machine, &events);
    }
    state->machine = bench.machine;
    for (int slot = 0; slot < table->devices.count; slot++) {
        int type = table->elements.items[table->devices.items[slot]].type;
        if (type == ELEMENT_MOVER || type == ELEMENT_DISC) {
            state->machine.physics.devices[slot].position = 0;
        }
    }
    if (lamps != OUTLANE_LAMPS_GAME) {
        memset(state->scene.glow, lamps == OUTLANE_LAMPS_ON ? 255 : 0, sizeof state->scene.glow);
    }
}

static Colour colour_from_565(uint16_t pixel)
{
    int red = pixel >> 11;
    int green = (pixel >> 5) & 63;
    int blue = pixel & 31;
    return colour_of(red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2, 255);
}

static bool draw_playfield(Canvas canvas, const Table *table, const State *state, float scale,
                           bool shapes)
{
    Rect area = canvas.area;
    OutlaneViewOptions options = outlane_default_options().view;
    options.show_shapes = shapes;
    Playfield *playfield = playfield_bake(table, scale, &options);
    Surface surface = {calloc((size_t)area.width * area.height, sizeof(uint16_t)), area.width,
                       area.height, area.width};
    bool drawn = playfield && surface.pixels;
    if (drawn) {
        playfield_draw(playfield, state, surface, area.x, area.y);
    }
    for (int y = 0; y < area.height && drawn; y++) {
        for (int x = 0; x < area.width; x++) {
            *canvas_at(canvas, area.x + x, area.y + y) =
                colour_from_565(surface_row(surface, y)[x]);
        }
    }
    free(surface.pixels);
    if (playfield) {
        playfield_free(playfield);
    }
    return drawn;
}

static void draw_overlays(Overlay *overlay, const OutlanePortrait *plan)
{
    if (plan->heat || plan->shots) {
        canvas_draw(overlay->canvas, overlay->transform,
                    shape_box((Box){.max = overlay->study->table->size}, 0), paint_solid(DIMMING));
    }
    if (plan->heat) {
        overlay_heat(overlay);
    }
    if (plan->shots) {
        overlay_traces(overlay);
    }
    if (plan->grid) {
        overlay_grid(overlay);
    }
    if (plan->names) {
        overlay_names(overlay);
    }
}

static OutlaneImage image_of(Canvas canvas)
{
    Rect area = canvas.area;
    OutlaneImage image = {malloc((size_t)3 * area.width * area.height), area.width, area.height};
    uint8_t *out = image.bytes;
    for (int y = 0; y < area.height && out; y++) {
        for (int x = 0; x < area.width; x++) {
            Pixel pixel = *canvas_at(canvas, area.x + x, area.y + y);
            *out++ = (uint8_t)colour_red(pixel);
            *out++ = (uint8_t)colour_green(pixel);
            *out++ = (uint8_t)colour_blue(pixel);
        }
    }
    return image;
}

OutlaneImage outlane_study_portrait(OutlaneStudy *study, const OutlanePortrait *plan)
{
    const Table *table = study->table;
    bool whole = !(plan->size.x > 0 && plan->size.y > 0);
    Vec2 corner = whole ? vec(0, 0) : vec_of(plan->corner);
    Vec2 region = whole ? table->size : vec_of(plan->size);
    float scale = scale_for(table, plan, region);
    OutlaneImage image = {0};
    if (!(table->size.x * table->size.y * scale * scale <= MAX_PIXELS)) {
        return image;
    }
    Rect area = {roundi(corner.x * scale), roundi(corner.y * scale),
                 maxi(1, roundi(region.x * scale)), maxi(1, roundi(region.y * scale))};
    State *state = calloc(1, sizeof *state);
    Overlay *overlay = calloc(1, sizeof *overlay);
    if (state && overlay && canvas_create(&overlay->canvas, area)) {
        overlay->study = study;
        overlay->transform = transform_place(vec(0, 0), 0, scale);
        overlay->pixel = 1 / scale;
        state->options = study->options;
        light_up(study, state, plan->lamps);
        if (draw_playfield(overlay->canvas, table, state, scale, plan->shapes)) {
            draw_overlays(overlay, plan);
            image = image_of(overlay->canvas);
        }
        canvas_free(&overlay->canvas);
    }
    free(overlay);
    free(state);
    return image;
}

/* Small pictures of a table with its lamps lit, and of its backglass, for the list. */
#include "video/menus/preview.h"

#include "base/memory.h"
#include "table/lamp_spec.h"
#include "table/pixel_art.h"
#include "video/composite/brush.h"
#include "video/panels/surround.h"
#include "video/playfield/playfield.h"

/* Samples across and down each pixel, when pixel art is brought to a size that is not whole. */
#define SAMPLES 4
/* A backglass is painted as for a screen on which it would be this many units wide. */
#define BACKGLASS_UNITS 240

static bool draw_lit(const Table *table, const OutlaneViewOptions *options, float scale,
                     Surface out)
{
    OutlaneViewOptions plain = *options;
    plain.show_shapes = false;
    State *state = memory_zeroed(1, sizeof *state);
    Playfield *playfield = state ? playfield_bake(table, scale, &plain) : NULL;
    if (playfield) {
        machine_init(&state->machine, table);
        scene_reset(&state->scene, table);
        for (int i = 0; i < table->lamps.count; i++) {
            const LampSpec *lamp_spec = table->elements.items[table->lamps.items[i]].lamp_spec;
            state->scene.glow[i] =
                lamp_spec->steady || (lamp_spec->follows == NONE && i % 3 != 2) ? 255 : 0;
        }
        Vec2 corner = vec_scale(room_box(table, 0).min, scale);
        playfield_draw(playfield, state, out, roundi(corner.x), roundi(corner.y));
        playfield_free(playfield);
    }
    memory_free(state);
    return playfield != NULL;
}

static uint16_t average(Surface from, Surface to, int x, int y)
{
    const int count = SAMPLES * SAMPLES;
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int i = 0; i < count; i++) {
        int column = (x * SAMPLES + i % SAMPLES) * from.width / (to.width * SAMPLES);
        int row = (y * SAMPLES + i / SAMPLES) * from.height / (to.height * SAMPLES);
        int pixel = surface_row(from, row)[column];
        red += pixel >> 11;
        green += pixel >> 5 & 63;
        blue += pixel & 31;
    }
    return (uint16_t)(red / count << 11 | green / count << 5 | blue / count);
}

static bool draw_resampled(const Table *table, const OutlaneViewOptions *options, Vec2 size,
                           Surface out)
{
    Surface full = surface_create(maxi(roundi(size.x), 1), maxi(roundi(size.y), 1));
    bool drawn = full.pixels && draw_lit(table, options, 1, full);
    for (int y = 0; y < out.height && drawn; y++) {
        for (int x = 0; x < out.width; x++) {
            surface_row(out, y)[x] = average(full, out, x, y);
        }
    }
    surface_free(&full);
    return drawn;
}

Surface preview_create(const Table *whole, const OutlaneViewOptions *options, Rect room)
{
    /* A pixel-art floor is baked for each scene and each frame of its tiles, but one will do. */
    Table still = *whole;
    PixelArt art = *whole->pixel_art;
    art.phases = 1;
    art.scene_lamps.count = 0;
    still.pixel_art = &art;
    const Table *table = &still;
    int width = maxi(room.width, 1);
    int height = maxi(room.height, 1);
    Box main = room_box(table, 0);
    Vec2 size = vec_sub(main.max, main.min);
    float scale = minf((float)width / size.x, (float)height / size.y);
    Surface out = surface_create(clampi(roundi(size.x * scale), 1, width),
                                 clampi(roundi(size.y * scale), 1, height));
    bool direct = playfield_preview_scale(table, scale) == scale;
    if (out.pixels && !(direct ? draw_lit(table, options, scale, out)
                               : draw_resampled(table, options, size, out))) {
        surface_free(&out);
    }
    return out;
}

Surface preview_backglass(const Table *table, Rect room)
{
    Skin skin;
    Surface out = surface_create(maxi(room.width, 1), maxi(room.height, 1));
    if (!skin_create(&skin, table, (float)out.width / BACKGLASS_UNITS, true) || !out.pixels ||
        !backglass_paint(out, &skin, table)) {
        surface_free(&out);
    }
    skin_free(&skin);
    return out;
}

/* Bakes and draws playfields for tests. */
#include "support/field_rig.h"

#include "base/text.h"
#include "support/check.h"
#include "support/tables.h"
#include "video/projection/player_view.h"

static FieldRig open_projected(Table *table, Projection projection,
                               const OutlaneViewOptions *options)
{
    OutlaneViewOptions usual = outlane_default_options().view;
    FieldRig rig = {table, calloc(1, sizeof(State)),
                    playfield_bake_view(table, &projection, options != NULL ? options : &usual),
                    projection};
    require(rig.state != NULL && rig.playfield != NULL);
    machine_init(&rig.state->machine, table);
    scene_reset(&rig.state->scene, table);
    return rig;
}

FieldRig field_rig_open(Table *table, float scale, const OutlaneViewOptions *options)
{
    return open_projected(table, projection_flat(scale), options);
}

FieldRig field_rig_open_view(Table *table, int width, int height, const OutlaneViewOptions *options)
{
    return open_projected(table, player_view_projection(table, width, height), options);
}

FieldRig field_rig_small(const char *theme, const char *elements)
{
    char json[4096];
    text_format(
        json, sizeof json,
        "{`format`: 1, `model`: `modern`, `size`: [200, 200], `physics`: {`ball`: {`radius`: 13}},"
        "`art`: {`floor`: [{`path`: `M0 0 H1 V1 Z`, `fill`: `#000`}]}, `theme`: {%s},"
        "`elements`: [{`type`: `plunger`, `at`: [185, 185], `look`: `hidden`},"
        "{`type`: `drain`, `path`: `M0 199 H170`, `look`: `hidden`}%s%s]}",
        theme, elements[0] != '\0' ? "," : "", elements);
    return field_rig_open(table_from_text(json), 1, NULL);
}

void field_rig_close(FieldRig *rig)
{
    playfield_free(rig->playfield);
    free(rig->state);
    table_free(rig->table);
}

void field_rig_ball(FieldRig *rig, Vec2 at, int layer)
{
    Ball *ball = &rig->state->machine.physics.balls[0];
    ball->status = BALL_FREE;
    ball->at = at;
    ball->layer = (int16_t)layer;
    ball->height = physics_layer_height(rig->table, layer, at);
}

Surface field_rig_view(const FieldRig *rig, Rect area)
{
    Surface out = {calloc((size_t)area.width * (size_t)area.height, sizeof(uint16_t)), area.width,
                   area.height, area.width};
    require(out.pixels != NULL);
    playfield_draw(rig->playfield, rig->state, out, area.x, area.y);
    return out;
}

Surface field_rig_picture(const FieldRig *rig)
{
    Vec2 size = projection_size(&rig->projection, rig->table->size);
    return field_rig_view(rig, (Rect){0, 0, ceili(size.x), ceili(size.y)});
}

float picture_brightness(Surface picture, Rect area)
{
    float sum = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int pixel = surface_row(picture, y)[x];
            sum += 0.3f * (float)(pixel >> 11) / 31 + 0.59f * (float)((pixel >> 5) & 63) / 63 +
                   0.11f * (float)(pixel & 31) / 31;
        }
    }
    return 255 * sum / (float)(area.width * area.height);
}

int pictures_differ(Surface a, Surface b, Rect area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            count += surface_row(a, y)[x] != surface_row(b, y)[x];
        }
    }
    return count;
}

/* Finds what has changed in State since the picture was last drawn, and marks its tiles stale. */
#include "video/composite/picture.h"

#include <string.h>

#include "physics/mount.h"
#include "video/composite/damage.h"

/* A part's own flash is this much weaker for players who ask for less flashing. */
#define CALM_SHARE 0.35f

static void mark_stale(Picture *picture, Rect area)
{
    Rect tiles = picture_tiles_under(picture, area);
    for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
        memset(picture->stale + row * picture->columns + tiles.x, true, (size_t)tiles.width);
    }
}

/* A label that inverts has the colour of its lens part of the way through a fade, so the fade jumps
   over those levels. */
static int legible_level(int level)
{
    return level < FULL_LEVEL * 2 / 5 ? level * 2 / 5 : (level + FULL_LEVEL + 1) / 2;
}

static int level_of(const Light *light, const State *state, bool calm)
{
    if (light->reading != NULL) {
        float reading = clampf(light->reading(light->element, &state->machine.physics), 0, 1);
        return (int)(reading * (calm ? CALM_SHARE : 1) * FULL_LEVEL);
    }
    int slot = light->element->slot;
    if (light->changes_colour && light->colour != state->machine.game.rules.outputs.colours[slot]) {
        return 0;
    }
    int level = ((calm ? state->scene.calm_glow : state->scene.glow)[slot] + 4) / 8;
    level = light->inverts ? legible_level(level) : level;
    return light->baked_on ? FULL_LEVEL - level : level;
}

static void track_lights(Picture *picture, const State *state, bool calm)
{
    for (int i = 0; i < picture->lights.count; i++) {
        Light *light = &picture->lights.items[i];
        int level = level_of(light, state, calm);
        if (level != light->level) {
            light->level = level;
            picture->changed = true;
            for (int link = light->first_link; link < light->end_link; link++) {
                picture->stale[picture->links[link].tile] = true;
            }
        }
    }
}

static int frame_of(const MovingPart *part, const Table *table, const PhysicsState *physics,
                    float reading)
{
    int pose = (int)(reading * (float)(part->poses - 1) + 0.5f);
    if (!mount_is_used(part->element)) {
        return pose;
    }
    int stage = roundi(mount_travel(table, physics, part->element) * (float)(part->stages - 1));
    return mount_is_hidden(part->element, physics) ? part->frame_count - 1
                                                   : stage * part->poses + pose;
}

static void track_parts(Picture *picture, const Table *table, const PhysicsState *physics)
{
    for (int i = 0; i < picture->parts.count; i++) {
        MovingPart *part = &picture->parts.items[i];
        float reading = clampf(part->reading(part->element, physics), 0, 1);
        if (part->turntable != NULL &&
            turntable_turn(part->turntable, reading, physics->devices[part->element->slot].speed)) {
            mark_stale(picture, part->turntable->area);
            picture->changed = true;
        }
        int frame = frame_of(part, table, physics, reading);
        if (frame != part->frame && !part->depth_sorted) {
            mark_stale(picture, part->frames[part->frame].area);
            mark_stale(picture, part->frames[frame].area);
        }
        picture->changed |= frame != part->frame;
        part->frame = frame;
    }
}

static void track_scenes(Picture *picture, const Scenery *scenery, int count, bool calm)
{
    unsigned changed = 0;
    for (int i = 0; i < count; i++) {
        int level = (scenery_scene_level(scenery, i, calm) + 1) * FULL_LEVEL / (WHOLE_WAY + 1);
        changed |= (unsigned)(level != picture->scene_levels[i]) << i;
        picture->scene_levels[i] = level;
    }
    for (int i = 0; changed && i < picture->columns * picture->rows; i++) {
        Tile *tile = &picture->tiles[i];
        for (int link = tile->scenes; link != NONE; link = picture->links[link].next) {
            if (changed >> picture->links[link].owner & 1) {
                picture->changed = picture->stale[i] = tile->scenes_stale = true;
            }
        }
    }
}

static void mark_toy_stale(Picture *picture, const ToySprites *toy)
{
    if (toy->shown.pose != NONE && !toy_travels(toy->toy)) {
        mark_stale(picture, toy->sprites[toy->shown.pose].area);
    }
}

static void track_toys(Picture *picture, const Table *table, const Scenery *scenery, bool calm)
{
    for (int i = 0; i < picture->toy_count; i++) {
        ToySprites *toy = &picture->toys[i];
        ToyPose pose = scenery_toy_pose(scenery, table, i, calm && toy->large);
        bool spotlit = scenery_toy_is_active(scenery, i);
        if (pose.pose != toy->shown.pose || pose.at.x != toy->shown.at.x ||
            pose.at.y != toy->shown.at.y || spotlit != toy->spotlit) {
            mark_toy_stale(picture, toy);
            toy->shown = pose;
            toy->spotlit = spotlit;
            mark_toy_stale(picture, toy);
            picture->changed = true;
        }
    }
}

void picture_track_state(Picture *picture, const Table *table, const State *state, bool calm)
{
    track_lights(picture, state, calm);
    track_parts(picture, table, &state->machine.physics);
    track_scenes(picture, &state->effects.scenery, table->effects->scenes.count, calm);
    track_toys(picture, table, &state->effects.scenery, calm);
    if (picture->species) {
        picture->changed |= keep_if_changed(&picture->creature_clock, &state->machine.physics.clock,
                                            sizeof picture->creature_clock);
    }
    Tint tint = effects_tint(&state->effects, table, &state->machine, calm);
    if (keep_if_changed(&picture->tint, &tint, sizeof tint)) {
        picture->changed = true;
        for (int i = 0; i < picture->columns * picture->rows; i++) {
            picture->stale[i] |= picture->tiles[i].shows_table;
        }
    }
}

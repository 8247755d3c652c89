/* Moves scenes and toys toward what the rules ask for. */
#include "stage/effects/scenery.h"

#include <string.h>

#include "stage/effects/pace.h"

/* In a frame, of something that takes that long to go the whole way. */
static int speed_of(float seconds)
{
    return ceili((float)WHOLE_WAY / maxf(seconds * FRAMES_PER_SECOND, 1));
}

static uint16_t moved(int position, int step)
{
    return (uint16_t)clampi(position + step, 0, WHOLE_WAY);
}

static void fade_scenes(uint16_t *levels, const EffectsSpec *spec, unsigned wanted)
{
    for (int i = 0; i < spec->scenes.count; i++) {
        int step = FADE_STEP_FRAMES * speed_of(spec->scenes.items[i].fade);
        levels[i] = moved(levels[i], wanted >> i & 1 ? step : -step);
    }
}

/* Returns whether the run that an action began goes on. */
static bool step_toy(const Toy *toy, uint16_t *position, bool wanted, bool playing)
{
    int speed = speed_of(toy->seconds);
    bool ends = *position + speed >= WHOLE_WAY;
    if (toy->loop) {
        /* One that would vanish finishes its run first. */
        if (wanted || playing || (toy->hidden && *position > 0)) {
            *position = ends ? wanted : moved(*position, speed);
        }
    } else if (playing && ends && !wanted && toy->hidden) {
        *position = 0;
    } else {
        *position = moved(*position, wanted || playing ? speed : -speed);
    }
    return playing && !ends;
}

void scenery_step(Scenery *scenery, const Table *table, const GameState *game, const Events *events,
                  int clock)
{
    const EffectsSpec *spec = table->effects;
    if (rules_choose_scenery(game)) {
        scenery->wanted_scenes = game->rules.outputs.scenes;
        scenery->wanted_toys = game->rules.outputs.toys;
    }
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].type == EVENT_TOY) {
            scenery->playing |= (uint16_t)(1U << events->items[i].subject);
        }
    }
    if (clock % CALM_FRAMES == 0) {
        scenery->calm_wanted_scenes = scenery->wanted_scenes;
        memcpy(scenery->calm_toys, scenery->toys, sizeof scenery->toys);
    }
    if (clock % FADE_STEP_FRAMES == 0) {
        fade_scenes(scenery->scenes, spec, scenery->wanted_scenes);
        fade_scenes(scenery->calm_scenes, spec, scenery->calm_wanted_scenes);
    }
    for (int i = 0; i < spec->toys.count; i++) {
        if (!step_toy(&spec->toys.items[i], &scenery->toys[i], scenery->wanted_toys >> i & 1,
                      scenery->playing >> i & 1)) {
            scenery->playing &= (uint16_t) ~(1U << i);
        }
    }
}

ToyPose scenery_toy_pose(const Scenery *scenery, const Table *table, int index, bool calm)
{
    const Toy *toy = &table->effects->toys.items[index];
    int position = (calm ? scenery->calm_toys : scenery->toys)[index];
    if (position == 0 && toy->hidden) {
        return (ToyPose){NONE};
    }
    Vec2 at = toy->at;
    if (toy_travels(toy)) {
        const Contour *line = toy->path.contours;
        at = contour_at(line, toy->length * (float)position / WHOLE_WAY, NULL);
    }
    return (ToyPose){position * toy->cycles * toy->poses / (WHOLE_WAY + 1) % toy->poses, at};
}

void scenery_sync(Archive *archive, Scenery *scenery, const Table *table)
{
    archive_u16(archive, &scenery->wanted_scenes, UINT16_MAX);
    archive_u16(archive, &scenery->wanted_toys, UINT16_MAX);
    archive_u16(archive, &scenery->playing, UINT16_MAX);
    archive_u16(archive, &scenery->calm_wanted_scenes, UINT16_MAX);
    for (int i = 0; i < table->effects->scenes.count; i++) {
        archive_u16(archive, &scenery->scenes[i], WHOLE_WAY);
        archive_u16(archive, &scenery->calm_scenes[i], WHOLE_WAY);
    }
    for (int i = 0; i < table->effects->toys.count; i++) {
        archive_u16(archive, &scenery->toys[i], WHOLE_WAY);
        archive_u16(archive, &scenery->calm_toys[i], WHOLE_WAY);
    }
}

/* Warms and cools the bulbs, and follows each ball's path and turning. */
#include "stage/scene.h"

#include <string.h>

#include "stage/effects/scenery.h"
#include "table/lamp_spec.h"

/* How far a bulb's glow moves toward its target in a frame, in 256ths. It warms within three frames
   and cools within seven; with reduced flashing each takes about a quarter of a second. */
#define WARMING 175
#define COOLING 88
#define CALM_FADE 24
/* Added to each step so that a fade ends, and does not cause invisible redraws for ever. */
#define LEAST_STEP 14
#define LEAST_CALM_STEP 6
/* A lamp that follows a switch reaches only this much when calm. */
#define CALM_FLASH 110
/* No ball rolls this far in a frame, so a longer move is a jump and leaves no trail. */
#define LONGEST_MOVE 150.0f
/* Radians a frame. Any faster and the marks on a ball would seem to jump about. */
#define FASTEST_TURN 0.7f
#define FURTHEST 1e6f

static const BallScene unseen_ball = {.pole = {0, 0, 1}, .meridian = {1, 0, 0}};

void scene_reset(SceneState *scene, const Table *table)
{
    memset(scene, 0, sizeof *scene);
    for (int slot = 0; slot < table->lamps.count; slot++) {
        bool steady = table->elements.items[table->lamps.items[slot]].lamp_spec->steady;
        scene->glow[slot] = scene->calm_glow[slot] = steady ? 255 : 0;
    }
    for (int i = 0; i < MAX_BALLS; i++) {
        scene->balls[i] = unseen_ball;
    }
}

static uint8_t fade(int glow, int drive, int rise, int fall, int least)
{
    return (uint8_t)(drive > glow ? mini(glow + (drive - glow) * rise / 256 + least, drive)
                                  : maxi(glow - (glow - drive) * fall / 256 - least, drive));
}

static bool was_hit(const Events *events, int element)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->subject == element &&
            (event->type == EVENT_HIT || event->type == EVENT_MADE || event->type == EVENT_EJECT)) {
            return true;
        }
    }
    return false;
}

void scene_show_calm_scenery(SceneState *scene, const Table *table)
{
    for (int slot = 0; slot < table->lamps.count; slot++) {
        if (table->elements.items[table->lamps.items[slot]].lamp_spec->scenery) {
            scene->calm_glow[slot] = scene->glow[slot];
        }
    }
}

static void step_lamps(SceneState *scene, const Table *table, const GameState *game,
                       const Events *events)
{
    uint8_t drive[MAX_LAMPS];
    uint8_t calm_drive[MAX_LAMPS];
    game_lamps(game, table, false, drive);
    game_lamps(game, table, true, calm_drive);
    bool dark = game->tilted && game->phase == GAME_BALL;
    for (int slot = 0; slot < table->lamps.count; slot++) {
        const LampSpec *lamp_spec = table->elements.items[table->lamps.items[slot]].lamp_spec;
        if (lamp_spec->scenery) {
            if (rules_choose_scenery(game)) {
                scene->glow[slot] = game->rules.outputs.styles[slot] >= LIGHT_LIT ? 255 : 0;
            }
            continue;
        }
        if (lamp_spec->steady) {
            drive[slot] = calm_drive[slot] = dark ? 0 : 255;
        }
        scene->glow[slot] = fade(scene->glow[slot], drive[slot], WARMING, COOLING, LEAST_STEP);
        scene->calm_glow[slot] =
            fade(scene->calm_glow[slot], calm_drive[slot], CALM_FADE, CALM_FADE, LEAST_CALM_STEP);
        if (lamp_spec->follows != NONE && !dark && was_hit(events, lamp_spec->follows)) {
            scene->glow[slot] = 255;
            scene->calm_glow[slot] = (uint8_t)maxi(scene->calm_glow[slot], CALM_FLASH);
        }
    }
}

static float dot3(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static Vec3 along3(Vec3 a, Vec3 b, float s)
{
    return (Vec3){a.x + b.x * s, a.y + b.y * s, a.z + b.z * s};
}

/* Kept to 1/4096, so that no component fades into a denormal. */
static Vec3 unit3(Vec3 a, Vec3 otherwise)
{
    float length = sqrtf(dot3(a, a));
    if (!(length > 0.01f)) {
        return otherwise;
    }
    float scale = 4096 / length;
    return (Vec3){(float)roundi(a.x * scale) / 4096, (float)roundi(a.y * scale) / 4096,
                  (float)roundi(a.z * scale) / 4096};
}

/* Rolls the top of the ball toward travel, and twists it clockwise; both in radians. */
static Vec3 turned(Vec3 v, Vec2 travel, float twist)
{
    return (Vec3){v.x + travel.x * v.z - twist * v.y, v.y + travel.y * v.z + twist * v.x,
                  v.z - travel.x * v.x - travel.y * v.y};
}

static void turn_ball(BallScene *seen, Vec2 travel, float twist)
{
    float angle = vec_length(travel);
    if (angle > FASTEST_TURN) {
        travel = vec_scale(travel, FASTEST_TURN / angle);
    }
    twist = clampf(twist, -FASTEST_TURN, FASTEST_TURN);
    seen->pole = unit3(turned(seen->pole, travel, twist), unseen_ball.pole);
    Vec3 meridian = turned(seen->meridian, travel, twist);
    seen->meridian =
        unit3(along3(meridian, seen->pole, -dot3(meridian, seen->pole)), unseen_ball.meridian);
}

static void step_ball(BallScene *seen, const Ball *ball, float radius)
{
    if (!ball_in_sight(ball)) {
        *seen = unseen_ball;
        return;
    }
    Vec2 at = vec(clampf(ball->at.x, -FURTHEST, FURTHEST), clampf(ball->at.y, -FURTHEST, FURTHEST));
    Vec2 move = vec_sub(at, seen->trail[0]);
    if (seen->trail_length == 0 || vec_length(move) > LONGEST_MOVE) {
        seen->trail_length = 0;
    } else if (move.x != 0 || move.y != 0) {
        turn_ball(seen, vec_scale(move, 1 / radius), ball->spin.z / FRAMES_PER_SECOND);
    }
    memmove(seen->trail + 1, seen->trail, (TRAIL_FRAMES - 1) * sizeof(Vec2));
    seen->trail[0] = at;
    seen->trail_length = (uint8_t)mini(seen->trail_length + 1, TRAIL_FRAMES);
}

void scene_step(SceneState *scene, const Table *table, const Machine *machine, const Events *events)
{
    step_lamps(scene, table, &machine->game, events);
    float radius = physics_ball_radius(table);
    for (int i = 0; i < MAX_BALLS; i++) {
        step_ball(&scene->balls[i], &machine->physics.balls[i], radius);
    }
}

static void sync_direction(Archive *archive, Vec3 *direction)
{
    archive_float(archive, &direction->x, -1, 1);
    archive_float(archive, &direction->y, -1, 1);
    archive_float(archive, &direction->z, -1, 1);
}

void scene_sync(Archive *archive, SceneState *scene, const Table *table)
{
    archive_bytes(archive, scene->glow, (size_t)table->lamps.count);
    archive_bytes(archive, scene->calm_glow, (size_t)table->lamps.count);
    for (int i = 0; i < MAX_BALLS; i++) {
        BallScene *seen = &scene->balls[i];
        archive_u8(archive, &seen->trail_length, TRAIL_FRAMES);
        if (seen->trail_length == 0) {
            *seen = archive->in ? unseen_ball : *seen;
            continue;
        }
        for (int frame = 0; frame < TRAIL_FRAMES; frame++) {
            archive_vec(archive, &seen->trail[frame], FURTHEST);
        }
        sync_direction(archive, &seen->pole);
        sync_direction(archive, &seen->meridian);
    }
}

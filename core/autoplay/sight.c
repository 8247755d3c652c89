/* Chooses the ball to watch, and judges its motion from the pixels that it was seen on. */
#include "autoplay/sight.h"

#include <string.h>

#include "base/maths.h"
#include "table/physics_spec.h"
#include "table/rooms.h"

/* The whole table, or else its tallest level, is taken to fill the height of a 640x480 screen. */
#define SCREEN_ROWS 480
#define SPEED_ERROR 0.05f /* a standard deviation */
/* A ball that is this many pixels, plus this share of its stride, off its line has turned. */
#define TURN_PIXELS 2.5f
#define TURN_SHARE 0.1f
/* The eyes stay on one ball for at least this long, and need this long to judge a new one. */
#define LEAST_WATCH 12
#define LEAST_SEEN 2
/* In seconds: how far ahead a ball is carried in deciding which is nearest to a flipper. */
#define URGENCY_LEAD 0.3f

void sight_reset(Sight *sight) { *sight = (Sight){.ball = NONE}; }

static float pixel_size(const Table *table)
{
    float tallest = 0;
    for (int i = 0; i < table->levels.count; i++) {
        Box box = table->levels.items[i].box;
        tallest = maxf(tallest, box.max.y - box.min.y);
    }
    return table_model(table)->whole_pixels ? 1 : tallest / SCREEN_ROWS;
}

static float height_in_room(const Table *table, const Bat *bat)
{
    const TableLevel *level = &table->levels.items[bat->level];
    return room_box(table, level->room).max.y - level->box.max.y;
}

/* The eye is drawn to whichever ball is heading for a flipper. Like the camera, it prefers the
 * lowest level. */
static int most_urgent(const Table *table, const PhysicsState *physics, const Bats *bats)
{
    int urgent = NONE;
    float nearest = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &physics->balls[i];
        Vec2 soon = vec_along(ball->at, ball->velocity, URGENCY_LEAD);
        for (int b = 0; b < bats->count && ball->status == BALL_FREE; b++) {
            Vec2 pivot = bats->items[b].pivot;
            float distance = vec_distance(pivot, vec_nearest_on(pivot, ball->at, soon)) +
                             height_in_room(table, &bats->items[b]);
            if (urgent == NONE || distance < nearest) {
                urgent = i;
                nearest = distance;
            }
        }
    }
    return urgent;
}

static void choose_ball(Sight *sight, const Table *table, const PhysicsState *physics,
                        const Bats *bats)
{
    bool in_sight = sight->ball != NONE && physics->balls[sight->ball].status == BALL_FREE;
    int urgent =
        in_sight && sight->watched < LEAST_WATCH ? sight->ball : most_urgent(table, physics, bats);
    if (urgent != sight->ball || !in_sight) {
        *sight = (Sight){.ball = urgent};
    }
    sight->watched++;
}

static void note_place(Sight *sight, Random *random, Vec2 place, float pixel)
{
    if (sight->count >= 2) {
        int last = sight->count - 1;
        Vec2 stride = vec_scale(vec_sub(sight->places[0], sight->places[last]), 1 / (float)last);
        float off_line = vec_distance(place, vec_add(sight->places[0], stride));
        sight->count =
            off_line > TURN_PIXELS * pixel + TURN_SHARE * vec_length(stride) ? 1 : sight->count;
    }
    if (sight->count <= 1) {
        sight->misjudged = 1 + SPEED_ERROR * random_normal(random);
    }
    sight->still =
        sight->count > 0 && vec_distance(place, sight->places[0]) == 0 ? sight->still + 1 : 0;
    memmove(sight->places + 1, sight->places, (SIGHT_FRAMES - 1) * sizeof place);
    sight->places[0] = place;
    sight->count = mini(sight->count + 1, SIGHT_FRAMES);
}

/* The slope of the least-squares line through the places, in units a frame. */
static Vec2 mean_stride(const Sight *sight)
{
    float middle = (float)(sight->count - 1) / 2;
    Vec2 sum = {0, 0};
    float weight = 0;
    for (int i = 0; i < sight->count; i++) {
        float time = middle - (float)i;
        sum = vec_along(sum, vec_sub(sight->places[i], sight->places[0]), time);
        weight += time * time;
    }
    return vec_scale(sum, 1 / weight);
}

static void judge_motion(const Sight *sight, const Table *table, Ball *ball)
{
    Vec2 velocity = {0, 0};
    if (sight->still < SIGHT_FRAMES - 1) {
        /* The line gives the speed of some frames ago, and anyone knows that a ball gains speed. */
        float lag = (float)(sight->count - 1) / 2 / FRAMES_PER_SECOND;
        velocity = vec_scale(mean_stride(sight), FRAMES_PER_SECOND * sight->misjudged);
        velocity.y += table->physics->downhill * lag;
    }
    /* Spin cannot be seen, so a ball that can have any is taken to be rolling. */
    float rolling = table->model == MODEL_MODERN ? 1 / physics_ball_radius(table) : 0;
    ball->at = sight->places[0];
    ball->velocity = velocity;
    ball->spin = (Vec3){-velocity.y * rolling, velocity.x * rolling, 0};
    ball->kick = vec(0, 0);
    ball->kick_due = 0;
    ball->resting = false;
}

void sight_look(Sight *sight, Random *random, const Table *table, const Bats *bats,
                PhysicsState *seen)
{
    choose_ball(sight, table, seen, bats);
    for (int i = 0; i < MAX_BALLS; i++) {
        Ball *ball = &seen->balls[i];
        if (i == sight->ball) {
            float pixel = pixel_size(table);
            Vec2 place = vec((float)floori(ball->at.x / pixel) + 0.5f,
                             (float)floori(ball->at.y / pixel) + 0.5f);
            note_place(sight, random, vec_scale(place, pixel), pixel);
        }
        if (i == sight->ball && sight->count >= LEAST_SEEN) {
            judge_motion(sight, table, ball);
        } else if (ball->status == BALL_FREE) {
            ball->status = BALL_HIDDEN;
        }
    }
}

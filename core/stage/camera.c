/* The following camera: it stays as low as it can, and rises only as far as the ball needs. */
#include "stage/camera.h"

#include <string.h>

#include "base/maths.h"

/* The window's least height as a share of a level's length, which limits a long one's picture. */
#define SPAN_OF_LENGTH 0.34f
/* In spans: the room kept below the ball while it is away from the flippers. */
#define FOOTROOM 0.5f
/* In ball radii. */
#define RESTING_HEADROOM 6.0f
#define ANCHOR_SLACK 1.0f
/* A ball has arrived on a level once it is this far above the tips of its flippers. */
#define ARRIVAL_HEIGHT 8.0f
#define LANDING_HEIGHT 3.0f /* the same, for one that is no longer rising */
/* How much faster than the ball the window moves as it leaves or regains its resting place. */
#define RETURN_GAIN 2.0f
/* A critically damped spring, in radians a frame: a bumper's rattle is too quick to move it. */
#define STIFFNESS 0.11f
/* The share of a change in the ball's speed that the drift takes up in a frame. */
#define SMOOTHING 0.3f
/* The frames that the camera looks ahead. It is less up the table, or every shot at a target would
   make the picture twitch. */
#define LEAD_DOWN 12.0f
#define LEAD_UP 6.0f
/* The flippers must be in view this long before the ball arrives: 250 ms, plus the ball's travel
   from pivot to tip. The camera takes at least LEAST_DASH_FRAMES to get there. */
#define WARNING_FRAMES 21.0f
#define LEAST_DASH_FRAMES 2.0f
/* The camera brakes for a room's end with this share of its greatest acceleration. */
#define BRAKING 0.6f
#define TOUR_FRAMES (18 * FRAMES_PER_SECOND)
#define AT_REST 0.01f

static float lowest_flipper(const Table *table, Box area)
{
    float lowest = area.min.y;
    for (int i = 0; i < table->devices.count; i++) {
        const Element *element = &table->elements.items[table->devices.items[i]];
        if (element->type == ELEMENT_FLIPPER && box_holds(area, element->at)) {
            Vec2 tip = vec_along(element->at, heading_vector(element->heading), element->length);
            lowest = maxf(lowest, maxf(element->at.y, tip.y) + element->bat.tip_radius);
        }
    }
    return lowest > area.min.y ? minf(lowest, area.max.y) : area.max.y;
}

Box camera_main_flippers(const Table *table)
{
    Box area = table->levels.items[0].box;
    float lowest = lowest_flipper(table, area);
    Box reach = box_around(vec((area.min.x + area.max.x) / 2, lowest), 0);
    for (int i = 0; i < table->devices.count; i++) {
        const Element *element = &table->elements.items[table->devices.items[i]];
        if (element->type == ELEMENT_FLIPPER && box_holds(area, element->at) &&
            element->at.y > lowest - 1.5f * element->length) {
            Vec2 tip = vec_along(element->at, heading_vector(element->heading), element->length);
            /* Raised, a flipper's tip is about as far above its pivot as it lies below. */
            Vec2 raised = vec(tip.x, element->at.y - fabsf(tip.y - element->at.y));
            reach = box_join(reach, box_join(box_around(element->at, element->radius),
                                             box_around(raised, element->bat.tip_radius)));
        }
    }
    return reach;
}

static float highest_arrow(const Table *table, Box area)
{
    float highest = area.max.y;
    for (int i = 0; i < game_shot_count(table); i++) {
        ShotInfo shot = game_shot(table, i);
        if (shot.major && shot.lamp != NONE) {
            const Element *lamp = &table->elements.items[shot.lamp];
            if (box_holds(area, lamp->at)) {
                highest = minf(highest, lamp->at.y - 2 * physics_ball_radius(table));
            }
        }
    }
    return maxf(highest, area.min.y);
}

static float resting_bottom(const Table *table, const TableLevel *level)
{
    float below = table_model(table)->camera.below_flippers * physics_ball_radius(table);
    return minf(lowest_flipper(table, level->box) + below, room_box(table, level->room).max.y);
}

/* Enough for the neediest level of the main room. */
static float window_span(const Table *table)
{
    const Room *main = &table->rooms.items[0];
    float span = table_model(table)->camera.span * (main->box.max.x - main->box.min.x);
    for (int i = 0; i < main->levels.count; i++) {
        const TableLevel *level = &main->levels.items[i];
        span = maxf(span, resting_bottom(table, level) - highest_arrow(table, level->box));
        span = maxf(span, SPAN_OF_LENGTH * (level->box.max.y - level->box.min.y));
    }
    return minf(span, main->box.max.y - main->box.min.y);
}

static CameraRig rig_of_level(const Table *table, int index, float span)
{
    const TableLevel *level = &table->levels.items[index];
    const Room *room = &table->rooms.items[level->room];
    CameraRig rig = {span, lowest_flipper(table, level->box), .upstairs = -INFINITY,
                     .lost = lowest_flipper(table, room->levels.items[0].box)};
    rig.rest = maxf(resting_bottom(table, level) - span, room->box.min.y);
    if (level + 1 < room->levels.items + room->levels.count) {
        rig.upstairs =
            lowest_flipper(table, level[1].box) - ARRIVAL_HEIGHT * physics_ball_radius(table);
    }
    return rig;
}

CameraRig camera_rig(const Table *table) { return rig_of_level(table, 0, window_span(table)); }

static void set_level(CameraState *camera, const Table *table, int level)
{
    camera->room = (uint8_t)table->levels.items[level].room;
    camera->level = (uint8_t)level;
    camera->rig = rig_of_level(table, level, camera->rig.span);
}

void camera_show_room(CameraState *camera, const Table *table, int room)
{
    set_level(camera, table, room_first_level(table, room));
    camera->top = camera->rig.rest;
    camera->speed = 0;
}

void camera_reset(CameraState *camera, const Table *table)
{
    memset(camera, 0, sizeof *camera);
    if (table) {
        camera->rig = camera_rig(table);
        camera->top = camera->rig.rest;
        camera->anchor = camera->rig.flippers;
        camera->across = clampf(table->mirror_x, 0, table->size.x);
    }
}

/* Where the window's top can go in the present room. */
typedef struct CameraRange {
    float first, last, rest;
} CameraRange;

static CameraRange range_of(const CameraState *camera, const Table *table)
{
    Box area = room_box(table, camera->room);
    return (CameraRange){area.min.y, maxf(area.max.y - camera->rig.span, area.min.y),
                         camera->rig.rest};
}

/* The ball to follow. */
typedef struct FollowedBall {
    Vec2 at;
    float speed; /* down the table, in units a frame */
    bool found;
    bool must_show; /* it is the only ball, and in sight */
} FollowedBall;

/* A hidden ball counts as being where it will come out, so that the camera is there first. */
static Vec2 place_of(const Ball *ball, const Table *table)
{
    if (ball->status != BALL_HIDDEN || ball->holder == NONE) {
        return ball->at;
    }
    const Element *holder = &table->elements.items[ball->holder];
    bool passes_on = holder->type == ELEMENT_SUBWAY && holder->exit != NONE;
    return passes_on ? table->elements.items[holder->exit].at : ball->at;
}

/* How much a ball needs the player, from 1 to 3. One that is held needs less, as does one that has
   passed the last flippers or is in another room. So does one on its way up from a lower level,
   or each ball that is launched would drag the window down and up again. */
static int ball_rank(const CameraState *camera, const Table *table, const Ball *ball)
{
    int room = room_at(table, ball->at);
    if ((room != NONE && room != camera->room) || ball->at.y > camera->rig.lost) {
        return 1;
    }
    bool climbs = ball->at.y > camera->rig.flippers && ball->velocity.y < 0;
    return ball->status == BALL_FREE && !climbs ? 3 : 2;
}

static FollowedBall choose_ball(const CameraState *camera, const Table *table,
                                const PhysicsState *physics)
{
    FollowedBall chosen = {0};
    int best_rank = 0;
    int count = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &physics->balls[i];
        if (ball->status == BALL_IN_TROUGH || ball->status == BALL_LOCKED) {
            continue;
        }
        count++;
        int rank = ball_rank(camera, table, ball);
        if (rank > best_rank || (rank == best_rank && ball->at.y > chosen.at.y)) {
            float speed = ball->status == BALL_FREE ? ball->velocity.y / FRAMES_PER_SECOND : 0;
            chosen =
                (FollowedBall){place_of(ball, table), speed, true, ball->status != BALL_HIDDEN};
            best_rank = rank;
        }
    }
    chosen.must_show = chosen.must_show && count == 1;
    return chosen;
}

static float tour_target(CameraState *camera, CameraRange range)
{
    camera->tour = (uint16_t)((camera->tour + 1) % TOUR_FRAMES);
    float share = 0.5f - 0.5f * cos_deg(360.0f * (float)camera->tour / TOUR_FRAMES);
    camera->anchor = lerpf(range.last + camera->rig.span, range.first, share);
    return lerpf(range.last, range.first, share * share);
}

static float follow_target(const CameraState *camera, const Table *table, FollowedBall ball,
                           CameraRange range)
{
    float span = camera->rig.span;
    float radius = physics_ball_radius(table);
    float ahead = ball.at.y + camera->drift * (camera->drift > 0 ? LEAD_DOWN : LEAD_UP);
    /* Within this band the window stays where it is, so a ball among bumpers hardly moves it. */
    float lowest = ahead - span * table_model(table)->camera.headroom;
    float highest = minf(ahead - span * (1 - FOOTROOM), range.last);
    float target = clampf(camera->top, highest, lowest);
    /* Once the ball and the flippers both fit in the window, it returns to its resting place. */
    float short_of_rest = maxf(range.rest + RESTING_HEADROOM * radius - ahead, 0);
    target = maxf(target, range.rest - RETURN_GAIN * short_of_rest);
    /* Only a ball below the window, as at the plunger, draws it further down. */
    float limit = maxf(range.rest, ball.at.y + 4 * radius - span);
    return clampf(minf(target, limit), range.first, range.last);
}

/* The fastest that something may close a gap, if it must be able to stop within it. */
static float closing_limit(float gap, float braking)
{
    gap = maxf(gap, 0);
    return minf(gap, sqrtf(2 * braking * gap + braking * braking / 4) - braking / 2);
}

/* The least speed that will bring the flippers into view in good time for a falling ball. */
static float guard_flippers(const CameraState *camera, FollowedBall ball, float speed)
{
    CameraRig rig = camera->rig;
    float gap = lerpf(rig.flippers - rig.span, rig.rest, 0.25f) - camera->top;
    if (ball.speed < AT_REST || gap <= 0 || rig.flippers - ball.at.y > rig.span) {
        return speed;
    }
    float frames_left = (rig.flippers - ball.at.y) / ball.speed - WARNING_FRAMES;
    return frames_left < WARNING_FRAMES ? maxf(speed, gap / maxf(frames_left, LEAST_DASH_FRAMES))
                                        : speed;
}

/* Holds the window's speed to what will keep the ball inside it. */
static float guard_ball(const CameraState *camera, FollowedBall ball, float margin,
                        CameraRange range, float speed)
{
    float braking = BRAKING * CAMERA_MOST_ACCELERATION * camera->rig.span;
    float above = ball.at.y - margin - camera->top;
    float below = camera->top + camera->rig.span - margin - ball.at.y;
    if (camera->top < range.last) {
        speed = maxf(speed, ball.speed - closing_limit(below, braking));
    }
    return minf(speed, ball.speed + closing_limit(above, braking));
}

/* A ball that pokes up past a level's flippers has not arrived there, unless it stops above them.
 */
static void change_level(CameraState *camera, const Table *table, FollowedBall ball)
{
    float allowance =
        ball.speed > -AT_REST ? (ARRIVAL_HEIGHT - LANDING_HEIGHT) * physics_ball_radius(table) : 0;
    while (ball.at.y > camera->rig.flippers &&
           camera->level > room_first_level(table, camera->room)) {
        set_level(camera, table, camera->level - 1);
    }
    while (ball.at.y < camera->rig.upstairs + allowance) {
        set_level(camera, table, camera->level + 1);
    }
}

static void change_room(CameraState *camera, const Table *table, FollowedBall ball)
{
    int room = box_holds(room_box(table, camera->room), ball.at) ? NONE : room_at(table, ball.at);
    if (room != NONE) {
        camera_show_room(camera, table, room);
    }
    change_level(camera, table, ball);
    if (room != NONE) {
        camera->top = follow_target(camera, table, ball, range_of(camera, table));
    }
}

static void travel(CameraState *camera, CameraRange range, float speed)
{
    float most = CAMERA_MOST_ACCELERATION * camera->rig.span;
    speed = clampf(speed, -closing_limit(camera->top - range.first, BRAKING * most),
                   closing_limit(range.last - camera->top, BRAKING * most));
    speed = clampf(speed, camera->speed - most, camera->speed + most);
    camera->speed = fabsf(speed) < AT_REST ? 0 : clampf(speed, -camera->rig.span, camera->rig.span);
    camera->top = clampf(camera->top + camera->speed, range.first, range.last);
}

void camera_step(CameraState *camera, const Table *table, const Machine *machine)
{
    FollowedBall ball = choose_ball(camera, table, &machine->physics);
    bool idle = machine->game.phase == GAME_OVER && !ball.found;
    if (ball.found) {
        change_room(camera, table, ball);
    } else if (idle && camera->level != 0) {
        camera_show_room(camera, table, 0);
    }
    CameraRange range = range_of(camera, table);
    float radius = physics_ball_radius(table);
    float target = range.rest;
    camera->drift +=
        (clampf(ball.speed, -camera->rig.span, camera->rig.span) - camera->drift) * SMOOTHING;
    camera->drift = fabsf(camera->drift) < AT_REST ? 0 : camera->drift;
    if (idle) {
        target = tour_target(camera, range);
    } else {
        camera->tour = 0;
        target = ball.found ? follow_target(camera, table, ball, range) : target;
        float y = ball.found ? ball.at.y : range.last + camera->rig.span;
        camera->anchor =
            clampf(camera->anchor, y - ANCHOR_SLACK * radius, y + ANCHOR_SLACK * radius);
    }
    camera->anchor = clampf(camera->anchor, 0, table->size.y);

    float pull = STIFFNESS * STIFFNESS * (target - camera->top) - 2 * STIFFNESS * camera->speed;
    float speed = camera->speed + pull;
    if (ball.found) {
        camera->across = clampf(ball.at.x, 0, table->size.x);
        speed = guard_flippers(camera, ball, speed);
        float margin = table_model(table)->camera.edge_margin;
        speed = guard_ball(camera, ball, margin * radius, range, speed);
    }
    travel(camera, range, speed);
    /* Only a ball that jumps, from a subway or the trough, can be outside the window; cut to it. */
    if (ball.must_show) {
        float top = clampf(camera->top, ball.at.y + radius - camera->rig.span, ball.at.y - radius);
        camera->top = clampf(top, range.first, range.last);
    }
}

/* Screens overlap by enough that a ball is whole on one before it has left the other. */
static float flipped_top(const CameraState *camera, const Table *table, Box area, float height)
{
    float overlap = minf(2 * (1 + ANCHOR_SLACK) * physics_ball_radius(table), height / 2);
    float travel = area.max.y - area.min.y - height;
    int flips = maxi(ceili(travel / (height - overlap)), 1);
    float stride = travel / (float)flips;
    float screen = clampf((camera->anchor - area.min.y - height / 2) / stride, 0, (float)flips);
    return area.min.y + stride * (float)roundi(screen);
}

float camera_view_top(const CameraState *camera, const Table *table, float height, bool flipping)
{
    Box area = room_box(table, camera->room);
    float spare = area.max.y - area.min.y - height;
    if (spare < 1) {
        return area.min.y + spare / 2;
    }
    if (flipping) {
        return flipped_top(camera, table, area, height);
    }
    CameraRange range = range_of(camera, table);
    float share = (camera->top - range.first) / maxf(range.last - range.first, 1);
    return area.min.y + spare * clampf(share, 0, 1);
}

float camera_view_left(const CameraState *camera, const Table *table, float width)
{
    Box area = room_box(table, camera->room);
    float spare = area.max.x - area.min.x - width;
    return area.min.x + spare / 2;
}

void camera_sync(Archive *archive, CameraState *camera, const Table *table)
{
    if (!table) {
        return;
    }
    archive_u8(archive, &camera->room, table->rooms.count - 1);
    Box area = room_box(table, camera->room);
    archive_float(archive, &camera->top, area.min.y, area.max.y);
    archive_float(archive, &camera->speed, -table->size.y, table->size.y);
    archive_float(archive, &camera->drift, -table->size.y, table->size.y);
    archive_float(archive, &camera->anchor, 0, table->size.y);
    archive_float(archive, &camera->across, 0, table->size.x);
    archive_u16(archive, &camera->tour, TOUR_FRAMES - 1);
    uint8_t from_lowest = (uint8_t)maxi(camera->level - room_first_level(table, camera->room), 0);
    int count = table->rooms.items[camera->room].levels.count;
    if (count > 1) {
        archive_u8(archive, &from_lowest, count - 1);
    }
    int level = room_first_level(table, camera->room) + mini(from_lowest, count - 1);
    if (archive->in && level != camera->level) {
        set_level(camera, table, level);
    }
}

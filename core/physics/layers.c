/* Follows a ball along ramps, over the edges of platforms and down through the air. */
#include "physics/layers.h"

/* A landing ball rebounds with this share of its speed, unless it is slower than this many mm/s. */
#define LANDING_BOUNCE 0.15f
#define DEAD_LANDING 400.0f
/* A falling ball never has a fall_speed of exactly zero. */
#define FIRST_FALL_SPEED 0.001f

uint16_t track_nearest(const Track *track, Vec2 at, float height)
{
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i + 1 < track->count; i++) {
        Vec2 offset = vec_sub(at, vec_lerp(track->stations[i].at, track->stations[i + 1].at, 0.5f));
        float rise = height >= 0 ? height - track->stations[i].height : 0;
        float squared = vec_dot(offset, offset) + rise * rise;
        if (squared < least) {
            least = squared;
            nearest = i;
        }
    }
    return (uint16_t)nearest;
}

static float distance_past(const Station *station, Vec2 at)
{
    return vec_dot(vec_sub(at, station->at), station->tangent);
}

TrackPoint track_locate(const Track *track, Vec2 at, uint16_t *station)
{
    int last = track->count - 2;
    int i = mini(*station, last);
    while (i > 0 && distance_past(&track->stations[i], at) < 0) {
        i--;
    }
    while (i < last && distance_past(&track->stations[i + 1], at) >= 0) {
        i++;
    }
    *station = (uint16_t)i;
    const Station *behind = &track->stations[i];
    const Station *ahead = behind + 1;
    float past = distance_past(behind, at);
    float short_of = -distance_past(ahead, at);
    /* On the inside of a bend the stations are closer together, and so the climb is steeper. */
    float gap = maxf(past + short_of, track->spacing / 4);
    float share = clampf(past / gap, 0, 1);
    Vec2 tangent = vec_unit(vec_lerp(behind->tangent, ahead->tangent, share));
    return (TrackPoint){
        .tangent = tangent,
        .sideways = vec_cross(tangent, vec_sub(at, vec_lerp(behind->at, ahead->at, share))),
        .height = lerpf(behind->height, ahead->height, share),
        .gradient = (ahead->height - behind->height) / gap,
        .beyond = (i == last && short_of < 0) - (i == 0 && past < 0),
    };
}

float physics_layer_height(const Table *table, int layer, Vec2 at)
{
    const Track *track = layer_track(table, layer);
    if (track) {
        uint16_t station = track_nearest(track, at, ANY_HEIGHT);
        return track_locate(track, at, &station).height;
    }
    return layer == NONE ? 0 : table->elements.items[layer].height;
}

void layer_enter(const Table *table, Ball *ball, int layer)
{
    const Track *track = layer_track(table, layer);
    ball->layer = (int16_t)layer;
    ball->station = track ? track_nearest(track, ball->at, ball->height) : 0;
    ball->height = track ? track_locate(track, ball->at, &ball->station).height
                         : physics_layer_height(table, layer, ball->at);
    ball->fall_speed = 0;
}

void layer_arrive(const Step *step, Ball *ball, int layer)
{
    layer_enter(step->table, ball, layer);
    if (layer != NONE) {
        step_trip(step, EVENT_ENTER, layer, ball, vec_length(ball->velocity));
    }
}

static int layer_under(const Step *step, const Ball *ball)
{
    const ElementList *platforms = &step->world->platforms;
    float ceiling = ball->height + STEP_UP * step->spec->ball.radius;
    int highest = NONE;
    float top = -1;
    for (int i = 0; i < platforms->count; i++) {
        const Element *platform = step_element(step, platforms->items[i]);
        if (platforms->items[i] != ball->layer && platform->height <= ceiling &&
            platform->height > top && path_contains(&platform->path, ball->at)) {
            highest = platforms->items[i];
            top = platform->height;
        }
    }
    return highest;
}

void layer_drop(const Step *step, Ball *ball)
{
    float height = ball->height;
    layer_arrive(step, ball, layer_under(step, ball));
    if (height > ball->height) {
        ball->height = height;
        ball->fall_speed = FIRST_FALL_SPEED;
    }
}

static void fall(const Step *step, Ball *ball)
{
    float ground = physics_layer_height(step->table, ball->layer, ball->at);
    float speed = minf(ball->fall_speed + step->spec->downward * step->seconds, FASTEST);
    ball->fall_speed = speed != 0 ? speed : FIRST_FALL_SPEED;
    ball->height -= speed * step->seconds;
    if (ball->height <= ground) {
        bool bounces = speed > DEAD_LANDING * step->spec->speed_scale;
        ball->height = ground;
        ball->fall_speed = bounces ? -LANDING_BOUNCE * speed : 0;
        step_report(step, EVENT_LAND, ball->layer, ball, fabsf(speed));
    }
}

static void leave_by_end(const Step *step, Ball *ball)
{
    const Element *ramp = step_element(step, ball->layer);
    step_trip(step, EVENT_MADE, ball->layer, ball, vec_length(ball->velocity));
    if (ramp->speed > 0) {
        ball_cap_speed(ball, ramp->speed);
        ball->spin = (Vec3){0, 0, 0};
    }
    if (layer_track(step->table, ramp->exit)) {
        layer_arrive(step, ball, ramp->exit);
    } else {
        layer_drop(step, ball);
    }
}

static void leave_by_entrance(const Step *step, Ball *ball, const Track *track)
{
    int base = step_element(step, ball->layer)->layer;
    step_trip(step, EVENT_ROLLBACK, ball->layer, ball, vec_length(ball->velocity));
    if (track->feeder != NONE) {
        layer_enter(step->table, ball, track->feeder);
    } else if (base != NONE) {
        layer_enter(step->table, ball, base);
    } else {
        layer_drop(step, ball);
    }
}

void layers_follow(const Step *step, Ball *ball)
{
    const Track *track = layer_track(step->table, ball->layer);
    if (!track) {
        if (ball_is_falling(ball)) {
            fall(step, ball);
        }
        return;
    }
    TrackPoint point = track_locate(track, ball->at, &ball->station);
    float onward = vec_dot(ball->velocity, point.tangent);
    ball->height = point.height;
    if (point.beyond > 0 && onward > 0) {
        leave_by_end(step, ball);
    } else if (point.beyond < 0 && onward < 0) {
        leave_by_entrance(step, ball, track);
    }
}

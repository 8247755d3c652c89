/* Turns a frame's events into bursts, rising points and shakes, and ages them. */
#include "stage/effects/hits.h"

#include "physics/element.h"
#include "stage/sound/cues.h"
#include "table/effects_spec.h"
#include "table/species.h"

/* As shares of a hard shot's speed. */
#define SHAKING_FORCE 0.7f
#define SOFTEST_BURST 0.25f
/* Within this many ball radii and frames, a second hit joins the first, as a spinner's turns do. */
#define JOINING_RADII 2.5f
#define POINTS_JOINING_RADII 6.0f
#define JOINING_FRAMES 24
#define BURST_JOINING_FRAMES 6
#define MOST_POINTS 1e19f

/* Indexed by the frames that are left, so a shake that starts further along is longer and harder.
   Each offset lasts two frames, since every move redraws the whole picture. */
static const Vec2 shakes[] = {{0, 0},       {0, -1.5f}, {0.5f, 2.5f}, {-2, -3},
                              {2.5f, 4.5f}, {-4, -5},   {4, 7}};
enum { HIT_SHAKE = 4, MEDIUM_SHAKE = 8, LARGE_SHAKE = 12 };

static bool is_within(const Table *table, float radii, Vec2 a, Vec2 b)
{
    return vec_distance(a, b) < radii * physics_ball_radius(table);
}

static uint8_t height_of(const Machine *machine, const Event *event)
{
    float height = event->ball == NONE ? 0 : machine->physics.balls[event->ball].height;
    return (uint8_t)clampf(height, 0, UINT8_MAX);
}

static void add_burst(Hits *hits, const Table *table, Burst burst)
{
    Burst *oldest = hits->bursts;
    for (Burst *other = hits->bursts; other < hits->bursts + MAX_BURSTS; other++) {
        if (other->left > BURST_FRAMES - BURST_JOINING_FRAMES &&
            is_within(table, JOINING_RADII, other->at, burst.at)) {
            return;
        }
        oldest = other->left < oldest->left ? other : oldest;
    }
    *oldest = burst;
}

static void add_points(Hits *hits, const Table *table, RisingPoints points)
{
    RisingPoints *oldest = hits->points;
    for (RisingPoints *other = hits->points; other < hits->points + MAX_RISING_POINTS; other++) {
        if (other->left > RISING_FRAMES - JOINING_FRAMES &&
            is_within(table, POINTS_JOINING_RADII, other->at, points.at)) {
            other->points = minf(other->points + points.points, MOST_POINTS);
            /* It keeps clear of the ball, and does not drop back to where it began. */
            other->left = (uint8_t)maxi(other->left, RISING_FRAMES - JOINING_FRAMES / 2);
            return;
        }
        oldest = other->left < oldest->left ? other : oldest;
    }
    *oldest = points;
}

static void shake(Hits *hits, const Table *table, int frames)
{
    if (table->effects->shake) {
        hits->shake_left = (uint8_t)maxi(hits->shake_left, frames);
    }
}

static void answer_hit(Hits *hits, const Table *table, const Machine *machine, const Event *event)
{
    const KindTraits *traits = element_traits(&table->elements.items[event->subject]);
    if (traits->worth == 0) {
        return;
    }
    /* A ball only brushes a rollover. A bumper has a kick of its own, which its rumble measures. */
    bool struck = traits->body != BODY_NONE && traits->body != BODY_LAYER;
    bool is_creature = table->elements.items[event->subject].type == ELEMENT_CREATURE;
    struck |= is_creature && table->species.items[event->species].solid;
    float force = struck || traits->shot == SHOT_MAJOR ? cue_force(table, event->strength) : 0;
    if (table->effects->sparks) {
        float size = clampf(maxf(force, traits->hit_rumble.strong), SOFTEST_BURST, 1);
        add_burst(hits, table,
                  (Burst){BURST_FRAMES, (uint8_t)(size * UINT8_MAX), height_of(machine, event),
                          event_place(event)});
    }
    if (struck && force >= SHAKING_FORCE) {
        shake(hits, table, HIT_SHAKE);
    }
}

static void answer(Hits *hits, const Table *table, const Machine *machine, const Event *event)
{
    /* A creature that comes to the end of its path has not been hit. */
    if (event->type == EVENT_HIT ||
        (event->type == EVENT_MADE &&
         table->elements.items[event->subject].type != ELEMENT_CREATURE)) {
        answer_hit(hits, table, machine, event);
    } else if (event->type == EVENT_POINTS && table->effects->points) {
        add_points(hits, table,
                   (RisingPoints){RISING_FRAMES, height_of(machine, event), event_place(event),
                                  minf(event->strength, MOST_POINTS)});
    } else if (event->type == EVENT_MOMENT && event->strength > MOMENT_SMALL) {
        shake(hits, table, event->strength > MOMENT_MEDIUM ? LARGE_SHAKE : MEDIUM_SHAKE);
    } else if (event->type == EVENT_BUILD_UP_OVER) {
        shake(hits, table, MEDIUM_SHAKE);
    }
}

void hits_step(Hits *hits, const Table *table, const Machine *machine, const Events *events)
{
    for (Burst *burst = hits->bursts; burst < hits->bursts + MAX_BURSTS; burst++) {
        if (burst->left > 0 && --burst->left == 0) {
            *burst = (Burst){0};
        }
    }
    for (RisingPoints *each = hits->points; each < hits->points + MAX_RISING_POINTS; each++) {
        if (each->left > 0 && --each->left == 0) {
            *each = (RisingPoints){0};
        }
    }
    hits->shake_left = (uint8_t)maxi(hits->shake_left - 1, 0);
    /* The bonus is counted on the display, and after a tilt the table is dead. */
    bool answers = machine->game.phase == GAME_BALL && !machine->game.tilted;
    for (int i = 0; answers && i < events->count; i++) {
        answer(hits, table, machine, &events->items[i]);
    }
}

Vec2 hits_shake(const Hits *hits) { return shakes[(hits->shake_left + 1) / 2]; }

void hits_sync(Archive *archive, Hits *hits)
{
    for (Burst *burst = hits->bursts; burst < hits->bursts + MAX_BURSTS; burst++) {
        archive_u8(archive, &burst->left, BURST_FRAMES);
        if (burst->left > 0) {
            archive_u8(archive, &burst->force, UINT8_MAX);
            archive_u8(archive, &burst->height, UINT8_MAX);
            archive_vec(archive, &burst->at, FURTHEST_PLACE);
        }
    }
    for (RisingPoints *each = hits->points; each < hits->points + MAX_RISING_POINTS; each++) {
        archive_u8(archive, &each->left, RISING_FRAMES);
        if (each->left > 0) {
            archive_u8(archive, &each->height, UINT8_MAX);
            archive_vec(archive, &each->at, FURTHEST_PLACE);
            archive_float(archive, &each->points, 0, MOST_POINTS);
        }
    }
    archive_u8(archive, &hits->shake_left, LARGE_SHAKE);
}

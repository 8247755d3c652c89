/* Plunges balls, and then throws more from the places that those have come to. */
#include "playtest/reach.h"

#include "base/maths.h"
#include "physics/world.h"
#include "playtest/work.h"
#include "table/physics_spec.h"

#define PLUNGES 8
#define PLUNGE_FRAMES 300
#define THROWS 500
#define THROW_FRAMES 100
/* A hole kicks its ball out this often. */
#define KICK_FRAMES 20
#define SQUARE_RADII 1.6f
#define SQUARE_BITS 20
#define MAX_PLACES 6000
#define NEWEST_PLACES 20
/* In instructions, as work.h prices them. A whole search of a full table takes up to half of it. */
#define MOST_WORK 6e9

typedef struct Search {
    OutlaneStudy *study;
    Reach reach;
    uint8_t *seen; /* a bit for each square, by its hash */
    Work work;
} Search;

static void note_place(Search *search, const Ball *ball)
{
    const Table *table = search->study->table;
    Reach *reach = &search->reach;
    if (ball->status != BALL_FREE || ball->fall_speed != 0 || ball->ignored_hole != NONE ||
        !box_holds((Box){.max = table->size}, ball->at) || reach->balls.count == MAX_PLACES) {
        return;
    }
    float side = SQUARE_RADII * physics_ball_radius(table);
    uint32_t square = (uint32_t)(ball->at.x / side) | (uint32_t)(ball->at.y / side) << 10;
    uint32_t bit =
        random_scramble(random_scramble(square) + (uint32_t)ball->layer) >> (32 - SQUARE_BITS);
    if (search->seen[bit / 8] & (1U << bit % 8)) {
        return;
    }
    search->seen[bit / 8] |= (uint8_t)(1U << bit % 8);
    Ball *balls =
        playtest_grow(search->study, reach->balls.items, reach->balls.count, sizeof *ball);
    if (balls) {
        balls[reach->balls.count++] = *ball;
        reach->balls.items = balls;
    }
}

static void follow(Search *search, PhysicsState physics, Ball start, int frames)
{
    const Table *table = search->study->table;
    Ball *ball = &physics.balls[0];
    *ball = start;
    for (int frame = 1; frame <= frames && ball->status != BALL_IN_TROUGH; frame++) {
        work_count_balls(&search->work, table, &physics);
        search->reach.cut_short = work_instructions(&search->work) > MOST_WORK;
        if (search->reach.cut_short) {
            return;
        }
        Events events;
        events.count = 0;
        if (ball->status != BALL_FREE && ball->holder != NONE && frame % KICK_FRAMES == 0) {
            physics_command(&physics, table, ball->holder, COMMAND_FIRE, &events);
        }
        physics_step(&physics, table, &(Controls){.steps = STEPS_PER_FRAME}, &events);
        note_place(search, ball);
    }
}

static void follow_from(Search *search, const PhysicsState *empty, Vec2 at, Vec2 velocity,
                        int layer)
{
    PhysicsState physics = *empty;
    int slot = physics_place(&physics, search->study->table, at, velocity, layer);
    if (slot != NONE) {
        follow(search, *empty, physics.balls[slot], PLUNGE_FRAMES);
    }
}

/* Starts from the plunger, and from each flipper in case only a rule can bring a ball there. */
static void find_first_places(Search *search, const PhysicsState *empty)
{
    const Table *table = search->study->table;
    const Element *plunger = &table->elements.items[table->world->plunger];
    for (int i = 1; i <= PLUNGES; i++) {
        float speed = plunger->speed * (float)i / PLUNGES;
        follow_from(search, empty, plunger->at, vec_scale(heading_vector(plunger->heading), speed),
                    plunger->layer);
    }
    for (int i = 0; i < search->study->bats.count; i++) {
        const Bat *bat = &search->study->bats.items[i];
        Vec2 middle = vec_along(bat->pivot, bat->axis, bat->length / 2);
        follow_from(search, empty, vec_along(middle, bat->face, bat->clearance), vec(0, 0),
                    bat->layer);
    }
}

Reach reach_find(OutlaneStudy *study)
{
    const Table *table = study->table;
    Search search = {study, .seen = playtest_take(study, (1 << SQUARE_BITS) / 8, 1)};
    if (!search.seen) {
        return search.reach;
    }
    PhysicsState empty;
    physics_reset(&empty, table, 1);
    empty.powered = true;
    find_first_places(&search, &empty);
    Random random = random_seeded(1);
    for (int i = 0; i < THROWS && search.reach.balls.count > 0 && !search.reach.cut_short; i++) {
        /* Every other throw is from among the newest places, which are the least explored. */
        int count = search.reach.balls.count;
        int back = random_below(&random, i % 2 ? count : mini(count, NEWEST_PLACES));
        Ball ball = search.reach.balls.items[count - 1 - back];
        float speed = table->physics->ball.max_speed * random_between(&random, 0.15f, 0.6f);
        ball.velocity = vec_scale(heading_vector(random_between(&random, -100, 100)), speed);
        ball.kick_due = 0;
        ball.resting = false;
        follow(&search, empty, ball, THROW_FRAMES);
    }
    return search.reach;
}

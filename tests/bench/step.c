/* Times a 960 Hz step beside Chipmunk and Box2D on the same walls and throws, and on a table with
 * ten times the walls and area. docs/physics.md gives the method. */
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/text.h"
#include "peers/peer.h"
#include "physics/hulls.h"
#include "physics/trough.h"
#include "support/clock.h"
#include "support/rig.h"

#define THROWS 100
#define FRAMES_PER_THROW 90
#define TAKES 7
#define ROOM_WIDTH 514
#define ROOM_HEIGHT 860
#define COLUMNS 5
#define ROWS 2

/* A closed table, so that no ball drains. Only Outlane has its flippers and switches. */
static const char room[] =
    "{`type`:`wall`,`width`:0,`path`:`M8 700 V257 A249 249 0 0 1 506 257 V700 L257 850 L8 700`},"
    "{`type`:`wall`,`width`:0,`path`:`M54 400 V257 A203 203 0 0 1 156 81 M460 400 V257 A203 203 0 "
    "0 0 358 81`},"
    "{`type`:`wall`,`width`:0,`path`:`M50 560 V620 A66 66 0 0 0 78 674 L150 725 M464 560 V620 A66 "
    "66 0 0 1 436 674 L364 725`},"
    "{`type`:`wall`,`width`:0,`path`:`M95 560 L150 680 L95 640 Z M419 560 L364 680 L419 640 Z`},"
    "{`type`:`wall`,`width`:0,`path`:`M130 400 V350 A25 25 0 0 1 180 350 V400 M334 400 V350 A25 25 "
    "0 0 1 384 350 V400`},"
    "{`type`:`wall`,`width`:0,`path`:`M194 90 V125`,`repeat`:{`count`:4,`step`:[42,0]}},"
    "{`type`:`rollover`,`at`:[215,108],`repeat`:{`count`:3,`step`:[42,0]}},"
    "{`type`:`post`,`at`:[163,200],`radius`:26,`repeat`:{`count`:3,`step`:[94,0]}}";

/* Both stay in the first room, so that the large table has no more moving parts than the small. */
static const char flippers[] = "{`type`:`flipper`,`at`:[160,742]},"
                               "{`type`:`flipper`,`side`:`right`,`at`:[354,742]}";

static void open_rooms(Rig *rig, const char *model, int columns, int rows)
{
    char heading[100];
    char elements[4096];
    text_format(heading, sizeof heading, "`model`:`%s`,`size`:[%d,%d]", model, columns * ROOM_WIDTH,
                rows * ROOM_HEIGHT);
    text_format(elements, sizeof elements,
                RIG_BARE ",%s,{`type`:`group`,`repeat`:{`count`:%d,`step`:[%d,0]},`elements`:["
                         "{`type`:`group`,`repeat`:{`count`:%d,`step`:[0,%d]},`elements`:[%s]}]}",
                flippers, columns, ROOM_WIDTH, rows, ROOM_HEIGHT, room);
    rig_open(rig, heading, elements);
}

static void throw_in_outlane(void *world, int ball, PeerPoint at, PeerPoint velocity)
{
    Rig *rig = world;
    trough_take(&rig->physics.balls[ball]);
    rig_place(rig, vec(at.x, at.y), vec(velocity.x, velocity.y));
}

static void step_outlane(void *world, int steps)
{
    Rig *rig = world;
    for (int frame = 0; frame < steps / STEPS_PER_FRAME; frame++) {
        Events events;
        events.count = 0;
        physics_step(&rig->physics, rig->table, &rig->controls, &events);
    }
}

static PeerPoint ball_in_outlane(void *world, int ball)
{
    Vec2 at = ((Rig *)world)->physics.balls[ball].at;
    return (PeerPoint){at.x, at.y};
}

static const Peer outlane = {
    .throw_ball = throw_in_outlane, .step = step_outlane, .ball_at = ball_in_outlane};

/* Each throw is in the next room. A ball that escaped would make the engine look fast. */
static double time_throws(const Peer *peer, void *world, int balls, int rooms)
{
    Random random = random_seeded(1);
    double start = cpu_microseconds();
    for (int round = 0; round < THROWS; round++) {
        int row = round % rooms / COLUMNS;
        Vec2 corner =
            vec((float)(round % rooms % COLUMNS * ROOM_WIDTH), (float)(row * ROOM_HEIGHT));
        for (int ball = 0; ball < balls; ball++) {
            Vec2 way = heading_vector(random_between(&random, -45, 45));
            Vec2 velocity = vec_scale(way, random_between(&random, 1000, 2700));
            PeerPoint at = {corner.x + 182 + 30 * (float)((ball + round) % 6), corner.y + 620};
            peer->throw_ball(world, ball, at, (PeerPoint){velocity.x, velocity.y});
        }
        peer->step(world, FRAMES_PER_THROW * STEPS_PER_FRAME);
        for (int ball = 0; ball < balls; ball++) {
            PeerPoint at = peer->ball_at(world, ball);
            if (!box_holds((Box){{8, 8}, {506, 850}}, vec_sub(vec(at.x, at.y), corner))) {
                (void)fprintf(stderr, "a ball left the benchmark's table\n");
                exit(1);
            }
        }
    }
    return 1000 * (cpu_microseconds() - start) / (THROWS * FRAMES_PER_THROW * STEPS_PER_FRAME);
}

typedef struct Copy {
    const Peer *peer;
    void *world;
    int walls;
} Copy;

static void copy_wall(void *context, const Hull *hull)
{
    Copy *copy = context;
    if (hull->role == HULL_FIXED) {
        copy->peer->add_wall(copy->world, (PeerPoint){hull->a.x, hull->a.y},
                             (PeerPoint){hull->b.x, hull->b.y}, hull->radius_a);
        copy->walls++;
    }
}

static double time_peer(const Peer *peer, int balls, int *walls)
{
    Rig rig;
    open_rooms(&rig, "classic", 1, 1);
    Copy copy = {peer, peer->create(balls), 0};
    physics_hulls(rig.table, NULL, copy_wall, &copy);
    double time = time_throws(peer, copy.world, balls, 1);
    *walls = copy.walls;
    peer->destroy(copy.world);
    rig_close(&rig);
    return time;
}

static double time_outlane(const char *model, int balls, bool large)
{
    Rig rig;
    open_rooms(&rig, model, large ? COLUMNS : 1, large ? ROWS : 1);
    double time = time_throws(&outlane, &rig, balls, large ? COLUMNS * ROWS : 1);
    rig_close(&rig);
    return time;
}

static void keep_least(double *least, double time)
{
    *least = *least > 0 && *least < time ? *least : time;
}

static void compare(int balls, double classic_target)
{
    static const char *const models[] = {"classic", "modern"};
    const Peer *peers[] = {&chipmunk_peer, &box2d_peer};
    double theirs[2] = {0};
    double small[2] = {0};
    double large[2] = {0};
    int walls = 0;
    for (int take = 0; take < TAKES; take++) {
        for (int i = 0; i < 2; i++) {
            keep_least(&theirs[i], time_peer(peers[i], balls, &walls));
            keep_least(&small[i], time_outlane(models[i], balls, false));
            keep_least(&large[i], time_outlane(models[i], balls, true));
        }
    }
    double faster = theirs[0] < theirs[1] ? theirs[0] : theirs[1];
    printf("a step of %d ball%s among %d walls: %s %.0f ns, %s %.0f ns\n", balls,
           balls == 1 ? "" : "s", walls, peers[0]->name, theirs[0], peers[1]->name, theirs[1]);
    for (int i = 0; i < 2; i++) {
        printf("  %-7s %4.0f ns, %4.1f times as fast (target %.1f); on ten times the table %.2f "
               "times the cost (target 1.3)\n",
               models[i], small[i], faster / small[i], classic_target / (1 + i),
               large[i] / small[i]);
    }
}

int main(void)
{
    compare(1, 10);
    compare(6, 5);
    return 0;
}

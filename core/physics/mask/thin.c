/* Finds walls that are too thin, by throwing balls at them at top speed from eight directions. */
#include <stdlib.h>
#include <string.h>

#include "format/reader.h"
#include "physics/mask/world.h"

#define TOP_SPEED 1792
/* Enough to enter a wall, cross it and come clear. */
#define THROW_FRAMES 4
/* Many times what a real table needs. */
#define MAX_THROWS 100000
#define MAX_WARNINGS 8
/* In pixels: how far aside the search for a way round a wall may go, and its largest span. */
#define DETOUR 5
#define WINDOW 48

static const MaskVec directions[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                     {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static void add_switched_parts(MaskWorld *walls, const Table *table)
{
    const MaskWorld *world = table->mask->world;
    for (const MaskPart *part = world->parts.items; part < world->parts.items + world->parts.count;
         part++) {
        bool stays = !mask_part_moves(&table->elements.items[part->element]);
        for (int i = 0; stays && i < part->area.width * part->area.height; i++) {
            int x = part->area.x + i % part->area.width;
            int y = part->area.y + i / part->area.width;
            if (part->solid[i]) {
                walls->owners[y * world->width + x] = (int16_t)part->element;
            }
        }
    }
}

static MaskVec pixel_of(MaskVec at)
{
    return (MaskVec){mask_floor(at.x, MASK_ONE), mask_floor(at.y, MASK_ONE)};
}

/* The owner of the first solid pixel on the way from one pixel to another, or MASK_CLEAR. */
static int first_solid(const MaskWorld *world, MaskVec from, MaskVec to)
{
    int steps = maxi(abs(to.x - from.x), abs(to.y - from.y));
    int owner = MASK_CLEAR;
    for (int i = 1; i <= steps && owner == MASK_CLEAR; i++) {
        owner = mask_fixed_owner(world, from.x + (to.x - from.x) * i / steps,
                                 from.y + (to.y - from.y) * i / steps);
    }
    return owner;
}

/* Whether clear pixels join two places without straying far from the box round them. */
static bool has_way_round(const MaskWorld *world, MaskVec from, MaskVec to)
{
    MaskVec corner = {mini(from.x, to.x) - DETOUR, mini(from.y, to.y) - DETOUR};
    int width = mini(abs(to.x - from.x) + 2 * DETOUR + 1, WINDOW);
    int height = mini(abs(to.y - from.y) + 2 * DETOUR + 1, WINDOW);
    bool seen[WINDOW * WINDOW] = {false};
    MaskVec queue[WINDOW * WINDOW + 1];
    int count = 1;
    queue[0] = from;
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < COUNT_OF(directions); i += 2) {
            MaskVec p = {queue[next].x + directions[i].x, queue[next].y + directions[i].y};
            int x = p.x - corner.x;
            int y = p.y - corner.y;
            if (p.x == to.x && p.y == to.y) {
                return true;
            }
            if (x >= 0 && y >= 0 && x < width && y < height && !seen[y * WINDOW + x] &&
                mask_fixed_owner(world, p.x, p.y) == MASK_CLEAR) {
                seen[y * WINDOW + x] = true;
                queue[count++] = p;
            }
        }
    }
    return false;
}

/* The wall that lies between two places. A post, a corner or the end of a rail does not count. */
static int wall_between(const MaskWorld *world, MaskVec from, MaskVec to)
{
    int owner = first_solid(world, from, to);
    return owner == MASK_CLEAR || has_way_round(world, from, to) ? MASK_CLEAR : owner;
}

/* The wall that the ball ends up beyond, or MASK_CLEAR. */
static int throw_ball(const MaskWorld *walls, MaskVec start, MaskVec direction)
{
    MaskVec at = {start.x * MASK_ONE + MASK_ONE / 2, start.y * MASK_ONE + MASK_ONE / 2};
    MaskMotion motion = {{direction.x * TOP_SPEED, direction.y * TOP_SPEED}};
    for (int frame = 0; frame <= THROW_FRAMES; frame++) {
        unsigned touching = mask_feel_fixed(walls, at).touching;
        if (touching == MASK_ALL_POINTS || (frame == 0 && touching != 0)) {
            break;
        }
        if (touching == 0 && frame > 0 &&
            mask_fixed_owner(walls, pixel_of(at).x, pixel_of(at).y) == MASK_CLEAR) {
            return wall_between(walls, start, pixel_of(at));
        }
        if (touching != 0) {
            MaskRun run = mask_longest_run(touching);
            at = (MaskVec){at.x + mask_push_out(run).x, at.y + mask_push_out(run).y};
            mask_bounce(&motion, (MaskSurface){mask_normal(run)});
        }
        at = (MaskVec){at.x + mask_move(motion.velocity.x), at.y + mask_move(motion.velocity.y)};
    }
    return MASK_CLEAR;
}

/* The walls already warned of, and the number of throws so far. */
typedef struct ThinWalls {
    int owners[MAX_WARNINGS];
    int count;
    int throws;
} ThinWalls;

static void report(Reader *reader, Place place, ThinWalls *thin_walls, int owner, MaskVec pixel)
{
    const Table *table = reader_table(reader);
    for (int i = 0; i < thin_walls->count; i++) {
        if (thin_walls->owners[i] == owner) {
            return;
        }
    }
    thin_walls->owners[thin_walls->count++] = owner;
    for (int i = 0; owner == MASK_PLAIN && i < table->mask->blocks.count; i++) {
        const MaskBlock *block = &table->mask->blocks.items[i];
        Box box = {block->at, vec_add(block->at, vec((float)block->width, (float)block->height))};
        place = box_holds(box, vec((float)pixel.x + 0.5f, (float)pixel.y + 0.5f)) ? block->place
                                                                                  : place;
    }
    reader_warn(
        reader, owner == MASK_PLAIN ? place : table->elements.items[owner].place,
        "a ball at top speed can pass through this wall near [%d, %d]: make it 5 pixels thick, "
        "or 8 where it slants",
        pixel.x, pixel.y);
}

static bool is_clear_ahead(const MaskWorld *world, MaskVec from, MaskVec direction, int steps)
{
    for (int i = 1; i <= steps; i++) {
        if (mask_fixed_owner(world, from.x + direction.x * i, from.y + direction.y * i) !=
            MASK_CLEAR) {
            return false;
        }
    }
    return true;
}

static void throw_from(Reader *reader, Place place, const MaskWorld *walls, MaskVec start,
                       ThinWalls *thin_walls)
{
    const int stride = MASK_RADIUS + 1;
    for (int i = 0; i < COUNT_OF(directions) && thin_walls->count < MAX_WARNINGS; i++) {
        MaskVec landing = {start.x + directions[i].x * stride, start.y + directions[i].y * stride};
        /* Only a ball that lands with its centre in or beside a wall can get through. */
        if (is_clear_ahead(walls, start, directions[i], stride + 1)) {
            continue;
        }
        thin_walls->throws++;
        int owner = throw_ball(walls, start, directions[i]);
        if (owner != MASK_CLEAR) {
            report(reader, place, thin_walls, owner, landing);
        }
    }
}

static bool has_room(const MaskWorld *world, int x, int y)
{
    bool room = mask_fixed_owner(world, x, y) == MASK_CLEAR;
    for (int i = 0; room && i < MASK_POINTS; i += 2) {
        room = mask_fixed_owner(world, x + mask_points[i].x, y + mask_points[i].y) == MASK_CLEAR;
    }
    return room;
}

void mask_warn_of_thin_walls(Reader *reader, Place place)
{
    const Table *table = reader_table(reader);
    const MaskWorld *world = table->mask->world;
    size_t pixels = (size_t)world->width * world->height;
    /* The fixed walls, and the switched ones as if all were there. */
    MaskWorld walls = {world->width, world->height,
                       reader_scratch(reader, pixels, sizeof(int16_t))};
    if (!walls.owners) {
        return;
    }
    memcpy(walls.owners, world->owners, pixels * sizeof(int16_t));
    add_switched_parts(&walls, table);
    ThinWalls thin_walls = {0};
    for (int y = 0; y < world->height && thin_walls.throws < MAX_THROWS; y++) {
        for (int x = 0; x < world->width; x++) {
            if (has_room(&walls, x, y)) {
                throw_from(reader, place, &walls, (MaskVec){x, y}, &thin_walls);
            }
        }
    }
}

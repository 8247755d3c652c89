/* Chooses each creature's sprite, and draws it with its shadow, flash and health, from the back. */
#include "video/composite/creatures.h"

#include "base/maths.h"
#include "video/composite/brush.h"
#include "video/composite/dirty_tiles.h"
#include "video/composite/figure.h"
#include "video/composite/shadow.h"

#define OPAQUE 256
#define WHITE_565 0xffff
/* Opacities: of a hit's flash, of that under Reduce Flashing, and of one that lets the ball by. */
#define FLASH 0.85f
#define CALM_FLASH 0.2f
#define YIELDING 0.55f
/* The share of a death for which it stays opaque. */
#define DEATH_HOLD 0.55f
/* One that has no frames for its death bursts into pieces of about this many pixels, within these
   counts each way. They lose this share of their size. */
#define PIECE_SIDE 10
#define FEWEST_PIECES 3
#define MOST_PIECES 8
#define SHRINK 0.7f
/* In its radii: how far those fly, how far it rises as it appears, and how far a hit shakes it. */
#define BURST_REACH 1.1f
#define RISE 0.6f
#define SHUDDER 0.07f
#define SHUDDERS 4
#define BAR_FRAME 0x140c10ffU
#define BAR_EMPTY 0x502028ffU
#define BAR_HEALTHY 0x60e040ffU
#define BAR_FAILING 0xff4020ffU

/* A creature that is in view. */
typedef struct Sighting {
    CreaturePose pose;
    const Device *device;
    const Sprite *sprites; /* of its species, at its size */
    float ground;          /* the height of its layer */
    float radius;          /* in pixels */
    int x, y;              /* the pixel of its middle */
} Sighting;

/* In pixels from its middle. Its shadow, its bar and its flying pieces all lie within this. */
static float reach_of(const Species *species, const SpeciesSprites *baked, float scale)
{
    return (float)baked->reach + scale * (2 * species->radius + species->height);
}

static bool is_seen(const DrawTarget *view, Box pixels)
{
    Rect seen = view->seen;
    return pixels.max.x > (float)seen.x && pixels.min.x < (float)(seen.x + seen.width) &&
           pixels.max.y > (float)seen.y && pixels.min.y < (float)(seen.y + seen.height);
}

static bool sight_creature(const DrawTarget *view, const CreatureScene *scene,
                           const Element *creature, Sighting *out)
{
    const Projection *projection = scene->projection;
    const Device *device = &scene->physics->devices[creature->slot];
    const SpeciesSprites *baked = &scene->species[device->creature.species];
    const Species *species = creature_species(scene->table, device);
    /* A flat camera shows little of a long table, so whole paths are passed over first. */
    if (!projection->perspective && creature->path.count > 0) {
        Box path = creature->path.bounds;
        path =
            (Box){vec_scale(path.min, projection->focal), vec_scale(path.max, projection->focal)};
        if (!is_seen(view, box_grow(path, reach_of(species, baked, projection->focal)))) {
            return false;
        }
    }
    CreaturePose pose = creature_pose(scene->table, creature, scene->physics);
    if (!pose.species || !baked->sprites) {
        return false;
    }
    Vec2 at = pose.spot.at;
    float ground =
        creature->layer == NONE ? 0 : physics_layer_height(scene->table, creature->layer, at);
    float height = ground + creature_middle_height(species, projection);
    float scale = projection_scale(projection, at, height);
    Vec2 pixel = pixel_held(project(projection, at, height));
    int size = figure_size(species->range, at, baked->sizes);
    *out = (Sighting){pose,
                      device,
                      baked->sprites + size * baked->per_size,
                      ground,
                      scale * species->radius,
                      roundi(pixel.x),
                      roundi(pixel.y)};
    return is_seen(view, box_around(pixel, reach_of(species, baked, scale)));
}

static float opacity_of(const CreaturePose *pose)
{
    float dying = pose->cycle == CYCLE_DEATH ? (pose->share - DEATH_HOLD) / (1 - DEATH_HOLD) : 0;
    return pose->presence * (1 - maxf(dying, 0)) * (pose->yielding ? YIELDING : 1);
}

static Sprite sprite_of(const Sighting *sighting)
{
    const CreaturePose *pose = &sighting->pose;
    const Species *species = pose->species;
    const Cycle *cycle = &species->cycles[pose->cycle];
    float share = cycle->frames.count > 0 ? pose->share : pose->walk_share;
    cycle = cycle->frames.count > 0 ? cycle : &species->cycles[CYCLE_WALK];
    int facing = creature_faces_left(pose);
    bool walks = pose->spot.direction.x != 0 || pose->spot.direction.y != 0;
    if (species->facing == FACING_TURN && walks) {
        facing =
            roundi(vector_heading(pose->spot.direction) * TURNED_FACINGS / 360) + TURNED_FACINGS;
    }
    int number = cycle->first_pose + (int)(share * (float)cycle->frames.count);
    return sighting->sprites[1 + facing % species->facings * species->poses + number];
}

static void draw_shadow(const DrawTarget *view, const CreatureScene *scene,
                        const Sighting *sighting)
{
    const CreaturePose *pose = &sighting->pose;
    float length = (pose->species->height + pose->species->radius) * SHADOW_LENGTH;
    Vec2 at = vec_along(pose->spot.at, SHADOW_DIRECTION, length);
    Vec2 pixel = pixel_held(project(scene->projection, at, sighting->ground));
    float opacity = pose->presence * (pose->cycle == CYCLE_DEATH ? 1 - pose->share : 1);
    sprite_draw(view, sprite_moved(sighting->sprites[0], roundi(pixel.x), roundi(pixel.y)),
                (int)(sighting->ground + FIGURE_LIFT), (int)(opacity * OPAQUE));
}

/* A sprite where the picture shows it, and how it is laid on. */
typedef struct CreatureBody {
    Sprite sprite;
    FigureStance stance;
    int opacity, flash;
} CreatureBody;

static void draw_body(const DrawTarget *view, CreatureBody body)
{
    sprite_draw_upright(view, body.sprite, body.stance.height, body.stance.fall, body.opacity);
    if (body.flash > 0) {
        body.sprite.colours = NULL;
        body.sprite.tint = WHITE_565;
        sprite_draw_upright(view, body.sprite, body.stance.height, body.stance.fall, body.flash);
    }
}

static Vec2 random_stray(uint32_t seed)
{
    uint32_t chance = random_scramble(seed);
    return vec((float)(chance & 255) / 255 - 0.5f, (float)(chance >> 24) / 255 - 0.5f);
}

/* They fly outward, each a little astray so that they do not look like a grid, and shrink. */
static void draw_pieces(const DrawTarget *view, CreatureBody body, const Sighting *sighting)
{
    float left = 1 - sighting->pose.share;
    float flown = BURST_REACH * sighting->radius * (1 - left * left * left);
    Rect whole = body.sprite.area;
    int count = mini(maxi(whole.height / PIECE_SIDE, FEWEST_PIECES), MOST_PIECES);
    int shrink = roundi(SHRINK * sighting->pose.share * (float)whole.height / (float)count);
    for (int i = 0; i < count * count; i++) {
        int column = i % count;
        int row = i / count;
        Rect piece = {whole.width * column / count, whole.height * row / count};
        piece.width = maxi(whole.width * (column + 1) / count - piece.x - shrink, 1);
        piece.height = maxi(whole.height * (row + 1) / count - piece.y - shrink, 1);
        Vec2 outward =
            vec_along(vec(-1, -1), vec((float)column, (float)row), 2 / (float)(count - 1));
        Vec2 way = vec_scale(
            vec_add(outward, random_stray(sighting->device->struck_at + (uint32_t)i)), flown);
        CreatureBody moved = body;
        moved.sprite = sprite_moved(body.sprite, roundi(way.x), roundi(way.y));
        DrawTarget window = *view;
        window.seen =
            rect_overlap(view->seen, rect_moved(piece, moved.sprite.area.x, moved.sprite.area.y));
        draw_body(&window, moved);
    }
}

static void fill(const DrawTarget *view, Rect area, Colour colour)
{
    area = rect_overlap(area, view->seen);
    if (view->marks) {
        dirty_tiles_mark(view, area);
    }
    brush_fill(view->out, rect_moved(area, -view->x, -view->y), colour);
}

static void draw_bar(const DrawTarget *view, const Sighting *sighting)
{
    int health = sighting->device->creature.health;
    int full = maxi(sighting->device->creature.full_health, 1);
    int width = roundi(1.6f * sighting->radius);
    int height = maxi(roundi(sighting->radius / 9), 2);
    /* It is set by the first frame, so that it does not bob with the others. */
    int top = maxi(sighting->sprites[1].area.y, -roundi(3 * sighting->radius));
    Rect bar = {sighting->x - width / 2, sighting->y + top - height - 2, width, height};
    fill(view, rect_widened(bar, 1), BAR_FRAME);
    fill(view, bar, BAR_EMPTY);
    bar.width = (width * health + full - 1) / full;
    fill(view, bar, 3 * health > full ? BAR_HEALTHY : BAR_FAILING);
    for (int notch = 1; notch < health && width >= 4 * full; notch++) {
        fill(view, (Rect){bar.x + width * notch / full, bar.y, 1, height}, BAR_FRAME);
    }
}

static void draw_creature(const DrawTarget *view, const CreatureScene *scene,
                          const Sighting *sighting)
{
    const CreaturePose *pose = &sighting->pose;
    const Species *species = pose->species;
    float shudder = pose->cycle == CYCLE_HURT && !scene->calm
                        ? SHUDDER * (1 - pose->share) * cos_deg(360 * SHUDDERS * pose->share)
                        : 0;
    float opacity = opacity_of(pose) * OPAQUE;
    Sprite sprite = sprite_moved(sprite_of(sighting), sighting->x, sighting->y);
    float middle = sighting->ground + creature_middle_height(species, scene->projection);
    FigureStance stance = figure_stance(scene->projection, pose->spot.at, middle,
                                        species->facing != FACING_TURN, sprite);
    /* No row of it is lower than what it stands on. */
    stance.fall = minf(stance.fall, (stance.height - sighting->ground - FIGURE_LIFT) /
                                        (float)maxi(sprite.area.height, 1));
    CreatureBody body = {sprite_moved(sprite, roundi(shudder * sighting->radius),
                                      roundi((1 - pose->presence) * RISE * sighting->radius)),
                         stance, (int)opacity,
                         (int)(opacity * pose->flash * (scene->calm ? CALM_FLASH : FLASH))};
    if (pose->cycle == CYCLE_DEATH && species->cycles[CYCLE_DEATH].frames.count == 0) {
        draw_pieces(view, body, sighting);
    } else {
        draw_body(view, body);
    }
}

void creatures_draw(const DrawTarget *view, const CreatureScene *scene)
{
    const ElementList *creatures = &scene->table->world->creatures;
    Sighting sightings[MAX_CREATURES];
    const Sighting *order[MAX_CREATURES];
    int count = 0;
    for (int i = 0; i < creatures->count; i++) {
        Sighting *sighting = &sightings[count];
        if (sight_creature(view, scene, &scene->table->elements.items[creatures->items[i]],
                           sighting)) {
            int place = count++;
            for (; place > 0 && order[place - 1]->pose.spot.at.y > sighting->pose.spot.at.y;
                 place--) {
                order[place] = order[place - 1];
            }
            order[place] = sighting;
            draw_shadow(view, scene, sighting);
        }
    }
    for (int i = 0; i < count; i++) {
        draw_creature(view, scene, order[i]);
    }
    for (int i = 0; i < count; i++) {
        if (order[i]->pose.species->bar && order[i]->device->creature.life >= LIFE_PRESENT) {
            draw_bar(view, order[i]);
        }
    }
}

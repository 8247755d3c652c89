/* Chooses each actor's sprite and frame from the state of its element, and draws the balls. */
#include "video/pixel/actors.h"

#include "base/hash.h"
#include "physics/mask/mask.h"
#include "physics/mount.h"
#include "stage/effects/creature_pose.h"

#define LIT 128
/* The ball's sprite goes on by a frame for each this many pixels that it rolls. */
#define ROLL_PIXELS 4

/* What an actor shows. */
typedef struct ActorImage {
    const PixelGrid *grid; /* NULL for nothing */
    const Colour *colours;
} ActorImage;

static const Device *device_of(const PixelView *view, const Element *element)
{
    if (!element || element->slot == NONE || element->type == ELEMENT_LAMP) {
        return NULL;
    }
    return view->state->machine.physics.devices + element->slot;
}

bool pixel_is_on(const PixelView *view, const Element *element)
{
    const SceneState *scene = &view->state->scene;
    const Device *device = device_of(view, element);
    if (element && element->type == ELEMENT_LAMP) {
        return (view->calm ? scene->calm_glow : scene->glow)[element->slot] >= LIT;
    }
    if (!device) {
        return true;
    }
    if (element->mount.hides) {
        return !mount_is_hidden(element, &view->state->machine.physics);
    }
    /* A roto-target is active only while it spins, and is there all the time. */
    if (element->type == ELEMENT_ROTO_TARGET) {
        return true;
    }
    return element_traits(element)->retracts ? device->engaged : device->active;
}

static int posed_frame(const Element *element, const Device *device, int frames)
{
    if (element->type == ELEMENT_SPINNER || element->type == ELEMENT_MOVER ||
        element->type == ELEMENT_ROTO_TARGET || element->type == ELEMENT_DISC) {
        return roundi(device->position * (float)frames) % frames;
    }
    float share =
        element->type == ELEMENT_CAPTIVE ? device->position / element->length : device->position;
    return roundi(clampf(share, 0, 1) * (float)(frames - 1));
}

/* The frame of its hit sprite, or NONE if that is not playing. */
static int hit_frame(const PixelView *view, const PixelActor *actor, const Device *device)
{
    if (actor->hit == NONE || !device || device->struck_at == 0) {
        return NONE;
    }
    const PixelPicture *sprite = &view->table->pixel_art->sprites.items[actor->hit];
    uint32_t age = (view->state->machine.physics.clock - device->struck_at) / STEPS_PER_FRAME;
    uint32_t frame = age / (uint32_t)sprite->time;
    int last = sprite->frames.count - 1;
    if (frame > (uint32_t)last) {
        return NONE;
    }
    return view->calm ? last : (int)frame;
}

static ActorImage actor_image(const PixelView *view, const PixelActor *actor,
                              const Element *element, int number)
{
    const PixelArt *art = view->table->pixel_art;
    uint32_t time = pixel_time(view->state) + (uint32_t)(number * actor->stagger);
    const Device *device = device_of(view, element);
    int frame = hit_frame(view, actor, device);
    int index = frame == NONE ? actor->sprite : actor->hit;
    int palette = actor->palette;
    if (frame == NONE && !pixel_is_on(view, element)) {
        bool stays = actor->off == NONE && (actor->off_palette != NONE || actor->posed) &&
                     !(element && element->mount.hides);
        index = stays ? actor->sprite : actor->off;
        palette = stays && actor->off_palette == NONE ? palette : actor->off_palette;
    }
    if (index == NONE) {
        return (ActorImage){NULL};
    }
    const PixelPicture *sprite = &art->sprites.items[index];
    if (frame == NONE && actor->posed && device) {
        frame = posed_frame(element, device, sprite->frames.count);
    }
    return (ActorImage){frame == NONE ? pixel_frame_at(sprite, time) : &sprite->frames.items[frame],
                        art->palettes.items[palette == NONE ? sprite->palette : palette].colours};
}

void pixel_draw_about(const PixelView *view, const PixelGrid *grid, const Colour *colours, Vec2 at,
                      bool flip, int scale)
{
    PixelGrid enlarged = {.width = grid->width * scale, .height = grid->height * scale};
    PixelSpot spot = pixel_spot_about(&enlarged, at, flip);
    pixel_grid_draw(view->out, grid, colours,
                    (PixelSpot){spot.x + view->x, spot.y + view->y, scale, flip});
}

Vec2 pixel_travel(const PixelView *view, const Element *element)
{
    const PhysicsState *physics = &view->state->machine.physics;
    if (!mask_part_moves(element)) {
        return mount_shift(view->table, physics, element);
    }
    return mask_part_travel(element, physics->devices[element->slot].position);
}

/* As it dies it shows `off` once, or else `hit`. It is unseen for the fainter half of a fade. */
static ActorImage creature_image(const PixelView *view, const PixelActor *actor,
                                 const Device *device, const CreaturePose *pose, int number)
{
    const PixelArt *art = view->table->pixel_art;
    bool dying = pose->cycle == CYCLE_DEATH;
    bool shows_off = dying && actor->off != NONE;
    int frame = shows_off ? NONE : hit_frame(view, actor, device);
    int index = shows_off ? actor->off : frame != NONE ? actor->hit : dying ? NONE : actor->sprite;
    if (index == NONE || pose->presence < 0.5f ||
        (actor->species != NONE && actor->species != device->creature.species)) {
        return (ActorImage){NULL};
    }
    const PixelPicture *sprite = &art->sprites.items[index];
    int palette = shows_off ? actor->off_palette : actor->palette;
    frame = shows_off ? (int)(pose->share * (float)sprite->frames.count) : frame;
    uint32_t time = pixel_time(view->state) + (uint32_t)(number * actor->stagger);
    return (ActorImage){frame == NONE ? pixel_frame_at(sprite, time) : &sprite->frames.items[frame],
                        art->palettes.items[palette == NONE ? sprite->palette : palette].colours};
}

static void draw_creature(const PixelView *view, const PixelActor *actor, const Element *creature,
                          int number)
{
    CreaturePose pose = creature_pose(view->table, creature, &view->state->machine.physics);
    ActorImage image = pose.species
                           ? creature_image(view, actor, device_of(view, creature), &pose, number)
                           : (ActorImage){NULL};
    if (image.grid) {
        pixel_draw_about(view, image.grid, image.colours, vec_add(pose.spot.at, actor->offset),
                         actor->flip != creature_faces_left(&pose), actor->scale);
    }
}

static void draw_actor(const PixelView *view, const PixelActor *actor, const Element *element,
                       int number)
{
    if (element && element->type == ELEMENT_CREATURE && actor->places.count == 0) {
        draw_creature(view, actor, element, number);
        return;
    }
    int count = maxi(actor->places.count, 1);
    Vec2 shift = actor->offset;
    if (element) {
        shift = vec_add(shift, pixel_travel(view, element));
        shift = actor->places.count > 0 ? shift : vec_add(shift, element->at);
    }
    for (int i = 0; i < count; i++) {
        Vec2 at = actor->places.count > 0 ? vec_add(actor->places.items[i], shift) : shift;
        ActorImage image = actor_image(view, actor, element, number * count + i);
        Colour lit[PALETTE_SIZE + 1];
        if (image.grid) {
            pixel_draw_about(view, image.grid, pixel_palette_lit(view, element, image.colours, lit),
                             at, actor->flip, actor->scale);
        }
    }
}

void pixel_actors_draw(const PixelView *view, bool above)
{
    const PixelArt *art = view->table->pixel_art;
    for (int i = 0; i < art->actors.count; i++) {
        const PixelActor *actor = &art->actors.items[i];
        for (int n = 0; actor->above == above && n < maxi(actor->elements.count, 1); n++) {
            bool linked = actor->elements.count > 0;
            draw_actor(view, actor,
                       linked ? &view->table->elements.items[actor->elements.items[n]] : NULL, n);
        }
    }
}

static ActorImage badge_image(const Table *table, const State *state, int index)
{
    PixelView view = {.table = table, .state = state, .calm = true};
    const PixelActor *badge = &table->pixel_art->panel.badges.items[index];
    bool linked = badge->elements.count > 0;
    return actor_image(&view, badge,
                       linked ? &table->elements.items[badge->elements.items[0]] : NULL, index);
}

uint64_t pixel_badges_key(const Table *table, const State *state)
{
    uint64_t key = 0;
    for (int i = 0; i < table->pixel_art->panel.badges.count; i++) {
        ActorImage image = badge_image(table, state, i);
        key = hash_bytes(&image, sizeof image, key);
    }
    return key;
}

void pixel_badge_draw(Surface out, const Table *table, const State *state, int index, int x, int y,
                      int scale)
{
    const PixelActor *badge = &table->pixel_art->panel.badges.items[index];
    ActorImage image = badge_image(table, state, index);
    if (image.grid) {
        pixel_grid_draw(out, image.grid, image.colours,
                        (PixelSpot){x - image.grid->width * scale / 2,
                                    y - image.grid->height * scale / 2, scale, badge->flip});
    }
}

static ActorImage ball_image(const PixelArt *art, Vec2 at, bool high_contrast)
{
#define X PIXEL_CLEAR
    /* clang-format off */
    static const uint8_t plain[] = {
        X, X, X, 0, 0, 0, X, X, X,
        X, 0, 0, 2, 2, 2, 0, 0, X,
        X, 0, 3, 3, 2, 2, 2, 0, X,
        0, 2, 3, 3, 2, 2, 2, 1, 0,
        0, 2, 2, 2, 2, 2, 2, 1, 0,
        0, 2, 2, 2, 2, 2, 1, 1, 0,
        X, 0, 2, 2, 2, 1, 1, 0, X,
        X, 0, 0, 1, 1, 1, 0, 0, X,
        X, X, X, 0, 0, 0, X, X, X};
    /* clang-format on */
#undef X
    static const PixelGrid grid = {plain, 2 * MASK_RADIUS + 1, 2 * MASK_RADIUS + 1};
    static const Colour steel[PALETTE_SIZE + 1] = {0x181828ff, 0x7888a0ff, 0xc0d0e0ff, 0xffffffff};
    static const Colour vivid[PALETTE_SIZE + 1] = {0x000000ff, 0xffff00ff, 0xffff00ff, 0xffffffff};
    if (high_contrast || art->ball == NONE) {
        return (ActorImage){&grid, high_contrast ? vivid : steel};
    }
    const PixelPicture *sprite = &art->sprites.items[art->ball];
    unsigned rolled = (unsigned)floori(at.x + at.y / 2) / ROLL_PIXELS;
    return (ActorImage){&sprite->frames.items[rolled % (unsigned)sprite->frames.count],
                        art->palettes.items[sprite->palette].colours};
}

void pixel_balls_draw(const PixelView *view, bool high_contrast)
{
    const PhysicsState *physics = &view->state->machine.physics;
    for (const Ball *ball = physics->balls; ball < physics->balls + MAX_BALLS; ball++) {
        if (ball_in_sight(ball)) {
            Vec2 at = mask_ball_shown(view->table, physics, ball);
            ActorImage image = ball_image(view->table->pixel_art, at, high_contrast);
            pixel_draw_about(view, image.grid, image.colours, at, false, 1);
        }
    }
}

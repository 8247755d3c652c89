/* The renderer for tables without pixel art: copies the baked picture, then draws the balls and
 * the parts that move among them. */
#include "base/memory.h"
#include "video/bake/bake.h"
#include "video/composite/ball.h"
#include "video/composite/brush.h"
#include "video/composite/creatures.h"
#include "video/composite/dirty_tiles.h"
#include "video/composite/hulls.h"
#include "video/composite/renderer.h"
#include "video/composite/tint.h"

/* Eight times a 1080x1920 screen. A larger picture is taken to be more than memory can hold. */
#define MOST_PIXELS (1 << 24)

/* Something that is drawn in each frame, the nearest last: a ball, or a depth-sorted part. */
typedef struct DepthItem {
    float nearness; /* its height in a flat picture, and its scale in perspective */
    const MovingPart *part;
    BallPlacement ball;
} DepthItem;

typedef struct VectorField {
    const Table *table;
    Projection projection;
    Colour outside; /* the picture */
    bool calm, show_shapes;
    Picture picture;
    Rect kept; /* the part of the picture that the last update showed; empty before the first */
    BallSprites steel_ball;
    BallSprites contrast_ball; /* for balls in play, if it is plain; otherwise not baked */
    const Element *captives[MAX_DEVICES];
    int captive_count;
    uint16_t *tinted; /* room for the colours of the largest depth-sorted part */
    DepthItem items[MAX_BALLS + MAX_DEVICES];
    /* The bytes of State that the last update drew the balls and the sliding parts from. */
    uint8_t balls[MAX_BALLS * sizeof(Ball)];
    uint8_t scenes[MAX_BALLS * sizeof(BallScene)];
    uint8_t devices[MAX_DEVICES * sizeof(Device)];
} VectorField;

static bool make_room_to_tint(VectorField *field)
{
    size_t most = 1;
    for (int i = 0; i < field->picture.parts.count; i++) {
        const MovingPart *part = &field->picture.parts.items[i];
        for (int frame = 0; frame < part->frame_count && part->depth_sorted; frame++) {
            size_t pixels =
                (size_t)part->frames[frame].area.width * part->frames[frame].area.height;
            most = pixels > most ? pixels : most;
        }
    }
    field->tinted = memory_alloc(most * sizeof *field->tinted);
    return field->tinted != NULL;
}

static bool bake(void *self, const Table *table, const Projection *projection,
                 const OutlaneViewOptions *options)
{
    VectorField *field = self;
    field->table = table;
    field->projection = *projection;
    field->outside = projection->perspective ? room_colour(table) : table->theme->cabinet | BLACK;
    field->calm = options->reduce_flashing != 0;
    field->show_shapes = options->show_shapes != 0;
    Vec2 size = projection_size(projection, table->size);
    if (!(maxf(size.x, size.y) <= CANVAS_MAX_SIDE && size.x * size.y <= MOST_PIXELS)) {
        return false;
    }
    for (int i = 0; i < table->devices.count; i++) {
        const Element *element = &table->elements.items[table->devices.items[i]];
        if (element->type == ELEMENT_CAPTIVE) {
            field->captives[field->captive_count++] = element;
        }
    }
    return picture_create(&field->picture, maxi(roundi(size.x), 1), maxi(roundi(size.y), 1),
                          table) &&
           ball_sprites_bake(&field->steel_ball, &field->picture, table, projection, false) &&
           (!options->contrast_ball ||
            ball_sprites_bake(&field->contrast_ball, &field->picture, table, projection, true)) &&
           bake_picture(&field->picture, table, projection) && make_room_to_tint(field);
}

static void release(void *self)
{
    VectorField *field = self;
    picture_free(&field->picture);
    memory_free(field->tinted);
}

static void take_over(void *self, void *last)
{
    picture_take_over(&((VectorField *)self)->picture, &((VectorField *)last)->picture);
}

static float ball_nearness(const VectorField *field, BallPlacement ball)
{
    const Projection *projection = &field->projection;
    return projection->perspective ? projection_scale(projection, ball.at, ball.height)
                                   : ball.height;
}

/* Keeps the list in order. Returns its new length. */
static int insert_item(DepthItem *list, int count, DepthItem item)
{
    int at = count;
    for (; at > 0 && list[at - 1].nearness > item.nearness; at--) {
        list[at] = list[at - 1];
    }
    list[at] = item;
    return count + 1;
}

static int list_items(VectorField *field, const State *state)
{
    const Table *table = field->table;
    const PhysicsState *physics = &state->machine.physics;
    int count = 0;
    for (int i = 0; i < field->captive_count; i++) {
        const Element *captive = field->captives[i];
        Transform pose = element_pose(captive, device_position(captive, physics));
        float height = physics_layer_height(table, captive->layer, captive->at);
        BallPlacement placement = {transform_point(pose, captive->at), height, height};
        count = insert_item(field->items, count,
                            (DepthItem){ball_nearness(field, placement), .ball = placement});
    }
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &physics->balls[i];
        if (ball_in_sight(ball)) {
            bool on_ramp =
                ball->layer != NONE && table->elements.items[ball->layer].type == ELEMENT_RAMP;
            float ground =
                on_ramp ? ball->height : physics_layer_height(table, ball->layer, ball->at);
            BallPlacement placement = {ball->at,       ball->height,
                                       ground,         &state->scene.balls[i],
                                       ball->velocity, ball->status != BALL_LOCKED,
                                       on_ramp};
            count = insert_item(field->items, count,
                                (DepthItem){ball_nearness(field, placement), .ball = placement});
        }
    }
    for (int i = 0; i < field->picture.parts.count; i++) {
        const MovingPart *part = &field->picture.parts.items[i];
        if (part->depth_sorted) {
            float height = (float)part->height - (part->slides ? MOVING_HEIGHT + 1 : 4);
            count = insert_item(field->items, count, (DepthItem){height, part});
        }
    }
    return count;
}

static void draw_part(const VectorField *field, const DrawTarget *view, const MovingPart *part,
                      const PhysicsState *physics)
{
    Sprite sprite = part->frames[part->frame];
    if (sprite.colours != NULL && !tint_is_none(field->picture.tint)) {
        int pixels = sprite.area.width * sprite.area.height;
        sprite.colours = memcpy(field->tinted, sprite.colours, (size_t)pixels * sizeof(uint16_t));
        tint_row(sprite.colours, pixels, field->picture.tint);
    }
    const Element *element = part->element;
    Vec2 slide = {0, 0};
    if (part->slides) {
        Transform pose = element_pose(element, device_position(element, physics));
        slide = vec_scale(vec_sub(transform_point(pose, element->at), element->at),
                          field->projection.focal);
    }
    sprite_draw(view,
                sprite_moved(sprite, roundi(clampf(slide.x, -FAR_PIXELS, FAR_PIXELS)),
                             roundi(clampf(slide.y, -FAR_PIXELS, FAR_PIXELS))),
                part->height, 256);
}

/* Whether anything that is drawn has changed since the last call. */
static bool note_changes(VectorField *field, const State *state)
{
    const PhysicsState *physics = &state->machine.physics;
    size_t devices = (size_t)field->table->devices.count * sizeof(Device);
    picture_track_state(&field->picture, field->table, state, field->calm);
    bool changed = field->picture.changed;
    field->picture.changed = false;
    changed |= keep_if_changed(field->balls, physics->balls, sizeof field->balls);
    changed |= keep_if_changed(field->scenes, state->scene.balls, sizeof field->scenes);
    changed |= keep_if_changed(field->devices, physics->devices, devices);
    return changed;
}

/* Brings the picture up to date in view, and fills what lies outside it. */
static DrawTarget prepare_view(VectorField *field, Surface out, int x, int y)
{
    Picture *picture = &field->picture;
    DrawTarget view = {.out = out,
                       .x = x,
                       .y = y,
                       .seen = rect_overlap((Rect){x, y, out.width, out.height}, picture->area),
                       .occlusion = picture->occlusion,
                       .occluder_pitch = picture->lit.pitch,
                       .max_heights = picture->max_heights};

    picture_refresh(picture, view.seen);
    brush_surround(out, rect_moved(view.seen, -x, -y), field->outside);
    return view;
}

static void draw_items(VectorField *field, const DrawTarget *view, const State *state)
{
    const PhysicsState *physics = &state->machine.physics;
    for (int i = 0; i < field->picture.toy_count; i++) {
        toy_draw_travelling(view, &field->picture.toys[i], field->table, &field->projection);
    }
    if (field->picture.species) {
        creatures_draw(view, &(CreatureScene){field->table, physics, &field->projection,
                                              field->picture.species, field->calm});
    }
    int count = list_items(field, state);
    for (int i = 0; i < count; i++) {
        const DepthItem *item = &field->items[i];
        if (item->part != NULL) {
            draw_part(field, view, item->part, physics);
        } else {
            bool contrasts = item->ball.in_play && field->contrast_ball.high_contrast;
            (field->projection.perspective ? ball_draw_raised : ball_draw)(
                view, contrasts ? &field->contrast_ball : &field->steel_ball, &field->picture,
                item->ball);
        }
    }
    if (field->show_shapes) {
        hulls_draw(view, field->table, physics, &field->projection);
    }
}

static void draw(void *self, const State *state, Surface out, int x, int y)
{
    VectorField *field = self;
    picture_track_state(&field->picture, field->table, state, field->calm);
    DrawTarget view = prepare_view(field, out, x, y);
    dirty_tiles_copy_all(&view, field->picture.lit);
    draw_items(field, &view, state);
}

/* The strips that a nudge uncovers beside the picture are filled again in every update. */
static void report_outside(Rect all, Rect seen, Damage *damage)
{
    int right = seen.x + seen.width;
    int bottom = seen.y + seen.height;
    damage_add(damage, (Rect){0, 0, all.width, seen.y});
    damage_add(damage, (Rect){0, bottom, all.width, all.height - bottom});
    damage_add(damage, (Rect){0, 0, seen.x, all.height});
    damage_add(damage, (Rect){right, 0, all.width - right, all.height});
}

static void update(void *self, const State *state, Surface out, int x, int y, Damage *damage)
{
    VectorField *field = self;
    bool all = rect_empty(field->kept) || field->kept.x != x || field->kept.y != y;
    if (!note_changes(field, state) && !all && damage->count == 0) {
        return;
    }
    DrawTarget view = prepare_view(field, out, x, y);
    view.marks = field->picture.marks;
    field->kept = rect_moved(surface_rect(out), x, y);
    if (all) {
        dirty_tiles_copy_all(&view, field->picture.lit);
    } else {
        for (int i = 0; i < damage->count; i++) {
            dirty_tiles_mark(&view, rect_moved(damage->areas[i], x, y));
        }
        dirty_tiles_copy_changes(&view, field->picture.lit);
    }
    draw_items(field, &view, state);
    if (all) {
        damage_all(damage, out);
    } else {
        dirty_tiles_report(&view, damage);
        report_outside(surface_rect(out), rect_moved(view.seen, -x, -y), damage);
    }
}

const Renderer vector_renderer = {sizeof(VectorField), bake, release, draw, update, take_over};

/* Plays a table's animations, and the built-in ones, on a grid of dots. */
#include "video/display/animation.h"

#include "base/events.h"
#include "base/maths.h"
#include "base/memory.h"
#include "video/art/art.h"
#include "video/composite/brush.h"

/* How far a drawing may reach from its layer's place, in dots. */
#define ART_REACH_X 128
#define ART_REACH_Y 32
/* A drawing that grows is baked this much finer, so that it stays sharp. */
#define FINE 2
#define LEAST_TILE 4
#define CALM_FLASHES 2.0f

/* A baked drawing: light premultiplied by cover, on a plane whose origin is the layer's place. */
typedef struct Cel {
    const uint8_t *light, *cover;
    Rect area;
    float fineness;
    uint8_t *memory;
} Cel;

struct Animator {
    const DisplaySpec *spec;
    bool calm;
    int picture_count;
    Polar polar;
    Cel cels[MAX_ANIMATIONS][MAX_ANIMATION_LAYERS];
    Cel picture_cels[][MAX_PICTURE_LAYERS];
};

static Rect cel_area(const AnimationLayer *layer, float fineness)
{
    Box bounds = layer->art.bounds;
    int left = floori(clampf(bounds.min.x, -ART_REACH_X, ART_REACH_X) * fineness);
    int top = floori(clampf(bounds.min.y, -ART_REACH_Y, ART_REACH_Y) * fineness);
    int right = ceili(clampf(bounds.max.x, -ART_REACH_X, ART_REACH_X) * fineness);
    int bottom = ceili(clampf(bounds.max.y, -ART_REACH_Y, ART_REACH_Y) * fineness);
    return (Rect){left, top, maxi(right - left, 1), maxi(bottom - top, 1)};
}

static bool bake_cel(Cel *cel, const AnimationLayer *layer)
{
    cel->fineness = maxf(layer->scale.x, layer->scale.y) > 1 ? FINE : 1;
    cel->area = cel_area(layer, cel->fineness);
    int size = cel->area.width * cel->area.height;
    Canvas canvas;
    cel->memory = memory_alloc(2 * (size_t)size);
    if (!cel->memory || !canvas_create(&canvas, cel->area)) {
        return false;
    }
    cel->light = cel->memory;
    cel->cover = cel->memory + size;
    art_draw(canvas, transform_place(vec(0, 0), 0, cel->fineness), &layer->art, NULL);
    for (int i = 0; i < size; i++) {
        Pixel pixel = *canvas_at(canvas, cel->area.x + i % cel->area.width,
                                 cel->area.y + i / cel->area.width);
        int brightest = maxi(maxi(colour_red(pixel), colour_green(pixel)), colour_blue(pixel));
        cel->memory[i] = (uint8_t)brightest;
        cel->memory[size + i] = (uint8_t)colour_alpha(pixel);
    }
    canvas_free(&canvas);
    return true;
}

static bool bake_cels(Animator *animator, bool animations)
{
    const DisplaySpec *spec = animator->spec;
    bool good = true;
    for (int i = 0; i < spec->animations.count && animations; i++) {
        const Animation *animation = &spec->animations.items[i];
        for (int j = 0; j < animation->layers.count && good; j++) {
            const AnimationLayer *layer = &animation->layers.items[j];
            good = layer->kind != SHOWS_ART || bake_cel(&animator->cels[i][j], layer);
        }
    }
    for (int i = 0; i < spec->pictures.count; i++) {
        const DotPicture *picture = &spec->pictures.items[i];
        for (int j = 0; j < picture->layers.count && good; j++) {
            const AnimationLayer *layer = &picture->layers.items[j].look;
            good = layer->kind != SHOWS_ART || bake_cel(&animator->picture_cels[i][j], layer);
        }
    }
    return good;
}

Animator *animator_create(const DisplaySpec *spec, bool calm, bool animations)
{
    Animator *animator = memory_zeroed(1, sizeof *animator + (size_t)spec->pictures.count *
                                                                 sizeof *animator->picture_cels);
    if (!animator) {
        return NULL;
    }
    animator->spec = spec;
    animator->calm = calm;
    animator->picture_count = spec->pictures.count;
    polar_fill(&animator->polar);
    if (!bake_cels(animator, animations)) {
        animator_free(animator);
        return NULL;
    }
    return animator;
}

void animator_free(Animator *animator)
{
    for (int i = 0; animator && i < MAX_ANIMATIONS; i++) {
        for (int j = 0; j < MAX_ANIMATION_LAYERS; j++) {
            memory_free(animator->cels[i][j].memory);
        }
    }
    for (int i = 0; animator && i < animator->picture_count; i++) {
        for (int j = 0; j < MAX_PICTURE_LAYERS; j++) {
            memory_free(animator->picture_cels[i][j].memory);
        }
    }
    memory_free(animator);
}

static float travelled(const AnimationLayer *layer, float seconds)
{
    float share = seconds / layer->seconds;
    float once = minf(share, 1);
    switch (layer->travel) {
    case TRAVEL_EASE:
        return 1 - (1 - once) * (1 - once) * (1 - once);
    case TRAVEL_LOOP:
        return share - floorf(share);
    case TRAVEL_BOUNCE:
        return 0.5f - 0.5f * cos_deg(180 * share);
    default:
        return once;
    }
}

static LayerPose pose_at(const AnimationLayer *layer, float seconds)
{
    float share = travelled(layer, seconds);
    Vec2 at = vec_lerp(layer->at, layer->to, share);
    return (LayerPose){vec((float)roundi(at.x), (float)roundi(at.y)),
                       lerpf(layer->scale.x, layer->scale.y, share),
                       lerpf(layer->turn.x, layer->turn.y, share),
                       roundi(256 * lerpf(layer->brightness.x, layer->brightness.y, share)),
                       seconds,
                       (int)(seconds * layer->rate),
                       NONE};
}

/* The dots that a picture of that area, in dots about the pose's place, may reach. */
static Rect reach_of(Rect area, float fineness, LayerPose pose, Stencil dots)
{
    Transform place = transform_place(pose.at, pose.turn, pose.scale / fineness);
    Box box = box_transformed(rect_box(area), place);
    Rect reach = {floori(box.min.x), floori(box.min.y), ceili(box.max.x - box.min.x) + 1,
                  ceili(box.max.y - box.min.y) + 1};
    return rect_overlap(reach, dots.area);
}

/* Blends one dot. A NULL cover means that the light is a DotFrame's, with DOT_CLEAR for clear. */
static inline void lay_dot(uint8_t *dot, const uint8_t *light, const uint8_t *cover, int sample,
                           int brightness)
{
    unsigned hidden = cover ? cover[sample] : 255U * (light[sample] != DOT_CLEAR);
    if (hidden) {
        int level = (int)(*dot * (256 - hidden) + light[sample] * (unsigned)brightness) / 256;
        *dot = (uint8_t)mini(level, 255);
    }
}

/* The fast path for a layer that is neither turned nor scaled, as most are. */
static void copy_picture(const Cel *cel, LayerPose pose, Stencil dots)
{
    Rect place = cel->area;
    place.x += (int)pose.at.x;
    place.y += (int)pose.at.y;
    Rect reach = rect_overlap(place, dots.area);
    const uint8_t *light = cel->light;
    const uint8_t *cover = cel->cover;
    for (int y = reach.y; y < reach.y + reach.height && reach.width > 0; y++) {
        uint8_t *row = stencil_at(dots, reach.x, y);
        int first = (y - place.y) * place.width + reach.x - place.x;
        for (int x = 0; x < reach.width; x++) {
            lay_dot(&row[x], light, cover, first + x, pose.brightness);
        }
    }
}

/* Each dot takes the nearest sample, to stay crisp. */
static void draw_picture(const Cel *cel, LayerPose pose, Stencil dots)
{
    if (pose.turn == 0 && pose.scale == cel->fineness) {
        copy_picture(cel, pose, dots);
        return;
    }
    Cel picture = *cel;
    Rect area = picture.area;
    Rect reach = reach_of(area, picture.fineness, pose, dots);
    Transform back = transform_place(vec((float)-area.x, (float)-area.y), -pose.turn,
                                     picture.fineness / pose.scale);
    for (int y = reach.y; y < reach.y + reach.height && reach.width > 0; y++) {
        uint8_t *row = stencil_at(dots, reach.x, y);
        Vec2 from =
            transform_point(back, vec_sub(vec((float)reach.x + 0.5f, (float)y + 0.5f), pose.at));
        for (int x = 0; x < reach.width; x++, from = vec_add(from, back.x)) {
            if (from.x >= 0 && from.y >= 0 && (int)from.x < area.width &&
                (int)from.y < area.height) {
                lay_dot(&row[x], picture.light, picture.cover,
                        (int)from.y * area.width + (int)from.x, pose.brightness);
            }
        }
    }
}

static void draw_copy(const AnimationLayer *layer, const Cel *cel, LayerPose pose, Stencil dots)
{
    if (layer->kind == SHOWS_ART) {
        draw_picture(cel, pose, dots);
        return;
    }
    DotFrame picture = layer->frames.items[pose.frame % layer->frames.count];
    Rect area = {-picture.width / 2, -picture.height / 2, picture.width, picture.height};
    draw_picture(&(Cel){picture.dots, NULL, area, 1}, pose, dots);
}

static bool layer_shows(const AnimationLayer *layer, float seconds, bool calm)
{
    float flashes =
        (seconds - layer->start) * (calm ? minf(layer->flash, CALM_FLASHES) : layer->flash);
    return seconds >= layer->start && seconds < layer->end && flashes - floorf(flashes) < 0.5f;
}

static void draw_layer(const Animator *animator, const AnimationLayer *layer, const Cel *cel,
                       LayerPose pose, Stencil dots)
{
    if (layer->kind == SHOWS_EFFECT) {
        EffectPlay play = {&animator->polar,
                           dots,
                           (int)pose.at.x,
                           (int)pose.at.y,
                           roundi(pose.seconds * FRAMES_PER_SECOND),
                           pose.brightness,
                           animator->calm};
        effect_draw((DisplayEffect)(DISPLAY_BURST + layer->effect), play);
        return;
    }
    if (layer->tile <= 0) {
        draw_copy(layer, cel, pose, dots);
        return;
    }
    int tile = maxi(roundi(layer->tile), LEAST_TILE);
    int first = dots.area.x - tile;
    first += (((int)pose.at.x - first) % tile + tile) % tile - tile;
    int end = dots.area.x + dots.area.width + 2 * tile;
    if (pose.copies != NONE) {
        first = maxi(first, (int)pose.at.x);
        end = mini(end, (int)pose.at.x + pose.copies * tile);
    }
    for (int x = first; x < end; x += tile) {
        pose.at.x = (float)x;
        /* Each copy keeps to a band, which bounds the cost of a large drawing tiled finely. */
        Stencil band = stencil_part(dots, (Rect){x - 2 * tile, 0, 4 * tile, STAGE_HEIGHT});
        draw_copy(layer, cel, pose, band);
    }
}

void animator_draw(const Animator *animator, int animation, int age, Stencil dots)
{
    if (animation >= DISPLAY_BURST && animation < DISPLAY_EFFECT_END) {
        EffectPlay play = {&animator->polar, dots, STAGE_WIDTH / 2, STAGE_HEIGHT / 2, age, 256,
                           animator->calm};
        effect_draw((DisplayEffect)animation, play);
    }
    if (animation < 0 || animation >= animator->spec->animations.count) {
        return;
    }
    const Animation *own = &animator->spec->animations.items[animation];
    float seconds = (float)age / FRAMES_PER_SECOND;
    for (int i = 0; i < own->layers.count; i++) {
        const AnimationLayer *layer = &own->layers.items[i];
        if (layer_shows(layer, seconds, animator->calm)) {
            draw_layer(animator, layer, &animator->cels[animation][i],
                       pose_at(layer, seconds - layer->start), dots);
        }
    }
}

static const AnimationLayer *picture_layer(const Animator *animator, const PictureValues *values,
                                           int layer)
{
    return &animator->spec->pictures.items[values->picture].layers.items[layer].look;
}

bool animator_pose_layer(const Animator *animator, const PictureValues *values, int layer,
                         LayerPose *pose)
{
    const AnimationLayer *look = picture_layer(animator, values, layer);
    const LayerValues *own = &values->layers[layer];
    float seconds = (float)values->age / FRAMES_PER_SECOND;
    if (!own->shown || !layer_shows(look, seconds, animator->calm)) {
        return false;
    }
    *pose = pose_at(look, seconds - look->start);
    pose->at = vec_add(pose->at, vec(own->x, own->y));
    pose->frame = own->frame == NONE ? pose->frame : own->frame;
    pose->copies = own->count;
    return true;
}

void animator_draw_layer(const Animator *animator, const PictureValues *values, int layer,
                         LayerPose pose, Stencil dots)
{
    draw_layer(animator, picture_layer(animator, values, layer),
               &animator->picture_cels[values->picture][layer], pose, dots);
}

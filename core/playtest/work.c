/* The price of each kind of work, and the counting of it. */
#include "playtest/work.h"

#include "media/recording.h"
#include "physics/contact.h"
#include "physics/mask/world.h"
#include "playtest/losses.h"
#include "table/display_spec.h"
#include "table/lamp_spec.h"
#include "table/mask_spec.h"
#include "table/pixel_art.h"
#include "table/rules.h"
#include "video/art/item.h"
#include "video/bake/bake.h"
#include "video/composite/creatures.h"
#include "video/composite/figure.h"
#include "video/paint/look.h"

/* In ball radii. The solver looks twice round a ball that is this near to something, and as often
   as it may round one that is left this far inside. */
#define TOUCHING 0.05f
#define JAMMED 0.01f
#define JAMMED_PASSES 8
/* Of the screen that the prices are for. */
#define SEEN_ROWS 480.0f

/* Mostly fitted by least squares to what tests/cross/count-instructions.sh counts, on the shipped
   tables and on others that each have much of one kind of work. */
static const struct {
    float instructions;
    const char *cause; /* NULL for what every table has */
} prices[WORK_KIND_COUNT] = {
    [WORK_PERSPECTIVE_LOAD] = {195e6f},
    [WORK_TEXT_BYTE] = {550, "the file's size"},
    [WORK_MEDIA_BYTE] = {105, "the size of pictures and recordings"},
    [WORK_IMAGE_PIXEL] = {200, "images"},
    [WORK_INDEXED_EDGE] = {334, "walls' edges"},
    [WORK_MASK_PIXEL] = {2410, "the table's size"},
    [WORK_FLOOR_PIXEL] = {41.2f, "the floor's layers"},
    [WORK_ART] = {7.07f, "art"},
    [WORK_PART] = {151000, "the number of parts"},
    [WORK_OUTLINE] = {3000, "the length of walls and ramps"},
    [WORK_TOP] = {185, "the area of parts"},
    [WORK_GLOW] = {20, "lamps' light"},
    [WORK_SPRITE_PIXEL] = {230, "the size of moving parts"},
    [WORK_SPRITE_OUTLINE] = {3810, "moving parts' outlines"},
    [WORK_SCENE_PIXEL] = {70, "scenes, toys and creatures"},
    [WORK_SOUND_LAYER] = {108000, "instruments"},
    [WORK_VORBIS_SAMPLE] = {200, "Ogg recordings"},
    [WORK_WHOLE_BAKE] = {3510e6f, "drawing its parts, lamps and art"},
    [WORK_FRAME] = {59500},
    [WORK_SCROLLED_FRAME] = {161000},
    [WORK_PIXEL_FRAME] = {327000},
    [WORK_BALL] = {24300},
    [WORK_CONTACT] = {102000},
    [WORK_NEAR_EDGE] = {441, "many edges in one place"},
    [WORK_SEARCHED_EDGE] = {780, "the edges of movers or platforms"},
    [WORK_NEAR_SENSOR] = {2000, "many switches in one place"},
    [WORK_TILE] = {1830, "lamps and parts that change"},
    [WORK_PATCH] = {447, "lamps' light"},
    [WORK_TILE_SPRITE] = {1530, "the size of moving parts"},
    [WORK_TILE_DISC] = {7500, "the size of discs"},
    [WORK_ACTOR_PIXEL] = {18.1f, "actors"},
    [WORK_CREATURE] = {300, "creatures"},
    [WORK_SEEN_CREATURE] = {2400, "creatures"},
    [WORK_CREATURE_PIXEL] = {6.5f, "creatures"},
    [WORK_VOICE_LAYER] = {6310, "sound"},
    [WORK_CLIP] = {55000, "recordings"},
    [WORK_LAMP] = {169, "the number of lamps"},
    [WORK_STANDING_RULE] = {138, "standing rules"},
};

static double price_of(const Work *work, int kind)
{
    return work->counts[kind] * (double)prices[kind].instructions;
}

double work_instructions(const Work *work)
{
    double sum = 0;
    for (int kind = 0; kind < WORK_KIND_COUNT; kind++) {
        sum += price_of(work, kind);
    }
    return sum;
}

const char *work_chief_cause(const Work *work)
{
    int chief = WORK_TEXT_BYTE;
    for (int kind = 0; kind < WORK_KIND_COUNT; kind++) {
        chief = prices[kind].cause && price_of(work, kind) > price_of(work, chief) ? kind : chief;
    }
    return prices[chief].cause;
}

static void count_embedded_file(Work *work, int file_size)
{
    double encoded = file_size * 4.0 / 3;
    work->counts[WORK_MEDIA_BYTE] += encoded;
    work->counts[WORK_TEXT_BYTE] -= encoded;
}

void work_count_reading(Work *work, const Table *table, size_t text_size)
{
    double *counts = work->counts;
    const Grid *grid = &table->world->collider_grid;
    counts[WORK_TEXT_BYTE] += (double)text_size;
    counts[WORK_INDEXED_EDGE] += grid->starts[grid->columns * grid->rows];
    counts[WORK_MASK_PIXEL] += table->mask->world->width * table->mask->world->height;
    for (int i = 0; i < table->art->images.count; i++) {
        Rect area = table->art->images.items[i].picture.area;
        counts[WORK_IMAGE_PIXEL] += area.width * area.height;
        count_embedded_file(work, table->art->images.items[i].file_size);
    }
    for (int i = 0; i < table->sound->recordings.count; i++) {
        const Recording *recording = &table->sound->recordings.items[i];
        count_embedded_file(work, recording->file_size);
        if (recording->vorbis && recording->samples) {
            counts[WORK_VORBIS_SAMPLE] += recording->frames * recording->channels;
        }
    }
    for (int i = 0; i < table->sound->instruments.count; i++) {
        const Instrument *instrument = &table->sound->instruments.items[i];
        for (int j = 0; j < instrument->layers.count; j++) {
            counts[WORK_SOUND_LAYER] += instrument->layers.items[j].wave != WAVE_SINE;
        }
    }
}

static float area_on_table(const Table *table, Box bounds)
{
    Box box = box_within(bounds, (Box){.max = table->size});
    return maxf(box.max.x - box.min.x, 0) * maxf(box.max.y - box.min.y, 0);
}

static float area_of(const Table *table, const Element *element, float margin)
{
    return area_on_table(table, box_grow(element_box(element), margin));
}

static float outline_of(const Element *element)
{
    const Path *path = &element->path;
    float length = path->count > 0 ? 0 : 2 * PI * element->radius;
    for (int i = 0; i < path->count; i++) {
        length += contour_length(&path->contours[i]);
    }
    /* A ramp has two sides and a bed. */
    return element->type == ELEMENT_RAMP ? 3 * length : length;
}

static void count_fixed_part(Work *work, const Table *table, const Element *element, float scale)
{
    Look look = look_of(table, element);
    const Path *path = &element->path;
    if (look.style == STYLE_HIDDEN || element->type == ELEMENT_CREATURE) {
        return;
    }
    bool solid = path->count == 0 || path->contours[0].closed;
    work->counts[WORK_PART]++;
    work->counts[WORK_OUTLINE] += (double)(outline_of(element) * scale);
    work->counts[WORK_TOP] += solid ? (double)(area_of(table, element, 0) * scale * scale) : 0;
    work->counts[WORK_ART] +=
        (double)(look.art.cost + (element->lamp_spec ? element->lamp_spec->art.cost : 0));
}

static void count_pixel_floor(Work *work, const Table *table)
{
    const PixelArt *art = table->pixel_art;
    for (int i = 0; i < art->floor.count; i++) {
        const PixelLayer *layer = &art->floor.items[i];
        Box box = layer->within.count > 0 && !layer->mirror ? layer->within.bounds
                                                            : (Box){.max = table->size};
        bool covers =
            pixel_layer_confined(layer) || layer->kind == LAYER_COLOUR || layer->kind == LAYER_TILE;
        int pictures =
            layer->scenes.count > 0 ? layer->scenes.count * art->phases : pixel_floor_pictures(art);
        int bands = maxi(layer->edge.count, layer->shade.count);
        float area = area_on_table(table, box);
        work->counts[WORK_FLOOR_PIXEL] += covers ? (double)area * (pictures + bands) : 0;
    }
}

static void count_effects(Work *work, const Table *table, const Picture *picture, float scale)
{
    for (int i = 0; i < table->effects->scenes.count; i++) {
        const ArtList *art = &table->effects->scenes.items[i].art;
        Vec2 at = table->effects->scenes.items[i].at;
        Box box = {vec_add(art->bounds.min, at), vec_add(art->bounds.max, at)};
        work->counts[WORK_ART] += (double)art->cost;
        work->counts[WORK_SCENE_PIXEL] += (double)(area_on_table(table, box) * scale * scale);
    }
    for (const ToySprites *toy = picture->toys; toy < picture->toys + picture->toy_count; toy++) {
        int count = toy->sizes * toy->toy->poses;
        work->counts[WORK_ART] += (double)toy->toy->pose_cost * count;
        for (int i = 0; i < count; i++) {
            work->counts[WORK_SCENE_PIXEL] +=
                toy->sprites[i].area.width * toy->sprites[i].area.height;
        }
    }
}

static void count_species(Work *work, const Table *table, const Picture *picture)
{
    for (int i = 0; picture->species && i < table->species.count; i++) {
        const SpeciesSprites *baked = &picture->species[i];
        int count = baked->sprites ? baked->sizes * baked->per_size : 0;
        work->counts[WORK_ART] += (double)table->species.items[i].pose_cost * count;
        for (int n = 0; n < count; n++) {
            work->counts[WORK_SCENE_PIXEL] +=
                baked->sprites[n].area.width * baked->sprites[n].area.height;
        }
    }
}

void work_count_bake(Work *work, const Table *table, const Projection *projection,
                     const Picture *picture)
{
    double *counts = work->counts;
    counts[WORK_ART] += (double)(table->display->backglass.cost + table->display->backdrop.cost);
    if (!picture) {
        count_pixel_floor(work, table);
        return;
    }
    if (losses_count(table, picture, NULL) > 0) {
        counts[WORK_WHOLE_BAKE]++;
        return;
    }
    float scale = projection_scale(projection, vec_scale(table->size, 0.5f), 0);
    counts[WORK_PERSPECTIVE_LOAD] += projection->perspective;
    counts[WORK_ART] += (double)table->art->floor.cost;
    count_effects(work, table, picture, scale);
    count_species(work, table, picture);
    for (int i = 0; i < table->elements.count; i++) {
        count_fixed_part(work, table, &table->elements.items[i], scale);
    }
    for (int i = 0; i < picture->lights.count; i++) {
        const Element *element = picture->lights.items[i].element;
        counts[WORK_GLOW] +=
            (double)(area_of(table, element, bake_light_margin(element)) * scale * scale);
    }
    for (int i = 0; i < picture->parts.count; i++) {
        const MovingPart *part = &picture->parts.items[i];
        for (int frame = 0; frame < part->frame_count; frame++) {
            Rect area = part->frames[frame].area;
            counts[WORK_SPRITE_PIXEL] += area.width * area.height;
        }
        counts[WORK_SPRITE_OUTLINE] +=
            (double)(outline_of(part->element) * scale) * part->frame_count;
    }
}

static void count_ball(Work *work, const Table *table, const PhysicsState *physics,
                       const Ball *ball)
{
    float radius = table->physics->ball.radius;
    int strides = 1 + (int)(vec_length(ball->velocity) * STEP_SECONDS / (LONGEST_STRIDE * radius));
    GridCell cell = grid_cell(&table->world->collider_grid, ball->at);
    GridCell sensors = grid_cell(&table->world->sensor_grid, ball->at);
    int searched = 0;
    int passes = 1;
    for (const uint32_t *item = cell.first; item < cell.end; item++) {
        const Collider *collider = &table->world->colliders.items[*item];
        Contact contact;
        if (collider->kind == COLLIDER_MOVING && collider_is_near(collider, ball, radius)) {
            searched += path_point_count(&table->elements.items[collider->element].path);
        }
        if (contact_with(table, physics, collider, ball, ball->at, TOUCHING * radius, &contact)) {
            passes = maxi(passes, contact.depth > JAMMED * radius ? JAMMED_PASSES : 2);
        }
    }
    work->counts[WORK_CONTACT] += passes > 1;
    work->counts[WORK_NEAR_EDGE] += (int)(cell.end - cell.first) * strides * passes;
    work->counts[WORK_SEARCHED_EDGE] += searched * strides * passes;
    work->counts[WORK_NEAR_SENSOR] += (int)(sensors.end - sensors.first);
    if (ball->layer != NONE && table->elements.items[ball->layer].type == ELEMENT_PLATFORM) {
        work->counts[WORK_SEARCHED_EDGE] +=
            path_point_count(&table->elements.items[ball->layer].path);
    }
}

void work_count_balls(Work *work, const Table *table, const PhysicsState *physics)
{
    for (const Ball *ball = physics->balls; ball < physics->balls + MAX_BALLS; ball++) {
        work->counts[WORK_BALL] += ball->status == BALL_FREE;
        /* A model of whole pixels feels a mask, whatever the outlines were. */
        if (ball->status == BALL_FREE && !table_model(table)->whole_pixels) {
            count_ball(work, table, physics, ball);
        }
    }
}

static void count_stale_tiles(Work *work, Picture *picture)
{
    for (int i = 0; i < picture->columns * picture->rows; i++) {
        if (!picture->stale[i]) {
            continue;
        }
        picture->stale[i] = false;
        work->counts[WORK_TILE]++;
        const TileLink *links = picture->links;
        for (int link = picture->tiles[i].lights; link != NONE; link = links[link].next) {
            work->counts[WORK_PATCH] += picture->lights.items[links[link].owner].level != 0;
        }
        for (int link = picture->tiles[i].parts; link != NONE; link = links[link].next) {
            bool is_disc = picture->parts.items[links[link].owner].turntable != NULL;
            work->counts[is_disc ? WORK_TILE_DISC : WORK_TILE_SPRITE]++;
        }
    }
}

static void count_actors(Work *work, const PixelArt *art)
{
    for (int i = 0; i < art->actors.count; i++) {
        const PixelActor *actor = &art->actors.items[i];
        int sprite = actor->sprite != NONE ? actor->sprite : actor->off;
        if (sprite != NONE) {
            const PixelGrid *grid = art->sprites.items[sprite].frames.items;
            work->counts[WORK_ACTOR_PIXEL] += grid->width * grid->height *
                                              maxi(actor->elements.count, 1) *
                                              maxi(actor->places.count, 1);
        }
    }
}

/* The player's view shows them all, and a flat camera those within a window round its centre. */
static void count_seen_creatures(Work *work, const Table *table, const State *state,
                                 const Projection *projection, const Picture *picture)
{
    const ElementList *creatures = &table->world->creatures;
    for (int i = 0; picture->species && i < creatures->count; i++) {
        CreaturePose pose = creature_pose(table, &table->elements.items[creatures->items[i]],
                                          &state->machine.physics);
        const SpeciesSprites *baked =
            pose.species ? &picture->species[pose.species - table->species.items] : NULL;
        if (!baked || !baked->sprites ||
            (!projection->perspective &&
             fabsf(pose.spot.at.y - state->camera.top - state->camera.rig.span / 2) *
                     projection->focal >
                 SEEN_ROWS / 2)) {
            continue;
        }
        const Sprite *shadow =
            baked->sprites +
            figure_size(pose.species->range, pose.spot.at, baked->sizes) * baked->per_size;
        work->counts[WORK_SEEN_CREATURE]++;
        for (const Sprite *sprite = shadow; sprite <= shadow + 1; sprite++) {
            work->counts[WORK_CREATURE_PIXEL] += sprite->area.width * sprite->area.height;
        }
    }
}

static void count_clips(Work *work, const SoundBank *bank, const Clips *clips)
{
    for (const Clip *clip = clips->items; clip < clips->items + clips->count; clip++) {
        const Recording *recording = clip_piece(clip, bank)->parts.items[clip->part].recording;
        work->counts[WORK_CLIP]++;
        if (recording->streamed) {
            work->counts[WORK_VORBIS_SAMPLE] +=
                (double)recording->rate * recording->channels * AUDIO_FRAME_SAMPLES / AUDIO_RATE;
        }
    }
}

void work_count_frame(Work *work, const Table *table, const State *state,
                      const Projection *projection, Picture *picture)
{
    double *counts = work->counts;
    counts[!picture                  ? WORK_PIXEL_FRAME
           : projection->perspective ? WORK_FRAME
                                     : WORK_SCROLLED_FRAME]++;
    counts[WORK_CREATURE] += table->world->creatures.count;
    counts[WORK_LAMP] += table->lamps.count;
    counts[WORK_STANDING_RULE] += table->rules->standing.count;
    work_count_balls(work, table, &state->machine.physics);
    count_clips(work, table->sound, &state->audio.clips);
    for (int i = 0; i < state->audio.voices.count; i++) {
        int instrument = state->audio.voices.items[i].instrument;
        counts[WORK_VOICE_LAYER] += table->sound->instruments.items[instrument].layers.count;
    }
    if (picture) {
        picture_track_state(picture, table, state, false);
        count_stale_tiles(work, picture);
        count_seen_creatures(work, table, state, projection, picture);
    } else {
        count_actors(work, table->pixel_art);
    }
}

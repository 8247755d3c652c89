/* Places an item of the floor's art by rewriting its "at", "turn" and "scale". */
#include "edit/floor_art.h"

#include "base/maths.h"
#include "edit/values.h"
#include "video/art/item.h"

/* Pixels across the table. Bounds are found on a canvas, whose glows have whole pixels. */
#define MEASURING_SIDE 1000.0f
#define SCALE_STEPS 10000.0

static const Node *floor_list(const Document *document)
{
    return node_member(node_member(document->root, "art"), "floor");
}

static ArtItem *floor_item(const Document *document, int index)
{
    return &document->table->art->floor.items[index];
}

int floor_art_count(const Document *document)
{
    const Node *list = document->table ? floor_list(document) : NULL;
    return list && list->type == NODE_LIST && list->count == document->table->art->floor.count
               ? list->count
               : 0;
}

/* A mirror, a repeat or a clip has places of its own, which "at" would leave behind. */
const Node *floor_art_entry(const Document *document, int index)
{
    if (index < 0 || index >= floor_art_count(document)) {
        return NULL;
    }
    const ArtItem *item = floor_item(document, index);
    return item->mirror.on || item->repeat || item->clip
               ? NULL
               : node_step(floor_list(document), (OutlanePathStep){NULL, index});
}

Box floor_art_bounds(const Document *document, int index)
{
    Vec2 size = document->table->size;
    ArtList alone = {floor_item(document, index), 1, document->table->art};
    return art_estimate(&alone, MEASURING_SIDE / maxf(size.x, size.y), MEASURING_SIDE, INFINITY)
        .bounds;
}

static double scaled(float scale, float factor)
{
    return round((double)scale * (double)factor * SCALE_STEPS) / SCALE_STEPS;
}

static void set_scale(const Document *document, const Node *entry, Vec2 scale, float factor,
                      Change *change)
{
    double x = scaled(scale.x, factor);
    double y = scaled(scale.y, factor);
    member_set(document, entry, "scale",
               x == y ? change_number(change, x) : change_pair(change, x, y), change);
}

void edit_place_art(const Document *document, int index, ArtMotion motion, Change *change)
{
    const Node *entry = floor_art_entry(document, index);
    if (!entry) {
        change_refuse(change, "That art can be changed only by its settings.");
        return;
    }
    const ArtItem *item = floor_item(document, index);
    Box bounds = floor_art_bounds(document, index);
    Vec2 middle = vec_lerp(bounds.min, bounds.max, 0.5f);
    Vec2 at =
        transform_point(transform_place(vec_add(middle, motion.by), motion.degrees, motion.factor),
                        vec_sub(item->at, middle));
    if (round_fine((double)vec_distance(at, item->at)) > 0) {
        member_set_pair(document, entry, "at", round_fine((double)at.x), round_fine((double)at.y),
                        change);
    }
    if (motion.degrees != 0) {
        member_set_number(document, entry, "turn",
                          round_fine(fmod((double)(item->turn + motion.degrees), 360)), change);
    }
    if (motion.factor != 1) {
        set_scale(document, entry, item->scale, motion.factor, change);
    }
}

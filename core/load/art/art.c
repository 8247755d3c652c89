/* The "art" section, and the limit on how much a table may draw. */
#include "format/reader.h"
#include "load/art/records.h"
#include "media/picture.h"
#include "table/table.h"

#define MAX_IMAGES 16
#define MAX_PIXELS_IN_ALL (2 * MAX_IMAGE_PIXELS)
/* Costs are for a table whose longer side is this many pixels: about 640 across a usual one. */
#define ESTIMATE_SIDE 1024.0f
#define NANOSECONDS_PER_MS 1e6f
#define COST_LIMIT (600 * NANOSECONDS_PER_MS)
#define COST_WARNING (120 * NANOSECONDS_PER_MS)

const NameSpace art_symbol_names = {"symbol", true};

bool art_charge(Reader *reader, Place place, float cost)
{
    const Art *art = reader_table(reader)->art;
    float before = art->reading->spent;
    art->reading->spent += cost;
    if (!(art->reading->spent <= COST_LIMIT)) {
        return reader_error(reader, place,
                            "expected less art: this takes too long to draw (try fewer repeats, or "
                            "fewer large blurred, glowing or see-through items)");
    }
    if (before <= COST_WARNING && art->reading->spent > COST_WARNING) {
        reader_warn(reader, place, "so much art will make the table slow to open on a handheld");
    }
    return true;
}

static bool measure_list(Reader *reader, Place place, const Art *art, ArtList *list)
{
    Vec2 size = reader_table(reader)->size;
    list->art = art;
    if (reader_error_count(reader) > 0) {
        return true; /* what it names may be half read, and the table will not be drawn */
    }
    ArtEstimate estimate = art_estimate(list, ESTIMATE_SIDE / maxf(maxf(size.x, size.y), 1),
                                        ESTIMATE_SIDE, COST_LIMIT - art->reading->spent);
    list->bounds = estimate.bounds;
    list->cost = estimate.cost;
    if (estimate.too_deep) {
        art->reading->spent += estimate.cost;
        return reader_error(
            reader, place,
            "expected art nested at most %d deep: does a symbol or pattern use itself?",
            MAX_ART_DEPTH);
    }
    return art_charge(reader, place, list->cost);
}

const Field art_items_field = {"art", FIELD_RECORD, .shape = FIELD_LIST,
                               .record = &art_item_record};

static bool read_list(Reader *reader, const Node *node, void *out)
{
    ArtItems items = {0};
    ArtList *list = out;
    if (!reader_field(reader, node, &art_items_field, &items)) {
        return false;
    }
    *list = (ArtList){items.items, items.count};
    return measure_list(reader, node->place, reader_table(reader)->art, list);
}

const CustomType art_list_type = {"list of art items", ART_LIST_SCHEMA, sizeof(ArtList), read_list};

static bool finish_art(Reader *reader, const Node *node, void *out)
{
    Art *art = out;
    int pixels = 0;
    for (int i = 0; i < art->images.count; i++) {
        Rect area = art->images.items[i].picture.area;
        pixels += area.width * area.height;
    }
    if (pixels > MAX_PIXELS_IN_ALL) {
        return reader_error(reader, reader_place(node, "images"),
                            "expected at most %d pixels in all images together, not %d",
                            MAX_PIXELS_IN_ALL, pixels);
    }
    return measure_list(reader, reader_place(node, "floor"), art, &art->floor);
}

/* Paints and symbols may refer to each other, so the symbols' names are declared first. */
static void begin_art(Reader *reader, const Node *node, void *out)
{
    ((Art *)out)->reading = reader_scratch(reader, 1, sizeof(ArtReading));
    const Node *symbols = node_member(node, "symbols");
    int index = 0;
    for (const Node *entry = symbols ? symbols->first : NULL; entry && entry->key;
         entry = entry->next) {
        if (!node_is_remark(entry)) {
            reader_declare(reader, entry->key_place, &art_symbol_names, entry->key, index++);
        }
    }
}

static bool read_symbol(Reader *reader, const Node *node, void *out)
{
    return reader_field(reader, node, &art_items_field, &((ArtSymbol *)out)->items);
}

static const CustomType symbol_type = {"list of art items", ART_LIST_SCHEMA, sizeof(ArtSymbol),
                                       read_symbol};

const Record art_record = {
    "art",
    "The picture on the floor, and things that any art in the table can use by name.",
    sizeof(Art),
    (const Field[]){{"images", FIELD_RECORD, offsetof(Art, images),
                     "Embedded PNG and JPEG pictures.", .shape = FIELD_MAP, .most = MAX_IMAGES,
                     .names = &art_image_names, .record = &art_image_record},
                    {"paints", FIELD_CUSTOM, offsetof(Art, paints),
                     "Gradients, noise and patterns, for fills and strokes.", .shape = FIELD_MAP,
                     .names = &art_paint_names, .record = &art_paint_record,
                     .custom = &art_named_paint_type},
                    {"symbols", FIELD_CUSTOM, offsetof(Art, symbols),
                     "Lists of items, to place with \"symbol\".", .shape = FIELD_MAP,
                     .record = &art_item_record, .custom = &symbol_type},
                    {"floor", FIELD_RECORD, offsetof(Art, floor),
                     "What is painted on the floor, from the back to the front.",
                     .shape = FIELD_LIST, .record = &art_item_record},
                    {0}},
    .begin = begin_art,
    .finish = finish_art};

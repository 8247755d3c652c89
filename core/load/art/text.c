/* Reads text items, and groups, which hand their lettering down to the texts inside them. */
#include "format/reader.h"
#include "load/art/records.h"
#include "load/lettering.h"
#include "table/table.h"

/* Limited because placing each letter searches the whole guide path. */
#define MAX_GUIDE_POINTS 1000
#define USUAL_SIZE 10

#define ITEM(member) offsetof(ArtItem, member)

static void inherit_lettering(Reader *reader, const Node *node, void *out)
{
    (void)node;
    ArtItem *item = out;
    const ArtReading *reading = reader_table(reader)->art->reading;
    const ArtItem *group = reading ? reading->group : NULL;
    item->lettering = group ? group->lettering : (Lettering){.size = USUAL_SIZE};
    item->face = group ? group->face : FACE_BOLD;
    item->align = group ? group->align : ALIGN_CENTRE;
}

/* Text on a mirrored path is laid out separately, so that it still reads forward. */
static bool set_along_mirror_image(Reader *reader, ArtItem *item)
{
    const Contour *guide = &item->guide.contours[0];
    Vec2 *points = reader_scratch(reader, guide->count, sizeof *points);
    if (!points) {
        return false;
    }
    for (int i = 0; i < guide->count; i++) {
        Vec2 point = guide->points[(guide->count - 1 + guide->closed - i) % guide->count];
        points[i] = vec(-point.x, point.y);
    }
    Contour image = {points, guide->smooth, guide->count, guide->closed};
    Lettering lettering = item->lettering;
    if (lettering.align != ALIGN_CENTRE) {
        lettering.align = lettering.align == ALIGN_LEFT ? ALIGN_RIGHT : ALIGN_LEFT;
    }
    return font_path_along(item->text, lettering, &image, reader_arena(reader),
                           &item->mirrored_text);
}

static bool finish_text(Reader *reader, const Node *node, void *out)
{
    ArtItem *item = out;
    Arena *arena = reader_arena(reader);
    item->lettering.face = (Face)item->face;
    item->lettering.align = (Align)item->align;
    lettering_warn_of_text(reader, reader_place(node, "text"), item->text, item->lettering.face);
    if (item->guide.count > 0 && item->guide.contours[0].count > MAX_GUIDE_POINTS) {
        return reader_error(reader, reader_place(node, "along"), "expected a simpler path");
    }
    bool set = item->guide.count == 0
                   ? font_path(item->text, item->lettering, vec(0, 0), arena, &item->path)
                   : font_path_along(item->text, item->lettering, item->guide.contours, arena,
                                     &item->path) &&
                         set_along_mirror_image(reader, item);
    return set ||
           reader_error(reader, node->place, "expected less text: the table's memory is full");
}

static bool read_members(Reader *reader, const Node *node, void *out)
{
    ArtItem *group = out;
    ArtReading *reading = reader_table(reader)->art->reading;
    if (!reading) {
        return false;
    }
    const ArtItem *outer = reading->group;
    reading->group = group;
    bool read = reader_field(reader, node, &art_items_field, &group->items);
    reading->group = outer;
    return read;
}

static const CustomType members_type = {"list of art items", ART_LIST_SCHEMA, sizeof(ArtItem),
                                        read_members};

/* clang-format off */
#define LETTERING_FIELDS                                                                           \
    {"font", FIELD_KEYWORD, ITEM(face), "The typeface.",                                           \
     .inherits = true, .keywords = face_keywords},                                                 \
    {"size", FIELD_NUMBER, ITEM(lettering.size), "The height of a capital; usually 10.",           \
     .inherits = true, .min = 0.1, .max = 10000},                                                  \
    {"align", FIELD_KEYWORD, ITEM(align), "Which part of each line is at the origin.",             \
     .inherits = true, .keywords = align_keywords},                                                \
    {"spacing", FIELD_NUMBER, ITEM(lettering.spacing),                                             \
     "Added between letters, as a share of size.", .inherits = true, .min = -1, .max = 10},        \
    {"leading", FIELD_NUMBER, ITEM(lettering.leading),                                             \
     "From line to line, as a share of size; usually 1.45.",                                       \
     .inherits = true, .min = 0.1, .max = 10},                                                     \
    {"slant", FIELD_NUMBER, ITEM(lettering.slant), "How far text leans right; 0.2 is italic.",     \
     .inherits = true, .min = -2, .max = 2},                                                       \
    {"fit", FIELD_NUMBER, ITEM(lettering.fit),                                                     \
     "Wider text is narrowed, then shrunk, to this width.", .inherits = true, .max = 100000}
/* clang-format on */

static const Field group_fields[] = {
    LETTERING_FIELDS,
    {"group", FIELD_CUSTOM, 0, "The items, from the back to the front.", .required = true,
     .record = &art_item_record, .custom = &members_type},
    {0},
};

static const Field text_fields[] = {
    {"text", FIELD_TEXT, ITEM(text), "What it says; \\n starts a new line.", .required = true,
     .max = 400},
    LETTERING_FIELDS,
    {"along", FIELD_CUSTOM, ITEM(guide), "A path for the middle of the letters to follow.",
     .custom = &art_path_type},
    {0},
};

const Record art_group_record = {
    "group",
    "Items that are placed, repeated, clipped and faded as one. Its texts take its lettering.",
    sizeof(ArtItem), group_fields, .begin = inherit_lettering};
const Record art_text_record = {
    "text",
    "Lettering, with the middle of its capitals level with the item's origin.",
    sizeof(ArtItem),
    text_fields,
    .begin = inherit_lettering,
    .finish = finish_text};

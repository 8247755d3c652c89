/* Reads repeats: copies of an art item in a line or grid, in a ring, along a path or scattered. */
#include "base/maths.h"
#include "format/reader.h"
#include "load/art/records.h"

#define REPEAT(member) offsetof(ArtRepeat, member)

static bool choose_kind(Reader *reader, const Node *node, ArtRepeat *repeat)
{
    static const char *const keys[] = {
        [IN_LINE] = "step", [IN_RING] = "around", [ALONG_PATH] = "along", [SCATTERED] = "within"};
    const char *chosen = NULL;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (!node_member(node, keys[i])) {
            continue;
        }
        if (chosen) {
            return reader_error(reader, reader_place(node, keys[i]),
                                "expected \"%s\" or \"%s\", not both", chosen, keys[i]);
        }
        chosen = keys[i];
        repeat->kind = (RepeatKind)i;
    }
    return true;
}

static bool finish_repeat(Reader *reader, const Node *node, void *out)
{
    ArtRepeat *repeat = out;
    if (!choose_kind(reader, node, repeat)) {
        return false;
    }
    if (repeat->kind == ALONG_PATH) {
        const Contour *contour = &repeat->along.contours[0];
        repeat->length = contour_length(contour);
        if (repeat->count == 0 && repeat->spacing > 0) {
            int gaps = roundi(clampf(repeat->length / repeat->spacing, 1, MAX_COPIES + 1));
            repeat->count = gaps + !contour->closed;
        }
    }
    if (repeat->count == 0) {
        return reader_error(reader, reader_place(node, NULL),
                            "expected a \"count\", or a \"spacing\" along a path");
    }
    if (repeat->count * repeat->rows > MAX_COPIES) {
        return reader_error(reader, reader_place(node, "count"),
                            "expected at most %d copies in all", MAX_COPIES);
    }
    return true;
}

const Record art_repeat_record = {
    "art_repeat",
    "Copies of an art item: in a line (step), a ring (around), along a path, or scattered "
    "(within).",
    sizeof(ArtRepeat),
    (const Field[]){
        {"count", FIELD_INTEGER, REPEAT(count),
         "How many copies, the first included. It is needed unless there is a spacing.",
         .varies = true, .max = MAX_COPIES},
        {"step", FIELD_PAIR, REPEAT(step), "From each copy to the next, in a line."},
        {"rows", FIELD_INTEGER, REPEAT(rows), "Repeats all of the copies, to make a grid.",
         .fallback = 1, .min = 1, .max = MAX_COPIES},
        {"row_step", FIELD_PAIR, REPEAT(row_step), "From each row to the next."},
        {"around", FIELD_PAIR, REPEAT(centre), "The point round which the copies turn, in a ring."},
        {"sweep", FIELD_NUMBER, REPEAT(sweep),
         "Degrees clockwise from a ring's first copy to its last; 360 spreads them all round.",
         .fallback = 360, .min = -3600, .max = 3600},
        {"along", FIELD_CUSTOM, REPEAT(along),
         "A path to space the copies on, from end to end. Each has its x axis along the path.",
         .custom = &art_path_type},
        {"spacing", FIELD_NUMBER, REPEAT(spacing),
         "In place of a count: about how far apart the copies lie along the path.", .varies = true,
         .max = 100000},
        {"within", FIELD_CUSTOM, REPEAT(within), "A region to scatter the copies in.",
         .custom = &art_path_type},
        {"upright", FIELD_FLAG, REPEAT(upright), "Copies do not turn with the ring or the path."},
        {"end_scale", FIELD_NUMBER, REPEAT(end_scale),
         "Copies grow or shrink evenly to this scale.", .fallback = 1, .max = 1000},
        {"end_turn", FIELD_NUMBER, REPEAT(end_turn),
         "Copies turn evenly through this many degrees."},
        {"end_opacity", FIELD_NUMBER, REPEAT(end_opacity), "Copies fade evenly to this opacity.",
         .fallback = 1, .max = 1},
        {"seed", FIELD_INTEGER, REPEAT(seed),
         "Another number gives another scatter and variation."},
        {"jitter", FIELD_NUMBER, REPEAT(jitter),
         "Moves each copy at random, by up to this in x and y.", .max = 100000},
        {"vary_scale", FIELD_NUMBER, REPEAT(vary_scale),
         "Shrinks each copy at random, by up to this share.", .max = 1},
        {"vary_turn", FIELD_NUMBER, REPEAT(vary_turn),
         "Turns each copy at random, by up to this many degrees either way.", .max = 180},
        {"vary_opacity", FIELD_NUMBER, REPEAT(vary_opacity),
         "Fades each copy at random, by up to this share.", .max = 1},
        {"fills", FIELD_CUSTOM, REPEAT(fills), "Fills that the copies take in turn.",
         .shape = FIELD_LIST, .most = 64, .custom = &art_ink_type, .record = &art_paint_record},
        {0}},
    .finish = finish_repeat};

static bool read_repeat(Reader *reader, const Node *node, void *out)
{
    const ArtRepeat *repeat = art_read_allocated(reader, node, &art_repeat_record);
    *(const ArtRepeat **)out = repeat;
    return repeat != NULL;
}

const CustomType art_repeat_type = {"art repeat", NULL, sizeof(ArtRepeat *), read_repeat};

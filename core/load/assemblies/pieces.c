/* Merges a table's changes into the elements that an assembly has written, one side at a time. */
#include "load/assemblies/pieces.h"

#include <string.h>

#include "format/reader_internal.h"
#include "load/elements.h"
#include "table/table.h"

#define KEY_SIZE 32
#define MOST_PIECE_KEYS 48

/* A piece's name alone changes both sides. */
enum { BOTH_SIDES, LEFT_SIDE, RIGHT_SIDE, KEYS_OF_A_PIECE };

static bool keep_pieces(Reader *reader, const Node *node, void *out)
{
    return node->type == NODE_OBJECT ? reader_keep_node(reader, node, out)
                                     : reader_expected(reader, node, "an object of named pieces");
}

const CustomType pieces_type = {
    "object of pieces",
    "{\"type\": \"object\", \"additionalProperties\": {\"type\": [\"object\", \"boolean\", "
    "\"string\"]}}",
    sizeof(const Node *), keep_pieces};

static bool has_sides(const Node *entry) { return node_member(entry, "mirror") != NULL; }

static const char *piece_key(char out[KEY_SIZE], const Node *entry, int which)
{
    static const char *const sides[KEYS_OF_A_PIECE] = {"", "left_", "right_"};
    text_format(out, KEY_SIZE, "%s%s", sides[which], node_member(entry, "comment")->text);
    return out;
}

static const Node *change_to(PieceChanges changes, const Node *entry, int which)
{
    char key[KEY_SIZE];
    return node_member(changes.pieces, piece_key(key, entry, which));
}

static bool check_change(Reader *reader, const Node *list, const Node *change)
{
    char keys[MOST_PIECE_KEYS][KEY_SIZE];
    int count = 0;
    Nearest nearest = {.word = change->key};
    for (const Node *entry = list->first; entry; entry = entry->next) {
        int kinds = has_sides(entry) ? KEYS_OF_A_PIECE : 1;
        for (int which = 0; which < kinds && count < MOST_PIECE_KEYS; which++) {
            const char *key = piece_key(keys[count++], entry, which);
            bool kept;
            if (strcmp(key, change->key) == 0) {
                return change->type == NODE_OBJECT || node_flag(change, &kept) ||
                       reader_expected(reader, change, "false, or an object of keys for the piece");
            }
            nearest_offer(&nearest, key);
        }
    }
    return reader_unknown(reader, change->key_place, "piece", &nearest,
                          "docs/elements.md lists the pieces");
}

static bool leaves_out(const Node *change)
{
    bool kept = true;
    return change && node_flag(change, &kept) && !kept;
}

static const char *prefixed(Reader *reader, const char *prefix, const char *name)
{
    size_t size = strlen(prefix) + strlen(name) + 1;
    char *whole = reader_scratch(reader, size, 1);
    if (whole) {
        text_format(whole, size, "%s%s", prefix, name);
    }
    return whole ? whole : name;
}

/* Copies the members that the object does not have yet. */
static void add_members(Reader *reader, Node *object, const Node *from, const char *prefix)
{
    for (const Node *member = from ? from->first : NULL; member; member = member->next) {
        bool is_own = strcmp(member->key, "offset") != 0 && strcmp(member->key, "mirror") != 0;
        bool wanted = reader_spend(reader, member->place, (size_t)object->count + 1) && is_own &&
                      !node_member(object, member->key);
        Node *copy = wanted ? reader_scratch(reader, 1, sizeof *copy) : NULL;
        if (!copy) {
            continue;
        }
        *copy = *member;
        if (prefix && (strcmp(copy->key, "name") == 0 || strcmp(copy->key, "slide") == 0)) {
            copy->text = prefixed(reader, prefix, copy->text);
        }
        copy->next = object->first;
        object->first = copy;
        object->count++;
    }
}

static bool read_alone(Reader *reader, const Node *entry)
{
    Node *nodes = reader_scratch(reader, 2, sizeof *nodes);
    if (!nodes) {
        return false;
    }
    nodes[1] = *entry;
    nodes[1].next = NULL;
    nodes[0] = (Node){NODE_LIST, 1, &nodes[1], .label = entry->label, .place = entry->place};
    return elements_read(reader, nodes);
}

static Transform mirrored(Reader *reader, Transform outer, PieceChanges changes)
{
    float centre = changes.has_centre ? changes.centre : reader_table(reader)->mirror_x;
    Transform reflection = {{-1, 0}, {0, 1}, {2 * centre, 0}};
    return changes.has_centre ? transform_nest(outer, reflection)
                              : transform_nest(reflection, outer);
}

static bool read_side(Reader *reader, const Node *entry, PieceChanges changes, int side)
{
    static const Field offset_field = {"offset", FIELD_PAIR};
    const Node *both = change_to(changes, entry, BOTH_SIDES);
    const Node *own = has_sides(entry) ? change_to(changes, entry, side) : NULL;
    if (leaves_out(own ? own : both)) {
        return true;
    }
    Node merged = {NODE_OBJECT, .label = entry->label, .place = entry->place,
                   .key_place = entry->key_place, .span = entry->span};
    add_members(reader, &merged, own, NULL);
    add_members(reader, &merged, both, NULL);
    add_members(reader, &merged, entry, changes.prefix);

    Transform offset = TRANSFORM_IDENTITY;
    const Node *given = node_member(node_member(own, "offset") ? own : both, "offset");
    bool read = reader_field(reader, given, &offset_field, &offset.origin);
    Placement outer = reader->placement;
    if (side == RIGHT_SIDE) {
        reader->placement.transform = mirrored(reader, outer.transform, changes);
        /* A name that is given to the right piece alone is meant as it is written. */
        reader->placement.swaps_sides = outer.swaps_sides == (node_member(own, "name") != NULL);
    }
    reader->placement.transform = transform_nest(reader->placement.transform, offset);
    read &= read_alone(reader, &merged);
    reader->placement = outer;
    return read;
}

bool pieces_read(Reader *reader, const Node *list, PieceChanges changes)
{
    if (!list || (!changes.pieces && !*changes.prefix && !changes.has_centre)) {
        return elements_read(reader, list);
    }
    bool read = true;
    for (const Node *change = changes.pieces ? changes.pieces->first : NULL;
         change && !reader->stopped; change = change->next) {
        read &= node_is_remark(change) || check_change(reader, list, change);
    }
    for (const Node *entry = list->first; entry && !reader->stopped; entry = entry->next) {
        read &= read_side(reader, entry, changes, LEFT_SIDE);
        read &= !has_sides(entry) || read_side(reader, entry, changes, RIGHT_SIDE);
    }
    return read;
}

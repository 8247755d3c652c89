/* Follows exits, layers and markers outward from a selection. */
#include "edit/joined.h"

#include "edit/handles.h"
#include "edit/markers.h"
#include "edit/motion.h"
#include "edit/schema_walk.h"
#include "physics/layers.h"

/* A mirror image moves the opposite way, and so must whatever is joined to it. */
typedef struct Joined {
    Selection same, opposite;
} Joined;

typedef struct Search {
    const Document *document;
    int found[MAX_ELEMENTS], count;
    bool is_found[MAX_ELEMENTS], is_opposite[MAX_ELEMENTS];
    int moved[2][2 * MAX_ELEMENTS], moved_count[2]; /* the same way, and the opposite */
} Search;

/* The ramp or platform that it must line up with, or NONE. A subway's exit may be anywhere. */
static int exit_layer(const Document *document, const Element *part)
{
    bool has_exit = schema_part_field(part->type, "exit") && part->exit >= 0 &&
                    part->exit < document->layout.part_count;
    return has_exit && element_is_layer(document_part(document, part->exit)) ? part->exit : NONE;
}

static bool are_joined(const Document *document, int moved, int other)
{
    const Element *part = document_part(document, moved);
    const Element *other_part = document_part(document, other);
    return exit_layer(document, part) == other || part->layer == other ||
           other_part->layer == moved || exit_layer(document, other_part) == moved;
}

static bool is_reflected(const Instance *entry)
{
    return vec_cross(entry->transform.x, entry->transform.y) < 0;
}

/* Finds the part, and its entry's other copies, which move with it unasked. */
static void find(Search *search, int part, bool opposite)
{
    const Document *document = search->document;
    const Instance *entry = document_entry(document, part);
    for (int other = 0; other < document->layout.part_count; other++) {
        const Instance *copy = document_entry(document, other);
        if (copy->node == entry->node && !search->is_found[other]) {
            search->is_found[other] = true;
            search->is_opposite[other] = opposite != (is_reflected(copy) != is_reflected(entry));
            search->found[search->count++] = other;
        }
    }
}

static void take_along(Search *search, int part, bool opposite)
{
    if (part != NONE && !search->is_found[part]) {
        search->moved[opposite][search->moved_count[opposite]++] = part;
        find(search, part, opposite);
    }
}

static Joined join(const Document *document, Selection selection, Change *change)
{
    Search *search = change_take(change, 1, sizeof *search);
    if (!search || !document_check(document, selection, change) || selection.count > MAX_ELEMENTS) {
        return (Joined){selection};
    }
    search->document = document;
    for (int i = 0; i < selection.count; i++) {
        search->moved[0][search->moved_count[0]++] = selection.parts[i];
        find(search, selection.parts[i], false);
    }
    for (int i = 0; i < search->count; i++) {
        int part = search->found[i];
        bool opposite = search->is_opposite[part];
        const Element *element = document_part(document, part);
        /* A target can be moved about its platform, but a ramp that leaves one is fixed to it. */
        bool has_joints = element_is_layer(element) || exit_layer(document, element) != NONE;
        for (int other = 0; has_joints && other < document->layout.part_count; other++) {
            if (!search->is_found[other] && are_joined(document, part, other)) {
                take_along(search, other, opposite);
            }
        }
        take_along(search, part_marker(document, part, change), opposite);
    }
    return (Joined){{search->moved[0], search->moved_count[0]},
                    {search->moved[1], search->moved_count[1]}};
}

static float reflected(const Document *document, float x)
{
    return 2 * document->layout.table.mirror_x - x;
}

void edit_move_joined(const Document *document, Selection selection, Vec2 by, Change *change)
{
    Joined joined = join(document, selection, change);
    edit_move(document, joined.same, by, change);
    if (joined.opposite.count > 0) {
        edit_move(document, joined.opposite, vec(-by.x, by.y), change);
    }
}

void edit_turn_joined(const Document *document, Selection selection, float degrees, Vec2 about,
                      Change *change)
{
    Joined joined = join(document, selection, change);
    edit_turn(document, joined.same, degrees, about, change);
    if (joined.opposite.count > 0) {
        edit_turn(document, joined.opposite, -degrees, vec(reflected(document, about.x), about.y),
                  change);
    }
}

void edit_flip_joined(const Document *document, Selection selection, float x, Change *change)
{
    Joined joined = join(document, selection, change);
    edit_flip(document, joined.same, x, change);
    if (joined.opposite.count > 0) {
        edit_flip(document, joined.opposite, reflected(document, x), change);
    }
}

/* Of all its handles, only the first point of its path moves a part's mouth. */
void edit_drag_joined(const Document *document, int part, int handle, Vec2 to, Change *change)
{
    edit_drag(document, part, handle, to, change);
    const Handle *dragged =
        change_is_refused(change) ? NULL : part_handles(document, part, change).items;
    if (!dragged || dragged[handle].kind != HANDLE_POINT || dragged[handle].index != 0) {
        return;
    }
    const Instance *entry = document_entry(document, part);
    Vec2 by = transform_vector(transform_invert(entry->transform), vec_sub(to, dragged[handle].at));
    const Node *last_moved = NULL;
    for (int other = 0; other < document->layout.part_count; other++) {
        const Instance *copy = document_entry(document, other);
        int marker = copy->node == entry->node ? part_marker(document, other, change) : NONE;
        if (marker != NONE && document_entry(document, marker)->node != last_moved) {
            last_moved = document_entry(document, marker)->node;
            entry_move(document, document_entry(document, marker),
                       transform_vector(copy->transform, by), change);
        }
    }
}

/* Finds the lamps that go with parts. */
#include "edit/markers.h"

#include "edit/motion.h"
#include "table/physics_spec.h"

/* From a part's mouth, in millimetres for a full-sized ball. */
#define FURTHEST_MARKER 100.0f

const char *const marker_endings[MARKER_ENDING_COUNT] = {"_arrow", "_lamp"};

Vec2 part_mouth(const Element *part)
{
    return part->path.count > 0 ? part->path.contours[0].points[0] : part->at;
}

static bool share_an_entry(const Document *document, int a, int b)
{
    return document_entry(document, a)->node == document_entry(document, b)->node;
}

static int copy_count(const Document *document, int part)
{
    int count = 0;
    for (int other = 0; other < document->layout.part_count; other++) {
        count += share_an_entry(document, part, other);
    }
    return count;
}

static bool is_written(const Document *document, int part)
{
    return !entry_is_assembly(document, document_entry(document, part));
}

static bool goes_with(const Document *document, int marker, int part)
{
    const Element *lamp = document_part(document, marker);
    float distance = vec_distance(part_mouth(lamp), part_mouth(document_part(document, part)));
    int copies = copy_count(document, marker);
    return lamp->type == ELEMENT_LAMP && is_written(document, marker) &&
           is_written(document, part) &&
           distance < FURTHEST_MARKER * document->layout.table.physics->size_scale &&
           (copies == 1 || copies == copy_count(document, part));
}

int part_marker(const Document *document, int part, Change *change)
{
    const char *name = document_part(document, part)->name;
    for (int i = 0; *name && i < MARKER_ENDING_COUNT; i++) {
        int marker = table_find(&document->layout.table,
                                change_format(change, "%s%s", name, marker_endings[i]));
        if (marker != NONE && goes_with(document, marker, part)) {
            return marker;
        }
    }
    return NONE;
}

/* An entry stands for all its copies, but a mirror image only for itself. */
static bool stands_for(const Document *document, Selection selection, int part)
{
    for (int i = 0; i < selection.count; i++) {
        int chosen = selection.parts[i];
        if (chosen == part || (share_an_entry(document, chosen, part) &&
                               !document_entry(document, chosen)->mirrored)) {
            return true;
        }
    }
    return false;
}

Selection with_markers(const Document *document, Selection selection, Change *change)
{
    int part_count = document->layout.part_count;
    int *parts = change_take(change, (size_t)selection.count + (size_t)part_count, sizeof *parts);
    if (!parts || !document_check(document, selection, change)) {
        return selection;
    }
    int count = 0;
    for (; count < selection.count; count++) {
        parts[count] = selection.parts[count];
    }
    for (int part = 0; part < part_count; part++) {
        int marker =
            stands_for(document, selection, part) ? part_marker(document, part, change) : NONE;
        if (marker != NONE) {
            parts[count++] = marker;
        }
    }
    return (Selection){parts, count};
}

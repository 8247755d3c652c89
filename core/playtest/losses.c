/* Compares a baked picture with its table, to find what the bake's limits left out. */
#include "playtest/losses.h"

#include "playtest/playtest.h"
#include "playtest/warning.h"
#include "video/looks/painter.h"

static bool has_part(const Picture *picture, const Element *element)
{
    for (int i = 0; i < picture->parts.count; i++) {
        const MovingPart *part = &picture->parts.items[i];
        if (part->element == element) {
            return true;
        }
    }
    return false;
}

static bool has_light(const Picture *picture, const Element *element)
{
    for (int i = 0; i < picture->lights.count; i++) {
        if (picture->lights.items[i].element == element) {
            return true;
        }
    }
    return false;
}

static bool is_left_out(const Table *table, const Picture *picture, int index)
{
    PaintedPart part = subject_of(table, index);
    const Element *element = part.element;
    if (part.look.style == STYLE_HIDDEN || element->slot == NONE ||
        !box_holds((Box){.max = table->size}, element->at)) {
        return false;
    }
    bool shines = element->type == ELEMENT_LAMP || element->type == ELEMENT_BUMPER ||
                  element->type == ELEMENT_SLING;
    return (shines && !has_light(picture, element)) ||
           (painters[element->type]->move && !has_part(picture, element));
}

int losses_count(const Table *table, const Picture *picture, int *first)
{
    int count = 0;
    for (int i = 0; i < table->elements.count; i++) {
        if (is_left_out(table, picture, i) && count++ == 0 && first) {
            *first = i;
        }
    }
    return count;
}

/* Whether the arena of patches and sprites has too little left for one more sprite of the largest
   size, and so may have refused one. */
static bool is_full(const Picture *picture)
{
    size_t largest = (size_t)picture->area.width * (size_t)picture->area.height * sizeof(uint16_t);
    return picture->arena.limit - picture->arena.used < largest;
}

/* A bake that passes its limit on work leaves out all that comes later, and one that passes its
   limit on memory leaves lights and sprites incomplete. */
bool losses_warn(const Table *table, const Picture *picture, const char *camera,
                 OutlaneDiagnostics *diagnostics)
{
    int first = NONE;
    int count = losses_count(table, picture, &first);
    char label[LABEL_SIZE];
    if (count > 0) {
        warning_add(diagnostics, table->elements.items[first].place,
                    "%s and %d more moving parts or lights will not be drawn by the %s camera: "
                    "there is too much to draw, so use fewer or smaller parts, lamps and art",
                    element_label(label, table, first), count - 1, camera);
    } else if (is_full(picture)) {
        warning_add(diagnostics, WHOLE_TABLE,
                    "some lamps or moving parts may not be drawn whole by the %s camera: they "
                    "cover the table too many times over, so use fewer or smaller ones",
                    camera);
    }
    return count > 0 || is_full(picture);
}

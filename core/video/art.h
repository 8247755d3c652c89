/* Pictures that a table describes: the "art" section, and lists of art items anywhere else. */
#ifndef OUTLANE_VIDEO_ART_H
#define OUTLANE_VIDEO_ART_H

#include "table/field.h"
#include "video/canvas.h"

typedef struct ArtItem ArtItem;
typedef struct ArtSymbol ArtSymbol;
typedef struct ArtPaint ArtPaint;
typedef struct ArtImage ArtImage;

/* Items in the order in which they are drawn. Empty when zeroed. */
typedef LIST_OF(ArtItem) ArtList;

typedef struct Art {
    LIST_OF(ArtImage) images;
    LIST_OF(ArtPaint) paints;
    LIST_OF(ArtSymbol) symbols;
    ArtList floor;
} Art;

extern const Record art_record;
extern const Record art_item_record;
extern const CustomType art_list_type;

/* Declares an ArtList in a record of any section after "art". Its coordinates are kept as written:
   whoever draws it chooses the transform. All lists count toward one limit on a table's drawing,
   each as if drawn once, at the floor's scale. */
#define ART_LIST_FIELD(key, offset, help)                                                          \
    {                                                                                              \
        key, FIELD_CUSTOM, offset, help, .custom = &art_list_type, .record = &art_item_record      \
    }

/* The transform takes the list's units to pixels. The clip may be NULL. */
void art_draw(Canvas canvas, Transform transform, const ArtList *list, const Stencil *clip);
/* Encloses all that the list draws, in its own units. */
Box art_bounds(const ArtList *list);

#endif

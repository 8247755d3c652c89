/* Pictures that a table describes: the "art" section, and lists of art items anywhere else. */
#ifndef OUTLANE_TABLE_ART_H
#define OUTLANE_TABLE_ART_H

#include "format/field.h"
#include "video/canvas/canvas.h"

typedef struct ArtItem ArtItem;
typedef struct ArtSymbol ArtSymbol;
typedef struct ArtPaint ArtPaint;
typedef struct ArtImage ArtImage;
typedef struct ArtReading ArtReading;
typedef struct Art Art;

/* Items in the order in which they are drawn. Empty when zeroed. */
typedef struct ArtList {
    ArtItem *items;
    int count;
    const Art *art; /* where its names lead */
    Box bounds;
    float cost; /* about the nanoseconds that it takes to draw, at a usual size */
} ArtList;

struct Art {
    LIST_OF(ArtImage) images;
    LIST_OF(ArtPaint) paints;
    LIST_OF(ArtSymbol) symbols;
    ArtList floor;
    ArtReading *reading; /* only while the table loads */
};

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

/* Counts a list toward that limit once more, for each further place where it is drawn. */
bool art_charge(Reader *reader, Place place, const ArtList *list);

/* The transform takes the list's units to pixels; if it mirrors, text still reads forward. The clip
   may be NULL. Drawing stops early rather than paint the canvas hundreds of times over. */
void art_draw(Canvas canvas, Transform transform, const ArtList *list, const Stencil *clip);
/* Encloses all that the list draws, in its own units. */
Box art_bounds(const ArtList *list);

#endif

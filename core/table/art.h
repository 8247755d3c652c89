/* Pictures that a table describes: the "art" section, and lists of art items anywhere else. */
#ifndef OUTLANE_TABLE_ART_H
#define OUTLANE_TABLE_ART_H

#include "base/vec.h"
#include "format/field.h"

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
    const Art *art; /* holds the symbols, paints and images that it names */
    Box bounds;     /* of all that it draws, in its own units */
    float cost;     /* about the nanoseconds that it takes to draw, at a usual size */
} ArtList;

struct Art {
    LIST_OF(ArtImage) images;
    LIST_OF(ArtPaint) paints;
    LIST_OF(ArtSymbol) symbols;
    ArtList floor;
    ArtReading *reading; /* only while the table loads */
};

#endif

/* A table's "pixel_art" section: palettes, tiles, sprites, a font, and where they all go. */
#ifndef OUTLANE_TABLE_PIXEL_ART_H
#define OUTLANE_TABLE_PIXEL_ART_H

#include "base/colour.h"
#include "base/path.h"
#include "table/table.h"

/* Pixels are written 0 to 9, then a to z. One more index stands for a clear pixel. */
#define PALETTE_SIZE 36
#define PIXEL_CLEAR PALETTE_SIZE
#define MAX_GLYPH_SIDE 32
#define MAX_PHASES 8
#define MAX_SCENES 8
#define MAX_EDGE_BANDS 8

enum { PART_OUTLINE, PART_SHADE, PART_BODY, PART_HIGHLIGHT, PART_COLOURS };

typedef LIST_OF(Colour) Colours;
typedef LIST_OF(const char *) PixelRows;

typedef struct PixelPalette {
    const char *name;
    Colour colours[PALETTE_SIZE + 1]; /* clear beyond the count */
    int count;
} PixelPalette;

/* Indices in a palette, row by row. */
typedef struct PixelGrid {
    const uint8_t *indices;
    int width, height;
    int colours; /* that a palette needs for it */
} PixelGrid;

/* A tile or a sprite. */
typedef struct PixelPicture {
    const char *name;
    int palette;
    LIST_OF(PixelGrid) frames; /* at least one, and all of one size, in the order of showing */
    PixelGrid still;
    LIST_OF(int) order;
    int time;       /* for which each frame shows, in 60ths of a second */
    bool symmetric; /* the rows give only its left half */
} PixelPicture;

typedef struct PixelGlyph {
    uint32_t code;
    PixelGrid grid;
} PixelGlyph;

/* Index 0 is the letter, 1 its outline or shadow, and 2 its highlight. */
typedef struct PixelFont {
    LIST_OF(PixelGlyph) glyphs; /* by rising code */
    int spacing, space;
    int height; /* 0 if the table has no font */
} PixelFont;

typedef struct PixelLegend {
    const char *name;
    int tile;
} PixelLegend;

/* In the order of the record's variants. */
typedef enum PixelLayerKind {
    LAYER_TEXT,
    LAYER_SPRITE,
    LAYER_MAP,
    LAYER_TILE,
    LAYER_COLOUR
} PixelLayerKind;
typedef enum PixelGround { GROUND_ALL, GROUND_WALLS, GROUND_OPEN } PixelGround;

/* One layer of the floor's picture. */
typedef struct PixelLayer {
    int kind; /* PixelLayerKind */
    Colour colour;
    int tile, sprite, palette;
    PixelRows map;
    LIST_OF(PixelLegend) legend;
    const char *text;
    LIST_OF(Vec2) places;
    bool flip, mirror;
    LIST_OF(int) scenes; /* that it is in; none for all */
    /* The region that it is confined to. */
    Path within;
    float width;
    int ground; /* PixelGround */
    Vec2 shift;
    float dither;
    Colours edge, shade;
} PixelLayer;

/* A sprite that is drawn afresh in each frame. Whatever is absent is NONE. */
typedef struct PixelActor {
    int sprite, off, hit;
    int palette, off_palette;
    LIST_OF(int) elements;
    LIST_OF(Vec2) places;
    Vec2 offset;
    bool flip, posed, above;
    int stagger, scale;
    int species; /* it shows only a creature of this one; NONE for any */
} PixelActor;

/* What the screen round the field is made of. Whatever is absent is NONE, or a colour of 0. */
typedef struct PixelPanel {
    int backdrop; /* a tile */
    int frame;    /* a sprite, cut in nine */
    int logo;     /* a sprite */
    Colour paper, ink, accent, outline;
    LIST_OF(PixelActor) badges; /* each of one lamp */
} PixelPanel;

struct PixelArt {
    bool present;
    LIST_OF(PixelPalette) palettes;
    LIST_OF(PixelPicture) tiles, sprites;
    PixelFont font;
    LIST_OF(PixelLayer) floor;
    LIST_OF(int) scene_lamps; /* the floor shows the scene that counts those that are lit */
    int tile_time;
    int phases; /* pictures of each scene, one for each frame of its animated tiles */
    LIST_OF(PixelActor) actors;
    int ball; /* a sprite, or NONE */
    Colours part_colours;
    PixelPanel panel;
};

/* The tile that a letter of a map stands for, or NONE. */
static inline int pixel_legend_tile(const PixelLayer *layer, char letter)
{
    for (int i = 0; i < layer->legend.count; i++) {
        const char *name = layer->legend.items[i].name;
        if (name[0] == letter && name[1] == '\0') {
            return layer->legend.items[i].tile;
        }
    }
    return NONE;
}

static inline int pixel_floor_pictures(const PixelArt *art)
{
    return art->phases * (art->scene_lamps.count + 1);
}

/* Whether the layer needs a region mask, or can be painted straight on to the floor. */
static inline bool pixel_layer_confined(const PixelLayer *layer)
{
    return layer->within.count > 0 || layer->ground != GROUND_ALL || layer->dither < 1 ||
           layer->edge.count > 0 || layer->shade.count > 0;
}

static inline bool pixel_art_present(const Table *table) { return table->pixel_art->present; }

#endif

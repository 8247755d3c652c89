/* The whole table's picture, kept up to date tile by tile as lamps fade and parts move. */
#ifndef OUTLANE_VIDEO_COMPOSITE_PICTURE_H
#define OUTLANE_VIDEO_COMPOSITE_PICTURE_H

#include "stage/state.h"
#include "video/composite/blend.h"
#include "video/composite/toys.h"
#include "video/composite/turntable.h"

/* Reads a visible quantity of an element, such as its position, from 0 to 1. */
typedef float Reading(const Element *element, const PhysicsState *physics);

typedef struct Light {
    const Element *element;
    Reading *reading;    /* NULL for a lamp, whose glow is in the scene */
    bool baked_on;       /* it is lit in the base picture, and its patches turn it off */
    bool inverts;        /* its label goes from pale to dark as it lights */
    bool changes_colour; /* its lamp has a Light for each colour that rules give it */
    int colour;          /* among the rules' lamp_colours */
    int level;           /* as last drawn */
    int first_link, end_link;
} Light;

typedef struct MovingPart {
    const Element *element;
    Reading *reading; /* chooses the pose: 0 for the first and 1 for the last */
    Sprite *frames;
    int frame_count;
    /* All its poses at each stage along its slide, and then an empty frame if it hides. */
    int poses, stages;
    Turntable *turntable; /* a disc has this, and only an empty frame */
    int frame;            /* as last drawn */
    int height;
    bool depth_sorted; /* drawn among the balls in each frame, and not into the picture */
    bool slides;       /* its frames show only its rotation; its travel is an offset */
} MovingPart;

/* Puts a light's or a scene's patch, a part or a toy on a tile's list. */
typedef struct TileLink {
    const Patch *patch;
    int owner, tile;
    int next; /* or NONE */
} TileLink;

/* The pixels of a row that show the table, and not the room round it. */
typedef struct TableRow {
    int first, end;
} TableRow;

typedef struct Tile {
    int lights, parts, scenes, toys; /* the first link of each list, or NONE */
    bool scenes_stale;
    bool shows_table, shows_room;
} Tile;

typedef struct Picture {
    Rect area; /* of the table itself */
    /* These and the occlusion are rounded up to whole tiles. Scenes are added to the plain picture
       to give the base, and the rest to that. A table without scenes has no plain one. */
    Surface plain, base, lit;
    /* Holds the surfaces that can be made again from the rest: see picture_take_over. */
    uint16_t *workspace;
    size_t workspace_pixels;
    Occlusion occlusion;
    int columns, rows;
    Tile *tiles;
    TableRow *table_rows; /* the whole width, unless the bake narrows them */
    bool changed;         /* a light or a part has, since whoever reads this cleared it */
    bool *stale;          /* for each tile */
    uint8_t *marks;       /* likewise, for video/composite/dirty_tiles.h */
    uint8_t *max_heights; /* the highest occluder on each tile */
    TileLink *links;
    int link_count, link_capacity;
    LIST_OF(Light) lights;
    LIST_OF(MovingPart) parts;
    int scene_levels[MAX_FLOOR_SCENES]; /* as last drawn */
    ToySprites toys[MAX_TOYS];
    int toy_count;
    const struct SpeciesSprites *species; /* by the table's; NULL if it has no creatures */
    uint32_t creature_clock;              /* as they were last drawn */
    Tint tint;                            /* as last drawn; none falls on the room */
    Arena arena; /* for patches and sprites: its limit also bounds the cost of a frame */
} Picture;

/* With room for the table's lights and parts. Free it even if this fails. */
bool picture_create(Picture *picture, int width, int height, const Table *table);
void picture_free(Picture *picture);
/* Pictures of one table that are shown in turn need only one workspace. This leaves the larger with
   `next`, and `last` cannot be drawn until it takes over again. */
void picture_take_over(Picture *next, Picture *last);
/* Adds a patch to the last light. False if memory runs out. */
bool picture_add_patch(Picture *picture, int column, int row, const Patch *patch);
bool picture_add_scene_patch(Picture *picture, int scene, int column, int row, const Patch *patch);
void picture_add_toy(Picture *picture, ToySprites toy);
/* Adds the last part, once it has its frames, to the lists of the tiles that they touch. */
void picture_place_part(Picture *picture);

/* Call this once the base surface and the occlusion are complete. */
void picture_finish(Picture *picture);

static inline Rect picture_tiles_under(const Picture *picture, Rect area)
{
    return tiles_touched(rect_overlap(area, surface_rect(picture->lit)));
}

/* Marks as stale the tiles on which anything has changed. */
void picture_track_state(Picture *picture, const Table *table, const State *state, bool calm);
/* Recomposes the stale tiles in an area of the lit surface. */
void picture_refresh(Picture *picture, Rect area);

#endif

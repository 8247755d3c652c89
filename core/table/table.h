/* A loaded table. Nothing changes it after table_load. */
#ifndef OUTLANE_TABLE_TABLE_H
#define OUTLANE_TABLE_TABLE_H

#include "base/arena.h"
#include "format/reader.h"
#include "table/element.h"
#include "table/model.h"

#define TABLE_FORMAT 2 /* the latest */
#define MAX_ELEMENTS 8192

/* The sections, in the order in which they are read. One that the file leaves out has its defaults.
 */
typedef struct PhysicsSpec PhysicsSpec; /* "physics": table/physics_spec.h */
typedef struct Art Art;                 /* "art": table/art.h */
typedef struct Theme Theme;             /* "theme": table/theme.h */
typedef struct Species Species;         /* "species": table/species.h */
/* then "elements" */
typedef struct MaskSpec MaskSpec;       /* "mask": table/mask_spec.h */
typedef struct PixelArt PixelArt;       /* "pixel_art": table/pixel_art.h */
typedef struct SoundBank SoundBank;     /* "sound": table/sound_bank.h */
typedef struct DisplaySpec DisplaySpec; /* "display": table/display_spec.h */
typedef struct EffectsSpec EffectsSpec; /* "effects": table/effects_spec.h */
typedef struct Rules Rules;             /* "rules": table/rules.h */

typedef struct Room Room; /* "rooms", which is read before them all: table/rooms.h */
typedef struct TableLevel TableLevel;

/* The colliders, sensors and spatial index that the elements come to. */
typedef struct World World;
typedef struct StateNames StateNames; /* table/state_names.h */

/* An assist: a shot from a flipper that is nearly aimed at a point is turned toward it. */
typedef struct AimSpec {
    int flipper; /* an element */
    Vec2 at;
    float within; /* degrees either way */
} AimSpec;

typedef struct Table {
    int format;     /* which decides the defaults of the physics and the assemblies */
    const char *id; /* stays the same when the table is edited */
    const char *name, *author, *description, *version, *licence;
    /* What scores and progress are stored under. The catalogue changes it if another table has the
       same id, so netplay's peers may disagree on it. */
    uint64_t id_hash;
    bool anonymous;       /* it has neither an id nor a name, so its id_hash identifies nothing */
    uint64_t fingerprint; /* of the values, so that comments and encoding do not count */
    int model;            /* Model */
    Vec2 size;
    float mirror_x; /* the line that "mirror" reflects in: the middle between the flippers */
    NamedColours colours;
    LIST_OF(Room) rooms;
    LIST_OF(TableLevel) levels;

    LIST_OF(Species) species;
    LIST_OF(Element) elements;
    /* Indices of elements, by their slot. */
    LIST_OF(int) devices;
    LIST_OF(int) lamps;
    LIST_OF(AimSpec) aims;

    const PhysicsSpec *physics;
    const Art *art;
    const Theme *theme;
    const MaskSpec *mask;
    const PixelArt *pixel_art;
    const SoundBank *sound;
    const DisplaySpec *display;
    const EffectsSpec *effects;
    const Rules *rules;
    const World *world;
    const StateNames *names;

    Arena arena;
    Box assembly_area; /* what "cabinet" and "lower_playfield" fill: see load/assemblies/area.c */
} Table;

static inline const ModelTraits *table_model(const Table *table)
{
    return &model_traits[table->model];
}

/* The table that a reader is filling. */
static inline Table *reader_table(Reader *reader) { return reader_document(reader); }

/* An element's index, or NONE. */
int table_find(const Table *table, const char *name);

#endif

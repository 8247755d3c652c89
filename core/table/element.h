/* The parts of a table. One description gives a part its collision shape and its look. */
#ifndef OUTLANE_TABLE_ELEMENT_H
#define OUTLANE_TABLE_ELEMENT_H

#include <stdint.h>

#include "base/path.h"
#include "format/field.h"

#define MAX_DEVICES 256
#define MAX_LAMPS 512

/* Each kind: the geometry that it uses; what its Device's position and active flag mean. */
#define PHYSICAL_KINDS(X)                                                                          \
    X(WALL, wall)       /* path, width: a rail if open, a solid block if closed; active: there */  \
    X(POST, post)       /* at, radius */                                                           \
    X(FLIPPER, flipper) /* at, heading, length, radius, bat; position 0 to 1 of its sweep */       \
    X(SLING, sling)     /* path round its posts, the first edge kicking; width of the band */      \
    X(BUMPER, bumper)   /* at, radius */                                                           \
    X(PLUNGER, plunger) /* at: the waiting ball; heading; length of stroke; position 1 pulled */   \
    X(GATE, gate) /* at, width, heading: the way through; position 1 open; active: one-way */      \
    X(ROLLOVER, rollover)       /* at, radius, heading; position 1 pressed */                      \
    X(SENSOR, sensor)           /* at, width, heading: an unseen line across a lane */             \
    X(TARGET, target)           /* at, width, length (its thickness), heading: the way it faces */ \
    X(DROP_TARGET, drop_target) /* as a target; position 1 down; active: standing */               \
    X(SPINNER, spinner)         /* at, width, heading; position in turns, 0 to 1 */                \
    X(SAUCER, saucer)           /* at, radius, heading of its kick; active: holds until fired */   \
    X(CAPTIVE, captive)   /* at, heading, length of its channel; position: distance from at */     \
    X(DRAIN, drain)       /* path: the area that takes the ball */                                 \
    X(RAMP, ramp)         /* path: its centre line; width; heights; a layer of its own */          \
    X(PLATFORM, platform) /* path, height: an upper playfield; a layer of its own */               \
    X(SCOOP, scoop)       /* as a saucer, but the ball goes out of sight */                        \
    X(UPKICKER, upkicker) /* as a saucer, but it lifts the ball to exit */                         \
    X(SUBWAY, subway)     /* at, radius: a hole that leads to exit; active: open */                \
    X(LOCK, lock)         /* at, radius, heading; active: keeps balls, out of play, until fired */ \
    X(KICKBACK, kickback) /* at, radius, heading; active: armed */                                 \
    X(DIVERTER, diverter) /* as a flipper; active: swung */                                        \
    X(MAGNET, magnet)     /* at, radius of its reach; active: pulling */                           \
    X(POPUP, popup)       /* at, radius; position 1 up; active: up */                              \
    X(CREATURE, creature) /* at, or the path that it walks; see physics/creatures.h */             \
    X(SLIDE, slide)       /* motion.period; position 1 out; active: out; see physics/mount.h */    \
    X(ROTO_TARGET, roto_target) /* at, radius, heading, width, faces; position in turns */         \
    X(VARI_TARGET, vari_target) /* as a target; position 1 at the end of its travel */             \
    X(DISC, disc)               /* at, radius, wheel; position in turns; active: driven */         \
    X(ZONE, zone)               /* path: an unseen area */                                         \
    X(MOVER, mover) /* path or radius about at, placed by element_pose; active: moving */

/* Lamps and plastics have no collision: see table/lamp_spec.h. */
#define ELEMENT_KINDS(X) PHYSICAL_KINDS(X) X(LAMP, lamp) X(PLASTIC, plastic)

#define ELEMENT_ENUM(NAME, name) ELEMENT_##NAME,
typedef enum ElementType { ELEMENT_KINDS(ELEMENT_ENUM) ELEMENT_TYPE_COUNT } ElementType;

typedef enum Side { SIDE_LEFT, SIDE_RIGHT } Side;

typedef struct Look Look;         /* an element's "look": table/theme.h */
typedef struct LampSpec LampSpec; /* what a lamp or plastic adds: table/lamp_spec.h */

typedef struct RotoFace {
    const char *label;
    Colour colour; /* 0 for the usual one */
} RotoFace;

typedef struct Element {
    int type;         /* ElementType */
    const char *name; /* "" if it has none */
    Place place;
    int layer;        /* the ramp or platform that it stands on; NONE for the floor */
    int material;     /* in PhysicsSpec */
    const Look *look; /* NULL for the default look of its kind and material */
    const LampSpec *lamp_spec;
    int slot;    /* in PhysicsState.devices, or among the lamps; NONE if it never changes */
    bool active; /* when a game starts */

    Vec2 at;
    float heading;
    float radius, width, length, height;
    Path path;

    struct {
        int side; /* Side: the button that drives a flipper */
        float tip_radius;
        float sweep;    /* degrees from heading, clockwise if positive */
        float strength; /* multiplies the model's torque or speed */
    } bat;
    struct {
        Vec2 to;      /* where `at` slides to and back from */
        float turn;   /* degrees clockwise about `at` and back; ±360 keeps turning */
        float period; /* seconds for position to go from 0 to 1 */
    } motion;
    struct {
        bool slides, hides;
        int slide;  /* the element that carries it, if it slides */
        Vec2 shift; /* from `at`, when that is right out */
    } mount;
    struct {
        float rate;              /* a roto-target's faces a second, or a disc's turns a minute */
        float spin_up, run_down; /* seconds */
        float friction;
    } wheel;
    LIST_OF(RotoFace) faces;
    float travel; /* of a vari-target */
    struct {
        int species;            /* as each ball begins */
        bool once;              /* it goes along its path once when it is fired */
        float phase, stagger;   /* shares of its trip; phase includes its copy's stagger */
        uint32_t trip_steps;    /* round its path, or there and back */
        const float *distances; /* along its path, to each point and then to the end */
    } creature;
    LIST_OF(float) heights; /* a ramp's, evenly spaced from its entrance to its end */
    float speed;            /* of a kick or a full plunge, in units a second */
    float delay;            /* seconds for which it holds a ball, or stays dead */
    int exit;               /* the element that a ball is passed on to */
    float scatter;          /* degrees by which a kick may stray either way */
    float catch_speed;      /* a faster ball rolls over a hole */
    float pull;             /* a magnet's, in units a second squared */
    int capacity;           /* of a lock, whose balls line up behind `at`; a vari-target's steps */
} Element;

extern const NameSpace element_names;

/* What a table writes as its "type". */
const char *element_type_name(int type);

#endif

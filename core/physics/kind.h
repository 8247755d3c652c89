/* What makes a kind of element: its format, its shapes and its behaviour. See kinds/. */
#ifndef OUTLANE_PHYSICS_KIND_H
#define OUTLANE_PHYSICS_KIND_H

#include "physics/builder.h"
#include "physics/hulls.h"
#include "physics/step.h"

#define BIT(number) (1U << (number))
#define SWITCH_COMMANDS (BIT(COMMAND_ACTIVATE) | BIT(COMMAND_DEACTIVATE))
#define ALL_COMMANDS (SWITCH_COMMANDS | BIT(COMMAND_FIRE))

/* How a ball passed a sensor in one sweep. */
typedef struct Passage {
    const Sensor *sensor;
    bool forward;        /* across a line */
    bool was_in, now_in; /* for a disc; both false if the ball only clipped it */
} Passage;

/* Any hook may be NULL. Each takes the element's index. */
typedef struct Kind {
    uint32_t events, commands; /* as element_events and element_commands */
    bool scenery;              /* a device only if it is named or starts inactive */
    bool obeys_again;          /* it is told to activate even if it is active already */
    int material;              /* BaseMaterial, unless the table names another */
    int most; /* the limit in one table, for kinds that cost time in every step; else 0 */
    KindTraits traits;
    /* Checks its references, and prepares whatever is not a collider or a sensor. */
    bool (*prepare)(Builder *builder);
    void (*build)(Builder *builder);
    /* Sets up a device, which arrives zeroed except for `active`. */
    void (*reset)(Device *device);
    /* The same, for a kind that needs to know more. */
    void (*begin)(const Table *table, const Element *element, Device *device);
    /* Once a frame, before the balls move. */
    void (*tick)(const Step *step, int element);
    /* Likewise, but only while its device has a position or a speed. */
    void (*settle)(const Step *step, int element);
    /* Advances by step->seconds. False if it was still, and will be until the next frame unless a
           ball or a jolt moves it. */
    bool (*move)(const Step *step, int element);
    /* For a moving collider: fills in the contact with a ball there; across a gap, its normal and
     * depth. */
    void (*touch)(const Table *table, const Element *element, const Device *device, Vec2 at,
                  Contact *contact);
    /* For a moving collider: visits its shapes. `hull` arrives complete but for its geometry. */
    void (*outline)(const Table *table, const Element *element, float position, Hull hull,
                    HullVisitor *visit, void *context);
    /* Called after the part's last move pinned a ball and was undone. */
    void (*stalled)(Device *device);
    /* After a ball has bounced off it, having come at that speed along the normal. */
    void (*struck)(const Step *step, Ball *ball, const Contact *contact, float speed);
    void (*sensed)(const Step *step, Ball *ball, Passage passage);
    /* After active has been set, or for COMMAND_FIRE. */
    void (*obey)(const Step *step, int element, Command command);
    /* What rules read as its value. */
    int (*value)(const Element *element, const Device *device);
    /* For the action `turn`. */
    void (*turn)(const Element *element, Device *device, int to);
} Kind;

#define DECLARE_KIND(NAME, name) extern const Kind name##_kind;
PHYSICAL_KINDS(DECLARE_KIND)

extern const Kind *const kinds[ELEMENT_TYPE_COUNT];

static inline const Kind *step_kind(const Step *step, int element)
{
    return kinds[step_element(step, element)->type];
}

#endif

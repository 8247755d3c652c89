/* What the kinds of element share: field declarations, defaults and simple motions. */
#ifndef OUTLANE_PHYSICS_KINDS_COMMON_H
#define OUTLANE_PHYSICS_KINDS_COMMON_H

#include "base/maths.h"
#include "physics/kind.h"

#define LARGEST_PART 2000

#define AT_FIELD(help)                                                                             \
    {                                                                                              \
        "at", FIELD_POINT, offsetof(Element, at), help, .required = true                           \
    }
#define PATH_FIELD(help)                                                                           \
    {                                                                                              \
        "path", FIELD_PATH, offsetof(Element, path), help, .required = true                        \
    }
#define HEADING_FIELD(usual, help)                                                                 \
    {                                                                                              \
        "heading", FIELD_HEADING, offsetof(Element, heading), help, .fallback = (usual)            \
    }
#define NUMBER_FIELD(key, member, usual, least, most, help)                                        \
    {                                                                                              \
        key, FIELD_NUMBER, offsetof(Element, member), help, .fallback = (usual), .min = (least),   \
                                                            .max = (most)                          \
    }
/* For a number whose default the kind's finish hook may change. */
#define VARYING_FIELD(key, member, usual, least, most, help)                                       \
    {                                                                                              \
        key, FIELD_NUMBER, offsetof(Element, member), help, .varies = true, .fallback = (usual),   \
                                                            .min = (least), .max = (most)          \
    }
#define SIZE_FIELD(key, usual, help) NUMBER_FIELD(#key, key, usual, 0.25, LARGEST_PART, help)
#define SPEED_FIELD(key, usual, help) NUMBER_FIELD(#key, key, usual, 0, 10000, help)
#define EXIT_FIELD(help)                                                                           \
    {                                                                                              \
        "exit", FIELD_REFERENCE, offsetof(Element, exit), help, .names = &element_names            \
    }

/* A begin hook for a kind that starts switched off unless the table says otherwise. */
void begin_inactive(Reader *reader, const Node *node, void *out);
/* The finish hook of every kind, or the start of it: scales default sizes and speeds to the ball,
   and supplies the material. */
bool finish_part(Reader *reader, const Node *node, void *out);
/* Checks that a path has something to draw, and puts the element at its centre. */
bool finish_outlined_part(Reader *reader, const Node *node, void *out);

/* The element that `exit` names, or NULL. */
const Element *builder_exit(const Builder *builder);

/* Moves a device's position toward a goal, at one whole stroke in stroke_time seconds. */
void device_ease(Device *device, float goal, float seconds, float stroke_time);
/* Settles a part that is knocked to position 1 and springs back. */
void device_spring_back(const Step *step, int element);
/* A reset for parts that block the ball while they are active. */
void device_start_engaged(Device *device);
/* Makes such a part solid if it is active, but not before every ball is out of its way. */
void device_engage_when_clear(const Step *step, int element);
/* device_engage_when_clear, with the signature of an obey hook. */
void device_engage_on_command(const Step *step, int element, Command command);
/* A struck hook that reports any firm hit. */
void device_report_hit(const Step *step, Ball *ball, const Contact *contact, float speed);

#endif

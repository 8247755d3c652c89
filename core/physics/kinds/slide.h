/* What a kind needs so that its elements can ride a slide and be hidden: see physics/mount.h. */
#ifndef OUTLANE_PHYSICS_KINDS_SLIDE_H
#define OUTLANE_PHYSICS_KINDS_SLIDE_H

#include "physics/kind.h"

#define MOUNT_FIELDS                                                                               \
    {"slide", FIELD_REFERENCE, offsetof(Element, mount.slide), "The slide that carries it.",       \
     .names = &element_names},                                                                     \
        {"shift",     FIELD_PAIR, offsetof(Element, mount.shift), "How far its slide takes it.",   \
         .min = -300, .max = 300},                                                                 \
    {                                                                                              \
        "hides", FIELD_FLAG, offsetof(Element, mount.hides), "It is gone while it is not active."  \
    }

/* For the kind's finish and prepare hooks. */
bool finish_mount(Reader *reader, const Node *node, Element *part);
bool prepare_mount(Builder *builder);
/* Adds a moving collider that bounds this thick line, wherever the element's slide takes it. */
void build_mounted_bounds(Builder *builder, Vec2 a, Vec2 b, float radius);

#endif

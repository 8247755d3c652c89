/* What each kind of element uses to add its colliders and sensors to the World. */
#ifndef OUTLANE_PHYSICS_BUILDER_H
#define OUTLANE_PHYSICS_BUILDER_H

#include "physics/world.h"

/* Every element is built twice: once to count its pieces and once to store them. */
typedef struct Builder {
    Reader *reader;
    const Table *table;
    World *world;
    int index; /* of the element being built */
    const Element *element;
    /* Applied to the pieces added next. They start as the element's layer, COLLIDER_FIXED and 0. */
    int layer;
    ColliderKind kind;
    int part;
} Builder;

void build_edge(Builder *builder, Vec2 a, Vec2 b, float radius);
/* Adds a collider for each edge, with `glide` set where the edges follow a curve. */
void build_path(Builder *builder, const Path *path, float radius);
void build_sensor_line(Builder *builder, Vec2 a, Vec2 b);
/* A line across a heading, which a ball with that heading crosses forward. */
void build_sensor_across(Builder *builder, Vec2 at, Vec2 forward, float width);
void build_sensor_disc(Builder *builder, Vec2 at, float radius);
/* The sensor that the element's own centre and radius describe. */
void build_own_disc(Builder *builder);

#endif

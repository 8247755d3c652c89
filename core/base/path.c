/* Measuring flattened paths. */
#include "base/path.h"

#include <float.h>

int path_point_count(const Path *path)
{
    int points = 0;
    for (int i = 0; i < path->count; i++) {
        points += path->contours[i].count;
    }
    return points;
}

bool path_contains(const Path *path, Vec2 p)
{
    if (!box_holds(path->bounds, p)) {
        return false;
    }
    int winding = 0;
    for (int c = 0; c < path->count; c++) {
        const Contour *contour = &path->contours[c];
        for (int i = 0; i < contour->count; i++) {
            Vec2 a = contour->points[i];
            Vec2 b = contour_edge_end(contour, i);
            if ((a.y <= p.y) != (b.y <= p.y)) {
                float side = vec_cross(vec_sub(b, a), vec_sub(p, a));
                winding += b.y > a.y ? side > 0 : -(side < 0);
            }
        }
    }
    return winding != 0;
}

float path_distance(const Path *path, Vec2 p)
{
    float nearest = FLT_MAX;
    for (int c = 0; c < path->count; c++) {
        const Contour *contour = &path->contours[c];
        for (int i = 0; i < contour_edges(contour); i++) {
            Vec2 away =
                vec_sub(p, vec_nearest_on(p, contour->points[i], contour_edge_end(contour, i)));
            nearest = minf(nearest, vec_dot(away, away));
        }
    }
    return sqrtf(nearest);
}

float contour_length(const Contour *contour)
{
    float length = 0;
    for (int i = 0; i < contour_edges(contour); i++) {
        length += vec_distance(contour->points[i], contour_edge_end(contour, i));
    }
    return length;
}

Vec2 contour_at(const Contour *contour, float distance, Vec2 *direction)
{
    Vec2 at = contour->points[0];
    Vec2 along = vec(1, 0);
    distance = maxf(distance, 0);
    for (int i = 0; i < contour_edges(contour) && distance >= 0; i++) {
        Vec2 span = vec_sub(contour_edge_end(contour, i), contour->points[i]);
        float length = vec_length(span);
        along = vec_unit(span);
        at = vec_along(contour->points[i], along, minf(distance, length));
        distance -= length;
    }
    if (direction) {
        *direction = along;
    }
    return at;
}

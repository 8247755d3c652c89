/* Where a moving part is for each position of its device. */
#include "physics/pose.h"

#include "base/maths.h"

static Transform pose_turned(Vec2 centre, float degrees)
{
    Transform turn = transform_place(vec(0, 0), degrees, 1);
    turn.origin = vec_sub(centre, transform_vector(turn, centre));
    return turn;
}

static bool revolves(const Element *mover) { return fabsf(mover->motion.turn) >= 360; }

static Transform mover_pose(const Element *mover, float position)
{
    /* There and back, slowing at each end as a crank does. */
    float share = (1 - cos_deg(360 * position)) / 2;
    Transform pose =
        pose_turned(mover->at, mover->motion.turn * (revolves(mover) ? position : share));
    pose.origin = vec_along(pose.origin, vec_sub(mover->motion.to, mover->at), share);
    return pose;
}

Vec2 mover_velocity(const Element *mover, float position, Vec2 arm)
{
    float crank = PI * sin_deg(360 * position);
    float turning = mover->motion.turn * RADIANS_PER_DEGREE * (revolves(mover) ? 1 : crank);
    return vec_along(vec_scale(vec_right(arm), turning), vec_sub(mover->motion.to, mover->at),
                     crank);
}

Transform element_pose(const Element *element, float position)
{
    Transform pose = TRANSFORM_IDENTITY;
    if (element->type == ELEMENT_FLIPPER || element->type == ELEMENT_DIVERTER) {
        pose = pose_turned(element->at, element->bat.sweep * position);
    } else if (element->type == ELEMENT_CAPTIVE) {
        pose.origin = vec_scale(heading_vector(element->heading), position);
    } else if (element->type == ELEMENT_VARI_TARGET) {
        pose.origin = vec_scale(heading_vector(element->heading), -element->travel * position);
    } else if (element->type == ELEMENT_MOVER) {
        pose = mover_pose(element, position);
    }
    return pose;
}

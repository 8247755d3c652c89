/* Turns a shot that was nearly right, so that a narrow lane has a window that a person can hit.
 *
 * A shot that is off by a share s of the assist's range ends up off by s cubed. So a later flip
 * still goes further across, and a shot at the edge of the range is not touched.
 */
#include "physics/aim_assist.h"

#include "base/maths.h"
#include "physics/mount.h"

/* A ball counts as just flipped if it is within this many bat lengths of the pivot, and is leaving
   faster than this many bat lengths a second. */
#define FLIPPED_REACH 2.0f
#define FLIPPED_SPEED 12.0f

static bool was_flipped(const Step *step, const Element *flipper, const Ball *ball)
{
    Vec2 pivot = vec_add(flipper->at, mount_shift(step->table, step->physics, flipper));
    float face =
        flipper->heading + flipper->bat.sweep / 2 + (flipper->bat.sweep < 0 ? -90.0f : 90.0f);
    return ball->status == BALL_FREE && ball->layer == flipper->layer &&
           vec_distance(ball->at, pivot) < FLIPPED_REACH * flipper->length &&
           vec_dot(ball->velocity, heading_vector(face)) > FLIPPED_SPEED * flipper->length;
}

/* Degrees clockwise. Of two points in range, it follows the one that is nearer to the shot. */
static float correction(const Table *table, int flipper, const Ball *ball)
{
    float nearest = 1;
    float turn = 0;
    for (const AimSpec *aim = table->aims.items; aim < table->aims.items + table->aims.count;
         aim++) {
        Vec2 wanted = vec_sub(aim->at, ball->at);
        float error = atan2_deg(vec_cross(ball->velocity, wanted), vec_dot(ball->velocity, wanted));
        float share = fabsf(error) / aim->within;
        if (aim->flipper == flipper && share < nearest) {
            nearest = share;
            turn = error * (1 - share * share);
        }
    }
    return turn;
}

void aim_assist(const Step *step, int flipper)
{
    Ball *balls = step->physics->balls;
    for (Ball *ball = balls; ball < balls + MAX_BALLS && step->table->aims.count > 0; ball++) {
        float turn = was_flipped(step, step_element(step, flipper), ball)
                         ? correction(step->table, flipper, ball)
                         : 0;
        if (turn != 0) {
            ball->velocity = vec_turn(ball->velocity, turn);
        }
    }
}

static bool finish_aim(Reader *reader, const Node *node, void *out)
{
    const Table *table = reader_table(reader);
    int flipper = ((const AimSpec *)out)->flipper;
    if (table_model(table)->whole_pixels) {
        return reader_error(reader, node->place, "expected no \"aim_assist\" on a mask table");
    }
    return flipper == NONE || table->elements.items[flipper].type == ELEMENT_FLIPPER ||
           reader_error(reader, reader_place(node, "flipper"), "expected the name of a flipper");
}

static const Field aim_fields[] = {
    {"flipper", FIELD_REFERENCE, offsetof(AimSpec, flipper), "The flipper whose shots it turns.",
     .required = true, .names = &element_names},
    {"at", FIELD_POINT, offsetof(AimSpec, at), "The point that a perfect shot sets out toward.",
     .required = true},
    {"within", FIELD_NUMBER, offsetof(AimSpec, within),
     "Degrees either way within which a shot is turned, by at most 0.39 times this.", .fallback = 6,
     .min = 1, .max = 15},
    {NULL},
};

const Record aim_record = {
    "aim", "A point toward which one flipper's near misses are turned. Not for the mask model.",
    sizeof(AimSpec), aim_fields, .finish = finish_aim};

/* Flippers, diverters, movers and the plunger: the parts that swing and slide. */
#include "video/builders/builder.h"

#include "base/maths.h"

#define FLIPPER_HEIGHT 18.0f
#define FLIPPER_RUBBER_TOP 15.0f
#define MOST_MOVER_POINTS 256
/* Room round a mover for art that stands by itself. */
#define MOVER_MARGIN 20.0f
#define ROD_HEIGHT 12.0f

static Shape posed_bat(const Element *bat, float position)
{
    Shape shape = bat_shape(bat, 0);
    shape.to = transform_point(element_pose(bat, position), shape.to);
    return shape;
}

static void move_flipper(const MeshContext *mesh, const PaintedPart *subject, float position)
{
    const Element *flipper = subject->element;
    Shape bat = posed_bat(flipper, position);
    float rubber = RUBBER_SHARE * flipper->radius;
    Solid body = body_of(subject, FINISH_PLASTIC, IVORY);

    mesh_round_capsule(mesh, bat, profile_side(-rubber, FLIPPER_RUBBER_TOP, FLIPPER_HEIGHT), body);
    mesh_round_capsule(mesh, bat,
                       PROFILE({0, 2}, {0, FLIPPER_RUBBER_TOP - 2},
                               {-0.3f * rubber, FLIPPER_RUBBER_TOP - 0.5f},
                               {-rubber, FLIPPER_RUBBER_TOP}),
                       (Solid){FINISH_RUBBER, trim_of(subject, accent_of(subject))});
    PaintContext top = sheet_begin(mesh, shape_box_around(bat), FLIPPER_HEIGHT);
    paint_bat(context_moved(top, element_pose(flipper, position)), subject);
    sheet_finish(mesh, top, FLIPPER_HEIGHT, 0);
}

const Builder flipper_builder = {.move = move_flipper};

static void move_diverter(const MeshContext *mesh, const PaintedPart *subject, float position)
{
    Shape blade = posed_bat(subject->element, position);
    mesh_round_capsule(mesh, blade, profile_side(0, 1, BAT_HEIGHT),
                       body_of(subject, FINISH_CHROME, 0));
    PaintContext top = sheet_begin(mesh, box_grow(shape_box_around(blade), 4), BAT_HEIGHT);
    diverter_painter.move(top, subject, position);
    sheet_finish(mesh, top, BAT_HEIGHT, 0);
}

const Builder diverter_builder = {.move = move_diverter};

static void build_mover_sides(const MeshContext *mesh, const PaintedPart *subject, Transform pose)
{
    const Element *mover = subject->element;
    Solid body = body_of(subject, FINISH_PLASTIC, 0);
    if (mover->path.count == 0) {
        mesh_lathe(mesh, transform_point(pose, mover->at),
                   profile_side(mover->radius, 0, STANDING_HEIGHT), body);
    }
    for (int i = 0; i < mover->path.count && mesh->bake->budget > 0; i++) {
        const Contour *contour = &mover->path.contours[i];
        Vec2 points[MOST_MOVER_POINTS];
        int count = mini(contour->count, MOST_MOVER_POINTS);
        for (int point = 0; point < count; point++) {
            points[point] = transform_point(pose, contour->points[point * contour->count / count]);
        }
        float out = contour->closed ? mover->width / 2 : maxf(mover->width, 3) / 2;
        mesh_round_points(mesh, (Contour){points, NULL, count, contour->closed},
                          profile_side(out, 0, STANDING_HEIGHT), body);
    }
}

/* The reading is how far it has gone, or for one that revolves, its position itself. */
static void move_mover(const MeshContext *mesh, const PaintedPart *subject, float reading)
{
    const Element *mover = subject->element;
    float cosine = 1 - 2 * reading;
    float position = fabsf(mover->motion.turn) >= 360
                         ? reading
                         : atan2_deg(sqrtf(maxf(1 - cosine * cosine, 0)), cosine) / 360;
    Transform pose = element_pose(mover, position);
    Vec2 slide = vec_sub(transform_point(pose, mover->at), mover->at);
    build_mover_sides(mesh, subject, pose);
    bool bare_art = subject->look.style == STYLE_PLAIN;
    Box box = box_grow(element_box(mover), bare_art ? MOVER_MARGIN : 2);
    box = (Box){vec_add(box.min, slide), vec_add(box.max, slide)};
    PaintContext top = sheet_begin(mesh, box, STANDING_HEIGHT);
    mover_painter.move(context_moved(top, transform_place(slide, 0, 1)), subject, reading);
    sheet_finish(mesh, top, STANDING_HEIGHT, 0);
}

const Builder mover_builder = {.move = move_mover};

/* A box round the rod and its housing, which lie behind the waiting ball. */
static Box rod_box(const PaintedPart *subject)
{
    const Element *plunger = subject->element;
    Vec2 end = vec_along(plunger->at, heading_vector(plunger->heading),
                         -(plunger->length + subject->ball + 40));
    return box_join(box_around(plunger->at, subject->ball), box_around(end, subject->ball));
}

static void build_housing(const MeshContext *mesh, const PaintedPart *subject)
{
    PaintContext top = sheet_begin(mesh, rod_box(subject), ROD_HEIGHT + 4);
    plunger_painter.roof(top, subject);
    sheet_finish(mesh, top, ROD_HEIGHT + 4, 0);
}

static void move_plunger(const MeshContext *mesh, const PaintedPart *subject, float pull)
{
    PaintContext top = sheet_begin(mesh, rod_box(subject), ROD_HEIGHT);
    plunger_painter.move(top, subject, pull);
    sheet_finish(mesh, top, ROD_HEIGHT, 0);
}

const Builder plunger_builder = {build_housing, move_plunger};

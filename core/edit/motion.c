/* Carries a motion of the table's plane into an entry's own coordinates, and applies it there. */
#include "edit/motion.h"

#include "base/maths.h"
#include "edit/path_text.h"
#include "edit/schema_walk.h"
#include "edit/values.h"
#include "table/lamp_spec.h"

/* A motion in one entry's coordinates. */
typedef struct Mover {
    const Document *document;
    Change *change;
    Transform transform;
    bool slides; /* it is only `shift`, which the opposite slide undoes exactly */
    Exact shift;
    bool flips;
    double turn; /* in degrees, after any flip */
} Mover;

Transform transform_invert(Transform transform)
{
    Transform inverse = {{transform.x.x, transform.y.x}, {transform.x.y, transform.y.y}};
    inverse.origin = transform_vector(inverse, vec_scale(transform.origin, -1));
    return inverse;
}

static double within_a_turn(double degrees) { return degrees - 360 * floor(degrees / 360); }

double heading_to_write(Transform transform, float heading)
{
    Vec2 own = transform_vector(transform_invert(transform), heading_vector(heading));
    return within_a_turn(round_fine((double)vector_heading(own)));
}

static Exact moved(const Mover *mover, Exact point)
{
    return mover->slides ? (Exact){point.x + mover->shift.x, point.y + mover->shift.y}
                         : exact_rounded(transform_point(mover->transform, exact_to_vec(point)));
}

static Exact pair_of(const Node *pair)
{
    bool is_pair = pair && pair->count == 2;
    return is_pair ? (Exact){number_of(pair->first, 0), number_of(pair->first->next, 0)}
                   : (Exact){0, 0};
}

static void move_pair(const Mover *mover, const Node *pair)
{
    if (pair && pair->first && pair->first->type != NODE_LIST) {
        Exact to = moved(mover, pair_of(pair));
        pair_set(pair, to.x, to.y, mover->change);
    }
}

static bool is_origin(Exact point) { return round_fine(point.x) == 0 && round_fine(point.y) == 0; }

/* For a point that is [0, 0] when left out. It is left out again when it returns there. */
static void move_origin(const Mover *mover, const Node *object, const char *key)
{
    const Node *member = node_member(object, key);
    Exact from = pair_of(member);
    Exact to = moved(mover, from);
    if (!is_origin(to)) {
        member_set_pair(mover->document, object, key, to.x, to.y, mover->change);
    } else if (mover->slides && member && !member->next && !is_origin(from)) {
        values_remove(mover->document, &member, 1, mover->change);
    } else if (member) {
        pair_set(member, 0, 0, mover->change);
    }
}

/* An angle that is written as negative stays so. */
static void turn_angle(const Mover *mover, const Node *object, const char *key, double usual)
{
    double old = number_of(node_member(object, key), usual);
    double angle = within_a_turn(round_fine(mover->turn + (mover->flips ? -old : old)));
    if (fabs(angle - within_a_turn(old)) > 1e-6) {
        member_set_number(mover->document, object, key, old < 0 && angle > 0 ? angle - 360 : angle,
                          mover->change);
    }
}

static void negate(const Mover *mover, const Node *object, const char *key, double usual)
{
    double old = number_of(node_member(object, key), usual);
    if (old != 0) {
        member_set_number(mover->document, object, key, -old, mover->change);
    }
}

static void move_path(const Mover *mover, const Node *node)
{
    PathText path = path_text_read(mover->document, node, mover->change);
    for (int i = 0; i < path.count; i++) {
        Segment *segment = &path.items[i];
        double *arguments = segment->arguments;
        for (int point = 0; point < segment->point_count; point++) {
            segment->points[point] = moved(mover, segment->points[point]);
        }
        if (segment_command(segment) == 'a' && mover->flips) {
            arguments[ARC_SWEEP] = 1 - arguments[ARC_SWEEP];
        }
        if (segment_command(segment) == 'a' && !mover->slides && arguments[0] != arguments[1]) {
            arguments[ARC_TILT] = mover->turn + (mover->flips ? -1 : 1) * arguments[ARC_TILT];
        }
    }
    path_text_write(mover->document, path, mover->change);
}

/* Art that is printed on a path has the path's coordinates. A flip takes it across unreversed. */
static void move_art(const Mover *mover, const Node *art)
{
    const Node *item = art && art->type == NODE_LIST ? art->first : art;
    for (; item && item->type == NODE_OBJECT; item = item == art ? NULL : item->next) {
        const Node *clip = node_member(item, "clip");
        move_origin(mover, item, "at");
        if (!mover->slides && !mover->flips) {
            turn_angle(mover, item, "turn", 0);
        }
        if (clip && clip->text) {
            move_path(mover, clip);
        }
    }
}

/* For a pair that is a direction and a length, and not a place. */
static void turn_step(const Mover *mover, const Node *step)
{
    if (step && !mover->slides) {
        Exact to = exact_rounded(transform_vector(mover->transform, exact_to_vec(pair_of(step))));
        pair_set(step, to.x, to.y, mover->change);
    }
}

static void move_repeat(const Mover *mover, const Node *repeat)
{
    turn_step(mover, node_member(repeat, "step"));
    if (number_of(node_member(repeat, "turn"), 0) != 0) {
        move_origin(mover, repeat, "about");
    }
    if (mover->flips) {
        negate(mover, repeat, "turn", 0);
    }
}

static void flip_handedness(const Mover *mover, const Node *node, const Element *part)
{
    if (part->type == ELEMENT_FLIPPER) {
        bool right = text_same(member_text(node, "side"), "right");
        member_set(mover->document, node, "side", right ? "\"left\"" : "\"right\"", mover->change);
    } else if (part->type == ELEMENT_DIVERTER) {
        negate(mover, node, "sweep", schema_part_field(part->type, "sweep")->fallback);
    } else if (part->type == ELEMENT_MOVER) {
        negate(mover, node, "turn", 0);
    } else if (part->type == ELEMENT_DISC) {
        negate(mover, node, "rpm", schema_part_field(part->type, "rpm")->fallback);
    }
}

static void move_part(const Mover *mover, const Instance *entry)
{
    const Node *node = entry->node;
    const Element *part = document_part(mover->document, entry->first);
    const Node *screws = node_member(node, "screws");
    move_pair(mover, node_member(node, "at"));
    move_pair(mover, node_member(node, "to"));
    turn_step(mover, node_member(node, "shift"));
    move_pair(mover, screws); /* one bare point is a list of one */
    for (const Node *screw = screws ? screws->first : NULL; screw; screw = screw->next) {
        move_pair(mover, screw);
    }
    if (part->path.count > 0) {
        move_path(mover, node_member(node, "path"));
        move_art(mover, node_member(node, "art"));
        move_art(mover, node_member(node_member(node, "look"), "art"));
    }
    bool is_plain_disc = part->type == ELEMENT_LAMP && part->lamp_spec->shape == LAMP_ROUND &&
                         !node_member(node, "heading");
    if (!mover->slides && schema_part_field(part->type, "heading") && !is_plain_disc) {
        turn_angle(mover, node, "heading", heading_to_write(entry->transform, part->heading));
    }
    if (mover->flips) {
        flip_handedness(mover, node, part);
    }
}

static bool is_group(const Instance *entry)
{
    return node_member(entry->node, "elements") || node_member(entry->node, "group");
}

static void move_entry(const Document *document, const Instance *entry, Transform motion,
                       Change *change)
{
    Transform frame = document_frame(document, entry);
    Transform inverse = transform_invert(frame);
    Transform own = transform_nest(inverse, transform_nest(motion, frame));
    Mover mover = {document,
                   change,
                   own,
                   .slides = motion.x.x == 1 && motion.y.y == 1 && motion.x.y == 0,
                   .shift = exact_rounded(transform_vector(inverse, motion.origin)),
                   .flips = transform_mirrors(own),
                   .turn = round_fine((double)vector_heading(vec_scale(own.y, -1)))};
    move_repeat(&mover, node_member(entry->node, "repeat"));
    if (!is_group(entry)) {
        move_part(&mover, entry);
        return;
    }
    const Node *at = node_member(entry->node, "at");
    if (at) {
        move_pair(&mover, at);
    } else {
        move_origin(&mover, entry->node, "at");
    }
    if (!mover.slides) {
        turn_angle(&mover, entry->node, "rotate", 0);
    }
}

void entry_move(const Document *document, const Instance *entry, Vec2 by, Change *change)
{
    move_entry(document, entry, (Transform){{1, 0}, {0, 1}, by}, change);
}

bool entry_is_assembly(const Document *document, const Instance *entry)
{
    const Layout *layout = &document->layout;
    return &layout->instances.items[layout->instance_of[entry->first]] != entry && !is_group(entry);
}

bool refuse_generated(const Instance *assembly, Change *change)
{
    return change_refuse(
        change, "This part belongs to the %s. Change that by its properties.",
        text_same(member_text(assembly->node, "type"), "cabinet") ? "cabinet" : "lower playfield");
}

static const Instance *outermost_selected(const Document *document, Selection selection,
                                          const Instance *entry)
{
    for (const Instance *outer = document_parent(document, entry);
         outer && selection_covers(selection, outer); outer = document_parent(document, outer)) {
        bool is_placed = node_member(outer->node, "at") || node_member(outer->node, "group");
        entry = is_placed ? outer : entry;
    }
    return entry;
}

static bool encloses(const Node *outer, const Node *inner)
{
    return outer->span.start <= inner->span.start && inner->span.end <= outer->span.end;
}

Entries selection_entries(const Document *document, Selection selection, bool groups,
                          Change *change)
{
    Entries entries = {change_take(change, (size_t)selection.count, sizeof(void *))};
    if (!entries.items || !document_check(document, selection, change)) {
        return entries;
    }
    for (int i = 0; i < selection.count; i++) {
        const Instance *entry = document_entry(document, selection.parts[i]);
        entry = groups ? outermost_selected(document, selection, entry) : entry;
        bool wanted = selection_covers(selection, entry);
        for (int known = 0; known < entries.count && wanted; known++) {
            wanted = !encloses(entries.items[known]->node, entry->node) &&
                     !encloses(entry->node, entries.items[known]->node);
        }
        if (wanted) {
            entries.items[entries.count++] = entry;
        }
    }
    if (entries.count == 0) {
        refuse_generated(document_entry(document, selection.parts[0]), change);
    }
    return entries;
}

/* An assembly's parts stay where they are while the rest of a selection moves. */
static void apply_motion(const Document *document, Selection selection, Transform motion,
                         Change *change)
{
    Entries entries = selection_entries(document, selection, !transform_mirrors(motion), change);
    int fixed = 0;
    for (int i = 0; i < entries.count; i++) {
        if (!entry_is_assembly(document, entries.items[i])) {
            move_entry(document, entries.items[i], motion, change);
        } else if (++fixed == entries.count) {
            refuse_generated(entries.items[i], change);
        }
    }
}

void edit_move(const Document *document, Selection selection, Vec2 by, Change *change)
{
    apply_motion(document, selection, (Transform){{1, 0}, {0, 1}, by}, change);
}

void edit_turn(const Document *document, Selection selection, float degrees, Vec2 about,
               Change *change)
{
    Transform motion = transform_place(about, degrees, 1);
    motion.origin = transform_point(motion, vec_scale(about, -1));
    apply_motion(document, selection, motion, change);
}

void edit_flip(const Document *document, Selection selection, float x, Change *change)
{
    apply_motion(document, selection, (Transform){{-1, 0}, {0, 1}, {2 * x, 0}}, change);
}

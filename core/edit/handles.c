/* Lists a part's handles, and turns a drag of one into edits. */
#include "edit/handles.h"

#include "base/maths.h"
#include "edit/motion.h"
#include "edit/path_text.h"
#include "edit/schema_walk.h"
#include "edit/values.h"
#include "table/lamp_spec.h"

#define MOST_SIZE_HANDLES 5
/* How far a heading's handle lies beyond the part. */
#define HEADING_REACH 16.0f
#define SMALLEST_SIZE 1

#define HANDLE_NAME(NAME, name) #name,
const char *handle_kind_name(HandleKind kind)
{
    static const char *const names[] = {HANDLE_KINDS(HANDLE_NAME)};
    return names[kind];
}

static PathText path_of(const Document *document, const Instance *entry, Change *change)
{
    return path_text_read(document, node_member(entry->node, "path"), change);
}

static Vec2 placed(const Instance *entry, Exact point)
{
    return transform_point(entry->transform, exact_to_vec(point));
}

static Vec2 to_own(const Instance *entry, Vec2 point)
{
    return transform_point(transform_invert(entry->transform), point);
}

static void add_path_handles(Handles *handles, const Instance *entry, PathText path)
{
    Vec2 pen = {0};
    for (int i = 0; i < path.count; i++) {
        const Segment *segment = &path.items[i];
        int last = segment->point_count - 1;
        for (int point = 0; point <= last; point++) {
            bool leaves_pen = point == 0 && last > 0 && segment_command(segment) != 's';
            Vec2 end = placed(entry, segment->points[last]);
            handles->items[handles->count++] =
                (Handle){point == last ? HANDLE_POINT : HANDLE_CONTROL,
                         placed(entry, segment->points[point]), leaves_pen ? pen : end, .index = i,
                         .point = point};
            pen = point == last ? end : pen;
        }
    }
}

static void add_height_handles(Handles *handles, const Element *ramp)
{
    const Contour *line = &ramp->path.contours[0];
    float spacing = contour_length(line) / (float)maxi(ramp->heights.count - 1, 1);
    for (int i = 0; i < ramp->heights.count; i++) {
        Vec2 foot = contour_at(line, spacing * (float)i, NULL);
        float height = ramp->heights.items[i];
        handles->items[handles->count++] =
            (Handle){HANDLE_HEIGHT, vec(foot.x, foot.y - height), foot, height, i};
    }
}

/* Whether `length` runs from `at` to a tip, rather than through it. */
static bool has_tip(const Element *part)
{
    return part->type == ELEMENT_FLIPPER || part->type == ELEMENT_DIVERTER ||
           part->type == ELEMENT_CAPTIVE;
}

static void add_size_handles(Handles *handles, const Element *part, const Node *node)
{
    bool is_lamp = part->type == ELEMENT_LAMP;
    bool is_disc = is_lamp ? part->lamp_spec->shape == LAMP_ROUND && !node_member(node, "width")
                           : schema_part_field(part->type, "radius") && !has_tip(part);
    Vec2 ahead = heading_vector(part->heading);
    Vec2 side = vec_right(ahead);
    Handle *out = handles->items;
    if (is_disc) {
        out[handles->count++] = (Handle){HANDLE_RADIUS, vec_along(part->at, side, part->radius),
                                         part->at, part->radius};
    } else if (schema_part_field(part->type, "width")) {
        out[handles->count++] = (Handle){HANDLE_WIDTH, vec_along(part->at, side, part->width / 2),
                                         part->at, part->width};
    }
    if (has_tip(part)) {
        out[handles->count++] = (Handle){HANDLE_LENGTH, vec_along(part->at, ahead, part->length),
                                         part->at, part->length};
    }
    if (schema_part_field(part->type, "heading") && !(is_lamp && is_disc)) {
        float extent = has_tip(part) ? part->length : maxf(part->radius, part->length / 2);
        out[handles->count++] =
            (Handle){HANDLE_HEADING, vec_along(part->at, ahead, extent + HEADING_REACH), part->at,
                     part->heading};
    }
}

Handles part_handles(const Document *document, int part, Change *change)
{
    Handles handles = {0};
    if (!document_check(document, (Selection){&part, 1}, change) ||
        entry_is_assembly(document, document_entry(document, part))) {
        return handles;
    }
    const Instance *entry = document_entry(document, part);
    const Element *element = document_part(document, part);
    PathText path = path_of(document, entry, change);
    int most = 3 * path.count + element->heights.count + MOST_SIZE_HANDLES;
    handles.items = change_take(change, (size_t)most, sizeof(Handle));
    if (!handles.items) {
        return handles;
    }
    /* Heights come first, so that at a ramp's foot the path's point lies on top of its height. */
    if (element->type == ELEMENT_RAMP) {
        add_height_handles(&handles, element);
    }
    add_path_handles(&handles, entry, path);
    if (path.count == 0) {
        add_size_handles(&handles, element, entry->node);
    }
    if (node_member(entry->node, "to")) {
        handles.items[handles.count++] = (Handle){HANDLE_TO, element->motion.to, element->at};
    }
    return handles;
}

static const Handle *find_handle(const Document *document, int part, int handle, Change *change)
{
    Handles handles = part_handles(document, part, change);
    if (handle < 0 || handle >= handles.count) {
        change_refuse(change, "That part has no such handle.");
        return NULL;
    }
    return &handles.items[handle];
}

static const Node *height_node(const Instance *entry, int index)
{
    const Node *heights = node_member(entry->node, "heights");
    return heights->type == NODE_LIST ? node_step(heights, (OutlanePathStep){NULL, index})
                                      : heights;
}

static double round_tenth(float value) { return round((double)value * 10) / 10; }

static void set_size(const Document *document, const Instance *entry, HandleKind kind, float size,
                     Change *change)
{
    const char *key = handle_kind_name(kind);
    const Field *field = schema_part_field(document_part(document, entry->first)->type, key);
    float least = maxf((float)field->min, SMALLEST_SIZE);
    member_set_number(document, entry->node, key,
                      round_tenth(clampf(size, least, (float)field->max)), change);
}

void edit_drag(const Document *document, int part, int handle_index, Vec2 to, Change *change)
{
    const Handle *handle = find_handle(document, part, handle_index, change);
    if (!handle) {
        return;
    }
    const Instance *entry = document_entry(document, part);
    Exact own = exact_rounded(to_own(entry, to));
    Vec2 pull = vec_sub(to, handle->anchor);
    if (handle->kind == HANDLE_POINT || handle->kind == HANDLE_CONTROL) {
        PathText path = path_of(document, entry, change);
        if (path.items) {
            path.items[handle->index].points[handle->point] = own;
        }
        path_text_write(document, path, change);
    } else if (handle->kind == HANDLE_HEIGHT) {
        float most = (float)schema_part_field(ELEMENT_RAMP, "heights")->max;
        number_set(height_node(entry, handle->index), round_tenth(clampf(-pull.y, 0, most)),
                   change);
    } else if (handle->kind == HANDLE_TO) {
        member_set_pair(document, entry->node, "to", own.x, own.y, change);
    } else if (handle->kind == HANDLE_HEADING) {
        member_set_number(document, entry->node, "heading",
                          round(heading_to_write(entry->transform, vector_heading(pull))), change);
    } else {
        float size = vec_length(pull) * (handle->kind == HANDLE_WIDTH ? 2.0f : 1.0f);
        set_size(document, entry, handle->kind, size, change);
    }
}

/* To the line through a segment's start, control points and end, which a curve stays near. */
static float distance_to_segment(const Segment *segment, Vec2 from, Vec2 start, Vec2 point)
{
    float distance = INFINITY;
    for (int i = 0; i < maxi(segment->point_count, 1); i++) {
        Vec2 to = segment->point_count > 0 ? exact_to_vec(segment->points[i]) : start;
        distance = minf(distance, vec_distance(point, vec_nearest_on(point, from, to)));
        from = to;
    }
    return distance;
}

void edit_add_point(const Document *document, int part, Vec2 at, Change *change)
{
    if (part_handles(document, part, change).count == 0) {
        change_refuse(change, "This part has no path of its own.");
        return;
    }
    const Instance *entry = document_entry(document, part);
    PathText path = path_of(document, entry, change);
    Vec2 own = to_own(entry, at);
    Vec2 pen = {0};
    Vec2 start = {0};
    float least = INFINITY;
    int nearest = NONE;
    for (int i = 0; i < path.count; i++) {
        const Segment *segment = &path.items[i];
        bool jumps = segment_command(segment) == 'm';
        float distance = jumps ? INFINITY : distance_to_segment(segment, pen, start, own);
        nearest = distance < least ? i : nearest;
        least = minf(distance, least);
        pen = segment->point_count > 0 ? exact_to_vec(segment->points[segment->point_count - 1])
                                       : start;
        start = jumps ? pen : start;
    }
    if (nearest == NONE) {
        change_refuse(change, "This part has no path of its own.");
    } else {
        path_text_insert(document, path, nearest, exact_rounded(own), change);
    }
}

void edit_remove_point(const Document *document, int part, int handle_index, Change *change)
{
    const Handle *handle = find_handle(document, part, handle_index, change);
    if (!handle) {
        return;
    }
    const Instance *entry = document_entry(document, part);
    PathText path = path_of(document, entry, change);
    if (handle->kind == HANDLE_HEIGHT) {
        const Node *height = height_node(entry, handle->index);
        values_remove(document, &height, 1, change);
    } else if (handle->kind == HANDLE_POINT && path.items) {
        path_text_remove(document, path, handle->index, change);
    } else {
        change_refuse(change, "Only a path's points and a ramp's heights can be removed.");
    }
    Layout after;
    document_preview(document, change, &after);
    if (after.part_count == 0) {
        change_refuse(change, "The part needs that point.");
    }
    layout_free(&after);
}

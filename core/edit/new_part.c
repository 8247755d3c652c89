/* What a new part of each kind is written as. */
#include <string.h>

#include "base/maths.h"
#include "edit/aim.h"
#include "edit/parts.h"
#include "edit/path_text.h"
#include "edit/values.h"
#include "table/physics_spec.h"
#include "table/rooms.h"

/* In millimetres, for a full-sized ball. */
#define RAMP_CLIMB 100.0f
#define RAMP_BEND 40.0f
#define RAMP_ROOM 30.0f /* between its bend and the table's edge */
#define ABOVE_INLANE 39.0f
/* In degrees from straight up. A wider shot is too weak to climb. */
#define WIDEST_AIM 35.0f

/* In a pattern, ' is a quote, <x y> a point beside the chosen one, [<x y>] the same as a pair, and
   (n) a length. `@` is the name of the companion, which is added first. */
typedef struct Template {
    const char *pattern;
    bool is_unnamed;
    const char *companion; /* the type of a part that this one leads to */
    Vec2 companion_at;
} Template;

static const Template templates[ELEMENT_TYPE_COUNT] = {
    [ELEMENT_WALL] = {"'path': 'M<-30 -15> L<30 15>'", true},
    [ELEMENT_POST] = {"'at': [<0 0>]", true},
    [ELEMENT_SLING] = {"'path': 'M<-15 -35> L<15 35> L<-15 20> Z'"},
    [ELEMENT_DRAIN] = {"'path': 'M<-30 0> L<30 0>'"},
    [ELEMENT_GATE] = {"'at': [<0 0>], 'heading': 15"},
    [ELEMENT_PLATFORM] = {"'height': (50), 'path': 'M<-60 -50> L<60 -50> L<60 50> L<-60 50> Z'"},
    [ELEMENT_UPKICKER] = {"'at': [<0 0>], 'exit': '@'", .companion = "platform"},
    [ELEMENT_SUBWAY] = {"'at': [<0 0>], 'exit': '@'", .companion = "scoop", {0, 70}},
    [ELEMENT_MOVER] = {"'at': [<0 0>], 'to': [<60 0>], 'radius': (10), 'period': 3"},
    [ELEMENT_CREATURE] = {"'path': 'M<-40 0> L<40 0>', 'respawn': 5"},
    [ELEMENT_ROTO_TARGET] = {"'at': [<0 0>], 'faces': ['1', '2', '3', '4', '5']"},
    [ELEMENT_ZONE] = {"'path': 'M<-40 -30> L<40 -30> L<40 30> L<-40 30> Z'"},
    [ELEMENT_PLASTIC] = {"'path': 'M<-35 25> L<0 -30> L<35 25> Z'", true},
};

typedef struct Site {
    const Document *document;
    Change *change;
    Vec2 at;
    float scale; /* of default sizes, which shrink with the ball */
    bool is_left;
} Site;

static const char *point_at(const Site *site, Vec2 point, const char *separator)
{
    Exact rounded = exact_rounded(point);
    return change_format(site->change, "%s%s%s", change_number(site->change, rounded.x), separator,
                         change_number(site->change, rounded.y));
}

static const char *whole_point(const Site *site, Vec2 point)
{
    return point_at(site, vec((float)roundi(point.x), (float)roundi(point.y)), " ");
}

static float read_length(const Site *site, const char **pattern)
{
    double value = 0;
    ++*pattern;
    text_read_number(pattern, &value);
    return (float)roundi((float)value * site->scale);
}

static const char *fill_in(const Site *site, const char *pattern, const char *companion)
{
    const char *text = "";
    for (; *pattern; pattern++) {
        const char *piece = (char[]){(char)(*pattern == '\'' ? '"' : *pattern), 0};
        if (*pattern == '<') {
            float x = read_length(site, &pattern);
            float y = read_length(site, &pattern);
            piece = point_at(site, vec_add(site->at, vec(x, y)), pattern[1] == ']' ? ", " : " ");
        } else if (*pattern == '(') {
            piece = change_number(site->change, (double)read_length(site, &pattern));
        } else if (*pattern == '@') {
            piece = companion;
        }
        text = change_format(site->change, "%s%s", text, piece);
    }
    return text;
}

/* Of a shot from the flipper across the table. */
static float shot_heading(const Site *site)
{
    return vector_heading(vec_sub(
        site->at, flipper_below(site->document, site->at, site->is_left ? SIDE_RIGHT : SIDE_LEFT)));
}

/* It faces the flipper, climbs, turns back, and drops the ball into an inlane if its level has one.
 */
static const char *ramp_members(const Site *site)
{
    const Table *table = &site->document->layout.table;
    float bend = RAMP_BEND * site->scale;
    Vec2 ahead = heading_vector(clampf(shot_heading(site), -WIDEST_AIM, WIDEST_AIM));
    Vec2 top = vec_along(site->at, ahead, RAMP_CLIMB * site->scale);
    Box walls = room_box(table, room_of_place(site->document, site->at));
    float room = site->is_left ? top.x - walls.min.x : walls.max.x - top.x;
    bool has_room = room > 2 * bend + RAMP_ROOM * site->scale;
    bool turns_left = site->is_left == has_room;
    Vec2 back = vec_along(top, vec_right(ahead), turns_left ? -2 * bend : 2 * bend);
    Vec2 end = vec_along(back, ahead, -RAMP_CLIMB * site->scale);
    int inlane = table_find(table, turns_left ? "left_inlane" : "right_inlane");
    if (inlane != NONE && table->elements.items[inlane].at.y > end.y + bend &&
        level_at(table, table->elements.items[inlane].at) == level_at(table, site->at)) {
        end = vec_sub(table->elements.items[inlane].at, vec(0, ABOVE_INLANE * site->scale));
    }
    float ease = (end.y - back.y) / 3;
    const char *size = "'width': (56), 'heights': [0, (32), (42), (45), (44), (43), (42), (40)]";
    return change_format(site->change, "%s, \"path\": \"M%s L%s A%d %d 0 0 %d %s C%s %s %s\"",
                         fill_in(site, size, ""), point_at(site, site->at, " "),
                         whole_point(site, top), ceili(bend) + 1, ceili(bend) + 1, !turns_left,
                         whole_point(site, back), whole_point(site, vec_along(back, ahead, -ease)),
                         whole_point(site, vec(end.x, end.y - ease)), whole_point(site, end));
}

/* Targets face the flipper that can hit them, holes kick toward it, and lanes run away from it. */
static const char *heading_member(const Site *site, int type)
{
    bool faces = type == ELEMENT_TARGET || type == ELEMENT_DROP_TARGET || type == ELEMENT_SAUCER ||
                 type == ELEMENT_SCOOP || type == ELEMENT_LOCK || type == ELEMENT_MAGNET ||
                 type == ELEMENT_ROTO_TARGET || type == ELEMENT_VARI_TARGET;
    if (type == ELEMENT_FLIPPER) {
        return site->is_left ? ", \"side\": \"left\"" : ", \"side\": \"right\"";
    }
    int heading = roundi(shot_heading(site)) + (faces ? 180 : 360);
    return faces || type == ELEMENT_CAPTIVE
               ? change_format(site->change, ", \"heading\": %d", heading % 360)
               : "";
}

static int type_called(const char *name)
{
    for (int type = 0; type < ELEMENT_TYPE_COUNT; type++) {
        if (text_same(element_type_name(type), name)) {
            return type;
        }
    }
    return NONE;
}

/* Returns its name. */
static const char *add_part(const Site *site, int type, bool apart, const Node *list)
{
    const Template *template = &templates[type];
    Change *change = site->change;
    const char *companion = "";
    if (template->companion) {
        Site beside = *site;
        beside.at = vec_along(site->at, template->companion_at, site->scale);
        companion = add_part(&beside, type_called(template->companion), apart, list);
    }
    const char *kind = element_type_name(type);
    const char *name =
        fresh_name(site->document, change_format(change, "%s_1", kind), apart, change);
    const char *pattern = template->pattern ? template->pattern : "'at': [<0 0>]";
    const char *entry =
        change_format(change, "{\"type\": \"%s\", %s%s%s}", kind,
                      template->is_unnamed ? "" : change_format(change, "\"name\": \"%s\", ", name),
                      type == ELEMENT_RAMP ? ramp_members(site) : fill_in(site, pattern, companion),
                      heading_member(site, type));
    value_append(site->document, list, entry, change);
    return name;
}

void edit_add(const Document *document, const char *type_name, Vec2 at, Change *change)
{
    const Node *list = node_member(document->root, "elements");
    int type = type_called(type_name);
    if (type == NONE) {
        change_refuse(change, "There is no kind of part called \"%s\".", type_name);
        return;
    }
    if (!document->has_sections || !list || list->type != NODE_LIST) {
        change_refuse(change, "Correct the mistake in the text first.");
        return;
    }
    const Table *table = &document->before_elements.table;
    Site site = {document, change, at, table->physics->size_scale,
                 at.x <= room_centre(table, room_of_place(document, at))};
    add_part(&site, type, false, list);
    /* Its name may have joined a wildcard's set, which then has too few lamps. */
    if (new_error(document, change)) {
        change->edits.count = 0;
        add_part(&site, type, true, list);
        const char *error = new_error(document, change);
        if (error) {
            change_refuse(change, "It cannot be added: %s.", error);
        }
    }
}

/* Picks out places on the table: a frame round each, an arrow at the chief ones, and the rest dim.
 */
#include "video/panels/spotlight.h"

#include <stdlib.h>

#include "table/shot_place.h"

/* In units. */
#define MARGIN 4
#define CORNER 20
#define ARROW 13
#define BOB 5
#define BOB_TICKS 40
/* In ball radii: how high a part is taken to stand. */
#define PART_HEIGHT 2.0f
/* Two spots are joined if one frame takes up at most this much more than they did, or if this much
   of one lies in the other, whose frame would then cross its part. */
#define JOINED_GROWTH 1.1f
#define JOINED_OVERLAP 0.25f

static Rect in_picture(const FieldView *view, Box place, float floor, float top)
{
    const Projection *projection = &view->layout->projection;
    Box box = box_around(project(projection, place.min, floor), 0);
    for (int corner = 0; corner < 8; corner++) {
        Vec2 at =
            vec(corner & 1 ? place.max.x : place.min.x, corner & 2 ? place.max.y : place.min.y);
        box = box_join(box, box_around(project(projection, at, corner & 4 ? top : floor), 0));
    }
    box = box_grow(box, (float)skin_px(view->skin, MARGIN));
    return rect_covering((Box){pixel_held(box.min), pixel_held(box.max)});
}

static float area_of(Rect rect) { return (float)rect.width * (float)rect.height; }

static bool belong_together(Rect a, Rect b, int gap)
{
    bool touch = !rect_empty(rect_overlap(rect_inset(a, -gap, -gap), b));
    return area_of(rect_overlap(a, b)) > JOINED_OVERLAP * minf(area_of(a), area_of(b)) ||
           (touch && area_of(rect_around(a, b)) <= JOINED_GROWTH * (area_of(a) + area_of(b)));
}

void spots_add(Spots *spots, const FieldView *view, const Table *table, Box place, int layer,
               bool pointed)
{
    float floor = physics_layer_height(table, layer, vec_lerp(place.min, place.max, 0.5f));
    float top = floor + (pointed ? PART_HEIGHT * physics_ball_radius(table) : 0);
    Spot spot = {in_picture(view, place, floor, top), pointed};
    for (int i = 0; i < spots->count; i++) {
        const Spot *other = &spots->items[i];
        if (belong_together(spot.area, other->area, skin_px(view->skin, MARGIN))) {
            spot = (Spot){rect_around(spot.area, other->area), spot.pointed || other->pointed};
            spots->items[i] = spots->items[--spots->count];
            i = -1; /* It has grown, and may now reach others. */
        }
    }
    if (spots->count < MAX_SPOTS) {
        spots->items[spots->count++] = spot;
    }
}

void spots_add_shot(Spots *spots, const FieldView *view, const Table *table, int shot)
{
    const Shot *found = &table->rules->shots.items[shot];
    int first = signal_element(shot_route(table, found).switches.items[0].signal);
    int layer = shot_is_unseen(table, found) ? NONE : table->elements.items[first].layer;
    spots_add(spots, view, table, shot_place(table, found), layer, true);
}

static int arrow_size(const Skin *skin) { return maxi(skin_px(skin, ARROW), 7); }

Rect spots_bounds(const Spots *spots, const Skin *skin)
{
    Rect bounds = spots->items[0].area;
    for (int i = 0; i < spots->count; i++) {
        Rect area = spots->items[i].area;
        int above = spots->items[i].pointed ? arrow_size(skin) + skin_px(skin, BOB + 6) : 0;
        bounds =
            rect_around(bounds, (Rect){area.x, area.y - above, area.width, area.height + above});
    }
    return bounds;
}

static int corner_of(const Skin *skin, Rect area)
{
    return mini(skin_radius(skin, CORNER), mini(area.width, area.height) / 2);
}

/* The part of a row that a spot covers; its width is 0 if there is none. */
static Rect row_of(const Spot *spot, const FieldView *view, int y)
{
    Rect area = rect_moved(spot->area, -view->x, -view->y);
    int from_edge = mini(y - area.y, area.y + area.height - 1 - y);
    if (from_edge < 0) {
        return (Rect){0};
    }
    float radius = (float)corner_of(view->skin, area);
    float rise = maxf(radius - (float)from_edge - 0.5f, 0);
    int inset = roundi(radius - sqrtf(radius * radius - rise * rise));
    return (Rect){area.x + inset, y, area.width - 2 * inset, 1};
}

void spots_dim_the_rest(const Spots *spots, FieldView *view)
{
    for (int y = 0; y < view->surface.height; y++) {
        Rect lit[MAX_SPOTS]; /* from left to right */
        int count = 0;
        for (int i = 0; i < spots->count; i++) {
            Rect row = row_of(&spots->items[i], view, y);
            if (row.width > 0) {
                int at = count++;
                for (; at > 0 && lit[at - 1].x > row.x; at--) {
                    lit[at] = lit[at - 1];
                }
                lit[at] = row;
            }
        }
        int x = 0;
        for (int i = 0; i < count; i++) {
            brush_dim(view->surface, (Rect){x, y, lit[i].x - x, 1});
            x = maxi(x, lit[i].x + lit[i].width);
        }
        brush_dim(view->surface, (Rect){x, y, view->surface.width - x, 1});
    }
    damage_all(&view->overlaid, view->surface);
}

int spots_bob(const Skin *skin, int tick)
{
    int swing = abs(tick % BOB_TICKS - BOB_TICKS / 2);
    return skin->calm ? 0 : skin_px(skin, BOB) * swing * 2 / BOB_TICKS;
}

static int frame_width(const Skin *skin, const Spot *spot)
{
    return spot->pointed ? maxi(skin_px(skin, 3), 2) : skin_px(skin, 1.5f);
}

static bool meets_another(const Spots *spots, const Spot *spot, Rect area)
{
    for (const Spot *other = spots->items; other < spots->items + spots->count; other++) {
        if (other != spot && !rect_empty(rect_overlap(other->area, area))) {
            return true;
        }
    }
    return false;
}

/* From above, or else from below, and never over another spot. */
static void draw_arrow(const Spots *spots, const Spot *spot, FieldView *view, int tick)
{
    int size = arrow_size(view->skin);
    int gap = frame_width(view->skin, spot) + skin_px(view->skin, 3);
    int reach = size + gap + skin_px(view->skin, BOB);
    Rect area = spot->area;
    Rect above = {area.x + area.width / 2 - size, area.y - reach, 2 * size, reach};
    bool below = above.y < view->y || meets_another(spots, spot, above);
    if (below && meets_another(spots, spot, rect_moved(above, 0, reach + area.height))) {
        return;
    }
    int off = size / 2 + gap + spots_bob(view->skin, tick);
    area = rect_moved(area, -view->x, -view->y);
    Vec2 at = vec(rect_middle(area).x, (float)(below ? area.y + area.height + off : area.y - off));
    Vec2 direction = vec(0, below ? -1.0f : 1.0f);
    brush_arrow(view->surface, at, direction, (float)(size + 4), BLACK);
    brush_arrow(view->surface, vec_along(at, direction, -0.5f), direction, (float)size, WHITE);
    damage_add(&view->overlaid, rect_covering(box_around(at, (float)(size + 6))));
}

/* A frame lies just outside its spot. It is drawn in the strips that no other spot's middle takes
   up, so that it never crosses a part. */
static void draw_frame(const Spots *spots, const Spot *spot, FieldView *view, Rect clip, int from)
{
    for (int i = from; i < spots->count && !rect_empty(clip); i++) {
        const Spot *other = &spots->items[i];
        int inset = corner_of(view->skin, other->area) / 4;
        Rect hole = rect_moved(rect_inset(other->area, inset, inset), -view->x, -view->y);
        hole = rect_overlap(hole, clip);
        if (other != spot && !rect_empty(hole)) {
            draw_frame(spots, spot, view, cut_top(&clip, hole.y - clip.y), i + 1);
            Rect row = cut_top(&clip, hole.height);
            draw_frame(spots, spot, view, cut_left(&row, hole.x - row.x), i + 1);
            cut_left(&row, hole.width);
            draw_frame(spots, spot, view, row, i + 1);
        }
    }
    if (rect_empty(clip)) {
        return;
    }
    Surface strip = surface_part(view->surface, clip);
    Rect area = rect_moved(spot->area, -view->x - clip.x, -view->y - clip.y);
    int line = frame_width(view->skin, spot);
    int corner = corner_of(view->skin, area);
    brush_frame(strip, rect_inset(area, -line, -line), corner ? corner + line : 0, 2,
                colour_fade(BLACK, 0.7f));
    brush_frame(strip, rect_inset(area, 1 - line, 1 - line), corner ? corner + line - 1 : 0, line,
                spot->pointed ? WHITE : view->skin->trim);
}

void spots_draw(const Spots *spots, FieldView *view, int tick)
{
    for (const Spot *spot = spots->items; spot < spots->items + spots->count; spot++) {
        int line = frame_width(view->skin, spot);
        Rect outer = rect_moved(rect_inset(spot->area, -line, -line), -view->x, -view->y);
        outer = rect_overlap(outer, surface_rect(view->surface));
        draw_frame(spots, spot, view, outer, 0);
        damage_add(&view->overlaid, outer);
    }
    for (const Spot *spot = spots->items; spot < spots->items + spots->count; spot++) {
        if (spot->pointed) {
            draw_arrow(spots, spot, view, tick);
        }
    }
}

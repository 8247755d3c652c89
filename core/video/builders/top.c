/* Lays what a painter paints flat at a height. A large top is painted in pieces, so that its far
 * end takes no more detail than it shows, and the hollow of a frame takes none. */
#include "video/builders/builder.h"

/* A painter may go this far beyond its element's box. */
#define PAINT_MARGIN 5.0f
/* A band is about this share of the table's length. */
#define BAND_SHARE 0.16f

typedef struct Top {
    const MeshContext *mesh;
    const PaintedPart *subject;
    PaintFn *paint;
    float height, translucence;
    float margin;
} Top;

static void paint_piece(const Top *top, Box box, Rect window)
{
    PaintContext sheet = sheet_begin(top->mesh, box, top->height);
    top->paint(sheet, top->subject);
    sheet_finish_within(top->mesh, sheet, top->height, top->translucence, window);
}

/* How far the path's edges reach across a band, to the left of a line and to the right of it. Each
   is a least and a greatest x, in the wrong order if there is none. */
static void find_extents(const Path *path, Box band, float middle, Vec2 extents[2])
{
    extents[0] = extents[1] = vec(INFINITY, -INFINITY);
    for (int i = 0; i < path->count; i++) {
        const Contour *contour = &path->contours[i];
        for (int edge = 0; edge < contour->count; edge++) {
            Vec2 a = contour->points[edge];
            Vec2 b = contour_edge_end(contour, edge);
            if (maxf(a.y, b.y) < band.min.y || minf(a.y, b.y) > band.max.y) {
                continue;
            }
            float left = minf(a.x, b.x);
            float right = maxf(a.x, b.x);
            if (left <= middle) {
                extents[0] = vec(minf(extents[0].x, left), maxf(extents[0].y, minf(right, middle)));
            }
            if (right >= middle) {
                extents[1] = vec(minf(extents[1].x, maxf(left, middle)), maxf(extents[1].y, right));
            }
        }
    }
}

static void paint_band(const Top *top, Box band, Rect rows)
{
    const Element *element = top->subject->element;
    const Path *path = &element->path;
    float margin = top->margin + element->width / 2;
    Vec2 middle = vec_lerp(band.min, band.max, 0.5f);
    Vec2 extents[2];
    find_extents(path, box_grow(band, margin), middle.x, extents);
    bool hollow = extents[1].x - extents[0].y > 4 * margin && !path_contains(path, middle);
    if (!hollow) {
        extents[0] = vec(minf(extents[0].x, extents[1].x), maxf(extents[0].y, extents[1].y));
    }
    for (int side = 0; side < (hollow ? 2 : 1); side++) {
        if (extents[side].x <= extents[side].y) {
            Box piece = {{extents[side].x - margin, band.min.y},
                         {extents[side].y + margin, band.max.y}};
            paint_piece(top, piece, rows);
        }
    }
}

void build_top(const MeshContext *mesh, const PaintedPart *subject, PaintFn *paint, float height,
               float translucence)
{
    if (paint == NULL) {
        return;
    }
    const Element *element = subject->element;
    Top top = {mesh,         subject,
               paint,        height,
               translucence, PAINT_MARGIN + (element->type == ELEMENT_DRAIN ? subject->ball : 0)};
    Box box = box_within(box_grow(element_box(element), top.margin), mesh->bounds);
    Vec2 size = vec_sub(box.max, box.min);
    int bands = (int)(size.y / (BAND_SHARE * subject->table->size.y));
    if (bands < 2 || element->path.count == 0 ||
        !context_spend_path((PaintContext){mesh->bake}, &element->path, 2 * bands)) {
        paint_piece(&top, box, mesh->fragments->area);
        return;
    }
    float level = clampf(mesh->base + height, 0, 255);
    Rect area = mesh_area(mesh->projection, box, level, level);
    for (int i = 0; i < bands; i++) {
        int first = area.y + area.height * i / bands;
        int end = area.y + area.height * (i + 1) / bands;
        Box band = {{box.min.x, unproject(mesh->projection, vec(0, (float)first - 0.5f), level).y},
                    {box.max.x, unproject(mesh->projection, vec(0, (float)end + 0.5f), level).y}};
        paint_band(&top, band, (Rect){area.x, first, area.width, end - first});
    }
}

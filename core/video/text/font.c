/* Lays out text and flattens its glyphs to paths. */
#include "video/text/font.h"

#include <string.h>

#include "base/text.h"
#include "video/text/dot_font.h"
#include "video/text/faces.h"
#include "video/text/stb.h"

#define DEFAULT_LEADING 1.45f
/* Letters narrower than this look pinched, so fitting shrinks them instead. */
#define NARROWEST 0.8f
/* How far the chords of a curve may stray from it, in capitals' heights: 0.3 px at 150 px. */
#define CURVE_TOLERANCE 0.002f
#define MAX_CURVE_STEPS 12
#define DRAWING_MEMORY ((size_t)16 << 20)

const char *const face_keywords[] = {"bold", "medium", "condensed", "segments", NULL};
const char *const align_keywords[] = {"centre", "left", "right", NULL};

/* The contours so far. While its arrays are NULL, it only counts them. */
typedef struct PathBuilder {
    Contour *contours;
    Vec2 *points;
    const bool *smooth;
    int contour_count, point_count;
    int contour_start;
    Vec2 last;
} PathBuilder;

/* Where a text goes: about an anchor, or along a guide. */
typedef struct TextLayout {
    Lettering lettering;
    Vec2 anchor;
    const Contour *guide;
    Vec2 scale; /* of a capital's height, after fitting */
} TextLayout;

/* The next character of the line, or 0 at its end, where the text then stays. */
static uint32_t next_in_line(const char **text) { return **text == '\n' ? 0 : next_letter(text); }

static const char *line_after(const char *line)
{
    const char *end = strchr(line, '\n');
    return end ? end + 1 : NULL;
}

static float line_width(Faces *faces, const char *line, const Lettering *lettering)
{
    float width = 0;
    for (uint32_t code = next_in_line(&line), next; code != 0; code = next) {
        next = next_in_line(&line);
        width += faces_advance(faces, lettering->face, code, next) +
                 (next != 0 ? lettering->spacing : 0);
    }
    return width;
}

static float widest_line(Faces *faces, const char *text, const Lettering *lettering)
{
    float widest = 0;
    for (const char *line = text; line; line = line_after(line)) {
        widest = maxf(widest, line_width(faces, line, lettering));
    }
    return widest;
}

static Vec2 fitted_scale(Faces *faces, const char *text, Lettering lettering)
{
    float width = lettering.fit > 0 ? widest_line(faces, text, &lettering) * lettering.size : 0;
    float squeeze = width > maxf(lettering.fit, 0) ? lettering.fit / width : 1;
    return vec_scale(vec(squeeze, minf(1, squeeze / NARROWEST)), lettering.size);
}

float font_width(const char *text, Lettering lettering)
{
    Faces faces = {0};
    float width = widest_line(&faces, text, &lettering) * lettering.size;
    return lettering.fit > 0 ? minf(width, lettering.fit) : width;
}

static bool same_point(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }

static void trace_point(PathBuilder *builder, Vec2 point)
{
    if (builder->point_count > builder->contour_start && same_point(point, builder->last)) {
        return;
    }
    if (builder->points) {
        builder->points[builder->point_count] = point;
    }
    builder->point_count++;
    builder->last = point;
}

static void end_contour(PathBuilder *builder)
{
    int count = builder->point_count - builder->contour_start;
    if (count > 0 && builder->contours) {
        const Vec2 *points = builder->points + builder->contour_start;
        count -= count > 1 && same_point(points[0], builder->last);
        builder->contours[builder->contour_count] = (Contour){points, builder->smooth, count, true};
    }
    builder->contour_count += count > 0;
    builder->contour_start = builder->point_count;
}

static void trace_cubic(PathBuilder *builder, Transform transform, const Vec2 p[4], float unit)
{
    float bend = maxf(vec_distance(vec_add(p[0], p[2]), vec_scale(p[1], 2)),
                      vec_distance(vec_add(p[1], p[3]), vec_scale(p[2], 2)));
    int steps = clampi(ceili(sqrtf(0.75f * bend * unit / CURVE_TOLERANCE)), 1, MAX_CURVE_STEPS);
    for (int i = 1; i < steps; i++) {
        float t = (float)i / (float)steps;
        Vec2 middle = vec_lerp(p[1], p[2], t);
        Vec2 early = vec_lerp(vec_lerp(p[0], p[1], t), middle, t);
        Vec2 late = vec_lerp(middle, vec_lerp(p[2], p[3], t), t);
        trace_point(builder, transform_point(transform, vec_lerp(early, late, t)));
    }
}

/* The placement takes capitals' heights, from the pen on the baseline, to the path's units. */
static void trace_glyph(PathBuilder *builder, Character glyph, Transform placement)
{
    float unit = glyph.face->unit;
    Transform transform = transform_nest(placement, (Transform){{unit, 0}, {0, -unit}});
    GlyphScratch scratch;
    scratch.used = 0;
    stbtt_fontinfo info = glyph.face->info;
    info.userdata = &scratch;
    stbtt_vertex *vertices = NULL;
    int count = stbtt_GetGlyphShape(&info, glyph.index, &vertices);
    Vec2 pen = {0};
    for (int i = 0; i < count; i++) {
        const stbtt_vertex *vertex = &vertices[i];
        Vec2 to = vec(vertex->x, vertex->y);
        Vec2 control = vec(vertex->cx, vertex->cy);
        if (vertex->type == STBTT_vmove) {
            end_contour(builder);
        } else if (vertex->type == STBTT_vcurve) {
            Vec2 cubic[] = {pen, vec_lerp(pen, control, 2.0f / 3), vec_lerp(to, control, 2.0f / 3),
                            to};
            trace_cubic(builder, transform, cubic, unit);
        } else if (vertex->type == STBTT_vcubic) {
            Vec2 cubic[] = {pen, control, vec(vertex->cx1, vertex->cy1), to};
            trace_cubic(builder, transform, cubic, unit);
        }
        trace_point(builder, transform_point(transform, to));
        pen = to;
    }
    end_contour(builder);
    stbtt_FreeShape(&info, vertices);
}

/* A guide goes straight on beyond its ends. */
static Vec2 guide_at(const Contour *guide, float length, float distance)
{
    Vec2 direction;
    Vec2 point = contour_at(guide, distance, &direction);
    return vec_along(point, direction, distance - clampf(distance, 0, length));
}

static void trace_line(PathBuilder *builder, Faces *faces, const char *line,
                       const TextLayout *layout, float middle)
{
    static const float shares[] = {[ALIGN_CENTRE] = 0.5f, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1};
    const Lettering *lettering = &layout->lettering;
    Vec2 scale = layout->scale;
    float room = layout->guide ? contour_length(layout->guide) : 0;
    float width = line_width(faces, line, lettering) * scale.x;
    float pen = (room - width) * shares[lettering->align];
    float lean = lettering->slant * scale.y;
    for (uint32_t code = next_in_line(&line), next; code != 0; code = next) {
        next = next_in_line(&line);
        float step = faces_advance(faces, lettering->face, code, next) * scale.x;
        Transform upright = {
            {scale.x, 0}, {-lean, scale.y}, {-(step + lean) / 2, scale.y / 2 + middle}};
        Transform place = {{1, 0}, {0, 1}, vec_add(layout->anchor, vec(pen + step / 2, 0))};
        if (layout->guide) {
            Vec2 along = vec_unit(vec_sub(guide_at(layout->guide, room, pen + step),
                                          guide_at(layout->guide, room, pen)));
            place =
                (Transform){along, vec_right(along), guide_at(layout->guide, room, pen + step / 2)};
        }
        trace_glyph(builder, faces_find(faces, lettering->face, code),
                    transform_nest(place, upright));
        pen += step + lettering->spacing * scale.x;
    }
}

static void trace_text(PathBuilder *builder, Faces *faces, const char *text,
                       const TextLayout *layout)
{
    float leading = layout->lettering.leading > 0 ? layout->lettering.leading : DEFAULT_LEADING;
    float step = leading * layout->scale.y;
    float middle = 0;
    for (const char *line = line_after(text); line; line = line_after(line)) {
        middle -= step / 2;
    }
    for (const char *line = text; line; line = line_after(line)) {
        trace_line(builder, faces, line, layout, middle);
        middle += step;
    }
}

static bool set_text(const char *text, TextLayout layout, Arena *arena, Path *out)
{
    Faces faces = {0};
    layout.scale = fitted_scale(&faces, text, layout.lettering);
    PathBuilder counted = {0};
    trace_text(&counted, &faces, text, &layout);
    *out = (Path){.bounds = box_around(layout.anchor, 0)};
    if (counted.point_count == 0) {
        return true;
    }
    PathBuilder builder = {0};
    builder.contours = arena_take(arena, counted.contour_count, sizeof(Contour));
    builder.points = arena_take(arena, counted.point_count, sizeof(Vec2));
    builder.smooth = arena_take(arena, counted.point_count, sizeof(bool));
    if (!builder.contours || !builder.points || !builder.smooth) {
        return false;
    }
    trace_text(&builder, &faces, text, &layout);
    *out = (Path){builder.contours, builder.contour_count,
                  shape_box_around(shape_points(builder.points, builder.point_count, false))};
    return true;
}

bool font_path(const char *text, Lettering lettering, Vec2 anchor, Arena *arena, Path *out)
{
    return set_text(text, (TextLayout){lettering, anchor}, arena, out);
}

bool font_path_along(const char *text, Lettering lettering, const Contour *guide, Arena *arena,
                     Path *out)
{
    return set_text(text, (TextLayout){lettering, guide->points[0], guide}, arena, out);
}

void font_draw(Canvas canvas, Transform transform, const char *text, Lettering lettering,
               Vec2 anchor, Paint paint)
{
    Arena arena = {.limit = DRAWING_MEMORY};
    Path path;
    if (font_path(text, lettering, anchor, &arena, &path)) {
        canvas_draw(canvas, transform, shape_path(&path), paint);
    }
    arena_free(&arena);
}

void font_draw_outline(Canvas canvas, Transform transform, const char *text, Lettering lettering,
                       Vec2 anchor, float width, Paint paint)
{
    Arena arena = {.limit = DRAWING_MEMORY};
    Path path;
    if (font_path(text, lettering, anchor, &arena, &path)) {
        canvas_draw(canvas, transform, shape_stroked(shape_path(&path), 2 * width), paint);
    }
    arena_free(&arena);
}

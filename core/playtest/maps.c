/* Draws a playtest's findings over a table's picture: the heat map and the shot map. */
#include "base/maths.h"
#include "playtest/overlay.h"

/* A square this many times as busy as the average one that balls visit is the hottest. */
#define HOTTEST 8.0f
#define TRACE_PIXELS 1.6f
#define MISS_COLOUR 0xffffff38
#define DRAIN_COLOUR 0xff303070
#define INCIDENT_COLOUR 0xff3030ff

static Colour heat_colour(float heat)
{
    static const Colour scale[] = {0x2030c000, 0x3050ffa0, 0x20d0c0c0,
                                   0xf0f030d8, 0xff5020e8, 0xffffffff};
    float position = clampf(heat, 0, 1) * (COUNT_OF(scale) - 1);
    int below = mini(floori(position), COUNT_OF(scale) - 2);
    return colour_mix(scale[below], scale[below + 1], position - (float)below);
}

static float mean_heat(const Heat *heat)
{
    float sum = 0;
    int visited = 0;
    for (int i = 0; i < heat->columns * heat->rows; i++) {
        sum += heat->squares[i];
        visited += heat->squares[i] > 0;
    }
    return visited > 0 ? sum / (float)visited : 1;
}

static void draw_squares(const Overlay *overlay, const Heat *heat)
{
    Canvas squares;
    if (!canvas_create(&squares, (Rect){0, 0, heat->columns, heat->rows})) {
        return;
    }
    float hottest = HOTTEST * mean_heat(heat);
    for (int i = 0; i < heat->columns * heat->rows; i++) {
        *canvas_at(squares, i % heat->columns, i / heat->columns) =
            pixel_of(heat_colour(sqrtf(heat->squares[i] / hottest)));
    }
    Paint paint = paint_pattern(&squares, transform_place(vec(0, 0), 0, heat->side));
    paint.tiled = false;
    canvas_draw(overlay->canvas, overlay->transform,
                shape_box((Box){.max = overlay->study->table->size}, 0), paint);
    canvas_free(&squares);
}

void overlay_heat(Overlay *overlay)
{
    const OutlaneStudy *study = overlay->study;
    if (study->heat.squares) {
        draw_squares(overlay, &study->heat);
    }
    float radius = physics_ball_radius(study->table);
    for (int i = 0; i < study->incidents.count; i++) {
        const OutlaneIncident *incident = &study->incidents.items[i];
        if (incident->mishap != OUTLANE_FAULT) {
            Vec2 at = vec_of(incident->at);
            canvas_draw(overlay->canvas, overlay->transform,
                        shape_stroked(shape_circle(at, radius), 3 * overlay->pixel),
                        paint_solid(INCIDENT_COLOUR));
            overlay_caption(overlay, vec(at.x, maxf(0, at.y - 2 * radius)),
                            outlane_mishap_name(incident->mishap), 0xffffffff);
        }
    }
}

static Colour shot_colour(int shot)
{
    static const Colour colours[] = {0x40c0ffff, 0xffc030ff, 0x50f070ff, 0xff70e0ff, 0xa090ffff,
                                     0xff8850ff, 0x40f0e0ff, 0xe0ff50ff, 0xffb0b0ff, 0x90b8a0ff};
    return colours[shot % COUNT_OF(colours)];
}

static void draw_trace(const Overlay *overlay, const Trace *trace, Colour colour)
{
    Shape line = shape_points(trace->points, trace->count, false);
    canvas_draw(overlay->canvas, overlay->transform,
                shape_stroked(line, TRACE_PIXELS * overlay->pixel), paint_solid(colour));
}

/* Beside the shot's last switch. */
static void caption_shot(Overlay *overlay, int shot)
{
    const Table *table = overlay->study->table;
    ShotInfo info = game_shot(table, shot);
    if (info.element != NONE) {
        const Element *element = &table->elements.items[info.element];
        Vec2 at = element->path.count > 0 ? element->path.contours[0].points[0] : element->at;
        overlay_caption(overlay, at, info.name, shot_colour(shot));
    }
}

void overlay_traces(Overlay *overlay)
{
    const OutlaneStudy *study = overlay->study;
    for (int made = 0; made < 2; made++) {
        for (int i = 0; i < study->traces.count; i++) {
            const Trace *trace = &study->traces.items[i];
            if (made && trace->shot != NONE) {
                draw_trace(overlay, trace, colour_fade(shot_colour(trace->shot), 0.55f));
            } else if (!made && trace->shot == NONE) {
                draw_trace(overlay, trace, trace->drained ? DRAIN_COLOUR : MISS_COLOUR);
            }
        }
    }
    for (int shot = 0; shot < game_shot_count(study->table); shot++) {
        caption_shot(overlay, shot);
    }
}

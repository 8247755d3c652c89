/* Draws a grid and the elements' names over a table's picture. */
#include "playtest/overlay.h"

#include "video/text/font.h"

/* In pixels. */
#define CAPTION_SIZE 8.0f
#define CAPTION_MARGIN 2.5f
#define LEAST_GRID_STEP 45.0f

#define CAPTION_TRIES 9
#define PLATE_COLOUR 0x000000c0
#define GRID_COLOUR 0xffffff60

static Lettering caption_lettering(const Overlay *overlay)
{
    return (Lettering){
        .face = FACE_MEDIUM, .size = CAPTION_SIZE * overlay->pixel, .spacing = 0.05f};
}

static bool is_free(const Overlay *overlay, Box box)
{
    for (int i = 0; i < overlay->caption_count; i++) {
        Box other = overlay->captions[i];
        if (box.min.x < other.max.x && other.min.x < box.max.x && box.min.y < other.max.y &&
            other.min.y < box.max.y) {
            return false;
        }
    }
    return true;
}

static Box view_of(const Overlay *overlay)
{
    Rect area = overlay->canvas.area;
    Vec2 corner = vec_scale(vec((float)area.x, (float)area.y), overlay->pixel);
    return (Box){corner,
                 vec_along(corner, vec((float)area.width, (float)area.height), overlay->pixel)};
}

void overlay_caption(Overlay *overlay, Vec2 at, const char *text, Colour colour)
{
    Box view = view_of(overlay);
    if (!box_holds(view, at) || overlay->caption_count == MAX_CAPTIONS) {
        return;
    }
    Lettering lettering = caption_lettering(overlay);
    float margin = CAPTION_MARGIN * overlay->pixel;
    Vec2 half = vec(font_width(text, lettering) / 2 + margin, lettering.size / 2 + margin);
    Vec2 centre = at;
    Box plate = {0};
    for (int i = 0; i < CAPTION_TRIES; i++) {
        int rows = i % 2 ? (i + 1) / 2 : -(i / 2);
        centre.x = clampf(at.x, view.min.x + half.x, view.max.x - half.x);
        centre.y =
            clampf(at.y + 2.1f * half.y * (float)rows, view.min.y + half.y, view.max.y - half.y);
        plate = (Box){vec_sub(centre, half), vec_add(centre, half)};
        if (is_free(overlay, plate)) {
            break;
        }
    }
    overlay->captions[overlay->caption_count++] = plate;
    float line = overlay->pixel / 2;
    canvas_draw(overlay->canvas, overlay->transform, shape_capsule(at, line, centre, line),
                paint_solid(colour));
    canvas_draw(overlay->canvas, overlay->transform, shape_box(plate, margin),
                paint_solid(PLATE_COLOUR));
    font_draw(overlay->canvas, overlay->transform, text, lettering, centre, paint_solid(colour));
}

static int grid_step(float pixel)
{
    static const int steps[] = {1, 2, 5, 10, 20, 50, 100, 200, 500};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if ((float)steps[i] >= LEAST_GRID_STEP * pixel) {
            return steps[i];
        }
    }
    return 1000;
}

static void grid_line(Overlay *overlay, Vec2 from, Vec2 to, int value)
{
    float line = overlay->pixel / 2;
    canvas_draw(overlay->canvas, overlay->transform, shape_capsule(from, line, to, line),
                paint_solid(GRID_COLOUR));
    char number[LABEL_SIZE];
    text_format(number, sizeof number, "%d", value);
    overlay_caption(overlay, from, number, 0xffffffff);
}

void overlay_grid(Overlay *overlay)
{
    Box view = view_of(overlay);
    int step = grid_step(overlay->pixel);
    for (int x = (floori(view.min.x) / step + 1) * step; (float)x < view.max.x; x += step) {
        grid_line(overlay, vec((float)x, view.min.y), vec((float)x, view.max.y), x);
    }
    for (int y = (floori(view.min.y) / step + 1) * step; (float)y < view.max.y; y += step) {
        grid_line(overlay, vec(view.min.x, (float)y), vec(view.max.x, (float)y), y);
    }
}

static Vec2 anchor_of(const Element *element)
{
    if (element->path.count == 0 || element->path.contours[0].count == 0) {
        return element->at;
    }
    const Contour *contour = &element->path.contours[0];
    if (contour->closed) {
        return vec_lerp(element->path.bounds.min, element->path.bounds.max, 0.5f);
    }
    return contour_at(contour, contour_length(contour) / 2, NULL);
}

void overlay_names(Overlay *overlay)
{
    const Table *table = overlay->study->table;
    /* Lamps last, so that the parts which the ball meets get the best places. */
    for (int lamps = 0; lamps < 2; lamps++) {
        for (int i = 0; i < table->elements.count; i++) {
            const Element *element = &table->elements.items[i];
            if (element->name[0] && (element->type == ELEMENT_LAMP) == lamps) {
                overlay_caption(overlay, anchor_of(element), element->name,
                                lamps ? 0xffe070ff : 0xffffffff);
            }
        }
    }
}

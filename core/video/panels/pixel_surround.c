/* The surround of a pixel-art table, made of the table's own tiles and sprites. */
#include "video/panels/surround.h"

#include "video/pixel/sprite.h"

static void draw_backdrop(Surface out, const Skin *skin)
{
    const PixelArt *art = skin->art;
    brush_fill(out, surface_rect(out), colour_mix(skin->backing, skin->trim, 0.15f));
    if (art->panel.backdrop != NONE) {
        pixel_picture_fill(out, art, &art->tiles.items[art->panel.backdrop], skin->art_scale);
    }
}

static void draw_pane_box(Surface out, const Skin *skin, Rect area)
{
    brush_fill(out, area, skin->backing);
    brush_frame(out, area, 0, skin_px(skin, 1), colour_mix(skin->backing, skin->text, 0.35f));
}

/* The logo, as large as fits, or else the name. */
static void draw_logo(Surface out, Skin *skin, const char *name)
{
    const PixelArt *art = skin->art;
    const PixelPicture *logo =
        art->panel.logo == NONE ? NULL : &art->sprites.items[art->panel.logo];
    const PixelGrid *grid = logo ? &logo->frames.items[0] : NULL;
    int scale = grid ? mini(out.width / grid->width, out.height / grid->height) : 0;
    if (scale > 0) {
        Rect at = rect_centred(surface_rect(out), grid->width * scale, grid->height * scale);
        pixel_picture_draw(out, art, logo, 0, (PixelSpot){at.x, at.y, scale});
        return;
    }
    draw_pane_box(out, skin, surface_rect(out));
    skin_text(skin, out, rect_inset(surface_rect(out), skin_px(skin, 6), skin_px(skin, 4)), name,
              (TextStyle){FACE_BOLD, 26, skin->trim, .lines = 3});
}

bool pixel_backglass_paint(Surface out, Skin *skin, const Table *table)
{
    draw_backdrop(out, skin);
    draw_logo(out, skin, table->name);
    return true;
}

bool pixel_surround_paint(Surface out, Skin *skin, const Table *table, const Layout *layout)
{
    draw_backdrop(out, skin);
    brush_fill(out, rect_inset(layout->field, -skin->art_scale, -skin->art_scale),
               skin->art->panel.outline | BLACK);
    for (int pane = 0; pane < PANE_COUNT; pane++) {
        Rect area = layout->panes[pane];
        bool slim = pane == PANE_STATUS || pane == PANE_HINTS || pane == PANE_BADGES;
        if (rect_empty(area)) {
            continue;
        }
        if (pane == PANE_BACKGLASS) {
            draw_logo(surface_part(out, area), skin, table->name);
        } else if (slim || !skin_pixel_box(skin, out, area)) {
            draw_pane_box(out, skin, area);
        }
    }
    return true;
}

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
    skin_box(skin, out, surface_rect(out));
    skin_text(skin, out, rect_inset(surface_rect(out), skin_px(skin, 6), skin_px(skin, 4)), name,
              (TextStyle){FACE_BOLD, 26, skin->trim, .lines = 3});
}

bool pixel_backglass_paint(Surface out, Skin *skin, const Table *table)
{
    draw_backdrop(out, skin);
    draw_logo(out, skin, table->name);
    return true;
}

void pixel_surround_paint(Surface out, const Skin *skin, const Layout *layout)
{
    const Rect boxes[] = {layout->score_box, layout->panes[PANE_GOAL], layout->panes[PANE_BADGES],
                          rect_widened(layout->panes[PANE_DISPLAY], layout->bezel)};
    draw_backdrop(out, skin);
    brush_fill(out, rect_widened(layout->field, skin->art_scale), skin->art->panel.outline | BLACK);
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        Rect box = rect_overlap(boxes[i], surface_rect(out));
        if (!rect_empty(box)) {
            skin_box(skin, out, box);
        }
    }
}

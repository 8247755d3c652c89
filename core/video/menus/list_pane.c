/* The pane of the list that shows the chosen table. */
#include "video/menus/list_parts.h"

#define PIPS_IN_A_ROW 8

static void draw_preview(Skin *skin, Surface out, Rect room, const Listing *listing)
{
    Surface preview = listing->preview;
    int corner = skin_px(skin, 6);
    if (preview.pixels) {
        brush_copy(out, preview, rect_centred(room, preview.width, 0).x, room.y, corner);
    } else {
        brush_round(out, room, corner, colour_fade(skin->text, 0.05f));
        skin_text(skin, out, room, listing->is_whole ? "No picture" : "",
                  (TextStyle){FACE_MEDIUM, LIST_SMALL_TEXT, skin->faint, .lines = 2});
    }
}

static void draw_title(Skin *skin, Surface out, Rect box, const Listing *listing)
{
    int corner = skin_px(skin, 4);
    if (listing->backglass.pixels) {
        brush_copy(out, listing->backglass, box.x, box.y, corner);
        return;
    }
    Colour colour = listing->colour ? listing->colour | BLACK : skin->panel;
    brush_shaded(out, box, corner, colour_mix(colour, BLACK, 0.35f),
                 colour_mix(colour, BLACK, 0.7f));
    brush_frame(out, box, corner, skin_px(skin, 1), colour_mix(colour, WHITE, 0.3f));
    skin_text(skin, out, rect_inset(box, corner, corner), listing_title(listing),
              (TextStyle){FACE_BOLD, LIST_NAME_TEXT, skin->text, .lines = 3});
}

/* Cuts a line from the top of the space, and leaves it out if there is no room. */
static void draw_fact(Skin *skin, Surface out, Rect *space, const char *text, TextStyle style)
{
    int height = skin_line(skin, style.size);
    if (*text && height <= space->height) {
        skin_text(skin, out, cut_top(space, height), text, style);
    }
}

static void draw_best(Skin *skin, Surface out, Rect *space, Score best)
{
    char text[TEXT_SCORE_SIZE] = "Best score";
    if (space->height < skin_line(skin, LIST_SMALL_TEXT) + skin_line(skin, LIST_NAME_TEXT)) {
        return;
    }
    if (best.points > 0) {
        text_format(text, sizeof text, "Best, by %.3s", best.initials);
    }
    draw_fact(skin, out, space, text, (TextStyle){FACE_MEDIUM, LIST_SMALL_TEXT, skin->faint});
    skin_score_text(skin, text, best.points, space->width);
    draw_fact(skin, out, space, best.points > 0 ? text : "None yet",
              (TextStyle){FACE_BOLD, LIST_NAME_TEXT, best.points > 0 ? skin->trim : skin->text});
}

static void draw_pips(const Skin *skin, Surface out, Rect *space, Standing standing)
{
    int rows = (standing.goals + PIPS_IN_A_ROW - 1) / PIPS_IN_A_ROW;
    int across = (standing.goals + rows - 1) / rows;
    int pitch = mini(space->width / across, skin_px(skin, 16));
    if (rows * pitch > space->height) {
        return;
    }
    for (int first = 0; first < standing.goals; first += across) {
        int count = mini(across, standing.goals - first);
        Rect line = rect_centred(cut_top(space, pitch), count * pitch, pitch);
        for (int goal = first; goal < first + count; goal++) {
            brush_ring(out, rect_middle(cut_left(&line, pitch)), 0, 0.34f * (float)pitch,
                       goal < standing.goals_done ? skin->trim : colour_fade(skin->text, 0.18f));
        }
    }
}

static void draw_standing(Skin *skin, Surface out, Rect *space, const Listing *listing)
{
    const TextStyle plain = {FACE_MEDIUM, LIST_BODY_TEXT, skin->text};
    Standing standing = listing->standing;
    char text[64];
    draw_best(skin, out, space, listing->best);
    if (standing.medal != MEDAL_NONE) {
        text_format(text, sizeof text, "%s medal", medal_title(standing.medal));
        draw_fact(skin, out, space, text, plain);
    }
    if (standing.goals > 0) {
        cut_top(space, skin_px(skin, 6));
        text_format(text, sizeof text, "%d of %d goals", standing.goals_done, standing.goals);
        draw_fact(skin, out, space, text, plain);
        draw_pips(skin, out, space, standing);
    }
}

/* From the foot of the space upward. They come first, since the row shows the standing too. */
static void draw_credits(Skin *skin, Surface out, Rect *space, const Listing *listing)
{
    const Heading *heading = &listing->heading;
    char version[sizeof heading->version + 16];
    text_format(version, sizeof version, "Version %s", heading->version);
    const char *const lines[] = {heading->licence, *heading->version ? version : "",
                                 heading->author};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        int line = skin_line(skin, LIST_SMALL_TEXT);
        bool wraps = skin_width(skin, lines[i], FACE_MEDIUM, LIST_SMALL_TEXT) > space->width;
        int count = mini(wraps ? 2 : 1, space->height / line);
        if (*lines[i] && count > 0) {
            skin_text(skin, out, cut_bottom(space, count * line), lines[i],
                      (TextStyle){FACE_MEDIUM, LIST_SMALL_TEXT, skin->faint, .lines = count});
        }
    }
}

void list_draw_pane(Skin *skin, Surface out, const ListLayout *layout, const Listing *listing)
{
    draw_preview(skin, out, layout->preview, listing);
    draw_title(skin, out, layout->backglass, listing);
    Rect facts = layout->facts;
    draw_credits(skin, out, &facts, listing);
    if (listing->state == LISTING_READ) {
        draw_standing(skin, out, &facts, listing);
    }

    Rect below = layout->description;
    if (*listing->file) {
        skin_text(skin, out, cut_bottom(&below, skin_line(skin, LIST_SMALL_TEXT)), listing->file,
                  (TextStyle){FACE_MEDIUM, LIST_SMALL_TEXT, skin->faint, ALIGN_LEFT});
    }
    const char *text = listing->state == LISTING_BROKEN
                           ? "This file has an error. Open it to see where."
                           : listing->heading.description;
    skin_text(skin, out, below, text,
              (TextStyle){FACE_MEDIUM, LIST_BODY_TEXT, skin->text, ALIGN_LEFT, 4});
}

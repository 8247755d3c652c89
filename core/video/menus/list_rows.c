/* A row of the list of tables, and the player's rank. */
#include "video/menus/list_parts.h"

#include "video/ui/awards.h"
#include "video/ui/score_board.h"

const char *listing_title(const Listing *listing)
{
    return *listing->heading.name ? listing->heading.name
           : *listing->file       ? listing->file
                                  : "Untitled";
}

static void draw_best(Skin *skin, Surface out, Rect area, const Listing *listing, Colour ink)
{
    TextStyle style = {FACE_MEDIUM, LIST_SMALL_TEXT, ink, ALIGN_LEFT};
    if (listing->state == LISTING_BROKEN) {
        skin_text(skin, out, area, "Cannot be read", style);
    } else if (listing->best.points > 0) {
        const char *marks = score_marks_text(listing->best.marks);
        char text[TEXT_SCORE_SIZE + 2];
        skin_score_text(skin, text, listing->best.points,
                        area.width - skin_width(skin, marks, FACE_MEDIUM, LIST_SMALL_TEXT));
        text_append(text, sizeof text, "%s", marks);
        skin_text(skin, out, area, text, style);
    } else if (listing->state == LISTING_READ) {
        skin_text(skin, out, area, "No score yet", style);
    }
}

static int count_width(const Skin *skin)
{
    return skin_width(skin, "00/00", FACE_MEDIUM, LIST_SMALL_TEXT) + skin_px(skin, 6);
}

static void draw_goals(Skin *skin, Surface out, Rect area, Standing standing, Colour ink,
                       Colour fill)
{
    char count[24];
    text_format(count, sizeof count, "%d/%d", standing.goals_done, standing.goals);
    int room = area.width - count_width(skin);
    Rect bar = cut_right(&area, maxi(room, 0));
    bar = rect_centred(bar, bar.width, skin_px(skin, 5));
    cut_right(&area, skin_px(skin, 5));
    skin_text(skin, out, area, count, (TextStyle){FACE_MEDIUM, LIST_SMALL_TEXT, ink, ALIGN_RIGHT});
    brush_round(out, bar, skin_radius(skin, 2), colour_fade(ink, 0.3f));
    bar.width = bar.width * standing.goals_done / standing.goals;
    brush_round(out, bar, skin_radius(skin, 2), fill);
}

void list_draw_row(Skin *skin, Surface out, Rect row, const Listing *listing, bool chosen)
{
    row = rect_inset(row, 0, skin_px(skin, 1.5f));
    if (chosen) {
        skin_plate(skin, out, row, skin->trim);
    } else {
        brush_round(out, row, skin_radius(skin, BOX_CORNER),
                    colour_mix(skin->backing, skin->panel, 0.2f));
        brush_frame(out, row, skin_radius(skin, BOX_CORNER), 1, colour_fade(skin->faint, 0.2f));
    }
    bool broken = listing->state == LISTING_BROKEN;
    Colour ink = chosen ? skin->backing : listing->state == LISTING_READ ? skin->text : skin->faint;
    Colour faint = chosen ? skin->backing : broken ? BAD_NEWS : skin->faint;
    award_medal(out, cut_left(&row, mini(row.height, skin_px(skin, 44))), listing->standing.medal,
                colour_fade(faint, 0.45f));
    cut_right(&row, skin_px(skin, 8));
    /* The standing goes under the name, or beside it in a low row. */
    int line = skin_line(skin, LIST_SMALL_TEXT);
    bool stacked = row.height >= 2 * line - 2;
    int both = mini(skin_line(skin, LIST_NAME_TEXT) + line, row.height);
    row = rect_centred(row, row.width, both);
    Rect below = stacked ? cut_bottom(&row, mini(line, both / 2)) : cut_right(&row, row.width / 2);
    skin_text(skin, out, row, listing_title(listing),
              (TextStyle){FACE_BOLD, LIST_NAME_TEXT, ink, ALIGN_LEFT});
    if (listing->standing.goals > 0) {
        int goals_width = stacked ? below.width * 9 / 20 : count_width(skin);
        draw_goals(skin, out, cut_right(&below, goals_width), listing->standing, faint,
                   chosen ? skin->backing : skin->trim);
    }
    draw_best(skin, out, below, listing, faint);
}

void list_draw_rank(Skin *skin, Surface out, Rect area, Rank rank)
{
    char stars[64];
    if (rank.next_title) {
        text_format(stars, sizeof stars, "%d/%d stars", rank.stars, rank.next_at);
    } else {
        text_format(stars, sizeof stars, "%d stars", rank.stars);
    }
    skin_plain_box(skin, out, area);
    Rect space = rect_inset(area, skin_px(skin, 10), skin_px(skin, 3));
    Rect bar = cut_bottom(&space, skin_px(skin, 10));
    float share = rank.next_at > rank.from
                      ? (float)(rank.stars - rank.from) / (float)(rank.next_at - rank.from)
                      : 1;
    skin_bar(skin, out, cut_top(&bar, skin_px(skin, 5)), share, skin->trim);
    int width =
        mini(skin_width(skin, stars, FACE_MEDIUM, LIST_SMALL_TEXT) + 1, space.width * 3 / 5);
    skin_text(skin, out, cut_right(&space, width), stars,
              (TextStyle){FACE_MEDIUM, LIST_SMALL_TEXT, skin->faint, ALIGN_RIGHT});
    cut_right(&space, skin_px(skin, 6));
    skin_text(skin, out, space, rank.title ? rank.title : "",
              (TextStyle){FACE_BOLD, LIST_NAME_TEXT, skin->trim, ALIGN_LEFT});
}

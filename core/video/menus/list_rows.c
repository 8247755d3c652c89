/* A row of the list of tables, a medal, and the player's rank. */
#include "video/menus/list_parts.h"

#include "base/maths.h"

#define ALARM 0xff8272ffU
#define RIBBON 0xc8323cffU

const char *listing_title(const Listing *listing)
{
    return *listing->heading.name ? listing->heading.name
           : *listing->file       ? listing->file
                                  : "Untitled";
}

void list_draw_medal(Surface out, Rect box, Medal medal, Colour empty)
{
    static const Colour metals[MEDAL_COUNT] = {
        [MEDAL_BRONZE] = 0xcd7f42ffU, [MEDAL_SILVER] = 0xd4dbe6ffU, [MEDAL_GOLD] = 0xffd23cffU};
    float radius = 0.3f * (float)mini(box.width, box.height);
    Vec2 centre = rect_middle(box);
    if (medal == MEDAL_NONE) {
        brush_ring(out, centre, 0.8f * radius - 1, 0.8f * radius, empty);
        return;
    }
    Colour metal = metals[medal];
    Colour dark = colour_mix(metal, BLACK, 0.55f);
    centre.y += 0.3f * radius;
    brush_arrow(out, vec(centre.x, centre.y - radius), vec(0, 1), 0.9f * radius, RIBBON);
    brush_ring(out, centre, 0, radius + 1, dark);
    brush_ring(out, centre, 0, radius, metal);
    /* A pip for each of its stars, so that the medals differ by more than their colour. */
    for (int i = 0; i < (int)medal; i++) {
        float heading = 360.0f * (float)i / (float)medal + (medal == MEDAL_SILVER ? 90.0f : 0);
        float apart = medal == MEDAL_BRONZE ? 0 : 0.4f * radius;
        brush_ring(out, vec_along(centre, heading_vector(heading), apart), 0, 0.22f * radius, dark);
    }
}

static void draw_best(Skin *skin, Surface out, Rect area, const Listing *listing, Colour ink)
{
    TextStyle style = {FACE_MEDIUM, LIST_SMALL_TEXT, ink, ALIGN_LEFT};
    if (listing->state == LISTING_BROKEN) {
        skin_text(skin, out, area, "Cannot be read", style);
    } else if (listing->best.points > 0) {
        skin_score(skin, out, area, listing->best.points, style);
    } else if (listing->state == LISTING_READ) {
        skin_text(skin, out, area, "No score yet", style);
    }
}

static void draw_goals(Skin *skin, Surface out, Rect area, Standing standing, Colour ink,
                       Colour fill)
{
    char count[24];
    text_format(count, sizeof count, "%d/%d", standing.goals_done, standing.goals);
    int room =
        area.width - skin_width(skin, "00/00", FACE_MEDIUM, LIST_SMALL_TEXT) - skin_px(skin, 6);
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
    Colour faint = chosen ? skin->backing : broken ? ALARM : skin->faint;
    list_draw_medal(out, cut_left(&row, mini(row.height, skin_px(skin, 44))),
                    listing->standing.medal, colour_fade(faint, 0.45f));
    cut_right(&row, skin_px(skin, 8));
    int name_height = skin_line(skin, LIST_NAME_TEXT);
    int both = mini(name_height + skin_line(skin, LIST_SMALL_TEXT), row.height);
    row = rect_centred(row, row.width, both);
    Rect below = cut_bottom(&row, mini(skin_line(skin, LIST_SMALL_TEXT), both / 2));
    skin_text(skin, out, row, listing_title(listing),
              (TextStyle){FACE_BOLD, LIST_NAME_TEXT, ink, ALIGN_LEFT});
    if (listing->standing.goals > 0) {
        draw_goals(skin, out, cut_right(&below, below.width * 9 / 20), listing->standing, faint,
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

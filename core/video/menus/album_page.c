/* The album: every member of the table's collections, with silhouettes for those not yet found. */
#include "shell/logbook.h"
#include "video/menus/pages.h"
#include "video/ui/awards.h"
#include "video/ui/blocks.h"
#include "video/ui/goal_line.h"

/* In units. */
#define DETAIL_HEIGHT 92
#define GAP 8
#define MOST_ROWS 4

static const Collection *collection_with(const Lasting *lasting, int index)
{
    const Collection *collection = lasting->collections.items;
    while (index >= collection->first + collection->members.count) {
        collection++;
    }
    return collection;
}

static Colour rarity_colour(const Skin *skin, int rarity)
{
    return rarity == RARITY_RARE ? skin->trim : rarity == RARITY_UNCOMMON ? GOOD_NEWS : skin->faint;
}

static void draw_member(Card *card, Rect cell, const FrameInputs *inputs, int index, bool chosen)
{
    Skin *skin = card->skin;
    bool found = inputs->progress->found >> index & 1;
    int radius = skin_radius(skin, 5);
    brush_round(card->surface, cell, radius,
                colour_mix(skin->backing, skin->text, found ? 0.32f : 0.16f));
    award_collectible(skin, card->surface, cell, inputs->table, index, found);
    if (chosen) {
        brush_frame(card->surface, cell, radius, maxi(skin_px(skin, 3), 2), skin->trim);
    }
}

static void draw_detail(Card *card, Rect space, const FrameInputs *inputs, int index)
{
    Skin *skin = card->skin;
    const Collectible *member = table_lasting(inputs->table)->collectibles.items[index];
    bool found = inputs->progress->found >> index & 1;
    draw_member(card, cut_left(&space, mini(space.height, space.width / 4)), inputs, index, false);
    cut_left(&space, skin_px(skin, GAP));
    Rect title = cut_top(&space, skin_line(skin, 14));
    const char *rarity = rarity_title((Rarity)member->rarity);
    skin_text(skin, card->surface, cut_right(&title, skin_width(skin, rarity, FACE_BOLD, 10)),
              rarity, (TextStyle){FACE_BOLD, 10, rarity_colour(skin, member->rarity), ALIGN_RIGHT});
    skin_text(skin, card->surface, title, found ? member->title : "? ? ?",
              (TextStyle){FACE_BOLD, 14, skin->trim, ALIGN_LEFT});
    skin_text(skin, card->surface, space, found ? member->text : "Not found yet.",
              (TextStyle){FACE_MEDIUM, 12, found ? skin->text : skin->faint, ALIGN_LEFT, 4});
}

static void draw_tally(Card *card, Rect row, const FrameInputs *inputs,
                       const Collection *collection)
{
    int found = 0;
    for (int i = 0; i < collection->members.count; i++) {
        found += (int)(inputs->progress->found >> (collection->first + i) & 1);
    }
    goal_bar_draw(card->skin, card->surface, cut_right(&row, row.width / 2), found,
                  collection->members.count, card->skin->trim);
    skin_text(card->skin, card->surface, row, collection->object.title,
              (TextStyle){FACE_BOLD, 11, card->skin->text, ALIGN_LEFT});
}

void page_draw_album(Card *card, Rect space, const FrameInputs *inputs)
{
    Skin *skin = card->skin;
    const Lasting *lasting = table_lasting(inputs->table);
    int count = lasting->collectibles.count;
    int chosen = inputs->state->shell.choice;
    draw_tally(card, cut_top(&space, skin_line(skin, 11)), inputs,
               collection_with(lasting, chosen));
    draw_detail(card, cut_bottom(&space, skin_px(skin, DETAIL_HEIGHT)), inputs, chosen);
    space = rect_inset(space, 0, skin_px(skin, GAP / 2.0f));

    int rows = (count + ALBUM_COLUMNS - 1) / ALBUM_COLUMNS;
    int shown = mini(rows, MOST_ROWS);
    int first = clampi(chosen / ALBUM_COLUMNS - shown / 2, 0, rows - shown) * ALBUM_COLUMNS;
    int width = space.width / ALBUM_COLUMNS;
    int height = mini(space.height / shown, width);
    space = rect_centred(space, width * ALBUM_COLUMNS, height * shown);
    for (int i = 0; i < shown * ALBUM_COLUMNS && first + i < count; i++) {
        Rect cell = {space.x + i % ALBUM_COLUMNS * width, space.y + i / ALBUM_COLUMNS * height,
                     width, height};
        hotspots_add(skin->hotspots, cell, TAP_CHOICE, first + i);
        draw_member(card, rect_inset(cell, 1, 1), inputs, first + i, first + i == chosen);
    }
}

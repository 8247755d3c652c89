/* The card of a page of the rules, which keeps to the side or the foot so that the table shows. */
#include "video/menus/pages.h"
#include "video/ui/blocks.h"

/* In units. */
#define LARGEST_TEXT 15
#define SMALLEST_TEXT 6
/* Of the screen's height, for a card at the foot, unless even the smallest text needs more. */
#define MOST_SHARE 0.33f

static int entry_height(const Skin *skin, CardEntry entry, float size, int width)
{
    return block_paragraph_height(skin, entry.title, FACE_BOLD, size, width) +
           block_paragraph_height(skin, entry.text, FACE_MEDIUM, size, width) + skin_px(skin, 3);
}

void page_draw_rule(Card *card, const FrameInputs *inputs, const Prompt *prompts, int count)
{
    Skin *skin = card->skin;
    CardEntry entry = inputs->table->rules->card.items[inputs->state->shell.choice];
    Rect room = card_aside_room(card);
    Rect inside = card_inside(card, room);
    int others = room.height - inside.height + card_prompts_height(card);
    int most = rect_empty(card->side) ? (int)(MOST_SHARE * (float)room.height) : room.height;
    float size = LARGEST_TEXT;
    while (size > SMALLEST_TEXT && entry_height(skin, entry, size, inside.width) + others > most) {
        size--;
    }
    Rect space =
        card_open_aside(card, (float)room.width / skin->unit,
                        entry_height(skin, entry, size, inside.width) + card_prompts_height(card));
    card->modal = true;
    card_prompts(card, &space, prompts, count);
    block_paragraph(skin, card->surface, &space, entry.title,
                    (TextStyle){FACE_BOLD, size, skin->trim});
    cut_top(&space, skin_px(skin, 3));
    block_paragraph(skin, card->surface, &space, entry.text,
                    (TextStyle){FACE_MEDIUM, size, skin->text});
}

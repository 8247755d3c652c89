/* Draws the Settings page: a row for each option, and what the chosen one does. */
#include "video/menus/settings_card.h"

#include "base/hash.h"
#include "shell/settings_page.h"

#define ROW_TEXT 12
#define HELP_TEXT 10
#define HELP_LINES 2

static const char *value_label(const OutlaneChoice *choice)
{
    static const char *const shorter[][2] = {{"disabled", "Off"},
                                             {"enabled", "On"},
                                             {"shoulders", "Shoulders"},
                                             {"thumbs", "D-pad left and A"}};
    for (int i = 0; i < COUNT_OF(shorter); i++) {
        if (text_same(choice->value, shorter[i][0])) {
            return shorter[i][1];
        }
    }
    return choice->label ? choice->label : choice->value;
}

static void draw_arrow(Card *card, Rect box, int button)
{
    hotspots_add(card->skin->hotspots, box, TAP_BUTTON, button);
    brush_arrow(card->surface, rect_middle(box), vec(button == OUTLANE_LEFT ? -1.0f : 1.0f, 0),
                (float)box.height / 4, card->skin->backing);
}

static void draw_value(Card *card, Rect box, const OutlaneOption *option,
                       const OutlaneChoice *choice, Colour ink)
{
    Skin *skin = card->skin;
    TextStyle style = {FACE_BOLD, ROW_TEXT, ink};
    if (option->kind == OUTLANE_OPTION_PERCENT) {
        Rect bar = cut_left(&box, box.width * 3 / 5);
        bar = rect_centred(bar, bar.width, skin_px(skin, 6));
        int radius = skin_radius(skin, 2);
        brush_round(card->surface, bar, radius, colour_fade(ink, 0.25f));
        bar.width = bar.width * choice->number / 100;
        brush_round(card->surface, bar, radius, ink);
        style.align = ALIGN_RIGHT;
    }
    skin_text(skin, card->surface, box, value_label(choice), style);
}

static void draw_row(Card *card, Rect row, int index, bool chosen, const LocalOptions *options)
{
    Skin *skin = card->skin;
    const OutlaneOption *option = settings_page_option(index);
    if (chosen) {
        skin_plate(skin, card->surface, row, skin->trim);
    }
    Rect value = row;
    Rect label = rect_inset(cut_left(&value, row.width * 9 / 20), skin_px(skin, 8), 0);
    Rect less = cut_left(&value, skin_px(skin, 32));
    Rect more = cut_right(&value, less.width);
    if (chosen && !options->netplay) {
        draw_arrow(card, less, OUTLANE_LEFT);
        draw_arrow(card, more, OUTLANE_RIGHT);
    }
    hotspots_add(skin->hotspots, row, TAP_CHOICE, index);
    skin_text(skin, card->surface, label, option->label,
              (TextStyle){FACE_MEDIUM, ROW_TEXT, chosen ? skin->backing : skin->text, ALIGN_LEFT});
    Colour ink = options->netplay ? skin->faint : skin->trim;
    draw_value(card, value, option, outlane_option_get(&options->values, option),
               chosen ? skin->backing : ink);
}

void settings_card_draw(Card *card, const FrameInputs *inputs, const LocalOptions *options)
{
    static const Prompt prompts[] = {
        {OUTLANE_A, "Back"}, {DPAD_UP_DOWN, "Move", true}, {DPAD_ACROSS, "Change", true}};
    Skin *skin = card->skin;
    int chosen = inputs->state->shell.choice;
    Rect space = card_open(card, SPOT_SCREEN, 500, 450, "SETTINGS");
    card_prompts(card, &space, prompts, options->netplay ? 2 : COUNT_OF(prompts));
    const char *help = options->netplay ? "Both sides of netplay share this page, so change your "
                                          "own settings in the frontend's menu."
                                        : settings_page_option(chosen)->help;
    skin_text(skin, card->surface,
              cut_bottom(&space, HELP_LINES * skin_line(skin, HELP_TEXT) + skin_px(skin, 8)), help,
              (TextStyle){FACE_MEDIUM, HELP_TEXT, skin->faint, .lines = HELP_LINES});
    int height = space.height / SETTINGS_ROW_COUNT;
    for (int row = 0; row < SETTINGS_ROW_COUNT; row++) {
        draw_row(card, rect_inset(cut_top(&space, height), 0, skin_px(skin, 1)), row, row == chosen,
                 options);
    }
}

uint64_t settings_card_key(const LocalOptions *options)
{
    return hash_bytes(&options->values, sizeof options->values, options->netplay);
}

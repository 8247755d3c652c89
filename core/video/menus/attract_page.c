/* The cards of attract mode: the invitation to play, the controls and the scores to beat. */
#include "video/menus/pages.h"
#include "video/ui/blocks.h"
#include "video/ui/goal_line.h"
#include "video/ui/score_board.h"

/* In units. */
#define TITLE_WIDTH 420
#define INVITATION_HEIGHT 30
#define GAP 6

static const Prompt prompts[] = {
    {OUTLANE_START, "Play"}, {OUTLANE_B, "Other games"}, {OUTLANE_SELECT, "Menu"}};

static void draw_gestures(Card *card, Rect space, bool action)
{
    static const char *const lines[] = {"Drag down, let go to plunge", "Touch either side to flip",
                                        "Swipe to nudge", "Tap the top to pause",
                                        "Touch the middle for action"};
    int count = COUNT_OF(lines) - !action;
    int height = mini(space.height / count, skin_px(card->skin, 44));
    space = rect_centred(space, space.width, height * count);
    for (int i = 0; i < count; i++) {
        skin_text(card->skin, card->surface, cut_top(&space, height), lines[i],
                  (TextStyle){FACE_MEDIUM, 13, card->skin->text});
    }
}

void page_draw_controls(Card *card, Rect space, const FrameInputs *inputs)
{
    bool action = inputs->table && inputs->table->rules->uses.action_button;
    if (card->skin->touch) {
        draw_gestures(card, space, action);
    } else {
        block_controls(card->skin, card->surface, space, inputs->buttons, action);
    }
}

static void draw_invitation(Card *card, Rect row, const FrameInputs *inputs)
{
    Skin *skin = card->skin;
    const char *press = skin->keys ? "PRESS 1 TO START" : "PRESS START";
    skin_text(skin, card->surface, row, skin->touch ? "TAP TO START" : press,
              (TextStyle){FACE_BOLD, 17, page_phase(inputs, skin->calm) ? skin->text : skin->trim});
}

static void draw_title(Card *card, const FrameInputs *inputs)
{
    Skin *skin = card->skin;
    GoalLine goal;
    bool has_goal = goal_line_next(&goal, inputs->table, inputs->progress);
    int gap = skin_px(skin, GAP);
    int width = card_inner_width(card, SPOT_FIELD, TITLE_WIDTH);
    int picture = card->backglass.pixels ? card->backglass.height + 2 * gap : 0;
    int height = picture + skin_px(skin, INVITATION_HEIGHT) + card_prompts_height(card) +
                 (has_goal ? goal_line_height(skin, goal, width) + gap : 0);
    Rect space =
        card_open_round(card, picture > 0 ? SPOT_FIELD : SPOT_FIELD_FOOT, width, height, NULL);
    const Prompt others[] = {
        {OUTLANE_B, inputs->progress->has_played ? "Other games" : "Lesson and games"},
        {OUTLANE_SELECT, "Menu"}};
    card_prompts(card, &space, others, COUNT_OF(others));
    if (picture > 0) {
        Rect at =
            rect_centred(cut_top(&space, picture), card->backglass.width, card->backglass.height);
        brush_copy(card->surface, card->backglass, at.x, at.y, skin_radius(skin, 5));
    }
    draw_invitation(card, cut_bottom(&space, skin_px(skin, INVITATION_HEIGHT)), inputs);
    if (has_goal) {
        goal_line_draw(skin, card->surface, &space, goal);
    }
}

void page_draw_attract(Card *card, const FrameInputs *inputs)
{
    const State *state = inputs->state;
    if (state->shell.choice == SLIDE_TITLE) {
        draw_title(card, inputs);
        return;
    }
    bool controls = state->shell.choice == SLIDE_CONTROLS;
    Rect space = card_open(card, SPOT_FIELD, 400, 320, controls ? "HOW TO PLAY" : "SCORES TO BEAT");
    card_prompts(card, &space, prompts, COUNT_OF(prompts));
    if (controls) {
        page_draw_controls(card, space, inputs);
    } else {
        score_board_draw(card->skin, card->surface, rect_inset(space, skin_px(card->skin, 12), 0),
                         inputs->table, KIND_STANDARD, &state->scores);
    }
}

/* The cards on which a kind of game, and what to practise, are chosen. */
#include "shell/game_choice.h"
#include "video/menus/pages.h"
#include "video/ui/awards.h"
#include "video/ui/score_board.h"

/* In units. */
#define ROW_SIZE 14
#define NOTE_SIZE 11
#define PRACTICE_ROW 30
#define SIDE_ROW 74 /* with its label, and room for two lines */
#define SIDE_LABEL 26
#define MOST_PRACTICE_ROWS 4

static void draw_best(Card *card, Rect box, const FrameInputs *inputs, GameKind kind, Colour ink)
{
    const ScoreList *scores = &inputs->progress->scores[kind];
    if (!game_kind_has_scores(kind) || scores->count == 0) {
        return;
    }
    Medal medal = medal_reached(inputs->table, kind, scores->entries[0].points);
    Rect picture = cut_right(&box, box.height);
    if (kind == KIND_STANDARD && medal != MEDAL_NONE) {
        award_medal(card->surface, picture, medal, 0);
    }
    skin_score(card->skin, card->surface, box, scores->entries[0].points,
               (TextStyle){FACE_MEDIUM, NOTE_SIZE, ink, ALIGN_RIGHT});
}

static void draw_game(Card *card, Rect row, const FrameInputs *inputs, int index)
{
    Skin *skin = card->skin;
    bool chosen = index == inputs->state->shell.choice;
    GameKind kind = game_row_kind(index);
    row = card_row(card, row, index, chosen);
    Colour ink = chosen ? skin->backing : skin->text;
    skin_text(skin, card->surface, cut_left(&row, row.width / 2),
              index == LESSON_ROW ? "First lesson" : game_kind_title(inputs->table, kind),
              (TextStyle){FACE_BOLD, ROW_SIZE, ink, ALIGN_LEFT});
    if (index == LESSON_ROW && !inputs->progress->has_played) {
        skin_text(skin, card->surface, row, "New? Begin here",
                  (TextStyle){FACE_BOLD, NOTE_SIZE, chosen ? ink : GOOD_NEWS, ALIGN_RIGHT});
    }
    draw_best(card, row, inputs, kind, chosen ? ink : skin->faint);
}

void page_draw_games(Card *card, const FrameInputs *inputs)
{
    static const Prompt prompts[] = {
        {DPAD_UP_DOWN, "Move", true}, {OUTLANE_B, "Play", true}, {OUTLANE_A, "Back"}};
    Skin *skin = card->skin;
    int chosen = inputs->state->shell.choice;
    Rect space = card_open(card, SPOT_SCREEN, 440, 390, "CHOOSE A GAME");
    card_prompts(card, &space, prompts, COUNT_OF(prompts));
    const char *help = game_kind_text(inputs->table, game_row_kind(chosen));
    if (chosen == LESSON_ROW) {
        help = "Two minutes on plunging, trapping, aiming and nudging.";
    } else if (game_row_kind(chosen) == KIND_PRACTICE) {
        help = "Any shot or any mode, with a coach. Nothing is earned.";
    }
    skin_text(skin, card->surface, cut_bottom(&space, skin_px(skin, 50)), help,
              (TextStyle){FACE_MEDIUM, NOTE_SIZE, skin->trim, .lines = 2});
    int height = space.height / GAME_ROW_COUNT;
    for (int row = 0; row < GAME_ROW_COUNT; row++) {
        draw_game(card, cut_top(&space, height), inputs, row);
    }
}

static const char *practice_value(char out[PRACTICE_NAME_SIZE], const Table *table,
                                  const PracticePlan *plan, PracticeRow row)
{
    static const char *const kinds[PRACTICE_KIND_COUNT] = {
        "", [PRACTICE_SHOT] = "A shot", [PRACTICE_MODE] = "A mode", [PRACTICE_FREE] = "Free play"};
    switch (row) {
    case PRACTICE_ROW_KIND:
        return kinds[plan->kind];
    case PRACTICE_ROW_SHOT:
        return practice_shot_name(out, table, plan->shot);
    case PRACTICE_ROW_FLIPPER:
        return plan->flipper ? practice_flipper_name(out, table, plan->shot, plan->flipper - 1)
                             : "Automatic";
    case PRACTICE_ROW_MODE:
        return practice_mode_name(out, table, plan->mode);
    default:
        return plan->slow ? "On" : "Off";
    }
}

static void draw_arrow(Card *card, Rect box, int step)
{
    hotspots_add(card->skin->hotspots, box, TAP_MOVE, step);
    brush_arrow(card->surface, rect_middle(box), vec((float)step, 0),
                (float)skin_px(card->skin, PRACTICE_ROW) / 4, card->skin->backing);
}

/* The label lies above the value on a card at the side, and to its left on one at the foot. */
static void draw_setting(Card *card, Rect row, const FrameInputs *inputs, PracticeRow index)
{
    static const char *const labels[PRACTICE_ROW_COUNT] = {"Practise", "Shot", "Flipper", "Mode",
                                                           "Slow motion"};
    Skin *skin = card->skin;
    const ShellState *shell = &inputs->state->shell;
    bool chosen = shell->choice == index;
    Rect all = row;
    Rect label = rect_empty(card->side) ? cut_left(&row, row.width / 3)
                                        : cut_top(&row, skin_px(skin, SIDE_LABEL));
    skin_text(skin, card->surface, label, labels[index],
              (TextStyle){FACE_MEDIUM, NOTE_SIZE, chosen ? skin->text : skin->faint, ALIGN_LEFT});
    row = rect_inset(row, 0, skin_px(skin, 1));
    skin_plate(skin, card->surface, row,
               chosen ? skin->trim : colour_mix(skin->backing, skin->text, 0.08f));
    int arrow = skin_px(skin, rect_empty(card->side) ? 44 : 22);
    Rect less = cut_left(&row, arrow);
    Rect more = cut_right(&row, arrow);
    if (chosen) {
        draw_arrow(card, less, -1);
        draw_arrow(card, more, 1);
    }
    hotspots_add(skin->hotspots, all, TAP_CHOICE, (int)index);
    char name[PRACTICE_NAME_SIZE];
    skin_text(skin, card->surface, row, practice_value(name, inputs->table, &shell->plan, index),
              (TextStyle){FACE_BOLD, 12, chosen ? skin->backing : skin->text, .lines = 2});
}

void page_draw_practice(Card *card, const FrameInputs *inputs)
{
    static const Prompt prompts[] = {{OUTLANE_B, "Start"}, {OUTLANE_A, "Back"}};
    Skin *skin = card->skin;
    int height = skin_px(skin, rect_empty(card->side) ? PRACTICE_ROW : SIDE_ROW);
    Rect space =
        card_open_aside(card, 440, MOST_PRACTICE_ROWS * height + card_prompts_height(card));
    card->modal = true;
    card_prompts(card, &space, prompts, COUNT_OF(prompts));
    for (int row = 0; row < PRACTICE_ROW_COUNT; row++) {
        if (practice_row_is_shown(&inputs->state->shell.plan, (PracticeRow)row)) {
            draw_setting(card, cut_top(&space, height), inputs, (PracticeRow)row);
        }
    }
}

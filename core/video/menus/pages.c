/* Chooses the card of each page, and draws those of play and of the pause menu. */
#include "video/menus/pages.h"

#include "shell/game_choice.h"
#include "shell/menu.h"
#include "video/menus/settings_card.h"
#include "video/ui/goal_line.h"

#define BLINK_FRAMES 40
/* A game's first ball has a notice beside it until it is plunged, for at most this long. */
#define NOTICE_FRAMES (8 * FRAMES_PER_SECOND)
/* In units. */
#define MENU_ROW 33
#define NOTICE_WIDTH 250

/* What lies over the table during play. */
typedef enum Notice {
    NOTICE_NONE,
    NOTICE_TILT,
    NOTICE_TIME_UP,
    NOTICE_GESTURES,
    NOTICE_OPENING,
    NOTICE_LESSON /* and on, for each thing that its card can say */
} Notice;

static const Prompt menu_prompts[] = {
    {DPAD_UP_DOWN, "Move", true}, {OUTLANE_B, "Choose", true}, {OUTLANE_A, "Back"}};

static int notice_of(const FrameInputs *inputs)
{
    const State *state = inputs->state;
    const Machine *machine = &state->machine;
    const GameState *game = &machine->game;
    if (state->practice.plan.kind == PRACTICE_LESSON) {
        const Lesson *lesson = &state->practice.lesson;
        return NOTICE_LESSON + (lesson->step << 9 | lesson->done << 1 | (lesson->praise > 0));
    }
    if (game->tilted) {
        return game_shows_tilt(game) ? NOTICE_TILT : NOTICE_TIME_UP;
    }
    if (game->ball != 1 || game->scores[game->player] != 0 ||
        !physics_ball_waiting(&machine->physics, inputs->table)) {
        return NOTICE_NONE;
    }
    if (state->touch.in_use) {
        return NOTICE_GESTURES;
    }
    bool fresh = !game->launched && state->shell.age < NOTICE_FRAMES;
    return fresh && input_readout(&machine->input).rod <= 0.1f ? NOTICE_OPENING : NOTICE_NONE;
}

int page_phase(const FrameInputs *inputs, bool calm)
{
    const ShellState *shell = &inputs->state->shell;
    switch (shell->page) {
    case PAGE_PLAYING:
        return notice_of(inputs);
    case PAGE_INITIALS:
        return shell->age > INITIALS_DEAF_FRAMES;
    case PAGE_RESULTS:
        return mini(shell->age, STORY_FIRST_LINE_TICKS + STORY_SHOWN_LINES * STORY_LINE_TICKS) /
               STORY_PHASE_TICKS;
    default:
        return calm || shell->page != PAGE_ATTRACT || shell->age / BLINK_FRAMES % 2 == 0;
    }
}

/* The next goal, or how a game that has no end is left. */
static void draw_opening(Card *card, const FrameInputs *inputs)
{
    static const Goal endless = {.title = "No last ball",
                                 .text = "To stop, pause and choose Finish."};
    GameKind kind = (GameKind)inputs->state->machine.game.kind;
    GoalLine line = {kind == KIND_RELAXED ? "RELAXED" : "PRACTICE", &endless};
    if (game_kind_is_endless(kind) || goal_line_next(&line, inputs->table, inputs->progress)) {
        int width = card_inner_width(card, SPOT_OVER_FLIPPERS, NOTICE_WIDTH);
        Rect space = card_open_round(card, SPOT_OVER_FLIPPERS, width,
                                     goal_line_height(card->skin, line, width), NULL);
        goal_line_draw(card->skin, card->surface, &space, line);
    }
}

static void draw_playing(Card *card, const FrameInputs *inputs)
{
    int notice = notice_of(inputs);
    if (notice == NOTICE_TILT || notice == NOTICE_TIME_UP) {
        bool tilt = notice == NOTICE_TILT;
        Rect space = card_open(card, SPOT_FIELD, tilt ? 200 : 280, 76, NULL);
        skin_text(card->skin, card->surface, space, tilt ? "TILT" : "TIME UP",
                  (TextStyle){FACE_BOLD, tilt ? 44 : 36, card->skin->trim});
    } else if (notice == NOTICE_GESTURES) {
        page_draw_controls(card, card_open(card, SPOT_FIELD, 270, 124, NULL), inputs);
    } else if (notice == NOTICE_OPENING) {
        draw_opening(card, inputs);
    } else if (notice >= NOTICE_LESSON) {
        page_draw_lesson(card, inputs);
    }
}

static void draw_choice(Card *card, Rect row, const char *label, int value, bool chosen)
{
    Skin *skin = card->skin;
    row = card_row(card, row, value, chosen);
    Rect end = row;
    if (chosen) {
        brush_arrow(card->surface, rect_middle(cut_left(&end, row.height / 2)), vec(1, 0),
                    (float)row.height / 4, skin->backing);
    }
    skin_text(skin, card->surface, rect_inset(row, row.height / 2, 0), label,
              (TextStyle){FACE_BOLD, 14, chosen ? skin->backing : skin->text});
}

static const char *item_label(MenuItem item, const FrameInputs *inputs)
{
    const ShellState *shell = &inputs->state->shell;
    const char *const labels[MENU_ITEM_COUNT] = {
        [MENU_RESUME] = shell->in_game ? "Resume" : "Back to the table",
        [MENU_RULES] = "Rules",
        [MENU_SCORES] =
            table_lasting(inputs->table)->goals.count ? "Scores and goals" : "Best scores",
        [MENU_INPUT_TEST] = "Input test",
        [MENU_RESTART] = shell->in_game ? "Restart" : "Start a game",
        [MENU_TABLES] = "Tables",
        [MENU_SETTINGS] = "Settings",
        [MENU_GAMES] = "Other games",
        [MENU_FINISH] = "Finish",
        [MENU_PRACTICE] = "Change practice",
        [MENU_SKIP] = "Skip this step"};
    return labels[item];
}

static void draw_menu(Card *card, const FrameInputs *inputs)
{
    Skin *skin = card->skin;
    const ShellState *shell = &inputs->state->shell;
    const GameState *game = &inputs->state->machine.game;
    const char *paused = shell->choice == PAUSED_BY_EDIT      ? "TABLE EDITED"
                         : shell->choice == PAUSED_FOR_MEMORY ? "LOW MEMORY"
                                                              : "PAUSED";
    GoalLine goal;
    bool has_goal = goal_line_next(&goal, inputs->table, inputs->progress) &&
                    (!shell->in_game || game_earns_goals(game));
    if (has_goal && shell->in_game) {
        goal.reached = game->earnings.reached[inputs->progress->next_goal];
    }
    int width = card_inner_width(card, SPOT_SCREEN, has_goal ? 440 : 310);
    int foot = has_goal ? goal_line_height(skin, goal, width) + skin_px(skin, 6) : 0;
    int height = MENU_LENGTH * skin_px(skin, MENU_ROW) + foot + card_prompts_height(card);
    Rect space =
        card_open_round(card, SPOT_SCREEN, width, height, shell->in_game ? paused : "MENU");
    card_prompts(card, &space, menu_prompts, COUNT_OF(menu_prompts));
    Rect below = cut_bottom(&space, mini(foot, space.height / 3));
    cut_top(&below, skin_px(skin, 6));
    if (has_goal) {
        goal_line_draw(skin, card->surface, &below, goal);
    }
    const MenuItem *items = menu_items(shell, game);
    int row = space.height / MENU_LENGTH;
    for (int i = 0; i < MENU_LENGTH; i++) {
        draw_choice(card, cut_top(&space, row), item_label(items[i], inputs), (int)items[i],
                    items[i] == shell->item);
    }
}

static void draw_confirm(Card *card, const FrameInputs *inputs)
{
    const ShellState *shell = &inputs->state->shell;
    const char *yes = shell->item == MENU_RESTART  ? "Yes, restart"
                      : shell->item == MENU_TABLES ? "Yes, leave"
                                                   : "Yes, change game";
    bool kept = inputs->state->machine.game.kind == KIND_RELAXED;
    Rect space = card_open(card, SPOT_SCREEN, 330, 196, "END THIS GAME?");
    card_prompts(card, &space, menu_prompts, COUNT_OF(menu_prompts));
    skin_text(card->skin, card->surface, cut_top(&space, skin_px(card->skin, 30)),
              kept ? "This ball will not count." : "Its score will not be kept.",
              (TextStyle){FACE_MEDIUM, 12, card->skin->faint});
    draw_choice(card, cut_top(&space, space.height / 2), "No, keep it", 0, shell->choice == 0);
    draw_choice(card, space, yes, 1, shell->choice == 1);
}

static void draw_rules(Card *card, const FrameInputs *inputs)
{
    int index = inputs->state->shell.choice;
    int count = shell_rule_pages(inputs->table);
    char page[32];
    text_format(page, sizeof page, "%d of %d", index + 1, count);
    const Prompt prompts[] = {{OUTLANE_A, "Back"}, {DPAD_ACROSS, page}};
    if (index + 1 < count) {
        page_draw_rule(card, inputs, prompts, COUNT_OF(prompts));
        return;
    }
    Rect space = card_open(card, SPOT_SCREEN, 440, 380, "CONTROLS");
    card_prompts(card, &space, prompts, count > 1 ? 2 : 1);
    page_draw_controls(card, space, inputs);
}

static void draw_results(Card *card, const FrameInputs *inputs)
{
    if (inputs->state->shell.in_lesson) {
        page_draw_lesson_end(card);
    } else {
        page_draw_story(card, inputs);
    }
}

static void draw_settings(Card *card, const FrameInputs *inputs)
{
    settings_card_draw(card, inputs, &card->skin->options);
}

void page_draw(Card *card, const FrameInputs *inputs)
{
    static void (*const painters[PAGE_COUNT])(Card *, const FrameInputs *) = {
        [PAGE_ATTRACT] = page_draw_attract,
        [PAGE_PLAYING] = draw_playing,
        [PAGE_MENU] = draw_menu,
        [PAGE_RULES] = draw_rules,
        [PAGE_SCORES] = page_draw_logbook,
        [PAGE_INPUT_TEST] = page_draw_input_test,
        [PAGE_CONFIRM] = draw_confirm,
        [PAGE_INITIALS] = page_draw_initials,
        [PAGE_RESULTS] = draw_results,
        [PAGE_SETTINGS] = draw_settings,
        [PAGE_GAMES] = page_draw_games,
        [PAGE_PRACTICE] = page_draw_practice,
        [PAGE_GOALS] = page_draw_logbook,
        [PAGE_RECORDS] = page_draw_logbook,
        [PAGE_ALBUM] = page_draw_logbook};
    if (painters[inputs->state->shell.page]) {
        painters[inputs->state->shell.page](card, inputs);
    }
}

/* The pause menu, and the question that it asks before ending a game. */
#include "shell/menu.h"

#include "shell/game_choice.h"

const MenuItem *menu_items(const ShellState *shell, const GameState *game)
{
    enum { USUAL, ENDLESS, PRACTICE, LESSON };
    static const MenuItem menus[][MENU_LENGTH] = {
        [USUAL] = {MENU_RESUME, MENU_RULES, MENU_SCORES, MENU_SETTINGS, MENU_GAMES, MENU_INPUT_TEST,
                   MENU_RESTART, MENU_TABLES},
        [ENDLESS] = {MENU_RESUME, MENU_FINISH, MENU_RULES, MENU_SCORES, MENU_SETTINGS, MENU_GAMES,
                     MENU_INPUT_TEST, MENU_TABLES},
        [PRACTICE] = {MENU_RESUME, MENU_PRACTICE, MENU_FINISH, MENU_RULES, MENU_SETTINGS,
                      MENU_GAMES, MENU_INPUT_TEST, MENU_TABLES},
        [LESSON] = {MENU_RESUME, MENU_SKIP, MENU_FINISH, MENU_RULES, MENU_SETTINGS, MENU_GAMES,
                    MENU_INPUT_TEST, MENU_TABLES}};
    if (!shell->in_game || !game_kind_is_endless((GameKind)game->kind)) {
        return menus[USUAL];
    }
    return menus[game->kind != KIND_PRACTICE ? ENDLESS : shell->in_lesson ? LESSON : PRACTICE];
}

void menu_open(ShellFrame *frame)
{
    frame_sound(frame, EVENT_MENU_CONFIRM);
    frame->shell->item = MENU_RESUME;
    frame->shell->from_menu = false;
    frame_go_to(frame, PAGE_MENU);
}

/* Does what the item says, which ends any game. */
static void leave_game(ShellFrame *frame)
{
    const ShellState *shell = frame->shell;
    if (shell->item == MENU_TABLES) {
        frame_sound(frame, EVENT_MENU_CONFIRM);
        frame->request.open_list = true;
    } else if (shell->item == MENU_RESTART) {
        GameKind kind = shell->in_game ? frame->context.machine->game.kind : KIND_STANDARD;
        game_choice_start(frame, game_row_of(kind));
    } else {
        game_choice_start(frame, shell->wanted_row);
    }
}

/* A relaxed game goes on to its initials and its story, as if its last ball had drained. */
static void finish_game(ShellFrame *frame)
{
    Machine *machine = frame->context.machine;
    game_finish(&machine->game, frame->context.table, &machine->physics, frame->events);
    frame->shell->in_game = machine->game.kind != KIND_PRACTICE;
    frame_go_to(frame, frame->shell->in_game ? PAGE_PLAYING : PAGE_ATTRACT);
}

static void open_item(ShellFrame *frame)
{
    static const Page pages[MENU_ITEM_COUNT] = {
        [MENU_RULES] = PAGE_RULES,           [MENU_SCORES] = PAGE_SCORES,
        [MENU_INPUT_TEST] = PAGE_INPUT_TEST, [MENU_RESTART] = PAGE_CONFIRM,
        [MENU_TABLES] = PAGE_CONFIRM,        [MENU_SETTINGS] = PAGE_SETTINGS};
    ShellState *shell = frame->shell;
    GameKind kind = (GameKind)frame->context.machine->game.kind;
    shell->from_menu = true;
    if (shell->item == MENU_GAMES) {
        games_page_open(frame, game_row_of(kind));
    } else if (shell->item == MENU_PRACTICE) {
        practice_page_open(frame);
    } else {
        frame_sound(frame, EVENT_MENU_CONFIRM);
        frame_go_to(frame, pages[shell->item]);
    }
    if (shell->page == PAGE_SCORES && game_kind_has_scores(kind)) {
        shell->choice = (uint16_t)kind;
    } else if (shell->page == PAGE_INPUT_TEST) {
        shell->probe = frame->context.machine->input;
        input_settle(&shell->probe);
    }
}

static void choose_item(ShellFrame *frame)
{
    const ShellState *shell = frame->shell;
    bool at_stake = shell->in_game && frame->context.machine->game.kind != KIND_PRACTICE;
    if (shell->item == MENU_RESUME || shell->item == MENU_SKIP) {
        frame->request.skip_step = shell->item == MENU_SKIP;
        frame_go_back(frame);
    } else if (shell->item == MENU_FINISH) {
        finish_game(frame);
    } else if ((shell->item == MENU_RESTART || shell->item == MENU_TABLES) && !at_stake) {
        leave_game(frame);
    } else {
        open_item(frame);
    }
}

void menu_step(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    const MenuItem *items = menu_items(shell, &frame->context.machine->game);
    int line = MENU_LENGTH - 1;
    while (line > 0 && items[line] != shell->item) {
        line--;
    }
    shell->item = (uint8_t)items[frame_moved(frame, line, MENU_LENGTH)];
    if (frame_pressed(frame, CONFIRM)) {
        choose_item(frame);
    } else if (frame_pressed(frame, BACK | MENU_BUTTONS)) {
        frame_go_back(frame);
    } else if (frame_pressed(frame, OUTLANE_Y)) {
        frame_sound(frame, EVENT_MENU_CONFIRM);
        frame_go_to(frame, PAGE_RULES);
    }
}

void confirm_step(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    shell->choice = (uint16_t)frame_moved(frame, shell->choice, 2);
    if (frame_pressed(frame, CONFIRM) && shell->choice == 1) {
        shell->from_menu = false;
        leave_game(frame);
    } else if (frame_pressed(frame, CONFIRM | BACK | MENU_BUTTONS)) {
        frame_go_back(frame);
    }
}

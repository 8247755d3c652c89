/* The pages on which a kind of game, and what to practise, are chosen. */
#include "shell/game_choice.h"

void game_choice_start(ShellFrame *frame, int row)
{
    ShellState *shell = frame->shell;
    bool lesson = row == LESSON_ROW;
    frame->request.start_game = true;
    frame->request.kind = game_row_kind(row);
    frame->request.practice = shell->plan;
    if (lesson) {
        bool possible = practice_is_offered(frame->context.table, PRACTICE_LESSON);
        frame->request.practice = (PracticePlan){possible ? PRACTICE_LESSON : PRACTICE_FREE};
    }
    shell->in_lesson = frame->request.practice.kind == PRACTICE_LESSON;
    shell->in_game = true;
    shell->from_menu = false;
    frame_go_to(frame, PAGE_PLAYING);
}

/* Practice has no score to lose, so it is left without asking. */
static void start_or_ask(ShellFrame *frame, int row)
{
    ShellState *shell = frame->shell;
    if (shell->in_game && frame->context.machine->game.kind != KIND_PRACTICE) {
        frame_sound(frame, EVENT_MENU_CONFIRM);
        shell->wanted_row = (uint8_t)row;
        frame_go_to(frame, PAGE_CONFIRM);
    } else {
        game_choice_start(frame, row);
    }
}

void games_page_open(ShellFrame *frame, int row)
{
    frame_sound(frame, EVENT_MENU_CONFIRM);
    frame_go_to(frame, PAGE_GAMES);
    frame->shell->choice = (uint16_t)row;
}

void games_page_step(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    shell->choice = (uint16_t)frame_moved(frame, shell->choice, GAME_ROW_COUNT);
    if (frame_pressed(frame, BACK | OUTLANE_SELECT | (shell->from_menu ? OUTLANE_START : 0))) {
        frame_go_back(frame);
    } else if (!frame_pressed(frame, CONFIRM | OUTLANE_START)) {
        return;
    } else if (shell->choice == game_row_of(KIND_PRACTICE)) {
        practice_page_open(frame);
    } else {
        start_or_ask(frame, shell->choice);
    }
}

bool practice_row_is_shown(const PracticePlan *plan, PracticeRow row)
{
    if (row == PRACTICE_ROW_SHOT || row == PRACTICE_ROW_FLIPPER) {
        return plan->kind == PRACTICE_SHOT;
    }
    return row != PRACTICE_ROW_MODE || plan->kind == PRACTICE_MODE;
}

static int turned(int value, int step, int count) { return (value + step + count) % count; }

/* Free play is always offered. */
static void change_kind(PracticePlan *plan, const Table *table, int step)
{
    do {
        plan->kind = (uint8_t)turned(plan->kind, step, PRACTICE_LESSON);
    } while (!practice_is_offered(table, (PracticeKind)plan->kind));
}

static void change_value(PracticePlan *plan, const Table *table, PracticeRow row, int step)
{
    if (row == PRACTICE_ROW_KIND) {
        change_kind(plan, table, step);
    } else if (row == PRACTICE_ROW_SHOT) {
        plan->shot = (uint8_t)turned(plan->shot, step, practice_shot_count(table));
        plan->flipper = 0;
    } else if (row == PRACTICE_ROW_FLIPPER) {
        plan->flipper =
            (uint8_t)turned(plan->flipper, step, practice_flipper_count(table, plan->shot) + 1);
    } else if (row == PRACTICE_ROW_MODE) {
        plan->mode = (uint16_t)turned(plan->mode, step, table->rules->modes.count);
    } else {
        plan->slow = !plan->slow;
    }
}

/* One without a title is usually a table's own bookkeeping, such as its skill shot. */
static int first_titled_mode(const Rules *rules)
{
    for (int i = 0; i < rules->modes.count; i++) {
        if (*rules->modes.items[i].object.title) {
            return i;
        }
    }
    return 0;
}

void practice_page_open(ShellFrame *frame)
{
    PracticePlan *plan = &frame->shell->plan;
    const Table *table = frame->context.table;
    if (plan->kind == PRACTICE_NONE) {
        change_kind(plan, table, 1);
        plan->mode = (uint16_t)first_titled_mode(table->rules);
    }
    frame_sound(frame, EVENT_MENU_CONFIRM);
    frame_go_to(frame, PAGE_PRACTICE);
}

/* A tap on a row only chooses it, and its arrows then take taps. */
void practice_page_step(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    PracticeRow row = (PracticeRow)shell->choice;
    int step = frame->move < 0 ? -1 : 1;
    if (frame->move != 0 && frame_moves_vertically(frame)) {
        do {
            row = (PracticeRow)turned((int)row, step, PRACTICE_ROW_COUNT);
        } while (!practice_row_is_shown(&shell->plan, row));
        shell->choice = (uint16_t)row;
        frame_sound(frame, EVENT_MENU_MOVE);
    } else if (frame->move != 0 && practice_row_is_shown(&shell->plan, row)) {
        change_value(&shell->plan, frame->context.table, row, step);
        shell->age = 0;
        frame_sound(frame, EVENT_MENU_MOVE);
    } else if (frame_pressed(frame, CONFIRM | OUTLANE_START)) {
        start_or_ask(frame, game_row_of(KIND_PRACTICE));
    } else if (frame_pressed(frame, BACK) && !(shell->from_menu && shell->item == MENU_PRACTICE)) {
        games_page_open(frame, game_row_of(KIND_PRACTICE));
    } else if (frame_pressed(frame, BACK | OUTLANE_SELECT)) {
        frame_go_back(frame);
    }
}

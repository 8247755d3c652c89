/* What each page of the shell does with one frame's presses. */
#include "shell/pages.h"

#include <string.h>

#include "shell/list_page.h"

#define CONFIRM OUTLANE_B
#define BACK OUTLANE_A
#define MENU_BUTTONS (OUTLANE_START | OUTLANE_SELECT)
#define ALPHABET_LENGTH ((int)sizeof INITIALS_ALPHABET - 1)

#define SLIDE_FRAMES (6 * FRAMES_PER_SECOND)
#define DEMO_FRAMES (45 * FRAMES_PER_SECOND)
#define RESULTS_FRAMES (15 * FRAMES_PER_SECOND)

static bool pressed(const ShellFrame *frame, int buttons)
{
    return (frame->pressed & buttons) != 0;
}

static void go_to_page(ShellFrame *frame, Page page)
{
    frame->shell->page = (uint8_t)page;
    frame->shell->choice = 0;
    frame->shell->age = 0;
}

static void sound(ShellFrame *frame, EventType type) { events_signal(frame->events, type, 1); }

/* The choice after this frame's move, going round at either end. */
static int moved(ShellFrame *frame, int choice, int count)
{
    if (frame->move == 0 || count < 2) {
        return choice;
    }
    sound(frame, EVENT_MENU_MOVE);
    return (choice + frame->move % count + count) % count;
}

static void move_choice(ShellFrame *frame, int count)
{
    frame->shell->choice = (uint16_t)moved(frame, frame->shell->choice, count);
}

static void start_game(ShellFrame *frame)
{
    frame->request.start_game = true;
    frame->shell->in_game = true;
    go_to_page(frame, PAGE_PLAYING);
}

static void open_list(ShellFrame *frame)
{
    sound(frame, EVENT_MENU_CONFIRM);
    frame->request.open_list = true;
}

static void open_menu(ShellFrame *frame)
{
    sound(frame, EVENT_MENU_CONFIRM);
    frame->shell->item = MENU_RESUME;
    frame->shell->from_menu = false;
    go_to_page(frame, PAGE_MENU);
}

static void open_rules(ShellFrame *frame)
{
    sound(frame, EVENT_MENU_CONFIRM);
    frame->shell->from_menu = false;
    go_to_page(frame, PAGE_RULES);
}

static void go_back(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    sound(frame, EVENT_MENU_BACK);
    if (shell->from_menu) {
        go_to_page(frame, PAGE_MENU);
    } else {
        go_to_page(frame, shell->in_game ? PAGE_COUNTDOWN : PAGE_ATTRACT);
    }
    shell->from_menu = false;
}

/* Select and Y, which mean the same wherever the table is in view. */
static bool opened_card(ShellFrame *frame)
{
    if (pressed(frame, OUTLANE_SELECT)) {
        open_menu(frame);
    } else if (pressed(frame, OUTLANE_Y)) {
        open_rules(frame);
    }
    return pressed(frame, OUTLANE_SELECT | OUTLANE_Y);
}

static bool left_attract(ShellFrame *frame)
{
    if (pressed(frame, OUTLANE_START)) {
        start_game(frame);
        return true;
    }
    return opened_card(frame);
}

static void step_error(ShellFrame *frame)
{
    if (pressed(frame, CONFIRM | BACK | OUTLANE_SELECT)) {
        open_list(frame);
    }
}

static void step_attract(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    if (left_attract(frame)) {
        return;
    }
    if (frame->move != 0) {
        move_choice(frame, SLIDE_COUNT);
        shell->age = 0;
    } else if (shell->age >= SLIDE_FRAMES && shell->choice + 1 < SLIDE_COUNT) {
        shell->choice++;
        shell->age = 0;
    } else if (shell->age >= SLIDE_FRAMES) {
        frame->request.start_demo = true;
        go_to_page(frame, PAGE_DEMO);
    }
}

static void step_demo(ShellFrame *frame)
{
    bool over = frame->shell->age >= DEMO_FRAMES || frame->context.machine->game.phase == GAME_OVER;
    if (!left_attract(frame) && (over || pressed(frame, ~OUTLANE_X))) {
        go_to_page(frame, PAGE_ATTRACT);
    }
    frame->request.stop_game = frame->shell->page != PAGE_DEMO;
}

/* The last initials used are the first player's, so each other player begins from "P2" or the like.
 */
static void offer_initials(ShellState *shell, const ScoreList *scores)
{
    const char numbered[INITIALS_LENGTH] = {'P', (char)('1' + shell->signer), ' '};
    const char *offered = shell->signer == 0 ? scores->last_initials : numbered;
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        const char *found = memchr(INITIALS_ALPHABET, offered[i], ALPHABET_LENGTH);
        shell->letters[i] = found ? (uint8_t)(ALPHABET_LENGTH - strlen(found)) : 0;
    }
}

/* Asks the next player with a place on the list for initials, or else shows the results. */
static void call_signer(ShellFrame *frame, int first)
{
    const ShellContext *context = &frame->context;
    for (int player = first; player < context->machine->game.players; player++) {
        int rank = scores_find(context->scores, context->game_id, player);
        if (rank >= 0 && !context->scores->entries[rank].named) {
            frame->shell->signer = (uint8_t)player;
            offer_initials(frame->shell, context->scores);
            sound(frame, EVENT_HIGH_SCORE);
            go_to_page(frame, PAGE_INITIALS);
            return;
        }
    }
    go_to_page(frame, PAGE_RESULTS);
}

static void step_playing(ShellFrame *frame)
{
    GameState *game = &frame->context.machine->game;
    if (game->phase == GAME_OVER) {
        frame->shell->in_game = false;
        call_signer(frame, 0);
    } else if (!opened_card(frame) && pressed(frame, OUTLANE_START) &&
               !game_add_player(game, frame->events)) {
        open_menu(frame);
    }
}

static void step_countdown(ShellFrame *frame)
{
    int age = frame->shell->age;
    if (opened_card(frame)) {
        return;
    }
    if (pressed(frame, OUTLANE_START)) {
        open_menu(frame);
    } else if (age >= COUNTDOWN_BEATS * COUNTDOWN_BEAT_FRAMES) {
        go_to_page(frame, PAGE_PLAYING);
    } else if (age % COUNTDOWN_BEAT_FRAMES == 1) {
        sound(frame, EVENT_COUNTDOWN);
    }
}

static void restart_or_leave(ShellFrame *frame)
{
    if (frame->shell->item == MENU_RESTART) {
        start_game(frame);
    } else {
        open_list(frame);
    }
}

static void choose_item(ShellFrame *frame)
{
    static const Page pages[MENU_ITEM_COUNT] = {
        [MENU_RULES] = PAGE_RULES,           [MENU_SCORES] = PAGE_SCORES,
        [MENU_INPUT_TEST] = PAGE_INPUT_TEST, [MENU_RESTART] = PAGE_CONFIRM,
        [MENU_TABLES] = PAGE_CONFIRM,        [MENU_SETTINGS] = PAGE_SETTINGS};
    ShellState *shell = frame->shell;
    if (shell->item == MENU_RESUME) {
        go_back(frame);
    } else if (pages[shell->item] == PAGE_CONFIRM && !shell->in_game) {
        restart_or_leave(frame);
    } else {
        sound(frame, EVENT_MENU_CONFIRM);
        shell->from_menu = true;
        go_to_page(frame, pages[shell->item]);
    }
    if (shell->page == PAGE_INPUT_TEST) {
        shell->probe = frame->context.machine->input;
        input_settle(&shell->probe);
    }
}

static void step_menu(ShellFrame *frame)
{
    frame->shell->item = (uint8_t)moved(frame, frame->shell->item, MENU_ITEM_COUNT);
    if (pressed(frame, CONFIRM)) {
        choose_item(frame);
    } else if (pressed(frame, BACK | MENU_BUTTONS)) {
        go_back(frame);
    } else if (pressed(frame, OUTLANE_Y)) {
        open_rules(frame);
    }
}

static void step_rules(ShellFrame *frame)
{
    int pages = shell_rule_pages(frame->context.table);
    move_choice(frame, pages);
    if (pressed(frame, CONFIRM) && frame->shell->choice + 1 < pages) {
        sound(frame, EVENT_MENU_MOVE);
        frame->shell->choice++;
    } else if (pressed(frame, CONFIRM | BACK | MENU_BUTTONS | OUTLANE_Y)) {
        go_back(frame);
    }
}

static void step_scores(ShellFrame *frame)
{
    if (pressed(frame, CONFIRM | BACK | MENU_BUTTONS)) {
        go_back(frame);
    }
}

static void step_settings(ShellFrame *frame)
{
    if (pressed(frame, BACK | MENU_BUTTONS)) {
        go_back(frame);
    } else {
        settings_page_step(frame, &frame->shell->setting);
    }
}

/* Every other button is being tested, so only Start and Select lead back. */
static void step_input_test(ShellFrame *frame)
{
    Events felt;
    felt.count = 0;
    OutlanePad pad = frame->pad;
    pad.buttons &= (uint16_t)~frame->shell->swallowed;
    input_step(&frame->shell->probe, &frame->context.table->physics->nudge, frame->context.options,
               pad, frame->sensor, true, &felt);
    for (int i = 0; i < felt.count; i++) {
        if (felt.items[i].type == EVENT_TILT) {
            frame->shell->choice = FRAMES_PER_SECOND;
            input_settle(&frame->shell->probe);
        }
    }
    /* Here the choice counts the frames for which TILT is still shown. */
    if (frame->shell->choice > 0) {
        frame->shell->choice--;
    }
    if (pressed(frame, MENU_BUTTONS)) {
        go_back(frame);
    }
}

static void step_confirm(ShellFrame *frame)
{
    move_choice(frame, 2);
    if (pressed(frame, CONFIRM) && frame->shell->choice == 1) {
        frame->shell->from_menu = false;
        restart_or_leave(frame);
    } else if (pressed(frame, CONFIRM | BACK | MENU_BUTTONS)) {
        go_back(frame);
    }
}

static void sign(ShellFrame *frame)
{
    const ShellContext *context = &frame->context;
    char initials[INITIALS_LENGTH + 1] = {0};
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        initials[i] = INITIALS_ALPHABET[frame->shell->letters[i]];
    }
    int rank = scores_find(context->scores, context->game_id, frame->shell->signer);
    scores_name(context->scores, rank, initials);
    sound(frame, EVENT_MENU_CONFIRM);
    call_signer(frame, frame->shell->signer + 1);
}

static void step_initials(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    if (shell->age <= INITIALS_DEAF_FRAMES) {
        return;
    }
    uint8_t *letter = &shell->letters[shell->choice];
    *letter = (uint8_t)moved(frame, *letter, ALPHABET_LENGTH);
    bool last = shell->choice == INITIALS_LENGTH - 1;
    if (pressed(frame, MENU_BUTTONS) || (last && pressed(frame, CONFIRM))) {
        sign(frame);
    } else if (pressed(frame, CONFIRM)) {
        sound(frame, EVENT_MENU_CONFIRM);
        shell->choice++;
    } else if (pressed(frame, BACK) && shell->choice > 0) {
        sound(frame, EVENT_MENU_BACK);
        shell->choice--;
    }
}

static void step_results(ShellFrame *frame)
{
    int age = frame->shell->age;
    bool dismissed = age > INITIALS_DEAF_FRAMES && pressed(frame, CONFIRM | BACK);
    if (!left_attract(frame) && (dismissed || age >= RESULTS_FRAMES)) {
        go_to_page(frame, PAGE_ATTRACT);
    }
}

void pages_step(ShellFrame *frame)
{
    static void (*const steps[PAGE_COUNT])(ShellFrame *) = {
        [PAGE_LIST] = list_page_step,  [PAGE_ERROR] = step_error,
        [PAGE_ATTRACT] = step_attract, [PAGE_DEMO] = step_demo,
        [PAGE_PLAYING] = step_playing, [PAGE_COUNTDOWN] = step_countdown,
        [PAGE_MENU] = step_menu,       [PAGE_RULES] = step_rules,
        [PAGE_SCORES] = step_scores,   [PAGE_INPUT_TEST] = step_input_test,
        [PAGE_CONFIRM] = step_confirm, [PAGE_INITIALS] = step_initials,
        [PAGE_RESULTS] = step_results, [PAGE_SETTINGS] = step_settings};
    steps[frame->shell->page](frame);
}

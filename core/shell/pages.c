/* What each page of the shell does with one frame's presses. */
#include "shell/pages.h"

#include <string.h>

#include "shell/sheets.h"

#define CONFIRM OUTLANE_B
#define BACK OUTLANE_A
#define MENU_BUTTONS (OUTLANE_START | OUTLANE_SELECT)
#define ALPHABET_LENGTH ((int)sizeof INITIALS_ALPHABET - 1)

#define SLIDE_FRAMES (6 * FRAMES_PER_SECOND)
#define DEMO_FRAMES (45 * FRAMES_PER_SECOND)
#define RESULTS_FRAMES (15 * FRAMES_PER_SECOND)

static bool pressed(const Turn *turn, int buttons) { return (turn->pressed & buttons) != 0; }

static void turn_to(Turn *turn, Page page)
{
    turn->shell->page = (uint8_t)page;
    turn->shell->choice = 0;
    turn->shell->age = 0;
}

static void sound(Turn *turn, EventType type) { events_signal(turn->events, type, 1); }

/* The choice after this frame's move, going round at either end. */
static int moved(Turn *turn, int choice, int count)
{
    if (turn->move == 0 || count < 2) {
        return choice;
    }
    sound(turn, EVENT_MENU_MOVE);
    return (choice + turn->move + count) % count;
}

static void move_choice(Turn *turn, int count)
{
    turn->shell->choice = (uint16_t)moved(turn, turn->shell->choice, count);
}

static void start_game(Turn *turn)
{
    turn->order.start_game = true;
    turn->shell->in_game = true;
    turn_to(turn, PAGE_PLAYING);
}

static void open_list(Turn *turn)
{
    sound(turn, EVENT_MENU_CONFIRM);
    turn->order.open_list = true;
}

static void open_menu(Turn *turn)
{
    sound(turn, EVENT_MENU_CONFIRM);
    turn->shell->item = MENU_RESUME;
    turn->shell->from_menu = false;
    turn_to(turn, PAGE_MENU);
}

static void open_rules(Turn *turn)
{
    sound(turn, EVENT_MENU_CONFIRM);
    turn->shell->from_menu = false;
    turn_to(turn, PAGE_RULES);
}

static void go_back(Turn *turn)
{
    ShellState *shell = turn->shell;
    sound(turn, EVENT_MENU_BACK);
    if (shell->from_menu) {
        turn_to(turn, PAGE_MENU);
    } else {
        turn_to(turn, shell->in_game ? PAGE_COUNTDOWN : PAGE_ATTRACT);
    }
    shell->from_menu = false;
}

/* Select and Y, which mean the same wherever the table is in view. */
static bool opened_card(Turn *turn)
{
    if (pressed(turn, OUTLANE_SELECT)) {
        open_menu(turn);
    } else if (pressed(turn, OUTLANE_Y)) {
        open_rules(turn);
    }
    return pressed(turn, OUTLANE_SELECT | OUTLANE_Y);
}

static bool left_attract(Turn *turn)
{
    if (pressed(turn, OUTLANE_START)) {
        start_game(turn);
        return true;
    }
    return opened_card(turn);
}

static void step_list(Turn *turn)
{
    move_choice(turn, turn->context.catalogue_count);
    if (pressed(turn, CONFIRM | OUTLANE_A | OUTLANE_START) && turn->context.catalogue_count > 0) {
        sound(turn, EVENT_MENU_CONFIRM);
        turn->order.open_table = turn->shell->choice;
    }
}

static void step_error(Turn *turn)
{
    if (pressed(turn, CONFIRM | BACK | OUTLANE_SELECT)) {
        open_list(turn);
    }
}

static void step_attract(Turn *turn)
{
    ShellState *shell = turn->shell;
    if (left_attract(turn)) {
        return;
    }
    if (turn->move != 0) {
        move_choice(turn, SLIDE_COUNT);
        shell->age = 0;
    } else if (shell->age >= SLIDE_FRAMES && shell->choice + 1 < SLIDE_COUNT) {
        shell->choice++;
        shell->age = 0;
    } else if (shell->age >= SLIDE_FRAMES) {
        turn->order.start_demo = true;
        turn_to(turn, PAGE_DEMO);
    }
}

static void step_demo(Turn *turn)
{
    bool over = turn->shell->age >= DEMO_FRAMES || turn->context.machine->game.phase == GAME_OVER;
    if (!left_attract(turn) && (over || pressed(turn, ~OUTLANE_X))) {
        turn_to(turn, PAGE_ATTRACT);
    }
    turn->order.stop_game = turn->shell->page != PAGE_DEMO;
}

static void offer_last_initials(ShellState *shell, const ScoreList *scores)
{
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        const char *found = memchr(INITIALS_ALPHABET, scores->last_initials[i], ALPHABET_LENGTH);
        shell->letters[i] = found ? (uint8_t)(ALPHABET_LENGTH - strlen(found)) : 0;
    }
}

/* Asks the next player with a place on the list for initials, or else shows the results. */
static void call_signer(Turn *turn, int first)
{
    const ShellContext *context = &turn->context;
    for (int player = first; player < context->machine->game.players; player++) {
        int rank = scores_find(context->scores, context->game_id, player);
        if (rank >= 0 && !context->scores->entries[rank].named) {
            turn->shell->signer = (uint8_t)player;
            offer_last_initials(turn->shell, context->scores);
            sound(turn, EVENT_HIGH_SCORE);
            turn_to(turn, PAGE_INITIALS);
            return;
        }
    }
    turn_to(turn, PAGE_RESULTS);
}

static void step_playing(Turn *turn)
{
    GameState *game = &turn->context.machine->game;
    if (game->phase == GAME_OVER) {
        turn->shell->in_game = false;
        call_signer(turn, 0);
    } else if (!opened_card(turn) && pressed(turn, OUTLANE_START) &&
               !game_add_player(game, turn->events)) {
        open_menu(turn);
    }
}

static void step_countdown(Turn *turn)
{
    int age = turn->shell->age;
    if (opened_card(turn)) {
        return;
    }
    if (pressed(turn, OUTLANE_START)) {
        open_menu(turn);
    } else if (age >= COUNTDOWN_BEATS * COUNTDOWN_BEAT_FRAMES) {
        turn_to(turn, PAGE_PLAYING);
    } else if (age % COUNTDOWN_BEAT_FRAMES == 1) {
        sound(turn, EVENT_COUNTDOWN);
    }
}

static void restart_or_leave(Turn *turn)
{
    if (turn->shell->item == MENU_RESTART) {
        start_game(turn);
    } else {
        open_list(turn);
    }
}

static void choose_item(Turn *turn)
{
    static const Page pages[MENU_ITEM_COUNT] = {[MENU_RULES] = PAGE_RULES,
                                                [MENU_SCORES] = PAGE_SCORES,
                                                [MENU_INPUT_TEST] = PAGE_INPUT_TEST,
                                                [MENU_RESTART] = PAGE_CONFIRM,
                                                [MENU_TABLES] = PAGE_CONFIRM};
    ShellState *shell = turn->shell;
    if (shell->item == MENU_RESUME) {
        go_back(turn);
    } else if (pages[shell->item] == PAGE_CONFIRM && !shell->in_game) {
        restart_or_leave(turn);
    } else {
        sound(turn, EVENT_MENU_CONFIRM);
        shell->from_menu = true;
        turn_to(turn, pages[shell->item]);
    }
    if (shell->page == PAGE_INPUT_TEST) {
        shell->probe = turn->context.machine->input;
        input_settle(&shell->probe);
    }
}

static void step_menu(Turn *turn)
{
    turn->shell->item = (uint8_t)moved(turn, turn->shell->item, MENU_ITEM_COUNT);
    if (pressed(turn, CONFIRM)) {
        choose_item(turn);
    } else if (pressed(turn, BACK | MENU_BUTTONS)) {
        go_back(turn);
    } else if (pressed(turn, OUTLANE_Y)) {
        open_rules(turn);
    }
}

static void step_rules(Turn *turn)
{
    int sheets = sheets_count(turn->context.table);
    move_choice(turn, sheets);
    if (pressed(turn, CONFIRM) && turn->shell->choice + 1 < sheets) {
        sound(turn, EVENT_MENU_MOVE);
        turn->shell->choice++;
    } else if (pressed(turn, CONFIRM | BACK | MENU_BUTTONS | OUTLANE_Y)) {
        go_back(turn);
    }
}

static void step_scores(Turn *turn)
{
    if (pressed(turn, CONFIRM | BACK | MENU_BUTTONS)) {
        go_back(turn);
    }
}

/* Every other button is being tested, so only Start and Select lead back. */
static void step_input_test(Turn *turn)
{
    Events felt;
    felt.count = 0;
    OutlanePad pad = turn->pad;
    pad.buttons &= (uint16_t)~turn->shell->swallowed;
    input_step(&turn->shell->probe, (Model)turn->context.table->model, turn->context.options, pad,
               turn->sensor, true, &felt);
    for (int i = 0; i < felt.count; i++) {
        if (felt.items[i].type == EVENT_TILT) {
            turn->shell->choice = FRAMES_PER_SECOND;
            input_settle(&turn->shell->probe);
        }
    }
    /* Here the choice counts the frames for which TILT is still shown. */
    if (turn->shell->choice > 0) {
        turn->shell->choice--;
    }
    if (pressed(turn, MENU_BUTTONS)) {
        go_back(turn);
    }
}

static void step_confirm(Turn *turn)
{
    move_choice(turn, 2);
    if (pressed(turn, CONFIRM) && turn->shell->choice == 1) {
        turn->shell->from_menu = false;
        restart_or_leave(turn);
    } else if (pressed(turn, CONFIRM | BACK | MENU_BUTTONS)) {
        go_back(turn);
    }
}

static void sign(Turn *turn)
{
    const ShellContext *context = &turn->context;
    char initials[INITIALS_LENGTH + 1] = {0};
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        initials[i] = INITIALS_ALPHABET[turn->shell->letters[i]];
    }
    int rank = scores_find(context->scores, context->game_id, turn->shell->signer);
    scores_name(context->scores, rank, initials);
    sound(turn, EVENT_MENU_CONFIRM);
    call_signer(turn, turn->shell->signer + 1);
}

static void step_initials(Turn *turn)
{
    ShellState *shell = turn->shell;
    if (shell->age <= INITIALS_DEAF_FRAMES) {
        return;
    }
    uint8_t *letter = &shell->letters[shell->choice];
    *letter = (uint8_t)moved(turn, *letter, ALPHABET_LENGTH);
    bool last = shell->choice == INITIALS_LENGTH - 1;
    if (pressed(turn, MENU_BUTTONS) || (last && pressed(turn, CONFIRM))) {
        sign(turn);
    } else if (pressed(turn, CONFIRM)) {
        sound(turn, EVENT_MENU_CONFIRM);
        shell->choice++;
    } else if (pressed(turn, BACK) && shell->choice > 0) {
        sound(turn, EVENT_MENU_BACK);
        shell->choice--;
    }
}

static void step_results(Turn *turn)
{
    int age = turn->shell->age;
    bool dismissed = age > INITIALS_DEAF_FRAMES && pressed(turn, CONFIRM | BACK);
    if (!left_attract(turn) && (dismissed || age >= RESULTS_FRAMES)) {
        turn_to(turn, PAGE_ATTRACT);
    }
}

void pages_step(Turn *turn)
{
    static void (*const steps[PAGE_COUNT])(Turn *) = {
        [PAGE_LIST] = step_list,       [PAGE_ERROR] = step_error,
        [PAGE_ATTRACT] = step_attract, [PAGE_DEMO] = step_demo,
        [PAGE_PLAYING] = step_playing, [PAGE_COUNTDOWN] = step_countdown,
        [PAGE_MENU] = step_menu,       [PAGE_RULES] = step_rules,
        [PAGE_SCORES] = step_scores,   [PAGE_INPUT_TEST] = step_input_test,
        [PAGE_CONFIRM] = step_confirm, [PAGE_INITIALS] = step_initials,
        [PAGE_RESULTS] = step_results};
    steps[turn->shell->page](turn);
}

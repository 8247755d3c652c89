/* What each page of the shell does with one frame's presses. */
#include "shell/pages.h"

#include <string.h>

#include "game/progress/story.h"
#include "shell/game_choice.h"
#include "shell/list_page.h"
#include "shell/logbook.h"
#include "shell/menu.h"

#define ALPHABET_LENGTH ((int)sizeof INITIALS_ALPHABET - 1)

#define SLIDE_FRAMES (6 * FRAMES_PER_SECOND)
#define DEMO_FRAMES (45 * FRAMES_PER_SECOND)
#define RESULTS_FRAMES (30 * FRAMES_PER_SECOND)

void frame_go_to(ShellFrame *frame, Page page)
{
    frame->shell->page = (uint8_t)page;
    frame->shell->choice = 0;
    frame->shell->age = 0;
}

void frame_sound(ShellFrame *frame, EventType type) { events_signal(frame->events, type, 1); }

int frame_moved(ShellFrame *frame, int choice, int count)
{
    if (frame->move == 0 || count < 2) {
        return choice;
    }
    frame_sound(frame, EVENT_MENU_MOVE);
    return (choice + frame->move % count + count) % count;
}

static void move_choice(ShellFrame *frame, int count)
{
    frame->shell->choice = (uint16_t)frame_moved(frame, frame->shell->choice, count);
}

static void open_list(ShellFrame *frame)
{
    frame_sound(frame, EVENT_MENU_CONFIRM);
    frame->request.open_list = true;
}

static void open_rules(ShellFrame *frame)
{
    frame_sound(frame, EVENT_MENU_CONFIRM);
    frame->shell->from_menu = false;
    frame_go_to(frame, PAGE_RULES);
}

void frame_go_back(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    frame_sound(frame, EVENT_MENU_BACK);
    if (shell->from_menu) {
        frame_go_to(frame, PAGE_MENU);
    } else {
        frame_go_to(frame, shell->in_game ? PAGE_COUNTDOWN : PAGE_ATTRACT);
    }
    shell->from_menu = false;
}

/* Select and Y, which mean the same wherever the table is in view. */
static bool opened_card(ShellFrame *frame)
{
    if (frame_pressed(frame, OUTLANE_SELECT)) {
        menu_open(frame);
    } else if (frame_pressed(frame, OUTLANE_Y)) {
        open_rules(frame);
    }
    return frame_pressed(frame, OUTLANE_SELECT | OUTLANE_Y);
}

static bool left_attract(ShellFrame *frame)
{
    if (frame_pressed(frame, OUTLANE_START)) {
        game_choice_start(frame, game_row_of(KIND_STANDARD));
        return true;
    }
    return opened_card(frame);
}

static void step_error(ShellFrame *frame)
{
    if (frame_pressed(frame, CONFIRM | BACK | OUTLANE_SELECT)) {
        open_list(frame);
    }
}

static void step_attract(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    if (left_attract(frame)) {
        return;
    }
    if (frame_pressed(frame, CONFIRM)) {
        games_page_open(frame, game_row_of(KIND_STANDARD));
    } else if (frame->move != 0) {
        move_choice(frame, SLIDE_COUNT);
        shell->age = 0;
    } else if (shell->age >= SLIDE_FRAMES && shell->choice + 1 < SLIDE_COUNT) {
        shell->choice++;
        shell->age = 0;
    } else if (shell->age >= SLIDE_FRAMES) {
        frame->request.start_demo = true;
        frame_go_to(frame, PAGE_DEMO);
    }
}

static void step_demo(ShellFrame *frame)
{
    bool over = frame->shell->age >= DEMO_FRAMES || frame->context.machine->game.phase == GAME_OVER;
    if (!left_attract(frame) && (over || frame_pressed(frame, ~OUTLANE_X))) {
        frame_go_to(frame, PAGE_ATTRACT);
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
            frame_sound(frame, EVENT_HIGH_SCORE);
            frame_go_to(frame, PAGE_INITIALS);
            return;
        }
    }
    frame_go_to(frame, PAGE_RESULTS);
}

static void step_playing(ShellFrame *frame)
{
    GameState *game = &frame->context.machine->game;
    if (game->phase == GAME_OVER) {
        frame->shell->in_game = false;
        call_signer(frame, 0);
    } else if (!opened_card(frame) && frame_pressed(frame, OUTLANE_START) &&
               !game_add_player(game, frame->events)) {
        menu_open(frame);
    }
}

static void step_countdown(ShellFrame *frame)
{
    int age = frame->shell->age;
    if (opened_card(frame)) {
        return;
    }
    if (frame_pressed(frame, OUTLANE_START)) {
        menu_open(frame);
    } else if (age >= COUNTDOWN_BEATS * COUNTDOWN_BEAT_FRAMES) {
        frame_go_to(frame, PAGE_PLAYING);
    } else if (age % COUNTDOWN_BEAT_FRAMES == 1) {
        frame_sound(frame, EVENT_COUNTDOWN);
    }
}

static void step_rules(ShellFrame *frame)
{
    int pages = shell_rule_pages(frame->context.table);
    move_choice(frame, pages);
    if (frame_pressed(frame, CONFIRM) && frame->shell->choice + 1 < pages) {
        frame_sound(frame, EVENT_MENU_MOVE);
        frame->shell->choice++;
    } else if (frame_pressed(frame, CONFIRM | BACK | MENU_BUTTONS | OUTLANE_Y)) {
        frame_go_back(frame);
    }
}

static void step_settings(ShellFrame *frame)
{
    if (frame_pressed(frame, BACK | MENU_BUTTONS)) {
        frame_go_back(frame);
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
    if (frame_pressed(frame, MENU_BUTTONS)) {
        frame_go_back(frame);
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
    frame_sound(frame, EVENT_MENU_CONFIRM);
    call_signer(frame, frame->shell->signer + 1);
}

static void step_initials(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    if (shell->age <= INITIALS_DEAF_FRAMES) {
        return;
    }
    uint8_t *letter = &shell->letters[shell->choice];
    *letter = (uint8_t)frame_moved(frame, *letter, ALPHABET_LENGTH);
    bool last = shell->choice == INITIALS_LENGTH - 1;
    if (frame_pressed(frame, MENU_BUTTONS) || (last && frame_pressed(frame, CONFIRM))) {
        sign(frame);
    } else if (frame_pressed(frame, CONFIRM)) {
        frame_sound(frame, EVENT_MENU_CONFIRM);
        shell->choice++;
    } else if (frame_pressed(frame, BACK) && shell->choice > 0) {
        frame_sound(frame, EVENT_MENU_BACK);
        shell->choice--;
    }
}

static void chime_story(ShellFrame *frame)
{
    int told = story_lines_told(frame->shell->age);
    if (told > story_lines_told(frame->shell->age - 1) && !frame->shell->in_lesson) {
        Story story;
        story_tell(&frame->context.machine->game, frame->context.table, &story);
        if (told <= story.count) {
            frame_sound(frame, story.lines[told - 1].kind <= STORY_RECORD ? EVENT_MENU_CONFIRM
                                                                          : EVENT_MENU_MOVE);
        }
    }
}

/* Start plays the same kind of game again, or after the lesson a standard one. */
static void step_results(ShellFrame *frame)
{
    GameKind kind = (GameKind)frame->context.machine->game.kind;
    int row = game_row_of(kind == KIND_PRACTICE ? KIND_STANDARD : kind);
    int age = frame->shell->age;
    bool listens = age > INITIALS_DEAF_FRAMES;
    chime_story(frame);
    if (frame_pressed(frame, OUTLANE_START)) {
        game_choice_start(frame, row);
    } else if (listens && frame_pressed(frame, CONFIRM)) {
        games_page_open(frame, row);
    } else if (!opened_card(frame) &&
               ((listens && frame_pressed(frame, BACK)) || age >= RESULTS_FRAMES)) {
        frame_go_to(frame, PAGE_ATTRACT);
    }
}

void pages_step(ShellFrame *frame)
{
    static void (*const steps[PAGE_COUNT])(ShellFrame *) = {
        [PAGE_LIST] = list_page_step,   [PAGE_ERROR] = step_error,
        [PAGE_ATTRACT] = step_attract,  [PAGE_DEMO] = step_demo,
        [PAGE_PLAYING] = step_playing,  [PAGE_COUNTDOWN] = step_countdown,
        [PAGE_MENU] = menu_step,        [PAGE_RULES] = step_rules,
        [PAGE_SCORES] = logbook_step,   [PAGE_INPUT_TEST] = step_input_test,
        [PAGE_CONFIRM] = confirm_step,  [PAGE_INITIALS] = step_initials,
        [PAGE_RESULTS] = step_results,  [PAGE_SETTINGS] = step_settings,
        [PAGE_GAMES] = games_page_step, [PAGE_PRACTICE] = practice_page_step,
        [PAGE_GOALS] = logbook_step,    [PAGE_RECORDS] = logbook_step,
        [PAGE_ALBUM] = logbook_step};
    steps[frame->shell->page](frame);
}

/* Turns buttons into presses for the shell's pages, and tells the engine what the page needs. */
#include "shell/shell.h"

#include <string.h>

#include "shell/game_choice.h"
#include "shell/logbook.h"

#define PREVIOUS (OUTLANE_L | OUTLANE_L2 | OUTLANE_LEFT | OUTLANE_UP)
#define NEXT (OUTLANE_R | OUTLANE_R2 | OUTLANE_RIGHT | OUTLANE_DOWN)
#define EVERY_BUTTON 0xffff
/* Long enough that a firm press moves once, then fast enough to cross the alphabet in 3 s. */
#define REPEAT_DELAY 22
#define REPEAT_INTERVAL 5

void shell_reset(ShellState *shell, ShellPhase phase, int chosen)
{
    memset(shell, 0, sizeof *shell);
    shell->held = EVERY_BUTTON;
    shell->swallowed = EVERY_BUTTON;
    input_reset(&shell->probe);
    if (phase == PHASE_LIST) {
        shell->page = PAGE_LIST;
        shell->choice = (uint16_t)maxi(chosen, 0);
    } else {
        shell->page = phase == PHASE_ERROR ? PAGE_ERROR : PAGE_ATTRACT;
    }
}

void shell_expect_start(ShellState *shell)
{
    if (shell->page == PAGE_ATTRACT) {
        shell->held &= (uint16_t)~OUTLANE_START;
    }
}

void shell_pause(ShellState *shell, PauseReason reason)
{
    shell->page = PAGE_MENU;
    shell->item = MENU_RESUME;
    shell->choice = (uint16_t)reason;
    shell->age = 0;
    shell->from_menu = false;
    shell->held = shell->swallowed = EVERY_BUTTON;
}

static int direction_of(int buttons)
{
    return ((buttons & NEXT) != 0) - ((buttons & PREVIOUS) != 0);
}

static int read_move(ShellState *shell, int pressed, int held)
{
    bool repeats = shell->page == PAGE_INITIALS || shell->page == PAGE_LIST ||
                   shell->page == PAGE_GOALS || shell->page == PAGE_RECORDS ||
                   shell->page == PAGE_ALBUM;
    if (direction_of(pressed) != 0) {
        bool deaf = shell->page == PAGE_INITIALS && shell->age <= INITIALS_DEAF_FRAMES;
        shell->repeat = repeats && !deaf ? REPEAT_DELAY : 0;
        return direction_of(pressed);
    }
    if (direction_of(held) == 0 || !repeats) {
        shell->repeat = 0;
    } else if (shell->repeat > 0 && --shell->repeat == 0) {
        shell->repeat = REPEAT_INTERVAL;
        return direction_of(held);
    }
    return 0;
}

static bool takes_play(Page page)
{
    return page == PAGE_PLAYING || page == PAGE_COUNTDOWN || page == PAGE_INPUT_TEST;
}

bool shell_is_live(const ShellState *shell)
{
    return shell->page == PAGE_PLAYING || shell->page == PAGE_COUNTDOWN;
}

uint16_t shell_swallowed(const ShellState *shell)
{
    return shell_is_live(shell) ? shell->swallowed : EVERY_BUTTON;
}

void shell_release(ShellState *shell, uint16_t buttons)
{
    shell->held &= (uint16_t)~buttons;
    shell->swallowed &= (uint16_t)~buttons;
}

Motion shell_motion(const ShellState *shell, const Table *table)
{
    if (!table) {
        return MOTION_NONE;
    }
    if (!shell->in_game || shell->page == PAGE_PLAYING) {
        return MOTION_ALL;
    }
    return shell->page == PAGE_COUNTDOWN ? MOTION_FLIPPERS : MOTION_NONE;
}

/* A button pressed in a menu is hidden from the game until it is released. Flippers are not,
 * because a player may hold one up before resuming. */
static void swallow(ShellState *shell, const OutlanePlayOptions *options, bool in_menu, int pressed)
{
    ButtonMap buttons = pad_buttons(options);
    int flippers = buttons.flipper[SIDE_LEFT] | buttons.flipper[SIDE_RIGHT];
    int swallowed = shell->swallowed | (in_menu ? pressed : 0);
    shell->swallowed = (uint16_t)(swallowed & shell->held & ~flippers);
}

static int choice_count(Page page, const Table *table, int catalogue_count)
{
    static const int counts[PAGE_COUNT] = {
        [PAGE_ATTRACT] = SLIDE_COUNT,         [PAGE_INPUT_TEST] = FRAMES_PER_SECOND,
        [PAGE_MENU] = PAUSE_REASON_COUNT,     [PAGE_CONFIRM] = 2,
        [PAGE_SETTINGS] = SETTINGS_ROW_COUNT, [PAGE_INITIALS] = INITIALS_LENGTH,
        [PAGE_GAMES] = GAME_ROW_COUNT,        [PAGE_PRACTICE] = PRACTICE_ROW_COUNT};
    if (page == PAGE_RULES && table) {
        return shell_rule_pages(table);
    }
    if (table && logbook_choices(table, page) > 0) {
        return logbook_choices(table, page);
    }
    return maxi(page == PAGE_LIST ? catalogue_count : counts[page], 1);
}

/* Chooses what was tapped, and confirms it on a page where that is what choosing is for. */
static void tap_choice(ShellFrame *frame, int choice)
{
    ShellState *shell = frame->shell;
    Page page = (Page)shell->page;
    int count = page == PAGE_MENU
                    ? MENU_ITEM_COUNT
                    : choice_count(page, frame->context.table, frame->context.catalogue_count);
    if (choice < 0 || choice >= count) {
        return;
    }
    if (page == PAGE_MENU) {
        shell->item = (uint8_t)choice;
    } else {
        shell->choice = (uint16_t)choice;
    }
    bool only_chooses = page == PAGE_INITIALS || page == PAGE_PRACTICE ||
                        (frame->context.table && logbook_choices(frame->context.table, page) > 0);
    frame->pressed |= only_chooses ? 0 : OUTLANE_B;
}

static void take_tap(ShellFrame *frame, MenuTap tap)
{
    static const uint16_t elsewhere[PAGE_COUNT] = {
        [PAGE_ERROR] = OUTLANE_B,          [PAGE_ATTRACT] = OUTLANE_START,
        [PAGE_DEMO] = OUTLANE_START,       [PAGE_PLAYING] = OUTLANE_SELECT,
        [PAGE_COUNTDOWN] = OUTLANE_SELECT, [PAGE_RULES] = OUTLANE_B,
        [PAGE_SCORES] = OUTLANE_B,         [PAGE_INPUT_TEST] = OUTLANE_SELECT,
        [PAGE_RESULTS] = OUTLANE_A,        [PAGE_GOALS] = OUTLANE_A,
        [PAGE_RECORDS] = OUTLANE_A,        [PAGE_ALBUM] = OUTLANE_A};
    if (tap.kind == TAP_ELSEWHERE) {
        frame->pressed |= elsewhere[frame->shell->page];
    } else if (tap.kind == TAP_BUTTON) {
        frame->pressed |= (uint16_t)tap.value;
    } else if (tap.kind == TAP_CHOICE) {
        tap_choice(frame, tap.value);
    } else if (tap.kind == TAP_MOVE) {
        frame->move = tap.value;
    }
}

ShellRequest shell_step(ShellState *shell, ShellContext context, OutlanePad pad,
                        OutlaneSensor sensor, Events *events)
{
    const Table *table = context.table;
    ShellFrame frame = {shell, context, pad, sensor, .events = events};
    frame.request.open_table = NONE;
    frame.pressed = (uint16_t)(pad.buttons & ~shell->held);
    shell->held = pad.buttons;
    if (shell->age < UINT16_MAX) {
        shell->age++;
    }
    frame.move = read_move(shell, frame.pressed, pad.buttons);
    take_tap(&frame, context.tap);
    swallow(shell, context.options, !takes_play((Page)shell->page), frame.pressed);
    if (table && (frame.pressed & OUTLANE_X) && shell->page != PAGE_INPUT_TEST) {
        shell->camera_steps = (uint8_t)((shell->camera_steps + 1) % CAMERA_STEP_COUNT);
    }

    pages_step(&frame);

    frame.request.swallowed = shell_swallowed(shell);
    frame.request.motion = shell_motion(shell, table);
    return frame.request;
}

ShellPhase shell_phase(const ShellState *shell)
{
    switch (shell->page) {
    case PAGE_LIST:
        return PHASE_LIST;
    case PAGE_ERROR:
        return PHASE_ERROR;
    case PAGE_PLAYING:
        return PHASE_PLAYING;
    case PAGE_INITIALS:
        return PHASE_INITIALS;
    default:
        return shell->in_game ? PHASE_PAUSED : PHASE_ATTRACT;
    }
}

static void sync_game_choice(Archive *archive, ShellState *shell, const Table *table)
{
    archive_u8(archive, &shell->wanted_row, GAME_ROW_COUNT - 1);
    archive_bool(archive, &shell->in_lesson);
    practice_plan_sync(archive, &shell->plan, table);
    archive_require(archive, shell->plan.kind != PRACTICE_LESSON);
    /* An edit may have taken away the table's goals or its album. */
    bool listed = shell->page == PAGE_GOALS || shell->page == PAGE_ALBUM;
    if (archive->in && listed && logbook_choices(table, (Page)shell->page) == 0) {
        shell->page = PAGE_SCORES;
    }
}

void shell_sync(Archive *archive, ShellState *shell, const Table *table, int catalogue_count)
{
    archive_u8(archive, &shell->page, PAGE_COUNT - 1);
    archive_require(archive, (shell->page == PAGE_LIST || shell->page == PAGE_ERROR) == !table);
    archive_u8(archive, &shell->item, MENU_ITEM_COUNT - 1);
    archive_u16(archive, &shell->choice, UINT16_MAX);
    if (archive->in) {
        /* There may be fewer tables, or pages of rules, than when the state was saved. */
        shell->choice = (uint16_t)mini(shell->choice,
                                       choice_count((Page)shell->page, table, catalogue_count) - 1);
    }
    archive_u16(archive, &shell->age, UINT16_MAX);
    archive_bool(archive, &shell->in_game);
    archive_bool(archive, &shell->from_menu);
    archive_u8(archive, &shell->camera_steps, CAMERA_STEP_COUNT - 1);
    archive_u16(archive, &shell->held, EVERY_BUTTON);
    archive_u16(archive, &shell->swallowed, EVERY_BUTTON);
    archive_u8(archive, &shell->repeat, REPEAT_DELAY);
    archive_u8(archive, &shell->signer, OUTLANE_MAX_PLAYERS - 1);
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        archive_u8(archive, &shell->letters[i], (int)sizeof INITIALS_ALPHABET - 2);
    }

    if (shell->page == PAGE_INPUT_TEST) {
        input_sync(archive, &shell->probe);
    }
    setting_change_sync(archive, &shell->setting);
    if (table) {
        sync_game_choice(archive, shell, table);
    }
}

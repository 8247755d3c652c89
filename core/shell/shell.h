/* The shell is everything around the game: the table list, attract mode, pause menu and initials.
 */
#ifndef OUTLANE_SHELL_SHELL_H
#define OUTLANE_SHELL_SHELL_H

#include "game/machine.h"
#include "game/practice_plan.h"
#include "game/scores.h"
#include "shell/settings_page.h"

/* Presses of X are counted up to this, which is whole rounds of either two cameras or three. */
#define CAMERA_STEP_COUNT 6
#define COUNTDOWN_BEATS 3
#define COUNTDOWN_BEAT_FRAMES 30
/* Initials ignore input for this long, because a player who has just lost the ball is still
 * flipping. */
#define INITIALS_DEAF_FRAMES 60

/* A game's story is told a line at a time. */
#define STORY_FIRST_LINE_TICKS 30
#define STORY_LINE_TICKS 10
#define STORY_SHOWN_LINES 10

static inline int story_lines_told(int age)
{
    return clampi((age - STORY_FIRST_LINE_TICKS + STORY_LINE_TICKS) / STORY_LINE_TICKS, 0,
                  STORY_SHOWN_LINES);
}

/* The status block's values. */
typedef enum ShellPhase {
    PHASE_LIST,
    PHASE_ATTRACT,
    PHASE_PLAYING,
    PHASE_INITIALS,
    PHASE_ERROR,
    PHASE_PAUSED
} ShellPhase;

/* Save states hold these values, so new pages go at the end. */
typedef enum Page {
    PAGE_LIST,
    PAGE_ERROR,
    PAGE_ATTRACT,
    PAGE_DEMO,
    PAGE_PLAYING,
    PAGE_COUNTDOWN,
    PAGE_MENU,
    PAGE_RULES,
    PAGE_SCORES,
    PAGE_INPUT_TEST,
    PAGE_CONFIRM,
    PAGE_INITIALS,
    PAGE_RESULTS,
    PAGE_SETTINGS,
    PAGE_GAMES,
    PAGE_PRACTICE,
    PAGE_GOALS,
    PAGE_RECORDS,
    PAGE_ALBUM,
    PAGE_COUNT
} Page;

/* Likewise. shell/menu.h has the order in which they are shown. */
typedef enum MenuItem {
    MENU_RESUME,
    MENU_RULES,
    MENU_SCORES,
    MENU_INPUT_TEST,
    MENU_RESTART,
    MENU_TABLES,
    MENU_SETTINGS,
    MENU_GAMES,
    MENU_FINISH, /* an endless game */
    MENU_PRACTICE,
    MENU_SKIP, /* a step of the lesson */
    MENU_ITEM_COUNT
} MenuItem;

/* The choice on PAGE_MENU says why the game is paused. */
typedef enum PauseReason {
    PAUSED_BY_PLAYER,
    PAUSED_BY_EDIT,
    PAUSED_FOR_MEMORY,
    PAUSE_REASON_COUNT
} PauseReason;

/* What attract mode shows in turn, before a demo game. */
typedef enum Slide { SLIDE_TITLE, SLIDE_CONTROLS, SLIDE_SCORES, SLIDE_COUNT } Slide;

typedef enum TapKind {
    TAP_NONE,
    TAP_ELSEWHERE, /* on nothing in particular */
    TAP_BUTTON,    /* on the prompt of the OutlaneButton in the value */
    TAP_CHOICE,    /* on that table, line of a menu or letter's place */
    TAP_MOVE,      /* on something that moves the choice by that many */
} TapKind;

typedef struct MenuTap {
    uint8_t kind; /* TapKind */
    int16_t value;
} MenuTap;

typedef struct ShellState {
    uint8_t page;         /* Page */
    uint8_t item;         /* the MenuItem that is chosen, or that led to this page */
    uint16_t choice;      /* on this page: a table, Slide, page of rules, letter's place or yes */
    uint16_t age;         /* frames on this page or slide, up to 65,535 */
    bool in_game;         /* a real game is under way, perhaps paused */
    bool from_menu;       /* going back leads to the menu */
    uint8_t camera_steps; /* presses of X, which go on from the option's camera */
    uint16_t held;        /* the buttons that were down in the last frame */
    uint16_t swallowed;   /* those that went down in a menu */
    uint8_t repeat;       /* frames until a held direction counts again */
    uint8_t signer;       /* the player who is entering initials */
    uint8_t letters[INITIALS_LENGTH]; /* indices into INITIALS_ALPHABET */
    InputState probe; /* the input test's own, so that testing never tilts a paused game */
    SettingChange setting;
    uint8_t wanted_row; /* of PAGE_GAMES, while PAGE_CONFIRM asks about it */
    bool in_lesson;     /* the game that is under way, or was last, is the lesson */
    PracticePlan plan;  /* as PAGE_PRACTICE shows it */
} ShellState;

/* The parts of State, and of the engine, that the shell works on. */
typedef struct ShellContext {
    const Table *table; /* NULL on the list and error screens */
    int catalogue_count;
    const OutlanePlayOptions *options;
    Machine *machine;
    ScoreList *scores; /* by the time a real game is over, its scores are here under game_id */
    uint32_t game_id;
    MenuTap tap; /* since the last frame */
} ShellContext;

/* What the shell asks of the engine for this frame. */
typedef struct ShellRequest {
    Motion motion;
    bool start_game; /* one that people play */
    GameKind kind;
    PracticePlan practice; /* for KIND_PRACTICE */
    bool skip_step;        /* of the lesson */
    bool start_demo;
    bool stop_game; /* abandon the demo; starting a game or opening the list does so anyway */
    int open_table; /* an index in the catalogue, or NONE */
    bool open_list;
    uint16_t swallowed; /* buttons that the machine must not see */
} ShellRequest;

/* One for each entry of the table's card, and a last for the controls. */
static inline int shell_rule_pages(const Table *table) { return table->rules->card.count + 1; }

/* Opens on PHASE_LIST with that table chosen, on PHASE_ATTRACT or on PHASE_ERROR. Buttons that are
   down now count only once they have been let go. */
void shell_reset(ShellState *shell, ShellPhase phase, int chosen);
/* After a reset that no button caused: a Start that is already down begins a game. */
void shell_expect_start(ShellState *shell);
/* Pauses a game without the player asking. Buttons count once they have been let go. */
void shell_pause(ShellState *shell, PauseReason reason);
/* Runs before the machine in each frame. */
ShellRequest shell_step(ShellState *shell, ShellContext context, OutlanePad pad,
                        OutlaneSensor sensor, Events *events);
/* Notes that buttons were let go between two calls of shell_step, so that they count again. */
void shell_release(ShellState *shell, uint16_t buttons);
/* What the last ShellRequest said. */
Motion shell_motion(const ShellState *shell, const Table *table);
uint16_t shell_swallowed(const ShellState *shell);
/* Whether buttons now work the machine, and not a menu. */
bool shell_is_live(const ShellState *shell);
/* A demo counts as PHASE_ATTRACT. */
ShellPhase shell_phase(const ShellState *shell);
void shell_sync(Archive *archive, ShellState *shell, const Table *table, int catalogue_count);

#endif

/* Everything round the game: the table list, attract mode, pause menu and initials. */
#ifndef OUTLANE_GAME_SHELL_H
#define OUTLANE_GAME_SHELL_H

#include "game/machine.h"

typedef struct State State;

/* The status block's values. */
typedef enum ShellPhase {
    PHASE_LIST,
    PHASE_ATTRACT,
    PHASE_PLAYING,
    PHASE_INITIALS,
    PHASE_ERROR,
    PHASE_PAUSED
} ShellPhase;

typedef struct ShellState {
    uint8_t screen;
    bool camera_swapped; /* X chose the camera that the option does not */
} ShellState;

/* What the shell asks of the engine for this frame. */
typedef struct ShellOrder {
    Motion motion;
    bool start_game; /* a real one, which counts for the scores */
    bool start_demo;
    bool stop_game; /* abandon the game or the demo */
    int open_table; /* an index in the catalogue, or NONE */
    bool open_list;
} ShellOrder;

/* Opens on PHASE_LIST with that table chosen, on PHASE_ATTRACT or on PHASE_ERROR. Buttons that are
   down now count only once they have been let go. */
void shell_reset(ShellState *shell, ShellPhase phase, int chosen);
/* Runs before the machine in each frame. The table is NULL on the list and error screens. By the
   time a real game is over, its scores are in State's list under State's game_id. */
ShellOrder shell_step(State *state, const Table *table, int catalogue_count, OutlanePad pad,
                      Events *events);
/* A demo counts as PHASE_ATTRACT. */
ShellPhase shell_phase(const ShellState *shell);
void shell_sync(Archive *archive, ShellState *shell, const Table *table, int catalogue_count);

#endif

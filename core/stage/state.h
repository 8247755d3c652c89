/* Everything that affects a later frame. It has no pointers, and all of it is in a save state. */
#ifndef OUTLANE_STAGE_STATE_H
#define OUTLANE_STAGE_STATE_H

#include "autoplay/player.h"
#include "autoplay/practice.h"
#include "game/scores.h"
#include "input/touch.h"
#include "shell/shell.h"
#include "stage/camera.h"
#include "stage/effects/effects.h"
#include "stage/reels.h"
#include "stage/rumble.h"
#include "stage/scene.h"
#include "stage/sound/audio_state.h"
#include "table/state_names.h"

typedef enum GameOwner { OWNER_NOBODY, OWNER_PEOPLE, OWNER_DEMO } GameOwner;

/* Time within a tick is counted in phases, because a frame is a whole number of them at each of
   the frame rates. */
#define PHASES_PER_TICK 12
#define PHASES_PER_SECOND (PHASES_PER_TICK * FRAMES_PER_SECOND)

static inline int phase_to_steps(int phase) { return phase * STEPS_PER_FRAME / PHASES_PER_TICK; }

/* The part of the next tick that frames have covered. All zero between ticks. */
typedef struct PartialTick {
    uint8_t phase;
    Readings readings;
} PartialTick;

typedef struct State {
    uint32_t frame; /* ticks of 1/60 s, whatever the frame rate */
    OutlanePlayOptions options;
    uint8_t owner; /* GameOwner: whose game is on the machine, or was last */
    uint32_t game_id;
    uint8_t marks;          /* the ScoreMarks that this game has earned */
    uint16_t score_age;     /* frames since the scores changed, up to 65,535 */
    ScoreList scores;       /* of the standard game */
    ScoreList other_scores; /* of the kind of game on the machine, if that is another */
    ShellState shell;
    Machine machine;
    Player demo;
    PracticeState practice;
    CameraState camera;
    SceneState scene;
    EffectsState effects;
    Reels reels;
    AudioState audio;
    RumbleState rumble;
    PartialTick partial;
    TouchState touch;
    MenuTap tap; /* waits for the next tick */
} State;

/* The list for the kind of game that is on the machine. */
static inline ScoreList *state_scores(State *state)
{
    return state->machine.game.kind == KIND_STANDARD ? &state->scores : &state->other_scores;
}

/* Attract mode on a table, or with a NULL table the list or error screen. The frame count, the
   options and what the input knows of axes and fingers carry over; zero a new State first. */
void state_reset(State *state, const Table *table, ShellPhase phase, int chosen);
void state_sync(Archive *archive, State *state, const Table *table, int catalogue_count);
/* Loads into a State that has been reset, from a state that was saved under other names: on another
   version of the table, or by another release. Sound, camera, lamps and messages start afresh
   if they no longer fit. If the play hash differs, a game is paused and a demo is ended. */
void state_carry_over(Archive *archive, State *state, const Table *table, int catalogue_count,
                      const StateNames *saved);

#endif

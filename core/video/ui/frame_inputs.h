/* What one frame's picture is drawn from. */
#ifndef OUTLANE_VIDEO_UI_FRAME_INPUTS_H
#define OUTLANE_VIDEO_UI_FRAME_INPUTS_H

#include "game/progress/standing.h"
#include "game/prompts.h"
#include "stage/state.h"
#include "video/composite/damage.h"

typedef struct FrameInputs {
    const State *state;
    const Table *table;
    DisplayText display_text;
    ButtonMap buttons;
    const TableProgress *progress; /* never NULL for a card */
    bool plunging;                 /* a person has to launch the only ball */
    bool advising;                 /* and the hints for that are up */
    const PictureValues *picture;  /* NULL if no rule asks for one */
    bool picture_is_large;         /* it is shown over the field */
} FrameInputs;

/* The list for the kind of game that is on the machine. */
static inline const ScoreList *frame_scores(const FrameInputs *inputs)
{
    const State *state = inputs->state;
    return state->machine.game.kind == KIND_STANDARD ? &state->scores : &state->other_scores;
}

/* The player whose score is on show. */
static inline int frame_player(const FrameInputs *inputs)
{
    const State *state = inputs->state;
    return state->shell.page == PAGE_INITIALS ? state->shell.signer : state->machine.game.player;
}

#endif

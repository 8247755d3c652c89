/* The parts of the panels that change: status, goal, ledger, best scores and hints. */
#ifndef OUTLANE_VIDEO_PANELS_PANES_H
#define OUTLANE_VIDEO_PANELS_PANES_H

#include "video/panels/layout.h"
#include "video/ui/frame_inputs.h"
#include "video/ui/skin.h"

#define MAX_LEDGER_ROWS (OUTLANE_MAX_PLAYERS + MAX_METERS)

typedef struct LedgerRow {
    const char *label;
    int64_t value, most;
    bool up; /* the player whose turn it is */
} LedgerRow;

/* All that one pane shows. It is zeroed first, so equal bytes mean an equal picture. */
typedef union PaneFacts {
    struct {
        int ball, multiplier, extra_balls;
        bool ball_save;
    } status;
    struct {
        char mode[GAME_TEXT_SIZE], goal[GAME_TEXT_SIZE];
        int seconds;
        bool idle, playing;
    } goal;
    struct {
        int count;
        LedgerRow rows[MAX_LEDGER_ROWS];
        int places; /* of the best scores, below the rows */
        ScoreList scores;
    } ledger;
    ButtonMap buttons;
    uint64_t badges; /* changes whenever they may have */
} PaneFacts;

void panes_prepare(Skin *skin);
void pane_gather(PaneFacts *facts, Pane pane, const Layout *layout, const Skin *skin,
                 const FrameInputs *inputs);
/* The part of a pane of that size that differs between two sets of facts. */
Rect pane_changes(const PaneFacts *before, const PaneFacts *now, Pane pane, const Skin *skin,
                  Rect size);
/* The surface is the pane, and shows its bare well in the part that has changed. */
void pane_draw(const PaneFacts *facts, Pane pane, Skin *skin, const Table *table, Surface surface,
               Rect changed);
/* Badges are actors, and take their picture from State itself. */
void pane_draw_badges(const FrameInputs *inputs, int scale, Surface surface);
/* The rules' goal, or something that fits the moment when they have none. */
const char *pane_goal_text(const FrameInputs *inputs);

#endif

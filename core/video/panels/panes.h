/* The parts of the panels that change: status, goal, scoreboard, rules, hints and badges. */
#ifndef OUTLANE_VIDEO_PANELS_PANES_H
#define OUTLANE_VIDEO_PANELS_PANES_H

#include "video/panels/layout.h"
#include "video/ui/frame_inputs.h"
#include "video/ui/skin.h"

#define MAX_SCOREBOARD_ROWS (OUTLANE_MAX_PLAYERS + MAX_METERS)

typedef struct ScoreboardRow {
    const char *label;
    int64_t value, most;
    bool up; /* the player whose turn it is */
} ScoreboardRow;

/* All that one pane shows. It is zeroed first, so equal bytes mean an equal picture. */
typedef union PaneContent {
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
        ScoreboardRow rows[MAX_SCOREBOARD_ROWS];
        int places; /* of the best scores, below the rows */
        ScoreList scores;
    } scoreboard;
    ButtonMap buttons;
    uint64_t badges; /* changes whenever they may have */
} PaneContent;

void panes_prepare(Skin *skin);
void pane_gather(PaneContent *content, Pane pane, const Layout *layout, const Skin *skin,
                 const FrameInputs *inputs);
/* The part of a pane of that size that differs between two contents. */
Rect pane_changes(const PaneContent *before, const PaneContent *now, Pane pane, const Skin *skin,
                  Rect size);
/* The surface is the pane. The caller has restored its background in the changed area. */
void pane_draw(const PaneContent *content, Pane pane, Skin *skin, const Table *table,
               Surface surface, Rect changed);
/* Badges are actors, and take their picture from State itself. */
void pane_draw_badges(const FrameInputs *inputs, int scale, Surface surface);
/* The rules' goal, or a default for the game's phase when they have none. */
const char *pane_goal_text(const FrameInputs *inputs);

#endif

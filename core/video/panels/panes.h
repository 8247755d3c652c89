/* The panes of lettering and badges: status, goal, waiting players and badges. */
#ifndef OUTLANE_VIDEO_PANELS_PANES_H
#define OUTLANE_VIDEO_PANELS_PANES_H

#include "video/panels/layout.h"
#include "video/ui/frame_inputs.h"
#include "video/ui/skin.h"

/* All that one pane shows. It is zeroed first, so equal bytes mean an equal picture. */
typedef union PaneContent {
    struct {
        int player;         /* from 1; 0 if there is only one */
        int ball;           /* 0 between games */
        int balls, players; /* in the game, where each has a lit numeral; else 0 */
        int kind, seconds;  /* GameKind; as game_seconds_left */
        int multiplier;
        bool extra_ball, ball_save, demo, over;
    } status;
    struct {
        char mode[GAME_TEXT_SIZE], goal[GAME_TEXT_SIZE];
        int seconds;
        bool idle, playing;
    } goal;
    struct {
        int count;
        const char *names[OUTLANE_MAX_PLAYERS];
        int64_t scores[OUTLANE_MAX_PLAYERS];
    } players;
    uint64_t badges; /* changes whenever their pictures do */
} PaneContent;

void panes_prepare(Skin *skin);
void pane_gather(PaneContent *content, Pane pane, const FrameInputs *inputs);
/* The part of a pane of that size that differs between two contents. */
Rect pane_changes(const PaneContent *before, const PaneContent *now, Pane pane, const Skin *skin,
                  Rect size);
/* The surface is the pane. The caller has restored its background in the changed area. */
void pane_draw(const PaneContent *content, Pane pane, Skin *skin, const Table *table,
               Surface surface, Rect changed);
/* Badges are actors, and take their picture from State itself. */
void pane_draw_badges(const FrameInputs *inputs, int scale, Surface surface);

#endif

/* What each page of the shell does with one frame's presses. */
#ifndef OUTLANE_SHELL_PAGES_H
#define OUTLANE_SHELL_PAGES_H

#include "shell/shell.h"

#define CONFIRM OUTLANE_B
#define BACK OUTLANE_A
#define MENU_BUTTONS (OUTLANE_START | OUTLANE_SELECT)

/* One frame of the shell. */
typedef struct ShellFrame {
    ShellState *shell;
    ShellContext context;
    OutlanePad pad;
    OutlaneSensor sensor;
    uint16_t pressed; /* the buttons that went down in this frame */
    int move;         /* how many choices to go on by, or back; repeats while held */
    Events *events;
    ShellRequest request;
} ShellFrame;

void pages_step(ShellFrame *frame);

/* For the pages that have files of their own. */

static inline bool frame_pressed(const ShellFrame *frame, int buttons)
{
    return (frame->pressed & buttons) != 0;
}

/* Whether this frame's move is by the D-pad's up or down. */
static inline bool frame_moves_vertically(const ShellFrame *frame)
{
    return frame->context.tap.kind != TAP_MOVE &&
           (frame->shell->held & (OUTLANE_UP | OUTLANE_DOWN));
}

void frame_sound(ShellFrame *frame, EventType type);
void frame_go_to(ShellFrame *frame, Page page);
/* To the menu if this page was opened from it, and otherwise to the table. */
void frame_go_back(ShellFrame *frame);
/* The choice after this frame's move, going round at either end. */
int frame_moved(ShellFrame *frame, int choice, int count);

#endif

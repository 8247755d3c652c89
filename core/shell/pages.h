/* What each page of the shell does with one frame's presses. */
#ifndef OUTLANE_SHELL_PAGES_H
#define OUTLANE_SHELL_PAGES_H

#include "shell/shell.h"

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

#endif

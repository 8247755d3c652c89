/* Moves through the list of tables by rows and by pages, and opens the chosen one. */
#include "shell/list_page.h"

#define PAGE_BUTTONS (OUTLANE_X | OUTLANE_Y)
/* Frames. A held X or Y crosses 200 tables in about 3 s. */
#define PAGING_DELAY 22
#define PAGING_INTERVAL 6

/* -1 or 1 in a frame that turns a page. The page's age counts the frames since the press. */
static int read_paging(const ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    if (frame->pressed & PAGE_BUTTONS) {
        shell->age = 0;
    } else if (shell->age < PAGING_DELAY || shell->age % PAGING_INTERVAL != 0) {
        return 0;
    }
    return ((shell->held & OUTLANE_Y) != 0) - ((shell->held & OUTLANE_X) != 0);
}

void list_page_step(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    int count = frame->context.catalogue_count;
    if (count == 0) {
        return;
    }
    /* Rows go round at either end. Pages stop there, so that a held button finds the end. */
    int choice = (shell->choice + frame->move % count + count) % count;
    int paging = count > LIST_PAGE_ROWS ? read_paging(frame) : 0;
    choice = clampi(choice + paging * LIST_PAGE_ROWS, 0, count - 1);
    if (choice != shell->choice) {
        shell->choice = (uint16_t)choice;
        events_signal(frame->events, EVENT_MENU_MOVE, 1);
    }
    if (frame->pressed & (OUTLANE_B | OUTLANE_A | OUTLANE_START)) {
        events_signal(frame->events, EVENT_MENU_CONFIRM, 1);
        frame->request.open_table = choice;
    }
}

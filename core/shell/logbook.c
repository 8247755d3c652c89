/* The logbook: the pages of scores, goals, records and the album, which are tabs of one card. */
#include "shell/logbook.h"

#include "game/progress/standing.h"

int logbook_choices(const Table *table, Page page)
{
    const Lasting *lasting = table_lasting(table);
    int lines = STATISTIC_COUNT;
    switch (page) {
    case PAGE_SCORES:
        return SCORED_KINDS;
    case PAGE_GOALS:
        return lasting->goals.count;
    case PAGE_RECORDS:
        for (int i = 0; i < lasting->records.count; i++) {
            lines += *lasting->records.items[i].object.title != '\0';
        }
        return lines;
    case PAGE_ALBUM:
        return lasting->collectibles.count;
    default:
        return 0;
    }
}

int logbook_tabs(const Table *table, Page tabs[MAX_LOGBOOK_TABS])
{
    static const Page all[MAX_LOGBOOK_TABS] = {PAGE_SCORES, PAGE_GOALS, PAGE_ALBUM, PAGE_RECORDS};
    int count = 0;
    for (int i = 0; i < MAX_LOGBOOK_TABS; i++) {
        if (logbook_choices(table, all[i]) > 0) {
            tabs[count++] = all[i];
        }
    }
    return count;
}

/* By what State knows, since the stored progress differs between the sides of netplay. */
static int next_goal(const Table *table, const GameState *game)
{
    uint32_t done = game_achieved(game, table).goals;
    int goal = 0;
    while (goal + 1 < table_lasting(table)->goals.count && (done >> goal & 1)) {
        goal++;
    }
    return goal;
}

static void turn_tab(ShellFrame *frame)
{
    Page tabs[MAX_LOGBOOK_TABS];
    int count = logbook_tabs(frame->context.table, tabs);
    int tab = 0;
    while (tab + 1 < count && tabs[tab] != frame->shell->page) {
        tab++;
    }
    frame_go_to(frame, tabs[frame_moved(frame, tab, count)]);
    frame->shell->repeat = 0;
    if (frame->shell->page == PAGE_GOALS) {
        frame->shell->choice =
            (uint16_t)next_goal(frame->context.table, &frame->context.machine->game);
    }
}

/* The D-pad moves about the album, and off either end of it to the next tab. */
static bool moved_in_album(ShellFrame *frame, int count)
{
    ShellState *shell = frame->shell;
    bool vertical = frame_moves_vertically(frame);
    int choice = shell->choice + frame->move * (vertical ? ALBUM_COLUMNS : 1);
    bool across = (shell->held & (OUTLANE_LEFT | OUTLANE_RIGHT)) && choice >= 0 && choice < count;
    if (vertical || across) {
        shell->choice = (uint16_t)(choice < 0 ? shell->choice : mini(choice, count - 1));
        frame_sound(frame, EVENT_MENU_MOVE);
    }
    return vertical || across;
}

void logbook_step(ShellFrame *frame)
{
    ShellState *shell = frame->shell;
    int count = logbook_choices(frame->context.table, (Page)shell->page);
    if (frame_pressed(frame, CONFIRM | BACK | MENU_BUTTONS)) {
        frame_go_back(frame);
    } else if (frame->move == 0 || (shell->page == PAGE_ALBUM && moved_in_album(frame, count))) {
        return;
    } else if (frame_moves_vertically(frame)) {
        shell->choice = (uint16_t)frame_moved(frame, shell->choice, count);
    } else {
        turn_tab(frame);
    }
}

/* Sets up a library, and finds the way through the list and the pause menu. */
#include "support/library_rig.h"

#include <stdio.h>

#include "shell/shell.h"
#include "support/check.h"
#include "support/saved_state.h"
#include "support/tables.h"

LibraryRig library_rig;

void library_rig_begin(void)
{
    library_rig_end(NULL);
    library_rig.home = scratch_create();
    library_rig.tables = library_folder(library_rig.home.path);
    frontend_init();
    frontend.output = 0;
    frontend.system_directory = frontend.save_directory = library_rig.home.path;
}

int library_rig_end(void **fixture)
{
    (void)fixture;
    frontend_close();
    scratch_remove(&library_rig.home);
    return 0;
}

void library_rig_add(const char *file, const char *heading, int height)
{
    library_write_quick(&library_rig.tables, file, heading, height);
}

void library_rig_remove(const char *file)
{
    require(remove(scratch_path(&library_rig.tables, file).text) == 0);
}

void library_rig_choose(int place)
{
    frontend_run(1);
    for (int i = 0; i < embedded_tables_count + place; i++) {
        frontend_tap(OUTLANE_DOWN);
    }
}

void library_rig_open(int place)
{
    frontend_load_nothing();
    library_rig_choose(place);
    frontend_tap(OUTLANE_B);
}

uint64_t library_rig_play(void)
{
    frontend_start_game();
    uint64_t score = frontend_finish_game();
    require(score > 0);
    return score;
}

/* The menu's order is not this test's business, so the state says which item is chosen. */
static int chosen_item(void)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    frontend_save(state);
    return state[saved_chunk(state, "MENU").at + 1];
}

int library_rig_use_menu(int item)
{
    frontend_run(1);
    frontend_tap(OUTLANE_SELECT);
    int presses = 0;
    for (; chosen_item() != item; presses++) {
        require(presses < MENU_ITEM_COUNT);
        frontend_tap(OUTLANE_DOWN);
    }
    frontend_tap(OUTLANE_B);
    return presses;
}

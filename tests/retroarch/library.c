/* The library through RetroArch's VFS, and the Settings page through its SET_VARIABLE. */
#include "library.h"

#include <string.h>

#include "shell/shell.h"
#include "steps.h"
#include "support/check.h"
#include "support/library_rig.h"
#include "support/stored.h"
#include "support/tables.h"

#define KEY_SELECT RIGHT_SHIFT

void a_library_table_opens_and_its_state_loads_under_run_ahead(void **fixture)
{
    (void)fixture;
    session_prepare(host, RUN_AHEAD "\"true\"\nsystem_directory = \"~/\"\n");
    Scratch folder = library_folder(host->home.path);
    library_write_many(&folder, 3);
    /* Too long for one read, so the VFS must seek. */
    static char heading[400000];
    text_format(heading, sizeof heading, "%*s", (int)sizeof heading - 1, "`id`: `last`,");
    library_write_quick(&folder, "z.pinball", heading, 507);
    session_start(host, NO_ARGUMENTS);
    session_focus(host);
    session_tap(host, "Up");
    session_tap(host, KEY_B);
    start_game(host, KEY_START);
    assert_near(host->status.size.y, 507, 0);
    session_command(host, "SAVE_STATE");
    AWAIT(host, scratch_has(&host->home, "Outlane.state"));
    launch_and_score(host, KEY_A);
    session_quit(host);

    library_write_quick(&folder, "a.pinball", "", 501);
    session_start(host, NO_ARGUMENTS);
    for (session_begin_wait(host); host->status.phase != STATUS_PLAYING;) {
        session_command(host, "LOAD_STATE");
        session_keep_waiting(host, "the state loads");
    }
    assert_near(host->status.size.y, 507, 0);
}

void a_setting_reaches_retroarchs_own_options_once_under_run_ahead(void **fixture)
{
    (void)fixture;
    library_rig_begin();
    frontend_load_file(QUICK_TABLE);
    int presses = library_rig_use_menu(MENU_SETTINGS);
    library_rig_end(NULL);
    for (int instances = 1; instances <= 2; instances++) {
        session_discard(host);
        session_prepare(host, instances == 1 ? RUN_AHEAD "\"false\"\n" : RUN_AHEAD "\"true\"\n");
        session_start(host, ARGUMENTS(QUICK_TABLE));
        session_focus(host);
        session_tap(host, KEY_SELECT);
        for (int i = 0; i < presses; i++) {
            session_tap(host, "Down");
        }
        static const char *const keys[] = {KEY_B, "Right", "Down", "Down", "Left", "Left"};
        for (int i = 0; i < COUNT_OF(keys); i++) {
            session_tap(host, keys[i]);
        }
        session_quit(host);
        size_t size = 0;
        char *options = file_read(scratch_path(&host->home, "options.cfg").text, &size);
        assert_non_null(strstr(options, "outlane_layout = \"thumbs\""));
        assert_non_null(strstr(options, "outlane_music_volume = \"80\""));
        free(options);
    }
}

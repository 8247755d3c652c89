/* Carries the game over an edit as a save state. */
#include "reload.h"

#include "host.h"

#define READS_A_SECOND 2

static bool has_errors(const Outlane *outlane) { return outlane_diagnostics(outlane)->errors > 0; }

static void resume(Reload *reload, Outlane *outlane)
{
    reload->holds_game = false;
    bool loaded = outlane_load(outlane, reload->game, sizeof reload->game, OUTLANE_LOAD_ORDINARY);
    while (outlane_next_notice(outlane)) {
        /* These speak of a saved state, which the author knows nothing of. */
    }
    if (loaded) {
        host_log(RETRO_LOG_INFO, "The edited table has been read");
    } else {
        host_tell("The edited table has another id, or none, so it starts afresh.");
    }
}

void reload_step(Reload *reload, Content *content, Outlane *outlane)
{
    if (--reload->frames_left > 0) {
        return;
    }
    reload->frames_left = host_frames_in(1) / READS_A_SECOND;
    if (!content_has_changed(content)) {
        return;
    }
    if (!has_errors(outlane)) {
        outlane_save(outlane, reload->game);
        reload->holds_game = true;
    }
    content_reopen(content, outlane);
    if (reload->holds_game && !has_errors(outlane)) {
        resume(reload, outlane);
    }
}

void reload_forget(Reload *reload) { reload->holds_game = false; }

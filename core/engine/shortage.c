/* What happens to the game when there is no memory for a picture or for sound. */
#include "engine/engine.h"

void shortage_report(Outlane *outlane, const char *what)
{
    engine_notice(outlane, "There is not enough memory for %s", what);
    /* Drawing and mixing change no State, so the pause waits for the next frame. */
    outlane->shortage.pause_due = true;
}

void shortage_forget(Outlane *outlane)
{
    Shortage *shortage = &outlane->shortage;
    if (shortage->options_refused) {
        caches_drop_screen(&outlane->caches);
    }
    shortage->options_refused = shortage->no_picture = shortage->no_sound = false;
}

const OutlaneSamples *shortage_begin_frame(Outlane *outlane, const OutlaneSamples *samples)
{
    static const OutlaneSamples blank;
    Shortage *shortage = &outlane->shortage;
    ShellState *shell = &outlane->state->shell;
    bool pauses = shortage->pause_due || shortage->no_picture;
    shortage->pause_due = false;
    /* A peer that paused alone would fall out of step. */
    if (!pauses || outlane->netplay) {
        return samples;
    }
    if (shell->page == PAGE_PLAYING || shell->page == PAGE_COUNTDOWN) {
        shell_pause(shell, PAUSED_FOR_MEMORY);
    }
    /* Buttons would work menus that the player cannot see. */
    return shortage->no_picture ? &blank : samples;
}

/* Detects run-ahead and netplay from the save-state context, since libretro announces neither. */
#include "rollback.h"

#include "base/vec.h"
#include "host.h"

/* A frontend that rolls back saves a state in every frame, so this long a gap means that it has
   stopped. */
#define IDLE_TIMEOUT_SECONDS 2
/* The furthest that RetroArch runs ahead. */
#define MOST_GUESSES 12

static int read_context(void)
{
    int context = RETRO_SAVESTATE_CONTEXT_UNKNOWN;
    return host_call(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, &context)
               ? context
               : RETRO_SAVESTATE_CONTEXT_UNKNOWN;
}

/* Netplay ends only when states have stopped and the player has changed something. Peers in
   lockstep also save no states, and would drift apart if that alone ended it. */
static void follow_netplay(Rollback *rollback, Outlane *outlane, int context)
{
    if (context == RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY) {
        if (!rollback->netplay) {
            host_log(RETRO_LOG_INFO, "Netplay: the host's play options apply");
            rollback->local_change = false;
        }
        rollback->netplay = true;
        rollback->netplay_frames_left = host_frames_in(IDLE_TIMEOUT_SECONDS);
    } else if (rollback->netplay_frames_left == 0 && rollback->local_change) {
        rollback->netplay = false;
    }
    outlane_set_netplay(outlane, rollback->netplay);
}

void rollback_note_local_change(Rollback *rollback, Outlane *outlane)
{
    rollback->local_change = true;
    follow_netplay(rollback, outlane, read_context());
}

void rollback_begin_frame(Rollback *rollback, Outlane *outlane, bool audio_disabled)
{
    rollback->state_frames_left = maxi(rollback->state_frames_left - 1, 0);
    rollback->netplay_frames_left = maxi(rollback->netplay_frames_left - 1, 0);
    rollback->second_instance = rollback->rolled_back && audio_disabled;
    if (rollback->netplay) {
        follow_netplay(rollback, outlane, read_context());
    }
}

static int notice_state(Rollback *rollback, Outlane *outlane)
{
    int context = read_context();
    bool alone = context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    if ((alone || context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY) &&
        !rollback->runs_ahead) {
        rollback->runs_ahead = true;
        host_log(RETRO_LOG_INFO, "Run-ahead with %s", alone ? "one instance" : "two instances");
    }
    rollback->state_frames_left = host_frames_in(IDLE_TIMEOUT_SECONDS);
    follow_netplay(rollback, outlane, context);
    return context;
}

bool rollback_is_guessing(const Rollback *rollback)
{
    return rollback->guesses_left > 0 || rollback->second_instance;
}

bool rollback_end_frame(Rollback *rollback, const Outlane *outlane, bool shown)
{
    uint32_t clock = outlane_clock(outlane);
    /* A jump back of more than a second is no rollback: a netplay guest has joined its host. */
    bool replayed = rollback->knows_newest && rollback->newest - clock < OUTLANE_CLOCK_RATE;
    bool is_new = !replayed && !rollback_is_guessing(rollback);
    if (is_new) {
        rollback->newest = clock;
        rollback->knows_newest = true;
    }
    rollback->hid_new_frame = is_new && !shown;
    rollback->guesses_left = shown ? 0 : maxi(rollback->guesses_left - 1, 0);
    return is_new;
}

/* Run-ahead hides the real frame, saves, runs its guesses up to the one that it shows, and loads.
 */
void rollback_before_save(Rollback *rollback, Outlane *outlane)
{
    int context = notice_state(rollback, outlane);
    if (rollback->hid_new_frame && (context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE ||
                                    context == RETRO_SAVESTATE_CONTEXT_UNKNOWN)) {
        rollback->guesses_left = MOST_GUESSES;
    }
}

static OutlaneLoad kind_of_load(int context, bool fast)
{
    switch (context) {
    case RETRO_SAVESTATE_CONTEXT_NORMAL:
        return OUTLANE_LOAD_ORDINARY;
    case RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY:
    case RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE:
    case RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY:
        return OUTLANE_LOAD_ROLLBACK;
    default:
        return fast ? OUTLANE_LOAD_ROLLBACK : OUTLANE_LOAD_UNKNOWN;
    }
}

OutlaneLoad rollback_before_load(Rollback *rollback, Outlane *outlane, bool fast)
{
    int context = notice_state(rollback, outlane);
    OutlaneLoad kind = kind_of_load(context, fast);
    rollback->rolled_back = kind == OUTLANE_LOAD_ROLLBACK;
    rollback->knows_newest &= rollback->rolled_back;
    rollback->hid_new_frame = false;
    rollback->guesses_left = 0;
    /* The second instance loads a state before it runs its first frame, so detect it here too. */
    rollback->second_instance |= context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
    if (kind == OUTLANE_LOAD_ORDINARY) {
        rollback_note_local_change(rollback, outlane);
    }
    return kind;
}

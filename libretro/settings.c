/* A change is numbered in State, so it is found even if a rollback's replay made it, as happens
 * under RetroArch's preemptive frames. */
#include "settings.h"

#define LONGEST_FRAME (OUTLANE_CLOCK_RATE / OUTLANE_FRAME_RATE)

OutlaneSetting settings_follow(Settings *settings, const Outlane *outlane)
{
    OutlaneSetting setting = outlane_setting(outlane);
    bool is_next = setting.number == (uint8_t)(settings->number + 1);
    settings->number = setting.number;
    return is_next ? setting : (OutlaneSetting){0};
}

/* After a load or a rewind, the state itself may hold the next number, or a press that its tick has
   yet to act on. Neither is the player's doing now. */
OutlaneSetting settings_take(Settings *settings, const Outlane *outlane)
{
    uint32_t clock = outlane_clock(outlane);
    bool jumped = settings->jumped || clock - settings->clock - 1 >= LONGEST_FRAME;
    settings->clock = clock;
    settings->jumped = jumped && !outlane_ticked(outlane);
    OutlaneSetting setting = settings_follow(settings, outlane);
    return jumped ? (OutlaneSetting){0} : setting;
}

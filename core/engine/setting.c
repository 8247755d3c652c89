/* Tells the host what the Settings page has asked for. */
#include "engine/engine.h"

OutlaneSetting outlane_setting(const Outlane *outlane)
{
    SettingChange change = outlane->state->shell.setting;
    if (change.step == SETTING_UNCHANGED || outlane->netplay) {
        return (OutlaneSetting){change.number};
    }
    return (OutlaneSetting){change.number, settings_page_option(change.row),
                            setting_change_result(change, &outlane->options)};
}

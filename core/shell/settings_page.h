/* The Settings page. Its values are the local player's options, which are not in State. So the page
 * only records each change that is asked for, and whoever runs the engine carries it out. */
#ifndef OUTLANE_SHELL_SETTINGS_PAGE_H
#define OUTLANE_SHELL_SETTINGS_PAGE_H

#include "api/options.h"
#include "base/archive.h"

#define SETTINGS_ROW_COUNT 10

typedef struct ShellFrame ShellFrame;

typedef enum SettingStep {
    SETTING_UNCHANGED,
    SETTING_LESS,
    SETTING_MORE,
    SETTING_ROUND, /* as more, but a percentage also goes from its highest to its lowest */
} SettingStep;

/* The last change that was asked for. */
typedef struct SettingChange {
    uint8_t number; /* one more than the change before, and wraps round */
    uint8_t row;
    uint8_t step; /* SettingStep */
} SettingChange;

const OutlaneOption *settings_page_option(int row);
/* The shell's choice is the row. Leaving the page is up to the caller. */
void settings_page_step(ShellFrame *frame, SettingChange *change);
/* The value that a change leads to from these options. */
const OutlaneChoice *setting_change_result(SettingChange change, const OutlaneOptions *options);
void setting_change_sync(Archive *archive, SettingChange *change);

#endif

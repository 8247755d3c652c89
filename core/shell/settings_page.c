/* Moves among the rows of the Settings page, and records the changes that are asked for. */
#include "shell/settings_page.h"

#include "shell/pages.h"

static const char *const row_keys[SETTINGS_ROW_COUNT] = {
    "layout", "camera", "music_volume",  "effects_volume",  "rumble",
    "speed",  "tilt",   "contrast_ball", "reduce_flashing", "reduce_shake"};

const OutlaneOption *settings_page_option(int row) { return outlane_option_find(row_keys[row]); }

/* With only flippers and a plunger button, the flippers choose a row and B goes round its values. A
   tap on a percentage only chooses the row, whose arrows then take taps. */
static SettingStep read_step(const ShellFrame *frame, const OutlaneOption *option)
{
    if (frame->pressed & (OUTLANE_LEFT | OUTLANE_RIGHT)) {
        return frame->pressed & OUTLANE_LEFT ? SETTING_LESS : SETTING_MORE;
    }
    bool only_chosen =
        frame->context.tap.kind == TAP_CHOICE && option->kind == OUTLANE_OPTION_PERCENT;
    return (frame->pressed & OUTLANE_B) && !only_chosen ? SETTING_ROUND : SETTING_UNCHANGED;
}

void settings_page_step(ShellFrame *frame, SettingChange *change)
{
    ShellState *shell = frame->shell;
    const OutlaneOption *option = settings_page_option(shell->choice);
    SettingStep step = read_step(frame, option);
    if (step != SETTING_UNCHANGED) {
        *change =
            (SettingChange){(uint8_t)(change->number + 1), (uint8_t)shell->choice, (uint8_t)step};
        /* Presses of X go on from the option's camera, so they would hide the one just chosen. */
        if (option->offset == offsetof(OutlaneOptions, view.camera)) {
            shell->camera_steps = 0;
        }
        events_signal(frame->events, EVENT_MENU_CONFIRM, 1);
    } else if (frame->move != 0 && !(shell->held & (OUTLANE_LEFT | OUTLANE_RIGHT))) {
        int row = shell->choice + frame->move % SETTINGS_ROW_COUNT + SETTINGS_ROW_COUNT;
        shell->choice = (uint16_t)(row % SETTINGS_ROW_COUNT);
        events_signal(frame->events, EVENT_MENU_MOVE, 1);
    }
}

const OutlaneChoice *setting_change_result(SettingChange change, const OutlaneOptions *options)
{
    const OutlaneOption *option = settings_page_option(change.row);
    int count = 1;
    while (option->choices[count].value) {
        count++;
    }
    int index = (int)(outlane_option_get(options, option) - option->choices);
    index += change.step == SETTING_LESS ? -1 : 1;
    bool stops = option->kind == OUTLANE_OPTION_PERCENT && change.step != SETTING_ROUND;
    return &option->choices[stops ? clampi(index, 0, count - 1) : (index + count) % count];
}

void setting_change_sync(Archive *archive, SettingChange *change)
{
    archive_u8(archive, &change->number, UINT8_MAX);
    archive_u8(archive, &change->row, SETTINGS_ROW_COUNT - 1);
    archive_u8(archive, &change->step, SETTING_ROUND);
}

/* The options' defaults, their values as text, and the play options' place in a save state. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "input/input.h"

OutlaneOptions outlane_default_options(void)
{
    return (OutlaneOptions){
        .play = {.nudge_gain_x = 100,
                 .nudge_gain_y = 100,
                 .button_nudge = 100,
                 .plunger_strength = 100,
                 .plunger_travel = 100,
                 .speed = 100},
        .view = {.width = 640,
                 .height = 480,
                 .camera = OUTLANE_CAMERA_PLAYER,
                 .music_volume = 100,
                 .effects_volume = 100,
                 .rumble_strength = 100,
                 .frame_rate = FRAMES_PER_SECOND},
        .host = {.touch = 1},
    };
}

static int32_t *option_member(const OutlaneOption *option, OutlaneOptions *options)
{
    return (int32_t *)((char *)options + option->offset);
}

const OutlaneChoice *outlane_option_get(const OutlaneOptions *options, const OutlaneOption *option)
{
    int32_t number = option->kind == OUTLANE_OPTION_SIZE
                         ? OUTLANE_PACKED_SIZE(options->view.width, options->view.height)
                         : *(const int32_t *)((const char *)options + option->offset);
    const OutlaneChoice *nearest = option->choices;
    for (const OutlaneChoice *choice = nearest; choice->value; choice++) {
        nearest = abs(choice->number - number) < abs(nearest->number - number) ? choice : nearest;
    }
    return nearest;
}

const OutlaneChoice *outlane_option_default(const OutlaneOption *option)
{
    OutlaneOptions defaults = outlane_default_options();
    return outlane_option_get(&defaults, option);
}

bool outlane_option_is_relevant(const OutlaneOptions *options, const OutlaneOption *option)
{
    const OutlanePlayOptions *play = &options->play;
    bool rod = play->plunger_input != OUTLANE_PLUNGER_STICK;
    bool nudge = play->nudge_input == OUTLANE_NUDGE_VELOCITY ||
                 play->nudge_input == OUTLANE_NUDGE_ACCELERATION;
    /* A cabinet with only buttons and a tilt bob turns the stick's nudge off. */
    const bool applies[] = {[OUTLANE_USE_ALWAYS] = true,
                            [OUTLANE_USE_CABINET] = rod || play->nudge_input != OUTLANE_NUDGE_STICK,
                            [OUTLANE_USE_MOTION] = nudge || play->sensor,
                            [OUTLANE_USE_ROD] = rod};
    return applies[option->use] ||
           outlane_option_get(options, option) != outlane_option_default(option);
}

static bool parse_value(const OutlaneOption *option, const char *value, int32_t *number)
{
    const OutlaneChoice *choice = option->choices;
    for (; choice->value; choice++) {
        if (text_same(choice->value, value)) {
            *number = choice->number;
            return true;
        }
    }
    double between = 0;
    if (option->kind != OUTLANE_OPTION_PERCENT || !text_read_number(&value, &between) ||
        (*value && strcmp(value, "%") != 0) || between < option->choices->number ||
        between > choice[-1].number) {
        return false;
    }
    *number = (int32_t)between;
    return true;
}

bool outlane_option_set(OutlaneOptions *options, const OutlaneOption *option, const char *value)
{
    int32_t number = 0;
    if (!parse_value(option, value, &number)) {
        return false;
    }
    if (option->kind == OUTLANE_OPTION_SIZE) {
        options->view.width = number / OUTLANE_PACKED_SIZE(1, 0);
        options->view.height = number % OUTLANE_PACKED_SIZE(1, 0);
    } else {
        *option_member(option, options) = number;
    }
    return true;
}

const OutlaneOption *outlane_option_find(const char *key)
{
    for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
        const OutlaneOption *option = &outlane_option_list[i];
        if (text_same(key, option->key) || text_same(key, option->key + strlen("outlane_"))) {
            return option;
        }
    }
    return NULL;
}

static void sync_quarter_turns(Archive *archive, int32_t *degrees)
{
    archive_i32(archive, degrees, 0, 270);
    archive_require(archive, *degrees % 90 == 0);
}

void input_options_sync(Archive *archive, OutlanePlayOptions *options)
{
    archive_i32(archive, &options->nudge_input, 0, OUTLANE_NUDGE_OFF);
    archive_i32(archive, &options->nudge_gain_x, 10, 1000);
    archive_i32(archive, &options->nudge_gain_y, 10, 1000);
    archive_i32(archive, &options->nudge_invert_x, 0, 1);
    archive_i32(archive, &options->nudge_invert_y, 0, 1);
    sync_quarter_turns(archive, &options->nudge_rotation);
    archive_i32(archive, &options->button_nudge, 50, 300);
    archive_i32(archive, &options->sensor, 0, 1);
    archive_i32(archive, &options->plunger_input, 0, OUTLANE_PLUNGER_POSITION_SPEED);
    archive_i32(archive, &options->plunger_strength, 10, 1000);
    archive_i32(archive, &options->plunger_rest, -100, 50);
    archive_i32(archive, &options->plunger_travel, 20, 200);
    archive_i32(archive, &options->plunger_invert, 0, 1);
    archive_i32(archive, &options->tilt, 0, OUTLANE_TILT_OFF);
    archive_i32(archive, &options->tilt_bob, 0, OUTLANE_BOB_R3);
    archive_i32(archive, &options->layout, 0, OUTLANE_LAYOUT_THUMBS);
    sync_quarter_turns(archive, &options->control_rotation);
    archive_i32(archive, &options->soft_flips, 0, 1);
    archive_i32(archive, &options->speed, 50, 100);
    archive_i32(archive, &options->own_ports, 0, 1);
}

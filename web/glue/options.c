/* A session's options, by the keys and values that the libretro core has. */
#include "glue/glue.h"
#include "glue/session.h"

EXPORT(int, options_rate_for_display, float hertz) { return outlane_frame_rate_for_display(hertz); }

static cJSON *describe(const OutlaneOptions *options, const OutlaneOption *option)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "key", option->key);
    cJSON_AddStringToObject(item, "label", option->label);
    cJSON_AddStringToObject(item, "help", option->help);
    cJSON_AddStringToObject(item, "value", outlane_option_get(options, option)->value);
    cJSON *choices = cJSON_AddArrayToObject(item, "choices");
    for (const OutlaneChoice *choice = option->choices; choice->value; choice++) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "value", choice->value);
        cJSON_AddStringToObject(entry, "label", choice->label ? choice->label : choice->value);
        cJSON_AddItemToArray(choices, entry);
    }
    return item;
}

EXPORT(const char *, session_option, const Session *session, const char *key)
{
    const OutlaneOption *option = outlane_option_find(key);
    return glue_reply(option ? describe(&session->options, option) : cJSON_CreateNull());
}

EXPORT(bool, session_set_option, Session *session, const char *key, const char *value)
{
    const OutlaneOption *option = outlane_option_find(key);
    if (!option || !outlane_option_set(&session->options, option, value)) {
        return false;
    }
    outlane_set_options(session->outlane, &session->options);
    return true;
}

/* Carries out a change that the last frame asked for on the Settings page, and returns its option's
   key; else NULL. A number that has not gone up by just one comes from a reset. */
EXPORT(const char *, session_take_setting, Session *session)
{
    OutlaneSetting setting = outlane_setting(session->outlane);
    bool is_next = setting.number == (uint8_t)(session->setting_number + 1);
    session->setting_number = setting.number;
    if (!is_next || !setting.option) {
        return NULL;
    }
    session_set_option(session, setting.option->key, setting.value->value);
    return setting.option->key;
}

/* A window can have any size, and not only those that the option lists. */
EXPORT(void, session_set_size, Session *session, int width, int height)
{
    session->options.view.width = width;
    session->options.view.height = height;
    outlane_set_options(session->outlane, &session->options);
}

EXPORT(int, session_frame_rate, const Session *session)
{
    return outlane_frame_rate(session->outlane);
}

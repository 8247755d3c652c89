/* Builds libretro's three forms of option list from outlane_option_list, and parses the answers. */
#include "options.h"

#include "host.h"

#define V0_TEXT_SIZE 256

static void list_values(const OutlaneOption *option, struct retro_core_option_value *values)
{
    for (const OutlaneChoice *choice = option->choices; choice->value; choice++) {
        *values++ = (struct retro_core_option_value){choice->value, choice->label};
    }
}

/* Frontends may keep pointers into these three lists, so they are static. */
static void declare_v2(void)
{
    static struct retro_core_option_v2_category categories[OUTLANE_CATEGORY_COUNT + 1];
    static struct retro_core_option_v2_definition definitions[OUTLANE_OPTION_COUNT + 1];
    static struct retro_core_options_v2 all = {categories, definitions};
    for (int i = 0; i < OUTLANE_CATEGORY_COUNT; i++) {
        const OutlaneCategory *category = &outlane_categories[i];
        categories[i] =
            (struct retro_core_option_v2_category){category->key, category->label, category->help};
    }
    for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
        const OutlaneOption *option = &outlane_option_list[i];
        definitions[i].key = option->key;
        definitions[i].desc = option->label;
        definitions[i].info = option->help;
        definitions[i].category_key = outlane_categories[option->category].key;
        definitions[i].default_value = outlane_option_default(option)->value;
        list_values(option, definitions[i].values);
    }
    /* The result only says whether the frontend shows categories, so it is ignored. */
    host_call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, &all);
}

static bool declare_v1(void)
{
    static struct retro_core_option_definition definitions[OUTLANE_OPTION_COUNT + 1];
    for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
        const OutlaneOption *option = &outlane_option_list[i];
        definitions[i].key = option->key;
        definitions[i].desc = option->label;
        definitions[i].info = option->help;
        definitions[i].default_value = outlane_option_default(option)->value;
        list_values(option, definitions[i].values);
    }
    return host_call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, definitions);
}

/* This form takes the first value as the default, so the list starts there and wraps round. */
static void write_v0_text(const OutlaneOption *option, char text[V0_TEXT_SIZE])
{
    const OutlaneChoice *first = outlane_option_default(option);
    text_format(text, V0_TEXT_SIZE, "%s; %s", option->label, first->value);
    for (const OutlaneChoice *choice = first + 1; choice->value; choice++) {
        text_append(text, V0_TEXT_SIZE, "|%s", choice->value);
    }
    for (const OutlaneChoice *choice = option->choices; choice != first; choice++) {
        text_append(text, V0_TEXT_SIZE, "|%s", choice->value);
    }
}

static void declare_v0(void)
{
    static char texts[OUTLANE_OPTION_COUNT][V0_TEXT_SIZE];
    static struct retro_variable variables[OUTLANE_OPTION_COUNT + 1];
    for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
        write_v0_text(&outlane_option_list[i], texts[i]);
        variables[i] = (struct retro_variable){outlane_option_list[i].key, texts[i]};
    }
    host_call(RETRO_ENVIRONMENT_SET_VARIABLES, variables);
}

unsigned options_version(void)
{
    unsigned version = 0;
    return host_call(RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, &version) ? version : 0;
}

void options_declare(void)
{
    unsigned version = options_version();
    if (version >= 2) {
        declare_v2();
    } else if (version == 0 || !declare_v1()) {
        declare_v0();
    }
}

/* NULL if the frontend does not answer. */
static const char *frontend_value(const OutlaneOption *option)
{
    struct retro_variable variable = {option->key, NULL};
    return host_call(RETRO_ENVIRONMENT_GET_VARIABLE, &variable) ? variable.value : NULL;
}

static void read_option(OutlaneOptions *options, const OutlaneOption *option)
{
    const char *value = frontend_value(option);
    if (value && !outlane_option_set(options, option, value)) {
        host_log(RETRO_LOG_WARN, "%s cannot be \"%s\"; using %s", option->key, value,
                 outlane_option_default(option)->value);
    }
}

static const OutlaneChoice *frontend_choice(const OutlaneOption *option)
{
    OutlaneOptions options = outlane_default_options();
    read_option(&options, option);
    return outlane_option_get(&options, option);
}

OutlaneOptions options_read(Overrides *overrides)
{
    OutlaneOptions options = outlane_default_options();
    for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
        const OutlaneOption *option = &outlane_option_list[i];
        read_option(&options, option);
        if (overrides->hidden[i] != outlane_option_get(&options, option)) {
            overrides->values[i] = NULL;
        }
        if (overrides->values[i]) {
            outlane_option_set(&options, option, overrides->values[i]->value);
        }
    }
    return options;
}

bool options_can_be_written(void) { return host_call(RETRO_ENVIRONMENT_SET_VARIABLE, NULL); }

/* Some frontends answer yes to every call, so the value is read back. */
void options_write(Overrides *overrides, const OutlaneOption *option, const OutlaneChoice *value)
{
    size_t index = (size_t)(option - outlane_option_list);
    host_call(RETRO_ENVIRONMENT_SET_VARIABLE, &(struct retro_variable){option->key, value->value});
    overrides->hidden[index] = frontend_choice(option);
    overrides->values[index] = overrides->hidden[index] != value ? value : NULL;
}

bool options_show_relevant(const OutlaneOptions *options, bool *hidden)
{
    bool changed = false;
    for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
        const OutlaneOption *option = &outlane_option_list[i];
        bool visible = outlane_option_is_relevant(options, option);
        changed |= hidden[i] == visible;
        hidden[i] = !visible;
        host_call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_DISPLAY,
                  &(struct retro_core_option_display){option->key, visible});
    }
    return changed;
}

bool options_changed(void)
{
    bool changed = false;
    return host_call(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) && changed;
}

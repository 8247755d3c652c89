/* Builds libretro's three forms of option list from option_list, and parses the answers. */
#include "options.h"

#include <string.h>

#include "host.h"
#include "option_list.h"

#define V0_TEXT_SIZE 256

static int32_t *option_member(const Option *option, OutlaneOptions *options)
{
    return (int32_t *)((char *)options + option->offset);
}

static const Choice *default_choice(const Option *option)
{
    OutlaneOptions defaults = outlane_default_options();
    int32_t number = option->kind == OPTION_SIZE
                         ? PACKED_SIZE(defaults.view.width, defaults.view.height)
                         : *option_member(option, &defaults);
    const Choice *choice = option->choices;
    while (choice->number != number && choice[1].value) {
        choice++;
    }
    return choice;
}

static void list_values(const Option *option, struct retro_core_option_value *values)
{
    for (const Choice *choice = option->choices; choice->value; choice++) {
        *values++ = (struct retro_core_option_value){choice->value, choice->label};
    }
}

/* Frontends may keep pointers into these three lists, so they are static. */
static void declare_v2(void)
{
    static struct retro_core_option_v2_category categories[CATEGORY_COUNT + 1];
    static struct retro_core_option_v2_definition definitions[OPTION_COUNT + 1];
    static struct retro_core_options_v2 all = {categories, definitions};
    for (int i = 0; i < CATEGORY_COUNT; i++) {
        const OptionCategory *category = &option_categories[i];
        categories[i] =
            (struct retro_core_option_v2_category){category->key, category->label, category->help};
    }
    for (int i = 0; i < OPTION_COUNT; i++) {
        const Option *option = &option_list[i];
        definitions[i].key = option->key;
        definitions[i].desc = option->label;
        definitions[i].info = option->help;
        definitions[i].category_key = option_categories[option->category].key;
        definitions[i].default_value = default_choice(option)->value;
        list_values(option, definitions[i].values);
    }
    /* Its answer says only whether the frontend shows categories. */
    host_call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, &all);
}

static bool declare_v1(void)
{
    static struct retro_core_option_definition definitions[OPTION_COUNT + 1];
    for (int i = 0; i < OPTION_COUNT; i++) {
        const Option *option = &option_list[i];
        definitions[i].key = option->key;
        definitions[i].desc = option->label;
        definitions[i].info = option->help;
        definitions[i].default_value = default_choice(option)->value;
        list_values(option, definitions[i].values);
    }
    return host_call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, definitions);
}

/* Here the default must come first, so the list starts there and goes round. */
static void write_v0_text(const Option *option, char text[V0_TEXT_SIZE])
{
    const Choice *first = default_choice(option);
    text_format(text, V0_TEXT_SIZE, "%s; %s", option->label, first->value);
    for (const Choice *choice = first + 1; choice->value; choice++) {
        text_append(text, V0_TEXT_SIZE, "|%s", choice->value);
    }
    for (const Choice *choice = option->choices; choice != first; choice++) {
        text_append(text, V0_TEXT_SIZE, "|%s", choice->value);
    }
}

static void declare_v0(void)
{
    static char texts[OPTION_COUNT][V0_TEXT_SIZE];
    static struct retro_variable variables[OPTION_COUNT + 1];
    for (int i = 0; i < OPTION_COUNT; i++) {
        write_v0_text(&option_list[i], texts[i]);
        variables[i] = (struct retro_variable){option_list[i].key, texts[i]};
    }
    host_call(RETRO_ENVIRONMENT_SET_VARIABLES, variables);
}

void options_declare(void)
{
    unsigned version = 0;
    if (!host_call(RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, &version)) {
        version = 0;
    }
    if (version >= 2) {
        declare_v2();
    } else if (version == 0 || !declare_v1()) {
        declare_v0();
    }
}

static bool parse_value(const Option *option, const char *value, int32_t *number)
{
    const Choice *choice = option->choices;
    for (; choice->value; choice++) {
        if (text_same(choice->value, value)) {
            *number = choice->number;
            return true;
        }
    }
    double between = 0;
    if (option->kind != OPTION_PERCENT || !text_read_number(&value, &between) ||
        (*value && strcmp(value, "%") != 0) || between < option->choices->number ||
        between > choice[-1].number) {
        return false;
    }
    *number = (int32_t)between;
    return true;
}

OutlaneOptions options_read(void)
{
    OutlaneOptions options = outlane_default_options();
    for (int i = 0; i < OPTION_COUNT; i++) {
        const Option *option = &option_list[i];
        struct retro_variable variable = {option->key, NULL};
        int32_t number = 0;
        if (!host_call(RETRO_ENVIRONMENT_GET_VARIABLE, &variable) || !variable.value) {
            continue;
        }
        if (!parse_value(option, variable.value, &number)) {
            host_log(RETRO_LOG_WARN, "%s cannot be \"%s\"; using %s", option->key, variable.value,
                     default_choice(option)->value);
        } else if (option->kind == OPTION_SIZE) {
            options.view.width = number / PACKED_SIZE(1, 0);
            options.view.height = number % PACKED_SIZE(1, 0);
        } else {
            *option_member(option, &options) = number;
        }
    }
    return options;
}

bool options_changed(void)
{
    bool changed = false;
    return host_call(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) && changed;
}

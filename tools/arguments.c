/* Reads a subcommand's flags and operands, and stops with a reason at a wrong one. */
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

#define MAX_FLAGS 32
#define WORD_SIZE 64

void stop(Status status, const char *format, ...)
{
    fflush(stdout);
    fputs("outlane: ", stderr);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    fflush(stderr);
    _Exit((int)status);
}

void stop_without_memory(void) { stop(STATUS_UNABLE, "out of memory"); }

void *checked_alloc(void *memory)
{
    if (!memory) {
        stop_without_memory();
    }
    return memory;
}

const char *suggestion(const char *word, const char *const *candidates)
{
    static char text[2 * WORD_SIZE];
    const char *nearest = outlane_nearest(word, candidates);
    if (!nearest) {
        return "";
    }
    snprintf(text, sizeof text, "; did you mean \"%s\"?", nearest);
    return text;
}

static const Flag *find_flag(const Subcommand *command, const char *word)
{
    char name[WORD_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    const char *names[MAX_FLAGS + 1] = {0};
    for (int i = 0; i < MAX_FLAGS && command->flags[i].name; i++) {
        const Flag *flag = &command->flags[i];
        if (strcmp(flag->name, name) == 0 || (flag->letter && strcmp(flag->letter, name) == 0)) {
            return flag;
        }
        names[i] = flag->name;
    }
    stop(STATUS_UNABLE, "%s has no option \"%s\"%s", command->name, name, suggestion(name, names));
}

/* Returns the number of words used. */
static int take_flag(Arguments *arguments, const Subcommand *command, int count, char **words)
{
    const Flag *flag = find_flag(command, words[0]);
    const char *equals = strchr(words[0], '=');
    bool takes_next = flag->value && !equals;
    if (equals && !flag->value) {
        stop(STATUS_UNABLE, "%s takes no value", flag->name);
    }
    if (takes_next && count < 2) {
        stop(STATUS_UNABLE, "expected %s after %s", flag->value, flag->name);
    }
    const char *attached = equals ? equals + 1 : "";
    arguments->given[arguments->given_count].flag = flag;
    arguments->given[arguments->given_count++].value = takes_next ? words[1] : attached;
    return takes_next ? 2 : 1;
}

void arguments_parse(Arguments *arguments, const Subcommand *command, int count, char **words)
{
    if (count > MAX_ARGUMENTS) {
        stop(STATUS_UNABLE, "more than %d arguments", MAX_ARGUMENTS);
    }
    arguments->operand_count = arguments->given_count = 0;
    bool flags_over = false;
    for (int i = 0; i < count;) {
        if (flags_over || words[i][0] != '-' || words[i][1] == '\0') {
            arguments->operands[arguments->operand_count++] = words[i++];
        } else if (strcmp(words[i], "--") == 0) {
            flags_over = true;
            i++;
        } else {
            i += take_flag(arguments, command, count - i, words + i);
        }
    }
    if (arguments->operand_count < command->least_operands ||
        arguments->operand_count > command->most_operands) {
        stop(STATUS_UNABLE, "usage: outlane %s %s [OPTIONS]\n`outlane %s --help` says more.",
             command->name, command->operands, command->name);
    }
}

const char *argument_at(const Arguments *arguments, const char *name, int index)
{
    for (int i = 0; i < arguments->given_count; i++) {
        if (strcmp(arguments->given[i].flag->name, name) == 0 && index-- == 0) {
            return arguments->given[i].value;
        }
    }
    return NULL;
}

const char *argument(const Arguments *arguments, const char *name)
{
    int uses = 0;
    while (argument_at(arguments, name, uses)) {
        uses++;
    }
    return uses > 0 ? argument_at(arguments, name, uses - 1) : NULL;
}

bool parse_number(const char *text, double least, double most, double *out)
{
    char *end;
    *out = strtod(text, &end);
    return end != text && *end == '\0' && *out >= least && *out <= most;
}

int argument_integer(const Arguments *arguments, const char *name, int least, int most, int usual)
{
    const char *text = argument(arguments, name);
    double value = usual;
    if (text && (!parse_number(text, least, most, &value) || value != floor(value))) {
        stop(STATUS_UNABLE, "expected a whole number from %d to %d for %s, but found \"%s\"", least,
             most, name, text);
    }
    return (int)value;
}

static int find_keyword(const char *name, const char *word, const char *const *words)
{
    char choices[4 * WORD_SIZE] = "";
    for (int i = 0; words[i]; i++) {
        if (strcmp(words[i], word) == 0) {
            return i;
        }
        text_append(choices, sizeof choices, "%s%s", i > 0 ? ", " : "", words[i]);
    }
    stop(STATUS_UNABLE, "expected one of %s for %s, but found \"%s\"", choices, name, word);
}

int argument_keyword(const Arguments *arguments, const char *name, const char *const *words)
{
    const char *text = argument(arguments, name);
    return text ? find_keyword(name, text, words) : 0;
}

int argument_keywords(const Arguments *arguments, const char *name, const char *const *words,
                      int usual)
{
    int bits = 0;
    const char *text;
    for (int use = 0; (text = argument_at(arguments, name, use)); use++) {
        do {
            char word[WORD_SIZE];
            size_t length = strcspn(text, ",");
            snprintf(word, sizeof word, "%.*s", (int)length, text);
            bits |= 1 << find_keyword(name, word, words);
            text += length;
        } while (*text++ == ',');
    }
    return bits ? bits : usual;
}

void option_set(OutlaneOptions *options, const char *key, const char *value)
{
    const OutlaneOption *option = outlane_option_find(key);
    if (!option) {
        const char *keys[OUTLANE_OPTION_COUNT + 1] = {0};
        for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
            keys[i] = outlane_option_list[i].key + strlen("outlane_");
        }
        stop(STATUS_UNABLE, "unknown core option \"%s\"%s", key, suggestion(key, keys));
    }
    if (!outlane_option_set(options, option, value)) {
        char choices[8 * WORD_SIZE] = "";
        for (const OutlaneChoice *choice = option->choices; choice->value; choice++) {
            text_append(choices, sizeof choices, "%s%s", choices[0] ? ", " : "", choice->value);
        }
        stop(STATUS_UNABLE, "expected one of %s for %s, but found \"%s\"", choices, key, value);
    }
}

OutlaneOptions argument_options(const Arguments *arguments)
{
    OutlaneOptions options = outlane_default_options();
    const char *text;
    for (int use = 0; (text = argument_at(arguments, "--option", use)); use++) {
        const char *equals = strchr(text, '=');
        if (!equals) {
            stop(STATUS_UNABLE, "expected KEY=VALUE for --option, but found \"%s\"", text);
        }
        char key[WORD_SIZE];
        snprintf(key, sizeof key, "%.*s", (int)(equals - text), text);
        option_set(&options, key, equals + 1);
    }
    return options;
}

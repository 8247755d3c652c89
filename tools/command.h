/* The outlane command's subcommands, and their arguments. */
#ifndef OUTLANE_TOOLS_COMMAND_H
#define OUTLANE_TOOLS_COMMAND_H

#include <stdio.h>

#include "base/text.h"
#include "base/vec.h"
#include "outlane.h"

#define MAX_ARGUMENTS 128

typedef enum Status {
    STATUS_GOOD,
    STATUS_FAULTY, /* the table or the script has an error */
    STATUS_UNABLE, /* a wrong command line, or a file that cannot be read or written */
} Status;

typedef struct Flag {
    const char *name;  /* "--output"; NULL ends a list */
    const char *value; /* "FILE", or NULL if it takes none */
    const char *help;
    const char *letter; /* "-o", or NULL */
} Flag;

typedef struct Arguments Arguments;

typedef struct Subcommand {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int least_operands, most_operands;
    const char *summary;
    const Flag *flags;
    Status (*run)(const Arguments *arguments);
    void (*explain)(void); /* prints the rest of its help; may be NULL */
} Subcommand;

struct Arguments {
    const char *operands[MAX_ARGUMENTS];
    int operand_count;
    struct {
        const Flag *flag;
        const char *value;
    } given[MAX_ARGUMENTS];
    int given_count;
};

extern const Subcommand new_command, check_command, playtest_command, render_command,
    replay_command, embed_command, schema_command;

#define JSON_FLAG                                                                                  \
    {                                                                                              \
        "--json", NULL, "print the result as JSON"                                                 \
    }

/* Says what went wrong and exits. */
_Noreturn void stop(Status status, const char *format, ...) PRINTF_LIKE(2, 3);
_Noreturn void stop_without_memory(void);
/* Returns its argument, or exits if that is NULL. */
void *checked_alloc(void *memory);
/* `; did you mean "x"?` or nothing. The candidates end with NULL. */
const char *suggestion(const char *word, const char *const *candidates);

/* These exit with a message at any invalid argument. */
void arguments_parse(Arguments *arguments, const Subcommand *command, int count, char **words);
/* The value of a flag's first, second... use, or NULL. A flag without a value gives "". */
const char *argument_at(const Arguments *arguments, const char *name, int index);
/* The value of the flag's last use, or NULL. */
const char *argument(const Arguments *arguments, const char *name);
int argument_integer(const Arguments *arguments, const char *name, int least, int most, int usual);
/* The index of its value among words that end with NULL; 0 if it is not given. */
int argument_keyword(const Arguments *arguments, const char *name, const char *const *words);
/* Bit 1 << index for each word in a list with commas. */
int argument_keywords(const Arguments *arguments, const char *name, const char *const *words,
                      int usual);
/* The default core options, changed by each --option. */
OutlaneOptions argument_options(const Arguments *arguments);
void option_set(OutlaneOptions *options, const char *key, const char *value);

/* False unless all of the text is a number within the range. */
bool parse_number(const char *text, double least, double most, double *out);

#endif

/* The outlane command: finds the subcommand, and gives help. */
#include <string.h>

#include "command.h"

static const Subcommand *const commands[] = {&new_command,    &check_command,  &playtest_command,
                                             &render_command, &replay_command, &embed_command,
                                             &schema_command};

static void print_overview(FILE *out)
{
    fputs("Usage: outlane COMMAND [ARGUMENTS]\n\nTools for writing Outlane pinball tables.\n\n",
          out);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        fprintf(out, "  %-10s%s\n", commands[i]->name, commands[i]->summary);
    }
    fputs("\n`outlane COMMAND --help` says more, and `outlane --version` gives the version.\n"
          "Exit status: 0 all is well; 1 the table or script is at fault; 2 the command line is\n"
          "wrong, or a file cannot be read or written.\n",
          out);
}

static void print_help(const Subcommand *command)
{
    printf("Usage: outlane %s %s%s[OPTIONS]\n\n%s\n\n", command->name, command->operands,
           command->operands[0] ? " " : "", command->summary);
    for (const Flag *flag = command->flags; flag->name; flag++) {
        char usage[64];
        snprintf(usage, sizeof usage, "%s%s%s %s", flag->letter ? flag->letter : "",
                 flag->letter ? ", " : "", flag->name, flag->value ? flag->value : "");
        printf("  %-24s%s\n", usage, flag->help);
    }
    if (command->explain) {
        putchar('\n');
        command->explain();
    }
}

static const Subcommand *find_command(const char *name)
{
    const char *names[COUNT_OF(commands) + 1] = {0};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i]->name, name) == 0) {
            return commands[i];
        }
        names[i] = commands[i]->name;
    }
    stop(STATUS_UNABLE, "unknown command \"%s\"%s\n`outlane --help` lists them.", name,
         suggestion(name, names));
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static Status run(int count, char **words)
{
    if (count == 0) {
        print_overview(stderr);
        return STATUS_UNABLE;
    }
    if (strcmp(words[0], "--version") == 0) {
        puts("outlane " OUTLANE_VERSION);
        return STATUS_GOOD;
    }
    bool help = asks_for_help(words[0]) || strcmp(words[0], "help") == 0;
    if (help && count == 1) {
        print_overview(stdout);
        return STATUS_GOOD;
    }
    const Subcommand *command = find_command(words[help ? 1 : 0]);
    for (int i = 1; i < count; i++) {
        help |= asks_for_help(words[i]);
    }
    if (help) {
        print_help(command);
        return STATUS_GOOD;
    }
    Arguments arguments;
    arguments_parse(&arguments, command, count - 1, words + 1);
    return command->run(&arguments);
}

int main(int argc, char **argv)
{
    Status status = run(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        stop(STATUS_UNABLE, "cannot write to standard output");
    }
    return (int)status;
}

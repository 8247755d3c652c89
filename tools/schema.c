/* `outlane schema`: the table format, for editors or for people. */
#include <stdlib.h>
#include <string.h>

#include "files.h"

static Status run(const Arguments *arguments)
{
    bool markdown = argument(arguments, "--markdown");
    char *text = checked_alloc(markdown ? outlane_format_reference() : outlane_format_schema());
    const char *path = argument(arguments, "--output");
    if (path) {
        file_replace(path, text, strlen(text));
    } else {
        fputs(text, stdout);
    }
    free(text);
    return STATUS_GOOD;
}

static const Flag flags[] = {
    {"--output", "FILE", "write it there in place of printing it", "-o"},
    {"--markdown", NULL, "give the reference of every key instead"},
    {"--json", NULL, "give the JSON Schema, as is the default"},
    {0},
};

const Subcommand schema_command = {
    "schema", "", 0, 0, "Print the JSON Schema that gives editors completion and help.",
    flags,    run};

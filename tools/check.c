/* `outlane check`: every error and warning in a table file. */
#include <stdlib.h>

#include "report.h"

static const char *plural(int count) { return count == 1 ? "" : "s"; }

static void print_verdict(const char *path, const OutlaneStudy *study,
                          const OutlaneDiagnostics *diagnostics)
{
    int warnings = diagnostics->count - diagnostics->errors;
    diagnostics_print(stdout, path, diagnostics);
    if (!study) {
        printf("%d error%s\n", diagnostics->errors, plural(diagnostics->errors));
        return;
    }
    OutlaneSummary table = outlane_study_summary(study);
    printf("%s is good, with %d warning%s: %s, %s model, %d elements, %d shot%s, %d mode%s\n", path,
           warnings, plural(warnings), table.name, table.model, table.elements, table.shots,
           plural(table.shots), table.modes, plural(table.modes));
}

static Status run(const Arguments *arguments)
{
    static OutlaneDiagnostics diagnostics;
    const char *path = arguments->operands[0];
    Bytes text = file_load(path);
    OutlaneStudy *study = outlane_study_open(text.data, text.size, &diagnostics);
    free(text.data);
    if (diagnostics.errors == 0 && !outlane_study_gaps(checked_alloc(study), &diagnostics)) {
        stop_without_memory();
    }
    if (argument(arguments, "--json")) {
        json_print(diagnostics_json(path, &diagnostics));
    } else {
        print_verdict(path, study, &diagnostics);
    }
    outlane_study_close(study);
    int faults = argument(arguments, "--strict") ? diagnostics.count : diagnostics.errors;
    return faults > 0 ? STATUS_FAULTY : STATUS_GOOD;
}

static const Flag flags[] = {{"--strict", NULL, "fail on warnings too"}, JSON_FLAG, {0}};

const Subcommand check_command = {
    "check", "TABLE", 1, 1, "Report a table's errors, unused names and doubtful gaps.", flags, run};

/* Runs a text script of inputs on the whole engine. docs/tools.md describes the language. */
#ifndef OUTLANE_TOOLS_SCRIPT_H
#define OUTLANE_TOOLS_SCRIPT_H

#include "report.h"

#define SCRIPT_WORD_SIZE 128

typedef struct Runner Runner;
struct Runner {
    Outlane *outlane;
    OutlaneStudy *study;
    OutlaneOptions options;
    OutlaneSamples samples;
    int frame;
    uint32_t seed;
    OutlanePilot *autoplayer; /* NULL until a `play` command in this game */
    char autoplayer_name[SCRIPT_WORD_SIZE];
    bool autoplaying;          /* the automatic player's pad replaces the samples */
    OutlanePad autoplayer_pad; /* it decides once a tick */

    /* Optional, and for the caller to set. */
    void *context;
    void (*after_frame)(Runner *runner);
    /* After a command that raised events between frames. `start` keeps only its faults. */
    void (*on_events)(Runner *runner, bool with_rules);
    void (*on_print)(Runner *runner, const char *name, int64_t value);
    void (*on_picture)(Runner *runner);
};

#define SCRIPT_FLAGS                                                                               \
    {"--run", "COMMANDS", "script commands, with ; between them", "-e"},                           \
    {                                                                                              \
        "--option", "KEY=VALUE", "a core option, such as camera=whole; may be repeated"            \
    }

/* Opens the table in attract mode, or stops. */
void runner_open(Runner *runner, const Arguments *arguments, const char *path,
                 OutlaneOptions options);
void runner_close(Runner *runner);
/* One more frame, with the controls as they were left. */
void runner_step(Runner *runner);
/* Runs a script. At a wrong command it exits, giving `name` and the line and column. */
void runner_run(Runner *runner, const char *name, const char *script);
/* Runs the script file, if any, and then each --run. Returns false if there was neither. */
bool runner_run_all(Runner *runner, const Arguments *arguments, const char *path);
void explain_scripts(void);

#endif

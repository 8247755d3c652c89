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
    OutlanePilot *autoplayer; /* NULL until one has played in this game */
    char autoplayer_name[SCRIPT_WORD_SIZE];
    bool autoplaying; /* the pilot has the controls, and not the samples */

    /* Optional, and for the caller to set. */
    void *context;
    void (*after_frame)(Runner *runner);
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
/* Stops at a command that is wrong, and says where it stands in the named script. */
void runner_run(Runner *runner, const char *name, const char *script);
/* The script in a file, if there is one, and then each --run. False if there was neither. */
bool runner_run_all(Runner *runner, const Arguments *arguments, const char *path);
void explain_scripts(void);

#endif

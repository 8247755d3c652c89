/* Opens the whole engine on a table, and steps it for a script. */
#include "script.h"

#include <stdlib.h>
#include <string.h>

void runner_step(Runner *runner)
{
    OutlaneSamples samples = runner->samples;
    if (runner->autoplaying) {
        if (outlane_ticked(runner->outlane)) {
            runner->autoplayer_pad = outlane_pilot_step(runner->autoplayer, runner->outlane);
        }
        samples.pads[0] = runner->autoplayer_pad;
    }
    /* The script plays for every player, even when each has a port of their own. */
    for (int port = 1; port < OUTLANE_MAX_PLAYERS && runner->options.play.own_ports; port++) {
        samples.pads[port] = samples.pads[0];
    }
    outlane_step(runner->outlane, &samples);
    runner->frame++;
    if (runner->after_frame) {
        runner->after_frame(runner);
    }
}

bool runner_run_all(Runner *runner, const Arguments *arguments, const char *path)
{
    if (path) {
        Bytes script = file_load(path);
        if (strlen(script.data) != script.size) {
            stop(STATUS_FAULTY, "%s is not UTF-8 text", path);
        }
        runner_run(runner, path, script.data);
        free(script.data);
    }
    int uses = 0;
    for (; argument_at(arguments, "--run", uses); uses++) {
        runner_run(runner, "--run", argument_at(arguments, "--run", uses));
    }
    return path || uses > 0;
}

void runner_open(Runner *runner, const Arguments *arguments, const char *path,
                 OutlaneOptions options)
{
    Bytes text = file_load(path);
    *runner =
        (Runner){.study = study_or_stop(arguments, path, text), .options = options, .seed = 1};
    runner->outlane = checked_alloc(outlane_create(NULL, 0, &options));
    if (!outlane_open(runner->outlane, (OutlaneFile){path, text.data, text.size})) {
        stop_without_memory();
    }
    free(text.data);
}

void runner_close(Runner *runner)
{
    outlane_destroy(runner->outlane);
    outlane_study_close(runner->study);
}

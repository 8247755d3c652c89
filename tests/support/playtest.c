/* Playtests for tests: each fails the test if it cannot be done. */
#include "support/playtest.h"

#include <string.h>

#include "support/check.h"
#include "support/tables.h"

OutlaneStudy *study_of(OutlaneFile file)
{
    static OutlaneDiagnostics diagnostics;
    OutlaneStudy *study = outlane_study_open(file.bytes, file.size, &diagnostics);
    if (!study) {
        check_fail("%s:%d:%d: %s", file.name, diagnostics.items[0].line,
                   diagnostics.items[0].column, diagnostics.items[0].message);
    }
    return study;
}

OutlaneStudy *study_of_file(const char *path)
{
    size_t size;
    char *text = file_read(path, &size);
    OutlaneStudy *study = study_of((OutlaneFile){path, text, size});
    free(text);
    return study;
}

OutlaneStudy *study_of_text(const char *json)
{
    char *text = with_quotes(json);
    OutlaneStudy *study = study_of((OutlaneFile){"text", text, strlen(text)});
    free(text);
    return study;
}

const OutlaneGamesReport *games_of(OutlaneStudy *study, const char *player, int games,
                                   const char *const *reached)
{
    OutlaneGamesPlan plan = {player, games, 1, reached, 0};
    while (reached && reached[plan.reached_count]) {
        require(outlane_study_has_name(study, reached[plan.reached_count]));
        plan.reached_count++;
    }
    const OutlaneGamesReport *report = outlane_study_games(study, &plan);
    require(report);
    return report;
}

const OutlaneDropReport *drops_of(OutlaneStudy *study, int drops)
{
    const OutlaneDropReport *report = outlane_study_drops(study, drops, 1);
    require(report && report->drops >= drops);
    return report;
}

const OutlaneShotReport *shots_of(OutlaneStudy *study)
{
    const OutlaneShotReport *report = outlane_study_shots(study);
    require(report && report->flips > 0);
    return report;
}

int tally_of(const OutlaneTallies *tallies, const char *name)
{
    for (int i = 0; i < tallies->count; i++) {
        if (strcmp(tallies->items[i].name, name) == 0) {
            return tallies->items[i].count;
        }
    }
    check_fail("nothing called %s was counted", name);
}

const OutlaneShot *shot_named(const OutlaneShotReport *report, const char *name)
{
    for (int i = 0; i < report->shot_count; i++) {
        if (strcmp(report->shots[i].name, name) == 0) {
            return &report->shots[i];
        }
    }
    check_fail("there is no shot called %s", name);
}

int window_of(const OutlaneShot *shot, const char *feed)
{
    for (int i = 0; i < shot->window_count; i++) {
        const OutlaneWindow *window = &shot->windows[i];
        if (feed ? strcmp(window->feed, feed) == 0 : strcmp(window->flipper, "plunger") != 0) {
            return window->frames;
        }
    }
    return 0;
}

void assert_no_incidents(const OutlaneIncidents *incidents)
{
    for (int i = 0; i < incidents->count; i++) {
        const OutlaneIncident *incident = &incidents->items[i];
        print_error("%s at %.0f, %.0f %s, %d times: %s\n", outlane_mishap_name(incident->mishap),
                    (double)incident->at.x, (double)incident->at.y, incident->detail,
                    incident->count, incident->script);
    }
    assert_int_equal(incidents->count, 0);
}

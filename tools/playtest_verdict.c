/* Turns a playtest's figures into faults and advice. */
#include <stdarg.h>
#include <string.h>

#include "playtest.h"

/* What a fair table gives the reference player, and one who never flips. */
#define SHORTEST_BALL 30.0
#define LONGEST_BALL 90.0
#define MOST_UNTOUCHED 0.1
#define LONGEST_IDLE_BALL 15.0
/* How many times as much as mashing, and as repeating one shot, aiming should score. */
#define OVER_MASHING 3.0
#define OVER_REPEATING 2.0

const OutlaneGamesReport *findings_games(const Findings *findings, const char *player)
{
    for (int i = 0; i < findings->player_count; i++) {
        if (strcmp(findings->games[i]->player, player) == 0) {
            return findings->games[i];
        }
    }
    return NULL;
}

bool is_repeater(const OutlaneGamesReport *games)
{
    return strncmp(games->player, "repeat:", strlen("repeat:")) == 0;
}

double share(int part, int whole) { return whole > 0 ? (double)part / whole : 0; }

static FORMATTED(3) Remark *remark(Findings *findings, bool fault, const char *format, ...)
{
    findings->fault_count += fault;
    if (findings->remark_count < MAX_REMARKS) {
        findings->remark_count++;
    }
    Remark *made = &findings->remarks[findings->remark_count - 1];
    *made = (Remark){.fault = fault};
    va_list values;
    va_start(values, format);
    vsnprintf(made->text, sizeof made->text, format, values);
    va_end(values);
    return made;
}

static void judge_incidents(Findings *findings, const OutlaneIncidents *incidents)
{
    for (int i = 0; i < incidents->count; i++) {
        const OutlaneIncident *incident = &incidents->items[i];
        char place[REMARK_SIZE] = "";
        if (incident->mishap != OUTLANE_FAULT) {
            snprintf(place, sizeof place, " at %.0f, %.0f", (double)incident->at.x,
                     (double)incident->at.y);
        }
        remark(findings, true, "%s%s %s (%d time%s)", outlane_mishap_name(incident->mishap), place,
               incident->detail, incident->count, incident->count == 1 ? "" : "s")
            ->script = incident->script;
    }
}

static void judge_shots(Findings *findings)
{
    for (int i = 0; i < findings->shots->shot_count; i++) {
        const OutlaneShot *shot = &findings->shots->shots[i];
        if (!shot->major || shot->window_count > 0) {
            continue;
        }
        if (shot->flukes > 0) {
            remark(findings, false, "the shot %s is made only by a ricochet", shot->name);
        } else {
            remark(findings, true, "unreachable shot: no flip or plunge makes %s", shot->name);
        }
    }
}

static void judge_fairness(Findings *findings)
{
    const OutlaneGamesReport *reference = findings_games(findings, "reference");
    if (reference && (reference->ball_seconds.median < SHORTEST_BALL ||
                      reference->ball_seconds.median > LONGEST_BALL)) {
        remark(findings, false,
               "the reference player's median ball is %.1f s; aim for %.0f to %.0f",
               reference->ball_seconds.median, SHORTEST_BALL, LONGEST_BALL);
    }
    if (reference && share(reference->untouched, reference->balls) >= MOST_UNTOUCHED) {
        remark(findings, false, "%.0f%% of its balls never touch a flipper; aim for under %.0f%%",
               100 * share(reference->untouched, reference->balls), 100 * MOST_UNTOUCHED);
    }
    const OutlaneGamesReport *idle = findings_games(findings, "idle");
    if (idle && idle->ball_seconds.median >= LONGEST_IDLE_BALL) {
        remark(findings, false, "without flipping, the median ball is %.1f s; aim for under %.0f",
               idle->ball_seconds.median, LONGEST_IDLE_BALL);
    }
}

static void judge_skill(Findings *findings)
{
    const OutlaneGamesReport *aiming = findings_games(findings, "aiming");
    for (int i = 0; i < findings->player_count && aiming; i++) {
        const OutlaneGamesReport *games = findings->games[i];
        bool mashing = strcmp(games->player, "masher") == 0;
        double wanted = mashing ? OVER_MASHING : OVER_REPEATING;
        if ((mashing || is_repeater(games)) && aiming->score.mean < wanted * games->score.mean) {
            remark(findings, false, "aiming scores only %.1f times what %s does; aim for %.0f",
                   aiming->score.mean / games->score.mean, games->player, wanted);
        }
    }
}

static void judge_reach(Findings *findings, const char *noun, size_t member)
{
    const OutlaneTallies *first = (const void *)((const char *)findings->games[0] + member);
    for (int item = 0; item < first->count; item++) {
        int count = 0;
        for (int i = 0; i < findings->player_count; i++) {
            const OutlaneTallies *tallies =
                (const void *)((const char *)findings->games[i] + member);
            count += tallies->items[item].count;
        }
        if (count == 0) {
            remark(findings, false, "no game reached the %s %s", noun, first->items[item].name);
        }
    }
}

void findings_judge(Findings *findings)
{
    if (findings->drops) {
        judge_incidents(findings, &findings->drops->incidents);
    }
    for (int i = 0; i < findings->player_count; i++) {
        judge_incidents(findings, &findings->games[i]->incidents);
    }
    if (findings->shots) {
        judge_shots(findings);
    }
    judge_fairness(findings);
    judge_skill(findings);
    if (findings->player_count > 0) {
        judge_reach(findings, "mode", offsetof(OutlaneGamesReport, modes));
        judge_reach(findings, "switch", offsetof(OutlaneGamesReport, switches));
    }
}

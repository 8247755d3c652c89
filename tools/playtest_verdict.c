/* Turns a playtest's figures into faults and advice. */
#include <stdarg.h>
#include <string.h>

#include "playtest.h"

/* A fair table's ball times in seconds and share of untouched balls, for the reference player. The
   last is for a player who never flips. */
#define SHORTEST_BALL 30.0
#define LONGEST_BALL 90.0
#define MOST_UNTOUCHED 0.1
#define LONGEST_IDLE_BALL 15.0
/* Aiming should score this many times as much as mashing, and as repeating one shot. */
#define OVER_MASHING 3.0
#define OVER_REPEATING 2.0

const OutlaneGamesReport *results_games(const Results *results, const char *player)
{
    for (int i = 0; i < results->player_count; i++) {
        if (strcmp(results->games[i]->player, player) == 0) {
            return results->games[i];
        }
    }
    return NULL;
}

bool is_repeater(const OutlaneGamesReport *games)
{
    return strncmp(games->player, "repeat:", strlen("repeat:")) == 0;
}

double share(int part, int whole) { return whole > 0 ? (double)part / whole : 0; }

static PRINTF_LIKE(3, 4) Remark *remark(Results *results, bool fault, const char *format, ...)
{
    results->fault_count += fault;
    if (results->remark_count < MAX_REMARKS) {
        results->remark_count++;
    }
    Remark *made = &results->remarks[results->remark_count - 1];
    *made = (Remark){.fault = fault};
    va_list values;
    va_start(values, format);
    vsnprintf(made->text, sizeof made->text, format, values);
    va_end(values);
    return made;
}

static void judge_incidents(Results *results, const OutlaneIncidents *incidents)
{
    for (int i = 0; i < incidents->count; i++) {
        const OutlaneIncident *incident = &incidents->items[i];
        char place[REMARK_SIZE] = "";
        if (incident->mishap != OUTLANE_FAULT) {
            snprintf(place, sizeof place, " at %.0f, %.0f", (double)incident->at.x,
                     (double)incident->at.y);
        }
        remark(results, true, "%s%s %s (%d time%s)", outlane_mishap_name(incident->mishap), place,
               incident->detail, incident->count, incident->count == 1 ? "" : "s")
            ->script = incident->script;
    }
}

static void judge_shots(Results *results)
{
    for (int i = 0; i < results->shots->shot_count; i++) {
        const OutlaneShot *shot = &results->shots->shots[i];
        if (!shot->major || shot->window_count > 0) {
            continue;
        }
        if (shot->flukes > 0) {
            remark(results, false, "the shot %s is made only by a ricochet", shot->name);
        } else {
            remark(results, true, "unreachable shot: no flip or plunge makes %s", shot->name);
        }
    }
}

static void judge_fairness(Results *results)
{
    const OutlaneGamesReport *reference = results_games(results, "reference");
    if (reference && (reference->ball_seconds.median < SHORTEST_BALL ||
                      reference->ball_seconds.median > LONGEST_BALL)) {
        remark(results, false, "the reference player's median ball is %.1f s; aim for %.0f to %.0f",
               reference->ball_seconds.median, SHORTEST_BALL, LONGEST_BALL);
    }
    if (reference && share(reference->untouched, reference->balls) >= MOST_UNTOUCHED) {
        remark(results, false, "%.0f%% of its balls never touch a flipper; aim for under %.0f%%",
               100 * share(reference->untouched, reference->balls), 100 * MOST_UNTOUCHED);
    }
    const OutlaneGamesReport *idle = results_games(results, "idle");
    if (idle && idle->ball_seconds.median >= LONGEST_IDLE_BALL) {
        remark(results, false, "without flipping, the median ball is %.1f s; aim for under %.0f",
               idle->ball_seconds.median, LONGEST_IDLE_BALL);
    }
}

static void judge_skill(Results *results)
{
    const OutlaneGamesReport *aiming = results_games(results, "aiming");
    for (int i = 0; i < results->player_count && aiming; i++) {
        const OutlaneGamesReport *games = results->games[i];
        bool mashing = strcmp(games->player, "masher") == 0;
        double wanted = mashing ? OVER_MASHING : OVER_REPEATING;
        if ((mashing || is_repeater(games)) && aiming->score.mean < wanted * games->score.mean) {
            remark(results, false, "aiming scores only %.1f times what %s does; aim for %.0f",
                   aiming->score.mean / games->score.mean, games->player, wanted);
        }
    }
}

static void judge_reach(Results *results, const char *noun, size_t member)
{
    const OutlaneTallies *first = (const void *)((const char *)results->games[0] + member);
    for (int item = 0; item < first->count; item++) {
        int count = 0;
        for (int i = 0; i < results->player_count; i++) {
            const OutlaneTallies *tallies =
                (const void *)((const char *)results->games[i] + member);
            count += tallies->items[item].count;
        }
        if (count == 0) {
            remark(results, false, "no game reached the %s %s", noun, first->items[item].name);
        }
    }
}

void results_judge(Results *results)
{
    if (results->drops) {
        judge_incidents(results, &results->drops->incidents);
    }
    for (int i = 0; i < results->player_count; i++) {
        judge_incidents(results, &results->games[i]->incidents);
    }
    if (results->shots) {
        judge_shots(results);
    }
    judge_fairness(results);
    judge_skill(results);
    if (results->player_count > 0) {
        judge_reach(results, "mode", offsetof(OutlaneGamesReport, modes));
        judge_reach(results, "switch", offsetof(OutlaneGamesReport, switches));
    }
}

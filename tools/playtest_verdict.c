/* Turns a playtest's figures into faults and advice. */
#include <stdarg.h>
#include <string.h>

#include "playtest.h"

/* A fair table's ball times in seconds and share of untouched balls, for the casual player. The
   last is for a player who never flips. */
#define SHORTEST_BALL 30.0
#define LONGEST_BALL 90.0
#define MOST_UNTOUCHED 0.1
#define LONGEST_IDLE_BALL 15.0
/* Aiming should score this many times as much as mashing, and as repeating one shot. */
#define OVER_MASHING 3.0
#define OVER_REPEATING 2.0
/* The casual player's median ball over the masher's; the skilled one's median score over that of
   any blind rhythm; and the share of casual games with a multiball, if any game has one. */
#define BALL_OVER_MASHER 1.3
#define OVER_RHYTHM 5.0
#define LEAST_MULTIBALLS 0.5
/* Shares of inlane balls that a held flipper traps, and of outlane balls that a nudge saves. */
#define LEAST_TRAPPED 0.6
#define LEAST_SAVED 0.6
#define MOST_SAVED_BY_LUCK 0.25
/* In milliseconds: a major shot's window from a cradle, or from any feed if no cradle makes it. */
#define CRADLE_WINDOW 33
#define FEED_WINDOW 17
/* Of the casual player's median score. */
#define MOST_FROM_PLUNGES 0.1

const OutlaneGamesReport *results_games(const Results *results, const char *player)
{
    for (int i = 0; i < results->player_count; i++) {
        if (strcmp(results->games[i]->player, player) == 0) {
            return results->games[i];
        }
    }
    return NULL;
}

double plunge_share(const OutlaneGamesReport *games)
{
    return games->score.median > 0 ? games->career.plunge_points.median / games->score.median : 0;
}

bool is_repeater(const OutlaneGamesReport *games)
{
    return strncmp(games->player, "repeat:", strlen("repeat:")) == 0;
}

bool is_rhythm(const OutlaneGamesReport *games)
{
    return strncmp(games->player, "rhythm", strlen("rhythm")) == 0 ||
           strncmp(games->player, "seesaw", strlen("seesaw")) == 0;
}

int window_milliseconds(const OutlaneWindow *window) { return (int)(window->milliseconds + 0.5f); }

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

static void judge_windows(Results *results, const OutlaneShot *shot)
{
    int from_cradle = 0;
    int from_any = 0;
    for (const OutlaneWindow *window = shot->windows; window < shot->windows + shot->window_count;
         window++) {
        int length = strcmp(window->feed, "pull") == 0 ? 0 : window_milliseconds(window);
        from_cradle =
            strcmp(window->feed, "cradle") == 0 && length > from_cradle ? length : from_cradle;
        from_any = length > from_any ? length : from_any;
    }
    if (from_cradle > 0 && from_cradle < CRADLE_WINDOW) {
        remark(results, false, "the shot %s has %d ms from a cradle; aim for %d", shot->name,
               from_cradle, CRADLE_WINDOW);
    } else if (from_any > 0 && from_any < FEED_WINDOW) {
        remark(results, false, "the shot %s has %d ms at best; aim for %d", shot->name, from_any,
               FEED_WINDOW);
    }
}

static void judge_shots(Results *results)
{
    for (int i = 0; i < results->shots->shot_count; i++) {
        const OutlaneShot *shot = &results->shots->shots[i];
        if (!shot->major) {
            continue;
        }
        if (shot->window_count > 0) {
            judge_windows(results, shot);
        } else if (shot->flukes > 0) {
            remark(results, false, "the shot %s is made only by a ricochet", shot->name);
        } else {
            remark(results, true, "unreachable shot: no flip or plunge makes %s", shot->name);
        }
    }
}

static void judge_fairness(Results *results)
{
    const OutlaneGamesReport *casual = results_games(results, "casual");
    if (casual && (casual->ball_seconds.median < SHORTEST_BALL ||
                   casual->ball_seconds.median > LONGEST_BALL)) {
        remark(results, false, "the casual player's median ball is %.1f s; aim for %.0f to %.0f",
               casual->ball_seconds.median, SHORTEST_BALL, LONGEST_BALL);
    }
    if (casual && share(casual->untouched, casual->balls) >= MOST_UNTOUCHED) {
        remark(results, false, "%.0f%% of its balls never touch a flipper; aim for under %.0f%%",
               100 * share(casual->untouched, casual->balls), 100 * MOST_UNTOUCHED);
    }
    const OutlaneGamesReport *masher = results_games(results, "masher");
    if (casual && masher &&
        casual->ball_seconds.median < BALL_OVER_MASHER * masher->ball_seconds.median) {
        remark(results, false, "its median ball is %.2f times the masher's; aim for %.1f",
               casual->ball_seconds.median / masher->ball_seconds.median, BALL_OVER_MASHER);
    }
    if (casual && casual->multiballs > 0 &&
        share(casual->multiballs, casual->games) < LEAST_MULTIBALLS) {
        remark(results, false, "%.0f%% of casual games have a multiball; aim for %.0f%%",
               100 * share(casual->multiballs, casual->games), 100 * LEAST_MULTIBALLS);
    }
    const OutlaneGamesReport *idle = results_games(results, "idle");
    if (idle && idle->ball_seconds.median >= LONGEST_IDLE_BALL) {
        remark(results, false, "without flipping, the median ball is %.1f s; aim for under %.0f",
               idle->ball_seconds.median, LONGEST_IDLE_BALL);
    }
}

static void judge_control(Results *results, const OutlaneControl *control)
{
    double trapped = share(control->trapped, control->inlane_balls);
    if (control->inlane_balls > 0 && trapped < LEAST_TRAPPED) {
        remark(results, false, "a held flipper traps %.0f%% of inlane balls; aim for %.0f%%",
               100 * trapped, 100 * LEAST_TRAPPED);
    }
    if (control->saved_by_best < LEAST_SAVED * control->outlane_balls) {
        remark(results, false, "the best nudge saves %.0f%% of outlane balls; aim for %.0f%%",
               100 * control->saved_by_best / control->outlane_balls, 100 * LEAST_SAVED);
    }
    if (control->saved_by_random > MOST_SAVED_BY_LUCK * control->outlane_balls) {
        remark(results, false,
               "a random nudge saves %.0f%% of outlane balls; aim for %.0f%% or fewer",
               100 * control->saved_by_random / control->outlane_balls, 100 * MOST_SAVED_BY_LUCK);
    }
}

static void judge_rhythms(Results *results)
{
    const OutlaneGamesReport *skilled = results_games(results, "skilled");
    const OutlaneGamesReport *best = NULL;
    for (int i = 0; i < results->player_count; i++) {
        const OutlaneGamesReport *games = results->games[i];
        best =
            is_rhythm(games) && (!best || games->score.median > best->score.median) ? games : best;
    }
    if (skilled && best && skilled->score.median < OVER_RHYTHM * best->score.median) {
        remark(results, false,
               "the skilled player's median score is %.1f times that of %s; aim for %.0f",
               skilled->score.median / best->score.median, best->player, OVER_RHYTHM);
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

static void judge_feats(Results *results, const char *deed, size_t member)
{
    const OutlaneFeats *first = (const void *)((const char *)&results->games[0]->career + member);
    for (int item = 0; item < first->count; item++) {
        int count = 0;
        for (int i = 0; i < results->player_count; i++) {
            const OutlaneFeats *feats =
                (const void *)((const char *)&results->games[i]->career + member);
            count += feats->items[item].games;
        }
        if (count == 0) {
            remark(results, false, "no game %s %s", deed, first->items[item].name);
        }
    }
}

static void judge_careers(Results *results)
{
    const OutlaneGamesReport *casual = results_games(results, "casual");
    if (casual && plunge_share(casual) >= MOST_FROM_PLUNGES) {
        remark(results, false,
               "plunges give %.0f%% of the casual player's median score; aim for under %.0f%%",
               100 * plunge_share(casual), 100 * MOST_FROM_PLUNGES);
    }
    judge_feats(results, "met the goal", offsetof(OutlaneCareer, goals));
    judge_feats(results, "won", offsetof(OutlaneCareer, medals));
    judge_feats(results, "found", offsetof(OutlaneCareer, finds));
}

void results_judge(Results *results)
{
    if (results->drops) {
        judge_incidents(results, &results->drops->incidents);
        for (int i = 0; i < results->drops->unmoved.count; i++) {
            remark(results, false,
                   "no ball was dropped with %s switched, since no setting had it so",
                   results->drops->unmoved.items[i].name);
        }
    }
    for (int i = 0; i < results->player_count; i++) {
        judge_incidents(results, &results->games[i]->incidents);
        judge_control(results, &results->games[i]->control);
    }
    if (results->shots) {
        judge_shots(results);
    }
    judge_fairness(results);
    judge_skill(results);
    judge_rhythms(results);
    if (results->player_count > 0) {
        judge_reach(results, "mode", offsetof(OutlaneGamesReport, modes));
        judge_reach(results, "switch", offsetof(OutlaneGamesReport, switches));
    }
    if (results->careers) {
        judge_careers(results);
    }
}

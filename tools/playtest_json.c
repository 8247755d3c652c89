/* Gives a playtest's findings as JSON. */
#include "playtest.h"

static void add_tallies(cJSON *object, const char *key, const OutlaneTallies *tallies)
{
    cJSON *counts = cJSON_AddObjectToObject(object, key);
    for (int i = 0; i < tallies->count; i++) {
        json_number(counts, tallies->items[i].name, tallies->items[i].count);
    }
}

static void add_spread(cJSON *object, const char *key, OutlaneSpread spread)
{
    cJSON *figures = cJSON_AddObjectToObject(object, key);
    json_number(figures, "least", spread.least);
    json_number(figures, "tenth", spread.tenth);
    json_number(figures, "median", spread.median);
    json_number(figures, "ninetieth", spread.ninetieth);
    json_number(figures, "most", spread.most);
    json_number(figures, "mean", spread.mean);
}

static void add_incidents(cJSON *object, const OutlaneIncidents *incidents)
{
    cJSON *list = cJSON_AddArrayToObject(object, "incidents");
    for (int i = 0; i < incidents->count; i++) {
        const OutlaneIncident *incident = &incidents->items[i];
        cJSON *entry = json_append(list);
        cJSON_AddStringToObject(entry, "kind", outlane_mishap_name(incident->mishap));
        json_point(entry, "at", incident->at);
        json_number(entry, "count", incident->count);
        cJSON_AddStringToObject(entry, "detail", incident->detail);
        cJSON_AddStringToObject(entry, "script", incident->script);
    }
}

static void describe_shot(cJSON *entry, const OutlaneShot *shot)
{
    cJSON_AddStringToObject(entry, "name", shot->name);
    cJSON_AddBoolToObject(entry, "major", shot->major);
    cJSON *windows = cJSON_AddArrayToObject(entry, "windows");
    for (int i = 0; i < shot->window_count; i++) {
        cJSON *window = json_append(windows);
        cJSON_AddStringToObject(window, "flipper", shot->windows[i].flipper);
        cJSON_AddStringToObject(window, "feed", shot->windows[i].feed);
        cJSON_AddStringToObject(window, "setting", shot->windows[i].setting);
        json_number(window, "first", shot->windows[i].first);
        json_number(window, "frames", shot->windows[i].frames);
        json_number(window, "milliseconds", window_milliseconds(&shot->windows[i]));
    }
    json_number(entry, "flukes", shot->flukes);
    add_tallies(entry, "returns", &shot->returns);
}

static void describe_shots(cJSON *entry, const OutlaneShotReport *report)
{
    json_number(entry, "flips", report->flips);
    add_tallies(entry, "feeds", &report->feeds);
    cJSON *shots = cJSON_AddArrayToObject(entry, "shots");
    for (int i = 0; i < report->shot_count; i++) {
        describe_shot(json_append(shots), &report->shots[i]);
    }
}

static void add_control(cJSON *object, const OutlaneControl *control)
{
    cJSON *figures = cJSON_AddObjectToObject(object, "control");
    json_number(figures, "inlane_balls", control->inlane_balls);
    json_number(figures, "trapped", control->trapped);
    json_number(figures, "outlane_balls", control->outlane_balls);
    json_number(figures, "saved_by_best", control->saved_by_best);
    json_number(figures, "saved_by_random", control->saved_by_random);
}

static void add_feats(cJSON *object, const char *key, const OutlaneFeats *feats)
{
    cJSON *all = cJSON_AddObjectToObject(object, key);
    for (const OutlaneFeat *feat = feats->items; feat < feats->items + feats->count; feat++) {
        cJSON *figures = cJSON_AddObjectToObject(all, feat->name);
        json_number(figures, "games", feat->games);
        json_number(figures, "first_game", feat->first_game);
        json_number(figures, "best", (double)feat->best);
        json_number(figures, "target", (double)feat->target);
    }
}

static void add_career(cJSON *object, const OutlaneCareer *career)
{
    cJSON *quantiles = cJSON_AddObjectToObject(object, "score_quantiles");
    for (int i = 0; i < OUTLANE_QUANTILES; i++) {
        char percent[16];
        snprintf(percent, sizeof percent, "%d", career->quantiles[i].percent);
        json_number(quantiles, percent, career->quantiles[i].score);
    }
    add_feats(object, "medals", &career->medals);
    add_feats(object, "goals", &career->goals);
    add_feats(object, "finds", &career->finds);
    cJSON *records = cJSON_AddObjectToObject(object, "records");
    for (int i = 0; i < career->records.count; i++) {
        json_number(records, career->records.items[i].name, (double)career->records.items[i].best);
    }
}

static void describe_games(cJSON *entry, const OutlaneGamesReport *games)
{
    cJSON_AddStringToObject(entry, "player", games->player);
    json_number(entry, "games", games->games);
    json_number(entry, "unfinished", games->unfinished);
    json_number(entry, "multiballs", games->multiballs);
    json_number(entry, "balls", games->balls);
    json_number(entry, "untouched", games->untouched);
    add_spread(entry, "ball_seconds", games->ball_seconds);
    add_spread(entry, "game_seconds", games->game_seconds);
    add_spread(entry, "score", games->score);
    add_spread(entry, "plunge_points", games->career.plunge_points);
    json_number(entry, "plunge_share", plunge_share(games));
    if (games->control.inlane_balls + games->control.outlane_balls > 0) {
        add_control(entry, &games->control);
    }
    add_tallies(entry, "routes", &games->routes);
    add_tallies(entry, "causes", &games->causes);
    add_tallies(entry, "levels", &games->levels);
    add_tallies(entry, "modes", &games->modes);
    add_tallies(entry, "reached", &games->reached);
    add_tallies(entry, "messages", &games->messages);
    add_tallies(entry, "shots", &games->shots);
    add_tallies(entry, "switches", &games->switches);
    add_incidents(entry, &games->incidents);
}

cJSON *results_json(const Results *results)
{
    cJSON *root = checked_alloc(cJSON_CreateObject());
    cJSON_AddStringToObject(root, "file", results->path);
    cJSON_AddStringToObject(root, "name", results->table.name);
    cJSON_AddStringToObject(root, "model", results->table.model);
    if (results->drops) {
        cJSON *traps = cJSON_AddObjectToObject(root, "traps");
        json_number(traps, "drops", results->drops->drops);
        json_number(traps, "places", results->drops->places);
        add_incidents(traps, &results->drops->incidents);
    }
    if (results->shots) {
        describe_shots(cJSON_AddObjectToObject(root, "shots"), results->shots);
    }
    cJSON *games = cJSON_AddArrayToObject(root, "games");
    for (int i = 0; i < results->player_count; i++) {
        cJSON *entry = json_append(games);
        describe_games(entry, results->games[i]);
        if (results->careers) {
            add_career(entry, &results->games[i]->career);
        }
    }
    cJSON *maps = cJSON_AddArrayToObject(root, "maps");
    for (int i = 0; i < COUNT_OF(results->maps); i++) {
        if (results->maps[i][0]) {
            cJSON_AddItemToArray(maps, cJSON_CreateString(results->maps[i]));
        }
    }
    cJSON *faults = cJSON_AddArrayToObject(root, "faults");
    cJSON *advice = cJSON_AddArrayToObject(root, "advice");
    for (int i = 0; i < results->remark_count; i++) {
        const Remark *remark = &results->remarks[i];
        cJSON_AddItemToArray(remark->fault ? faults : advice, cJSON_CreateString(remark->text));
    }
    return root;
}

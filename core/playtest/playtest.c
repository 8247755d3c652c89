/* Opens a table for playtesting, and holds the memory, tallies and incidents that reports share. */
#include "playtest/playtest.h"

#include <stdlib.h>
#include <string.h>

#include "load/table.h"
#include "physics/hulls.h"

#define MEMORY_LIMIT ((size_t)512 << 20)
#define FIRST_CAPACITY 8
/* Incidents within this many ball radii of each other count as one. */
#define SAME_PLACE_RADII 3.0f
/* A hole may be wide, and a fast ball is last seen well short of it. */
#define SAME_LEAK_RADII 12.0f
#define MAX_INCIDENTS 40

OutlaneStudy *outlane_study_open(const void *text, size_t size, OutlaneDiagnostics *diagnostics)
{
    Table *table = table_load(text, size, diagnostics);
    OutlaneStudy *study = table ? calloc(1, sizeof *study) : NULL;
    if (!study) {
        table_free(table);
        return NULL;
    }
    study->table = table;
    study->options = outlane_default_options().play;
    study->arena.limit = MEMORY_LIMIT;
    bats_find(&study->bats, table);
    return study;
}

void outlane_study_close(OutlaneStudy *study)
{
    if (study) {
        table_free(study->table);
        arena_free(&study->arena);
        free(study);
    }
}

OutlaneSummary outlane_study_summary(const OutlaneStudy *study)
{
    const Table *table = study->table;
    return (OutlaneSummary){.id = table->id,
                            .name = table->name,
                            .model = model_names[table->model],
                            .size = point_of(table->size),
                            .elements = table->elements.count,
                            .shots = game_shot_count(table),
                            .modes = game_mode_count(table)};
}

void outlane_study_watch(OutlaneStudy *study, OutlaneProgress *progress, void *context)
{
    study->progress = progress;
    study->progress_context = context;
}

const char *outlane_nearest(const char *word, const char *const *candidates)
{
    Nearest nearest = {.word = word};
    for (; *candidates; candidates++) {
        nearest_offer(&nearest, *candidates);
    }
    return nearest.best;
}

void playtest_progress(const OutlaneStudy *study, const char *task, int done, int total)
{
    if (study->progress) {
        study->progress(study->progress_context, task, done, total);
    }
}

void *playtest_take(OutlaneStudy *study, size_t count, size_t size)
{
    void *memory = arena_take(&study->arena, count > 0 ? count : 1, size);
    study->out_of_memory |= !memory;
    return memory;
}

void *playtest_grow(OutlaneStudy *study, void *items, int count, size_t size)
{
    bool full = count == 0 || (count >= FIRST_CAPACITY && (count & (count - 1)) == 0);
    if (!full) {
        return items;
    }
    void *larger = playtest_take(study, (size_t)maxi(2 * count, FIRST_CAPACITY), size);
    if (larger && count > 0) {
        memcpy(larger, items, (size_t)count * size);
    }
    return larger;
}

const char *playtest_keep(OutlaneStudy *study, const char *text)
{
    const char *copy = arena_text(&study->arena, text, strlen(text));
    study->out_of_memory |= !copy;
    return copy ? copy : "";
}

bool machine_read(const Machine *machine, const Table *table, const char *name, int64_t *value)
{
    const GameState *game = &machine->game;
    if (game_read(game, table, &machine->physics, name, value)) {
        return true;
    }
    const struct {
        const char *name;
        int64_t value;
    } own[] = {{"score", game->scores[game->player]},
               {"ball", game->ball},
               {"balls_in_play", physics_balls_in_play(&machine->physics)},
               {"multiball", game->multiball}};
    for (int i = 0; i < COUNT_OF(own); i++) {
        if (text_same(own[i].name, name)) {
            *value = own[i].value;
            return true;
        }
    }
    return false;
}

const char *element_label(char out[LABEL_SIZE], const Table *table, int index)
{
    const Element *element = &table->elements.items[index];
    if (element->name[0]) {
        text_copy(out, LABEL_SIZE, element->name);
    } else {
        text_format(out, LABEL_SIZE, "%s on line %d", element_type_name(element->type),
                    element->place.line);
    }
    return out;
}

const char *point_label(char out[LABEL_SIZE], Vec2 p)
{
    char x[LABEL_SIZE / 3];
    char y[LABEL_SIZE / 3];
    text_format(out, LABEL_SIZE, "%s, %s", text_number(x, sizeof x, (double)p.x, 1),
                text_number(y, sizeof y, (double)p.y, 1));
    return out;
}

int tally_add(OutlaneStudy *study, OutlaneTallies *tallies, const char *name, int count)
{
    int index = 0;
    while (index < tallies->count && strcmp(tallies->items[index].name, name) != 0) {
        index++;
    }
    if (index == tallies->count) {
        OutlaneTally *items = playtest_grow(study, tallies->items, index, sizeof *items);
        if (!items) {
            return NONE;
        }
        items[tallies->count++] = (OutlaneTally){playtest_keep(study, name), 0};
        tallies->items = items;
    }
    tallies->items[index].count += count;
    tallies->total += count;
    return index;
}

void tallies_sort(OutlaneTallies *tallies)
{
    for (int i = 1; i < tallies->count; i++) {
        OutlaneTally moving = tallies->items[i];
        int to = i;
        for (; to > 0 && tallies->items[to - 1].count < moving.count; to--) {
            tallies->items[to] = tallies->items[to - 1];
        }
        tallies->items[to] = moving;
    }
}

const char *outlane_mishap_name(OutlaneMishap mishap)
{
    static const char *const names[] = {[OUTLANE_TRAP] = "trap",
                                        [OUTLANE_LOOP] = "endless loop",
                                        [OUTLANE_LEAK] = "leak",
                                        [OUTLANE_SEARCH] = "ball search",
                                        [OUTLANE_FAULT] = "rule fault"};
    return names[mishap];
}

typedef struct Neighbour {
    Vec2 at;
    int layer;
    int element;
    float distance;
} Neighbour;

static void offer_neighbour(void *context, const Hull *hull)
{
    Neighbour *nearest = context;
    Vec2 closest = vec_nearest_on(nearest->at, hull->a, hull->b);
    float distance = vec_distance(nearest->at, closest) - hull->radius_a;
    if (hull->role != HULL_SENSOR && hull->layer == nearest->layer &&
        (nearest->element == NONE || distance < nearest->distance)) {
        nearest->element = hull->element;
        nearest->distance = distance;
    }
}

static const char *describe_place(OutlaneStudy *study, Vec2 at, int layer)
{
    Neighbour nearest = {at, layer, NONE, 0};
    physics_hulls(study->table, NULL, offer_neighbour, &nearest);
    char label[LABEL_SIZE];
    char detail[3 * LABEL_SIZE] = "";
    if (layer != NONE) {
        text_append(detail, sizeof detail, "on %s", element_label(label, study->table, layer));
    }
    if (nearest.element != NONE && nearest.element != layer) {
        text_append(detail, sizeof detail, "%sby %s", detail[0] ? ", " : "",
                    element_label(label, study->table, nearest.element));
    }
    return playtest_keep(study, detail);
}

static void incident_list(OutlaneStudy *study, OutlaneIncidents *list, OutlaneIncident incident)
{
    OutlaneIncident *items = playtest_grow(study, list->items, list->count, sizeof *items);
    if (items) {
        items[list->count++] = incident;
        list->items = items;
    }
}

bool is_same_place(const OutlaneStudy *study, OutlaneMishap mishap, Vec2 a, Vec2 b)
{
    float radii = mishap == OUTLANE_LEAK ? SAME_LEAK_RADII : SAME_PLACE_RADII;
    return vec_distance(a, b) < radii * physics_ball_radius(study->table);
}

static OutlaneIncident *find_incident(const OutlaneStudy *study, const OutlaneIncidents *incidents,
                                      const OutlaneIncident *like, bool by_detail)
{
    for (int i = 0; i < incidents->count; i++) {
        OutlaneIncident *known = &incidents->items[i];
        bool same = by_detail
                        ? strcmp(known->detail, like->detail) == 0
                        : is_same_place(study, like->mishap, vec_of(known->at), vec_of(like->at));
        if (known->mishap == like->mishap && (same || incidents->count >= MAX_INCIDENTS)) {
            return known;
        }
    }
    return NULL;
}

bool incident_recount(const OutlaneStudy *study, OutlaneIncidents *incidents, OutlaneMishap mishap,
                      Vec2 at)
{
    OutlaneIncident like = {mishap, point_of(at)};
    OutlaneIncident *known = find_incident(study, incidents, &like, false);
    if (known) {
        known->count++;
    }
    return known;
}

void incident_add(OutlaneStudy *study, OutlaneIncidents *incidents, OutlaneIncident incident,
                  int layer)
{
    OutlaneIncident *known = find_incident(study, incidents, &incident, incident.detail != NULL);
    if (known) {
        known->count++;
        return;
    }
    incident.count = 1;
    incident.script = playtest_keep(study, incident.script);
    incident.detail = incident.detail ? playtest_keep(study, incident.detail)
                                      : describe_place(study, vec_of(incident.at), layer);
    incident_list(study, incidents, incident);
    if (!find_incident(study, &study->incidents, &incident, false)) {
        incident_list(study, &study->incidents, incident);
    }
}

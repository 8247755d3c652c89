/* Notes every position of the parts that walks come to, and chooses a few that cover them. */
#include "playtest/settings.h"

#include <string.h>

#include "playtest/walk.h"
#include "table/species.h"

#define WALKS 16
#define MAX_POSITIONS 4096
#define SET_WORDS (MAX_DEVICES / 64)
/* Parts within this many ball radii of each other can trap a ball between them. */
#define NEAR_RADII 4.0f
/* Up to this many settings are chosen merely for being different. */
#define VARIED_SETTINGS 3
#define NEEDED_WORTH (MAX_DEVICES * MAX_DEVICES)

/* A bit for each device's slot. */
typedef struct PartSet {
    uint64_t words[SET_WORDS];
} PartSet;

typedef struct Position {
    PartSet switched; /* from how a game starts */
    Setting setting;
} Position;

typedef struct Survey {
    const Table *table;
    PartSet parts; /* those that can be switched, and that steer the ball */
    bool at_start[MAX_DEVICES];
    const Moves *walk; /* the one being made */
    Position positions[MAX_POSITIONS];
    int count;
    /* For each part, what no chosen setting has while it is switched: itself and its neighbours
       switched too; and other parts left as they start. */
    PartSet needed[MAX_DEVICES], apart[MAX_DEVICES];
} Survey;

static bool set_has(const PartSet *set, int slot) { return set->words[slot / 64] >> slot % 64 & 1; }
static void set_add(PartSet *set, int slot) { set->words[slot / 64] |= UINT64_C(1) << slot % 64; }

static const Element *part_in(const Table *table, int slot)
{
    return &table->elements.items[table->devices.items[slot]];
}

/* Whether some action would take the part out of that state. */
static bool is_switched_by_an_action(const Table *table, int index, bool active)
{
    const Rules *rules = table->rules;
    bool stops_when_fired = table->elements.items[index].type == ELEMENT_MOVER;
    for (int i = 0; i < rules->actions.count; i++) {
        const Action *action = &rules->actions.items[i];
        bool switches = action->verb == VERB_HOLD ||
                        action->verb == (active ? VERB_DEACTIVATE : VERB_ACTIVATE) ||
                        (action->verb == VERB_FIRE && active && stops_when_fired);
        for (int n = 0; n < action->subjects.count && switches; n++) {
            if (action->subjects.items[n] == index) {
                return true;
            }
        }
    }
    return false;
}

static bool can_change_the_table(const Table *table, int slot, bool active)
{
    const Element *part = part_in(table, slot);
    const KindTraits *traits = element_traits(part);
    if (!traits->steers && !traits->retracts && !part->mount.hides &&
        part->type != ELEMENT_FLIPPER) {
        return false;
    }
    if (part->type == ELEMENT_CREATURE && !table->species.items[part->creature.species].solid) {
        return false;
    }
    return (part->type == ELEMENT_DROP_TARGET && active) || table->rules->is_driven[slot] ||
           active != part->active ||
           is_switched_by_an_action(table, table->devices.items[slot], active);
}

static bool are_near(const Table *table, const Element *a, const Element *b)
{
    Box boxes[2];
    for (int i = 0; i < 2; i++) {
        const Element *part = i == 0 ? a : b;
        float reach = maxf(part->radius, maxf(part->width / 2, part->length));
        boxes[i] = part->path.count > 0 ? part->path.bounds : box_around(part->at, reach);
    }
    float gap_x = maxf(boxes[0].min.x - boxes[1].max.x, boxes[1].min.x - boxes[0].max.x);
    float gap_y = maxf(boxes[0].min.y - boxes[1].max.y, boxes[1].min.y - boxes[0].max.y);
    return a->layer == b->layer && maxf(gap_x, gap_y) < NEAR_RADII * physics_ball_radius(table);
}

/* Returns false if the table has no part to switch. */
static bool list_parts(Survey *survey, const PhysicsState *start)
{
    const Table *table = survey->table;
    bool any = false;
    for (int slot = 0; slot < table->devices.count; slot++) {
        survey->at_start[slot] = start->devices[slot].active;
        if (can_change_the_table(table, slot, survey->at_start[slot])) {
            set_add(&survey->parts, slot);
            any = true;
        }
    }
    for (int slot = 0; slot < table->devices.count; slot++) {
        survey->apart[slot] = survey->parts;
        for (int other = 0; other < table->devices.count; other++) {
            if (are_near(table, part_in(table, slot), part_in(table, other))) {
                set_add(&survey->needed[slot], other);
            }
        }
    }
    return any;
}

static void note_position(void *context, const Machine *machine)
{
    Survey *survey = context;
    PartSet switched = {0};
    for (int slot = 0; slot < survey->table->devices.count; slot++) {
        if (set_has(&survey->parts, slot) &&
            machine->physics.devices[slot].active != survey->at_start[slot]) {
            set_add(&switched, slot);
        }
    }
    int index = survey->count - 1;
    while (index >= 0 &&
           memcmp(&survey->positions[index].switched, &switched, sizeof switched) != 0) {
        index--;
    }
    if (index < 0 && survey->count == MAX_POSITIONS) {
        return;
    }
    Position *position = &survey->positions[index < 0 ? survey->count++ : index];
    Setting *setting = &position->setting;
    position->switched = switched;
    int routes = setting->route_count;
    if (routes == 0 ||
        (routes < MAX_ROUTES && setting->routes[routes - 1].moves != survey->walk->items)) {
        setting->routes[setting->route_count++] = (Route){survey->walk->items, survey->walk->count};
    }
}

/* What the position would add to those chosen. If it is taken, that is no longer lacking. */
static int64_t worth_of(Survey *survey, const PartSet *switched, bool taken)
{
    int64_t worth = 0;
    for (int slot = 0; slot < survey->table->devices.count; slot++) {
        for (int i = 0; i < SET_WORDS && set_has(switched, slot); i++) {
            uint64_t needed = survey->needed[slot].words[i] & switched->words[i];
            uint64_t apart = survey->apart[slot].words[i] & ~switched->words[i];
            worth += __builtin_popcountll(needed) * NEEDED_WORTH + __builtin_popcountll(apart);
            survey->needed[slot].words[i] ^= taken ? needed : 0;
            survey->apart[slot].words[i] ^= taken ? apart : 0;
        }
    }
    return worth;
}

static void choose_settings(OutlaneStudy *study, Survey *survey, Setting *chosen)
{
    while (study->later_setting_count < MAX_SETTINGS - 1) {
        const Position *best = NULL;
        int64_t best_worth =
            study->later_setting_count + 1 < VARIED_SETTINGS ? 0 : NEEDED_WORTH - 1;
        for (const Position *at = survey->positions; at < survey->positions + survey->count; at++) {
            int64_t worth = worth_of(survey, &at->switched, false);
            if (worth > best_worth) {
                best = at;
                best_worth = worth;
            }
        }
        if (!best) {
            return;
        }
        worth_of(survey, &best->switched, true);
        chosen[study->later_setting_count++] = best->setting;
    }
}

static void list_unmoved(OutlaneStudy *study, const Survey *survey, OutlaneTallies *unmoved)
{
    for (int slot = 0; slot < study->table->devices.count; slot++) {
        char label[LABEL_SIZE];
        if (set_has(&survey->parts, slot) && set_has(&survey->needed[slot], slot)) {
            tally_add(study, unmoved,
                      element_label(label, study->table, study->table->devices.items[slot]), 1);
        }
    }
}

void settings_find(OutlaneStudy *study, uint32_t seed, OutlaneTallies *unmoved)
{
    Survey *survey = playtest_take(study, 1, sizeof *survey);
    Moves *walks = playtest_take(study, WALKS, sizeof *walks);
    Setting *chosen = playtest_take(study, MAX_SETTINGS, sizeof *chosen);
    study->later_settings = chosen;
    study->later_setting_count = 0;
    if (!survey || !walks || !chosen) {
        return;
    }
    survey->table = study->table;
    Rehearsal start;
    if (!rehearsal_begin(&start, study, NULL, 0, NULL) ||
        !list_parts(survey, &start.machine.physics)) {
        return;
    }
    for (int i = 0; i < WALKS; i++) {
        survey->walk = &walks[i];
        walk_rules(study, i, seed, &walks[i], note_position, survey);
    }
    choose_settings(study, survey, chosen);
    list_unmoved(study, survey, unmoved);
}

const Setting *setting_at(const OutlaneStudy *study, int index)
{
    static const Setting start = {.route_count = 1};
    return index == 0 ? &start : &study->later_settings[index - 1];
}

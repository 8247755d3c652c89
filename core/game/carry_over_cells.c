/* Carries over each variable, shot, counter, set, sequence, timer, award and mode by its name. */
#include <string.h>

#include "game/carry_over.h"
#include "game/rules/run.h"

/* An object keeps its cells through a change of kind only if both kinds are of one family. */
typedef enum Family {
    FAMILY_NONE,
    FAMILY_NUMBER,
    FAMILY_SET,
    FAMILY_SEQUENCE,
    FAMILY_CLOCK,
    FAMILY_AWARD
} Family;

static const Family families[OBJECT_KIND_COUNT] = {
    [OBJECT_VARIABLE] = FAMILY_NUMBER,   [OBJECT_SHOT] = FAMILY_NUMBER,
    [OBJECT_COUNTER] = FAMILY_NUMBER,    [OBJECT_SET] = FAMILY_SET,
    [OBJECT_SEQUENCE] = FAMILY_SEQUENCE, [OBJECT_TIMER] = FAMILY_CLOCK,
    [OBJECT_MODE] = FAMILY_CLOCK,        [OBJECT_AWARD] = FAMILY_AWARD,
};

/* One object, as it was saved and as it is now. */
typedef struct Match {
    const RuleObject *object;
    const NamedObject *was;
    int old_members[MAX_MEMBERS]; /* for each member now, which it was; or NONE for a new one */
} Match;

static void match_members(Match *match, const StateNames *saved, const NamedObject *named,
                          const StateNames *now)
{
    const NamedObject *was = match->was;
    bool by_name = was->member_count > 0 && named->member_count > 0;
    uint32_t taken = 0;
    for (int member = 0; member < match->object->member_count; member++) {
        int found = by_name ? NONE : member;
        for (int old = 0; old < was->member_count && found == NONE; old++) {
            /* A member may be listed twice, as the steps of a sequence often are. */
            if (!(taken >> old & 1) && saved->members[was->first_member + old] ==
                                           now->members[named->first_member + member]) {
                taken |= 1U << old;
                found = old;
            }
        }
        match->old_members[member] = found;
    }
}

/* An edit that removes all that was left to do would leave nothing to complete the object with.
   Its last member is then to be made again. */
static bool is_complete_by_edit(const Match *match, int old_made, int made)
{
    return made == match->object->member_count && old_made < match->was->member_count;
}

static int64_t carry_set(const Match *match, uint32_t old_bits)
{
    int count = match->object->member_count;
    uint32_t bits = 0;
    for (int member = 0; member < count; member++) {
        int old = match->old_members[member];
        bits |= old == NONE ? 0 : (old_bits >> old & 1) << member;
    }
    bool stuck = count > 0 &&
                 is_complete_by_edit(match, __builtin_popcount(old_bits), __builtin_popcount(bits));
    return stuck ? bits >> 1 : bits;
}

/* The sequence goes on after as many steps as it has left of those that were made. */
static int64_t carry_sequence(const Match *match, int old_step)
{
    int step = 0;
    for (int member = 0; member < match->object->member_count; member++) {
        int old = match->old_members[member];
        step = old != NONE && old < old_step ? member + 1 : step;
    }
    return step - is_complete_by_edit(match, old_step, step);
}

/* Brings one player's cells within what the edited object allows. */
static void fit_to_edit(const Match *match, int64_t *cells)
{
    const RuleObject *object = match->object;
    Family family = families[object->kind];
    if (family == FAMILY_SET) {
        cells[CELL_VALUE] = carry_set(match, (uint32_t)cells[CELL_VALUE]);
    } else if (object->member_count > 0) {
        cells[CELL_STEP] = carry_sequence(match, clamp_to_int(cells[CELL_STEP], 0, MAX_MEMBERS));
    }
    if (family == FAMILY_CLOCK && cells[CELL_VALUE] != CLOCK_STOPPED && cells[CELL_LEFT] == 0) {
        /* It had no time limit, and may have one now. */
        cells[CELL_LEFT] = object->steps;
    }
    int64_t most = object->states.count > 0 ? object->states.count - 1 : object->most;
    if (most > 0 && cells[CELL_VALUE] > most) {
        cells[CELL_VALUE] = most;
    }
}

static void carry_object(GameState *game, const Match *match, const int64_t *old_cells, bool edited)
{
    const RuleObject *object = match->object;
    const NamedObject *was = match->was;
    for (int player = 0; player < OUTLANE_MAX_PLAYERS; player++) {
        /* What is not kept for each player belongs to the one who is up, unless it was the whole
           game's and each player now gets a copy. */
        if (player != game->player && (object->per != PER_PLAYER || was->per == PER_BALL)) {
            continue;
        }
        int64_t *cells =
            &game->rules
                 .cells[object->cell + (object->per == PER_PLAYER ? player * object->size : 0)];
        const int64_t *old =
            &old_cells[was->cell + (was->per == PER_PLAYER ? player * was->size : 0)];
        memcpy(cells, old, (size_t)mini(object->size, was->size) * sizeof *cells);
        if (edited) {
            fit_to_edit(match, cells);
        }
    }
}

void cells_carry_over(GameState *game, const Table *table, const int64_t *old_cells,
                      const StateNames *saved)
{
    const StateNames *now = table->names;
    const NamedObject *named = now->objects;
    for (int i = 0; i < table->rules->objects.count; i++) {
        const RuleObject *object = table->rules->objects.items[i];
        if (object->size == 0) {
            continue;
        }
        Match match = {object, names_find_object(saved, named->key)};
        if (match.was && families[match.was->kind] == families[object->kind]) {
            match_members(&match, saved, named, now);
            carry_object(game, &match, old_cells, saved->play_hash != now->play_hash);
        }
        named++;
    }
}

/* It goes by the names themselves, and not by the keys that the engine makes of them. */
#include "support/carried_game.h"

#include <string.h>

#include "engine/inspect.h"
#include "support/check.h"

/* A table's own object may have the name of a variable that was built in later. */
static const RuleObject *namesake(const Table *table, const RuleObject *object, bool built_in)
{
    for (int i = 0; i < table->rules->objects.count; i++) {
        if (strcmp(table->rules->objects.items[i]->name, object->name) == 0 &&
            (i < BUILTIN_VARIABLE_COUNT) == built_in) {
            return table->rules->objects.items[i];
        }
    }
    return NULL;
}

static const char *member_name(const Table *table, const RuleObject *set, int member)
{
    const Trigger *trigger = set->members.items;
    while (trigger->member != member) {
        trigger++;
    }
    if (trigger->signal >= FIRST_ELEMENT_SIGNAL) {
        return table->elements.items[signal_element(trigger->signal)].name;
    }
    return table->rules->objects
        .items[(trigger->signal - BUILTIN_SIGNAL_COUNT) / OBJECT_SIGNAL_COUNT]
        ->name;
}

/* One object and one player's cells of it, on one side of the edit. */
typedef struct ObjectSide {
    const Table *table;
    const RuleObject *object;
    const int64_t *cells;
} ObjectSide;

/* A bit for each member now that has the name of a member that was made before. */
static int64_t members_made_before(ObjectSide before, ObjectSide after)
{
    int64_t bits = 0;
    for (int now = 0; now < after.object->member_count; now++) {
        for (int old = 0; old < before.object->member_count; old++) {
            bool same = strcmp(member_name(before.table, before.object, old),
                               member_name(after.table, after.object, now)) == 0;
            bits |= (int64_t)(same && (before.cells[CELL_VALUE] >> old & 1)) << now;
        }
    }
    return bits;
}

static void assert_cells_kept(ObjectSide before, ObjectSide after)
{
    for (int i = 0; i < after.object->size; i++) {
        int64_t expected = before.cells[i];
        if (after.object->kind == OBJECT_SET) {
            int64_t all = ((int64_t)1 << after.object->member_count) - 1;
            bool was_complete = expected == ((int64_t)1 << before.object->member_count) - 1;
            expected = members_made_before(before, after);
            expected = expected == all && !was_complete ? all >> 1 : expected;
        }
        /* A route whose switches were edited has no step that is right by name alone. */
        bool route_edited =
            i == CELL_STEP && after.object->member_count > 0 &&
            members_made_before((ObjectSide){before.table, before.object, &(int64_t){-1}}, after) !=
                ((int64_t)1 << before.object->member_count) - 1;
        if (after.cells[i] != expected && !route_edited) {
            check_fail("cell %d of %s is %lld, not %lld", i, after.object->name,
                       (long long)after.cells[i], (long long)expected);
        }
    }
}

static void assert_objects_kept(Outlane *original, Outlane *edited)
{
    const Table *table = engine_table(edited);
    for (int i = 0; i < table->rules->objects.count; i++) {
        const RuleObject *object = table->rules->objects.items[i];
        const RuleObject *old =
            namesake(engine_table(original), object, i < BUILTIN_VARIABLE_COUNT);
        int copies = object->per == PER_PLAYER ? OUTLANE_MAX_PLAYERS : 1;
        for (int player = 0; player < copies && object->size > 0; player++) {
            const int64_t *cells =
                &engine_state(edited)
                     ->machine.game.rules.cells[object->cell + player * object->size];
            if (!old) {
                assert_int_equal(cells[CELL_VALUE], object->start);
                continue;
            }
            const int64_t *old_cells =
                &engine_state(original)->machine.game.rules.cells[old->cell + player * old->size];
            assert_cells_kept((ObjectSide){engine_table(original), old, old_cells},
                              (ObjectSide){table, object, cells});
        }
    }
}

static void assert_devices_kept(Outlane *original, Outlane *edited)
{
    const Table *old_table = engine_table(original);
    const Table *table = engine_table(edited);
    const PhysicsState *before = &engine_state(original)->machine.physics;
    const PhysicsState *after = &engine_state(edited)->machine.physics;
    for (int slot = 0; slot < table->devices.count; slot++) {
        int element = table->devices.items[slot];
        int old = table_find(old_table, table->elements.items[element].name);
        if (old != NONE) {
            const Device *was = &before->devices[old_table->elements.items[old].slot];
            assert_int_equal(after->devices[slot].active, was->active);
            assert_true(after->devices[slot].position == was->position);
            assert_int_equal(physics_balls_in(after, element), physics_balls_in(before, old));
        }
    }
    assert_int_equal(physics_balls_in_play(after), physics_balls_in_play(before));
}

static void assert_flow_kept(const GameState *before, const GameState *after)
{
    assert_int_equal(after->phase, before->phase);
    assert_int_equal(after->players, before->players);
    assert_int_equal(after->player, before->player);
    assert_int_equal(after->ball, before->ball);
    assert_int_equal(after->extra_balls, before->extra_balls);
    assert_int_equal(after->multiball, before->multiball);
    assert_memory_equal(after->scores, before->scores, sizeof after->scores);
}

void assert_game_kept(Outlane *original, Outlane *edited)
{
    assert_flow_kept(&engine_state(original)->machine.game, &engine_state(edited)->machine.game);
    assert_objects_kept(original, edited);
    assert_devices_kept(original, edited);
}

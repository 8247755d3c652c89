/* Seeded properties: a game in progress outlives random edits to its table. */
#include <string.h>

#include "autoplay/player.h"
#include "base/text.h"
#include "engine/inspect.h"
#include "game/rules/run.h"
#include "support/check.h"
#include "support/pinned_game.h"
#include "support/press.h"
#include "support/table_edits.h"
#include "support/tables.h"

#define PLAY_EDITS_PER_TABLE 60
#define PRESENTATION_EDITS_PER_TABLE 10
#define FRAMES_PLAYED_ON 400
#define COUNTDOWN_FRAMES (COUNTDOWN_BEATS * COUNTDOWN_BEAT_FRAMES + 1)

static uint8_t saved[OUTLANE_STATE_SIZE];
static char last_error[400];

/* NULL if the table has errors. */
static Outlane *open_tree(const cJSON *tree)
{
    OutlaneOptions options = outlane_default_options();
    Outlane *outlane = outlane_create(NULL, 0, &options);
    char *text = cJSON_PrintUnformatted(tree);
    require(outlane && text);
    bool opened = outlane_open(outlane, (OutlaneFile){"edited", text, strlen(text)});
    free(text);
    if (!opened) {
        text_copy(last_error, sizeof last_error, outlane_next_notice(outlane));
        outlane_destroy(outlane);
    }
    return opened ? outlane : NULL;
}

static void play(Outlane *outlane, uint32_t seed, int frames)
{
    Player player;
    player_reset(&player, PLAYER_DEMO, seed);
    for (int i = 0; i < frames && engine_state(outlane)->shell.in_game; i++) {
        OutlaneSamples samples = {
            .pads = {player_step(&player, engine_table(outlane), &engine_state(outlane)->machine)}};
        outlane_step(outlane, &samples);
    }
}

/* Plays on in a three-player game, now and then starting a mode so that many are met, and saves. */
static void play_and_save(Outlane *outlane, Random *random)
{
    const Table *table = engine_table(outlane);
    const State *state = engine_state(outlane);
    do {
        for (int i = 0;
             i < 3 && (!state->shell.in_game || game_can_add_player(&state->machine.game)); i++) {
            press(outlane, 0, 1);
            press(outlane, OUTLANE_START, 1);
        }
        if (random_below(random, 3) == 0) {
            outlane_probe_mode(outlane,
                               game_mode_name(table, random_below(random, game_mode_count(table))));
        }
        uint32_t seed = random_next(random);
        play(outlane, seed, 200 + random_below(random, 600));
        if (!state->shell.in_game) {
            outlane_reset(outlane);
        }
    } while (state->shell.page != PAGE_PLAYING);
    outlane_save(outlane, saved);
}

static const RuleObject *namesake(const Table *table, const RuleObject *object)
{
    for (int i = 0; i < table->rules->objects.count; i++) {
        if (strcmp(table->rules->objects.items[i]->name, object->name) == 0) {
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
        const RuleObject *old = namesake(engine_table(original), object);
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

/* The game resumes, plays on, and saves states that pass every check on loading. */
static void assert_plays_on(Outlane *edited, uint32_t seed)
{
    static uint8_t later[OUTLANE_STATE_SIZE];
    const State *state = engine_state(edited);
    uint32_t clock = state->machine.game.clock;
    for (int half = 0; half < 2; half++) {
        outlane_save(edited, later);
        assert_true(outlane_load(edited, later, sizeof later, OUTLANE_LOAD_ROLLBACK));
        if (state->shell.page == PAGE_MENU) {
            press(edited, 0, 1);
            press(edited, OUTLANE_B, 1);
            press(edited, 0, COUNTDOWN_FRAMES);
        }
        play(edited, seed, FRAMES_PLAYED_ON / 2);
    }
    assert_true(state->machine.game.clock != clock);
}

static cJSON *open_released(int index)
{
    char path[200];
    pinned_table_path(&pinned_tables[index], path, sizeof path);
    return edits_open(path);
}

/* Counts, by action and subject, the edits that gave a table without errors. */
static void try_play_edits(int index, int loaded[EDIT_ACTION_COUNT][EDIT_SUBJECT_COUNT],
                           int *multiballs)
{
    Random random = random_seeded((uint32_t)index);
    cJSON *tree = open_released(index);
    Outlane *original = open_tree(tree);
    require(original);
    for (int trial = 0; trial < PLAY_EDITS_PER_TABLE; trial++) {
        play_and_save(original, &random);
        EditAction action = (EditAction)(trial % EDIT_ACTION_COUNT);
        EditSubject subject = (EditSubject)(trial / EDIT_ACTION_COUNT % EDIT_SUBJECT_COUNT);
        cJSON *changed = cJSON_Duplicate(tree, true);
        edits_change_play(&changed, action, subject, &random);
        /* A second edit that always loads, so that indices shift round the first. */
        edits_change_play(&changed, EDIT_ADD,
                          (EditSubject)random_below(&random, EDIT_SUBJECT_COUNT), &random);
        Outlane *edited = open_tree(changed);
        cJSON_Delete(changed);
        if (edited) {
            loaded[action][subject]++;
            *multiballs += engine_state(original)->machine.game.multiball;
            assert_true(outlane_load(edited, saved, sizeof saved, OUTLANE_LOAD_ORDINARY));
            assert_flow_kept(&engine_state(original)->machine.game,
                             &engine_state(edited)->machine.game);
            assert_objects_kept(original, edited);
            assert_devices_kept(original, edited);
            assert_plays_on(edited, (uint32_t)trial);
            outlane_destroy(edited);
        }
    }
    outlane_destroy(original);
    cJSON_Delete(tree);
}

TEST(nothing_that_still_has_a_name_is_lost_to_an_edit_of_parts_variables_or_modes)
{
    int loaded[EDIT_ACTION_COUNT][EDIT_SUBJECT_COUNT] = {{0}};
    int multiballs = 0;
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        try_play_edits(table, loaded, &multiballs);
    }
    /* An edit that breaks the table tests nothing, so enough of each kind must have loaded. */
    for (int action = 0; action < EDIT_ACTION_COUNT; action++) {
        for (int subject = 0; subject < EDIT_SUBJECT_COUNT; subject++) {
            print_message("%d ", loaded[action][subject]);
            assert_in_range(loaded[action][subject], 5, PLAY_EDITS_PER_TABLE);
        }
    }
    print_message("edits loaded, %d in multiball\n", multiballs);
    assert_true(multiballs >= 10);
}

static void assert_same_course(Outlane *original, Outlane *edited, uint32_t seed)
{
    uint8_t expected[OUTLANE_STATUS_SIZE];
    uint8_t status[OUTLANE_STATUS_SIZE];
    Player player;
    player_reset(&player, PLAYER_DEMO, seed);
    for (int frame = 0; frame < 3 * FRAMES_PLAYED_ON; frame++) {
        outlane_status(original, expected);
        outlane_status(edited, status);
        assert_memory_equal(status, expected, sizeof status);
        OutlaneSamples samples = {.pads = {player_step(&player, engine_table(original),
                                                       &engine_state(original)->machine)}};
        outlane_step(original, &samples);
        outlane_step(edited, &samples);
    }
}

TEST(a_game_goes_on_exactly_after_an_edit_to_words_looks_sound_or_the_order_of_keys)
{
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        Random random = random_seeded((uint32_t)table);
        cJSON *tree = open_released(table);
        Outlane *original = open_tree(tree);
        require(original);
        for (int trial = 0; trial < PRESENTATION_EDITS_PER_TABLE; trial++) {
            outlane_reset(original);
            play_and_save(original, &random);
            cJSON *changed = cJSON_Duplicate(tree, true);
            edits_change_presentation(changed, &random);
            Outlane *edited = open_tree(changed);
            cJSON_Delete(changed);
            if (!edited) {
                check_fail("%s", last_error);
            }
            assert_true(outlane_load(edited, saved, sizeof saved, OUTLANE_LOAD_ORDINARY));
            assert_null(outlane_next_notice(edited));
            assert_same_course(original, edited, (uint32_t)trial);
            outlane_destroy(edited);
        }
        outlane_destroy(original);
        cJSON_Delete(tree);
    }
}

/* The edit changes only a score, so every ball's place is still open, whatever it touches. */
TEST(an_edit_elsewhere_moves_no_ball_at_any_moment_of_real_play)
{
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        Random random = random_seeded((uint32_t)table);
        cJSON *tree = open_released(table);
        Outlane *original = open_tree(tree);
        cJSON *rules = cJSON_GetObjectItem(tree, "rules");
        cJSON_DeleteItemFromObject(rules, "switch_points");
        cJSON_AddNumberToObject(rules, "switch_points", 7);
        Outlane *edited = open_tree(tree);
        require(original && edited);
        const Machine *before = &engine_state(original)->machine;
        for (int moment = 0; moment < 3000; moment++) {
            if (moment % 100 == 0) {
                play_and_save(original, &random);
            }
            play(original, (uint32_t)moment, 1);
            outlane_save(original, saved);
            assert_true(outlane_load(edited, saved, sizeof saved, OUTLANE_LOAD_ORDINARY));
            for (int i = 0; i < MAX_BALLS && before->game.ball_launched; i++) {
                const Ball *was = &before->physics.balls[i];
                const Ball *ball = &engine_state(edited)->machine.physics.balls[i];
                if (ball->status != was->status || ball->at.x != was->at.x ||
                    ball->at.y != was->at.y) {
                    check_fail("%s: the ball at %g, %g was moved", pinned_tables[table].name,
                               (double)was->at.x, (double)was->at.y);
                }
            }
        }
        outlane_destroy(original);
        outlane_destroy(edited);
        cJSON_Delete(tree);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            nothing_that_still_has_a_name_is_lost_to_an_edit_of_parts_variables_or_modes),
        cmocka_unit_test(
            a_game_goes_on_exactly_after_an_edit_to_words_looks_sound_or_the_order_of_keys),
        cmocka_unit_test(an_edit_elsewhere_moves_no_ball_at_any_moment_of_real_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

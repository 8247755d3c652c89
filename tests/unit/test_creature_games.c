/* The examples of docs/creatures.md as whole games: their rules, states and pictures. */
#include "base/text.h"
#include "engine/inspect.h"
#include "engine/snapshot.h"
#include "physics/creatures.h"
#include "playtest/playtest.h"
#include "support/creature_examples.h"
#include "support/field_rig.h"
#include "support/machine_rig.h"
#include "support/saved_state.h"

static Device *device_of(PhysicsState *physics, const Table *table, const char *name)
{
    return &physics->devices[table->elements.items[table_element(table, name)].slot];
}

static const char *species_of(MachineRig *rig, const char *name)
{
    return creature_species(rig->table, machine_rig_device(rig, name))->name;
}

/* Shoots it from just below, and then holds the ball out of the way for a while. */
static void shoot(MachineRig *rig, const char *name, float seconds)
{
    const Element *creature = &rig->table->elements.items[table_element(rig->table, name)];
    Ball *ball = &rig->machine.physics.balls[0];
    Vec2 at = creature_spot(creature, &rig->machine.physics).at;
    ball->at = vec(at.x, at.y + creature->radius + 15);
    ball->velocity = vec(0, -600);
    machine_rig_step(rig);
    for (int frame = 0; frame < (int)(seconds * FRAMES_PER_SECOND); frame++) {
        ball->at = vec(440, 300);
        ball->velocity = vec(0, frame % 2 ? 300 : -300);
        machine_rig_step(rig);
    }
}

static MachineRig *begin_battle(void)
{
    MachineRig *rig = machine_rig_on(creature_example_table(EXAMPLE_CRYPT), 1);
    machine_rig_wait(rig, 1);
    machine_rig_place(rig, vec(440, 300), vec(0, 0));
    for (int i = 1; i <= 12; i++) {
        char name[16];
        text_format(name, sizeof name, "bat_%d", i);
        assert_int_equal(machine_rig_value(rig, "battle"), 0);
        shoot(rig, name, 0.5f);
        assert_int_equal(rig->seen[EVENT_DIE], i);
    }
    assert_int_equal(machine_rig_value(rig, "battle"), 1);
    return rig;
}

TEST(the_example_king_follows_the_bats_and_dies_in_two_forms)
{
    MachineRig *rig = begin_battle();
    int king_shot = rig->table->rules->shots.count - 1;
    assert_string_equal(rig->table->rules->shots.items[king_shot].name, "king");
    shoot(rig, "king", 0.5f);
    shoot(rig, "king", 0.5f);
    assert_true(game_shot_urgency(&rig->machine.game, king_shot) > 0);
    shoot(rig, "king", 0.5f);
    assert_false(creature_is_alive(machine_rig_device(rig, "king")));
    assert_int_equal(game_shot_urgency(&rig->machine.game, king_shot), 0);
    shoot(rig, "bat_1", 1);
    for (int health = 5; health > 0; health--) {
        assert_string_equal(species_of(rig, "king"), "lich");
        assert_int_equal(machine_rig_device(rig, "king")->creature.health, health);
        shoot(rig, "king", 0.5f);
    }
    assert_true(rig->machine.game.scores[0] > 1000000);
    assert_false(creature_is_alive(machine_rig_device(rig, "beetle_2")));
    shoot(rig, "king", 2);
    assert_true(machine_rig_device(rig, "bat_7")->engaged);
    assert_false(creature_is_alive(machine_rig_device(rig, "king")));
    assert_true(rig->seen[EVENT_MADE] > 0);
    machine_rig_free(rig);
}

TEST(the_next_ball_finds_every_creature_as_the_table_gives_it)
{
    MachineRig *rig = begin_battle();
    for (int i = 0; i < 3; i++) {
        shoot(rig, "king", 1.2f);
    }
    assert_string_equal(species_of(rig, "king"), "lich");
    rig->machine.game.save_left = 0;
    rig->machine.physics.balls[0].at = vec(237, 800);
    machine_rig_await(rig, EVENT_SERVE, 10);
    assert_string_equal(species_of(rig, "king"), "king");
    assert_false(creature_is_alive(machine_rig_device(rig, "king")));
    assert_true(creature_is_alive(machine_rig_device(rig, "bat_3")));
    machine_rig_free(rig);
}

TEST(playtest_finds_a_window_for_a_king_that_only_a_rule_brings_out)
{
    char *text = creature_example(EXAMPLE_CRYPT);
    static OutlaneDiagnostics diagnostics;
    OutlaneStudy *study = outlane_study_open(text, strlen(text), &diagnostics);
    require(study);
    const OutlaneShotReport *report = outlane_study_shots(study);
    require(report && report->shot_count == 2);
    assert_true(report->shots[0].window_count > 0 && report->shots[1].window_count > 0);
    outlane_study_close(study);
    free(text);
}

static void run(Outlane *outlane, unsigned buttons, int frames)
{
    for (int i = 0; i < frames; i++) {
        outlane_step(outlane, &(OutlaneSamples){.pads = {{.buttons = (uint16_t)buttons}}});
    }
}

/* The first example, with one piece of its text replaced. */
static Outlane *open_crypt(const char *old, const char *replacement)
{
    static char edited[8192];
    char *text = creature_example(EXAMPLE_CRYPT);
    const char *at = strstr(text, old);
    require(at);
    text_format(edited, sizeof edited, "%.*s%s%s", (int)(at - text), text, replacement,
                at + strlen(old));
    free(text);
    OutlaneOptions options = outlane_default_options();
    Outlane *outlane = outlane_create(NULL, 0, &options);
    require(outlane && outlane_open(outlane, (OutlaneFile){"crypt", edited, strlen(edited)}));
    return outlane;
}

static Device *king_of(Outlane *outlane)
{
    return device_of(&engine_state(outlane)->machine.physics, engine_table(outlane), "king");
}

/* With the king turned to a lich of 2 health, and a ball on its way through the bats. */
static Outlane *save_wounded_lich(uint8_t state[OUTLANE_STATE_SIZE])
{
    Outlane *outlane = open_crypt("", "");
    assert_int_equal(outlane_diagnostics(outlane)->count, 0);
    run(outlane, OUTLANE_START, 1);
    run(outlane, 0, 90);
    const Table *table = engine_table(outlane);
    Machine *machine = &engine_state(outlane)->machine;
    Events events = {0};
    require(game_start_mode(&machine->game, table, &machine->physics, "battle", &events));
    Step step = step_begin(&machine->physics, table, NULL, &events);
    creature_morph(&step, table_element(table, "king"), 3);
    creature_set_health(&step, table_element(table, "king"), 2);
    machine_place(machine, table, vec(140, 400), vec(0, -1200), NONE);
    run(outlane, 0, 6);
    outlane_save(outlane, state);
    return outlane;
}

TEST(a_saved_game_goes_on_exactly_and_outlasts_an_edit_by_name)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    Outlane *first = save_wounded_lich(state);
    Outlane *repainted = open_crypt("\"seconds\": 0.3,", "\"seconds\": 0.9, \"bar\": true,");
    Outlane *edited = open_crypt("\"species\": {", "\"species\": {\"imp\": {},");
    Outlane *tougher = open_crypt("\"health\": 5", "\"health\": 6");
    Outlane *same = open_crypt("", "");
    uint64_t hash = engine_table(first)->names->play_hash;
    assert_true(engine_table(repainted)->names->play_hash == hash);
    assert_true(engine_table(tougher)->names->play_hash != hash);
    assert_true(outlane_load(edited, state, sizeof state, OUTLANE_LOAD_ORDINARY));
    assert_string_equal(creature_species(engine_table(edited), king_of(edited))->name, "lich");
    assert_int_equal(king_of(edited)->creature.health, 2);
    assert_true(outlane_load(same, state, sizeof state, OUTLANE_LOAD_ROLLBACK));
    run(first, 0, 300);
    run(same, 0, 300);
    assert_true(outlane_state_hash(first) == outlane_state_hash(same));
    Outlane *all[] = {first, repainted, edited, tougher, same};
    for (int i = 0; i < COUNT_OF(all); i++) {
        outlane_destroy(all[i]);
    }
}

TEST(a_state_with_any_creatures_byte_out_of_range_is_refused)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    static uint8_t damaged[OUTLANE_STATE_SIZE];
    Outlane *outlane = save_wounded_lich(state);
    SavedChunk chunk = saved_chunk(state, "CRTR");
    for (size_t at = chunk.at; at < chunk.at + chunk.size; at++) {
        memcpy(damaged, state, sizeof state);
        damaged[at] = state[at] == 255 ? 0 : 255;
        snapshot_seal(damaged);
        assert_false(outlane_load(outlane, damaged, sizeof damaged, OUTLANE_LOAD_ROLLBACK));
    }
    outlane_destroy(outlane);
}

static FieldRig open_field(bool raised, bool calm)
{
    OutlaneViewOptions options = outlane_default_options().view;
    options.reduce_flashing = calm;
    Table *table = creature_example_table(EXAMPLE_CRYPT);
    FieldRig rig = raised ? field_rig_open_view(table, 240, 240, &options)
                          : field_rig_open(table, 0.4f, &options);
    rig.state->machine.physics.clock = STEPS_PER_SECOND;
    return rig;
}

static void wait_frames(FieldRig *rig, int frames)
{
    for (int i = 0; i < frames; i++) {
        Events events = {0};
        physics_step(&rig->state->machine.physics, rig->table,
                     &(Controls){.steps = STEPS_PER_FRAME}, &events);
    }
}

static void command(FieldRig *rig, const char *name, Command what)
{
    Events events = {0};
    physics_command(&rig->state->machine.physics, rig->table, table_element(rig->table, name), what,
                    &events);
}

static void hit(FieldRig *rig, const char *name)
{
    Events events = {0};
    physics_trip(&rig->state->machine.physics, rig->table, table_element(rig->table, name),
                 EVENT_HIT, &events);
}

static float brightness_at(const FieldRig *rig, Vec2 at, float height)
{
    Vec2 pixel = project(&rig->projection, at, height);
    Surface view = field_rig_view(rig, (Rect){roundi(pixel.x) - 1, roundi(pixel.y) - 1, 3, 3});
    float brightness = picture_brightness(view, surface_rect(view));
    free(view.pixels);
    return brightness;
}

TEST(a_creature_fades_in_flashes_gently_if_asked_hides_no_ball_and_dies_away)
{
    for (int i = 0; i < 3; i++) {
        bool raised = i == 1;
        bool calm = i == 2;
        FieldRig rig = open_field(raised, calm);
        Vec2 face = vec(237, raised ? 250 : 262);
        float height = raised ? 22 : 0;
        float floor = brightness_at(&rig, face, height);
        command(&rig, "king", COMMAND_ACTIVATE);
        wait_frames(&rig, 8);
        float faint = brightness_at(&rig, face, height);
        wait_frames(&rig, 20);
        float whole = brightness_at(&rig, face, height);
        assert_between(whole, floor + 80, 225);
        assert_between(faint, floor + 10, whole - 30);
        hit(&rig, "king");
        assert_between((brightness_at(&rig, face, height) - whole) / (255 - whole),
                       calm ? 0.05 : 0.6, calm ? 0.3 : 1);
        wait_frames(&rig, 30);
        field_rig_ball(&rig, vec(237, 235), NONE);
        float ball = brightness_at(&rig, vec(237, 235), 13.5f);
        hit(&rig, "king");
        hit(&rig, "king");
        wait_frames(&rig, 40);
        rig.state->machine.physics.balls[0].status = BALL_IN_TROUGH;
        assert_near(brightness_at(&rig, face, height), floor, 0);
        field_rig_ball(&rig, vec(237, 235), NONE);
        assert_near(brightness_at(&rig, vec(237, 235), 13.5f), ball, 1);
        field_rig_close(&rig);
    }
}

TEST(redrawing_only_what_changed_leaves_no_trace_of_a_creature)
{
    for (int raised = 0; raised < 2; raised++) {
        FieldRig rig = open_field(raised, false);
        Surface kept = field_rig_picture(&rig);
        command(&rig, "king", COMMAND_ACTIVATE);
        command(&rig, "flame", COMMAND_FIRE);
        for (int frame = 0; frame < 100; frame++) {
            wait_frames(&rig, 1);
            if (frame % 25 == 24) {
                hit(&rig, "king");
                hit(&rig, "beetle_1");
            }
            playfield_update(rig.playfield, rig.state, kept, 0, 0, &(Damage){0});
            Surface whole = field_rig_picture(&rig);
            assert_int_equal(pictures_differ(kept, whole, surface_rect(whole)), 0);
            free(whole.pixels);
        }
        free(kept.pixels);
        field_rig_close(&rig);
    }
}

static int changed_since(const FieldRig *rig, Surface before, Rect area)
{
    Surface now = field_rig_picture(rig);
    int changed = pictures_differ(before, now, area);
    free(now.pixels);
    return changed;
}

TEST(an_actor_walks_with_its_creature_and_shows_its_death)
{
    FieldRig rig = field_rig_open(creature_example_table(EXAMPLE_BURROW), 1, NULL);
    command(&rig, "grub", COMMAND_DEACTIVATE);
    wait_frames(&rig, 30);
    Surface empty = field_rig_picture(&rig);
    command(&rig, "grub", COMMAND_ACTIVATE);
    wait_frames(&rig, 90);
    Rect place = {64, 94, 12, 12};
    assert_int_equal(changed_since(&rig, empty, place), 32);
    hit(&rig, "grub");
    wait_frames(&rig, 20);
    assert_int_equal(changed_since(&rig, empty, place), 4);
    wait_frames(&rig, 20);
    assert_int_equal(changed_since(&rig, empty, surface_rect(empty)), 0);
    free(empty.pixels);
    field_rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_king_follows_the_bats_and_dies_in_two_forms),
        cmocka_unit_test(the_next_ball_finds_every_creature_as_the_table_gives_it),
        cmocka_unit_test(playtest_finds_a_window_for_a_king_that_only_a_rule_brings_out),
        cmocka_unit_test(a_saved_game_goes_on_exactly_and_outlasts_an_edit_by_name),
        cmocka_unit_test(a_state_with_any_creatures_byte_out_of_range_is_refused),
        cmocka_unit_test(a_creature_fades_in_flashes_gently_if_asked_hides_no_ball_and_dies_away),
        cmocka_unit_test(redrawing_only_what_changed_leaves_no_trace_of_a_creature),
        cmocka_unit_test(an_actor_walks_with_its_creature_and_shows_its_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

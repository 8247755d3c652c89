/* How events and rolling balls are heard and felt, and that sound survives a saved state. */
#include <string.h>

#include "audio/oscillator.h"
#include "stage/rumble.h"
#include "stage/sound/cues.h"
#include "support/check.h"
#include "support/listening.h"
#include "support/tables.h"

#define STATE_BUDGET 1500
#define SILENT (-100)

static Table *table;

static int load_table(void **fixture)
{
    (void)fixture;
    table = table_from_text(
        "{`format`: 1, `model`: `modern`, `elements`: [{`type`: `cabinet`},"
        "{`type`: `lower_playfield`}, {`type`: `bumper`, `name`: `bumper`, `at`: [240, 150]},"
        "{`type`: `post`, `name`: `rubber`, `at`: [200, 300], `material`: `rubber`},"
        "{`type`: `post`, `name`: `metal`, `at`: [280, 300], `material`: `metal`},"
        "{`type`: `ramp`, `name`: `ramp`, `path`: `M100 500 V200`, `heights`: [0, 45], `material`: "
        "`plastic`},"
        "{`type`: `ramp`, `name`: `wire`, `path`: `M380 500 V200`, `heights`: [0, 45], `material`: "
        "`metal`}]}");
    return 0;
}

static int free_table(void **fixture)
{
    (void)fixture;
    table_free(table);
    return 0;
}

static Event event_at(EventType type, const char *element, float strength, float x)
{
    return (Event){type, table_element(table, element), 0, strength, {x, 300}};
}

static void hear_alone(SoundRig *rig, Event event)
{
    sound_rig_clear(rig);
    events_add(&rig->events, event);
    sound_rig_run(rig, 12);
}

TEST(impacts_grow_with_speed_and_a_resting_ball_is_silent)
{
    SoundRig *rig = sound_rig_open(table);
    hear_alone(rig, event_at(EVENT_IMPACT, "metal", 20, 240));
    assert_between(tape_peak(rig), -200, SILENT);
    double last = SILENT;
    for (int speed = 100; speed <= 2700; speed *= 3) {
        hear_alone(rig, event_at(EVENT_IMPACT, "metal", (float)speed, 240));
        assert_between(tape_speaker_burst(rig), last + 4, 0);
        last = tape_speaker_burst(rig);
    }
    sound_rig_close(rig);
}

static double leaning_right(const SoundRig *rig)
{
    return tape_level(rig, CHANNEL_RIGHT, 0, 0.2) - tape_level(rig, CHANNEL_LEFT, 0, 0.2);
}

TEST(a_sound_comes_from_its_side_of_the_table)
{
    SoundRig *rig = sound_rig_open(table);
    hear_alone(rig, event_at(EVENT_HIT, "bumper", 900, 20));
    assert_between(leaning_right(rig), -9, -5);
    hear_alone(rig, event_at(EVENT_HIT, "bumper", 900, table->mirror_x));
    assert_near(leaning_right(rig), 0, 0.1);
    hear_alone(rig, event_at(EVENT_HIT, "bumper", 900, 490));
    assert_between(leaning_right(rig), 5, 9);
    sound_rig_close(rig);
}

static const char *sound_of(Event event) { return cue_for_event(table, &event).sound->name; }

TEST(kind_material_and_worth_choose_the_sound)
{
    assert_string_equal(sound_of(event_at(EVENT_IMPACT, "rubber", 900, 0)), "hit_rubber");
    assert_string_equal(sound_of(event_at(EVENT_IMPACT, "metal", 900, 0)), "hit_metal");
    assert_string_equal(sound_of(event_at(EVENT_HIT, "bumper", 900, 0)), "bumper");
    assert_string_equal(sound_of((Event){EVENT_IMPACT, NONE, 0, 900}), "hit_ball");
    assert_string_equal(sound_of((Event){EVENT_POINTS, NONE, NONE, 999}), "score_small");
    assert_string_equal(sound_of((Event){EVENT_POINTS, NONE, NONE, 10000}), "score_large");
    assert_string_equal(sound_of((Event){EVENT_MATCH, NONE, NONE, 1}), "knocker");
}

TEST(game_flow_tilt_and_menus_are_heard)
{
    SoundRig *rig = sound_rig_open(table);
    for (int type = EVENT_NUDGE; type < EVENT_TYPE_COUNT; type++) {
        bool is_silent = type == EVENT_RULE_FAULT || type == EVENT_MOOD || type == EVENT_TOY;
        if (type != EVENT_SOUND && !is_silent) {
            hear_alone(rig, (Event){(EventType)type, NONE, NONE, 1});
            assert_between(tape_speaker_burst(rig), -32, -10);
        }
    }
    sound_rig_close(rig);
}

TEST(the_table_list_has_sounds_without_a_table)
{
    SoundRig *rig = sound_rig_open(NULL);
    for (int type = EVENT_MENU_MOVE; type <= EVENT_MENU_BACK; type++) {
        hear_alone(rig, (Event){(EventType)type, NONE, NONE, 1});
        assert_between(tape_speaker_burst(rig), -26, -14);
    }
    sound_rig_close(rig);
}

static void roll(SoundRig *rig, int layer, float speed)
{
    sound_rig_clear(rig);
    rig->machine.physics.balls[0] = (Ball){
        .at = {240, 400}, .velocity = {0, speed}, .status = BALL_FREE, .layer = (int16_t)layer};
    sound_rig_run(rig, FRAMES_PER_SECOND / 2);
}

/* Roughness for a given level rises with pitch. */
static double brightness(const SoundRig *rig)
{
    return 20 * log10(tape_roughness(rig, 0.2, 0.5)) - tape_level(rig, CHANNEL_MONO, 0.2, 0.5);
}

TEST(a_ball_rolls_louder_with_speed_and_brighter_on_ramps)
{
    SoundRig *rig = sound_rig_open(table);
    roll(rig, NONE, 0);
    assert_between(tape_peak(rig), -200, SILENT);
    roll(rig, NONE, 300);
    double slow = tape_speaker_level(rig);
    roll(rig, NONE, 1500);
    assert_between(tape_speaker_level(rig), slow + 8, -30);
    assert_between(tape_speaker_level(rig), -40, -30);
    double floor = brightness(rig);
    roll(rig, table_element(table, "ramp"), 1500);
    double ramp = brightness(rig);
    assert_between(ramp - floor, 4, 40);
    roll(rig, table_element(table, "wire"), 1500);
    assert_between(brightness(rig) - ramp, 4, 40);
    rig->mode = AUDIO_PAUSED;
    sound_rig_run(rig, FRAMES_PER_SECOND / 2);
    assert_between(tape_level(rig, CHANNEL_MONO, 0.8, 1), -200, SILENT);
    sound_rig_close(rig);
}

/* Eight fast balls, with 120 hard hits, 15 flips and 5 awards a second. */
static void add_storm(SoundRig *rig, Random *random)
{
    static const char *const awards[] = {"jackpot", "super_jackpot", "lock", "multiball", "award"};
    for (int i = 0; i < MAX_BALLS; i++) {
        rig->machine.physics.balls[i] =
            (Ball){.at = {240, 400}, .velocity = {0, 3000}, .status = BALL_FREE, .layer = NONE};
    }
    float x = random_between(random, 0, 514);
    events_add(&rig->events, event_at(EVENT_IMPACT, x < 257 ? "rubber" : "metal", 3000, x));
    events_add(&rig->events, event_at(EVENT_HIT, "bumper", 3000, 514 - x));
    if (random_below(random, 4) == 0) {
        events_add(&rig->events, event_at(EVENT_FLIP, "metal", 0, 240));
    }
    if (random_below(random, 12) == 0) {
        sound_rig_ask(rig, awards[random_below(random, COUNT_OF(awards))]);
    }
}

static void storm_frame(SoundRig *rig, Random *random, bool mixed)
{
    add_storm(rig, random);
    AudioInputs inputs = {.tune = 0, .balls = rig->machine.physics.balls};
    audio_perform(&rig->audio, table, inputs, &rig->events);
    rig->events.count = 0;
    if (mixed) {
        sound_rig_record(rig);
    }
}

TEST(a_multiball_storm_does_not_clip)
{
    SoundRig *rig = sound_rig_open(table);
    Random random = random_seeded(1);
    for (int i = 0; i < 15 * FRAMES_PER_SECOND; i++) {
        storm_frame(rig, &random, true);
    }
    int bent = 0;
    for (int i = 0; i < 2 * rig->length; i++) {
        bent += (float)abs(rig->tape[i]) > OUTPUT_KNEE;
    }
    print_message("the storm peaks at %.1f dBFS, with %d samples past the knee\n", tape_peak(rig),
                  bent);
    assert_between(tape_peak(rig), -8, -1.2);
    assert_between(bent, 0, rig->length / 1e4);
    sound_rig_close(rig);
}

static size_t save(AudioState *audio, uint8_t bytes[STATE_BUDGET])
{
    Archive archive = archive_saving(bytes, STATE_BUDGET);
    archive_begin(&archive, "TEST");
    audio_sync(&archive, audio, table);
    archive_end(&archive);
    assert_false(archive.failed);
    return archive.at;
}

static bool load(AudioState *audio, const uint8_t *bytes, size_t size)
{
    Archive archive = archive_loading(bytes, size);
    audio_reset(audio);
    archive_begin(&archive, "TEST");
    audio_sync(&archive, audio, table);
    archive_end(&archive);
    return !archive.failed;
}

TEST(skipping_frames_and_moving_the_state_change_no_sample)
{
    SoundRig *steady = sound_rig_open(table);
    SoundRig *moved = sound_rig_open(table);
    Random randoms[2] = {random_seeded(2), random_seeded(2)};
    for (int frame = 0; frame < 300; frame++) {
        uint8_t bytes[STATE_BUDGET];
        require(load(&moved->audio, bytes, save(&moved->audio, bytes)));
        steady->length = moved->length = 0;
        storm_frame(steady, &randoms[0], true);
        storm_frame(moved, &randoms[1], frame % 3 == 0);
        assert_memory_equal(steady->tape, moved->tape, 2 * sizeof(int16_t) * (size_t)moved->length);
    }
    sound_rig_close(steady);
    sound_rig_close(moved);
}

TEST(a_damaged_state_is_refused_or_safe_to_play)
{
    SoundRig *rig = sound_rig_open(table);
    Random random = random_seeded(3);
    for (int frame = 0; frame < 40; frame++) {
        storm_frame(rig, &random, false);
    }
    uint8_t sound[STATE_BUDGET];
    size_t size = save(&rig->audio, sound);
    int refused = 0;
    for (size_t at = 0; at < size; at++) {
        uint8_t bytes[STATE_BUDGET];
        memcpy(bytes, sound, size);
        bytes[at] = (uint8_t)random_next(&random);
        if (load(&rig->audio, bytes, size)) {
            rig->length = 0;
            storm_frame(rig, &random, true);
            assert_true(load(&rig->audio, bytes, save(&rig->audio, bytes)));
        } else {
            refused++;
        }
    }
    assert_between(refused / (double)size, 0.25, 0.75);
    sound_rig_close(rig);
}

TEST(music_and_effects_have_separate_volumes)
{
    SoundRig *rig = sound_rig_open(table);
    sound_rig_play_tune(rig, 0, 30);
    double full = tape_speaker_level(rig);
    sound_rig_clear(rig);
    rig->options = (OutlaneViewOptions){.music_volume = 50, .effects_volume = 0};
    sound_rig_ask(rig, "chime_low");
    sound_rig_play_tune(rig, 0, 30);
    assert_near(tape_speaker_level(rig) - full, -12, 0.1);
    sound_rig_clear(rig);
    rig->options = (OutlaneViewOptions){.music_volume = 0, .effects_volume = 100};
    sound_rig_play_tune(rig, 0, 30);
    assert_between(tape_peak(rig), -200, SILENT);
    sound_rig_close(rig);
}

static int felt(RumbleState *rumble, const Event *event, int motor)
{
    static Events events;
    events.count = 0;
    if (event) {
        events_add(&events, *event);
    }
    uint16_t levels[2];
    rumble_step(rumble, table, &events, NULL);
    rumble_levels(rumble, 100, levels);
    return levels[motor];
}

TEST(flips_bumpers_hard_hits_and_nudges_rumble_and_then_stop)
{
    const Event events[] = {event_at(EVENT_FLIP, "metal", 0, 0),
                            event_at(EVENT_HIT, "bumper", 0, 0),
                            event_at(EVENT_IMPACT, "metal", 2000, 0),
                            {EVENT_NUDGE, NONE, NONE, 1}};
    for (int i = 0; i < COUNT_OF(events); i++) {
        RumbleState rumble = {0};
        assert_between(felt(&rumble, &events[i], 1), 0.4 * 65535, 65535);
        int frames = 1;
        while (felt(&rumble, NULL, 1) > 0 || rumble.strong > 0) {
            frames++;
        }
        assert_between(frames, 3, 8);
    }
    RumbleState rumble = {0};
    Event tap = event_at(EVENT_IMPACT, "metal", 400, 0);
    assert_int_equal(felt(&rumble, &tap, 1), 0);
}

TEST(a_light_pulse_adds_to_a_heavy_one)
{
    Event flip = event_at(EVENT_FLIP, "metal", 0, 0);
    RumbleState alone = {0};
    felt(&alone, &(Event){EVENT_NUDGE, NONE, NONE, 1}, 0);
    RumbleState joined = alone;
    int fading = felt(&alone, NULL, 0);
    assert_between(felt(&joined, &flip, 0), fading + 1, 65535);
}

TEST(rumble_strength_scales_from_nothing_but_stays_where_pads_respond)
{
    RumbleState rumble = {40000, 40000};
    uint16_t levels[3][2];
    rumble_levels(&rumble, 0, levels[0]);
    rumble_levels(&rumble, 25, levels[1]);
    rumble_levels(&rumble, 100, levels[2]);
    assert_int_equal(levels[0][0] + levels[0][1], 0);
    assert_between(levels[1][0], 0.3 * 65535, 0.6 * levels[2][0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impacts_grow_with_speed_and_a_resting_ball_is_silent),
        cmocka_unit_test(a_sound_comes_from_its_side_of_the_table),
        cmocka_unit_test(kind_material_and_worth_choose_the_sound),
        cmocka_unit_test(game_flow_tilt_and_menus_are_heard),
        cmocka_unit_test(the_table_list_has_sounds_without_a_table),
        cmocka_unit_test(a_ball_rolls_louder_with_speed_and_brighter_on_ramps),
        cmocka_unit_test(a_multiball_storm_does_not_clip),
        cmocka_unit_test(skipping_frames_and_moving_the_state_change_no_sample),
        cmocka_unit_test(a_damaged_state_is_refused_or_safe_to_play),
        cmocka_unit_test(music_and_effects_have_separate_volumes),
        cmocka_unit_test(flips_bumpers_hard_hits_and_nudges_rumble_and_then_stop),
        cmocka_unit_test(a_light_pulse_adds_to_a_heavy_one),
        cmocka_unit_test(rumble_strength_scales_from_nothing_but_stays_where_pads_respond),
    };
    return cmocka_run_group_tests(tests, load_table, free_table);
}

/* What the synthesiser makes of a table's notes: pitch, purity, timing and freedom from clicks. */

#include "audio/oscillator.h"
#include "base/text.h"
#include "support/check.h"
#include "support/listening.h"
#include "support/oscillator_trials.h"

#define PURE "`pure`: {`glide`: 0.2, `layers`: {`sustain`: 1, `attack`: 0.01, `release`: 0.1}}"

static double hz_of_key(double key) { return 440 * pow(2, (key - 69) / 12); }
static double cents_between(double hz, double expected) { return 1200 * log2(hz / expected); }

/* Records one second of a sound whose instrument is written out. */
static SoundRig *record_note(const char *instrument, const char *notes)
{
    char section[600];
    text_format(
        section, sizeof section,
        "{`instruments`: {`it`: %s}, `sounds`: {`it`: {`instrument`: `it`, `notes`: `%s`}}}",
        instrument, notes);
    SoundRig *rig = sound_rig_with_sound(section);
    sound_rig_ask(rig, "it");
    sound_rig_run(rig, FRAMES_PER_SECOND);
    return rig;
}

TEST(every_octave_is_in_tune_within_a_tenth_of_a_cent)
{
    static const struct {
        const char *notes;
        int key;
    } cases[] = {{"A1:9", 33}, {"Eb3:9", 51}, {"A4:9", 69}, {"C#6:9", 85}, {"B7:9", 107}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SoundRig *rig = record_note("{`layers`: {`sustain`: 1}}", cases[i].notes);
        assert_near(cents_between(tape_pitch(rig, 0.1, 0.7), hz_of_key(cases[i].key)), 0, 0.1);
        sound_rig_close(rig);
    }
}

TEST(a_slide_starts_at_one_note_and_arrives_at_the_other)
{
    SoundRig *rig = record_note("{`glide`: 0.4, `layers`: {`sustain`: 1}}", "A4>A5:9");
    assert_near(tape_pitch(rig, 0.002, 0.02), 452, 5);
    assert_near(tape_pitch(rig, 0.19, 0.21), 660, 5);
    assert_near(tape_pitch(rig, 0.45, 0.7), 880, 0.1);
    sound_rig_close(rig);
}

TEST(vibrato_reaches_its_depth_either_side_of_the_note)
{
    SoundRig *rig = record_note(
        "{`vibrato`: 50, `vibrato_rate`: 2, `vibrato_delay`: 0.01, `layers`: {`sustain`: 1}}",
        "A5:9");
    assert_near(cents_between(tape_pitch(rig, 0.49, 0.51), 880), 50, 2);
    assert_near(cents_between(tape_pitch(rig, 0.24, 0.26), 880), -50, 2);
    sound_rig_close(rig);
}

TEST(a_drum_bends_down_to_its_own_frequency)
{
    SoundRig *rig = record_note(
        "{`layers`: {`hz`: 1000, `bend`: 12, `bend_time`: 0.03, `sustain`: 1}}", "it:9");
    assert_near(tape_pitch(rig, 0.027, 0.033), 1500, 20);
    assert_near(tape_pitch(rig, 0.5, 0.7), 1000, 0.2);
    sound_rig_close(rig);
}

TEST(harmonics_above_the_limit_do_not_fold_back)
{
    static const char *const instruments[] = {
        "{`layers`: {`wave`: `saw`, `sustain`: 1}}",
        "{`layers`: {`wave`: `pulse`, `width`: 0.125, `sustain`: 1}}",
        "{`layers`: {`wave`: `fm`, `modulator`: 3, `depth`: 5, `sustain`: 1}}",
    };
    static const char *const notes[] = {"C#6:9", "C#7:9"};
    for (int i = 0; i < COUNT_OF(instruments) * COUNT_OF(notes); i++) {
        SoundRig *rig = record_note(instruments[i / 2], notes[i % 2]);
        double hz = hz_of_key(85 + 12 * (i % 2));
        double whole = tape_level(rig, CHANNEL_MONO, 0.4, 0.6);
        assert_between(tape_tone(rig, 2 * hz, 0.4, 0.6) - whole, -20, 0);
        for (int n = (int)(AUDIO_RATE / 2.0 / hz) + 1; n * hz < AUDIO_RATE - 100; n++) {
            assert_between(tape_tone(rig, AUDIO_RATE - n * hz, 0.4, 0.6) - whole, -200, -70);
        }
        sound_rig_close(rig);
    }
}

TEST(a_partial_too_high_to_play_is_left_out)
{
    SoundRig *rig = record_note("{`layers`: {`ratio`: 20, `sustain`: 1}}", "C7:9");
    assert_between(tape_peak(rig), -200, -100);
    sound_rig_close(rig);
}

TEST(noise_gathers_round_its_frequency)
{
    SoundRig *rig = record_note(
        "{`layers`: {`wave`: `noise`, `hz`: 2000, `resonance`: 8, `sustain`: 1}}", "it:9");
    double excess = 0;
    for (int i = 0; i < 10; i++) {
        excess += tape_tone(rig, 1950 + 10 * i, 0.1, 0.7) / 10;
        excess -= tape_tone(rig, 7950 + 10 * i, 0.1, 0.7) / 10;
    }
    assert_between(excess, 25, 60);
    sound_rig_close(rig);
}

/* The second difference of a sine, of the corners of a 10 ms attack, and of rounding to 16 bits.
   Cutting a note off would give up to 300 times as much. */
static double smooth_limit(const SoundRig *rig, double hz)
{
    double turn = 2 * 3.14159265 * hz / AUDIO_RATE;
    return pow(10, tape_peak(rig) / 20) * (turn * turn + 100.0 / AUDIO_RATE) + 4.0 / 32768;
}

TEST(notes_start_slide_and_end_without_a_click)
{
    SoundRig *rig =
        record_note("{`vibrato`: 30, `layers`: {`attack`: 0.01, `sustain`: 0.5, `release`: 0.08}}",
                    "A3:1.3 C4>A3:2.1 . E3");
    assert_between(tape_peak(rig), -14, -6);
    assert_between(tape_roughness(rig, 0, 1), 0, smooth_limit(rig, 262));
    assert_between(tape_level(rig, CHANNEL_MONO, 0.7, 1), -200, -100);
    sound_rig_close(rig);
}

static SoundRig *open_with_drones(void)
{
    return sound_rig_with_sound(
        "{`music_level`: 12, `instruments`: {" PURE "}, `tunes`: {"
        "`main`: {`parts`: {`name`: `a`, `instrument`: `pure`, `gate`: 1}, `order`: `x y`,"
        "         `phrases`: {`x`: {`a`: `A3:8`}, `y`: {`a`: `E4:8`}}},"
        "`mode`: {`parts`: {`name`: `a`, `instrument`: `pure`}, `order`: `x`,"
        "         `phrases`: {`x`: {`a`: `C4:8`}}}},"
        "`sounds`: {`hush`: `.:6`, `still`: {`notes`: `.:6`, `duck`: false}}}");
}

TEST(music_changes_ducks_and_pauses_without_a_click)
{
    SoundRig *rig = open_with_drones();
    sound_rig_play_tune(rig, sound_rig_tune(rig, "main"), 31);
    sound_rig_play_tune(rig, sound_rig_tune(rig, "mode"), 29);
    assert_near(tape_pitch(rig, 0.6, 1), hz_of_key(60), 0.1);
    sound_rig_ask(rig, "hush");
    sound_rig_play_tune(rig, sound_rig_tune(rig, "mode"), 50);
    rig->mode = AUDIO_PAUSED;
    sound_rig_play_tune(rig, sound_rig_tune(rig, "mode"), 10);
    assert_between(tape_roughness(rig, 0, 2), 0, smooth_limit(rig, 262));
    assert_between(tape_level(rig, CHANNEL_MONO, 1.9, 2), -200, -100);
    sound_rig_close(rig);
}

TEST(music_dips_under_an_award_and_comes_back)
{
    SoundRig *rig = open_with_drones();
    int tune = sound_rig_tune(rig, "main");
    sound_rig_ask(rig, "still");
    sound_rig_play_tune(rig, tune, 20);
    sound_rig_ask(rig, "hush");
    sound_rig_play_tune(rig, tune, 100);
    double before = tape_level(rig, CHANNEL_MONO, 0.1, 0.3);
    assert_near(tape_level(rig, CHANNEL_MONO, 0.5, 0.9) - before, -9, 1);
    assert_near(tape_level(rig, CHANNEL_MONO, 1.8, 2) - before, 0, 0.3);
    sound_rig_close(rig);
}

TEST(a_tune_loops_on_time_and_resumes_at_the_phrase_where_it_was_left)
{
    SoundRig *rig = open_with_drones();
    int tune = sound_rig_tune(rig, "main");
    sound_rig_play_tune(rig, tune, 11 * FRAMES_PER_SECOND);
    assert_near(tape_pitch(rig, 7.8, 7.99), hz_of_key(64), 0.1);
    assert_near(tape_pitch(rig, 8.11, 8.3), hz_of_key(57), 0.1);
    sound_rig_play_tune(rig, sound_rig_tune(rig, "mode"), FRAMES_PER_SECOND);
    sound_rig_play_tune(rig, tune, 2 * FRAMES_PER_SECOND);
    assert_near(tape_pitch(rig, 12.1, 13.9), hz_of_key(64), 0.1);

    events_signal(&rig->events, EVENT_GAME_START, 0);
    rig->options.effects_volume = 0;
    sound_rig_play_tune(rig, tune, FRAMES_PER_SECOND);
    assert_near(tape_pitch(rig, 14.2, 15), hz_of_key(57), 0.1);
    sound_rig_close(rig);
}

TEST(an_echo_comes_late_and_softer_from_the_other_side)
{
    SoundRig *rig = sound_rig_with_sound(
        "{`instruments`: {" PURE "}, `sounds`: {`it`: {`tempo`: 120, `echo_beats`: 1, `parts`:"
        "{`instrument`: `pure`, `notes`: `A5`, `pan`: 1, `echo`: 0.5}}}}");
    sound_rig_ask(rig, "it");
    sound_rig_run(rig, FRAMES_PER_SECOND);
    double direct = tape_level(rig, CHANNEL_RIGHT, 0.05, 0.2);
    assert_between(tape_level(rig, CHANNEL_LEFT, 0, 0.5), -200, -100);
    assert_near(tape_level(rig, CHANNEL_LEFT, 0.55, 0.7) - direct, -6, 0.2);
    sound_rig_close(rig);
}

TEST(stealing_voices_makes_no_click)
{
    SoundRig *rig = sound_rig_with_sound(
        "{`instruments`: {`long`: {`layers`: {`attack`: 0.01, `decay`: 10}}}, `sounds`: {`it`:"
        "{`instrument`: `long`, `level`: -20, `notes`: `A3+C4+E3`}}}");
    for (int i = 0; i < 30; i++) {
        sound_rig_ask(rig, "it");
        sound_rig_run(rig, 4);
    }
    assert_between(rig->audio.voices.count, 20, 30);
    assert_between(tape_roughness(rig, 0, 2), 0, smooth_limit(rig, 262));
    sound_rig_close(rig);
}

TEST(vector_mixing_equals_plain_c) { assert_int_equal(oscillator_disagreements(2000), 0); }

TEST(output_is_linear_to_the_knee_and_never_passes_the_ceiling)
{
    const float left[4] = {1000, -OUTPUT_KNEE, OUTPUT_CEILING, 1e9f};
    const float right[4] = {-1, 0, -OUTPUT_CEILING, -1e9f};
    int16_t out[8];
    oscillator_output(left, right, 4, out);
    const int16_t expected[8] = {1000, -1, -23000, 0, 27500, -27500, 29000, -29000};
    assert_memory_equal(out, expected, sizeof out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_octave_is_in_tune_within_a_tenth_of_a_cent),
        cmocka_unit_test(a_slide_starts_at_one_note_and_arrives_at_the_other),
        cmocka_unit_test(vibrato_reaches_its_depth_either_side_of_the_note),
        cmocka_unit_test(a_drum_bends_down_to_its_own_frequency),
        cmocka_unit_test(harmonics_above_the_limit_do_not_fold_back),
        cmocka_unit_test(a_partial_too_high_to_play_is_left_out),
        cmocka_unit_test(noise_gathers_round_its_frequency),
        cmocka_unit_test(notes_start_slide_and_end_without_a_click),
        cmocka_unit_test(music_changes_ducks_and_pauses_without_a_click),
        cmocka_unit_test(music_dips_under_an_award_and_comes_back),
        cmocka_unit_test(a_tune_loops_on_time_and_resumes_at_the_phrase_where_it_was_left),
        cmocka_unit_test(an_echo_comes_late_and_softer_from_the_other_side),
        cmocka_unit_test(stealing_voices_makes_no_click),
        cmocka_unit_test(vector_mixing_equals_plain_c),
        cmocka_unit_test(output_is_linear_to_the_knee_and_never_passes_the_ceiling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

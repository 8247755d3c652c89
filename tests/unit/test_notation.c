/* Written music: what each word means, and what an author is told about a mistake. */
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/listening.h"

#define SECTION_SIZE 800
/* At 120 beats a minute and two steps to a beat. */
#define STEP (AUDIO_RATE / 4)

static const char *tune_section(char out[SECTION_SIZE], const char *phrase, const char *rest)
{
    text_format(out, SECTION_SIZE,
                "{`tunes`: {`main`: {`parts`: [{`name`: `lead`, `instrument`: `keys`, `gate`: 1},"
                "{`name`: `bass`, `instrument`: `bass`, `lowest`: `E2`}],\n"
                "`phrases`: {`verse`: {%s}},\n%s}}}",
                phrase, rest);
    return out;
}

static SoundRig *open_tune(const char *phrase, const char *rest)
{
    char section[SECTION_SIZE];
    return sound_rig_with_sound(tune_section(section, phrase, rest));
}

static const Piece *tune_of(const SoundRig *rig) { return &rig->table->sound->tunes.items[0]; }

static void assert_keys(const SoundRig *rig, int part, const char *expected)
{
    char keys[200] = "";
    for (int i = 0; i < tune_of(rig)->parts.items[part].notes.count; i++) {
        text_append(keys, sizeof keys, "%s%d", i ? " " : "",
                    tune_of(rig)->parts.items[part].notes.items[i].key);
    }
    assert_string_equal(keys, expected);
}

TEST(lengths_ties_rests_and_accents_place_each_note)
{
    SoundRig *rig =
        open_tune("`lead`: [`C4:2 . F#4! -`, `Bb4?:1/2 .:0.5 C5>D5+G5?:2 |`]", "`order`: `verse`");
    const Note expected[] = {
        {0, 2 * STEP, 0, 60, 60, 0},         {3 * STEP, 2 * STEP, 0, 66, 66, 3},
        {5 * STEP, STEP / 2, 0, 70, 70, -7}, {6 * STEP, 2 * STEP, 0, 74, 72, 0},
        {6 * STEP, 2 * STEP, 0, 79, 79, -7},
    };
    const Part *lead = &tune_of(rig)->parts.items[0];
    require(lead->notes.count == COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        Note note = lead->notes.items[i];
        assert_string_equal(rig->table->sound->instruments.items[note.instrument].name, "keys");
        note.instrument = 0;
        assert_memory_equal(&note, &expected[i], sizeof note);
    }
    sound_rig_close(rig);
}

TEST(degrees_and_stars_follow_the_chords_and_short_lines_repeat)
{
    SoundRig *rig = open_tune("`chords`: `Am | D7`, `lead`: `*:8`, `bass`: `1:2 3:2 b7:2 12:2`",
                              "`order`: `verse`");
    assert_keys(rig, 0, "69 60 64 62 66 69 60");
    assert_keys(rig, 1, "45 48 55 64 50 54 60 69");
    sound_rig_close(rig);
}

TEST(transposing_moves_notes_and_roots_but_not_drums)
{
    SoundRig *rig = open_tune("`chords`: `D`, `lead`: `D5:4 snare:4`, `bass`: `1:8`",
                              "`intro`: `verse`, `order`: `verse+3 verse-1`");
    assert_keys(rig, 0, "74 72 77 72 73 72");
    assert_keys(rig, 1, "50 41 49");
    assert_int_equal(tune_of(rig)->loop_start, 8 * STEP);
    assert_int_equal(tune_of(rig)->length, 24 * STEP);
    sound_rig_close(rig);
}

TEST(swing_delays_the_second_half_of_each_beat)
{
    SoundRig *rig = open_tune("`lead`: `C5 D5 E5:6`", "`swing`: 0.75, `order`: `verse`");
    assert_int_equal(tune_of(rig)->parts.items[0].notes.items[1].start, 3 * STEP / 2);
    assert_int_equal(tune_of(rig)->parts.items[0].notes.items[2].start, 2 * STEP);
    sound_rig_close(rig);
}

static void assert_says(OutlaneDiagnostic error, const char *words)
{
    if (!strstr(error.message, words)) {
        check_fail("\"%s\" does not say \"%s\"", error.message, words);
    }
}

TEST(a_mistake_in_a_tune_is_explained)
{
    static const char *const cases[][3] = {
        {"`lead`: `C5:7 | C5`", "verse", "whole bars of 4 beats before this bar line, not 3.5"},
        {"`lead`: `C5:7`", "verse", "fill whole bars"},
        {"`lead`: `C5:8`, `bass`: `C3:3`", "verse", "fits evenly into the 4 beats"},
        {"`lead`: `H5:8`", "verse", "not \"H5\""},
        {"`lead`: `5:8`", "verse", "degree of the phrase's \"chords\""},
        {"`lead`: `C5:0`", "verse", "a length such as"},
        {"`lead`: `C5:1/0`", "verse", "a length such as"},
        {"`lead`: `B9:8`", "verse", "no higher than G9"},
        {"`lead`: `snore:8`", "verse", "did you mean \"snare\""},
        {"`lead`: 5", "verse", "expected text"},
        {"`lead`: []", "verse", "expected text"},
        {"`leed`: `C5:8`", "verse", "did you mean \"lead\""},
        {"`chords`: `Cmajor`", "verse", "expected a chord"},
        {"`chords`: `C`", "verze", "did you mean \"verse\""},
        {"`chords`: `C`", "verse+99", "up to 24 semitones"},
        {"`chords`: `C`", "", "name of a phrase"},
        {"", "verse", "fill whole bars"},
        {"`chords`: `C:256 C:256 C:256 C:256 C:4`", "verse", "at most 1024 beats"},
        {"`chords`: `C:256 C:256 C:256`", "verse verse", "at most 600 seconds"},
        {"`chords`: `C:256`, `lead`: `C5:0.1`", "verse", "at most 4096 notes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char section[SECTION_SIZE];
        char order[60];
        text_format(order, sizeof order, "`order`: `%s`", cases[i][1]);
        assert_says(sound_error(tune_section(section, cases[i][0], order)), cases[i][2]);
    }
}

TEST(an_error_points_at_the_word)
{
    OutlaneDiagnostic error = sound_error("{`sounds`: {`it`: `kick  snore`}}");
    assert_int_equal(error.line, 2);
    assert_int_equal(error.column, 26);
}

TEST(a_mistake_in_a_sound_or_instrument_is_explained)
{
    assert_says(sound_error("{`sounds`: {`it`: `C5`}}"), "an \"instrument\"");
    assert_says(sound_error("{`sounds`: {`it`: {`level`: 1}}}"), "either \"notes\" or \"parts\"");
    assert_says(sound_error("{`sounds`: {`it`: {`parts`: {`pan`: 1}}}}"), "in every part");
    assert_says(sound_error("{`sounds`: {`it`: {`notes`: `C5`, `instrument`: `chyme`}}}"),
                "did you mean \"chime\"");
    assert_says(sound_error("{`instruments`: {`it`: {`layers`: {`wave`: `organ`}}}}"),
                "\"harmonics\"");
}

static OutlaneDiagnostic error_of_many(int instruments, const char *layer)
{
    static char section[20000];
    text_copy(section, sizeof section, "{`instruments`: {");
    for (int i = 0; i < instruments; i++) {
        text_append(section, sizeof section, "%s`i%d`: {`layers`: [%s, %s, %s, %s]}", i ? "," : "",
                    i, layer, layer, layer, layer);
    }
    text_append(section, sizeof section, "}}");
    return sound_error(section);
}

TEST(what_would_be_slow_to_bake_or_read_is_refused)
{
    assert_says(error_of_many(48, "{`wave`: `saw`}"), "fewer layers that are not sines");
    assert_says(error_of_many(6, "{`wave`: `noise`, `sustain`: 1}"), "sustained noise");
    char section[SECTION_SIZE];
    char phrase[300];
    text_format(phrase, sizeof phrase, "`chords`: `C:256`, `lead`: `.:0.1%200s`", "");
    assert_says(sound_error(tune_section(section, phrase, "`order`: `verse`")), "characters");
}

TEST(a_table_can_replace_or_silence_a_built_in_sound)
{
    SoundRig *rig = sound_rig_with_sound("{`instruments`: {`coil`: {`layers`: {`hz`: 1000}}},"
                                         "`sounds`: {`flipper`: `coil`, `eject`: ``}}");
    events_signal(&rig->events, EVENT_EJECT, 0);
    sound_rig_run(rig, 6);
    assert_between(tape_peak(rig), -200, -100);
    events_signal(&rig->events, EVENT_FLIP, 0);
    sound_rig_run(rig, 12);
    assert_near(tape_pitch(rig, 0.11, 0.2), 1000, 0.5);
    sound_rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_ties_rests_and_accents_place_each_note),
        cmocka_unit_test(degrees_and_stars_follow_the_chords_and_short_lines_repeat),
        cmocka_unit_test(transposing_moves_notes_and_roots_but_not_drums),
        cmocka_unit_test(swing_delays_the_second_half_of_each_beat),
        cmocka_unit_test(a_mistake_in_a_tune_is_explained),
        cmocka_unit_test(an_error_points_at_the_word),
        cmocka_unit_test(a_mistake_in_a_sound_or_instrument_is_explained),
        cmocka_unit_test(what_would_be_slow_to_bake_or_read_is_refused),
        cmocka_unit_test(a_table_can_replace_or_silence_a_built_in_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

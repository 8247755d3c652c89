/* Recordings as they are played: sounds, looping music and its layers. */
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/check.h"
#include "support/listening.h"
#include "support/media_files.h"
#include "support/tables.h"

#define SECOND 60
#define BARE "{`format`: 2, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}]}"
#define HALF_SCALE_SINE (-9.03)

static char *with_members(const char *text, const char *members)
{
    const char *at = strstr(text, "\"recordings\"");
    size_t size = strlen(text) + strlen(members) + 2;
    char *whole = malloc(size);
    require(at && whole);
    text_format(whole, size, "%.*s%s,%s", (int)(at - text), text, members, at);
    return whole;
}

/* A table whose recordings are `a` and perhaps `b`, with more members in its sound section. */
static char *table_with(MediaFile a, MediaFile b, const char *members)
{
    char *text = media_embedded(BARE, a, (OutlaneMedia){.name = "a", .use = OUTLANE_AS_RECORDING});
    if (b.bytes) {
        char *both =
            media_embedded(text, b, (OutlaneMedia){.name = "b", .use = OUTLANE_AS_RECORDING});
        free(text);
        text = both;
    }
    char *whole = with_members(text, members);
    free(text);
    return whole;
}

static SoundRig *rig_with(MediaFile a, MediaFile b, const char *members)
{
    char *text = table_with(a, b, members);
    Table *table = table_from_text(text);
    SoundRig *rig = sound_rig_open(table);
    rig->own_table = table;
    free(text);
    return rig;
}

static MediaFile sine(int rate, double hz, int frames)
{
    return media_wav((WavForm){rate, 1, 16}, hz, frames);
}

/* The second difference of a sine at that level. A seam or a click would add to it. */
static double roughness_of(double hz, double amplitude)
{
    return amplitude * pow(2 * sin(3.14159265358979 * hz / AUDIO_RATE), 2);
}

TEST(a_sound_keeps_its_pitch_level_and_length_at_any_rate)
{
    static const int rates[] = {8000, 22050, 44100, 48000, 96000, 192000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        SoundRig *rig = rig_with(sine(rates[i], 1000, rates[i] / 4), (MediaFile){0},
                                 "`sounds`: {`s`: {`recording`: `a`}}");
        sound_rig_ask(rig, "s");
        sound_rig_play_tune(rig, NONE, SECOND / 2);
        assert_near(tape_pitch(rig, 0.02, 0.23), 1000, 0.5);
        assert_near(tape_level(rig, CHANNEL_RIGHT, 0.01, 0.24), HALF_SCALE_SINE, 0.2);
        assert_between(tape_level(rig, CHANNEL_MONO, 0.252, 0.5), -INFINITY, -90);
        assert_int_equal(rig->audio.clips.count, 0);
        sound_rig_close(rig);
    }
}

TEST(changing_the_rate_adds_no_audible_tone)
{
    SoundRig *rig =
        rig_with(sine(44100, 8000, 22050), (MediaFile){0}, "`sounds`: {`s`: {`recording`: `a`}}");
    sound_rig_ask(rig, "s");
    sound_rig_play_tune(rig, NONE, SECOND / 2);
    double tone = tape_tone(rig, 8000, 0.1, 0.4);
    assert_near(tone, HALF_SCALE_SINE, 0.5);
    assert_between(tape_tone(rig, 48000 - (44100 - 8000), 0.1, 0.4) - tone, -INFINITY, -45);
    assert_between(tape_tone(rig, 44100 + 8000 - 48000, 0.1, 0.4) - tone, -INFINITY, -45);
    sound_rig_close(rig);
}

TEST(a_callout_can_be_shifted_and_ducks_the_music_for_its_length)
{
    SoundRig *rig = rig_with(sine(8000, 500, 4000), media_file("tones.ogg"),
                             "`sounds`: {`s`: {`recording`: `a`, `shifts`: 12, `level`: -6}}, "
                             "`tunes`: {`main`: {`recording`: `b`, `level`: -10}}");
    sound_rig_ask(rig, "s");
    sound_rig_play_tune(rig, 0, 2 * SECOND);
    assert_near(tape_tone(rig, 1000, 0.02, 0.22), HALF_SCALE_SINE - 6, 0.5);
    assert_near(tape_tone(rig, 440, 0.2, 0.5) - tape_tone(rig, 440, 1.7, 2), -9, 0.5);
    sound_rig_close(rig);
}

/* 100 cycles in 11,050 frames: neither that nor the loop's start is a whole number of samples. */
TEST(music_loops_without_a_seam)
{
    const double hz = 100 * 44100.0 / 11050;
    static const char *const tunes[] = {
        "`tunes`: {`main`: {`recording`: `a`}}",
        "`tunes`: {`main`: {`recording`: `a`, `loop_from`: 0.250567}}"};
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        SoundRig *rig = rig_with(sine(44100, hz, 11050 * (i + 1)), (MediaFile){0}, tunes[i]);
        sound_rig_play_tune(rig, 0, 3 * SECOND);
        assert_near(tape_level(rig, CHANNEL_LEFT, 2, 3), HALF_SCALE_SINE, 0.1);
        assert_between(tape_roughness(rig, 0.01, 3), 0, 1.5 * roughness_of(hz, 0.5));
        sound_rig_close(rig);
    }
}

TEST(ogg_music_is_streamed_in_stereo_without_a_gap_or_an_allocation)
{
    SoundRig *rig =
        rig_with(media_file("tones.ogg"), (MediaFile){0}, "`tunes`: {`main`: {`recording`: `a`}}");
    size_t held = memory_held();
    memory_take_peak();
    sound_rig_play_tune(rig, 0, 3 * SECOND);
    assert_int_equal(memory_take_peak(), held);
    for (int i = 0; i < 60; i++) {
        assert_near(tape_level(rig, CHANNEL_LEFT, i * 0.05, (i + 1) * 0.05), -12, 0.3);
    }
    assert_near(tape_tone(rig, 660, 0.1, 2.9), tape_tone(rig, 440, 0.1, 2.9), 0.3);
    assert_near(tape_tone(rig, 440, 0.1, 2.9), -18, 0.3);
    sound_rig_close(rig);
}

static void play_parts(SoundRig *rig, unsigned muted_parts, AudioMode mode)
{
    for (int i = 0; i < SECOND / 2; i++) {
        AudioInputs inputs = {mode, 0, muted_parts};
        audio_perform(&rig->audio, rig->table, inputs, &rig->events);
        sound_rig_record(rig);
    }
}

TEST(recorded_layers_and_pauses_fade_in_and_out_in_time)
{
    SoundRig *rig = rig_with(
        sine(8000, 301, 8000), sine(16000, 203, 16000),
        "`tunes`: {`main`: {`level`: -6, `parts`: [{`recording`: `a`}, {`recording`: `b`}]}}");
    play_parts(rig, 2, AUDIO_PLAYING);
    play_parts(rig, 0, AUDIO_PLAYING);
    play_parts(rig, 0, AUDIO_PAUSED);
    play_parts(rig, 1, AUDIO_PLAYING);
    assert_between(tape_tone(rig, 203, 0.1, 0.5), -INFINITY, -70);
    assert_near(tape_tone(rig, 203, 0.6, 1), HALF_SCALE_SINE - 6, 0.3);
    assert_between(tape_level(rig, CHANNEL_MONO, 1.1, 1.5), -INFINITY, -90);
    assert_between(tape_tone(rig, 301, 1.6, 2), -INFINITY, -70);
    assert_between(tape_roughness(rig, 0.01, 2), 0, 3 * roughness_of(301, 0.25));
    /* The second part is where it would be if it had always played, less the pause. */
    for (int at = 80000; at < 80100; at++) {
        assert_near(rig->tape[2 * at], 8211 * sin(6.283185307 * 203 * (at - 24000) / AUDIO_RATE),
                    40);
    }
    sound_rig_close(rig);
}

TEST(mistakes_with_recordings_are_named)
{
    static const char *const cases[][2] = {
        {"`sounds`: {`s`: {`recording`: `aa`}}", "unknown recording"},
        {"`sounds`: {`s`: {`recording`: `a`, `notes`: `kick`}}", "no \"notes\""},
        {"`tunes`: {`t`: {`recording`: `a`, `loop_from`: 0.4}}", "a quarter of a second"},
        {"`tunes`: {`t`: {`recording`: `a`, `order`: `x`}}", "no \"order\""},
        {"`tunes`: {`t`: {`parts`: [{`recording`: `a`}, {`recording`: `b`}]}}", "as long as"},
        {"`tunes`: {`t`: {`parts`: [{`recording`: `a`}, {`notes`: `kick`}]}}", "or in none"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = table_with(sine(4000, 100, 2000), sine(4000, 100, 2100), cases[i][0]);
        assert_non_null(strstr(table_error(text).message, cases[i][1]));
        free(text);
    }
    assert_non_null(
        strstr(sound_error("{`recordings`: {`a`: {`ogg`: `T2dnUw==`}}}").message, "damaged"));
    assert_non_null(strstr(sound_error("{`recordings`: {`a`: {}}}").message, "either"));
}

TEST(the_manuals_examples_load)
{
    static const char *const names[] = {"jackpot", "thump", "theme", "drums_and_bass", "guitar"};
    char *text = with_quotes(BARE);
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *longer =
            media_embedded(text, sine(4000, 100, i == 2 ? 36000 : 1000),
                           (OutlaneMedia){.name = names[i], .use = OUTLANE_AS_RECORDING});
        free(text);
        text = longer;
    }
    size_t size;
    char *page = file_read("docs/media.md", &size);
    int examples = 0;
    for (char *at = page; (at = strstr(at, "```json\n")); examples++) {
        char *example = strchr(at, '\n');
        at = strstr(example, "```");
        *at++ = '\0';
        char *whole = with_members(text, example);
        table_free(table_from_text(whole));
        free(whole);
    }
    assert_int_equal(examples, 2);
    free(page);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_keeps_its_pitch_level_and_length_at_any_rate),
        cmocka_unit_test(changing_the_rate_adds_no_audible_tone),
        cmocka_unit_test(a_callout_can_be_shifted_and_ducks_the_music_for_its_length),
        cmocka_unit_test(music_loops_without_a_seam),
        cmocka_unit_test(ogg_music_is_streamed_in_stereo_without_a_gap_or_an_allocation),
        cmocka_unit_test(recorded_layers_and_pauses_fade_in_and_out_in_time),
        cmocka_unit_test(mistakes_with_recordings_are_named),
        cmocka_unit_test(the_manuals_examples_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

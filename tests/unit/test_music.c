/* How the rules choose the music: silence, which of a tune's parts are heard, and the beat. */
#include <string.h>

#include "game/beat.h"
#include "support/check.h"
#include "support/listening.h"
#include "support/refusal.h"

#define SECOND 60
#define LOW_HZ 440
#define MIDDLE_HZ 880
#define HIGH_HZ 1760
#define HEARD (-45)
#define UNHEARD (-70)

/* Each part is one pure tone, struck on every beat. */
#define BAND                                                                                       \
    "{`instruments`: {`tone`: {`layers`: {`wave`: `sine`, `sustain`: 1, `release`: 0.02}}},"       \
    " `tunes`: {`main`: {`parts`: ["                                                               \
    "  {`name`: `low`, `instrument`: `tone`, `notes`: `A4:2`},"                                    \
    "  {`name`: `middle`, `instrument`: `tone`, `notes`: `A5:2`, `muted`: true},"                  \
    "  {`name`: `High`, `instrument`: `tone`, `notes`: `A6:2`, `muted`: true}],"                   \
    "  `phrases`: {`a`: {`chords`: `A A`}}, `order`: `a`}}}"
#define TABLE(sound, rules)                                                                        \
    "{`format`: 2, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}], "               \
    "`sound`: " sound ", `rules`: " rules "}"

static SoundRig *rig_for(const char *json)
{
    Table *table = table_from_text(json);
    SoundRig *rig = sound_rig_open(table);
    rig->own_table = table;
    rig->options.effects_volume = 0;
    return rig;
}

static void run(SoundRig *rig, int frames)
{
    OutlanePlayOptions options = outlane_default_options().play;
    for (int i = 0; i < frames; i++) {
        machine_step(&rig->machine, rig->table, &options, (OutlanePad){0}, (OutlaneSensor){0},
                     MOTION_ALL, &rig->events);
        sound_rig_run(rig, 1);
    }
}

static void start(SoundRig *rig) { machine_start(&rig->machine, rig->table, 1, &rig->events); }

/* The tones in the next two seconds, once the last have died, as digits: 101 is low and high. */
static int heard_at(SoundRig *rig, int64_t score)
{
    static const int tones[] = {LOW_HZ, MIDDLE_HZ, HIGH_HZ};
    rig->machine.game.scores[0] = score;
    run(rig, 2 * SECOND);
    double end = (double)rig->length / AUDIO_RATE;
    int digits = 0;
    for (int i = 0; i < COUNT_OF(tones); i++) {
        double level = tape_tone(rig, tones[i], end - 0.4, end - 0.1);
        require(level > HEARD || level < UNHEARD);
        digits = 10 * digits + (level > HEARD);
    }
    return digits;
}

TEST(a_table_a_mode_or_a_rule_can_choose_silence)
{
    static const char *const tables[] = {
        TABLE(BAND, "{`music`: `silence`, `always`: {`while`: `score < 9`, `music`: `main`}}"),
        TABLE(BAND, "{`always`: {`while`: `score >= 9`, `music`: `Silence`}}"),
        TABLE(BAND, "{`always`: [{`on`: `ball_start`, `do`: `start hush`}, {`while`: `score < 9`, "
                    "`music`: `main`, `priority`: 50}], `modes`: {`hush`: {`music`: `silence`}}}"),
    };
    for (int i = 0; i < COUNT_OF(tables); i++) {
        SoundRig *rig = rig_for(tables[i]);
        start(rig);
        assert_int_equal(heard_at(rig, 0), 100);
        assert_int_equal(heard_at(rig, 9), 0);
        assert_int_equal(heard_at(rig, 0), 100);
        sound_rig_close(rig);
    }
}

TEST(a_tables_own_tune_called_silence_still_plays)
{
    SoundRig *rig =
        rig_for(TABLE("{`tunes`: {`silence`: {`parts`: {`instrument`: `organ`, `notes`: "
                      "`A4:8`}, `phrases`: {`a`: {}}, `order`: `a`}}}",
                      "{`attract_music`: `silence`}"));
    run(rig, SECOND);
    assert_between(tape_tone(rig, LOW_HZ, 0.5, 1), HEARD, 0);
    sound_rig_close(rig);
}

TEST(rules_choose_the_parts_that_are_heard)
{
    SoundRig *rig = rig_for(
        TABLE(BAND, "{`attract_music`: `main`, `always`: ["
                    "{`unmute`: [`middle`, `high`], `count`: `score`},"
                    "{`while`: `score == 3`, `mute`: [`low`, `middle`]},"
                    "{`while`: `score >= 4`, `mute`: [`low`, `middle`, `high`], `pick`: `score`, "
                    "`priority`: 1}]}"));
    assert_int_equal(heard_at(rig, 0), 111);
    start(rig);
    static const int expected[] = {100, 110, 111, 11, 101, 110};
    for (int score = 0; score < COUNT_OF(expected); score++) {
        assert_int_equal(heard_at(rig, score), expected[score]);
    }
    sound_rig_close(rig);
}

TEST(a_part_joins_exactly_as_if_it_had_always_played)
{
    SoundRig *rigs[2];
    for (int late = 0; late < 2; late++) {
        SoundRig *rig = rigs[late] =
            rig_for(TABLE(BAND, "{`always`: {`while`: `score`, `unmute`: `high`}}"));
        start(rig);
        run(rig, late ? 47 : 0);
        heard_at(rig, 1);
        run(rig, late ? 0 : 47);
    }
    int from = 2 * (3 * AUDIO_RATE / 2);
    assert_memory_not_equal(rigs[0]->tape, rigs[1]->tape, 2 * from);
    assert_memory_equal(rigs[0]->tape + from, rigs[1]->tape + from,
                        2 * (2 * rigs[0]->length - from));
    sound_rig_close(rigs[0]);
    sound_rig_close(rigs[1]);
}

#define CLICKS(tempo)                                                                              \
    "{`tempo`: " tempo ", `parts`: {`notes`: `block .:7`}, `phrases`: {`a`: {}}, `order`: `a a`}"

/* Each tune sounds only on the downbeat, and they take turns at odd moments. */
TEST(the_tune_keeps_the_games_beat_through_changes_silences_and_pauses)
{
    SoundRig *rig =
        rig_for(TABLE("{`tunes`: {`main`: " CLICKS("217.3") ", `fast`: " CLICKS("331") "}}",
                      "{`always`: [{`while`: `score % 3 == 1`, `music`: `fast`}, {`while`: `score "
                      "% 3 == 2`, `music`: `silence`},"
                      "{`on`: `beat`, `do`: `score 0`}]}"));
    start(rig);
    int downbeats = 0;
    for (int frame = 0; frame < 25 * SECOND; frame++) {
        rig->machine.game.scores[0] = frame / 173;
        rig->mode = AUDIO_PAUSED;
        sound_rig_run(rig, frame % 101 == 100 ? 7 : 0);
        rig->mode = AUDIO_PLAYING;
        run(rig, 1);
        for (const Voice *voice = rig->audio.voices.items;
             voice < rig->audio.voices.items + rig->audio.voices.count; voice++) {
            if (voice->bus == BUS_MUSIC && voice->age <= 0) {
                double beat =
                    60 / (double)rig->table->sound->tunes.items[rig->audio.sequencer.tune].tempo;
                double beats =
                    game_beats(&rig->machine.game, rig->table) - voice->age / (beat * AUDIO_RATE);
                assert_near(remainder(beats, 4) * beat, 0, 0.0021);
                downbeats++;
            }
        }
    }
    assert_between(downbeats, 15, 25);
    sound_rig_close(rig);
}

TEST(the_manuals_layers_come_in_with_the_score)
{
    size_t size;
    char *page = file_read("docs/sound.md", &size);
    char *example = strstr(page, "```json layers\n");
    require(example);
    example = strchr(example, '\n');
    *strstr(example, "```") = '\0';
    char json[2000];
    text_format(json, sizeof json,
                "{`format`: 2, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}], %s}",
                example);
    SoundRig *rig = rig_for(json);
    start(rig);
    static const int muted[] = {3, 1, 0, 0, 0, 4};
    for (int i = 0; i < COUNT_OF(muted); i++) {
        int64_t score = 1000 * i;
        rig->machine.game.scores[0] = score;
        run(rig, SECOND / 4);
        assert_int_equal(rig->machine.game.rules.outputs.muted_parts, muted[i]);
    }
    sound_rig_close(rig);
    free(page);
}

TEST(mistakes_in_layers_are_named)
{
    assert_refused(TABLE(BAND, "{`always`: {`unmute`: `midle`}}"), "did you mean \"middle\"");
    assert_refused(TABLE("{`sounds`: {`a`: {`parts`: {`notes`: `kick`, `muted`: true}}}}", "{}"),
                   "only in the parts of a tune");
    assert_refused(TABLE("{`tunes`: {`a`: {`parts`: {`notes`: `kick:8`, `muted`: true}, "
                         "`phrases`: {`a`: {}}, `order`: `a`}}}",
                         "{}"),
                   "a muted part to have a \"name\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_a_mode_or_a_rule_can_choose_silence),
        cmocka_unit_test(a_tables_own_tune_called_silence_still_plays),
        cmocka_unit_test(rules_choose_the_parts_that_are_heard),
        cmocka_unit_test(a_part_joins_exactly_as_if_it_had_always_played),
        cmocka_unit_test(the_tune_keeps_the_games_beat_through_changes_silences_and_pauses),
        cmocka_unit_test(the_manuals_layers_come_in_with_the_score),
        cmocka_unit_test(mistakes_in_layers_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

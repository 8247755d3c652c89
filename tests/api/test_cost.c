/* What `outlane check` finds by baking and playing a table: its cost, its losses and its gaps. */
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/media_files.h"
#include "support/tables.h"

#define START                                                                                      \
    "{`format`: 1, `model`: `modern`, `elements`: [{`type`: `cabinet`}, {`type`: "                 \
    "`lower_playfield`}"
/* A 1.2 GHz Cortex-A7 at two cycles an instruction. */
#define INSTRUCTIONS_PER_SECOND 6e8

static OutlaneDiagnostics found;
static char json[16000];

static OutlaneCost cost_of(OutlaneFile file)
{
    OutlaneCost cost;
    found.count = 0;
    require(outlane_cost(file, &cost, &found));
    return cost;
}

static void cost_of_json(void)
{
    char *text = with_quotes(json);
    cost_of((OutlaneFile){"table", text, strlen(text)});
    free(text);
}

static void assert_warned(const char *words)
{
    for (int i = 0; i < found.count; i++) {
        if (strstr(found.items[i].message, words)) {
            return;
        }
    }
    check_fail("expected a warning of \"%s\" among %d", words, found.count);
}

/* Release 1's copies never change. The counts are tests/cross/count-instructions.sh's. */
TEST(estimates_are_within_a_fifth_of_the_counts_on_arm)
{
    static const struct {
        const char *path;
        double load, frame;
    } counted[] = {
        {"tests/fixtures/release-1/night-freight.pinball", 674e6, 333e3},
        {"tests/fixtures/release-1/tidepool.pinball", 641e6, 678e3},
    };
    for (int i = 0; i < COUNT_OF(counted); i++) {
        OutlaneFile file = {counted[i].path};
        char *text = file_read(file.name, &file.size);
        file.bytes = text;
        OutlaneCost cost = cost_of(file);
        free(text);
        assert_int_equal(found.count, 0);
        assert_near(cost.load_seconds * INSTRUCTIONS_PER_SECOND / counted[i].load, 1, 0.2);
        assert_near(cost.play_share * INSTRUCTIONS_PER_SECOND / 60 / counted[i].frame, 1, 0.2);
    }
}

/* On ARMv7, a frame with stereo Ogg music at 44.1 kHz took 295,000 instructions more than one with
   the built-in tune. */
TEST(streamed_music_is_counted)
{
    char *texts[] = {with_quotes(START "]}"),
                     media_embedded(START "]}", media_file("tones.ogg"),
                                    (OutlaneMedia){.use = OUTLANE_AS_MUSIC})};
    double frames[2];
    for (int i = 0; i < 2; i++) {
        frames[i] = cost_of((OutlaneFile){"table", texts[i], strlen(texts[i])}).play_share *
                    INSTRUCTIONS_PER_SECOND / 60;
        free(texts[i]);
    }
    assert_near((frames[1] - frames[0]) / 295e3, 1, 0.2);
}

TEST(movers_with_many_edges_are_too_slow_for_a_handheld)
{
    text_copy(json, sizeof json,
              START ", {`type`: `mover`, `at`: [237, 640], `to`: [237, 600], `period`: 9, "
                    "`look`: `hidden`, `repeat`: {`count`: 16}, `path`: `M20 500");
    for (int i = 0; i < 250; i++) {
        text_append(json, sizeof json, "l440 .04l-440 .04");
    }
    text_append(json, sizeof json, "`}]}");
    cost_of_json();
    assert_warned("too slow for a handheld");
    assert_warned("the edges of movers");
}

TEST(parts_that_a_bake_leaves_out_are_warned_of)
{
    text_copy(json, sizeof json,
              START ", {`type`: `lamp`, `name`: `l_#`, `style`: `general`, `at`: [237, 200], "
                    "`reach`: 200, `radius`: 100, `repeat`: {`count`: 40, `step`: [0, 9]}}]}");
    cost_of_json();
    assert_warned("drawn");
}

TEST(a_gap_is_found_beside_ramps_that_wind_round_many_times)
{
    text_copy(json, sizeof json,
              START ", {`type`: `post`, `at`: [200, 520], `radius`: 5, "
                    "`repeat`: {`count`: 2, `step`: [37.5, 0]}}, {`type`: `ramp`, `name`: `r#`, "
                    "`heights`: [40, 900], `repeat`: {`count`: 4}, `path`: `M237 400");
    for (int i = 0; i < 19; i++) {
        text_append(json, sizeof json, "a150 150 0 0 1 0 -300a150 150 0 0 1 0 300");
    }
    text_append(json, sizeof json, "`}]}");
    char *text = with_quotes(json);
    OutlaneStudy *study = outlane_study_open(text, strlen(text), &found);
    free(text);
    require(study && outlane_study_gaps(study, &found));
    outlane_study_close(study);
    /* A second warning would say that the search had used up its allowance of work. */
    assert_int_equal(found.count, 1);
    assert_warned("is 27.5 wide");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(estimates_are_within_a_fifth_of_the_counts_on_arm),
        cmocka_unit_test(streamed_music_is_counted),
        cmocka_unit_test(movers_with_many_edges_are_too_slow_for_a_handheld),
        cmocka_unit_test(parts_that_a_bake_leaves_out_are_warned_of),
        cmocka_unit_test(a_gap_is_found_beside_ramps_that_wind_round_many_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

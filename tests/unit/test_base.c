/* Maths, text, hashes and archives. */
#include "base/archive.h"
#include "base/arena.h"
#include "base/hash.h"
#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"
#include "support/check.h"

static const double radians_per_degree = 3.14159265358979323846 / 180;

TEST(series_agree_with_libm)
{
    Random random = random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        float degrees = random_between(&random, -1000, 1000);
        assert_near(sin_deg(degrees), sin((double)degrees * radians_per_degree), 2e-7);
        assert_near(cos_deg(degrees), cos((double)degrees * radians_per_degree), 2e-7);
        float x = random_between(&random, -100, 100);
        assert_near(atan2_deg(degrees, x), atan2((double)degrees, (double)x) / radians_per_degree,
                    1e-4);
        assert_near((double)power_of_two(x) / exp2((double)x), 1, 3e-7);
        assert_near(log_base_two(fabsf(x)), log2(fabs((double)x)), 2e-6);
    }
}

TEST(right_angles_are_exact)
{
    assert_true(sin_deg(180) == 0 && cos_deg(-90) == 0 && sin_deg(-270) == 1 && cos_deg(540) == -1);
    assert_true(heading_vector(90).x == 1 && heading_vector(0).y == -1);
    assert_near(vector_heading(vec(-1, 0)), -90, 0);
}

TEST(normal_draws_have_unit_deviation)
{
    Random random = random_seeded(2);
    const int draws = 20000;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < draws; i++) {
        double draw = (double)random_normal(&random);
        sum += draw;
        squares += draw * draw;
    }
    assert_near(sum / draws, 0, 0.03);
    assert_near(sqrt(squares / draws), 1, 0.02);
}

TEST(cut_text_never_splits_a_character)
{
    char out[5];
    text_copy(out, sizeof out, "caf\xc3\xa9");
    assert_string_equal(out, "caf");
    text_format(out, sizeof out, "a%s", "\xe2\x82\xac!");
    assert_string_equal(out, "a\xe2\x82\xac");
}

TEST(numbers_are_written_and_read_with_a_point)
{
    char out[TEXT_SCORE_SIZE];
    assert_string_equal(text_number(out, sizeof out, -12.0500, 3), "-12.05");
    assert_string_equal(text_number(out, sizeof out, -0.0001, 2), "0");
    assert_string_equal(text_score(out, INT64_MAX), "9,223,372,036,854,775,807");
    assert_string_equal(text_score(out, -100), "-100");
    const char *text = "-.125e+2.5e";
    double value = 0;
    assert_true(text_read_number(&text, &value) && value == -12.5);
    assert_true(text_read_number(&text, &value) && value == 0.5);
    assert_string_equal(text, "e");
}

TEST(only_a_near_miss_is_suggested)
{
    Nearest near = {.word = "fLipepr"};
    Nearest far = {.word = "banana"};
    const char *const words[] = {"slipper", "flipper", "bumper"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        nearest_offer(&near, words[i]);
        nearest_offer(&far, words[i]);
    }
    assert_string_equal(near.best, "flipper");
    assert_null(far.best);
}

TEST(any_changed_byte_changes_the_hash)
{
    uint8_t bytes[21] = {0};
    uint64_t original = hash_bytes(bytes, sizeof bytes, 0);
    for (size_t at = 0; at < sizeof bytes; at++) {
        for (int value = 1; value < 256; value++) {
            bytes[at] = (uint8_t)value;
            assert_true(hash_bytes(bytes, sizeof bytes, 0) != original);
        }
        bytes[at] = 0;
    }
}

TEST(an_arena_stops_at_its_limit)
{
    Arena arena = {.limit = 200000};
    assert_non_null(arena_take(&arena, 1000, 100));
    assert_null(arena_take(&arena, 1000, 100));
    assert_null(arena_take(&arena, SIZE_MAX / 2, 4));
    assert_int_equal((size_t)arena_take(&arena, 1, 3) % 16, 0);
    assert_int_equal((size_t)arena_take(&arena, 1, 3) % 16, 0);
    arena_free(&arena);
}

typedef struct Sample {
    int16_t first;
    float added;
    uint8_t other;
} Sample;

static void sync_sample(Archive *archive, Sample *sample, bool later_release)
{
    if (later_release) {
        archive_begin(archive, "NEWS");
        archive_u8(archive, &sample->other, 9);
        archive_end(archive);
    }
    archive_begin(archive, "TEST");
    archive_i16(archive, &sample->first, -300, 300);
    if (later_release) {
        archive_float(archive, &sample->added, 0, 10);
    }
    archive_end(archive);
}

static bool carry(Sample saved, bool by_later_release, Sample *loaded, bool into_later_release)
{
    uint8_t bytes[64];
    Archive out = archive_saving(bytes, sizeof bytes);
    sync_sample(&out, &saved, by_later_release);
    Archive in = archive_loading(bytes, out.at);
    sync_sample(&in, loaded, into_later_release);
    return !in.failed;
}

TEST(archives_are_little_endian_chunks)
{
    uint8_t bytes[10];
    Archive out = archive_saving(bytes, sizeof bytes);
    sync_sample(&out, &(Sample){.first = -258}, false);
    assert_memory_equal(bytes, "TEST\2\0\0\0\xfe\xfe", sizeof bytes);
    assert_false(out.failed);
    archive_bool(&out, &(bool){true});
    assert_true(out.failed);
}

TEST(fields_and_chunks_can_be_added_in_a_later_release)
{
    Sample loaded = {0, 7, 8};
    assert_true(carry((Sample){-5, 1, 2}, false, &loaded, true));
    assert_true(loaded.first == -5 && loaded.added == 7 && loaded.other == 8);
    assert_true(carry((Sample){6, 1, 2}, true, &loaded, false));
    assert_int_equal(loaded.first, 6);
}

TEST(a_value_out_of_range_fails_the_load)
{
    Sample loaded = {0};
    assert_false(carry((Sample){301, 1, 2}, true, &loaded, true));
    assert_int_equal(loaded.first, 0);
    assert_false(carry((Sample){1, NAN, 2}, true, &loaded, true));
    assert_false(carry((Sample){1, 1, 10}, true, &loaded, true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(series_agree_with_libm),
        cmocka_unit_test(right_angles_are_exact),
        cmocka_unit_test(normal_draws_have_unit_deviation),
        cmocka_unit_test(cut_text_never_splits_a_character),
        cmocka_unit_test(numbers_are_written_and_read_with_a_point),
        cmocka_unit_test(only_a_near_miss_is_suggested),
        cmocka_unit_test(any_changed_byte_changes_the_hash),
        cmocka_unit_test(an_arena_stops_at_its_limit),
        cmocka_unit_test(archives_are_little_endian_chunks),
        cmocka_unit_test(fields_and_chunks_can_be_added_in_a_later_release),
        cmocka_unit_test(a_value_out_of_range_fails_the_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The readers of pictures and sound files. */
#include <math.h>
#include <string.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/vec.h"
#include "media/picture.h"
#include "media/recording.h"
#include "support/check.h"
#include "support/fuzz.h"
#include "support/media_files.h"

#define TURN 6.283185307179586

static Arena arena;

static int free_arena(void **fixture)
{
    (void)fixture;
    arena_free(&arena);
    return 0;
}

/* Frees the file, and returns the problem or "". */
static const char *read_recording(MediaFile file, Recording *recording)
{
    arena.limit = 1 << 24;
    uint8_t *bytes = arena_take(&arena, file.size + 1, 1);
    require(bytes);
    memcpy(bytes, file.bytes, file.size);
    free(file.bytes);
    *recording = (Recording){0};
    const char *problem = recording_read(recording, bytes, file.size, &arena);
    problem = problem ? problem : recording_decode(recording, &arena);
    return problem ? problem : "";
}

static Recording recording_of(MediaFile file)
{
    Recording recording;
    assert_string_equal(read_recording(file, &recording), "");
    require(recording.samples);
    return recording;
}

TEST(wav_files_of_every_depth_give_the_same_sine)
{
    static const WavForm forms[] = {{8000, 1, 8},
                                    {11025, 2, 8},
                                    {44100, 2, 16},
                                    {48000, 1, 24},
                                    {96000, 2, 24, false, true},
                                    {192000, 2, 32, false, true},
                                    {44100, 1, 32, true},
                                    {88200, 2, 32, true, true},
                                    {22050, 2, 64, true}};
    for (const WavForm *form = forms; form < forms + COUNT_OF(forms); form++) {
        Recording wav = recording_of(media_wav(*form, 500, 201));
        assert_true(wav.frames == 201 && wav.rate == form->rate && wav.channels == form->channels);
        for (int i = 0; i < wav.frames * wav.channels; i++) {
            int frame = i / wav.channels;
            double expected =
                (i % wav.channels ? -16384 : 16384) * sin(TURN * 500 * frame / wav.rate);
            assert_near(wav.samples[i], expected, form->bits == 8 ? 128 : 1.01);
        }
    }
    assert_near(recording_of(media_file("wide.wav")).peak, 0.5, 0.01);
}

TEST(a_wav_file_from_a_pipe_runs_to_its_end)
{
    MediaFile file = media_wav((WavForm){8000, 1, 16}, 500, 100);
    bytes_put(file.bytes + file.size - 204, 4, UINT32_MAX);
    assert_int_equal(recording_of(file).frames, 100);
}

TEST(vorbis_decodes_to_what_libvorbis_gives)
{
    Recording ogg = recording_of(media_file("plucks.ogg"));
    Recording wav = recording_of(media_file("plucks.wav"));
    assert_int_equal(ogg.frames, wav.frames);
    assert_between(wav.peak, 0.1, 1);
    for (int i = 0; i < wav.frames; i++) {
        assert_near(ogg.samples[i], wav.samples[i], 1);
    }
}

/* Games that are heard alike on every system depend on this. */
TEST(vorbis_decodes_to_pinned_samples)
{
    Recording ogg = recording_of(media_file("tones.ogg"));
    assert_true(ogg.frames == 22050 && ogg.channels == 2 && ogg.rate == 44100);
    assert_int_equal(hash_bytes(ogg.samples, (size_t)4 * ogg.frames, 0), 0xe1bf9602538e129f);
}

TEST(an_ogg_file_with_any_byte_changed_or_its_end_lost_is_refused)
{
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        MediaFile file = media_file("plucks.ogg");
        int at = 4 + random_below(&random, (int)file.size - 4);
        file.bytes[at] ^= (uint8_t)(1 + random_below(&random, 255));
        file.size = i % 2 ? (size_t)at : file.size;
        assert_non_null(strstr(read_recording(file, &(Recording){0}), "damaged"));
    }
}

TEST(sound_files_that_cannot_be_played_say_why)
{
    static const struct {
        int at, size;
        uint32_t value;
        const char *words;
    } faults[] = {{30, 2, 0x11, "compressed"},    {32, 2, 6, "mono or stereo"},
                  {34, 4, 0, "samples a second"}, {42, 2, 0, "damaged"},
                  {50, 4, 202, "cut short"},      {50, 4, 1, "empty"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        MediaFile file = media_wav((WavForm){8000, 1, 16}, 500, 100);
        bytes_put(file.bytes + faults[i].at, (size_t)faults[i].size, faults[i].value);
        assert_non_null(strstr(read_recording(file, &(Recording){0}), faults[i].words));
    }
}

/* The corners from the top left, row by row, by the first letters of their colours. */
static void assert_corners(MediaFile file, int width, const char *expected)
{
    PictureFile picture;
    require(!picture_file_open(&picture, file.bytes, file.size) && !picture_file_decode(&picture));
    assert_true(picture.width == width && picture.height == 80 - width);
    char found[5] = "";
    for (int i = 0; i < 4; i++) {
        Colour c =
            picture_file_pixel(&picture, i % 2 * (picture.width - 1), i / 2 * (picture.height - 1));
        found[i] = "?bg?r??w"[(colour_red(c) > 127) << 2 | (colour_green(c) > 127) << 1 |
                              (colour_blue(c) > 127)];
    }
    assert_string_equal(found, expected);
    picture_file_close(&picture);
    free(file.bytes);
}

TEST(every_kind_of_jpeg_gives_the_picture)
{
    static const char *const names[] = {"quarters.png", "baseline.jpg", "progressive.jpg",
                                        "cmyk.jpg"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_corners(media_file(names[i]), 48, "rgbw");
    }
}

/* As ImageMagick's -auto-orient turns them. 9 is not an orientation. */
TEST(a_photograph_is_stood_upright)
{
    static const char *const corners[] = {"rgbw", "grwb", "wbgr", "bwrg", "rbgw",
                                          "brwg", "wgbr", "gwrb", "rgbw"};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        assert_corners(media_with_orientation(media_file("progressive.jpg"), i + 1, i % 2),
                       i >= 4 && i < 8 ? 32 : 48, corners[i]);
    }
}

TEST(a_jpeg_that_is_cut_short_anywhere_is_refused)
{
    MediaFile file = media_file("progressive.jpg");
    for (size_t size = 3; size < file.size; size++) {
        const char *problem = picture_file_open(&(PictureFile){0}, file.bytes, size);
        assert_true(problem && strstr(problem, "cut short"));
    }
    free(file.bytes);
}

TEST(the_fuzzers_seeds_are_read_alike_in_any_order)
{
    static const char *const names[] = {"tones.ogg", "plucks.ogg", "wide.wav", "baseline.jpg"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        MediaFile file = media_file(names[i]);
        assert_true(fuzz_media(file.bytes, file.size));
        free(file.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wav_files_of_every_depth_give_the_same_sine),
        cmocka_unit_test(a_wav_file_from_a_pipe_runs_to_its_end),
        cmocka_unit_test(vorbis_decodes_to_what_libvorbis_gives),
        cmocka_unit_test(vorbis_decodes_to_pinned_samples),
        cmocka_unit_test(an_ogg_file_with_any_byte_changed_or_its_end_lost_is_refused),
        cmocka_unit_test(sound_files_that_cannot_be_played_say_why),
        cmocka_unit_test(every_kind_of_jpeg_gives_the_picture),
        cmocka_unit_test(a_photograph_is_stood_upright),
        cmocka_unit_test(a_jpeg_that_is_cut_short_anywhere_is_refused),
        cmocka_unit_test(the_fuzzers_seeds_are_read_alike_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}

/* Writes WAV files and EXIF data by hand, so that they owe nothing to the readers. */
#include "support/media_files.h"

#include <math.h>
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include "base/bytes.h"
#include "base/text.h"
#include "support/check.h"
#include "support/tables.h"

#define TURN 6.283185307179586

static void add(void *context, void *bytes, int size)
{
    MediaFile *file = context;
    uint8_t *longer = realloc(file->bytes, file->size + (size_t)size);
    require(longer);
    memcpy(longer + file->size, bytes, (size_t)size);
    *file = (MediaFile){longer, file->size + (size_t)size};
}

static void add_number(MediaFile *file, int size, int64_t value, bool big_endian)
{
    uint8_t bytes[8];
    for (int i = 0; i < size; i++) {
        bytes[big_endian ? size - 1 - i : i] = (uint8_t)((uint64_t)value >> 8 * i);
    }
    add(file, bytes, size);
}

static void add_text(MediaFile *file, const char *text)
{
    for (; *text; text++) {
        add_number(file, 1, *text, false);
    }
}

MediaFile media_file(const char *name)
{
    char path[100];
    MediaFile file;
    text_format(path, sizeof path, "tests/media/%s", name);
    file.bytes = (uint8_t *)file_read(path, &file.size);
    return file;
}

static int64_t coded_sample(WavForm form, double value)
{
    int64_t bits = 0;
    if (!form.floats) {
        return llround(ldexp(value, form.bits - 1)) + (form.bits == 8 ? 128 : 0);
    }
    memcpy(&bits, &value, sizeof bits);
    return form.bits == 64 ? bits : float_bits((float)value);
}

MediaFile media_wav(WavForm form, double hz, int frames)
{
    MediaFile file = {0};
    int frame_size = form.channels * form.bits / 8;
    int kind = form.floats ? 3 : 1;
    const int fields[][2] = {{4, form.extensible ? 40 : 16},
                             {2, form.extensible ? 0xfffe : kind},
                             {2, form.channels},
                             {4, form.rate},
                             {4, form.rate * frame_size},
                             {2, frame_size},
                             {2, form.bits},
                             {2, 22},
                             {2, form.bits},
                             {4, 0},
                             {8, kind},
                             {8, 0}};
    /* A chunk of odd size comes first, with its padding. */
    add_text(&file, "RIFF....WAVEJUNK");
    add_number(&file, 6, 1, false);
    add_text(&file, "fmt ");
    for (int i = 0; i < (form.extensible ? 12 : 7); i++) {
        add_number(&file, fields[i][0], fields[i][1], false);
    }
    add_text(&file, "data");
    add_number(&file, 4, (int64_t)frames * frame_size, false);
    uint8_t *data = malloc((size_t)frames * frame_size + 1);
    require(data);
    for (int i = 0; i < frames * form.channels; i++) {
        int frame = i / form.channels;
        double value = (i % form.channels ? -0.5 : 0.5) * sin(TURN * hz * frame / form.rate);
        bytes_put(data + i * form.bits / 8, (size_t)form.bits / 8,
                  (uint64_t)coded_sample(form, value));
    }
    add(&file, data, frames * frame_size);
    free(data);
    bytes_put(file.bytes + 4, 4, file.size - 8);
    return file;
}

MediaFile media_with_orientation(MediaFile jpeg, int orientation, bool big_endian)
{
    const int tiff[][2] = {{2, 42},    {4, 8}, {2, 2}, {2, 0x100},       {2, 3}, {4, 1}, {4, 7},
                           {2, 0x112}, {2, 3}, {4, 1}, {2, orientation}, {2, 0}, {4, 0}};
    MediaFile file = {0};
    add_number(&file, 6, 0xffd8ffe10000 + 46, true);
    add_text(&file, "Exif");
    add_number(&file, 2, 0, true);
    add_text(&file, big_endian ? "MM" : "II");
    for (size_t i = 0; i < sizeof tiff / sizeof *tiff; i++) {
        add_number(&file, tiff[i][0], tiff[i][1], big_endian);
    }
    add(&file, jpeg.bytes + 2, (int)jpeg.size - 2);
    free(jpeg.bytes);
    return file;
}

MediaFile media_png(const uint8_t *rgba, int width, int height)
{
    MediaFile file = {0};
    require(stbi_write_png_to_func(add, &file, width, height, 4, rgba, 0));
    return file;
}

OutlaneEmbedding media_embed(const char *table, MediaFile file, OutlaneMedia how)
{
    char *text = with_quotes(table);
    OutlaneEmbedding result;
    how.file_name = how.file_name ? how.file_name : "folder/it.bin";
    how.bytes = file.bytes;
    how.size = file.size;
    outlane_embed(text, strlen(text), &how, &result);
    free(text);
    free(file.bytes);
    return result;
}

char *media_embedded(const char *table, MediaFile file, OutlaneMedia how)
{
    OutlaneEmbedding result = media_embed(table, file, how);
    if (!result.text) {
        check_fail("%s", result.refusal);
    }
    return result.text;
}

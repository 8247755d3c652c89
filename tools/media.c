/* Writes pictures as PNG and sound as WAV. */
#include <stdlib.h>

#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include "files.h"

#define WAV_HEADER_SIZE 44
#define BYTES_PER_SAMPLE 4 /* two channels of 16 bits */

static void write_block(void *file, void *data, int size) { fwrite(data, 1, (size_t)size, file); }

void png_write(const char *path, OutlaneImage image)
{
    FILE *file = file_create(path);
    if (!stbi_write_png_to_func(write_block, file, image.width, image.height, 3, image.bytes, 0)) {
        stop_without_memory();
    }
    file_close(file, path);
    free(image.bytes);
}

OutlaneImage image_of_picture(OutlanePicture picture)
{
    if (!picture.pixels) {
        stop_without_memory();
    }
    OutlaneImage image = {checked_alloc(malloc((size_t)3 * picture.width * picture.height)),
                          picture.width, picture.height};
    uint8_t *out = image.bytes;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            int pixel = picture.pixels[y * picture.pitch + x];
            *out++ = (uint8_t)((pixel >> 11) * 255 / 31);
            *out++ = (uint8_t)((pixel >> 5 & 63) * 255 / 63);
            *out++ = (uint8_t)((pixel & 31) * 255 / 31);
        }
    }
    return image;
}

static void put_little_endian(FILE *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++) {
        fputc((int)(value >> 8 * i & 255), file);
    }
}

static void put_header(const Wav *wav)
{
    fputs("RIFF", wav->file);
    put_little_endian(wav->file, wav->bytes + WAV_HEADER_SIZE - 8, 4);
    fputs("WAVEfmt ", wav->file);
    put_little_endian(wav->file, 16, 4); /* the size of this chunk */
    put_little_endian(wav->file, 1, 2);  /* PCM */
    put_little_endian(wav->file, 2, 2);  /* channels */
    put_little_endian(wav->file, OUTLANE_SAMPLE_RATE, 4);
    put_little_endian(wav->file, OUTLANE_SAMPLE_RATE * BYTES_PER_SAMPLE, 4);
    put_little_endian(wav->file, BYTES_PER_SAMPLE, 2);
    put_little_endian(wav->file, 16, 2); /* bits */
    fputs("data", wav->file);
    put_little_endian(wav->file, wav->bytes, 4);
}

Wav wav_create(const char *path)
{
    Wav wav = {file_create(path), path, 0};
    put_header(&wav);
    return wav;
}

void wav_add_frame(Wav *wav, const int16_t *stereo, int samples)
{
    if (wav->bytes > INT32_MAX - WAV_HEADER_SIZE - OUTLANE_FRAME_SAMPLES * BYTES_PER_SAMPLE) {
        wav_close(wav);
        stop(STATUS_UNABLE, "%s is full: a WAV file holds about three hours", wav->path);
    }
    for (int i = 0; i < 2 * samples; i++) {
        put_little_endian(wav->file, (uint16_t)stereo[i], 2);
    }
    wav->bytes += (uint32_t)samples * BYTES_PER_SAMPLE;
}

void wav_close(Wav *wav)
{
    if (fseek(wav->file, 0, SEEK_SET) == 0) {
        put_header(wav);
    }
    file_close(wav->file, wav->path);
}

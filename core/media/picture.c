/* Checks a picture's file, has stb_image decode it, and stands it upright. */
#include "media/picture.h"

#include <limits.h>
#include <stb_image.h>
#include <string.h>

#include "media/jpeg.h"

#define CHANNELS 4

/* How each EXIF orientation takes an upright place to a stored one: swap first, then reverse. */
static const struct {
    bool swaps, reverses_x, reverses_y;
} orientations[] = {
    [2] = {false, true, false}, [3] = {false, true, true}, [4] = {false, false, true},
    [5] = {true, false, false}, [6] = {true, false, true}, [7] = {true, true, true},
    [8] = {true, true, false},
};

PictureFormat picture_format(const uint8_t *bytes, size_t size)
{
    if (size >= 8 && memcmp(bytes, "\x89PNG\r\n\x1a\n", 8) == 0) {
        return PICTURE_PNG;
    }
    return size >= 3 && memcmp(bytes, "\xff\xd8\xff", 3) == 0 ? PICTURE_JPEG : PICTURE_UNKNOWN;
}

static const char *damaged(const PictureFile *file)
{
    if (file->format == PICTURE_JPEG) {
        return JPEG_DAMAGED;
    }
    /* Only such a picture can pass the limit on growing blocks in stb_image.c. */
    return (int64_t)file->width * file->height > MAX_IMAGE_PIXELS
               ? "expected a smaller PNG file, or a JPEG: this one is too large to unpack, or "
                 "damaged"
               : "expected a whole PNG file, but this one is damaged";
}

const char *picture_file_open(PictureFile *file, const uint8_t *bytes, size_t size)
{
    *file = (PictureFile){picture_format(bytes, size), bytes, size, .orientation = 1};
    if (file->format == PICTURE_UNKNOWN || size > INT_MAX) {
        return "expected a PNG or JPEG file";
    }
    const char *problem =
        file->format == PICTURE_JPEG ? jpeg_check(bytes, size, &file->orientation) : NULL;
    if (problem) {
        return problem;
    }
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory(bytes, (int)size, &width, &height, NULL)) {
        return damaged(file);
    }
    file->width = orientations[file->orientation].swaps ? height : width;
    file->height = orientations[file->orientation].swaps ? width : height;
    return NULL;
}

const char *picture_file_decode(PictureFile *file)
{
    int width = 0;
    int height = 0;
    file->rgba =
        stbi_load_from_memory(file->bytes, (int)file->size, &width, &height, NULL, CHANNELS);
    return file->rgba ? NULL : damaged(file);
}

void picture_file_close(PictureFile *file)
{
    stbi_image_free(file->rgba);
    file->rgba = NULL;
}

Colour picture_file_pixel(const PictureFile *file, int x, int y)
{
    bool swaps = orientations[file->orientation].swaps;
    int width = swaps ? file->height : file->width;
    int height = swaps ? file->width : file->height;
    int column = swaps ? y : x;
    int row = swaps ? x : y;
    column = orientations[file->orientation].reverses_x ? width - 1 - column : column;
    row = orientations[file->orientation].reverses_y ? height - 1 - row : row;
    const uint8_t *pixel = file->rgba + CHANNELS * ((size_t)row * width + column);
    return colour_of(pixel[0], pixel[1], pixel[2], pixel[3]);
}

/* Reads PNG and JPEG files. Nothing in them is trusted. */
#ifndef OUTLANE_MEDIA_PICTURE_H
#define OUTLANE_MEDIA_PICTURE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/colour.h"

/* Of one image in a table. */
#define MAX_IMAGE_SIDE 2048
#define MAX_IMAGE_PIXELS (1 << 21)

typedef enum PictureFormat { PICTURE_UNKNOWN, PICTURE_PNG, PICTURE_JPEG } PictureFormat;

typedef struct PictureFile {
    PictureFormat format;
    const uint8_t *bytes;
    size_t size;
    int width, height; /* once it is upright */
    int orientation;   /* EXIF's, from 1 for upright to 8 */
    uint8_t *rgba;     /* as stored, after picture_file_decode */
} PictureFile;

PictureFormat picture_format(const uint8_t *bytes, size_t size);
/* These two return what is wrong, worded as a diagnostic, or NULL. The first allocates nothing that
   lasts, so that the caller can bound the size before the second takes memory for it. */
const char *picture_file_open(PictureFile *file, const uint8_t *bytes, size_t size);
const char *picture_file_decode(PictureFile *file);
void picture_file_close(PictureFile *file);
/* Of the upright picture. */
Colour picture_file_pixel(const PictureFile *file, int x, int y);

#endif

/* Media files for tests, and tables that hold them. */
#ifndef OUTLANE_TESTS_MEDIA_FILES_H
#define OUTLANE_TESTS_MEDIA_FILES_H

#include <stdint.h>

#include "api/embed.h"

/* The caller frees its bytes. */
typedef struct MediaFile {
    uint8_t *bytes;
    size_t size;
} MediaFile;

typedef struct WavForm {
    int rate, channels, bits;
    bool floats, extensible;
} WavForm;

/* One of those in tests/media. */
MediaFile media_file(const char *name);
/* A sine at half of full scale, and on a second channel its negative. */
MediaFile media_wav(WavForm form, double hz, int frames);
/* Puts EXIF data with that orientation into a JPEG file, and frees the old one. */
MediaFile media_with_orientation(MediaFile jpeg, int orientation, bool big_endian);
/* Of red, green, blue and alpha bytes. */
MediaFile media_png(const uint8_t *rgba, int width, int height);

/* Embeds the file, and frees it. A backtick in the table stands for a double quote. */
OutlaneEmbedding media_embed(const char *table, MediaFile file, OutlaneMedia how);
/* The same, but it must succeed. The caller frees the text. */
char *media_embedded(const char *table, MediaFile file, OutlaneMedia how);

#endif

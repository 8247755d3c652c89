/* Reading and writing files, PNGs and WAVs. Any failure ends the command with a message. */
#ifndef OUTLANE_TOOLS_FILES_H
#define OUTLANE_TOOLS_FILES_H

#include "command.h"

#define PATH_SIZE 4096

typedef struct Bytes {
    char *data; /* terminated; the caller frees it */
    size_t size;
} Bytes;

/* "-" is standard input. */
Bytes file_load(const char *path);
bool file_exists(const char *path);
bool folder_exists(const char *path);
/* Writes a temporary file and renames it, so that a failure leaves the old file intact. */
void file_replace(const char *path, const void *data, size_t size);
FILE *file_create(const char *path);
void file_close(FILE *file, const char *path);
/* The quote mark that a shell needs around the path: a double quote, or "". */
const char *path_quote(const char *path);
/* The name without its folders and extension. */
void path_stem(char out[PATH_SIZE], const char *path);

/* Also frees the image. */
void png_write(const char *path, OutlaneImage image);
OutlaneImage image_of_picture(OutlanePicture picture);

typedef struct Wav {
    FILE *file;
    const char *path;
    uint32_t bytes;
} Wav;

Wav wav_create(const char *path);
void wav_add_frame(Wav *wav, const int16_t *stereo, int samples);
void wav_close(Wav *wav);

#endif

/* Puts a picture or a sound into a table's text, and keeps the text's comments and layout. The
 * libretro core does not link it. */
#ifndef OUTLANE_API_EMBED_H
#define OUTLANE_API_EMBED_H

#include <stdbool.h>
#include <stddef.h>

#define OUTLANE_NAME_SIZE 49

typedef enum OutlaneMediaUse {
    OUTLANE_AS_USUAL, /* a picture is a floor; a recording is a sound or, if it is long, music */
    OUTLANE_AS_FLOOR,
    OUTLANE_AS_IMAGE,
    OUTLANE_AS_SPRITE,
    OUTLANE_AS_TILE,
    OUTLANE_AS_SOUND,
    OUTLANE_AS_MUSIC,
    OUTLANE_AS_RECORDING,
} OutlaneMediaUse;

/* A word for each use, and then NULL. */
extern const char *const outlane_media_uses[];

typedef struct OutlaneMedia {
    const char *file_name; /* with or without its folders */
    const void *bytes;
    size_t size;
    OutlaneMediaUse use;
    const char *name;  /* NULL to name it after the file */
    int columns, rows; /* of frames in a sprite's or tile's sheet; 0 for one */
} OutlaneMedia;

typedef struct OutlaneEmbedding {
    char
        *text; /* the whole new table, terminated, for the caller to free; NULL if it was refused */
    size_t size;
    char name[OUTLANE_NAME_SIZE];
    OutlaneMediaUse use;
    bool replaced;  /* the table had one of that name */
    bool laid;      /* it was added to the floor's layers */
    char note[400]; /* sentences on what else was done, or is left to do; may be empty */
    char refusal[320];
    bool misused; /* it was refused for the kind of file or the request, and not for a fault */
} OutlaneEmbedding;

/* A table that results is one that loads. */
void outlane_embed(const void *table, size_t size, const OutlaneMedia *media,
                   OutlaneEmbedding *out);

#endif

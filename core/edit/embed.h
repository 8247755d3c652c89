/* Embedding media: the editor's operation, and what the files for each kind of medium share. */
#ifndef OUTLANE_EDIT_EMBED_H
#define OUTLANE_EDIT_EMBED_H

#include "api/embed.h"
#include "edit/document.h"
#include "edit/draft.h"
#include "media/picture.h"

/* As outlane_embed, but it gives an edit of the document in place of a new text. */
void edit_embed(const Document *document, const OutlaneMedia *media, OutlaneEmbedding *out,
                Change *change);

typedef struct Embedder {
    const Document *document; /* the table as it was; it loads */
    const OutlaneMedia *media;
    OutlaneEmbedding *out;
    Change *change;
    Draft draft;
} Embedder;

/* Upright, and row by row. */
typedef struct Bitmap {
    Colour *pixels;
    int width, height;
} Bitmap;

void embed_picture(Embedder *embedder);
void embed_recording(Embedder *embedder);
/* These two may change the bitmap's colours. */
void embed_pixel_picture(Embedder *embedder, Bitmap sheet);
void embed_pixel_floor(Embedder *embedder, Bitmap floor);

/* In the table as it was, or NULL. */
const Node *embed_find(const Embedder *embedder, KeyPath path);
/* Sets the value to {"KIND": "the bytes in base64"}. */
void embed_file(Embedder *embedder, KeyPath path, const char *kind, const uint8_t *bytes,
                size_t size);
/* Refuses, in a reader's words. Returns false. */
bool embed_refuse(Embedder *embedder, const char *problem);
void embed_note(Embedder *embedder, const char *format, ...) PRINTF_LIKE(2, 3);

#endif

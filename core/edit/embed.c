/* Names a medium, hands it to the code for its kind, and checks that the table still loads. */
#include "edit/embed.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "media/recording.h"

#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"
#define SUFFIX_SIZE sizeof "_12345678"

const char *const outlane_media_uses[] = {"usual", "floor", "image",     "sprite", "tile",
                                          "sound", "music", "recording", NULL};

const Node *embed_find(const Embedder *embedder, KeyPath path)
{
    const Node *node = embedder->document->root;
    for (int i = 0; i < MAX_KEYS && path.keys[i]; i++) {
        node = node_member(node, path.keys[i]);
    }
    return node;
}

static const char *file_name_of(const OutlaneMedia *media)
{
    const char *name = media->file_name;
    for (const char *c = name; *c; c++) {
        name = *c == '/' || *c == '\\' ? c + 1 : name;
    }
    return name;
}

bool embed_refuse(Embedder *embedder, const char *problem)
{
    return change_refuse(embedder->change, "The table cannot take %.80s, and is unchanged: %s.",
                         file_name_of(embedder->media), problem);
}

static bool refuse_request(Embedder *embedder, const char *problem)
{
    embedder->out->misused = true;
    return embed_refuse(embedder, problem);
}

void embed_note(Embedder *embedder, const char *format, ...)
{
    char *note = embedder->out->note;
    char sentence[sizeof embedder->out->note];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    text_append(note, sizeof sentence, "%s%s", *note ? " " : "", sentence);
}

static void put_base64(char *out, const uint8_t *bytes, size_t count)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < count; at += 3) {
        size_t present = count - at < 3 ? count - at : 3;
        uint32_t group = 0;
        for (size_t i = 0; i < present; i++) {
            group |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i < 4; i++) {
            *out++ = (char)(i <= present ? digits[group >> (18 - 6 * i) & 63] : '=');
        }
    }
}

void embed_file(Embedder *embedder, KeyPath path, const char *kind, const uint8_t *bytes,
                size_t size)
{
    const Node *old = embed_find(embedder, path);
    size_t length = (size + 2) / 3 * 4;
    size_t total = embedder->draft.size + length - (old ? old->span.end - old->span.start : 0);
    if (total > MAX_FILE_MEGABYTES * MEGABYTE) {
        embed_refuse(embedder,
                     change_format(embedder->change, "it would grow to %d MB, and the most is %d%s",
                                   (int)(total / MEGABYTE) + 1, MAX_FILE_MEGABYTES,
                                   text_same(kind, "wav")
                                       ? "; as Ogg Vorbis the sound takes a tenth of the room"
                                       : ""));
        return;
    }
    char *digits = change_take(embedder->change, length + 1, 1);
    if (digits) {
        put_base64(digits, bytes, size);
        draft_set(&embedder->draft, path,
                  change_format(embedder->change, "{\"%s\": \"%s\"}", kind, digits));
    }
    embedder->out->replaced = old != NULL;
}

/* A name is ASCII and short. Where that loses some of the file's name, a hash of the whole follows,
   so that the same file gets the same name and another file does not. "comment" cannot be a key. */
static void make_name(char name[OUTLANE_NAME_SIZE], const char *stem, const char *noun)
{
    bool whole = *stem && strlen(stem) < OUTLANE_NAME_SIZE && !text_same(stem, "comment");
    size_t length = 0;
    for (const char *c = stem; *c && length < OUTLANE_NAME_SIZE - 1; c++) {
        bool ascii = (unsigned char)*c < 0x80;
        if (ascii) {
            name[length++] = (char)(strchr(NAME_CHARACTERS, *c) ? text_lower(*c) : '_');
        }
        whole &= ascii;
    }
    name[length] = '\0';
    if (!whole) {
        const size_t longest = OUTLANE_NAME_SIZE - SUFFIX_SIZE;
        name[length < longest ? length : longest] = '\0';
        text_append(name, OUTLANE_NAME_SIZE, "%s_%08" PRIx32, length > 0 ? "" : noun,
                    (uint32_t)hash_any_case(stem, 0));
    }
}

static bool choose_name(Embedder *embedder, const char *noun)
{
    const char *stem = embedder->media->name;
    if (stem && (!*stem || stem[strspn(stem, NAME_CHARACTERS)])) {
        return refuse_request(embedder,
                              "expected only letters, digits and underscores in its name");
    }
    if (!stem) {
        const char *file = file_name_of(embedder->media);
        const char *dot = strrchr(file, '.');
        stem = dot && dot > file ? change_format(embedder->change, "%.*s", (int)(dot - file), file)
                                 : file;
    }
    make_name(embedder->out->name, stem, noun);
    return true;
}

static bool check_request(Embedder *embedder, bool is_picture)
{
    const OutlaneMedia *media = embedder->media;
    OutlaneMediaUse use = media->use;
    bool is_sheet = use == OUTLANE_AS_SPRITE || use == OUTLANE_AS_TILE;
    if (!is_picture && recording_format(media->bytes, media->size) == RECORDING_UNKNOWN) {
        return refuse_request(embedder, "it is not a PNG, JPEG, WAV or Ogg Vorbis file");
    }
    if (use != OUTLANE_AS_USUAL && is_picture != (use < OUTLANE_AS_SOUND)) {
        return refuse_request(embedder, is_picture
                                            ? "a picture can be a floor, image, sprite or tile"
                                            : "a sound file can be a sound, music or a recording");
    }
    if (is_sheet && !embed_find(embedder, KEYS("pixel_art"))) {
        return refuse_request(embedder, "only a table with \"pixel_art\" has sprites and tiles");
    }
    return is_sheet || (media->columns <= 1 && media->rows <= 1) ||
           refuse_request(embedder, "only a sprite or a tile has frames");
}

/* The text is that of the document, in any encoding but UTF-16. */
static void embed(const Document *document, const void *text, size_t size,
                  const OutlaneMedia *media, OutlaneEmbedding *out, Change *change)
{
    *out = (OutlaneEmbedding){.use = media->use};
    Embedder embedder = {document, media, out, change, draft_open(text, size, change)};
    bool is_picture = picture_format(media->bytes, media->size) != PICTURE_UNKNOWN;
    if (!document || !document->table) {
        change_refuse(change, "Correct the mistake in the table first.");
    } else if (memchr(text, '\0', size)) {
        refuse_request(&embedder, "the table is in UTF-16, so save it as UTF-8 first");
    } else if (check_request(&embedder, is_picture) &&
               choose_name(&embedder, is_picture ? "image" : "sound")) {
        (is_picture ? embed_picture : embed_recording)(&embedder);
    }
    const char *error = change_is_refused(change) ? "" : first_error(change, embedder.draft.text);
    if (*error) {
        embed_refuse(&embedder, error);
    }
    if (change_is_refused(change)) {
        text_copy(out->refusal, sizeof out->refusal, change->refusal);
        free(embedder.draft.text);
    } else {
        out->text = embedder.draft.text;
        out->size = embedder.draft.size;
    }
}

void outlane_embed(const void *table, size_t size, const OutlaneMedia *media, OutlaneEmbedding *out)
{
    Change change = {0};
    Document *document = document_open(table, size);
    embed(document, table, size, media, out, &change);
    document_close(document);
    change_free(&change);
}

static bool continues_character(char byte) { return ((unsigned char)byte & 0xc0) == 0x80; }

void edit_embed(const Document *document, const OutlaneMedia *media, OutlaneEmbedding *out,
                Change *change)
{
    const char *old = document->text;
    embed(document, old, (size_t)document->size, media, out, change);
    if (!out->text) {
        return;
    }
    int start = 0;
    int old_end = document->size;
    int new_end = (int)out->size;
    while (start < mini(old_end, new_end) && old[start] == out->text[start]) {
        start++;
    }
    while (start > 0 && continues_character(old[start])) {
        start--;
    }
    while (mini(old_end, new_end) > start && old[old_end - 1] == out->text[new_end - 1]) {
        old_end--;
        new_end--;
    }
    for (; continues_character(old[old_end]); old_end++) {
        new_end++;
    }
    if (maxi(old_end, new_end) > start) {
        change_replace(change, start, old_end,
                       change_format(change, "%.*s", new_end - start, out->text + start));
    }
    free(out->text);
    out->text = NULL;
}

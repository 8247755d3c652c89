/* `outlane embed`: puts a PNG into a table file, keeping the file's comments and layout. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "report.h"

#define NAME_SIZE 49
#define INDENT 2

static const char png_signature[] = "\x89PNG\r\n\x1a\n";

#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"
#define SUFFIX_SIZE sizeof "_12345678"

/* A name is ASCII and short. Where that loses some of the file's name, a hash of the whole follows,
   so that the same file gets the same name and another file does not. "comment" cannot be a key. */
static void name_after_file(char name[NAME_SIZE], const char *path)
{
    char stem[PATH_SIZE];
    path_stem(stem, path);
    bool whole = strlen(stem) < NAME_SIZE && !text_same(stem, "comment");
    size_t length = 0;
    for (const char *c = stem; *c && length < NAME_SIZE - 1; c++) {
        bool ascii = (unsigned char)*c < 0x80;
        if (ascii) {
            name[length++] = (char)(strchr(NAME_CHARACTERS, *c) ? text_lower(*c) : '_');
        }
        whole &= ascii;
    }
    name[length] = '\0';
    if (!whole) {
        name[length < NAME_SIZE - SUFFIX_SIZE ? length : NAME_SIZE - SUFFIX_SIZE] = '\0';
        text_append(name, NAME_SIZE, "%s_%08" PRIx32, length > 0 ? "" : "image",
                    (uint32_t)hash_any_case(stem, 0));
    }
}

static void name_image(char name[NAME_SIZE], const Arguments *arguments)
{
    const char *given = argument(arguments, "--name");
    if (given && (!*given || given[strspn(given, NAME_CHARACTERS)])) {
        stop(STATUS_UNABLE, "expected only letters, digits and underscores for --name");
    }
    name_after_file(name, given ? given : arguments->operands[1]);
}

static char *put_text(char *out, const char *text)
{
    size_t length = strlen(text);
    memcpy(out, text, length + 1);
    return out + length;
}

static char *put_base64(char *out, const unsigned char *bytes, size_t count)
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
    return out;
}

/* The value of an entry in "images", on one line. The caller frees it. */
static char *image_entry(Bytes png)
{
    char *entry = checked_alloc(malloc(2 * png.size + 32));
    char *out = put_text(entry, "{\"png\": \"");
    put_text(put_base64(out, (const unsigned char *)png.data, png.size), "\"}");
    return entry;
}

static void splice(Bytes *text, size_t from, size_t to, const char *insert)
{
    size_t length = strlen(insert);
    char *joined = checked_alloc(malloc(text->size + length + 1));
    memcpy(joined, text->data, from);
    memcpy(joined + from, insert, length + 1);
    memcpy(joined + from + length, text->data + to, text->size - to + 1);
    free(text->data);
    *text = (Bytes){joined, text->size + length - (to - from)};
}

/* Adds an entry on a line of its own at the end of the object or list at this depth. */
static void add_entry(Bytes *text, OutlaneLocation container, int depth, const char *entry)
{
    size_t closing = container.end - 1;
    /* The entry goes after any comment that follows the last one. */
    size_t at = closing;
    while (strchr(" \t\r\n", text->data[at - 1])) {
        at--;
    }
    size_t size = strlen(entry) + (size_t)(2 * INDENT * (depth + 1)) + 3;
    char *line = checked_alloc(malloc(size));
    snprintf(line, size, "\n%*s%s\n%*s", INDENT * (depth + 1), "", entry, INDENT * depth, "");
    splice(text, at, closing, line);
    free(line);
    if (container.missing_comma) {
        splice(text, container.missing_comma, container.missing_comma, ",");
    }
}

/* Adds the member at the first `depth` steps of the path, if it is missing. Returns whether it was
   there already. Like the other edits it does nothing once the text is too large to parse, which
   require_loading then reports. */
static bool ensure_member(Bytes *text, const OutlanePathStep *path, int depth, const char *value)
{
    OutlaneLocation found;
    if (outlane_locate(text->data, text->size, path, depth, &found)) {
        return true;
    }
    if (outlane_locate(text->data, text->size, path, depth - 1, &found)) {
        const char *key = path[depth - 1].key;
        size_t size = strlen(key) + strlen(value) + sizeof "\"\": ";
        char *entry = checked_alloc(malloc(size));
        snprintf(entry, size, "\"%s\": %s", key, value);
        add_entry(text, found, depth - 1, entry);
        free(entry);
    }
    return false;
}

static void replace_value(Bytes *text, const OutlanePathStep *path, int depth, const char *value)
{
    OutlaneLocation found;
    if (outlane_locate(text->data, text->size, path, depth, &found)) {
        splice(text, found.start, found.end, value);
    }
}

/* A bare value becomes a list first. */
static void append_item(Bytes *text, const OutlanePathStep *path, int depth, const char *item)
{
    OutlaneLocation list;
    if (outlane_locate(text->data, text->size, path, depth, &list) &&
        text->data[list.start] != '[') {
        splice(text, list.end, list.end, "]");
        splice(text, list.start, list.start, "[");
    }
    if (outlane_locate(text->data, text->size, path, depth, &list)) {
        add_entry(text, list, depth, item);
    }
}

/* Adds "art", "images" and the image's key, if they are missing. Returns whether the image was
 * there already. */
static bool reserve_image(Bytes *text, const OutlanePathStep image[3])
{
    OutlaneLocation found;
    ensure_member(text, image, 1, "{}");
    if (outlane_locate(text->data, text->size, image, 1, &found) &&
        text->data[found.start] != '{') {
        stop(STATUS_FAULTY, "expected the table's \"art\" to be an object in { }");
    }
    ensure_member(text, image, 2, "{}");
    return ensure_member(text, image, 3, "0");
}

static void lay_floor(Bytes *text, const char *name, OutlanePoint size)
{
    static const OutlanePathStep path[] = {{"art"}, {"floor"}};
    char item[4 * NAME_SIZE];
    snprintf(item, sizeof item, "{\"image\": \"%s\", \"at\": [0, 0], \"size\": [%g, %g]}", name,
             (double)size.x, (double)size.y);
    ensure_member(text, path, 2, "[]");
    append_item(text, path, 2, item);
}

static void require_painted_floor(Bytes text, const char *table)
{
    OutlaneLocation found;
    if (outlane_locate(text.data, text.size, &(OutlanePathStep){"pixel_art"}, 1, &found)) {
        stop(STATUS_FAULTY,
             "%s is unchanged: its floor is drawn from \"pixel_art\", which cannot show a PNG. "
             "With --no-floor the picture is there for the backglass.",
             table);
    }
}

static void require_loading(Bytes text, const char *picture)
{
    static OutlaneDiagnostics diagnostics;
    OutlaneStudy *study = outlane_study_open(text.data, text.size, &diagnostics);
    if (diagnostics.errors > 0) {
        stop(STATUS_FAULTY, "the table cannot take %s, and is unchanged: %s", picture,
             diagnostics.items[0].message);
    }
    outlane_study_close(checked_alloc(study));
}

static void print_result(const Arguments *arguments, const char *path, const char *name,
                         bool replaced, bool laid)
{
    if (argument(arguments, "--json")) {
        cJSON *root = cJSON_CreateObject();
        cJSON_AddStringToObject(root, "file", path);
        cJSON_AddStringToObject(root, "image", name);
        cJSON_AddBoolToObject(root, "replaced", replaced);
        cJSON_AddBoolToObject(root, "floor", laid);
        json_print(root);
    } else {
        printf("%s the image \"%s\" in %s%s\n", replaced ? "Replaced" : "Put", name, path,
               laid ? ", and laid it last on the floor" : "");
    }
}

static Status run(const Arguments *arguments)
{
    const char *table = arguments->operands[0];
    const char *picture = arguments->operands[1];
    Bytes text = file_load(table);
    OutlaneStudy *study = study_or_stop(arguments, table, text);
    OutlanePoint size = outlane_study_summary(study).size;
    outlane_study_close(study);
    if (strlen(text.data) != text.size) {
        stop(STATUS_UNABLE, "%s is in UTF-16: save it as UTF-8 first", table);
    }
    Bytes png = file_load(picture);
    if (strncmp(png.data, png_signature, strlen(png_signature)) != 0) {
        stop(STATUS_UNABLE, "%s is not a PNG file", picture);
    }

    if (!argument(arguments, "--no-floor")) {
        require_painted_floor(text, table);
    }

    char name[NAME_SIZE];
    name_image(name, arguments);
    const OutlanePathStep image[] = {{"art"}, {"images"}, {name}};
    bool replaced = reserve_image(&text, image);
    bool laid = !replaced && !argument(arguments, "--no-floor");
    if (laid) {
        lay_floor(&text, name, size);
    }
    char *entry = image_entry(png);
    replace_value(&text, image, 3, entry);
    free(entry);
    require_loading(text, picture);
    const char *path = argument(arguments, "--output") ? argument(arguments, "--output") : table;
    file_replace(path, text.data, text.size);
    print_result(arguments, path, name, replaced, laid);
    free(png.data);
    free(text.data);
    return STATUS_GOOD;
}

static const Flag flags[] = {
    {"--name", "NAME",
     "what the table calls it; the file's name by default. It replaces any\n"
     "                          image of the same name"},
    {"--no-floor", NULL, "do not also stretch a new image over the floor"},
    {"--output", "FILE", "write the table there, and leave the original alone", "-o"},
    JSON_FLAG,
    {0},
};

const Subcommand embed_command = {
    "embed", "TABLE PICTURE.png", 2, 2, "Put a PNG into a table file.", flags, run};

/* `outlane embed`: puts a picture or a sound into a table file. */
#include <stdlib.h>
#include <string.h>

#include "api/embed.h"
#include "report.h"

#define MOST_FRAMES 64

static void read_frames(const char *text, OutlaneMedia *media)
{
    char columns[16];
    int length = (int)strcspn(text, "x");
    double across = 0;
    double down = 1;
    text_format(columns, sizeof columns, "%.*s", length, text);
    if (!parse_number(columns, 1, MOST_FRAMES, &across) ||
        (text[length] && !parse_number(text + length + 1, 1, MOST_FRAMES, &down))) {
        stop(STATUS_UNABLE,
             "expected a number of frames, or columns and rows such as 4x2, for --frames");
    }
    media->columns = (int)across;
    media->rows = (int)down;
}

static OutlaneMedia media_asked_for(const Arguments *arguments)
{
    OutlaneMedia media = {
        arguments->operands[1], .name = argument(arguments, "--name"),
        .use = (OutlaneMediaUse)argument_keyword(arguments, "--as", outlane_media_uses)};
    if (argument(arguments, "--frames")) {
        read_frames(argument(arguments, "--frames"), &media);
    }
    if (media.use == OUTLANE_AS_USUAL) {
        media.use = media.columns > 0                   ? OUTLANE_AS_SPRITE
                    : argument(arguments, "--no-floor") ? OUTLANE_AS_IMAGE
                                                        : OUTLANE_AS_USUAL;
    }
    return media;
}

static void print_result(const Arguments *arguments, const char *path,
                         const OutlaneEmbedding *result)
{
    const char *use = outlane_media_uses[result->use];
    if (argument(arguments, "--json")) {
        cJSON *root = cJSON_CreateObject();
        cJSON_AddStringToObject(root, "file", path);
        if (result->use == OUTLANE_AS_FLOOR || result->use == OUTLANE_AS_IMAGE) {
            cJSON_AddStringToObject(root, "image", result->name);
        }
        cJSON_AddBoolToObject(root, "replaced", result->replaced);
        cJSON_AddBoolToObject(root, "floor", result->laid);
        cJSON_AddStringToObject(root, "name", result->name);
        cJSON_AddStringToObject(root, "as", use);
        cJSON_AddStringToObject(root, "note", result->note);
        json_print(root);
    } else {
        printf("%s the %s \"%s\" in %s%s\n%s%s", result->replaced ? "Replaced" : "Put",
               result->use == OUTLANE_AS_FLOOR ? "image" : use, result->name, path,
               result->laid ? ", and laid it last on the floor" : "", result->note,
               *result->note ? "\n" : "");
    }
}

static Status run(const Arguments *arguments)
{
    const char *table = arguments->operands[0];
    OutlaneMedia media = media_asked_for(arguments);
    Bytes text = file_load(table);
    outlane_study_close(study_or_stop(arguments, table, text));
    Bytes file = file_load(media.file_name);
    media.bytes = file.data;
    media.size = file.size;
    OutlaneEmbedding result;
    outlane_embed(text.data, text.size, &media, &result);
    free(file.data);
    free(text.data);
    if (!result.text) {
        stop(result.misused ? STATUS_UNABLE : STATUS_FAULTY, "%s", result.refusal);
    }
    const char *path = argument(arguments, "--output") ? argument(arguments, "--output") : table;
    file_replace(path, result.text, result.size);
    print_result(arguments, path, &result);
    free(result.text);
    return STATUS_GOOD;
}

static const Flag flags[] = {
    {"--as", "USE",
     "for a picture: floor (the default), image, sprite or tile. For a sound\n"
     "                          file: sound, music (the default over 20 s) or recording"},
    {"--name", "NAME",
     "what the table calls it; the file's name by default. It replaces\n"
     "                          anything of its kind with the same name"},
    {"--frames", "CxR", "cut a sprite or tile into that many columns and rows of frames"},
    {"--no-floor", NULL, "the same as --as image"},
    {"--output", "FILE", "write the table there, and leave the original alone", "-o"},
    JSON_FLAG,
    {0},
};

const Subcommand embed_command = {
    "embed", "TABLE FILE", 2, 2, "Put a PNG, JPEG, WAV or Ogg Vorbis file into a table.",
    flags,   run};

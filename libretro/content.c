/* Hands the frontend's content to the engine, and reads it again on Reset. */
#include "content.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "host.h"

/* Above the loader's own limit, so that it is the loader that refuses a larger file. */
#define MOST_BYTES (32U << 20)

/* RetroArch names a member of an archive as "archive.zip#member". */
static const char *archive_suffix(const char *path)
{
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
        char suffix[8];
        size_t length = strcspn(dot, "#");
        text_copy(suffix, length < sizeof suffix ? length + 1 : sizeof suffix, dot);
        if (text_same(suffix, ".zip") || text_same(suffix, ".7z")) {
            return dot + length;
        }
    }
    return NULL;
}

static const char *file_name(const char *path)
{
    const char *member = archive_suffix(path);
    const char *name = member && *member ? member + 1 : path;
    for (const char *at = name; *at; at++) {
        if (*at == '/' || *at == '\\') {
            name = at + 1;
        }
    }
    return name;
}

/* Logs every diagnostic except the first error, which the engine reports as a notice. */
static void open_bytes(Content *content, Outlane *outlane, OutlaneFile file)
{
    content->hash = hash_bytes(file.bytes, file.size, 0);
    bool opened = outlane_open(outlane, file);
    const OutlaneDiagnostics *diagnostics = outlane_diagnostics(outlane);
    for (int i = opened ? 0 : 1; i < diagnostics->count; i++) {
        const OutlaneDiagnostic *item = &diagnostics->items[i];
        host_log(item->error ? RETRO_LOG_ERROR : RETRO_LOG_INFO, "%s:%d:%d: %s%s", file.name,
                 item->line, item->column, item->error ? "" : "warning: ", item->message);
    }
}

static bool open_path(Content *content, Outlane *outlane, const char *path)
{
    void *bytes = NULL;
    size_t size = 0;
    int error = files_load(path, MOST_BYTES, &bytes, &size);
    if (error) {
        host_tell("Cannot read %s: %s", path, strerror(error));
    } else {
        open_bytes(content, outlane, (OutlaneFile){content->name, bytes, size});
    }
    free(bytes);
    return !error;
}

void content_locate(Content *content, const struct retro_game_info *game)
{
    const char *path = game && game->path ? game->path : "";
    text_copy(content->name, sizeof content->name, *path ? file_name(path) : "table");
    bool rereadable = !archive_suffix(path) && strlen(path) < sizeof content->path;
    text_copy(content->path, sizeof content->path, rereadable ? path : "");
}

void content_open(Content *content, Outlane *outlane, const struct retro_game_info *game)
{
    const char *path = game && game->path ? game->path : "";
    const char *name = content->name;
    if (game && game->data) {
        open_bytes(content, outlane, (OutlaneFile){name, game->data, game->size});
    } else if (*path && !open_path(content, outlane, path)) {
        open_bytes(content, outlane, (OutlaneFile){name, "", 0});
    }
}

bool content_reopen(Content *content, Outlane *outlane)
{
    return *content->path && open_path(content, outlane, content->path);
}

bool content_has_changed(const Content *content)
{
    void *bytes = NULL;
    size_t size = 0;
    bool changed = *content->path && files_load(content->path, MOST_BYTES, &bytes, &size) == 0 &&
                   size > 0 && hash_bytes(bytes, size, 0) != content->hash;
    free(bytes);
    return changed;
}

/* The operations of engine/edit.ts. Each replies with a Change, in offsets that count bytes. */
#include <string.h>

#include "edit/drawing.h"
#include "edit/embed.h"
#include "edit/floor_art.h"
#include "edit/handles.h"
#include "edit/joined.h"
#include "edit/mend.h"
#include "edit/parts.h"
#include "edit/recipes.h"
#include "edit/values.h"
#include "editor/glue_json.h"

/* Each reply frees it. */
static Change change;

static cJSON *take_change(void)
{
    cJSON *reply = cJSON_CreateObject();
    cJSON *edits = cJSON_AddArrayToObject(reply, "edits");
    for (int i = 0; i < change.edits.count; i++) {
        const TextEdit *edit = &change.edits.items[i];
        cJSON *item = json_add_item(edits);
        json_add_span(item, edit->from, edit->to);
        cJSON_AddStringToObject(item, "insert", edit->text);
        /* Only ASCII comes before an entry, so this counts characters too. */
        if (edit->entry_at != NONE) {
            cJSON_AddNumberToObject(item, "entryAt", edit->entry_at);
        }
    }
    if (change_is_refused(&change)) {
        cJSON_AddStringToObject(reply, "refusal", change.refusal);
    }
    change_free(&change);
    return reply;
}

static const char *reply_change(void) { return glue_reply(take_change()); }

/* Exports source_NAME, which makes that call of edit_NAME. */
#define OPERATION(name, arguments, ...)                                                            \
    EXPORT(const char *, source_##name, const Document *document, __VA_ARGS__)                     \
    {                                                                                              \
        edit_##name arguments;                                                                     \
        return reply_change();                                                                     \
    }
#define PARTS const int *parts, int count
#define SELECTION ((Selection){parts, count})

OPERATION(move_joined, (document, SELECTION, vec(x, y), &change), PARTS, float x, float y)
OPERATION(turn_joined, (document, SELECTION, degrees, vec(x, y), &change), PARTS, float degrees,
          float x, float y)
OPERATION(flip_joined, (document, SELECTION, x, &change), PARTS, float x)
OPERATION(mirror, (document, SELECTION, &change), PARTS)
OPERATION(copy, (document, SELECTION, vec(x, y), &change), PARTS, float x, float y)
OPERATION(remove, (document, SELECTION, &change), PARTS)
OPERATION(drag_joined, (document, part, handle, vec(x, y), &change), int part, int handle, float x,
          float y)
OPERATION(add_point, (document, part, vec(x, y), &change), int part, float x, float y)
OPERATION(remove_point, (document, part, handle, &change), int part, int handle)
OPERATION(add, (document, type, vec(x, y), &change), const char *type, float x, float y)
OPERATION(place_art, (document, index, (ArtMotion){vec(x, y), degrees, factor}, &change), int index,
          float x, float y, float degrees, float factor)
OPERATION(rename, (document, part, name, &change), int part, const char *name)
OPERATION(add_drawing, (document, shapes, as_walls, &change), const char *shapes, bool as_walls)

EXPORT(const char *, source_mend, const Document *document)
{
    edit_mend(document, &change);
    return reply_change();
}

/* The answers are a list of strings. */
EXPORT(const char *, source_apply_recipe, const Document *document, const char *id,
       const char *json)
{
    cJSON *list = cJSON_Parse(json);
    const char *answers[MOST_QUESTIONS];
    for (int i = 0; i < MOST_QUESTIONS; i++) {
        answers[i] = cJSON_GetStringValue(cJSON_GetArrayItem(list, i));
    }
    edit_apply_recipe(document, id, answers, &change);
    cJSON_Delete(list);
    return reply_change();
}

/* An empty value removes. */
EXPORT(const char *, source_set, const Document *document, const char *path_json, const char *value)
{
    cJSON *steps = cJSON_Parse(path_json);
    ValuePath path = json_read_path(steps);
    edit_set(document, &path, *value ? value : NULL, &change);
    cJSON_Delete(steps);
    return reply_change();
}

EXPORT(const char *, source_insert, const Document *document, const char *path_json,
       const char *value, int index)
{
    cJSON *steps = cJSON_Parse(path_json);
    ValuePath path = json_read_path(steps);
    edit_insert(document, &path, index, value, &change);
    cJSON_Delete(steps);
    return reply_change();
}

/* The options are an EmbedOptions. */
EXPORT(const char *, source_embed, const Document *document, const char *file_name,
       const char *options_json, const void *bytes, size_t size)
{
    cJSON *options = cJSON_Parse(options_json);
    const cJSON *columns = cJSON_GetArrayItem(cJSON_GetObjectItem(options, "frames"), 0);
    const char *use = cJSON_GetStringValue(cJSON_GetObjectItem(options, "as"));
    OutlaneMedia media = {file_name,
                          bytes,
                          size,
                          .name = cJSON_GetStringValue(cJSON_GetObjectItem(options, "name")),
                          .columns = columns ? columns->valueint : 0,
                          .rows = columns && columns->next ? columns->next->valueint : 0};
    for (int i = 0; use && outlane_media_uses[i]; i++) {
        media.use = strcmp(use, outlane_media_uses[i]) == 0 ? (OutlaneMediaUse)i : media.use;
    }
    OutlaneEmbedding result;
    edit_embed(document, &media, &result, &change);
    cJSON_Delete(options);
    cJSON *reply = take_change();
    if (!*result.refusal) {
        cJSON *embedded = cJSON_AddObjectToObject(reply, "embedded");
        cJSON_AddStringToObject(embedded, "as", outlane_media_uses[result.use]);
        cJSON_AddStringToObject(embedded, "name", result.name);
        cJSON_AddBoolToObject(embedded, "replaced", result.replaced);
        cJSON_AddStringToObject(embedded, "note", result.note);
    }
    return glue_reply(reply);
}

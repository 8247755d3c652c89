/* What engine/edit.ts asks about a text. Offsets count bytes. */
#include <string.h>

#include "edit/floor_art.h"
#include "edit/handles.h"
#include "edit/motion.h"
#include "edit/outline.h"
#include "edit/picture.h"
#include "edit/schema_walk.h"
#include "edit/values.h"
#include "editor/glue_json.h"
#include "physics/element.h"
#include "playtest/playtest.h"
#include "table/physics_spec.h"

static int found_parts[MAX_ELEMENTS];

EXPORT(Document *, source_open, const void *bytes, size_t size)
{
    return document_open(bytes, size);
}
EXPORT(void, source_close, Document *document) { document_close(document); }

EXPORT(const char *, source_problems, const Document *document)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < document->diagnostics.count; i++) {
        const OutlaneDiagnostic *diagnostic = &document->diagnostics.items[i];
        Range range = document_problem_range(document, diagnostic);
        cJSON *item = json_add_item(list);
        json_add_span(item, range.from, range.to);
        cJSON_AddBoolToObject(item, "error", diagnostic->error);
        cJSON_AddStringToObject(item, "message", diagnostic->message);
    }
    return glue_reply(list);
}

EXPORT(const char *, source_facts, const Document *document)
{
    if (!document->has_sections) {
        return "null";
    }
    const Table *table = &document->before_elements.table;
    cJSON *facts = cJSON_CreateObject();
    cJSON_AddStringToObject(facts, "id", table->id);
    cJSON_AddStringToObject(facts, "name", table->name);
    json_add_point(facts, "size", table->size);
    cJSON_AddNumberToObject(facts, "mirrorX", round_fine((double)table->mirror_x));
    cJSON_AddNumberToObject(facts, "ballRadius", round_fine((double)table->physics->ball.radius));
    cJSON *colours = cJSON_AddObjectToObject(facts, "colours");
    for (int i = 0; i < table->colours.count; i++) {
        char digits[NUMBER_SIZE];
        text_format(digits, sizeof digits, "#%06x",
                    (unsigned)(table->colours.items[i].colour >> 8));
        cJSON_AddStringToObject(colours, table->colours.items[i].name, digits);
    }
    return glue_reply(facts);
}

static void add_path(cJSON *object, const ValuePath *path)
{
    cJSON *list = cJSON_AddArrayToObject(object, "path");
    for (int i = 0; i < path->depth; i++) {
        OutlanePathStep step = path->steps[i];
        cJSON_AddItemToArray(list, step.key ? cJSON_CreateString(step.key)
                                            : cJSON_CreateNumber(step.index));
    }
}

static cJSON *origin_of(const Document *document, const Instance *instance)
{
    ValuePath path;
    TextSpan span = instance->node->span;
    cJSON *origin = cJSON_CreateObject();
    document_node_at(document, span.start, &path);
    json_add_span(origin, span.start, span.end);
    add_path(origin, &path);
    cJSON_AddStringToObject(origin, "type", member_text(instance->node, "type"));
    cJSON_AddBoolToObject(origin, "mirrored", instance->mirrored);
    cJSON_AddNumberToObject(origin, "copy", instance->copy);
    return origin;
}

static void add_outline(void *list, const Vec2 *points, int count, bool closed)
{
    cJSON *outline = json_add_item(list);
    json_add_points(outline, "points", points, count);
    cJSON_AddBoolToObject(outline, "closed", closed);
}

static cJSON *add_shape(cJSON *list, const Table *table, int index)
{
    const Element *element = &table->elements.items[index];
    cJSON *part = json_add_item(list);
    cJSON_AddNumberToObject(part, "index", index);
    json_add_box(part, "bounds", part_bounds(element));
    json_add_box(part, "reach", picture_reach(table, element));
    part_outlines(element, add_outline, cJSON_AddArrayToObject(part, "outlines"));
    return part;
}

EXPORT(const char *, source_parts, const Document *document)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < document->layout.part_count; i++) {
        const Element *element = document_part(document, i);
        const Instance *entry = document_entry(document, i);
        cJSON *part = add_shape(list, &document->layout.table, i);
        cJSON_AddStringToObject(part, "type", element_type_name(element->type));
        cJSON_AddStringToObject(part, "name", element->name);
        cJSON_AddBoolToObject(part, "generated", entry_is_assembly(document, entry));
        cJSON_AddItemToObject(part, "entry", origin_of(document, entry));
        cJSON *within = cJSON_AddArrayToObject(part, "within");
        while ((entry = document_parent(document, entry)) != NULL) {
            cJSON_InsertItemInArray(within, 0, origin_of(document, entry));
        }
    }
    return glue_reply(list);
}

EXPORT(const char *, source_floor_art, const Document *document)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < floor_art_count(document); i++) {
        const Node *entry = floor_art_entry(document, i);
        if (entry) {
            ValuePath path;
            cJSON *art = json_add_item(list);
            document_node_at(document, entry->span.start, &path);
            cJSON_AddNumberToObject(art, "index", i);
            json_add_span(art, entry->span.start, entry->span.end);
            add_path(art, &path);
            json_add_box(art, "bounds", floor_art_bounds(document, i));
        }
    }
    return glue_reply(list);
}

/* Takes a list of edits. Replies with the shapes that they change, or null if they do more. */
EXPORT(const char *, source_preview, const Document *document, const char *json)
{
    Change change = {0};
    cJSON *edits = cJSON_Parse(json);
    for (const cJSON *edit = edits ? edits->child : NULL; edit; edit = edit->next) {
        change_replace(&change, cJSON_GetObjectItem(edit, "from")->valueint,
                       cJSON_GetObjectItem(edit, "to")->valueint,
                       cJSON_GetObjectItem(edit, "insert")->valuestring);
    }
    Layout after;
    document_preview(document, &change, &after);
    bool comparable = after.part_count == document->layout.part_count;
    cJSON *list = comparable ? cJSON_CreateArray() : cJSON_CreateNull();
    for (int i = 0; comparable && i < after.part_count; i++) {
        const Element *element = &after.table.elements.items[i];
        if (!parts_look_alike(element, document_part(document, i))) {
            add_shape(list, &after.table, i);
        }
    }
    layout_free(&after);
    change_free(&change);
    cJSON_Delete(edits);
    return glue_reply(list);
}

static const char *reply_parts(int count)
{
    return glue_reply(cJSON_CreateIntArray(found_parts, count));
}

EXPORT(const char *, source_pick, const Document *document, float x, float y, float reach)
{
    return reply_parts(document_pick(document, vec(x, y), reach, found_parts));
}

EXPORT(const char *, source_pick_box, const Document *document, float left, float top, float right,
       float bottom)
{
    return reply_parts(
        document_pick_box(document, (Box){{left, top}, {right, bottom}}, found_parts));
}

EXPORT(const char *, source_parts_at, const Document *document, int offset)
{
    return reply_parts(document_parts_at(document, offset, found_parts));
}

EXPORT(const char *, source_handles, const Document *document, int part)
{
    Change memory = {0};
    Handles handles = part_handles(document, part, &memory);
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < handles.count; i++) {
        const Handle *handle = &handles.items[i];
        cJSON *item = json_add_item(list);
        cJSON_AddNumberToObject(item, "id", i);
        cJSON_AddStringToObject(item, "kind", handle_kind_name(handle->kind));
        json_add_point(item, "at", handle->at);
        if (handle->kind != HANDLE_POINT) {
            json_add_point(item, "anchor", handle->anchor);
        }
        if (handle->kind >= HANDLE_HEIGHT && handle->kind != HANDLE_TO) {
            cJSON_AddNumberToObject(item, "value", round_fine((double)handle->value));
        }
    }
    change_free(&memory);
    return glue_reply(list);
}

EXPORT(const char *, source_spot_at, const Document *document, int offset)
{
    ValuePath path;
    const Node *node = document_node_at(document, offset, &path);
    if (!node) {
        return "null";
    }
    cJSON *spot = cJSON_CreateObject();
    json_add_span(spot, node->span.start, node->span.end);
    add_path(spot, &path);
    cJSON_AddBoolToObject(spot, "inKey", offset < node->span.start);
    return glue_reply(spot);
}

static cJSON *value_of(const Node *node)
{
    switch (node->type) {
    case NODE_NULL:
        return cJSON_CreateNull();
    case NODE_FLAG:
        return cJSON_CreateBool(node->number > 0);
    case NODE_NUMBER:
        return cJSON_CreateNumber(node->number);
    case NODE_TEXT:
        return cJSON_CreateString(node->text);
    default:
        break;
    }
    cJSON *holder = node->type == NODE_LIST ? cJSON_CreateArray() : cJSON_CreateObject();
    for (const Node *child = node->first; child; child = child->next) {
        if (child->key) {
            cJSON_AddItemToObject(holder, child->key, value_of(child));
        } else {
            cJSON_AddItemToArray(holder, value_of(child));
        }
    }
    return holder;
}

/* Replies with its span and, if that is wanted, its value. */
EXPORT(const char *, source_find, const Document *document, const char *path_json, bool with_value)
{
    cJSON *steps = cJSON_Parse(path_json);
    ValuePath path = json_read_path(steps);
    const Node *node = document_find(document, &path);
    cJSON_Delete(steps);
    if (!node) {
        return "null";
    }
    cJSON *found = cJSON_CreateObject();
    json_add_span(found, node->span.start, node->span.end);
    if (with_value) {
        cJSON_AddItemToObject(found, "value", value_of(node));
    }
    return glue_reply(found);
}

static void add_name(void *list, const char *name, const char *space, const Element *element)
{
    cJSON *item = json_add_item(list);
    cJSON_AddStringToObject(item, "name", name);
    cJSON_AddStringToObject(item, "space", space);
    if (!element) {
        return;
    }
    cJSON_AddStringToObject(item, "type", element_type_name(element->type));
    cJSON *events = cJSON_AddArrayToObject(item, "events");
    for (int event = 0; event <= EVENT_DRAIN; event++) {
        if (element_events(element) >> event & 1) {
            cJSON_AddItemToArray(events, cJSON_CreateString(event_name((EventType)event)));
        }
    }
}

EXPORT(const char *, source_names, const Document *document)
{
    cJSON *list = cJSON_CreateArray();
    document_names(document, add_name, list);
    return glue_reply(list);
}

/* Pictures and analysis for engine/edit-study.ts, and a running game for engine/edit-watch.ts. */
#include <string.h>

#include "base/memory.h"
#include "edit/analysis.h"
#include "edit/picture.h"
#include "editor/glue_json.h"
#include "engine/inspect.h"
#include "glue/session.h"
#include "load/rules/compiler.h"
#include "physics/layers.h"

/* NULL if the table has errors. */
EXPORT(OutlaneStudy *, study_open, const void *bytes, size_t size)
{
    static OutlaneDiagnostics ignored;
    return outlane_study_open(bytes, size, &ignored);
}

EXPORT(void, study_close, OutlaneStudy *study) { outlane_study_close(study); }

/* The reply gives the address of the pixels, which last until the next picture. */
EXPORT(const char *, study_picture, OutlaneStudy *study, const Box boxes[2], float scale, int lamps)
{
    static RegionPicture picture;
    memory_free(picture.rgba);
    picture =
        picture_of_region(study, (PicturePlan){boxes[0], scale, (OutlaneLamps)lamps, boxes[1]});
    if (!picture.rgba) {
        return "null";
    }
    Box box = picture.region;
    const float region[] = {box.min.x, box.min.y, box.max.x, box.max.y};
    cJSON *reply = cJSON_CreateObject();
    cJSON_AddItemToObject(reply, "region", cJSON_CreateFloatArray(region, COUNT_OF(region)));
    cJSON_AddNumberToObject(reply, "width", picture.width);
    cJSON_AddNumberToObject(reply, "height", picture.height);
    cJSON_AddNumberToObject(reply, "pixels", (double)(uintptr_t)picture.rgba);
    return glue_reply(reply);
}

/* The sweep cannot feed an upper flipper, and a minor shot may be for the plunger or for luck. */
static bool must_be_made(const OutlaneStudy *study, int shot)
{
    const Table *table = study->table;
    return study->bats.count <= 2 &&
           (shot >= game_shot_count(table) || game_shot(table, shot).major);
}

EXPORT(const char *, study_shots, OutlaneStudy *study, bool thorough)
{
    ShotLines lines = analysis_shots(study, thorough);
    cJSON *reply = cJSON_CreateObject();
    cJSON *made = cJSON_AddArrayToObject(reply, "lines");
    cJSON *missed = cJSON_AddArrayToObject(reply, "missed");
    cJSON *unreachable = cJSON_AddArrayToObject(reply, "unreachable");
    for (int shot = 0; shot < analysis_shot_count(study->table); shot++) {
        const char *name = analysis_shot_name(study, shot);
        bool is_made = false;
        for (int i = 0; i < lines.count; i++) {
            const ShotLine *line = &lines.items[i];
            if (line->shot == shot) {
                cJSON *item = json_add_item(made);
                cJSON_AddStringToObject(item, "shot", name);
                cJSON_AddStringToObject(item, "flipper", line->flipper);
                cJSON_AddStringToObject(item, "feed", line->feed);
                cJSON_AddNumberToObject(item, "milliseconds", roundi(line->milliseconds));
                json_add_points(item, "points", line->path.items, line->path.count);
                is_made = true;
            }
        }
        if (!is_made) {
            cJSON_AddItemToArray(must_be_made(study, shot) ? unreachable : missed,
                                 cJSON_CreateString(name));
        }
    }
    return glue_reply(reply);
}

static cJSON *flight_of(Flight flight)
{
    cJSON *object = cJSON_CreateObject();
    json_add_points(object, "points", flight.path.items, flight.path.count);
    cJSON_AddStringToObject(object, "end", flight.end);
    cJSON *events = cJSON_AddArrayToObject(object, "events");
    for (int i = 0; i < flight.events.count; i++) {
        cJSON *event = json_add_item(events);
        cJSON_AddNumberToObject(event, "frame", flight.events.items[i].frame);
        cJSON_AddStringToObject(event, "text", flight.events.items[i].text);
    }
    return object;
}

/* The ball starts on the floor unless the layer names a ramp or a platform. */
EXPORT(const char *, study_throw, OutlaneStudy *study, float x, float y, float speed_x,
       float speed_y, const char *layer_name)
{
    int layer = *layer_name ? table_find(study->table, layer_name) : NONE;
    layer = layer != NONE && element_is_layer(&study->table->elements.items[layer]) ? layer : NONE;
    return glue_reply(flight_of(analysis_throw(study, vec(x, y), vec(speed_x, speed_y), layer)));
}

EXPORT(const char *, study_hazards, OutlaneStudy *study, int drops)
{
    Hazards hazards = analysis_hazards(study, drops);
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < hazards.count; i++) {
        cJSON *item = json_add_item(list);
        cJSON_AddStringToObject(item, "kind", hazards.items[i].kind);
        json_add_point(item, "at", hazards.items[i].at);
        cJSON_AddStringToObject(item, "message", hazards.items[i].message);
        cJSON_AddItemToObject(item, "replay", flight_of(hazards.items[i].replay));
    }
    return glue_reply(list);
}

EXPORT(bool, watch_start, Session *session, uint32_t seed)
{
    return outlane_probe_start(session->outlane, seed);
}

EXPORT(const char *, watch_variables, Session *session)
{
    const Table *table = engine_table(session->outlane);
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; table && i < table->rules->objects.count; i++) {
        const RuleObject *object = table->rules->objects.items[i];
        int64_t value = 0;
        bool has_value = object->kind != OBJECT_LIST && object->kind != OBJECT_EVENT;
        if (has_value && outlane_probe_read(session->outlane, object->name, &value)) {
            cJSON *item = json_add_item(list);
            cJSON_AddStringToObject(item, "name", object->name);
            cJSON_AddStringToObject(item, "kind", object_noun(object->kind));
            cJSON_AddNumberToObject(item, "value", (double)value);
        }
    }
    return glue_reply(list);
}

static void add_happening(void *list, const char *kind, const char *detail)
{
    cJSON *item = json_add_item(list);
    cJSON_AddStringToObject(item, "kind", kind);
    cJSON_AddStringToObject(item, "text", detail);
    const char *digits =
        strncmp(detail, "line ", strlen("line ")) == 0 ? strchr(detail, ' ') + 1 : "";
    double line = 0;
    if (text_read_number(&digits, &line)) {
        cJSON_AddNumberToObject(item, "line", line);
    }
}

EXPORT(const char *, watch_happenings, Session *session)
{
    cJSON *list = cJSON_CreateArray();
    outlane_probe_trace(session->outlane, OUTLANE_TRACE_EVENTS | OUTLANE_TRACE_RULES, add_happening,
                        list);
    return glue_reply(list);
}

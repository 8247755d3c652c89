/* Builds the pieces of replies. */
#include "editor/glue_json.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define NUMBER_ROOM 24

cJSON *json_add_item(cJSON *list)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(list, item);
    return item;
}

/* Written here as text, since cJSON prints and reads back each number, which a drag cannot afford.
 */
void json_add_points(cJSON *object, const char *key, const Vec2 *points, int count)
{
    char *text = malloc(2 * (size_t)count * NUMBER_ROOM + sizeof "[]");
    if (!text) {
        return;
    }
    char *end = text;
    for (int i = 0; i < 2 * count; i++) {
        *end++ = i == 0 ? '[' : ',';
        float value = i % 2 ? points[i / 2].y : points[i / 2].x;
        end += strlen(text_number(end, NUMBER_ROOM - 1, (double)value, 2));
    }
    text_copy(end, sizeof "[]", count > 0 ? "]" : "[]");
    cJSON_AddRawToObject(object, key, text);
    free(text);
}

void json_add_point(cJSON *object, const char *key, Vec2 point)
{
    json_add_points(object, key, &point, 1);
}

void json_add_box(cJSON *object, const char *key, Box box)
{
    json_add_points(object, key, (Vec2[]){box.min, box.max}, 2);
}

void json_add_span(cJSON *object, int from, int to)
{
    cJSON_AddNumberToObject(object, "from", from);
    cJSON_AddNumberToObject(object, "to", to);
}

ValuePath json_read_path(const cJSON *list)
{
    ValuePath path = {0};
    for (const cJSON *step = list ? list->child : NULL; step && path.depth < COUNT_OF(path.steps);
         step = step->next) {
        path.steps[path.depth++] = (OutlanePathStep){step->valuestring, step->valueint};
    }
    return path;
}

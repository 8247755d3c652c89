/* The pieces of the replies that engine/edit-types.ts describes. */
#ifndef OUTLANE_WEB_EDITOR_GLUE_JSON_H
#define OUTLANE_WEB_EDITOR_GLUE_JSON_H

#include "edit/document.h"
#include "glue/glue.h"

/* Appends a new object to a list. */
cJSON *json_add_item(cJSON *list);
/* As one flat list of x and y in turn, to hundredths. */
void json_add_points(cJSON *object, const char *key, const Vec2 *points, int count);
void json_add_point(cJSON *object, const char *key, Vec2 point);
void json_add_box(cJSON *object, const char *key, Box box);
void json_add_span(cJSON *object, int from, int to);
/* Its keys last as long as the list does. */
ValuePath json_read_path(const cJSON *list);

#endif

/* Memory and replies for TypeScript. */
#include "glue/glue.h"

#include <stdlib.h>

EXPORT(void *, glue_alloc, size_t size) { return malloc(size > 0 ? size : 1); }
EXPORT(void, glue_free, void *block) { free(block); }
EXPORT(const char *, glue_version, void) { return OUTLANE_VERSION; }

const char *glue_reply(cJSON *tree)
{
    static char *text;
    cJSON_free(text);
    text = cJSON_PrintUnformatted(tree);
    cJSON_Delete(tree);
    return text;
}

cJSON *glue_diagnostics(const OutlaneDiagnostics *diagnostics)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < diagnostics->count; i++) {
        const OutlaneDiagnostic *diagnostic = &diagnostics->items[i];
        cJSON *item = cJSON_CreateObject();
        cJSON_AddBoolToObject(item, "error", diagnostic->error);
        cJSON_AddNumberToObject(item, "line", diagnostic->line);
        cJSON_AddNumberToObject(item, "column", diagnostic->column);
        cJSON_AddStringToObject(item, "message", diagnostic->message);
        cJSON_AddItemToArray(list, item);
    }
    return list;
}

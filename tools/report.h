/* What the subcommands share in reporting: a table's errors, progress and JSON. */
#ifndef OUTLANE_TOOLS_REPORT_H
#define OUTLANE_TOOLS_REPORT_H

#include <cJSON.h>

#include "files.h"

void diagnostics_print(FILE *out, const char *path, const OutlaneDiagnostics *diagnostics);
cJSON *diagnostics_json(const char *path, const OutlaneDiagnostics *diagnostics);
/* Opens a table and has its progress shown. If it has errors, reports them and stops. */
OutlaneStudy *study_or_stop(const Arguments *arguments, const char *path, Bytes text);
/* Exits with a message unless that is the name of an automatic player. */
void require_player(const OutlaneStudy *study, const char *player);
void explain_players(void);

/* Adds an empty object to an array. */
cJSON *json_append(cJSON *array);
/* Rounded to three decimals. */
void json_number(cJSON *object, const char *key, double value);
void json_point(cJSON *object, const char *key, OutlanePoint point);
/* Prints the JSON and frees it. */
void json_print(cJSON *root);

#endif

/* What every file of glue needs. TypeScript knows no struct's layout: it passes numbers, bytes and
 * text, and takes anything larger as JSON. */
#ifndef OUTLANE_WEB_GLUE_H
#define OUTLANE_WEB_GLUE_H

#include <cJSON.h>

#include "outlane.h"

/* Declares a function that TypeScript calls, and begins its definition. */
#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(#name)))
#else
#define EXPORTED(name) /* clang-tidy reads these files as native code */
#endif
#define EXPORT(Result, name, ...)                                                                  \
    EXPORTED(name) Result name(__VA_ARGS__);                                                       \
    Result name(__VA_ARGS__)

/* Prints and deletes the tree. The text lasts until the next reply; NULL if memory runs out. */
const char *glue_reply(cJSON *tree);
/* A list of {error, line, column, message}. */
cJSON *glue_diagnostics(const OutlaneDiagnostics *diagnostics);

#endif
